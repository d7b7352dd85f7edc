//! The element's attributes, and what they ask of the cabinet. A bad one is reported and changes nothing.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::cabinet::Cabinet;
use super::dom::{describe, property};
use super::games;
use crate::app::flow::{Action, Screen};
use crate::engine::Error;
use crate::engine::text::{LANGUAGES, Language};
use crate::sim::{GameKind, Replay, Setup, find_game, parse_seed};

/// The attributes that decide what is played, as written. A change to any of them ends the run.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Assignment {
    game: Option<String>,
    preset: Option<String>,
    seed: Option<String>,
    /// Its URL, and its bytes or why there are none.
    config: Option<(String, Result<Vec<u8>, String>)>,
    tuning: Option<String>,
    replay: Option<String>,
}

/// An attribute that is there and not blank.
fn written(attributes: &JsValue, name: &str) -> Option<String> {
    property(attributes, name).as_string().filter(|value| !value.trim().is_empty())
}

/// The value, with any error noted under the attribute's name.
fn noted<T>(result: Result<T, Error>, name: &str, errors: &mut Vec<Error>) -> Option<T> {
    result.map_err(|error| errors.push(error.in_source(&name))).ok()
}

impl Assignment {
    fn read(attributes: &JsValue, config: JsValue) -> Assignment {
        let [game, preset, seed, url, tuning, replay] =
            ["game", "preset", "seed", "config", "tuning", "replay"].map(|name| written(attributes, name));
        let bytes =
            config.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).map_err(|cause| describe(&cause));
        Assignment { game, preset, seed, config: url.map(|url| (url, bytes)), tuning, replay }
    }

    /// The one game that the menu offers, if a game is named.
    pub fn game(&self) -> Option<&'static GameKind> {
        find_game(games(), self.game.as_ref()?).ok()
    }

    pub fn seed(&self) -> Option<u32> {
        parse_seed(self.seed.as_ref()?).ok()
    }

    /// What a choice in the menus comes to: the assigned tuning holds for every preset of the assigned game.
    pub fn setup(&self, game: &'static GameKind, preset: Option<&str>, errors: &mut Vec<Error>) -> Setup {
        let named = noted(Setup::of(game, preset.or(self.preset.as_deref())), "preset", errors);
        let mut setup = named.unwrap_or_else(|| {
            Setup::of(game, None).unwrap_or_else(|error| panic!("{} has a bad preset: {error}", game.name))
        });
        if self.game().is_none_or(|assigned| assigned.name != game.name) {
            return setup;
        }
        if let Some((url, bytes)) = &self.config {
            let bytes = bytes.as_ref().map_err(|cause| Error::new("error.unreadable", &[cause]));
            let values = bytes.and_then(|bytes| setup.values.clone().with_file(bytes));
            setup.values = noted(values, url, errors).unwrap_or(setup.values);
        }
        if let Some(list) = &self.tuning {
            setup.values =
                noted(setup.values.clone().with_list(list), "tuning", errors).unwrap_or(setup.values);
        }
        setup
    }

    fn check(&self, errors: &mut Vec<Error>) -> (Setup, Option<Replay>) {
        match &self.game {
            Some(name) => _ = noted(find_game(games(), name), "game", errors),
            None if self.tuning.is_some() || self.config.is_some() => {
                errors.push(Error::new("error.tuning_without_game", &[]));
            }
            None => (),
        }
        if let Some(seed) = &self.seed {
            noted(parse_seed(seed), "seed", errors);
        }
        let replay =
            self.replay.as_ref().and_then(|text| noted(Replay::from_text(text, games()), "replay", errors));
        (self.setup(self.game().unwrap_or(games()[0]), None, errors), replay)
    }
}

impl Cabinet {
    /// `config` is the bytes of that attribute's file, or why it could not be fetched.
    pub fn configure(&mut self, attributes: &JsValue, config: JsValue) {
        let mut errors = Vec::new();
        self.home = written(attributes, "home");
        self.configure_sound(property(attributes, "muted").as_string());
        self.configure_language(written(attributes, "lang"), &mut errors);

        let assignment = Assignment::read(attributes, config);
        let is_first = self.assignment.is_none();
        if self.assignment.as_ref() != Some(&assignment) {
            let others = errors.len();
            let (setup, replay) = assignment.check(&mut errors);
            if is_first || errors.len() == others {
                self.assign(assignment, setup, replay, &mut errors);
            }
        }
        self.configure_lab(property(attributes, "lab").as_string(), &mut errors);
        self.show_errors(&errors);
        self.refresh();
    }

    fn assign(
        &mut self,
        assignment: Assignment,
        setup: Setup,
        replay: Option<Replay>,
        errors: &mut Vec<Error>,
    ) {
        (self.session.fixed_seed, self.menus.is_daily) = (assignment.seed(), false);
        self.session.open(setup, if assignment.game().is_some() { Screen::Ready } else { Screen::Menu });
        // An element with no height of its own takes the shape of its one game.
        let field = self.session.run().game.field();
        self.menus.root.style(
            "--shape",
            &assignment.game().map(|_| (field.x / field.y).to_string()).unwrap_or_default(),
        );
        self.assignment = Some(assignment);
        if replay.and_then(|replay| noted(self.session.watch(replay), "replay", errors)).is_some() {
            self.session.act(Action::Resume);
        }
    }

    fn configure_sound(&mut self, muted: Option<String>) {
        // A URL says `muted=0` where markup would leave the attribute out.
        let muted = muted.is_some_and(|value| value != "0" && value != "false");
        if std::mem::replace(&mut self.was_told_muted, muted) != muted {
            self.is_muted = muted || self.settings.muted;
        }
    }

    /// The player's own switch holds until the attribute changes.
    fn configure_language(&mut self, tag: Option<String>, errors: &mut Vec<Error>) {
        let language = tag.as_deref().and_then(Language::matching);
        if let (Some(tag), None) = (&tag, language) {
            let known: Vec<&str> = LANGUAGES.iter().map(|language| language.tag).collect();
            errors.push(Error::new("error.language", &[tag, &known.join(", ")]).in_source(&"lang"));
        } else if self.told_language != tag {
            self.language = language.unwrap_or_else(|| super::cabinet::preferred_language(&self.settings));
            self.told_language = tag;
        }
    }
}
