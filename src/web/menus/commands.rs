//! What the menus' buttons and fields do. A button names its command in `data-do`, and a field its setting in `name`.

use js_sys::Date;
use web_sys::Event;

use super::{BACK, Dialog, PAUSE, SELECT};
use crate::app::flow::{Action, Screen};
use crate::app::saved::Settings;
use crate::engine::text::Language;
use crate::sim::replay::check_name;
use crate::sim::{GameKind, Replay, Setup, daily_seed, find_game};
use crate::web::attributes::Assignment;
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, property, save_file};
use crate::web::games;
use crate::web::storage::LocalStore;

const DAY_MS: f64 = 86_400_000.0;

pub(super) fn on_click(cabinet: &mut Cabinet, event: &Event) {
    if let Some(button) = Part::target_of(event).closest("[data-do]") {
        cabinet.run_command(&button.get("data-do"), &button.get("value"));
        // Or the Space that is meant for the game would work this button again.
        if property(event, "detail").is_truthy() && button.is(".well *") && !cabinet.shows_panel() {
            cabinet.focus_stage();
        }
    }
}

/// The bot behind the main menu plays the game whose card is pointed at.
pub(super) fn on_preview(cabinet: &mut Cabinet, event: &Event) {
    if cabinet.session.screen() == Screen::Menu
        && let Some(card) = Part::target_of(event).closest(".card")
    {
        cabinet.select_game(&card.get("value"));
    }
}

pub(super) fn on_input(cabinet: &mut Cabinet, event: &Event) {
    let field = Part::target_of(event);
    let (value, is_on) = (field.value(), property(&field.0, "checked").is_truthy());
    let percent = value.parse().unwrap_or(0);
    match field.get("name").as_str() {
        "name" => cabinet.rename(&value),
        "music" => cabinet.change_settings(&|settings| settings.music = percent),
        "effects" => {
            cabinet.change_settings(&|settings| settings.effects = percent);
            cabinet.audio.play(&SELECT);
        }
        "calm" => cabinet.change_settings(&|settings| settings.calm = is_on),
        "auto_fire" => cabinet.change_settings(&|settings| settings.auto_fire = is_on),
        "daily" => cabinet.menus.is_daily = is_on,
        _ => (),
    }
}

impl Cabinet {
    /// Does what a button, or the key that stands for it, asks.
    pub fn run_command(&mut self, name: &str, value: &str) {
        let action = match name {
            "choose" => {
                self.select_game(value);
                Some(Action::Choose)
            }
            "play" => {
                self.fix_seed();
                Some(Action::Play)
            }
            "pause" => Some(Action::Pause),
            "resume" => Some(Action::Resume),
            "restart" => Some(Action::Restart),
            "scores" => Some(Action::Scores),
            "menu" => Some(Action::Leave),
            _ => None,
        };
        if action.is_some_and(|action| !self.session.act(action)) {
            return;
        }
        match name {
            "game" => self.select_game(value),
            "preset" => self.select(self.session.next_setup().game, Some(value)),
            "option" => self.select_option(value),
            "back" => _ = self.go_back(),
            "more" => self.menus.is_studied = false,
            "dismiss" => self.notify(String::new()),
            "settings" => self.menus.dialog = Some(Dialog::Settings),
            "share" => self.menus.dialog = self.replay_named(value).map(Dialog::Share),
            "watch" => self.watch(value),
            "lab" => self.toggle_lab(),
            "race" => self.race(),
            "copy" => self.copy(value),
            "save" => self.save_replay(),
            "mute" => {
                let muted = !self.is_muted;
                self.is_muted = muted;
                self.change_settings(&|settings| settings.muted = muted);
            }
            "language" => {
                self.language = Language::matching(value).unwrap_or(self.language);
                self.change_settings(&|settings| settings.language = value.to_owned());
            }
            _ => (),
        }
        self.audio.play(match name {
            "menu" | "back" | "dismiss" => &BACK,
            "pause" => &PAUSE,
            _ => &SELECT,
        });
        self.refresh();
    }

