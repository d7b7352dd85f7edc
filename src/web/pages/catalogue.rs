//! Describes the games to a page that lets someone choose among them.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::engine::text::{LANGUAGES, Text};
use crate::sim::{GameKind, Setup};
use crate::web::dom::{object, values_object};
use crate::web::games;

/// Every game with its presets and tunables, as `docs/embedding.md` describes them.
#[wasm_bindgen(unchecked_return_type = "import('../types.js').GameInfo[]")]
pub fn catalogue() -> Array {
    games().iter().map(|game| describe(game)).collect()
}

fn describe(game: &'static GameKind) -> JsValue {
    let texts: Vec<Text> = LANGUAGES.iter().map(|language| game.text_in(language)).collect();
    let in_each_language = |key: &str, otherwise: &str| {
        let words = LANGUAGES
            .iter()
            .zip(&texts)
            .map(|(language, text)| (language.tag, text.find(key).unwrap_or(otherwise).into()));
        object(&words.collect::<Vec<_>>())
    };
    let presets = game
        .presets
        .iter()
        .filter_map(|(name, _)| Setup::of(game, Some(name)).ok())
        .map(|setup| object(&[("name", setup.preset.into()), ("values", values_object(&setup.values))]));
    let tunables = game.tunables.iter().map(|tunable| {
        object(&[
            ("name", tunable.name.into()),
            ("min", tunable.min.into()),
            ("max", tunable.max.into()),
            ("unit", tunable.unit.into()),
            ("kind", tunable.kind.name().into()),
            ("fixed", tunable.is_fixed.into()),
            ("description", in_each_language(&format!("tuning.{}", tunable.name), tunable.description)),
        ])
    });
    object(&[
        ("name", game.name.into()),
        ("rules", game.newest_rules.into()),
        ("title", in_each_language("title", game.name)),
        ("presets", presets.collect::<Array>().into()),
        ("tunables", tunables.collect::<Array>().into()),
    ])
}
