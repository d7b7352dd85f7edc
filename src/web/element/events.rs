//! Carries out the app's events that run the page's code. The shell is free meanwhile.

use wasm_bindgen::prelude::*;
use web_sys::CustomEvent;

use super::shared::Shared;
use crate::app::{Event, Focus, ShareForm};
use crate::web::dom::{document, object, save_file};
use crate::web::lab;
use crate::web::menus::focus;

pub(super) fn carry_out(event: Event, shared: &Shared) {
    match event {
        Event::Phase(phase) => tell_page(shared, "stepcade:phase", &[("phase", phase.into())]),
        Event::Score(score) => tell_page(shared, "stepcade:score", &[("score", (score as f64).into())]),
        Event::Over { score, ticks, replay, is_ranked, has_won } => {
            let detail = [
                ("score", (score as f64).into()),
                ("ticks", ticks.into()),
                ("replay", replay.into()),
                ("ranked", is_ranked.into()),
                ("won", has_won.into()),
            ];
            tell_page(shared, "stepcade:over", &detail);
        }
        Event::Grade { score, grade, counts } => {
            let detail =
                [("score", (score as f64).into()), ("grade", grade.into()), ("counts", counts.into())];
            tell_page(shared, "stepcade:grade", &detail);
        }
        Event::Language(tag) => tell_page(shared, "stepcade:language", &[("lang", tag.into())]),
        Event::Error(message) => tell_page(shared, "stepcade:error", &[("message", message.into())]),
        Event::Focus(to) => move_focus(to, shared),
        Event::Copy(form) => copy(form, shared),
        Event::ToggleFullscreen => toggle_fullscreen(shared),
        Event::SaveFile { name, text } => save_file(&name, &text),
        // The shell has seen to these.
        Event::Screen(_) | Event::Sound(_) => (),
    }
}

fn tell_page(shared: &Shared, name: &str, detail: &[(&str, JsValue)]) {
    let options = object(&[("detail", object(detail)), ("bubbles", true.into()), ("composed", true.into())]);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, options.unchecked_ref()) {
        _ = shared.host.dispatch_event(&event);
    }
}

pub(super) fn move_focus(to: Focus, shared: &Shared) {
    let shell = shared.shell.borrow();
    let (stage, lab_panel) = (shell.menus.stage().clone(), shell.lab_panel.element().clone());
    let (panel, came_from) = (shell.app.panel(), shell.focus_came_from.clone());
    drop(shell);
    match to {
        Focus::Field => stage.focus(),
        Focus::Panel => focus::to_panel(&stage, panel),
        Focus::Toward(way) => focus::toward(&stage, way),
        Focus::Click => focus::click(&stage),
        Focus::Name => stage.find(".panel:not([hidden]) [name=name]").select(),
        Focus::Lab => lab::first_control(&lab_panel).unwrap_or(stage).focus(),
        Focus::Page => {
            let focused = stage.focused();
            came_from.inspect(|element| element.focus());
            focused.map(|element| element.0.blur());
        }
    }
}

fn toggle_fullscreen(shared: &Shared) {
    if shared.host.matches(":fullscreen").unwrap_or(false) {
        document().exit_fullscreen();
    } else {
        _ = shared.host.request_fullscreen();
    }
}

fn copy(form: ShareForm, shared: &Shared) {
    let (dialog, field) = match form {
        ShareForm::Link => (".share", "[name=link]"),
        ShareForm::Text => (".share", "[name=text]"),
        ShareForm::Daily => (".daily", "[name=line]"),
    };
    let dialog = shared.shell.borrow().menus.stage().find(dialog);
    let is_copied = dialog.find(field).copy();
    let key = if is_copied { "share.copied" } else { "share.copy_by_hand" };
    dialog.find("[role=status]").text(shared.shell.borrow().app.text().get(key));
}
