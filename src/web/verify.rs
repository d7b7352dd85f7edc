//! Grading for `verify.html`, by the code that `stepcade verify` uses. It needs no page, so a worker can call it.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::dom::{describe, property};
use super::games;
use crate::engine::text::{LANGUAGES, Language, Text};
use crate::grading::{self, Assignment, Row, Terms};

/// One assignment, and the rows of the files that were graded against it.
#[wasm_bindgen]
pub struct Grader {
    /// The game, preset, seed and name of the tuning file.
    words: [Option<String>; 4],
    config: Vec<u8>,
    allow_assists: bool,
    text: Text,
    rows: Vec<Row>,
}

#[wasm_bindgen]
impl Grader {
    /// Takes `{lang, game, preset, seed, configName, allowAssists}`, and throws if no replay could meet them.
    #[wasm_bindgen(constructor)]
    pub fn new(terms: &JsValue, config: Vec<u8>) -> Result<Grader, JsError> {
        let written = |name| property(terms, name).as_string().filter(|value| !value.trim().is_empty());
        let language = written("lang").and_then(|tag| Language::matching(&tag)).unwrap_or(&LANGUAGES[0]);
        let grader = Grader {
            words: ["game", "preset", "seed", "configName"].map(written),
            config,
            allow_assists: property(terms, "allowAssists").is_truthy(),
            text: Text::new(language, &[]),
            rows: Vec::new(),
        };
        grader.assignment()?;
        Ok(grader)
    }

    /// Takes a file's bytes or why there are none, and returns the cells of its row.
    pub fn grade(&mut self, file: &str, bytes: JsValue) -> Result<Array, JsError> {
        let row = match bytes.dyn_into::<Uint8Array>() {
            Ok(bytes) => self.assignment()?.grade(file, &bytes.to_vec()),
            Err(cause) => Row::unreadable(file, &describe(&cause)),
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
    fn assignment(&self) -> Result<Assignment<'_>, JsError> {
        let [game, preset, seed, config_name] = self.words.each_ref().map(Option::as_deref);
        let config = config_name.map(|name| (name, &self.config[..]));
        let terms = Terms { game, preset, seed, config, allow_assists: self.allow_assists };
        Assignment::new(games(), terms).map_err(|error| JsError::new(&error.message(&self.text)))
    }
}
