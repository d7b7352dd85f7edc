//! Pictures that any game may use.

use crate::engine::Sprite;
use crate::engine::assets::shared_sprite as sprite;

/// A white four-point star, to tint.
pub static SPARK: Sprite = sprite!("shared/spark");
/// A white puff of smoke or dust, to tint.
pub static PUFF: Sprite = sprite!("shared/puff");
/// Frame 0 is a full heart and frame 1 an empty one.
pub static HEART: Sprite = sprite!("shared/heart").frames(2);

/// 0 to 9, minus, plus.
pub(crate) static DIGITS: Sprite = sprite!("shared/digits").frames(12);
