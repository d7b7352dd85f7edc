//! A bot that the page supplies: a function from the state to a list of buttons. It is the page's code, so it is
//! only ever called while the shell is free.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::shared::Shared;
use crate::app::flow::Screen;
use crate::app::{Command, PlayedBy, RunCommand};
use crate::engine::{Error, Input};
use crate::lab::trial::Trial;
use crate::sim::RunState;
use crate::web::dom::{describe, state_object};

#[derive(Default)]
pub(super) struct PageBot {
    /// The last one that the page gave. It stays, so that the lab can choose it again.
    function: Option<Function>,
    on_trial: Option<Function>,
    /// A bot that calls `step` must not be asked again from within.
    is_thinking: bool,
}

/// The bot has failed, and the run is paused with a message.
pub(super) struct BotFailed;

impl PageBot {
    pub fn function(&self) -> Option<&Function> {
        self.function.as_ref()
    }

    /// Takes a value of the element's `bot` property, and says who is to play.
    pub fn read(&mut self, bot: &JsValue) -> Result<PlayedBy, Error> {
        match (bot.as_bool(), bot.dyn_ref::<Function>()) {
            (Some(true), _) => Ok(PlayedBy::BuiltInBot),
            (Some(false), _) => Ok(PlayedBy::Person),
            (_, Some(function)) => {
                self.function = Some(function.clone());
                Ok(PlayedBy::PagesBot)
            }
            _ if bot.is_null_or_undefined() => Ok(PlayedBy::Person),
            _ => Err(Error::new("error.not_bot", &[&describe(bot)])),
        }
    }

    /// The trial keeps its bot, even if the page gives another meanwhile.
    pub fn put_on_trial(&mut self) {
        self.on_trial = self.function.clone();
    }

    pub fn take_from_trial(&mut self, trial: Option<&Trial>) {
        if trial.is_some_and(|trial| trial.played_by == PlayedBy::PagesBot) {
            self.function = self.on_trial.clone();
        }
    }
}

/// The bot's input for the coming tick, if that is its to play and this screen is showing.
pub(super) fn ask(shared: &Shared, screen: Screen) -> Result<Option<Input>, BotFailed> {
    let mut shell = shared.shell.borrow_mut();
    let session = shell.app.session();
    let before =
        session.needs_pages_bot().filter(|_| session.screen() == screen && !shell.page_bot.is_thinking);
    let (Some(before), Some(function)) = (before, &shell.page_bot.function) else { return Ok(None) };
    let (function, state) = (function.clone(), session.state());
    shell.page_bot.is_thinking = true;
    drop(shell);

    let answer = call(&function, &state, before);
    shared.shell.borrow_mut().page_bot.is_thinking = false;
    answer.map(Some).map_err(|error| {
        shared.update(|shell| {
            shell.tell_app(Command::Run(RunCommand::Pause));
            shell.tell_app(Command::ShowErrors(vec![error]));
        });
        BotFailed
    })
}

/// Plays a tick of the lab's trial, and says whether there was one. The bot may do anything, even close the lab.
pub(super) fn tick_trial(shared: &Shared) -> bool {
    let shell = shared.shell.borrow();
    let Some(trial) = shell.lab.running_trial() else { return false };
    let answer = match shell.page_bot.on_trial.clone().filter(|_| trial.played_by == PlayedBy::PagesBot) {
        Some(function) => {
            let (state, before) = (trial.run.state(), trial.input);
            drop(shell);
            call(&function, &state, before)
        }
        None => {
            let input = trial.run.bot_input();
            drop(shell);
            Ok(input)
        }
    };
    let shell = &mut *shared.shell.borrow_mut();
    shell.lab.tick_trial(answer, &mut shell.app);
    true
}

fn call(function: &Function, state: &RunState, before: Input) -> Result<Input, Error> {
    let answer = function.call1(&JsValue::NULL, &state_object(state));
    let answer = answer.map_err(|thrown| Error::new("error.bot_threw", &[&describe(&thrown)]))?;
    input_of(&answer, before).map_err(|error| error.within("error.bot_answer", &[]))
}

/// The input that follows `before` when a list of buttons is down.
pub(super) fn input_of(list: &JsValue, before: Input) -> Result<Input, Error> {
    let names = list.dyn_ref::<Array>().ok_or_else(|| Error::new("error.not_buttons", &[&describe(list)]))?;
    let names: Vec<String> = names.iter().map(|name| describe(&name)).collect();
    before.followed_by(names.iter().map(String::as_str))
}

/// Pauses, and plays ticks until the run is over. `buttons` are pressed on the first, and then held. Without
/// them, the bot is asked.
pub(super) fn step(shared: &Shared, ticks: u32, mut buttons: Option<Input>) -> Result<(), Error> {
    // The page hears of all the ticks at the end, so that a long step stays quick.
    let steer = |command| shared.shell.borrow_mut().app.handle(Command::Run(command));
    steer(RunCommand::Hold)?;
    for _ in 0..ticks {
        let answer = if buttons.is_none() { ask(shared, Screen::Paused) } else { Ok(None) };
        let is_paused = shared.shell.borrow().app.session().screen() == Screen::Paused;
        let (Ok(bot_answer), true) = (answer, is_paused) else { break };
        steer(RunCommand::Step { buttons, bot_answer })?;
        buttons = buttons.map(Input::carried_on);
    }
    shared.update(|_| ());
    Ok(())
}
