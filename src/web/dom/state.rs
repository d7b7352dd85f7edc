//! A run's state as a JavaScript object.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::object;
use crate::engine::Thing;
use crate::sim::{RunState, checksum_text};

pub(in crate::web) fn state_object(state: &RunState) -> JsValue {
    let thing_object = |thing: &Thing, shows_kind: bool| {
        let mut fields = Vec::from_iter(shows_kind.then(|| ("kind", thing.kind.into())));
        // Adding zero turns -0 into 0, as in the command's JSON.
        fields.extend(thing.numbers().map(|(name, number)| (name, (number + 0.0).into())));
        object(&fields)
    };
    object(&[
        ("game", state.game.into()),
        ("preset", state.preset.as_str().into()),
        ("seed", state.seed.into()),
        ("tick", state.tick.into()),
        ("phase", state.phase.into()),
        ("score", (state.score as f64).into()),
        ("won", state.won.into()),
        ("checksum", checksum_text(state.checksum).into()),
        ("player", thing_object(&state.player, false)),
        (
            "entities",
            state.entities.iter().map(|entity| thing_object(entity, true)).collect::<Array>().into(),
        ),
    ])
}
