//! The arcade with no browser: what is being played and why, the menus, and what each key means.
//!
//! ```text
//! Command, or input (a key, a pointer, a gamepad, time) → App → Event
//! ```
//!
//! Nothing else changes an [`App`]: its fields are private, and every other method only reads. Each fact lives in
//! one of its parts, and `command.rs` is the place to start.

mod assignment;
mod attributes;
mod brief;
mod choosing;
mod clock;
mod command;
mod daily;
mod departure;
mod event;
pub(crate) mod flow;
mod ghost;
mod goals;
pub(crate) mod input;
mod lab_view;
mod menu;
mod overlay;
mod platform;
mod preferences;
mod purpose;
mod replays;
mod results;
pub(crate) mod saved;
mod session;
pub(crate) mod sounds;
#[cfg(test)]
mod tests;
mod time;

use std::collections::VecDeque;

pub(crate) use assignment::{Assignment, AssignmentText};
pub(crate) use attributes::Attributes;
pub(crate) use clock::Clock;
pub(crate) use command::{Command, RunCommand};
pub(crate) use departure::Departure;
pub(crate) use event::{Event, Focus, ShareForm};
pub(crate) use goals::{Attempt, News};
pub(crate) use lab_view::{LabView, Tool, Tools};
pub(crate) use menu::MenuCommand;
pub(crate) use overlay::{Overlay, Panel};
pub(crate) use platform::Platform;
pub(crate) use preferences::{Preferences, Setting, TextSource};
pub(crate) use purpose::Purpose;
pub(crate) use replays::WhichRun;
pub(crate) use results::Verdict;
pub(crate) use session::{PlayedBy, Session};
pub(crate) use time::Pace;

use crate::engine::Scene;
use crate::engine::text::Text;
use crate::sim::GameKind;
use choosing::Chosen;
use goals::Goals;
use input::Devices;
use results::Results;
use saved::Dailies;

/// One arcade, as one element on a page has it.
pub(crate) struct App {
    platform: Box<dyn Platform>,
    /// What the page has asked for, and the games that there are.
    assignment: Assignment,
    /// The address of the arcade that shared links open.
    home: Option<String>,
    /// The screen, the run, and why it is played.
    session: Session,
    /// What lies over the field.
    overlay: Overlay,
    lab_view: LabView,
    preferences: Preferences,
    chosen: Chosen,
    results: Results,
    goals: Goals,
    dailies: Dailies,
    /// The date as it was last seen.
    today: u32,
    devices: Devices,
    clock: Clock,

    events: VecDeque<Event>,
    /// The last phase that the page was told of.
    told_phase: Option<&'static str>,
    revision: u32,
}

impl App {
    /// Starts in the menu. The first command should be [`Command::Configure`].
    pub fn new(games: &'static [&'static GameKind], platform: Box<dyn Platform>) -> App {
        let assignment = Assignment::none(games);
        App {
            session: Session::new(assignment.first_setup().clone(), platform.seed_picker()),
            assignment,
            home: None,
            overlay: Overlay::default(),
            lab_view: LabView::default(),
            preferences: Preferences::load(&*platform),
            chosen: Chosen::default(),
            results: Results::default(),
            goals: Goals::load(games, platform.store()),
            dailies: Dailies::load(platform.store()),
            today: platform.today(),
            devices: Devices::new(games, &*platform),
            clock: Clock::new(),
            events: VecDeque::with_capacity(64),
            told_phase: None,
            revision: 0,
            platform,
        }
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    pub fn lab_view(&self) -> LabView {
        self.lab_view
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// The words of the present language and game.
    pub fn text(&self) -> &Text {
        self.preferences.text()
    }

    pub fn panel(&self) -> Panel {
        self.overlay.panel(self.session.screen())
    }

    /// Whether shake, flashes and moving menus are turned off.
    pub fn is_calm(&self) -> bool {
        self.preferences.settings().calm || self.platform.prefers_reduced_motion()
    }

    /// Fills the scene with the moment `blend` of the way from the last tick but one to the last.
    /// `overlay` draws in the world, over the game.
    pub fn draw(&self, scene: &mut Scene, blend: f64, overlay: &mut dyn FnMut(&mut Scene)) {
        scene.look = self.look();
        scene.best_score = self.results.score_to_beat.filter(|_| !self.session.screen().is_menu());
        self.session.draw(scene, blend, self.is_calm(), self.lab_view.is_open(), overlay);
    }

    /// The address of the arcade with a query or a fragment, if the page knows where the arcade is.
    pub fn link(&self, ending: &str) -> Option<String> {
        self.home.as_ref().map(|home| format!("{home}{ending}"))
    }

    /// A number that changes whenever the menus may look different. An ordinary tick leaves it alone.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// What can be kept of an app whose element leaves the page. [`Command::Restore`] takes it back.
    pub fn into_session(self) -> Session {
        self.session
    }

    /// Takes what another tab has stored in the meantime.
    fn catch_up(&mut self) {
        let store = self.platform.store();
        self.preferences.catch_up(store);
        self.dailies.catch_up(store);
        self.devices.catch_up(store);
    }

    fn mark_changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
