//! Pictures, and the frames that they are divided into.

use super::picture_size;
use crate::engine::{Rect, Vec2, served, vec2};

#[derive(Debug)]
pub(crate) enum Picture {
    Svg(&'static str),
    Png(&'static [u8]),
    /// An SVG that the page fetches.
    #[cfg_attr(not(feature = "served"), allow(dead_code))]
    Served,
}

/// A picture, or a sheet of frames. Declare it as a `static`.
///
/// ```
/// use stepcade::{Sprite, vec2};
///
/// // Usually the text is `include_str!("ball.svg")`.
/// static BALL: Sprite = Sprite::svg("pong/ball", r#"<svg viewBox="0 0 40 20">…</svg>"#).frames(2);
/// assert_eq!(BALL.size(), vec2(20.0, 20.0));
///
/// static HERO: Sprite = Sprite::svg("hero", r#"<svg viewBox="0 0 64 32">…</svg>"#).grid(4, 2).pixel_art(3);
/// assert_eq!(HERO.size(), vec2(48.0, 48.0));
/// ```
#[derive(Debug)]
pub struct Sprite {
    /// What a skin file calls it.
    pub(crate) name: &'static str,
    pub(crate) picture: Picture,
    pub(crate) frames: u32,
    columns: u32,
    pub(crate) is_pixel_art: bool,
    size: Vec2,
}

impl Sprite {
    /// An SVG file. `docs/art.md` lists what can be drawn, and where its size comes from.
    pub const fn svg(name: &'static str, svg: &'static str) -> Sprite {
        Sprite::whole(name, Picture::Svg(svg), picture_size::of_svg(svg))
    }

    /// A PNG, from `include_bytes!`. One of its pixels is one pixel of the field.
    pub const fn png(name: &'static str, png: &'static [u8]) -> Sprite {
        Sprite::whole(name, Picture::Png(png), picture_size::of_png(png))
    }

    const fn whole(name: &'static str, picture: Picture, size: Vec2) -> Sprite {
        Sprite { name, picture, frames: 1, columns: 1, is_pixel_art: false, size }
    }

    /// Keeps only the picture's size.
    #[cfg(feature = "served")]
    pub(crate) const fn served(self) -> Sprite {
        Sprite { picture: Picture::Served, ..self }
    }

    /// Its text, if it is an SVG that is here by now.
    pub(crate) fn svg_text(&self) -> Option<&'static str> {
        match self.picture {
            Picture::Svg(svg) => Some(svg),
            Picture::Served => served::sprite(self.name),
            Picture::Png(_) => None,
        }
    }

    /// Divides the picture into one row of frames.
    pub const fn frames(self, frames: u32) -> Sprite {
        self.grid(frames, 1)
    }

    /// Divides the picture into columns and rows. Frames count from 0, along the top row first.
    pub const fn grid(self, columns: u32, rows: u32) -> Sprite {
        assert!(columns > 0 && rows > 0, "a sprite needs at least one frame");
        let size = vec2(self.size.x / columns as f64, self.size.y / rows as f64);
        Sprite { frames: columns * rows, columns, size, ..self }
    }

    /// Shows each of its pixels as a sharp square, `zoom` pixels of the field wide. Side by side, such sprites
    /// leave no seam.
    pub const fn pixel_art(self, zoom: u32) -> Sprite {
        assert!(zoom > 0, "pixel art needs a zoom of at least 1");
        Sprite {
            is_pixel_art: true,
            size: vec2(self.size.x * zoom as f64, self.size.y * zoom as f64),
            ..self
        }
    }

    /// The size of one frame.
    pub const fn size(&self) -> Vec2 {
        self.size
    }

    /// Where a frame is, in a picture that takes up `sheet`.
    pub(crate) fn part_of(&self, sheet: Rect, frame: u32) -> Rect {
        let (w, h) = (sheet.w / f64::from(self.columns), sheet.h / f64::from(self.frames / self.columns));
        let (column, row) = (f64::from(frame % self.columns), f64::from(frame / self.columns));
        Rect::new(sheet.x + w * column, sheet.y + h * row, w, h)
    }
}
