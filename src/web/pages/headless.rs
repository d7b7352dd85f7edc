//! A run with no element, for pages that let a bot play many ticks at once.

use wasm_bindgen::prelude::*;

use super::{setup_of, thrown};
use crate::engine::Input;
use crate::sim::Timeline;
use crate::web::dom::{state_json, state_object};

/// A recorded run that nobody sees.
#[wasm_bindgen]
pub struct HeadlessRun {
    timeline: Timeline,
    /// A bot's last answer, which tells a press from a hold.
    last_answer: Input,
}

#[wasm_bindgen]
impl HeadlessRun {
    /// Throws if something in the setup is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
        seed: u32,
    ) -> Result<HeadlessRun, JsError> {
        let timeline = setup_of(setup).map_err(|error| thrown(&error, setup))?.record(seed);
        Ok(HeadlessRun { timeline, last_answer: Input::NONE })
    }

    /// Plays ticks with the built-in bot, or else with no button down. Says whether the run goes on.
    pub fn play(&mut self, ticks: u32, uses_bot: bool) -> bool {
        for _ in 0..ticks {
            if !self.timeline.run().is_over() {
                self.timeline.record(if uses_bot { self.timeline.run().bot_input() } else { Input::NONE });
            }
        }
        !self.timeline.run().is_over()
    }

    /// Plays a tick with a bot's buttons, which have blanks between them. Says whether the run goes on.
    pub fn answer(&mut self, buttons: &str) -> Result<bool, JsError> {
        self.last_answer = self.last_answer.followed_by(buttons.split_whitespace())?;
        self.timeline.record(self.last_answer);
        Ok(!self.timeline.run().is_over())
    }

    /// Attaches what a bot has printed to the present tick.
    pub fn note(&mut self, text: &str) {
        self.timeline.note(text);
    }

    /// The state, as a plain object.
    #[wasm_bindgen(unchecked_return_type = "import('../types.js').State")]
    pub fn state(&self) -> JsValue {
        state_object(&self.timeline.run().state())
    }

    /// The state as JSON, for a bot in a worker.
    #[wasm_bindgen(js_name = stateJson)]
    pub fn state_json(&self) -> String {
        state_json(&self.timeline.run().state())
    }

    /// The run so far, as text.
    pub fn replay(&self) -> String {
        self.timeline.to_replay().to_text()
    }
}
