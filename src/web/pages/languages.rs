//! The languages, for the site's own pages.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::engine::text::{ENGLISH, LANGUAGES, Language, Text};
use crate::web::dom::object;

/// Every language with what its speakers call it, English first.
#[wasm_bindgen(unchecked_return_type = "{tag: string, name: string}[]")]
pub fn languages() -> Array {
    let describe = |language: &Language| {
        object(&[("tag", language.tag.into()), ("name", Text::name_of(language).into())])
    };
    LANGUAGES.iter().map(describe).collect()
}

/// The tag of the language that is nearest to this one, if any is near.
#[wasm_bindgen(js_name = matchLanguage, unchecked_return_type = "import('../types.js').Language | undefined")]
pub fn match_language(tag: &str) -> Option<String> {
    Language::matching(tag).map(|language| language.tag.to_owned())
}

/// The arcade's own texts for some keys.
#[wasm_bindgen]
pub fn words(tag: &str, keys: Vec<String>) -> Vec<String> {
    let text = Text::new(Language::matching(tag).unwrap_or(ENGLISH), &[]);
    keys.iter().map(|key| text.get(key).to_owned()).collect()
}
