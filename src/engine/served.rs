//! The built-in games' sprites, sounds and text on this project's own site, where they are files that the page fetches.
//! In any other build they are compiled in, and nothing ever arrives here.

use std::cell::RefCell;

thread_local! {
    /// The text of each file that has arrived, by its path in `assets/`.
    static FILES: RefCell<Vec<(&'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn add(path: String, text: String) {
    FILES.with_borrow_mut(|files| files.push((path.leak(), text.leak())));
}

/// How many files have arrived. What was made from fewer is out of date.
pub(crate) fn count() -> usize {
    FILES.with_borrow(Vec::len)
}

pub(crate) fn sprite(name: &str) -> Option<&'static str> {
    between("sprites/", ".svg").into_iter().find(|(other, _)| *other == name).map(|(_, svg)| svg)
}

pub(crate) fn sound(name: &str) -> Option<&'static str> {
    between("sounds/", ".sound").into_iter().find(|(other, _)| *other == name).map(|(_, recipe)| recipe)
}

/// A language's tag and a properties file, for each language.
pub(crate) fn text_of(game: &str) -> Vec<(&'static str, &'static str)> {
    between("text/", &format!("/{game}.properties"))
}

pub(crate) fn has_files_of(game: &str) -> bool {
    let is_its_sprite = |path: &str| path.split('/').take(2).eq(["sprites", game]);
    FILES.with_borrow(|files| files.iter().any(|(path, _)| is_its_sprite(path)))
}

/// The files whose paths start and end like this, each with the middle of its path.
fn between(start: &str, end: &str) -> Vec<(&'static str, &'static str)> {
    let with_middle =
        |&(path, text): &(&'static str, _)| Some((path.strip_prefix(start)?.strip_suffix(end)?, text));
    FILES.with_borrow(|files| files.iter().filter_map(with_middle).collect())
}
