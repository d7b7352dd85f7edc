//! A run's state and tuning for JavaScript. The state goes as JSON, which is several times as quick as setting each field from here.

use std::fmt::Write;

use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::object;
use crate::engine::Thing;
use crate::engine::tuning::Values;
use crate::sim::{RunState, checksum_text};

pub(in crate::web) fn state_object(state: &RunState) -> JsValue {
    JSON::parse(&state_json(state)).unwrap_or_default()
}

pub(in crate::web) fn values_object(values: &Values) -> JsValue {
    object(&values.iter().map(|(tunable, value)| (tunable.name, value.into())).collect::<Vec<_>>())
}

/// What the command prints. It is written by hand, which spares every player the download of a JSON library.
pub(in crate::web) fn state_json(state: &RunState) -> String {
    let RunState { seed, tick, phase, score, won, .. } = state;
    let (game, preset, checksum) = (quoted(state.game), quoted(&state.preset), checksum_text(state.checksum));
    let mut json =
        format!(r#"{{"game":{game},"preset":{preset},"seed":{seed},"tick":{tick},"phase":"{phase}","#);
    _ = write!(json, r#""score":{score},"won":{won},"checksum":"{checksum}","player":{{"#);
    add_numbers(&state.player, &mut json);
    json.push_str(r#"},"entities":["#);
    for (index, entity) in state.entities.iter().enumerate() {
        json.extend([if index == 0 { "" } else { "," }, r#"{"kind":"#, &quoted(entity.kind), ","]);
        add_numbers(entity, &mut json);
        json.push('}');
    }
    json + "]}"
}

fn add_numbers(thing: &Thing, json: &mut String) {
    for (index, (name, number)) in thing.numbers().enumerate() {
        json.extend([if index == 0 { "" } else { "," }, &quoted(name), ":"]);
        _ = match number as i32 {
            whole if f64::from(whole) == number => write!(json, "{whole}"),
            _ if number.is_finite() => write!(json, "{number}"),
            _ => write!(json, "null"),
        };
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for sign in text.chars() {
        match sign {
            '"' | '\\' | '\0'..' ' => _ = write!(quoted, "\\u{:04x}", u32::from(sign)),
            _ => quoted.push(sign),
        }
    }
    quoted + "\""
}
