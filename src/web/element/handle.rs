//! What the element's script calls. Every method takes `&self`, so that a listener or a bot may call another.

use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Object};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::page_bot::{self, input_of};
use super::shared::Shared;
use super::shell::new_app;
use super::{attributes, listeners};
use crate::app::{Assignment, Command, PlayedBy, RunCommand, Session};
use crate::engine::text::properties;
use crate::engine::{Error, Input};
use crate::sim::parse_seed;
use crate::sim::replay::LONGEST_RUN;
use crate::web::dom::{Element, bytes_or_cause, describe, object, property, state_object, values_object};
use crate::web::{games, lab, menus};

/// A game on the page. Freeing it releases its listeners, frames and sound.
#[wasm_bindgen]
pub struct Handle(Rc<Shared>);

/// A run whose element has left the page: memory only, which the script lets go with the element.
#[wasm_bindgen]
pub struct Parked(Box<Session>);

/// The style sheet of every element.
#[wasm_bindgen]
pub fn styles() -> String {
    [menus::STYLE, lab::STYLE].concat()
}

/// Whether these attributes have no fault, and so name no game that this module lacks.
#[wasm_bindgen(js_name = canRead)]
pub fn can_read(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string | undefined")] config: JsValue,
) -> bool {
    let mut errors = Vec::new();
    Assignment::read(attributes::read(attributes, config).assignment, false, games(), &mut errors);
    errors.is_empty()
}

#[wasm_bindgen]
impl Handle {
    /// Fills `root`, which is in the shadow root of `host`. Call `configure` next.
    #[wasm_bindgen(constructor)]
    pub fn new(host: HtmlElement, root: HtmlElement) -> Handle {
        let root = Element(root);
        let shared = Shared::new(host, &root);
        listeners::connect(&shared, &root);
        Handle(shared)
    }

