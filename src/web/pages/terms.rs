//! An assignment's terms, for the pages that make or follow one.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::thrown;
use crate::sim::Terms;
use crate::web::dom::{object, property};
use crate::web::games;

/// The terms in a mod, if it has any. Throws if they are wrong.
#[wasm_bindgen(js_name = readTerms, unchecked_return_type = "import('../pack/terms.js').Terms | undefined")]
pub fn read_terms(
    #[wasm_bindgen(unchecked_param_type = "{mod: string, lang?: string}")] asked: &JsValue,
) -> Result<JsValue, JsError> {
    let terms = Terms::read(property(asked, "mod").as_string().unwrap_or_default().as_bytes(), games());
    Ok(terms.map_err(|error| thrown(&error, asked))?.as_ref().map(describe).into())
}

pub(super) fn describe(terms: &Terms) -> JsValue {
    let in_small_letters = |name: &Option<String>| name.as_deref().map(str::to_ascii_lowercase).into();
    object(&[
        ("game", in_small_letters(&terms.game)),
        ("preset", in_small_letters(&terms.preset)),
        ("rules", terms.rules.as_deref().into()),
        ("seed", terms.seed.into()),
        ("personal", terms.is_personal.into()),
        ("ticks", terms.ticks.into()),
        ("fullMarks", terms.full_marks.into()),
        ("passMark", terms.pass_mark.into()),
        ("assists", terms.assists.names().into_iter().map(JsValue::from).collect::<Array>().into()),
        ("handIn", if terms.asks_for_program() { "program" } else { "run" }.into()),
        ("title", (&terms.title).into()),
        ("instructions", (&terms.instructions).into()),
    ])
}
