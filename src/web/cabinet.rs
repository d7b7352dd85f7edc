//! One element's state: the session, and the screen, speakers and controls around it.

use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, HtmlElement, MediaQueryList};

use super::attributes::Assignment;
use super::audio::Audio;
use super::bot::Bot;
use super::canvas::Playfield;
use super::dom::{Part, object, window};
use super::input::Player;
use super::lab::Lab;
use super::menus::{self, Menus};
use super::shared::Errand;
use super::storage::LocalStore;
use super::{games, pick_seed};
use crate::app::clock::Clock;
use crate::app::flow::Screen;
use crate::app::saved::{Leaderboards, Settings};
use crate::app::session::{Event, Session};
use crate::engine::assets::sound;
use crate::engine::text::{LANGUAGES, Language, Text};
use crate::engine::{Error, Scene, Sound};

static MENU_TUNE: Sound = sound!("shared/menu");

pub(super) struct Cabinet {
    pub host: HtmlElement,
    pub session: Session,
    pub clock: Clock,
    pub scene: Scene,
    pub playfield: Playfield,
    pub menus: Menus,
    pub audio: Audio,
    pub player: Player,
    pub bot: Bot,
    pub lab: Lab,

    pub settings: Settings,
    pub leaderboards: Leaderboards,
    pub language: &'static Language,
    pub text: Text,
    /// The language and the game that `text` is of.
    text_is_of: (&'static str, &'static str),
    pub is_muted: bool,
    reduced_motion: Option<MediaQueryList>,

    // What the attributes said last.
    pub assignment: Option<Assignment>,
    pub home: Option<String>,
    pub told_language: Option<String>,
    pub was_told_muted: bool,

    /// The last phase that the page was told of.
    phase: Option<&'static str>,
    /// Whether the picture has changed other than by the passing of time.
    pub needs_paint: bool,
    pub errands: Vec<Errand>,
}

/// The player's choice, else the first of the browser's languages that the arcade speaks.
pub(super) fn preferred_language(settings: &Settings) -> &'static Language {
    let navigator = window().navigator();
    let of_browser = navigator
        .language()
        .into_iter()
        .chain(navigator.languages().into_iter().filter_map(|tag| tag.as_string()));
    let mut tags = std::iter::once(settings.language.clone()).chain(of_browser);
    tags.find_map(|tag| Language::matching(&tag)).unwrap_or(&LANGUAGES[0])
}

impl Cabinet {
    pub fn new(host: HtmlElement, root: Part) -> Cabinet {
        let settings = Settings::load(&LocalStore);
        let (menus, setup) =
            (Menus::new(root), Assignment::default().setup(games()[0], None, &mut Vec::new()));
        let mut audio = Audio::new();
        audio.prepare(menus::SOUNDS);
        Cabinet {
            host,
            session: Session::new(setup, pick_seed),
            clock: Clock::new(),
            scene: Scene::default(),
            playfield: Playfield::new(&menus.stage),
            lab: Lab::new(&menus.root),
            menus,
            audio,
            player: Player::new(),
            bot: Bot::default(),
            leaderboards: Leaderboards::default(),
            language: preferred_language(&settings),
            text: Text::default(),
            text_is_of: ("", ""),
            is_muted: settings.muted,
            settings,
            reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            assignment: None,
            home: None,
            told_language: None,
            was_told_muted: false,
            phase: None,
            needs_paint: true,
            errands: Vec::new(),
        }
    }

    /// Whether shake, flashes and moving menus are turned off.
    pub fn is_calm(&self) -> bool {
        self.settings.calm || self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    /// Brings the page, the menus and the sound up to date with the session. It follows every change.
    pub fn settle(&mut self) {
        self.refresh_text();
        // By index, so that the list keeps its memory.
        for index in 0..self.session.events.len() {
            self.pass_on(self.session.events[index]);
        }
        self.session.events.clear();
        self.lab.follow(&self.session);
        self.render_menus();

        let screen = self.session.screen();
        let volume = |percent: u32| if self.is_muted { 0.0 } else { f64::from(percent) / 100.0 };
        self.audio.set_volume(volume(self.settings.effects), volume(self.settings.music));
        self.audio.set_tune(match screen {
            Screen::Over => None,
            _ if screen.is_menu() => Some(&MENU_TUNE),
            _ => self.session.run().game.music(),
        });
        let is_heard = self.player.can_see() && (self.player.has_focus || screen == Screen::Running);
        self.audio.set_paused(screen == Screen::Paused || !is_heard || volume(self.settings.music) == 0.0);
    }

    fn pass_on(&mut self, event: Event) {
        match event {
            Event::Sound(sound) => self.audio.play(sound),
            Event::Score(score) => self.tell("stepcade:score", &[("score", (score as f64).into())]),
            Event::RecordingStopped => self.notify(self.text.get("notice.not_recorded").to_owned()),
            Event::Screen(screen) => {
                if screen != Screen::Running {
                    self.player.latch.take();
                }
                self.menus.enter(screen);
                self.forget_watched_setup();
                self.enter_lab(screen);
                self.needs_paint = true;
                if self.phase.replace(screen.phase()).is_some_and(|before| before != screen.phase()) {
                    self.tell("stepcade:phase", &[("phase", screen.phase().into())]);
                }
            }
            Event::Over => {
                let (run, is_ranked) = (self.session.run(), self.session.is_ranked());
                self.tell(
                    "stepcade:over",
                    &[
                        ("score", (run.score() as f64).into()),
                        ("ticks", run.ticks().into()),
                        ("replay", self.replay_text().into()),
                        ("ranked", is_ranked.into()),
                    ],
                );
                if is_ranked {
                    self.enter_score();
                }
            }
        }
    }

    fn refresh_text(&mut self) {
        let game = self.session.setup().game;
        let before = std::mem::replace(&mut self.text_is_of, (self.language.tag, game.name));
        if before != self.text_is_of {
            self.text = Text::new(self.language, game.text);
            self.audio.prepare(game.sounds);
            self.menus.root.set("lang", self.language.tag).translate(&self.text);
            self.refresh();
            if before.0 != self.language.tag {
                self.tell("stepcade:language", &[("lang", self.language.tag.into())]);
            }
        }
    }

    /// Has the menus and the picture made again.
    pub fn refresh(&mut self) {
        (self.menus.is_stale, self.needs_paint) = (true, true);
    }

    pub fn replay_text(&self) -> String {
        self.session.to_replay(&self.settings.name).to_text()
    }

    /// Sends the page an event, once the cabinet is no longer borrowed.
    pub fn tell(&mut self, name: &str, detail: &[(&str, JsValue)]) {
        let options =
            object(&[("detail", object(detail)), ("bubbles", true.into()), ("composed", true.into())]);
        if let Ok(event) = CustomEvent::new_with_event_init_dict(name, options.unchecked_ref()) {
            self.errands.push(Errand::Dispatch(event));
        }
    }

    /// Shows errors on the page in place of any earlier notice, and tells the page of each.
    pub fn show_errors(&mut self, errors: &[Error]) {
        self.refresh_text();
        let messages: Vec<String> = errors.iter().map(|error| error.message(&self.text)).collect();
        for message in &messages {
            self.tell("stepcade:error", &[("message", message.into())]);
        }
        self.notify(messages.join("\n"));
    }
}
