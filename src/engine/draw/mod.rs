//! Pictures, and the list of what to draw in a frame.

mod amounts;
mod animation;
pub mod art;
mod color;
mod effects;
mod scene;
mod sprite;
mod stamp;

pub use animation::Animation;
pub use color::Color;
pub use effects::Burst;
pub(crate) use effects::Effects;
pub use scene::Scene;
pub(crate) use scene::{Draw, Moment};
pub(crate) use sprite::Picture;
pub use sprite::Sprite;
pub use stamp::Stamp;