    /// Closes a dialog or goes up a menu, and says whether there was one.
    pub fn go_back(&mut self) -> bool {
        self.refresh();
        self.menus.dialog.take().is_some()
            || (self.session.screen().is_menu() && self.session.act(Action::Leave))
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.change(&LocalStore, change);
        self.refresh();
    }

    fn rename(&mut self, typed: &str) {
        match check_name(typed) {
            Ok(name) => {
                self.notify(String::new());
                self.change_settings(&|settings| settings.name = name.to_owned());
                self.rename_entry();
            }
            Err(error) => self.notify(error.message(&self.text)),
        }
    }

    /// A replay's game and tuning hold for playing again, but not beyond the menus.
    pub fn forget_watched_setup(&mut self) {
        self.menus.has_watched |= self.session.is_watching();
        if self.session.screen().is_menu() && std::mem::take(&mut self.menus.has_watched) {
            let watched = self.session.next_setup().clone();
            let game = self.assignment.as_ref().and_then(Assignment::game).unwrap_or(watched.game);
            self.select(game, (game.name == watched.game.name).then_some(&watched.preset));
        }
    }

    fn select_game(&mut self, name: &str) {
        if let Some(game) =
            find_game(games(), name).ok().filter(|game| game.name != self.session.next_setup().game.name)
        {
            self.select(game, None);
        }
    }

    fn select(&mut self, game: &'static GameKind, preset: Option<&str>) {
        let setup = self.assignment.clone().unwrap_or_default().setup(game, preset, &mut Vec::new());
        self.session.select(setup);
        self.refresh();
    }

    fn select_option(&mut self, value: &str) {
        let setup = self.session.next_setup().clone();
        let choice = (setup.game.choice)(&setup.values);
        if let Some(values) = choice.and_then(|choice| setup.values.clone().with_text(choice.key, value).ok())
        {
            self.session.select(Setup { values, ..setup });
        }
    }

    fn fix_seed(&mut self) {
        let game = self.session.next_setup().game;
        let daily = self.menus.is_daily.then(|| daily_seed(game, (Date::now() / DAY_MS) as u32));
        self.session.fixed_seed = self.assignment.as_ref().and_then(|assignment| assignment.seed()).or(daily);
    }

    /// The replay of a place on the leaderboard, or with no place, of the present run.
    pub fn replay_named(&self, place: &str) -> Option<String> {
        match place.parse::<usize>() {
            Ok(place) => self.top_scores().into_iter().nth(place).map(|score| score.replay),
            Err(_) => Some(self.replay_text()),
        }
    }

    fn watch(&mut self, place: &str) {
        let replay = Replay::from_text(&self.replay_named(place).unwrap_or_default(), games());
        match replay.and_then(|replay| self.session.watch(replay)) {
            Ok(()) => _ = self.session.act(Action::Resume),
            Err(error) => self.show_errors(&[error]),
        }
    }

    fn copy(&mut self, field: &str) {
        let panel = self.menus.stage.find(".share");
        let field = panel.find(&format!("[name={field}]"));
        self.later(move |shared| {
            let key = if field.copy() { "share.copied" } else { "share.copy_by_hand" };
            panel.find("[role=status]").text(shared.cabinet.borrow().text.get(key));
        });
    }

    fn save_replay(&mut self) {
        let Some(Dialog::Share(text)) = self.menus.dialog.clone() else { return };
        let Ok(Replay { name, setup, .. }) = Replay::from_text(&text, games()) else { return };
        // A teacher's folder gets a class's files, so the name leads. The browser mends what a disk forbids.
        let name = format!(
            "{name}{}{}-{}.replay",
            if name.is_empty() { "" } else { "-" },
            setup.game.name,
            setup.seed
        );
        self.later(move |_| save_file(&name, &format!("{text}\n")));
    }
}
