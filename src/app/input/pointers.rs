//! What the mouse and fingers do on the field, and on the pad of buttons that a touch screen gets.

use super::buffer::Holder;
use crate::app::flow::{Action, Screen};
use crate::app::{App, Focus, Panel};
use crate::engine::{self, Button, Buttons, Vec2, vec2};

/// A tap this soon after a replay begins is the second half of a double click on Watch.
const DOUBLE_CLICK_TICKS: u32 = 24;

/// The mouse, a finger or a pen, at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    /// Tells one finger from another.
    pub id: i32,
    pub is_touch: bool,
    /// A finger counts as the left button.
    pub is_left_down: bool,
    pub is_right_down: bool,
    /// In the window, in CSS pixels.
    pub at: Vec2,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    /// The field, or the room beside it.
    Field(FieldOnScreen),
    /// The pad, and the button under the thumb if there is one.
    Pad(Option<Button>),
}

/// Where the field lies in the window. A page may have scaled, turned or mirrored it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldOnScreen {
    /// Where its top left corner is.
    pub corner: Vec2,
    /// How far in the window one pixel of the field goes, to the right and downwards.
    pub across: Vec2,
    pub down: Vec2,
}

impl FieldOnScreen {
    /// The point of the field at a point of the window. It may lie beyond the edges.
    pub fn point_at(self, at: Vec2) -> Vec2 {
        // Cramer's rule solves `corner + x × across + y × down = at` for x and y.
        let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
        let (offset, area) = (at - self.corner, cross(self.across, self.down));
        if !area.is_normal() {
            // The field has no size yet.
            return Vec2::ZERO;
        }
        vec2(cross(offset, self.down) / area, cross(self.across, offset) / area)
    }
}

#[derive(Clone, Copy)]
pub(super) struct PointerDown {
    /// As it was last.
    pointer: Pointer,
    /// A finger on a game that nobody has chosen yet does not play: it may only be scrolling past.
    plays: bool,
}

impl App {
    /// Says whether the pointer now plays, so that its moves should come here even when it leaves the field.
    pub fn pointer_down(&mut self, pointer: Pointer) -> bool {
        let (id, screen) = (pointer.id, self.session.screen());
        if screen.is_menu() {
            return false;
        }
        self.devices.pointers.retain(|other| other.pointer.id != id);
        let is_arriving = !self.devices.has_focus && !self.session.is_steered();
        if is_arriving && pointer.is_touch && matches!(pointer.place, Place::Field(_)) {
            self.devices.pointers.push(PointerDown { pointer, plays: false });
            return false;
        }
        self.focus(Focus::Field);
        // The click that gives the focus does nothing else to a run that is under way.
        if is_arriving && self.session.is_under_way() {
            return false;
        }
        if self.session.is_watching() && self.session.is_under_way() && !self.session.is_steered() {
            self.pause_or_resume_replay();
            return false;
        }
        self.devices.pointers.push(PointerDown { pointer, plays: true });
        self.resume_from_field(Button::Primary.into());
        self.pointer_move(pointer);
        self.follow_up();
        true
    }

    /// Whether the moves of this pointer matter. In most games a mouse that only hovers does nothing.
    pub fn follows_pointer(&self, id: i32) -> bool {
        self.follows_hover() || self.devices.pointers.iter().any(|down| down.pointer.id == id && down.plays)
    }

    fn follows_hover(&self) -> bool {
        self.session.run().game.controls().has_hover && self.session.is_steered()
    }

    /// A second mouse button arrives as a move too.
    pub fn pointer_move(&mut self, pointer: Pointer) {
        if let (true, Place::Field(field)) = (self.follows_hover(), pointer.place) {
            self.devices.buffer.hover(field.point_at(pointer.at));
        }
        let down = self.devices.pointers.iter_mut().find(|down| down.pointer.id == pointer.id && down.plays);
        let Some(down) = down else { return };
        let before = std::mem::replace(&mut down.pointer.at, pointer.at);
        let buttons = match (down.pointer.place, pointer.place) {
            (Place::Pad(_), Place::Pad(button)) => button.map_or(Buttons::NONE, Buttons::from),
            // Both ends are measured on the field as it lies now, so a field that moves does not move the craft.
            (Place::Field(_), Place::Field(field)) => {
                self.move_on_field(pointer, field.point_at(before), field.point_at(pointer.at))
            }
            _ => return,
        };
        self.devices.buffer.set(Holder::Pointer(pointer.id), buttons);
    }

    /// `is_lifted` is false when the browser took the pointer away, as it does for scrolling.
    pub fn pointer_up(&mut self, id: i32, is_lifted: bool) {
        let Some(index) = self.devices.pointers.iter().position(|down| down.pointer.id == id) else { return };
        let PointerDown { pointer, plays } = self.devices.pointers.remove(index);
        let was_tap_on_unchosen_game = !plays && is_lifted;
        if was_tap_on_unchosen_game {
            self.focus(Focus::Field);
            if let (Screen::Ready, Place::Field(field)) = (self.session.screen(), pointer.place) {
                self.move_on_field(pointer, Vec2::ZERO, field.point_at(pointer.at));
                self.devices.buffer.set(Holder::Pointer(id), Button::Primary.into());
            }
        }
        self.devices.buffer.set(Holder::Pointer(id), Buttons::NONE);
    }

    /// A tap on a replay works as on a video. Taking over has a button of its own.
    fn pause_or_resume_replay(&mut self) {
        if self.panel() == Panel::Stopped && self.session.timeline().has_future() {
            self.session.act(Action::Resume);
        } else if self.overlay.age() > DOUBLE_CLICK_TICKS && self.session.act(Action::Pause) {
            self.overlay.keep_field_in_view(Screen::Paused, true);
        }
        self.follow_up();
    }

    /// Notes any aim or drag, and gives the buttons that the pointer holds.
    fn move_on_field(&mut self, pointer: Pointer, before: Vec2, at: Vec2) -> Buttons {
        let (devices, screen) = (&mut self.devices, self.session.screen());
        let (controls, held) =
            (self.session.run().game.controls(), devices.buffer.held_by(Holder::Pointer(pointer.id)));
        match controls.pointer {
            _ if controls.reads_taps() && pointer.is_left_down && held == Buttons::NONE => {
                devices.buffer.aim(at)
            }
            engine::Pointer::Aim(left, right) if screen != Screen::Over && !pointer.is_touch => {
                let buttons =
                    Buttons::NONE.with_if(left, pointer.is_left_down).with_if(right, pointer.is_right_down);
                if buttons.without(held) != Buttons::NONE {
                    devices.buffer.aim(at);
                }
                return buttons;
            }
            engine::Pointer::Drag if screen == Screen::Running && pointer.is_left_down => {
                // Of two fingers on the field, the first steers.
                let first = devices
                    .pointers
                    .iter()
                    .find(|down| down.plays && matches!(down.pointer.place, Place::Field(_)));
                if first.is_some_and(|down| down.pointer.id == pointer.id) {
                    devices
                        .buffer
                        .drag((at - before) * (f64::from(self.preferences.settings().drag) / 100.0));
                }
            }
            _ => (),
        }
        Buttons::NONE.with_if(Button::Primary, pointer.is_left_down)
    }
}
