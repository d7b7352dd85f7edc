//! Gamepads with the standard layout.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::GamepadButton;

use crate::app::input::Gamepad;
use crate::engine::Button;
use crate::web::dom::window;

/// By index in the standard layout: the four face buttons, the right trigger and the cross.
const LAYOUT: [(u32, Button); 9] = [
    (0, Button::Primary),
    (1, Button::Special),
    (2, Button::Secondary),
    (3, Button::Special),
    (7, Button::Primary),
    (12, Button::Up),
    (13, Button::Down),
    (14, Button::Left),
    (15, Button::Right),
];
const START: u32 = 9;
/// A stick at rest is never quite in the middle.
const DEAD_ZONE: f64 = 0.4;

#[derive(Default)]
pub(in crate::web) struct Gamepads {
    is_connected: bool,
    /// A page's policy can make the API throw.
    is_forbidden: bool,
}

impl Gamepads {
    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub fn note_connected(&mut self) {
        self.is_connected = true;
    }

    /// Reads all of them as one.
    pub fn read(&mut self) -> Gamepad {
        let (mut all, mut is_connected) = (Gamepad::default(), false);
        let list = (!self.is_forbidden).then(|| window().navigator().get_gamepads().ok()).flatten();
        for gamepad in list.iter().flat_map(Array::iter).filter(JsValue::is_object) {
            add(gamepad.unchecked_ref(), &mut all);
            is_connected = true;
        }
        *self = Gamepads { is_connected, is_forbidden: list.is_none() };
        all
    }
}

fn add(gamepad: &web_sys::Gamepad, all: &mut Gamepad) {
    let (buttons, axes): (Array, Array) = (gamepad.buttons(), gamepad.axes());
    let is_down =
        |index| index < buttons.length() && GamepadButton::unchecked_from_js(buttons.get(index)).pressed();
    for (index, button) in LAYOUT {
        all.buttons = all.buttons.with_if(button, is_down(index));
    }
    for (axis, less, more) in [(0, Button::Left, Button::Right), (1, Button::Up, Button::Down)] {
        let tilt = axes.get(axis).as_f64().unwrap_or(0.0);
        all.buttons = all.buttons.with_if(less, tilt < -DEAD_ZONE).with_if(more, tilt > DEAD_ZONE);
    }
    all.is_start_down |= is_down(START);
}
