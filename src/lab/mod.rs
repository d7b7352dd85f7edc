//! Tools for studying runs of any game. They know no game and no browser.
//!
//! A [`Lab`] reads the app, and changes it only by sending it commands. While the lab is closed it does no work.

pub(crate) mod chart;
mod command;
pub(crate) mod diagram;
pub(crate) mod dials;
pub(crate) mod drag;
mod forecast;
pub(crate) mod inspector;
mod layout;
pub(crate) mod notes;
mod pacing;
pub(crate) mod sliders;
mod stops;
#[cfg(test)]
mod tests;
pub(crate) mod trial;

pub(crate) use command::LabCommand;

use crate::app::flow::Screen;
use crate::app::{App, LabView, Pace, Panel, Session, Tool, Tools};
use crate::engine::{Scene, Vec2};
use dials::Dials;
use forecast::Forecast;
use inspector::Inspector;
use layout::Layout;
use notes::Note;
use pacing::Pacing;
use trial::Trial;

pub(crate) struct Lab {
    /// The view that the rest was set up for.
    view: LabView,
    layout: Layout,
    at_work: Tools,
    speed: f64,
    dials: Dials,
    pacing: Pacing,
    inspector: Inspector,
    forecast: Option<Forecast>,
    trial: Option<Trial>,
    /// What came of the last loading, saving or copying of the tuning.
    tuning_status: String,
}

impl Lab {
    pub fn new() -> Lab {
        Lab {
            view: LabView::default(),
            layout: Layout::default(),
            at_work: Tools::default(),
            speed: 1.0,
            dials: Dials::default(),
            pacing: Pacing::default(),
            inspector: Inspector::default(),
            forecast: None,
            trial: None,
            tuning_status: String::new(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The tools that must be kept up to date.
    pub fn at_work(&self) -> Tools {
        self.at_work
    }

    pub fn dials(&self) -> &Dials {
        &self.dials
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn pacing(&self) -> &Pacing {
        &self.pacing
    }

    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// The trial, while it has ticks left to play.
    pub fn running_trial(&self) -> Option<&Trial> {
        self.trial().filter(|trial| !trial.is_done())
    }

    pub fn tuning_status(&self) -> &str {
        &self.tuning_status
    }

    /// Keeps up with the app. Call it after every change.
    pub fn follow(&mut self, app: &App) {
        let (view, session) = (app.lab_view(), app.session());
        if view.offered() != self.view.offered() {
            // Opening or closing puts the speed and the other settings back.
            *self = Lab { layout: self.layout.afresh(), ..Lab::new() };
        }
        self.view = view;
        if view.is_open() {
            self.layout.follow(session);
        }
        let at_work = self.layout.at_work(view.shown());
        if std::mem::replace(&mut self.at_work, at_work) != at_work {
            self.inspector = Inspector::default();
            self.pacing.rest();
        }
        if !app.is_moving() {
            self.pacing.rest();
        }
        if at_work.has(Tool::Hitboxes) {
            self.inspector.follow(session);
        }
        self.forecast.take_if(|forecast| forecast.tick != session.run().ticks());
        self.trial.take_if(|trial| !trial.is_of(session.next_setup()));
    }

    /// Call when a screen comes up: it may have brought another run, at the same tick.
    pub fn forget_forecast(&mut self) {
        self.forecast = None;
    }

    /// The ticks for this frame, at the lab's speed and on its display. `None` means that the picture stays.
    pub fn begin_frame(&mut self, app: &mut App, now_ms: f64) -> Option<u32> {
        if !app.is_moving() {
            return None;
        }
        if !self.at_work.has(Tool::Loop) {
            return Some(app.begin_frame(now_ms, Pace { speed: self.speed, ..Pace::NORMAL }));
        }
        let pace = Pace { speed: self.speed, loses_time: self.pacing.loses_time() };
        self.pacing.advance(now_ms, &mut |frame_ms| (app.begin_frame(frame_ms, pace), app.blend()))
    }

    /// Fills the scene with the app's picture, and the tools' lines over it.
    pub fn draw(&mut self, app: &App, scene: &mut Scene) {
        let session = app.session();
        let blend =
            if self.at_work.has(Tool::Loop) && self.pacing.skips_interpolation { 1.0 } else { app.blend() };
        app.draw(scene, blend, &mut |scene| {
            if self.at_work.has(Tool::Tuning) && session.screen() == Screen::Paused {
                self.forecast(session).draw(scene);
            }
            if self.at_work.has(Tool::Hitboxes) {
                self.inspector.draw(session.shown_run(), scene);
            }
            if self.at_work.has(Tool::Timeline)
                && let Some(note) = Note::in_view(session.timeline())
            {
                note.draw_marks(scene);
            }
        });
    }

    /// Chooses the thing at a point of the field, unless a press there is the player's move. Says whether it did.
    pub fn inspect_at(&mut self, point: Vec2, app: &App) -> bool {
        let session = app.session();
        let is_watched = session.screen() == Screen::Running && !session.needs_person();
        let inspects = self.at_work.has(Tool::Hitboxes) && (app.panel() == Panel::Stopped || is_watched);
        if inspects {
            self.inspector.choose_at(point, session.run());
        }
        inspects
    }

    fn forecast(&mut self, session: &Session) -> &Forecast {
        let forecast = self.forecast.get_or_insert_with(|| Forecast::new(session.timeline()));
        forecast.update(session);
        forecast
    }
}
