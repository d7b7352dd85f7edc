//! Gamepads with the standard layout. They play the game that has the focus, and work its menus.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use crate::app::flow::Screen;
use crate::app::latch::Holder;
use crate::engine::{Button, Buttons, Input, Vec2};
use crate::web::cabinet::Cabinet;
use crate::web::dom::window;
use crate::web::shared::Shared;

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
const DEAD_ZONE: f64 = 0.4;

#[derive(Default)]
pub(super) struct Gamepads {
    pub is_connected: bool,
    /// A page's policy makes the API throw.
    is_forbidden: bool,
    held: Buttons,
    is_start_held: bool,
}

pub(super) fn connect(shared: &Shared) {
    shared.listen(&window(), "gamepadconnected", |cabinet, _| cabinet.player.gamepads.is_connected = true);
}

impl Gamepads {
    /// Reads all of them as one.
    fn read(&mut self) {
        let Ok(list) = window().navigator().get_gamepads() else {
            return *self = Gamepads { is_forbidden: true, ..Gamepads::default() };
        };
        *self = Gamepads::default();
        for gamepad in list.iter().filter(JsValue::is_object).map(Gamepad::unchecked_from_js) {
            let (buttons, axes): (Array, Array) = (gamepad.buttons(), gamepad.axes());
            let is_down = |index| {
                index < buttons.length() && GamepadButton::unchecked_from_js(buttons.get(index)).pressed()
            };
            self.held =
                LAYOUT.iter().fold(self.held, |held, &(index, button)| held.with_if(button, is_down(index)));
            for (axis, less, more) in [(0, Button::Left, Button::Right), (1, Button::Up, Button::Down)] {
                let tilt = axes.get(axis).as_f64().unwrap_or(0.0);
                self.held = self.held.with_if(less, tilt < -DEAD_ZONE).with_if(more, tilt > DEAD_ZONE);
            }
            self.is_start_held |= is_down(START);
            self.is_connected = true;
        }
    }
}

impl Cabinet {
    pub(in crate::web) fn poll_gamepads(&mut self) {
        let gamepads = &mut self.player.gamepads;
        if !self.player.has_focus || gamepads.is_forbidden {
            return;
        }
        let (before, was_start_held) = (gamepads.held, gamepads.is_start_held);
        gamepads.read();
        let (held, pressed) = (gamepads.held, gamepads.held.without(before));
        let is_start_pressed = gamepads.is_start_held && !was_start_held;
        if pressed != Buttons::NONE {
            self.audio.wake();
        }

        if self.shows_panel() {
            self.player.latch.keep(Holder::Gamepad, Buttons::NONE);
            self.work_panel(pressed);
        } else if pressed.has(Button::Special) && self.session.screen() == Screen::Ready {
            self.run_command("menu", "");
        } else {
            if pressed.has(Button::Primary) {
                self.resume_if_bare();
            }
            // What is still down from a menu is no press.
            self.player.latch.keep(Holder::Gamepad, held.without(pressed));
            if self.session.screen() != Screen::Paused {
                self.player.latch.set(Holder::Gamepad, held);
            }
        }
        match self.session.screen() {
            _ if !is_start_pressed => (),
            Screen::Running | Screen::Paused => self.toggle_pause(),
            Screen::Ready => self.player.latch.set(Holder::Gamepad, Button::Primary.into()),
            _ => self.confirm(),
        }
    }

    fn work_panel(&mut self, pressed: Buttons) {
        let way = Input::press(pressed).direction();
        if self.session.screen() == Screen::Over && !self.session.may_retry() {
            // These presses were meant for the run.
        } else if way != Vec2::ZERO {
            self.move_focus(way);
        } else if pressed.has(Button::Primary) {
            self.confirm();
        } else if pressed.has(Button::Special) && !self.go_back() {
            self.run_command(if self.session.screen() == Screen::Paused { "resume" } else { "menu" }, "");
        }
    }
}
