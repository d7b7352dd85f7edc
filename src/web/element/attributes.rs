//! Reads the element's attributes, as its script passes them.

use wasm_bindgen::JsValue;

use crate::app::{AssignmentText, Attributes};
use crate::web::dom::{bytes_or_cause, property, written};

/// `config` is the bytes of that attribute's file, or why it could not be fetched.
pub(super) fn read(attributes: &JsValue, config: JsValue) -> Attributes {
    let written = |name| written(attributes, name);
    // Some mean something even when they are empty.
    let present = |name| property(attributes, name).as_string();
    Attributes {
        assignment: AssignmentText {
            game: written("game"),
            rules: written("rules"),
            preset: written("preset"),
            seed: written("seed"),
            config: written("config").map(|url| (url, bytes_or_cause(config))),
            // Not trimmed, or its lines would get other numbers.
            mod_text: written("mod").and(present("mod")),
            tuning: written("tuning"),
            replay: written("replay"),
        },
        lang: written("lang"),
        home: written("home"),
        muted: present("muted"),
        practice: present("practice"),
        goals: written("goals"),
        lab: present("lab"),
    }
}
