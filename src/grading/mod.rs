//! Judges what a class has handed in, for the command and for `verify.html` alike.
//!
//! ```text
//! files and zips → Pile → a Checker's Row for each file
//!                       → Class (with a Roster) → an Outcome for each student → Gradebook → table and sheet
//! ```

mod assignment;
mod checker;
mod class;
mod copies;
mod finder;
mod gradebook;
mod outcome;
mod owners;
mod pile;
mod programs;
mod register;
mod roster;
mod row;
mod runs;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use assignment::Assignment;
pub(crate) use checker::{Checker, Wanted};
pub(crate) use class::{Class, OwnFile, Student};
pub(crate) use gradebook::Gradebook;
pub(crate) use outcome::{Outcome, Play};
pub(crate) use pile::{File, Pile, is_litter, is_teachers};
pub(crate) use programs::Attempt;
pub(crate) use roster::Roster;
pub(crate) use row::Row;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    assignment::USUAL_TICKS, checker::USUAL_WORK_LIMIT, programs::ENDINGS, programs::STARTERS,
    roster::LARGEST_ROSTER,
};

use crate::engine::text::{Language, Text};

/// The arcade's words with those of `grading.properties`, which no player downloads.
pub(crate) fn text_in(language: &Language) -> Text {
    Text::new(language, include!(concat!(env!("OUT_DIR"), "/grading_text.rs")))
}

/// UTF-8, or the UTF-16 that PowerShell, Notepad and Excel can write. What is neither becomes U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
