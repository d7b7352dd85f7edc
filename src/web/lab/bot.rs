//! The `bot` tool: who plays, and the trial.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::press_one;
use crate::app::flow::{Action, Screen};
use crate::app::session::Pilot;
use crate::engine::Error;
use crate::lab::chart::{self, rounded};
use crate::lab::trial::{SEEDS, Trial};
use crate::web::bot::{consult, state_object};
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, window};
use crate::web::shared::Shared;

/// How much of a frame the trial may take.
const SLICE_MS: f64 = 10.0;

#[derive(Default)]
pub(super) struct Bench {
    /// The page's last bot, so that it can be chosen again.
    function: Option<Function>,
    trial: Option<Trial>,
    /// The bot on trial; `None` is the built-in one.
    candidate: Option<Function>,
}

impl Bench {
    pub fn is_busy(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| !trial.is_done())
    }
}

impl Shared {
    /// The lab's own work for one frame.
    pub fn work_lab(&self) {
        if !self.cabinet.borrow().lab.is_busy() {
            return;
        }
        let now = || window().performance().map_or(f64::INFINITY, |performance| performance.now());
        let (deadline, mut outcome) = (now() + SLICE_MS, self.tick_trial());
        while outcome == Ok(true) && now() < deadline {
            outcome = self.tick_trial();
        }
        self.update(|cabinet| {
            cabinet.finish_upload();
            if let Err(error) = outcome {
                cabinet.lab.bench.trial = None;
                cabinet.session.act(Action::Pause);
                cabinet.show_errors(&[error]);
            }
            cabinet.render_lab();
        });
    }

    /// Says whether there was a tick to play. The page's bot may do anything, even close the lab.
    fn tick_trial(&self) -> Result<bool, Error> {
        let mut cabinet = self.cabinet.borrow_mut();
        let Bench { trial, candidate, .. } = &mut cabinet.lab.bench;
        let Some(trial) = trial.as_mut().filter(|trial| !trial.is_done()) else { return Ok(false) };
        let Some(function) = candidate.clone() else {
            trial.tick(trial.run.bot_input());
            return Ok(true);
        };
        let state = state_object(&trial.run.state());
        let (before, seed, tick) = (trial.input, trial.setup.seed, trial.run.ticks());
        drop(cabinet);
        let input = consult(&function, &state, before)
            .map_err(|error| error.within("error.trial", &[&seed, &tick]))?;
        Ok(self.cabinet.borrow_mut().lab.bench.trial.as_mut().map(|trial| trial.tick(input)).is_some())
    }
}

impl Cabinet {
    pub(super) fn render_bot(&mut self, section: &Part) {
        let (bench, text) = (&mut self.lab.bench, &self.text);
        bench.function = self.bot.function.clone().or(bench.function.take());
        bench.trial.take_if(|trial| trial.setup.game.name != self.session.setup().game.name);
        let pilot = self.session.pilot();
        press_one(&section.find(".tabs"), ["person", "builtin", "script"][pilot as usize]);
        section.find("[value=script]").flag("disabled", bench.function.is_none());
        section.find("[data-do=trial]").text(text.get(match pilot {
            _ if bench.is_busy() => "lab.trial.stop",
            Pilot::Script => "lab.trial.script",
            _ => "lab.trial.builtin",
        }));

        let scores = bench.trial.as_ref().map_or(&[][..], |trial| &trial.scores);
        let best = chart::reach(&scores.iter().map(|&score| score as f64).collect::<Vec<_>>(), 1.0);
        for (index, cell) in section.find(".seeds").rows(SEEDS).iter().enumerate() {
            let (seed, score) = ((index + 1).to_string(), scores.get(index));
            let words = score.map(i64::to_string).unwrap_or_default();
            cell.set("value", &seed).flag("disabled", score.is_none()).text(&words);
            cell.label(&text.fill("lab.seed", &[seed, words]));
            cell.style("--share", &rounded(score.map_or(0.0, |&score| score as f64 / best)));
        }
        let verdict = match &bench.trial {
            Some(trial) if trial.is_done() => {
                let [worst, best] =
                    [scores.iter().min(), scores.iter().max()].map(|score| score.unwrap_or(&0).to_string());
                text.fill(
                    "lab.trial.result",
                    &[rounded(trial.mean()), worst, best, trial.survivals.to_string()],
                )
            }
            _ => text.fill("lab.trial.about", &[]),
        };
        // A status is read out whenever it is written.
        let status = section.find("[role=status]");
        if status.0.text_content().as_ref() != Some(&verdict) {
            status.text(&verdict);
        }
    }

    /// A bot starts playing at once. A person gets time to reach for the keys.
    pub(super) fn choose_pilot(&mut self, name: &str) {
        let bot = match name {
            "builtin" => JsValue::TRUE,
            "script" => self.lab.bench.function.clone().into(),
            _ => JsValue::NULL,
        };
        _ = self.set_bot(&bot);
        if self.session.pilot() == Pilot::Person {
            self.session.act(Action::Pause);
        } else if self.session.screen() == Screen::Over || self.session.screen().is_menu() {
            self.session.start(None, false);
        } else {
            self.go_on();
        }
    }

    pub(super) fn toggle_trial(&mut self) {
        let bench = &mut self.lab.bench;
        bench.trial = (!bench.is_busy()).then(|| Trial::new(self.session.next_setup().clone()));
        bench.candidate = self.bot.function.clone();
        // A bot with a memory cannot play two runs at once.
        self.session.act(Action::Pause);
        self.notify(String::new());
    }

    /// Shows the bot that was on trial playing one of its seeds.
    pub(super) fn watch_seed(&mut self, seed: u32) {
        self.session.start(Some(seed), false);
        _ = self.set_bot(&self.lab.bench.candidate.clone().map_or(JsValue::TRUE, Into::into));
    }
}
