//! The buttons, what a player does with them in one tick, and which keys and gestures stand for them.

mod buttons;
mod controls;
mod hands;

pub use buttons::{Button, Buttons, Input};
pub use controls::{Controls, Pointer};
pub use hands::Hands;
