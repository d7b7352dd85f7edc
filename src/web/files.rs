//! The page's script fetches the games' files, and hands them in here.

use std::cell::{OnceCell, RefCell};

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

use super::dom::{describe, property};
use super::games;
use crate::app::App;
use crate::engine::served;
use crate::sim::GameKind;

thread_local! {
    static FETCH: OnceCell<Function> = const { OnceCell::new() };
    static ASKED_FOR: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// The games whose files are neither compiled in nor here yet.
#[wasm_bindgen(js_name = gamesWithoutFiles)]
pub fn games_without_files() -> Vec<String> {
    games().iter().filter(|game| lacks_files(game)).map(|game| game.name.to_owned()).collect()
}

/// Takes the text of files by their paths in `assets/`.
#[wasm_bindgen(js_name = addFiles)]
pub fn add_files(#[wasm_bindgen(unchecked_param_type = "Record<string, string>")] files: &Object) {
    for path in Object::keys(files).iter().map(|path| describe(&path)) {
        let text = describe(&property(files, &path));
        served::add(path, text);
    }
}

/// `fetch` is called when a game shows without its files, as when a replay of it has been opened.
#[wasm_bindgen(js_name = onNeedOfFiles)]
pub fn on_need_of_files(#[wasm_bindgen(unchecked_param_type = "(game: string) => void")] fetch: Function) {
    FETCH.with(|cell| _ = cell.set(fetch));
}

/// Those in the menus, and that of the run.
pub(super) fn shown_games(app: &App) -> impl Iterator<Item = &'static GameKind> {
    app.assignment().offered_games().iter().copied().chain([app.session().setup().game])
}

/// Has the script fetch a game's files, at most once.
pub(super) fn ask_for(game: &'static GameKind) {
    if lacks_files(game) && !ASKED_FOR.with_borrow(|asked| asked.contains(&game.name)) {
        ASKED_FOR.with_borrow_mut(|asked| asked.push(game.name));
        FETCH.with(|fetch| fetch.get().map(|fetch| fetch.call1(&JsValue::NULL, &game.name.into())));
    }
}

pub(super) fn lacks_files(game: &GameKind) -> bool {
    cfg!(feature = "served") && !served::has_files_of(game.name)
}
