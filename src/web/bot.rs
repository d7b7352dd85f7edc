//! A bot that the page supplies: a function from the state to a list of buttons.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::cabinet::Cabinet;
use super::dom::{describe, object};
use super::shared::Shared;
use crate::app::flow::{Action, Screen};
use crate::app::session::Pilot;
use crate::engine::{Error, Input, Thing};
use crate::sim::{RunState, checksum_text};

#[derive(Default)]
pub(super) struct Bot {
    pub function: Option<Function>,
    /// Its last answer and the tick that this was for, which tell a press from a hold.
    last: (u32, Input),
    /// A bot that calls `step` must not be asked again from within.
    is_thinking: bool,
}

pub(super) fn state_object(state: &RunState) -> JsValue {
    let thing = |thing: &Thing, shows_kind: bool| {
        let mut fields = Vec::from_iter(shows_kind.then(|| ("kind", thing.kind.into())));
        // Adding zero turns -0 into 0, as in the command's JSON.
        fields.extend(thing.numbers().map(|(name, number)| (name, (number + 0.0).into())));
        object(&fields)
    };
    object(&[
        ("game", state.game.into()),
        ("preset", state.preset.as_str().into()),
        ("seed", state.seed.into()),
        ("tick", state.tick.into()),
        ("phase", state.phase.into()),
        ("score", (state.score as f64).into()),
        ("checksum", checksum_text(state.checksum).into()),
        ("player", thing(&state.player, false)),
        ("entities", state.entities.iter().map(|entity| thing(entity, true)).collect::<Array>().into()),
    ])
}

/// The input that follows `before` when a list of buttons is down.
pub(super) fn input_of(list: &JsValue, before: Input) -> Result<Input, Error> {
    let names = list.dyn_ref::<Array>().ok_or_else(|| Error::new("error.not_buttons", &[&describe(list)]))?;
    let names: Vec<String> = names.iter().map(|name| describe(&name)).collect();
    before.followed_by(names.iter().map(String::as_str))
}

/// Calls a bot. Never while the cabinet is borrowed: it is the page's code.
pub(super) fn consult(function: &Function, state: &JsValue, before: Input) -> Result<Input, Error> {
    let answer = function.call1(&JsValue::NULL, state);
    let answer = answer.map_err(|thrown| Error::new("error.bot_threw", &[&describe(&thrown)]))?;
    input_of(&answer, before).map_err(|error| error.within("error.bot_answer", &[]))
}

impl Shared {
    /// The page's bot's input for the coming tick, if it has the controls on this screen. One that fails
    /// pauses the game with a message.
    pub fn ask_bot(&self, screen: Screen) -> Option<Input> {
        self.try_bot(screen).ok()?
    }

    pub fn try_bot(&self, screen: Screen) -> Result<Option<Input>, ()> {
        let question = self.cabinet.borrow_mut().question(screen);
        let Some((function, state, before)) = question else { return Ok(None) };
        let answer = consult(&function, &state, before);
        self.cabinet.borrow_mut().bot.is_thinking = false;
        match answer {
            Ok(input) => {
                let cabinet = &mut *self.cabinet.borrow_mut();
                cabinet.bot.last = (cabinet.session.run().ticks() + 1, input);
                Ok(Some(input))
            }
            Err(error) => self.update(|cabinet| {
                cabinet.session.act(Action::Pause);
                cabinet.show_errors(&[error]);
                Err(())
            }),
        }
    }
}

impl Cabinet {
    /// `true` is the built-in bot, and `null` or `false` is none.
    pub fn set_bot(&mut self, bot: &JsValue) -> Result<(), Error> {
        let pilot = match bot.as_bool() {
            Some(true) => Pilot::BuiltInBot,
            Some(false) => Pilot::Person,
            None if bot.is_null_or_undefined() => Pilot::Person,
            None if bot.is_function() => Pilot::Script,
            None => return Err(Error::new("error.not_bot", &[&describe(bot)])),
        };
        (self.bot.function, self.bot.last) = (bot.dyn_ref().cloned(), Default::default());
        self.session.set_pilot(pilot);
        self.refresh();
        Ok(())
    }

    fn question(&mut self, screen: Screen) -> Option<(Function, JsValue, Input)> {
        if self.session.screen() != screen || !self.session.needs_script() || self.bot.is_thinking {
            return None;
        }
        let (function, (tick, input)) = (self.bot.function.clone()?, self.bot.last);
        self.bot.is_thinking = true;
        let before = if tick == self.session.run().ticks() { input } else { Input::NONE };
        Some((function, state_object(&self.session.state()), before))
    }
}
