//! The player's keys, pointers and gamepad, and whether anyone is there at all. Each file decides whether an
//! input plays the game, works a menu or is none of the game's business.

mod bindings;
mod buffer;
mod gamepad;
mod key;
mod keys;
mod pointers;
mod remapping;

pub(crate) use bindings::{Binding, Device, Job, Slot};
pub(crate) use gamepad::Gamepad;
pub(crate) use key::{Area, Control, Key, KeyUse, Stroke};
pub(crate) use pointers::{FieldOnScreen, Place, Pointer};

use super::flow::{Action, Screen};
use super::saved::Store;
use super::{App, Event, Focus, MenuCommand, Panel, Platform};
use crate::engine::{Button, Buttons, Input, Vec2};
use crate::sim::GameKind;
use bindings::Bindings;
use buffer::InputBuffer;

pub(crate) struct Devices {
    pub has_focus: bool,
    /// Whether any of the game can be seen.
    pub is_visible: bool,
    /// Whether the last thing used was a finger, which brings up the pad.
    pub uses_touch: bool,
    /// The size of the space for the field.
    space: Vec2,
    buffer: InputBuffer,
    /// The pointers that are down, in the order in which they came.
    pointers: Vec<pointers::PointerDown>,
    gamepads: gamepad::Gamepads,
    /// For each game.
    bindings: Vec<Bindings>,
    /// It has been chosen for a job, and is still down.
    key_just_bound: Option<String>,
}

impl Devices {
    pub(super) fn new(games: &[&'static GameKind], platform: &dyn Platform) -> Devices {
        Devices {
            has_focus: false,
            is_visible: false,
            uses_touch: platform.has_touch_screen(),
            space: Vec2::ZERO,
            buffer: InputBuffer::default(),
            pointers: Vec::new(),
            gamepads: gamepad::Gamepads::default(),
            bindings: games.iter().map(|game| Bindings::load(game, platform.store())).collect(),
            key_just_bound: None,
        }
    }

    /// Whether the last thing used was a gamepad.
    pub fn uses_gamepad(&self) -> bool {
        self.gamepads.in_use.is_some()
    }

    pub(super) fn catch_up(&mut self, store: &dyn Store) {
        self.bindings.iter_mut().for_each(|bindings| bindings.record.catch_up(store));
    }

    /// The buttons that are down, on any device.
    pub fn held(&self) -> Buttons {
        self.buffer.held()
    }

    pub(super) fn is_pressed(&self, button: Button) -> bool {
        self.buffer.is_pressed(button)
    }

    pub(super) fn take_input(&mut self) -> Input {
        self.buffer.take()
    }

    /// Drops the presses that no tick has taken. What is down stays down.
    pub(super) fn forget_presses(&mut self) {
        self.buffer.take();
    }
}

impl App {
    /// The keyboard's focus has come into the element, or left it.
    pub fn set_focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.devices.has_focus, has_focus) != has_focus {
            self.change_presence(has_focus);
        }
    }

    /// The element has come into view, or gone out of it.
    pub fn set_visible(&mut self, is_visible: bool) {
        if std::mem::replace(&mut self.devices.is_visible, is_visible) != is_visible {
            self.change_presence(is_visible);
        }
    }

    /// The player has used a finger, or else a key or the mouse.
    pub fn set_touch(&mut self, is_touch: bool) {
        if self.devices.gamepads.in_use.take().is_some() {
            self.mark_changed();
        }
        if std::mem::replace(&mut self.devices.uses_touch, is_touch) != is_touch {
            self.set_space(self.devices.space);
            self.mark_changed();
        }
    }

    /// The space for the field has this size now.
    pub fn set_space(&mut self, size: Vec2) {
        self.devices.space = size;
        // A mouse aims at points of the field, so it must see the field as it is.
        let is_upright = self.devices.uses_touch && size.x < size.y;
        self.session.set_upright_shape(is_upright.then(|| size.x / size.y));
    }

    fn change_presence(&mut self, is_here: bool) {
        if is_here {
            self.catch_up();
        } else {
            // No release will arrive now. A person's run waits for them; a bot or a replay needs nobody.
            self.devices.buffer.let_go();
            self.devices.pointers.clear();
            if self.session.is_steered() {
                self.session.act(Action::Pause);
            }
        }
        self.mark_changed();
        self.follow_up();
    }

    fn toggle_pause(&mut self) {
        let is_paused = self.session.screen() == Screen::Paused;
        self.handle_menu(if is_paused { MenuCommand::Resume } else { MenuCommand::Pause });
    }

    /// A press on a paused field goes on from there. If the run was rewound, it takes over after a count-in.
    fn resume_from_field(&mut self, pressed: Buttons) {
        if self.panel() != Panel::Stopped {
            return;
        }
        if pressed != Buttons::NONE && self.session.needs_count_in() {
            self.session.count_in();
        } else if pressed.has(Button::Primary) {
            self.session.act(Action::Resume);
        }
    }

    /// Whether a press was still meant for the run that has just ended. The result then waits a little longer.
    fn is_left_over_press(&mut self) -> bool {
        self.session.note_early_press();
        self.session.screen() == Screen::Over && !self.session.may_retry()
    }

    fn focus(&mut self, focus: Focus) {
        self.send(Event::Focus(focus));
    }
}