    /// Takes the attributes by name, and the bytes of `config`'s file or why there are none.
    pub fn configure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string | undefined")] config: JsValue,
    ) {
        let attributes = Box::new(attributes::read(attributes, config));
        self.0.update(|shell| shell.tell_app(Command::Configure(attributes)));
    }

    /// The state, as a plain object.
    #[wasm_bindgen(unchecked_return_type = "import('../types.js').State")]
    pub fn state(&self) -> JsValue {
        state_object(&self.0.shell.borrow().app.session().state())
    }

    /// What the next run will be played with, after any change in the menus or the lab.
    #[wasm_bindgen(unchecked_return_type = "import('../types.js').Setup")]
    pub fn setup(&self) -> JsValue {
        let setup = self.0.shell.borrow().app.session().next_setup().clone();
        object(&[
            ("game", setup.game.name.into()),
            ("preset", setup.preset.into()),
            ("values", values_object(&setup.values)),
        ])
    }

    /// Panics if an exception from the browser went through the core, which then cannot go on.
    #[wasm_bindgen(js_name = checkAfter)]
    pub fn check_after(&self, exception: &str) {
        assert!(!self.0.is_busy(), "{exception}");
    }

    /// Begins a new run.
    pub fn start(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | undefined")] seed: &JsValue,
        paused: bool,
    ) -> Result<(), JsError> {
        let seed = if_given(seed).map(|seed| parse_seed(&describe(seed))).transpose();
        self.steer(RunCommand::Start { seed: self.or_throw(seed)?, paused })
    }

    /// Pauses a run that is running.
    pub fn pause(&self) -> Result<(), JsError> {
        self.steer(RunCommand::Pause)
    }

    /// Lets a paused run go on.
    pub fn resume(&self) -> Result<(), JsError> {
        self.steer(RunCommand::Resume)
    }

    /// Drops the run, and goes to the main menu.
    pub fn quit(&self) -> Result<(), JsError> {
        self.steer(RunCommand::Quit)
    }

    /// Pauses, and plays some ticks at once.
    pub fn step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] ticks: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly string[] | undefined")] buttons: &JsValue,
    ) -> Result<(), JsError> {
        let ticks = self.or_throw(whole_ticks(ticks))?;
        let buttons = self.or_throw(if_given(buttons).map(|list| input_of(list, Input::NONE)).transpose())?;
        self.or_throw(page_bot::step(&self.0, ticks, buttons))
    }

    /// Pauses at a recorded tick.
    pub fn seek(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] tick: &JsValue,
    ) -> Result<(), JsError> {
        self.steer(RunCommand::Seek(self.or_throw(whole_ticks(tick))?))
    }

    /// Changes the tuning by an object of keys and values.
    pub fn tune(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, number | boolean>")] changes: &JsValue,
    ) -> Result<(), JsError> {
        let keys = changes.is_object().then(|| Object::keys(changes.unchecked_ref::<Object>()));
        let keys =
            self.or_throw(keys.ok_or_else(|| Error::new("error.not_changes", &[&describe(changes)])))?;
        let with_value = |key: String| (key.clone(), describe(&property(changes, &key)));
        self.steer(RunCommand::Tune(keys.iter().map(|key| with_value(describe(&key))).collect()))
    }

    /// `true`, the page's function or `null`.
    #[wasm_bindgen(unchecked_return_type = "import('../types.js').Bot | true | null")]
    pub fn bot(&self) -> JsValue {
        let shell = self.0.shell.borrow();
        match shell.app.session().played_by() {
            PlayedBy::Person => JsValue::NULL,
            PlayedBy::BuiltInBot => JsValue::TRUE,
            PlayedBy::PagesBot => shell.page_bot.function().into(),
        }
    }

    /// Takes what `bot` gives, and throws for anything else.
    #[wasm_bindgen(js_name = setBot)]
    pub fn set_bot(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] bot: &JsValue,
    ) -> Result<(), JsError> {
        let played_by = self.0.shell.borrow_mut().page_bot.read(bot);
        self.steer(RunCommand::PlayBy(self.or_throw(played_by)?))
    }

    /// The whole recording as text.
    #[wasm_bindgen(js_name = exportReplay)]
    pub fn export_replay(&self) -> String {
        self.0.shell.borrow().app.replay_text()
    }

    /// Pauses at tick 0 of a replay.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, text: String) -> Result<(), JsError> {
        self.steer(RunCommand::LoadReplay(text))
    }

    /// Goes back to the built-in pictures and sounds, and lists a skin file's names and URLs in turn.
    #[wasm_bindgen(js_name = readSkin, unchecked_return_type = "string[]")]
    pub fn read_skin(
        &self,
        url: &str,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string | undefined")] file: JsValue,
    ) -> Array {
        let bytes = bytes_or_cause(file).map_err(|cause| Error::unreadable(&cause));
        let entries = bytes.and_then(|bytes| properties::read_bytes(&bytes));
        self.0.update(|shell| {
            shell.playfield.sprites.reset();
            shell.audio.reset_files();
            shell.show_again();
            if let Err(error) = &entries {
                shell.tell_app(Command::ShowPageError(error.clone().in_source(&url)));
            }
        });
        entries.iter().flatten().flat_map(|entry| [&entry.key, &entry.value]).map(JsValue::from).collect()
    }

    /// Takes an audio file's bytes for a sound; for a sprite, an `ImageBitmap` or why there is none.
    pub fn replace(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "ArrayBuffer | ImageBitmap | Error")] file: JsValue,
    ) {
        self.0.update(|shell| {
            match file.dyn_into::<ArrayBuffer>() {
                Ok(bytes) => shell.audio.replace(name, bytes),
                Err(image) => shell.playfield.sprites.replace(name, image),
            }
            shell.show_again();
        });
    }

    /// Call when a game's files have arrived. The run goes on as it is.
    #[wasm_bindgen(js_name = takeFiles)]
    pub fn take_files(&self) {
        self.0.update(|shell| {
            shell.playfield.sprites.forget_missing();
            shell.audio.take_files();
            shell.tell_app(Command::TakeFiles);
        });
    }

    /// Takes out a run that has begun, for when the element comes back. Pause it first, and free the handle next.
    pub fn park(&self) -> Option<Parked> {
        let app = &mut self.0.shell.borrow_mut().app;
        let has_begun = app.session().timeline().recorded_ticks() > 0;
        has_begun.then(|| Parked(Box::new(std::mem::replace(app, new_app()).into_session())))
    }

    /// Takes what the element held while it had no handle: a parked run, and a bot.
    pub fn restore(
        &self,
        parked: Option<Parked>,
        #[wasm_bindgen(unchecked_param_type = "unknown")] bot: &JsValue,
    ) {
        self.0.update(|shell| {
            if let Some(Parked(session)) = parked {
                shell.tell_app(Command::Restore(session));
            }
            let command = match shell.page_bot.read(bot) {
                Ok(played_by) => Command::Run(RunCommand::PlayBy(played_by)),
                Err(error) => Command::ShowPageError(error),
            };
            shell.tell_app(command);
        });
    }
}

impl Handle {
    fn steer(&self, command: RunCommand) -> Result<(), JsError> {
        self.or_throw(self.0.update(|shell| shell.app.handle(Command::Run(command))))
    }

    /// An error becomes an exception, in the player's language.
    fn or_throw<T>(&self, result: Result<T, Error>) -> Result<T, JsError> {
        result.map_err(|error| JsError::new(&error.message(self.0.shell.borrow().app.text())))
    }
}

fn if_given(argument: &JsValue) -> Option<&JsValue> {
    (!argument.is_null_or_undefined()).then_some(argument)
}

fn whole_ticks(number: &JsValue) -> Result<u32, Error> {
    let ticks =
        number.as_f64().filter(|ticks| ticks.fract() == 0.0 && (0.0..=LONGEST_RUN.into()).contains(ticks));
    ticks
        .map(|ticks| ticks as u32)
        .ok_or_else(|| Error::new("error.ticks", &[&describe(number), &LONGEST_RUN]))
}
