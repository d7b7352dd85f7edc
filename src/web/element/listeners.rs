//! The events that the element listens for, and where they go. Those of the lab are in `lab_listeners`.

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::browser::media_query;
use super::shared::Shared;
use super::shell::Shell;
use super::{events, lab_listeners};
use crate::app::input::{KeyUse, Place, Stroke};
use crate::app::{Command, Focus};
use crate::web::devices::{Visibility, is_on_controls, is_touch, read_key, read_pointer};
use crate::web::dom::{Element, Listener, Observer, document, property, window};
use crate::web::menus::commands;

pub(super) fn connect(shared: &Shared, root: &Element) {
    let stage = root.find(".stage").0;

    shared.listen(&shared.host, "keydown keyup keypress", on_key);
    shared.listen(&window(), "gamepadconnected", |shared, _| {
        shared.update(|shell| shell.gamepads.note_connected())
    });
    shared.listen(&stage, "pointerdown", on_pointer_down);
    shared.listen(&stage, "pointermove", on_pointer_move);
    shared.listen(&stage, "pointerup pointercancel lostpointercapture", on_pointer_up);
    shared.listen(&stage, "contextmenu selectstart dblclick touchstart", on_browser_gesture);
    // A mouse may start audio when it goes down, and a finger when it comes up.
    shared.listen(&root.0, "mousedown pointerup", |shared, _| shared.update(|shell| shell.audio.wake()));

    shared.listen(&stage, "click", on_menu_click);
    shared.listen(&stage, "input", |shared, event| tell_app(shared, |_| commands::of_input(&event)));
    shared.listen(&stage, "pointermove focusin", |shared, event| {
        tell_app(shared, |shell| commands::of_pointing(&event, &shell.app));
    });

    lab_listeners::connect(shared, root);

    // Focus that moves within the element sends its host nothing.
    shared.listen(&shared.host, "focusin focusout", on_focus);
    shared.listen(&document(), "visibilitychange", |shared, _| shared.update(follow_visibility));
    shared.listen(&window(), "beforeprint", |shared, _| shared.update(Shell::paint_even_unseen));
    shared.listen(&root.find(".field canvas").0, "contextrestored", |shared, _| {
        shared.update(|shell| {
            shell.playfield.start_afresh();
            shell.show_again();
        });
    });
    shared.observers.borrow_mut().extend([
        Observer::of_share_shown(root, Visibility::LEAST_SHOWN, shared.callback(on_scroll)),
        Observer::of_size(&root.find(".field-space"), shared.callback(on_resize)),
    ]);
    watch_pixel_ratio(shared);
}

fn tell_app(shared: &Shared, read: impl FnOnce(&Shell) -> Option<Command>) {
    shared.update(|shell| read(shell).map(|command| shell.tell_app(command)));
}

fn on_key(shared: &Shared, event: Event) {
    let key = read_key(&event);
    shared.update(|shell| {
        let key_use = shell.app.key(&key);
        if key_use == KeyUse::App {
            event.prevent_default();
        }
        if key_use != KeyUse::Page {
            // mdBook turns the page even after preventDefault, and cannot tell that a field of ours is being typed in.
            event.stop_propagation();
            if matches!(key.stroke, Stroke::Down | Stroke::Repeat) {
                shell.audio.wake();
            }
        }
    });
}

fn on_pointer_down(shared: &Shared, event: Event) {
    let event: PointerEvent = event.unchecked_into();
    shared.update(|shell| {
        shell.app.set_touch(is_touch(&event));
        if !is_on_controls(&event) {
            return;
        }
        let pointer = read_pointer(&event, &shell.playfield);
        if matches!(pointer.place, Place::Field(field) if shell.lab.inspect_at(field.point_at(pointer.at), &shell.app)) {
            shell.paint_again();
        } else if shell.app.pointer_down(pointer) {
            _ = Element::target_of(&event).0.set_pointer_capture(pointer.id);
        }
    });
}

