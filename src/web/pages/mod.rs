//! What the site's own pages ask of the module, apart from playing.

mod catalogue;
mod flock;
#[cfg(feature = "grader")]
mod grader;
mod headless;
mod languages;
mod race;
mod terms;
mod workshop;

use wasm_bindgen::prelude::*;

use crate::engine::Error;
use crate::engine::text::{ENGLISH, Language, Text};
use crate::sim::{Setup, find_game, under_rules};
use crate::web::dom::{property, written};
use crate::web::games;

#[wasm_bindgen(typescript_custom_section)]
const SETUP: &str =
    "type Setup = { game: string, rules?: string, preset?: string, mod?: string, lang?: string };";

/// Reads such a `Setup`.
fn setup_of(asked: &JsValue) -> Result<Setup, Error> {
    let game = find_game(games(), &written(asked, "game").unwrap_or_default())?;
    let game = under_rules(game, written(asked, "rules").as_deref())?;
    let mod_text = property(asked, "mod").as_string().unwrap_or_default();
    Setup::of(game, written(asked, "preset").as_deref())?.modded(mod_text)
}

/// The language that an object's `lang` asks for.
fn language_of(asked: &JsValue) -> &'static Language {
    written(asked, "lang").and_then(|tag| Language::matching(&tag)).unwrap_or(ENGLISH)
}

fn text_for(asked: &JsValue) -> Text {
    Text::new(language_of(asked), &[])
}

fn thrown(error: &Error, asked: &JsValue) -> JsError {
    JsError::new(&error.message(&text_for(asked)))
}
