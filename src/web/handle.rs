//! What the element's script calls. Every method takes `&self`, so that a listener or a bot may call another.

use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Object};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::bot::{input_of, state_object};
use super::cabinet::Cabinet;
use super::dom::{Part, describe, property};
use super::shared::Shared;
use super::{games, input, lab, menus};
use crate::app::flow::{Action, Screen};
use crate::app::session::{Event, Pilot, Session};
use crate::engine::text::properties;
use crate::engine::{Error, Input};
use crate::sim::replay::LONGEST_RUN;
use crate::sim::{Replay, parse_seed};

/// A game on the page. Freeing it releases its listeners, frames and sound.
#[wasm_bindgen]
pub struct Handle(Rc<Shared>);

/// A run whose element has left the page: memory only, which the script lets go with the element.
#[wasm_bindgen]
pub struct Parked(Session);

/// The style sheet of every element.
#[wasm_bindgen]
pub fn styles() -> String {
    menus::STYLES.concat() + lab::STYLE
}

#[wasm_bindgen]
impl Handle {
    /// Fills `root`, which is in the shadow root of `host`. Call `configure` next.
    #[wasm_bindgen(constructor)]
    pub fn new(host: HtmlElement, root: HtmlElement) -> Handle {
        let shared = Shared::new(Cabinet::new(host, Part(root)));
        input::connect(&shared);
        menus::connect(&shared);
        lab::connect(&shared);
        Handle(shared)
    }

    /// Takes the attributes by name, and the bytes of `config`'s file or why there are none.
    pub fn configure(&self, attributes: &JsValue, config: JsValue) {
        self.0.update(|cabinet| cabinet.configure(attributes, config));
    }

    /// The state, as a plain object.
    pub fn state(&self) -> JsValue {
        state_object(&self.0.cabinet.borrow().session.state())
    }

    /// Panics if an exception from the browser went through the core, which then cannot go on.
    #[wasm_bindgen(js_name = checkAfter)]
    pub fn check_after(&self, exception: &str) {
        assert!(self.0.cabinet.try_borrow_mut().is_ok(), "{exception}");
    }

    /// Begins a new run.
    pub fn start(&self, seed: &JsValue, paused: bool) -> Result<(), JsError> {
        self.command(&|cabinet| {
            let seed = (!seed.is_null_or_undefined()).then(|| parse_seed(&describe(seed))).transpose()?;
            cabinet.player.latch.take();
            cabinet.session.start(seed, paused);
            Ok(())
        })
    }

    /// Pauses a run that is running.
    pub fn pause(&self) {
        self.0.update(|cabinet| cabinet.session.act(Action::Pause));
    }

    /// Lets a paused run go on.
    pub fn resume(&self) {
        self.0.update(|cabinet| cabinet.session.act(Action::Resume));
    }

    /// Pauses, and plays some ticks at once.
    pub fn step(&self, ticks: &JsValue, buttons: &JsValue) -> Result<(), JsError> {
        let ticks = self.thrown(whole_ticks(ticks))?;
        let buttons = (!buttons.is_null_or_undefined()).then(|| input_of(buttons, Input::NONE)).transpose();
        let buttons = self.thrown(buttons)?;
        self.thrown(self.0.step(ticks, buttons))
    }

    /// Pauses at a recorded tick.
    pub fn seek(&self, tick: &JsValue) -> Result<(), JsError> {
        self.command(&|cabinet| cabinet.session.seek(whole_ticks(tick)?))
    }

    /// Changes the tuning by an object of keys and values.
    pub fn tune(&self, changes: &JsValue) -> Result<(), JsError> {
        // Reading the object may run the page's code, so it comes first.
        let keys = changes.is_object().then(|| Object::keys(changes.unchecked_ref::<Object>()));
        let keys = self.thrown(keys.ok_or_else(|| Error::new("error.not_changes", &[&describe(changes)])))?;
        let pair = |key: String| (describe(&property(changes, &key)), key);
        let pairs: Vec<(String, String)> = keys.iter().map(|key| pair(describe(&key))).collect();
        self.command(&|cabinet| {
            let values = cabinet.session.values().clone();
            let values =
                pairs.iter().try_fold(values, |values, (written, key)| values.with_text(key, written))?;
            cabinet.session.tune(values)
        })
    }

    /// `true`, the page's function or `null`.
    pub fn bot(&self) -> JsValue {
        let cabinet = self.0.cabinet.borrow();
        match cabinet.session.pilot() {
            Pilot::BuiltInBot => JsValue::TRUE,
            _ => cabinet.bot.function.clone().map_or(JsValue::NULL, Into::into),
        }
    }

