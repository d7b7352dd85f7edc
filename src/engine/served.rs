//! The built-in games' sprites, sounds and text on this project's own site, where they are files that the page fetches.
//! In any other build they are compiled in, and nothing ever arrives here.

use std::cell::RefCell;

use super::text::LANGUAGES;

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
    file(&format!("sprites/{name}.svg"))
}

pub(crate) fn sound(name: &str) -> Option<&'static str> {
    file(&format!("sounds/{name}.sound"))
}

/// A language's tag and a properties file, for each language.
pub(crate) fn text_of(game: &str) -> Vec<(&'static str, &'static str)> {
    let with_file = |tag| Some((tag, file(&format!("text/{tag}/{game}.properties"))?));
    LANGUAGES.iter().filter_map(|language| with_file(language.tag)).collect()
}

pub(crate) fn has_files_of(game: &str) -> bool {
    let is_its_sprite = |path: &str| path.split('/').take(2).eq(["sprites", game]);
    FILES.with_borrow(|files| files.iter().any(|(path, _)| is_its_sprite(path)))
}

fn file(path: &str) -> Option<&'static str> {
    FILES.with_borrow(|files| files.iter().find(|(other, _)| *other == path).map(|&(_, text)| text))
}
