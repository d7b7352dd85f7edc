//! Pictures, compiled into the game.

use crate::engine::{Vec2, vec2};

#[derive(Debug)]
pub(crate) enum Picture {
    Svg(&'static str),
    Png(&'static [u8]),
}

/// A picture, or a strip of animation frames side by side. Declare it as a `static`.
///
/// ```
/// use stepcade::{Sprite, vec2};
///
/// // Usually the text is `include_str!("ball.svg")`.
/// static BALL: Sprite = Sprite::svg("pong/ball", r#"<svg viewBox="0 0 40 20">…</svg>"#).frames(2);
/// assert_eq!(BALL.size(), vec2(20.0, 20.0));
/// ```
#[derive(Debug)]
pub struct Sprite {
    /// What a skin file calls it.
    pub(crate) name: &'static str,
    pub(crate) picture: Picture,
    pub(crate) frames: u32,
    size: Vec2,
}

impl Sprite {
    /// An SVG in the subset that `docs/art.md` lists, with a `viewBox="0 0 W H"` in whole numbers.
    pub const fn svg(name: &'static str, svg: &'static str) -> Sprite {
        let (width, rest) = leading_number(after(svg.as_bytes(), b"viewBox=\"0 0 "));
        let (height, _) = leading_number(rest);
        Sprite { name, picture: Picture::Svg(svg), frames: 1, size: vec2(width, height) }
    }

    /// A PNG, from `include_bytes!`. One of its pixels is one pixel of the field.
    pub const fn png(name: &'static str, png: &'static [u8]) -> Sprite {
        let [w0, w1, w2, w3, h0, h1, h2, h3, ..] = *after(png, b"IHDR") else {
            panic!("the PNG is cut short")
        };
        let size =
            vec2(u32::from_be_bytes([w0, w1, w2, w3]) as f64, u32::from_be_bytes([h0, h1, h2, h3]) as f64);
        Sprite { name, picture: Picture::Png(png), frames: 1, size }
    }

    /// Divides the picture into frames of equal width.
    pub const fn frames(self, frames: u32) -> Sprite {
        assert!(frames > 0, "a sprite needs at least one frame");
        Sprite { frames, size: vec2(self.size.x / frames as f64, self.size.y), ..self }
    }

    /// The size of one frame.
    pub const fn size(&self) -> Vec2 {
        self.size
    }
}

const fn after<'a>(mut bytes: &'a [u8], marker: &[u8]) -> &'a [u8] {
    while bytes.len() >= marker.len() {
        let mut same = 0;
        while same < marker.len() && bytes[same] == marker[same] {
            same += 1;
        }
        if same == marker.len() {
            return bytes.split_at(same).1;
        }
        bytes = bytes.split_at(1).1;
    }
    panic!("the picture has no size: an SVG needs viewBox=\"0 0 W H\", and a PNG must be a PNG")
}

const fn leading_number(mut bytes: &[u8]) -> (f64, &[u8]) {
    let mut number = 0.0;
    while let [digit @ b'0'..=b'9', rest @ ..] = bytes {
        (number, bytes) = (number * 10.0 + (*digit - b'0') as f64, rest);
    }
    assert!(number > 0.0 && matches!(bytes, [b' ' | b'"', ..]), "an SVG's viewBox must be whole numbers");
    (number, bytes.split_at(1).1)
}
