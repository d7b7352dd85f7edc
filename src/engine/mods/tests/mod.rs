//! Reading mods. Plane War's tables use every kind of field, so most tests use those.

mod faults;
mod limits;
mod syntax;

use crate::sim::Setup;
use crate::testing::{modded, preset};

fn names(setup: &Setup, table: &str) -> Vec<&'static str> {
    setup.values.content().rows_of(table).iter().map(|row| row.name).collect()
}

/// Whether two mods of Plane War make the same game.
fn play_alike(one: &str, other: &str) -> bool {
    modded("planes", one).values.plays_as(&modded("planes", other).values)
}

/// The message of each fault.
#[track_caller]
fn faults_of(game: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let error = preset(game, "arcade").modded(text).err().expect("the mod was accepted");
    error.to_string().lines().map(String::from).collect()
}

/// The mod must have just one fault, whose message has these words.
#[track_caller]
fn assert_fault(game: &str, text: &str, words: &str) {
    let faults = faults_of(game, text);
    assert!(faults.len() == 1 && faults[0].contains(words), "wanted {words}, but got {faults:#?}");
}
