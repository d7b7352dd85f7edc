//! Pictures, and the list of what to draw in a frame.

mod amounts;
mod animation;
pub mod art;
mod color;
mod effects;
mod label;
mod picture_size;
mod scene;
mod sprite;
mod stamp;

pub use animation::Animation;
pub use color::Color;
pub use effects::Burst;
pub(crate) use effects::Effects;
pub(crate) use label::Lettering;
pub use label::{Align, Label};
pub(crate) use picture_size::view_box;
pub use scene::Scene;
pub(crate) use scene::{Draw, Moment};
pub(crate) use sprite::Picture;
pub use sprite::Sprite;
pub use stamp::Stamp;
pub(crate) use stamp::whole;
