//! Places, shapes, movement and chance. All of it gives the same bits on every machine.

mod checksum;
mod grid;
mod motion;
mod random;
mod rect;
mod shape;
mod sweep;
mod vec2;

pub use checksum::Checksum;
pub use grid::Grid;
pub use motion::{Motion, Mover};
pub use random::Random;
pub use rect::Rect;
pub use shape::Shape;
pub use vec2::{Vec2, vec2};