fn on_pointer_move(shared: &Shared, event: Event) {
    let event: PointerEvent = event.unchecked_into();
    if shared.shell.borrow().app.follows_pointer(event.pointer_id()) {
        shared.update(|shell| shell.app.pointer_move(read_pointer(&event, &shell.playfield)));
    }
}

fn on_pointer_up(shared: &Shared, event: Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    shared.update(|shell| shell.app.pointer_up(id, event.type_() == "pointerup"));
}

/// On the field, a long press, a double tap and a right click are moves in the game.
fn on_browser_gesture(shared: &Shared, event: Event) {
    // Safari zooms in spite of touch-action, unless the touch itself is stopped. That stops scrolling too.
    let may_be_scrolling = event.type_() == "touchstart" && !shared.shell.borrow().app.devices().has_focus;
    if is_on_controls(&event) && event.cancelable() && !may_be_scrolling {
        event.prevent_default();
    }
}

fn on_menu_click(shared: &Shared, event: Event) {
    let panel = shared.shell.borrow().app.panel();
    let is_new_panel = shared.shell.borrow_mut().clicked_panel.replace(panel) != Some(panel);
    // The second half of a double tap was not meant for a button that has only just come up under the finger.
    if is_new_panel && property(&event, "detail").as_f64() == Some(2.0) {
        return event.prevent_default();
    }
    tell_app(shared, |shell| commands::of_click(&event, &shell.app));
    // Or the Space that is meant for the game would work this button again.
    let is_by_pointer = property(&event, "detail").is_truthy();
    let is_on_field = Element::target_of(&event).closest(".field-space [data-do]").is_some();
    if is_by_pointer && is_on_field && !shared.shell.borrow().app.panel().covers_field() {
        events::move_focus(Focus::Field, shared);
    }
}

fn on_focus(shared: &Shared, event: Event) {
    let other = property(&event, "relatedTarget").dyn_into::<HtmlElement>().ok();
    let has_focus = event.type_() == "focusin";
    let stays_within = !has_focus && other.as_ref().is_some_and(|other| shared.host.contains(Some(other)));
    // Chromium reports that a button has lost the focus while we are removing it.
    if stays_within || shared.is_busy() {
        return;
    }
    shared.update(|shell| {
        if has_focus != shell.app.devices().has_focus {
            // Esc hands the keys back to the page, and another game would only take them again.
            let is_of_page = |other: &HtmlElement| other.local_name() != shared.host.local_name();
            shell.focus_came_from = other.filter(|other| has_focus && is_of_page(other)).map(Element);
            shell.app.set_focus(has_focus);
        }
    });
}

fn on_scroll(shared: &Shared, entry: JsValue) {
    shared.update(|shell| {
        shell.visibility.note_share_shown(&entry);
        follow_visibility(shell);
    });
}

fn on_resize(shared: &Shared, entry: JsValue) {
    shared.update(|shell| {
        shell.visibility.note_size(&entry);
        shell.app.set_space(shell.visibility.size);
        follow_visibility(shell);
    });
    // At once, so that no frame shows the old size.
    shared.update(Shell::paint);
}

/// The element may have changed size while it could not be seen.
fn follow_visibility(shell: &mut Shell) {
    shell.app.set_visible(shell.visibility.is_visible());
    shell.playfield.refit();
    shell.paint_again();
}

/// No event tells of a new pixel ratio, but a query for the old one stops matching.
fn watch_pixel_ratio(shared: &Shared) {
    let on_change = shared.callback(|shared, _: Event| {
        shared.update(|shell| {
            shell.playfield.refit();
            shell.paint();
            shell.show_again();
        });
        watch_pixel_ratio(shared);
    });
    let query = media_query(&format!("(resolution:{}dppx)", window().device_pixel_ratio()));
    shared.ratio_listener.set(query.map(|query| Listener::new(&query, "change", on_change)));
}
