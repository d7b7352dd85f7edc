//! What a gamepad does: it plays the game that has the focus, and works its menus.

use super::Job;
use super::buffer::Holder;
use crate::app::flow::{Action, Screen};
use crate::app::{App, Focus, MenuCommand};
use crate::engine::{Button, Buttons, Input, Vec2};

/// How far a stick must tilt, at the lowest and the highest sensitivity. One at rest is never quite in the middle.
const DEAD_ZONES: [f64; 2] = [0.7, 0.1];

/// A gamepad, or another device that the browser lists with them, at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gamepad {
    /// Tells one device from another.
    pub index: u32,
    /// Whether the browser knows it for a gamepad. Pedals and throttles are not.
    pub is_standard: bool,
    /// A bit for each of its buttons, by index.
    pub down: u32,
    /// Its first two axes, from -1 to 1.
    pub stick: Vec2,
}

/// All the devices together, as they were on the last frame.
#[derive(Default)]
pub(super) struct Gamepads {
    down: u32,
    /// Where the sticks point.
    directions: Buttons,
    /// The index of each device, and whether its axes have shown that they rest in the middle, as a stick's do.
    sticks: Vec<(u32, bool)>,
    /// The device that the player last used, unless a key or a pointer has been used since.
    pub in_use: Option<u32>,
}

impl Gamepads {
    fn read(&mut self, devices: &[Gamepad], dead_zone: f64) {
        self.sticks.retain(|(index, _)| devices.iter().any(|device| device.index == *index));
        (self.down, self.directions) = (0, Buttons::NONE);
        for device in devices {
            let directions = self.directions_of(device, dead_zone);
            (self.down, self.directions) = (self.down | device.down, self.directions.union(directions));
            if device.down != 0 || directions != Buttons::NONE {
                self.in_use = Some(device.index);
            }
        }
    }

    /// The menus keep the usual buttons, so that no choice of others can lock anyone out.
    fn usual_buttons(&self) -> Buttons {
        let is_down = |button| {
            Job::Play(button).usual_gamepad_buttons().iter().any(|index| self.down >> index & 1 == 1)
        };
        Button::ALL.into_iter().fold(self.directions, |all, button| all.with_if(button, is_down(button)))
    }

    fn directions_of(&mut self, device: &Gamepad, dead_zone: f64) -> Buttons {
        let Vec2 { x, y } = device.stick;
        let directions = Buttons::NONE
            .with_if(Button::Left, x < -dead_zone)
            .with_if(Button::Right, x > dead_zone)
            .with_if(Button::Up, y < -dead_zone)
            .with_if(Button::Down, y > dead_zone);
        let known = self.sticks.iter().find(|(index, _)| *index == device.index);
        // A pedal passes the middle too, so what counts is where an unknown device is when it is first seen.
        let is_stick = known.map_or(device.is_standard || directions == Buttons::NONE, |known| known.1);
        if known.is_none() {
            self.sticks.push((device.index, is_stick));
        }
        if is_stick { directions } else { Buttons::NONE }
    }
}

impl App {
    /// A gamepad sends no events, so this is called on every frame. Says whether a button has just gone down.
    pub fn gamepads(&mut self, connected: &[Gamepad]) -> bool {
        let (held_before, was_pause_down) = self.gamepad_as_mapped();
        let all = &mut self.devices.gamepads;
        let (down_before, usual_before, was_in_use) = (all.down, all.usual_buttons(), all.in_use.is_some());
        let is_gone = |index: &mut u32| connected.iter().all(|device| device.index != *index);
        if all.in_use.take_if(is_gone).is_some() && self.session.is_steered() {
            self.session.act(Action::Pause);
        }
        let ([dullest, keenest], sensitivity) =
            (DEAD_ZONES, f64::from(self.preferences.settings().stick) / 100.0);
        all.read(connected, dullest + (keenest - dullest) * sensitivity);

        let (newly_down, in_menus) = (all.down & !down_before, all.usual_buttons().without(usual_before));
        if all.in_use.is_some() != was_in_use {
            // The hints name the buttons of the device in hand.
            self.mark_changed();
        }
        let (held, is_pause_down) = self.gamepad_as_mapped();
        let (pressed, is_pause_pressed) = (held.without(held_before), is_pause_down && !was_pause_down);
        if self.panel().covers_field() {
            self.devices.buffer.keep(Holder::Gamepad, Buttons::NONE);
            match self.overlay.open_slot() {
                Some(slot) => self.gamepad_for_slot(slot, newly_down),
                None if is_pause_pressed && in_menus == Buttons::NONE => self.press_start(),
                None => self.gamepad_in_panel(in_menus),
            }
        } else if pressed.has(Button::Special) && self.session.screen() == Screen::Ready {
            self.handle_menu(MenuCommand::Leave);
        } else {
            self.gamepad_in_game(held, pressed);
            if is_pause_pressed {
                self.press_start();
            }
        }
        self.follow_up();
        newly_down != 0 || pressed != Buttons::NONE
    }

    /// The game's buttons that are down, and whether the pause button is.
    fn gamepad_as_mapped(&self) -> (Buttons, bool) {
        let all = &self.devices.gamepads;
        let (buttons, pauses) = self.bindings().of_gamepad(all.down, self.session.run().game.controls());
        (buttons.union(all.directions), pauses)
    }

    fn press_start(&mut self) {
        match self.session.screen() {
            Screen::Running | Screen::Paused => self.toggle_pause(),
            Screen::Ready => self.devices.buffer.set(Holder::Gamepad, Button::Primary.into()),
            _ => self.focus(Focus::Click),
        }
    }

    fn gamepad_in_game(&mut self, held: Buttons, pressed: Buttons) {
        self.resume_from_field(pressed);
        // What is still down from a menu is no press.
        self.devices.buffer.keep(Holder::Gamepad, held.without(pressed));
        if self.session.screen() != Screen::Paused {
            self.devices.buffer.set(Holder::Gamepad, held);
        }
    }

    fn gamepad_in_panel(&mut self, pressed: Buttons) {
        if pressed == Buttons::NONE || self.is_left_over_press() {
            return;
        }
        let (way, screen) = (Input::press(pressed).direction(), self.session.screen());
        if way != Vec2::ZERO {
            self.focus(Focus::Toward(way));
        } else if pressed.has(Button::Primary) {
            self.focus(Focus::Click);
        } else if pressed.has(Button::Special) && !self.go_back() {
            self.handle_menu(if screen == Screen::Paused { MenuCommand::Resume } else { MenuCommand::Leave });
        }
    }
}
