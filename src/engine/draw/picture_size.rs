//! Reads the size of a picture while the game compiles, so that a sprite can be a `static`.
//!
//! A `const fn` may use neither `str::find` nor `parse`, which is why this file walks through the bytes itself.

use crate::engine::{Rect, Vec2, vec2};

const PIXELS_AN_INCH: f64 = 96.0;

pub(super) const fn of_png(png: &[u8]) -> Vec2 {
    let Some(&[w0, w1, w2, w3, h0, h1, h2, h3, ..]) = after(png, b"IHDR") else {
        panic!("the picture is not a PNG file")
    };
    vec2(u32::from_be_bytes([w0, w1, w2, w3]) as f64, u32::from_be_bytes([h0, h1, h2, h3]) as f64)
}

/// A `viewBox` in whole numbers is the size. Inkscape measures its own in millimetres, and gives the pixels
/// in `width` and `height`.
pub(super) const fn of_svg(svg: &str) -> Vec2 {
    let Rect { w, h, .. } = view_box(svg);
    match stated_size(svg) {
        Some(size) if w != w as u32 as f64 || h != h as u32 as f64 => size,
        _ => vec2(w, h),
    }
}

/// The part of an SVG's drawing that shows.
pub(crate) const fn view_box(svg: &str) -> Rect {
    let view = match (attribute(svg, b"viewBox"), stated_size(svg)) {
        (Some(written), _) => {
            let (x, rest) = leading_number(written);
            let (y, rest) = leading_number(rest);
            let (w, rest) = leading_number(rest);
            Rect::new(x, y, w, leading_number(rest).0)
        }
        (None, Some(size)) => Rect::new(0.0, 0.0, size.x, size.y),
        (None, None) => Rect::new(0.0, 0.0, 0.0, 0.0),
    };
    assert!(view.w > 0.0 && view.h > 0.0, "the SVG has no size: give it viewBox=\"0 0 WIDTH HEIGHT\"");
    view
}

const fn stated_size(svg: &str) -> Option<Vec2> {
    match (pixels(attribute(svg, b"width")), pixels(attribute(svg, b"height"))) {
        (Some(width), Some(height)) => Some(vec2(width, height)),
        _ => None,
    }
}

const fn pixels(length: Option<&[u8]>) -> Option<f64> {
    let Some(length) = length else { return None };
    match leading_number(length) {
        (number, [b'"' | b'\'', ..] | [b'p', b'x', ..]) => Some(number),
        (number, [b'm', b'm', ..]) => Some(number * PIXELS_AN_INCH / 25.4),
        (number, [b'c', b'm', ..]) => Some(number * PIXELS_AN_INCH / 2.54),
        (number, [b'p', b't', ..]) => Some(number * PIXELS_AN_INCH / 72.0),
        (number, [b'i', b'n', ..]) => Some(number * PIXELS_AN_INCH),
        _ => None,
    }
}

/// The text from where the value of an attribute of the `<svg>` tag begins.
const fn attribute<'a>(svg: &'a str, name: &[u8]) -> Option<&'a [u8]> {
    let Some(mut tag) = after(svg.as_bytes(), b"<svg") else { panic!("the picture is not an SVG file") };
    while let [sign, rest @ ..] = tag {
        if *sign == b'>' {
            break;
        }
        // The space keeps "stroke-width" from passing for "width".
        if let (true, Some([b'=', _quote, value @ ..])) =
            (sign.is_ascii_whitespace(), without_start(rest, name))
        {
            return Some(value);
        }
        tag = rest;
    }
    None
}

const fn after<'a>(mut bytes: &'a [u8], marker: &[u8]) -> Option<&'a [u8]> {
    while let [_, later @ ..] = bytes {
        if let Some(rest) = without_start(bytes, marker) {
            return Some(rest);
        }
        bytes = later;
    }
    None
}

const fn without_start<'a>(bytes: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    match (bytes, start) {
        (_, []) => Some(bytes),
        ([byte, bytes @ ..], [wanted, start @ ..]) if *byte == *wanted => without_start(bytes, start),
        _ => None,
    }
}

/// Gives the number, and what follows it.
const fn leading_number(mut bytes: &[u8]) -> (f64, &[u8]) {
    let (mut digits, mut divisor, mut is_in_fraction) = (0.0, 1.0, false);
    while let [b' ' | b',', rest @ ..] = bytes {
        bytes = rest;
    }
    while let [sign @ (b'-' | b'.' | b'0'..=b'9'), rest @ ..] = bytes {
        match sign {
            b'-' => divisor = -divisor,
            b'.' => is_in_fraction = true,
            _ => {
                digits = digits * 10.0 + (*sign - b'0') as f64;
                divisor *= if is_in_fraction { 10.0 } else { 1.0 };
            }
        }
        bytes = rest;
    }
    (digits / divisor, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_svg_has_the_size_that_its_editor_shows() {
        for (tag, size) in [
            (r#"viewBox="0 0 40 20""#, vec2(40.0, 20.0)),
            (r#"width="80" height="40" viewBox="0 0 40 20""#, vec2(40.0, 20.0)),
            (
                "\r\n  width=\"64\"\r\n  height=\"32px\"\r\n  viewBox=\"0 0 16.933333 8.4666667\"",
                vec2(64.0, 32.0),
            ),
            (r#"width="25.4mm" height="1in" viewBox="0 0 25.4 25.4""#, vec2(96.0, 96.0)),
            (r#"width="100%" height="100%" viewBox="0 0 12.5 8""#, vec2(12.5, 8.0)),
            ("stroke-width='3' width='24' height='12'", vec2(24.0, 12.0)),
            (r#"viewBox="-8,-8,16,16""#, vec2(16.0, 16.0)),
        ] {
            let svg =
                format!("\u{feff}<?xml version=\"1.0\"?>\n<svg {tag}><rect width=\"1\" height=\"1\"/></svg>");
            assert!(of_svg(&svg).distance(size) < 1e-9, "{tag}: {:?}", of_svg(&svg));
        }
        assert_eq!(view_box(r#"<svg viewBox="-8 -0.5 16 16">"#), Rect::new(-8.0, -0.5, 16.0, 16.0));
    }

    #[test]
    #[should_panic = "the SVG has no size"]
    fn the_size_of_a_shape_is_not_that_of_the_picture() {
        of_svg(r#"<svg><rect width="5" height="5"/></svg>"#);
    }
}
