//! Judges handed-in replays against an assignment, for the command and for a page alike.

mod checker;
mod csv;
mod hand_ins;
mod row;
#[cfg(test)]
mod tests;

pub(crate) use checker::{Checker, Terms};
pub(crate) use csv::to_csv;
pub(crate) use hand_ins::deserves_row;
pub(crate) use row::Row;
