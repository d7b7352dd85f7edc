//! The browser's side: it turns events into the app's commands and inputs, and shows the result. It is the only
//! part that names web-sys, js-sys or wasm-bindgen, and it knows no game.
//!
//! `element` joins the other folders, and none of them knows `element`.

mod audio;
mod canvas;
mod devices;
mod dom;
mod element;
mod files;
mod lab;
mod menus;
#[cfg(not(feature = "play-only"))]
mod pages;

use std::sync::OnceLock;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::sim::GameKind;

static GAMES: OnceLock<Vec<&'static GameKind>> = OnceLock::new();

thread_local! {
    static ON_PANIC: std::cell::OnceCell<Function> = const { std::cell::OnceCell::new() };
}

/// Makes these the games of every element on the page.
pub(crate) fn install(games: Vec<&'static GameKind>) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        audio::silence_all();
        ON_PANIC.with(|report| {
            report.get().map(|report| report.call1(&JsValue::NULL, &panic.to_string().into()))
        });
    }));
    assert!(!games.is_empty(), "the arcade has no games");
    GAMES.get_or_init(|| games);
}

/// The module is shared, so a panic must show in every element. `report` gets its message.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "(message: string) => void")] report: Function) {
    ON_PANIC.with(|cell| _ = cell.set(report));
}

fn games() -> &'static [&'static GameKind] {
    GAMES.get().expect("main must call Arcade::run")
}
