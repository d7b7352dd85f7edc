//! What the mouse and fingers do on the field, and on the pad of buttons that a touch screen gets.

use super::buffer::Holder;
use crate::app::flow::Screen;
use crate::app::{App, Focus};
use crate::engine::{self, Button, Buttons, Vec2};

/// The mouse, a finger or a pen, at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    /// Tells one finger from another.
    pub id: i32,
    pub is_touch: bool,
    /// A finger counts as the left button.
    pub is_left_down: bool,
    pub is_right_down: bool,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    /// A point of the field. It may lie beyond the edges.
    Field(Vec2),
    /// The pad, and the button under the thumb if there is one.
    Pad(Option<Button>),
}

#[derive(Clone, Copy)]
pub(super) struct PointerDown {
    id: i32,
    /// Where it was last. `None` is a finger on a game that nobody has chosen yet: it may only be scrolling past.
    place: Option<Place>,
}

impl App {
    /// Says whether the pointer now plays, so that its moves should come here even when it leaves the field.
    pub fn pointer_down(&mut self, pointer: Pointer) -> bool {
        let (id, screen) = (pointer.id, self.session.screen());
        if screen.is_menu() {
            return false;
        }
        self.devices.pointers.retain(|other| other.id != id);
        let is_arriving = !self.devices.has_focus && !self.session.is_steered();
        if is_arriving && pointer.is_touch && matches!(pointer.place, Place::Field(_)) {
            self.devices.pointers.push(PointerDown { id, place: None });
            return false;
        }
        self.focus(Focus::Field);
        // The click that gives the focus must not take over a replay.
        if is_arriving && self.session.is_under_way() {
            return false;
        }
        self.devices.pointers.push(PointerDown { id, place: Some(pointer.place) });
        self.resume_from_field();
        self.pointer_move(pointer);
        self.follow_up();
        true
    }

    /// Whether the moves of this pointer matter. A mouse that only hovers does nothing.
    pub fn follows_pointer(&self, id: i32) -> bool {
        self.devices.pointers.iter().any(|down| down.id == id && down.place.is_some())
    }

    /// A second mouse button arrives as a move too.
    pub fn pointer_move(&mut self, pointer: Pointer) {
        let down = self.devices.pointers.iter_mut().find(|down| down.id == pointer.id);
        let Some(PointerDown { place: Some(place), .. }) = down else { return };
        let buttons = match (*place, pointer.place) {
            (Place::Pad(_), Place::Pad(button)) => button.map_or(Buttons::NONE, Buttons::from),
            (Place::Field(before), Place::Field(at)) => {
                *place = pointer.place;
                self.move_on_field(pointer, before, at)
            }
            _ => return,
        };
        self.devices.buffer.set(Holder::Pointer(pointer.id), buttons);
    }

    /// `is_lifted` is false when the browser took the pointer away, as it does for scrolling.
    pub fn pointer_up(&mut self, id: i32, is_lifted: bool) {
        let Some(index) = self.devices.pointers.iter().position(|down| down.id == id) else { return };
        let was_tap_on_unchosen_game = self.devices.pointers.remove(index).place.is_none() && is_lifted;
        if was_tap_on_unchosen_game {
            self.focus(Focus::Field);
            if self.session.screen() == Screen::Ready {
                self.devices.buffer.set(Holder::Pointer(id), Button::Primary.into());
            }
        }
        self.devices.buffer.set(Holder::Pointer(id), Buttons::NONE);
    }

    /// Notes any aim or drag, and gives the buttons that the pointer holds.
    fn move_on_field(&mut self, pointer: Pointer, before: Vec2, at: Vec2) -> Buttons {
        let (devices, screen) = (&mut self.devices, self.session.screen());
        match self.session.run().game.controls().pointer {
            engine::Pointer::Aim(left, right) if screen != Screen::Over && !pointer.is_touch => {
                let buttons =
                    Buttons::NONE.with_if(left, pointer.is_left_down).with_if(right, pointer.is_right_down);
                if buttons.without(devices.buffer.held_by(Holder::Pointer(pointer.id))) != Buttons::NONE {
                    devices.buffer.aim(at);
                }
                return buttons;
            }
            engine::Pointer::Drag if screen == Screen::Running && pointer.is_left_down => {
                // Of two fingers on the field, the first steers.
                let first = devices.pointers.iter().find(|down| matches!(down.place, Some(Place::Field(_))));
                if first.is_some_and(|down| down.id == pointer.id) {
                    devices.buffer.drag(at - before);
                }
            }
            _ => (),
        }
        Buttons::NONE.with_if(Button::Primary, pointer.is_left_down)
    }
}
