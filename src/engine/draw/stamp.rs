//! One sprite, placed.

use crate::engine::{Color, Sprite, Vec2};

/// A sprite in a [`Scene`](crate::Scene). Its methods chain, and change how it is drawn.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub(crate) sprite: &'static Sprite,
    /// The centre; for tiles, the top left corner of one of them.
    pub(crate) at: Vec2,
    pub(crate) size: Vec2,
    pub(crate) frame: u32,
    pub(crate) angle: f64,
    pub(crate) stretch: Vec2,
    pub(crate) alpha: f64,
    pub(crate) flip_x: bool,
    pub(crate) flip_y: bool,
    pub(crate) tint: Color,
    pub(crate) hue: Option<Color>,
}

impl Stamp {
    pub(crate) const UNSTRETCHED: Vec2 = Vec2 { x: 1.0, y: 1.0 };

    pub(crate) fn new(sprite: &'static Sprite, at: Vec2) -> Stamp {
        Stamp {
            sprite,
            at,
            size: sprite.size(),
            frame: 0,
            angle: 0.0,
            stretch: Stamp::UNSTRETCHED,
            alpha: 1.0,
            flip_x: false,
            flip_y: false,
            tint: Color::CLEAR,
            hue: None,
        }
    }

    /// Which frame of the strip, from 0.
    pub fn frame(&mut self, frame: u32) -> &mut Stamp {
        self.frame = frame % self.sprite.frames;
        self
    }

    /// Its size in the field. Each size is rasterised once and stays sharp, so use few of them.
    pub fn size(&mut self, size: Vec2) -> &mut Stamp {
        self.size = size;
        self
    }

    /// Like [`Stamp::size`], keeping the picture's proportions.
    pub fn width(&mut self, width: f64) -> &mut Stamp {
        self.size(self.size * (width / self.size.x))
    }

    /// Like [`Stamp::size`]: as large as fits in a box, keeping the picture's proportions.
    pub fn fit(&mut self, size: Vec2) -> &mut Stamp {
        self.scale((size.x / self.size.x).min(size.y / self.size.y))
    }

    /// Like [`Stamp::size`], as a multiple of its size so far.
    pub fn scale(&mut self, factor: f64) -> &mut Stamp {
        self.size(self.size * factor)
    }

    /// Squashes, stretches or pulses it by factors that may change every frame.
    pub fn stretch(&mut self, x: f64, y: f64) -> &mut Stamp {
        self.stretch = Vec2 { x, y };
        self
    }

    /// Turns it clockwise. A turned sprite costs over three times as much to draw.
    pub fn rotate(&mut self, radians: f64) -> &mut Stamp {
        self.angle = radians;
        self
    }

    /// Its opacity, from 0 to 1.
    pub fn alpha(&mut self, alpha: f64) -> &mut Stamp {
        self.alpha = alpha.clamp(0.0, 1.0);
        self
    }

    /// Mirrors left and right.
    pub fn flip_x(&mut self, flip: bool) -> &mut Stamp {
        self.flip_x = flip;
        self
    }

    /// Mirrors top and bottom.
    pub fn flip_y(&mut self, flip: bool) -> &mut Stamp {
        self.flip_y = flip;
        self
    }

    /// Paints over it, as strongly as the colour is opaque. Each tint is rasterised once, so use few.
    pub fn tint(&mut self, tint: Color) -> &mut Stamp {
        self.tint = tint;
        self
    }

    /// Gives all of it the hue of a colour, and keeps its light and shade. `None` leaves it as it is.
    pub fn recolor(&mut self, color: Option<Color>) -> &mut Stamp {
        self.hue = color;
        self
    }
}
