//! The parts of one element, and how they are kept up to date with its app.

use super::browser::Browser;
use super::page_bot::PageBot;
use crate::app::flow::Screen;
use crate::app::{App, Command, Event, Focus, Panel, sounds};
use crate::engine::Scene;
use crate::lab::{Lab, LabCommand};
use crate::web::audio::Audio;
use crate::web::canvas::Playfield;
use crate::web::devices::{Gamepads, Visibility};
use crate::web::dom::Element;
use crate::web::lab::LabPanel;
use crate::web::menus::Menus;
use crate::web::{files, games};

/// How much of a frame may go into pictures that will be needed later.
const AHEAD_MS_BEFORE_PLAY: f64 = 6.0;
const AHEAD_MS_IN_PLAY: f64 = 0.3;

/// It decides nothing: every fact about the arcade is the app's or the lab's.
pub(super) struct Shell {
    pub app: App,
    pub lab: Lab,

    pub playfield: Playfield,
    pub menus: Menus,
    pub lab_panel: LabPanel,
    pub audio: Audio,

    pub gamepads: Gamepads,
    pub visibility: Visibility,
    pub page_bot: PageBot,
    /// What had the focus before the game.
    pub focus_came_from: Option<Element>,
    /// The panel that the last click was on.
    pub clicked_panel: Option<Panel>,

    scene: Scene,
    /// The app's revision that the menus show; `None` if they must be filled in again anyway.
    shown_revision: Option<u32>,
    needs_paint: bool,
}

pub(super) fn new_app() -> App {
    App::new(games(), Box::new(Browser::new()))
}

impl Shell {
    pub fn new(root: &Element) -> Shell {
        let (menus, mut audio) = (Menus::new(root), Audio::new());
        audio.prepare(sounds::EFFECTS);
        Shell {
            app: new_app(),
            lab: Lab::new(),
            playfield: Playfield::new(menus.stage()),
            lab_panel: LabPanel::new(root),
            menus,
            audio,
            gamepads: Gamepads::default(),
            visibility: Visibility::default(),
            page_bot: PageBot::default(),
            focus_came_from: None,
            clicked_panel: None,
            scene: Scene::default(),
            shown_revision: None,
            needs_paint: true,
        }
    }

    /// For a command that the app cannot refuse, or whose refusal needs no word.
    pub fn tell_app(&mut self, command: Command) {
        _ = self.app.handle(command);
    }

    pub fn tell_lab(&mut self, command: LabCommand) {
        match command {
            LabCommand::ToggleTrial => self.page_bot.put_on_trial(),
            LabCommand::WatchSeed(_) => self.page_bot.take_from_trial(self.lab.trial()),
            _ => (),
        }
        self.lab.handle(command, &mut self.app);
        self.show_again();
    }

    /// Has the menus and the picture made again, as when a sprite was replaced.
    pub fn show_again(&mut self) {
        self.shown_revision = None;
    }

    pub fn paint_again(&mut self) {
        self.needs_paint = true;
    }

    pub fn needs_paint(&self) -> bool {
        self.needs_paint
    }

    /// Brings the menus, the lab and the sound up to date with the app. It follows every change. Events that
    /// would run the page's code go to `for_later`.
    pub fn sync(&mut self, for_later: &mut dyn FnMut(Event)) {
        self.lab.follow(&self.app);
        if self.shown_revision.replace(self.app.revision()) != Some(self.app.revision()) {
            self.needs_paint = true;
            files::shown_games(&self.app).for_each(files::ask_for);
            self.audio.prepare(self.app.session().setup().game.sounds);
            self.lab_panel.arrange(&self.app);
            if self.menus.show(&self.app, &mut self.playfield) {
                for_later(Event::Focus(Focus::Panel));
            }
            // Off screen nothing is painted, but a screen reader still reads the lab.
            if !self.app.devices().is_visible {
                self.show_lab();
            }
        }
        self.menus.light_pad(&self.app);

        let mix = self.app.mix();
        self.audio.set_volume(mix.effects_volume, mix.music_volume);
        self.audio.set_tune(mix.tune);
        self.audio.set_paused(mix.is_tune_paused);
        while let Some(event) = self.app.take_event() {
            match event {
                Event::Sound(sound) => self.audio.play(sound),
                Event::Screen(screen) => {
                    self.lab.forget_forecast();
                    if matches!(screen, Screen::Ready | Screen::Running) {
                        self.playfield.expect(self.app.session().run());
                    }
                }
                other => for_later(other),
            }
        }
    }

    pub fn paint(&mut self) {
        if self.app.devices().is_visible {
            self.paint_even_unseen();
        }
    }

    /// A page is printed whole, with the games that were never scrolled to.
    pub fn paint_even_unseen(&mut self) {
        self.lab.draw(&self.app, &mut self.scene);
        self.playfield.paint(&self.scene, self.app.text());
        match self.app.session().screen() {
            Screen::Ready => self.playfield.work_ahead(AHEAD_MS_BEFORE_PLAY),
            Screen::Running => self.playfield.work_ahead(AHEAD_MS_IN_PLAY),
            _ => (),
        }
        let faults = self.playfield.sprites.take_faults();
        if !faults.is_empty() {
            self.tell_app(Command::ShowErrors(faults));
        }
        self.menus.animate(&self.app);
        self.show_lab();
        self.needs_paint = false;
    }

    pub fn show_lab(&mut self) {
        self.lab_panel.show(&self.app, &self.lab, self.page_bot.function().is_some());
    }
}