    /// Takes what `bot` gives.
    #[wasm_bindgen(js_name = setBot)]
    pub fn set_bot(&self, bot: &JsValue) -> Result<(), JsError> {
        self.thrown(self.0.update(|cabinet| cabinet.set_bot(bot)))
    }

    /// The whole recording as text.
    #[wasm_bindgen(js_name = exportReplay)]
    pub fn export_replay(&self) -> String {
        self.0.cabinet.borrow().replay_text()
    }

    /// Pauses at tick 0 of a replay.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, text: &str) -> Result<(), JsError> {
        self.command(&|cabinet| cabinet.session.watch(Replay::from_text(text, games())?))
    }

    /// Goes back to the built-in pictures and sounds, and lists a skin file's names and URLs in turn.
    #[wasm_bindgen(js_name = readSkin)]
    pub fn read_skin(&self, url: &str, file: JsValue) -> Array {
        self.0.update(|cabinet| {
            cabinet.playfield.sprites.reset();
            cabinet.audio.reset_files();
            cabinet.refresh();
            let bytes = file.dyn_into::<js_sys::Uint8Array>();
            let bytes = bytes.map_err(|cause| Error::new("error.unreadable", &[&describe(&cause)]));
            let entries = bytes.and_then(|bytes| properties::read_bytes(&bytes.to_vec()));
            let entries =
                entries.map_err(|error| cabinet.show_errors(&[error.in_source(&url)])).unwrap_or_default();
            entries.iter().flat_map(|entry| [&entry.key, &entry.value]).map(JsValue::from).collect()
        })
    }

    /// Takes an audio file's bytes for a sound; for a sprite, an `ImageBitmap` or why there is none.
    pub fn replace(&self, name: &str, file: JsValue) {
        self.0.update(|cabinet| {
            match file.dyn_into::<ArrayBuffer>() {
                Ok(bytes) => cabinet.audio.replace(name, bytes),
                Err(image) => cabinet.playfield.sprites.replace(name, image),
            }
            cabinet.refresh();
        });
    }

    /// Takes out a run that has begun, paused, for when the element comes back.
    pub fn park(&self) -> Option<Parked> {
        let session = &mut self.0.cabinet.borrow_mut().session;
        let fresh = Session::new(session.setup().clone(), super::pick_seed);
        session.act(Action::Pause);
        (session.timeline().recorded_ticks() > 0).then(|| Parked(std::mem::replace(session, fresh)))
    }

    /// Takes what the element held while it had no handle: a parked run, and a bot.
    pub fn restore(&self, parked: Option<Parked>, bot: &JsValue) {
        self.0.update(|cabinet| {
            if let Some(Parked(session)) = parked {
                cabinet.session = session;
                cabinet.session.events.push(Event::Screen(cabinet.session.screen()));
            }
            if let Err(error) = cabinet.set_bot(bot) {
                cabinet.show_errors(&[error]);
            }
        });
    }
}

impl Handle {
    /// Runs a script's command. A pause that it causes leaves the field in view.
    fn command(&self, command: &dyn Fn(&mut Cabinet) -> Result<(), Error>) -> Result<(), JsError> {
        self.thrown(self.0.update(|cabinet| {
            command(cabinet)?;
            cabinet.menus.is_studied = matches!(cabinet.session.screen(), Screen::Paused | Screen::Over);
            cabinet.refresh();
            Ok(())
        }))
    }

    fn thrown<T>(&self, result: Result<T, Error>) -> Result<T, JsError> {
        result.map_err(|error| JsError::new(&error.message(&self.0.cabinet.borrow().text)))
    }
}

impl Shared {
    /// Pauses and plays ticks until the run is over. `buttons` are pressed on the first, and held.
    pub fn step(&self, ticks: u32, mut buttons: Option<Input>) -> Result<(), Error> {
        self.cabinet.borrow_mut().session.hold()?;
        for _ in 0..ticks {
            let Ok(scripted) = (if buttons.is_none() { self.try_bot(Screen::Paused) } else { Ok(None) })
            else {
                break;
            };
            let session = &mut self.cabinet.borrow_mut().session;
            if session.screen() != Screen::Paused {
                break;
            }
            session.step(buttons, scripted.unwrap_or_default());
            buttons = buttons.map(Input::carried_on);
        }
        self.update(|cabinet| {
            cabinet.menus.is_studied = cabinet.session.screen() == Screen::Paused;
            cabinet.refresh();
        });
        Ok(())
    }
}

fn whole_ticks(number: &JsValue) -> Result<u32, Error> {
    let ticks =
        number.as_f64().filter(|ticks| ticks.fract() == 0.0 && (0.0..=LONGEST_RUN.into()).contains(ticks));
    ticks
        .map(|ticks| ticks as u32)
        .ok_or_else(|| Error::new("error.ticks", &[&describe(number), &LONGEST_RUN]))
}
