//! Colours and gradients.

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::Context;
use super::matrix::{self, Matrix};
use super::values::{children, length, link_of, linked, properties, share, unsupported, unsupported_value};
use crate::engine::{Error, Vec2, vec2};

#[derive(Clone)]
pub(super) struct Paint {
    /// A colour's text or a gradient: a canvas takes either.
    pub canvas_style: JsValue,
    /// A radial gradient's own.
    pub transform: Option<Matrix>,
}

impl Paint {
    pub fn color(color: &str) -> Paint {
        Paint { canvas_style: color.into(), transform: None }
    }

    /// Reads the `fill` or the `stroke` of an element.
    pub fn read(value: &str, element: &Element, context: &Context) -> Result<Option<Paint>, Error> {
        match value.strip_prefix("url(").and_then(|rest| rest.split(')').next()) {
            Some(link) => gradient(linked(element, link.trim_matches(['"', '\'']), 0)?, context).map(Some),
            None if ["currentColor", "context-fill", "context-stroke"].contains(&value) => {
                Err(unsupported(value))
            }
            None => Ok((value != "none").then(|| Paint::color(value))),
        }
    }
}

fn gradient(element: Element, context: &Context) -> Result<Paint, Error> {
    let kind = element.local_name();
    if !kind.ends_with("Gradient") {
        return Err(unsupported(&format!("<{kind}>")));
    }
    // Inkscape keeps the colours in one gradient, and their place in another that links to it.
    let mut chain = vec![element];
    while let Some(link) = chain.last().and_then(link_of) {
        chain.push(linked(&chain[0], &link, chain.len() as u32)?);
    }
    let stops = chain.iter().find(|gradient| gradient.first_element_child().is_some());
    let stops = stops.into_iter().flat_map(children).map(|stop| read_stop(&stop, context));
    let stops = stops.collect::<Result<Vec<_>, _>>()?;
    if let [(_, color)] = &stops[..] {
        return Ok(Paint::color(color));
    }

    let written = |name| chain.iter().find_map(|gradient| gradient.get_attribute(name));
    for (name, default, needed) in
        [("gradientUnits", "objectBoundingBox", "userSpaceOnUse"), ("spreadMethod", "pad", "pad")]
    {
        let value = written(name).unwrap_or(default.into());
        if value != needed {
            return Err(unsupported_value(name, &value));
        }
    }
    let number = |name, default| written(name).map_or(Ok(default), |value| length(name, &value));
    let damaged = |_| Error::new("error.svg_damaged", &[]);
    let mut transform = written("gradientTransform").map(|value| matrix::read(&value)).transpose()?;
    let gradient = if kind == "linearGradient" {
        let ends =
            [vec2(number("x1", 0.0)?, number("y1", 0.0)?), vec2(number("x2", 0.0)?, number("y2", 0.0)?)];
        let [from, to] = transform.take().map_or(ends, |transform| transformed_ends(ends, transform));
        context.create_linear_gradient(from.x, from.y, to.x, to.y)
    } else {
        let (x, y, radius) = (number("cx", 0.0)?, number("cy", 0.0)?, number("r", 0.0)?);
        context
            .create_radial_gradient(number("fx", x)?, number("fy", y)?, 0.0, x, y, radius)
            .map_err(damaged)?
    };
    for (offset, color) in stops {
        gradient.add_color_stop(offset as f32, &color).map_err(damaged)?;
    }
    Ok(Paint { canvas_style: gradient.into(), transform })
}

/// The ends of the plain gradient that looks the same. Its stripes must cross the line between them at a right angle.
fn transformed_ends([from, to]: [Vec2; 2], [a, b, c, d, e, f]: Matrix) -> [Vec2; 2] {
    let turned = |way: Vec2| vec2(a * way.x + c * way.y, b * way.x + d * way.y);
    let (start, way) = (turned(from) + vec2(e, f), to - from);
    let stripe = turned(vec2(-way.y, way.x)).direction();
    [start, start + turned(way) - stripe * stripe.dot(turned(way))]
}

fn read_stop(stop: &Element, context: &Context) -> Result<(f64, String), Error> {
    let (mut offset, mut color, mut opacity) = (0.0, "#000".to_owned(), 1.0);
    for (name, value) in properties(stop) {
        match name.as_str() {
            "offset" => offset = share(&name, &value)?,
            "stop-opacity" => opacity = share(&name, &value)?,
            "stop-color" => color = value,
            _ => (),
        }
    }
    if opacity < 1.0 {
        // A canvas gives any opaque colour back as #rrggbb, to which the opacity can be added.
        context.set_fill_style_str(&color);
        color = format!(
            "{}{:02x}",
            context.fill_style().as_string().unwrap_or_default(),
            (opacity * 255.0) as u8
        );
    }
    Ok((offset, color))
}
