//! The outline of each kind of shape.

use std::f64::consts::TAU;

use web_sys::{Element, Path2d};

use super::values::{number, unsupported};
use crate::engine::Error;

pub(super) fn path_of(element: &Element, name: &str) -> Result<Path2d, Error> {
    let number = |name| number(element, name);
    let written = |name| element.get_attribute(name).unwrap_or_default();
    let from_text = |text: &str| Path2d::new_with_path_string(text);
    let path = match name {
        "path" => from_text(&written("d")),
        "polyline" => from_text(&format!("M{}", written("points"))),
        "polygon" => from_text(&format!("M{}Z", written("points"))),
        "line" => {
            from_text(&format!("M{} {} {} {}", number("x1")?, number("y1")?, number("x2")?, number("y2")?))
        }
        "circle" | "ellipse" => {
            let (x, y, radius) = (number("cx")?, number("cy")?, number("r")?);
            let (rx, ry) = (radius + number("rx")?, radius + number("ry")?);
            Path2d::new().and_then(|path| path.ellipse(x, y, rx, ry, 0.0, 0.0, TAU).map(|()| path))
        }
        "rect" => {
            let (x, y, w, h) = (number("x")?, number("y")?, number("width")?, number("height")?);
            match (number("rx")?, number("ry")?) {
                (radius, 0.0) | (0.0, radius) => {
                    Path2d::new().and_then(|path| path.round_rect_with_f64(x, y, w, h, radius).map(|()| path))
                }
                (rx, ry) => {
                    let (rx, ry) = (rx.min(w / 2.0), ry.min(h / 2.0));
                    let (across, down, arc) = (w - 2.0 * rx, h - 2.0 * ry, format!("a{rx} {ry} 0 0 1"));
                    from_text(&format!(
                        "M{x} {y}m{rx} 0h{across}{arc} {rx} {ry}v{down}{arc} -{rx} {ry}h-{across}{arc} -{rx} -{ry}v-{down}{arc} {rx} -{ry}Z"
                    ))
                }
            }
        }
        _ => return Err(unsupported(&format!("<{name}>"))),
    };
    path.map_err(|_| Error::new("error.svg_damaged", &[]))
}
