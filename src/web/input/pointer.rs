//! The mouse and fingers, on the field and on the pad.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::app::flow::Screen;
use crate::app::latch::Holder;
use crate::engine::{Button, Buttons, Pointer, Vec2, vec2};
use crate::web::cabinet::Cabinet;
use crate::web::dom::Part;
use crate::web::shared::Shared;

/// How far from the middle of a key of the pad a thumb may slide and still hold it, in widths of the key.
const PAD_REACH: f64 = 1.1;

/// A pointer that is down.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    id: i32,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// On the field, last seen at this point of it.
    Field(Vec2),
    Pad,
    /// A finger on a game that nobody has chosen yet. It may only be scrolling past.
    Visitor,
}

pub(super) fn connect(shared: &Shared) {
    let (root, stage) = {
        let menus = &shared.cabinet.borrow().menus;
        (menus.root.clone(), menus.stage.clone())
    };
    shared.listen(&stage.0, "pointerdown", on_down);
    shared.listen(&stage.0, "pointermove", on_move);
    shared.listen(&stage.0, "pointerup pointercancel lostpointercapture", on_up);
    shared.listen(&stage.0, "contextmenu selectstart dblclick", |_, event| {
        if is_on_controls(event) {
            event.prevent_default();
        }
    });
    // Safari zooms and shows its loupe in spite of touch-action.
    shared.listen(&stage.0, "touchstart", |cabinet, event| {
        if is_on_controls(event) && cabinet.player.has_focus && event.cancelable() {
            event.prevent_default();
        }
    });
    // A mouse may start audio when it goes down, and a finger when it comes up.
    shared.listen(&root.0, "mousedown pointerup", |cabinet, _| cabinet.audio.wake());
}

fn is_on_controls(event: &Event) -> bool {
    let target = Part::target_of(event);
    target.is(".well,.well *,.pad *") && !target.is("button,button *")
}

fn on_down(cabinet: &mut Cabinet, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let is_touch = pointer.pointer_type() != "mouse";
    cabinet.note_device(is_touch);
    if !is_on_controls(event) || cabinet.session.screen().is_menu() {
        return;
    }
    if !Part::target_of(event).is(".pad *") && cabinet.inspect_at(event) {
        return;
    }
    let (id, target) = (pointer.pointer_id(), Part::target_of(event));
    let is_arriving = !cabinet.player.has_focus && !cabinet.is_played();
    if is_arriving && is_touch && !target.is(".pad *") {
        return cabinet.player.contacts.push(Contact { id, role: Role::Visitor });
    }
    cabinet.focus_stage();
    // The click that gives the focus must not take over a replay.
    if is_arriving && matches!(cabinet.session.screen(), Screen::Running | Screen::Paused) {
        return;
    }
    _ = target.0.set_pointer_capture(id);
    let role = if target.is(".pad *") { Role::Pad } else { Role::Field(cabinet.playfield.point_of(pointer)) };
    cabinet.player.contacts.retain(|other| other.id != id);
    cabinet.player.contacts.push(Contact { id, role });
    cabinet.resume_if_bare();
    on_move(cabinet, event);
}

/// A second mouse button arrives as a move too.
fn on_move(cabinet: &mut Cabinet, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let id = pointer.pointer_id();
    let Some(index) = cabinet.player.contacts.iter().position(|contact| contact.id == id) else { return };
    let buttons = match cabinet.player.contacts[index].role {
        Role::Visitor => return,
        Role::Pad => cabinet.pad_key_under(pointer).map_or(Buttons::NONE, Buttons::from),
        Role::Field(before) => {
            let at = cabinet.playfield.point_of(pointer);
            cabinet.player.contacts[index].role = Role::Field(at);
            cabinet.work_field(pointer, before, at)
        }
    };
    if cabinet.player.latch.held_by(Holder::Pointer(id)) != buttons {
        cabinet.player.latch.set(Holder::Pointer(id), buttons);
        cabinet.light_pad();
    }
}

fn on_up(cabinet: &mut Cabinet, event: &Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    let Some(index) = cabinet.player.contacts.iter().position(|contact| contact.id == id) else { return };
    if cabinet.player.contacts.remove(index).role == Role::Visitor && event.type_() == "pointerup" {
        cabinet.focus_stage();
        if cabinet.session.screen() == Screen::Ready {
            cabinet.player.latch.set(Holder::Pointer(id), Button::Primary.into());
        }
    }
    cabinet.player.latch.set(Holder::Pointer(id), Buttons::NONE);
    cabinet.light_pad();
}

impl Cabinet {
    /// The buttons that a pointer on the field holds.
    fn work_field(&mut self, pointer: &PointerEvent, before: Vec2, at: Vec2) -> Buttons {
        let [left, right] = [1, 2].map(|bit| pointer.buttons() & bit != 0);
        let (latch, screen) = (&mut self.player.latch, self.session.screen());
        let held = latch.held_by(Holder::Pointer(pointer.pointer_id()));
        match self.session.run().game.controls().pointer {
            Pointer::Aim(first, second) if screen != Screen::Over && !self.player.uses_touch => {
                let buttons = Buttons::NONE.with_if(first, left).with_if(second, right);
                if buttons.without(held) != Buttons::NONE {
                    latch.aim(at);
                }
                return buttons;
            }
            // Of two fingers on the field, the first steers.
            Pointer::Drag if screen == Screen::Running => {
                let first =
                    self.player.contacts.iter().find(|contact| matches!(contact.role, Role::Field(_)));
                if left && first.is_some_and(|contact| contact.id == pointer.pointer_id()) {
                    latch.drag(at - before);
                }
            }
            _ => (),
        }
        Buttons::NONE.with_if(Button::Primary, left)
    }

    fn pad_key_under(&self, pointer: &PointerEvent) -> Option<Button> {
        let at = vec2(pointer.client_x().into(), pointer.client_y().into());
        let reach = |key: &Part| (key.bounds().center() - at).length() / key.bounds().w;
        let keys = self.menus.stage.all(".pad [data-button]:not([hidden])");
        let nearest = keys.iter().min_by(|a, b| reach(a).total_cmp(&reach(b)))?;
        Button::named(&nearest.get("data-button")).ok().filter(|_| reach(nearest) < PAD_REACH)
    }

    pub(super) fn light_pad(&self) {
        for key in self.menus.stage.all(".pad [data-button]") {
            let is_held = Button::named(&key.get("data-button"))
                .is_ok_and(|button| self.player.latch.held().has(button));
            key.flag("data-held", is_held);
        }
    }
}
