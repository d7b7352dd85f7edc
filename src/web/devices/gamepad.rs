//! Gamepads.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::GamepadButton;

use crate::app::input::Gamepad;
use crate::engine::vec2;
use crate::web::dom::{property, window};

#[derive(Default)]
pub(in crate::web) struct Gamepads {
    /// It is kept, so that a frame need not make a list.
    connected: Vec<Gamepad>,
    has_new_one: bool,
    /// A page's policy can make the API throw.
    is_forbidden: bool,
}

impl Gamepads {
    pub fn is_connected(&self) -> bool {
        self.has_new_one || !self.connected.is_empty()
    }

    pub fn note_connected(&mut self) {
        self.has_new_one = true;
    }

    pub fn read(&mut self) -> &[Gamepad] {
        let slots = (!self.is_forbidden).then(|| window().navigator().get_gamepads().ok()).flatten();
        (self.has_new_one, self.is_forbidden) = (false, slots.is_none());
        self.connected.clear();
        for (slot, index) in slots.iter().flat_map(Array::iter).zip(0..) {
            if slot.is_object() {
                self.connected.push(read_one(slot.unchecked_ref(), index));
            }
        }
        &self.connected
    }
}

fn read_one(gamepad: &web_sys::Gamepad, index: u32) -> Gamepad {
    let (buttons, axes): (Array, Array) = (gamepad.buttons(), gamepad.axes());
    let is_down = |&index: &u32| GamepadButton::unchecked_from_js(buttons.get(index)).pressed();
    let tilt = |axis| axes.get(axis).as_f64().unwrap_or(0.0);
    Gamepad {
        index,
        // The mapping is empty for a device that the browser does not know.
        is_standard: property(gamepad, "mapping").is_truthy(),
        down: (0..buttons.length().min(u32::BITS)).filter(is_down).map(|index| 1 << index).sum(),
        stick: vec2(tilt(0), tilt(1)),
    }
}
