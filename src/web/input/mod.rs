//! The person at the cabinet: what they press, and whether they are there at all.

mod gamepad;
mod keyboard;
mod pointer;
mod presence;

use super::cabinet::Cabinet;
use super::dom::{Part, document, matches_media};
use super::shared::Shared;
use crate::app::flow::{Action, Screen};
use crate::app::latch::Latch;

pub(super) struct Player {
    pub latch: Latch,
    pub has_focus: bool,
    /// Whether the last thing used was a finger, which brings up the pad.
    pub uses_touch: bool,
    is_on_screen: bool,
    has_room: bool,
    is_tab_shown: bool,
    /// What had the focus before the game.
    came_from: Option<Part>,
    contacts: Vec<pointer::Contact>,
    gamepads: gamepad::Gamepads,
}

impl Player {
    pub fn new() -> Player {
        Player {
            latch: Latch::default(),
            has_focus: false,
            uses_touch: matches_media("(pointer: coarse)"),
            is_on_screen: false,
            has_room: false,
            is_tab_shown: !document().hidden(),
            came_from: None,
            contacts: Vec::new(),
            gamepads: gamepad::Gamepads::default(),
        }
    }

    pub fn can_see(&self) -> bool {
        self.is_on_screen && self.has_room && self.is_tab_shown
    }

    /// A gamepad sends no events, so it takes frames to notice a press.
    pub fn watches_gamepad(&self) -> bool {
        self.has_focus && self.gamepads.is_connected
    }
}

pub(super) fn connect(shared: &Shared) {
    keyboard::connect(shared);
    pointer::connect(shared);
    gamepad::connect(shared);
    presence::connect(shared);
}

impl Cabinet {
    /// Whether a person is steering right now.
    fn is_played(&self) -> bool {
        self.session.screen() == Screen::Running && self.session.needs_person()
    }

    fn note_device(&mut self, is_touch: bool) {
        if std::mem::replace(&mut self.player.uses_touch, is_touch) != is_touch {
            self.refresh();
        }
    }

    /// Pauses a run, or lets a paused one go on.
    fn toggle_pause(&mut self) {
        self.run_command(if self.session.screen() == Screen::Paused { "resume" } else { "pause" }, "");
    }

    /// A press on a paused field goes on from there, and takes over from any recording.
    fn resume_if_bare(&mut self) {
        if self.menus.is_studied {
            self.session.act(Action::Resume);
        }
    }
}
