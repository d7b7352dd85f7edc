//! A run with no element, for pages that let a bot play many ticks at once.

use wasm_bindgen::prelude::*;

use super::{setup_of, thrown};
use crate::engine::Input;
use crate::sim::Timeline;
use crate::web::dom::state_object;

/// A recorded run that nobody sees.
#[wasm_bindgen]
pub struct HeadlessRun(Timeline);

#[wasm_bindgen]
impl HeadlessRun {
    /// Throws if something in the setup is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
        seed: u32,
    ) -> Result<HeadlessRun, JsError> {
        setup_of(setup).map(|setup| HeadlessRun(setup.record(seed))).map_err(|error| thrown(&error, setup))
    }

    /// Plays ticks with the built-in bot, or else with no button down. Says whether the run goes on.
    pub fn play(&mut self, ticks: u32, uses_bot: bool) -> bool {
        for _ in 0..ticks {
            if !self.0.run().is_over() {
                self.0.record(if uses_bot { self.0.run().bot_input() } else { Input::NONE });
            }
        }
        !self.0.run().is_over()
    }

    /// The state, as a plain object.
    #[wasm_bindgen(unchecked_return_type = "import('../types.js').State")]
    pub fn state(&self) -> JsValue {
        state_object(&self.0.run().state())
    }

    /// The run so far, as text.
    pub fn replay(&self) -> String {
        self.0.to_replay().to_text()
    }
}
