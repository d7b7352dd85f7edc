//! Grading for `verify.html`, by the code that `stepcade verify` uses. It needs no page, so a worker can call it.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::text_for;
use crate::engine::text::Text;
use crate::grading::{self, Checker, Row, Terms};
use crate::web::dom::{bytes_or_cause, property, written};
use crate::web::games;

#[wasm_bindgen(typescript_custom_section)]
const TERMS: &str = "type Terms = {
    lang?: string, game?: string, rules?: string, preset?: string, seed?: string, configName?: string,
    allowAssists?: boolean
};";

/// One assignment, and the rows of the files that were graded against it.
#[wasm_bindgen]
pub struct Grader {
    /// The game, rules, preset, seed and name of the tuning file.
    words: [Option<String>; 5],
    config: Vec<u8>,
    allow_assists: bool,
    text: Text,
    rows: Vec<Row>,
}

#[wasm_bindgen]
impl Grader {
    /// Throws if no replay could meet the terms.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Terms")] terms: &JsValue,
        config: Vec<u8>,
    ) -> Result<Grader, JsError> {
        let written = |name| written(terms, name);
        let grader = Grader {
            words: ["game", "rules", "preset", "seed", "configName"].map(written),
            config,
            allow_assists: property(terms, "allowAssists").is_truthy(),
            text: text_for(terms),
            rows: Vec::new(),
        };
        grader.checker()?;
        Ok(grader)
    }

    /// Takes a file's bytes or why there are none, and returns the cells of its row.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn grade(
        &mut self,
        file: &str,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] bytes: JsValue,
    ) -> Result<Array, JsError> {
        let row = match bytes_or_cause(bytes) {
            Ok(bytes) => self.checker()?.grade(file, &bytes),
            Err(cause) => Row::unreadable(file, &cause),
        };
        let cells = row.cells(&self.text).iter().map(JsValue::from).collect();
        self.rows.push(row);
        Ok(cells)
    }

    /// All the rows so far.
    pub fn csv(&self) -> String {
        grading::to_csv(&self.rows, &self.text)
    }

    /// Whether a file or folder of this name, found in a folder, is graded.
    #[wasm_bindgen(js_name = deservesRow)]
    pub fn deserves_row(name: &str) -> bool {
        grading::deserves_row(name)
    }
}

impl Grader {
    fn checker(&self) -> Result<Checker<'_>, JsError> {
        let [game, rules, preset, seed, config_name] = self.words.each_ref().map(Option::as_deref);
        let config = config_name.map(|name| (name, &self.config[..]));
        let terms = Terms { game, rules, preset, seed, config, allow_assists: self.allow_assists };
        Checker::new(games(), terms).map_err(|error| JsError::new(&error.message(&self.text)))
    }
}
