//! Content as data: the enemies, waves and courses that a mod can change with no compiler.
//!
//! A mod is a tuning file with more keys, each of the form `TABLE.ROW.FIELD`. A game declares each table once, with
//! [`table!`]. Reading, checking, the workshop's forms and the reference page all come from that.
//!
//! ```
//! use stepcade::mods::table;
//!
//! table! {
//!     /// Something to catch.
//!     pub struct Fruit in "fruit" {
//!         /// What catching it earns.
//!         points: u32 = 10 in 0..=1000, "points";
//!         /// How it falls.
//!         motion: stepcade::Motion = "down(2)";
//!     }
//! }
//!
//! stepcade::tuning! {
//!     pub struct Tuning {
//!         /// The time between fruit.
//!         interval: u32 = 60 in 10..=600, "ticks";
//!     }
//!     tables {
//!         fruit: Fruit;
//!     }
//! }
//! ```
//!
//! A mod can now say `fruit.melon.points = 50`, and the game finds that row in `tuning.fruit`. What the game comes
//! with is written the same way, in [`Game::CONTENT`](crate::Game::CONTENT).

mod cell;
mod check;
mod content;
mod draft;
mod field;
mod key;
mod macros;
mod media;
mod motion;
mod rows;
mod schema;
mod shape;
pub(crate) mod term;
#[cfg(test)]
mod tests;

pub use field::Field;
#[doc(inline)]
pub use macros::{choices, table};
pub use rows::Rows;
#[doc(hidden)]
pub use {
    cell::{Cell, Cells},
    content::Content,
    rows::Row,
    schema::{Call, Column, Form, Table},
};

pub(crate) use cell::CheckedRow;
pub(crate) use media::short_name;
pub(crate) use schema::Kind;
