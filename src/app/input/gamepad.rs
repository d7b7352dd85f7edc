//! What a gamepad does: it plays the game that has the focus, and works its menus.

use super::buffer::Holder;
use crate::app::flow::Screen;
use crate::app::{App, Focus, MenuCommand};
use crate::engine::{Button, Buttons, Input, Vec2};

/// What is down on all gamepads together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gamepad {
    pub buttons: Buttons,
    pub is_start_down: bool,
}

impl App {
    /// A gamepad sends no events, so this is called on every frame. Says whether a button has just gone down.
    pub fn gamepad(&mut self, now: Gamepad) -> bool {
        let before = std::mem::replace(&mut self.devices.gamepad, now);
        let pressed = now.buttons.without(before.buttons);
        if self.panel().covers_field() {
            self.devices.buffer.keep(Holder::Gamepad, Buttons::NONE);
            self.gamepad_in_panel(pressed);
        } else if pressed.has(Button::Special) && self.session.screen() == Screen::Ready {
            self.handle_menu(MenuCommand::Leave);
        } else {
            self.gamepad_in_game(now.buttons, pressed);
        }
        if now.is_start_down && !before.is_start_down {
            match self.session.screen() {
                Screen::Running | Screen::Paused => self.toggle_pause(),
                Screen::Ready => self.devices.buffer.set(Holder::Gamepad, Button::Primary.into()),
                _ => self.focus(Focus::Click),
            }
        }
        self.follow_up();
        pressed != Buttons::NONE
    }

    fn gamepad_in_game(&mut self, held: Buttons, pressed: Buttons) {
        if pressed.has(Button::Primary) {
            self.resume_from_field();
        }
        // What is still down from a menu is no press.
        self.devices.buffer.keep(Holder::Gamepad, held.without(pressed));
        if self.session.screen() != Screen::Paused {
            self.devices.buffer.set(Holder::Gamepad, held);
        }
    }

    fn gamepad_in_panel(&mut self, pressed: Buttons) {
        let (way, screen) = (Input::press(pressed).direction(), self.session.screen());
        if screen == Screen::Over && !self.session.may_retry() {
            // These presses were meant for the run.
        } else if way != Vec2::ZERO {
            self.focus(Focus::Toward(way));
        } else if pressed.has(Button::Primary) {
            self.focus(Focus::Click);
        } else if pressed.has(Button::Special) && !self.go_back() {
            self.handle_menu(if screen == Screen::Paused { MenuCommand::Resume } else { MenuCommand::Leave });
        }
    }
}
