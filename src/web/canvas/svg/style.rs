//! How a shape is filled and outlined. An element hands this down to its children.

use web_sys::{CanvasWindingRule, Element};

use super::Context;
use super::matrix::{self, Matrix, product, shift};
use super::paint::Paint;
use super::values::{length, properties, share, unsupported_value};
use crate::engine::Error;

#[derive(Clone)]
pub(super) struct Style {
    pub matrix: Matrix,
    pub opacity: f64,
    pub fill: Option<Paint>,
    pub fill_opacity: f64,
    pub rule: CanvasWindingRule,
    pub stroke: Option<Paint>,
    pub stroke_opacity: f64,
    pub strokes_first: bool,
    pub width: f64,
    pub cap: String,
    pub join: String,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            matrix: shift(0.0, 0.0),
            opacity: 1.0,
            fill: Some(Paint::color("#000")),
            fill_opacity: 1.0,
            rule: CanvasWindingRule::Nonzero,
            stroke: None,
            stroke_opacity: 1.0,
            strokes_first: false,
            width: 1.0,
            cap: "butt".into(),
            join: "miter".into(),
        }
    }
}

impl Style {
    /// Applies what the element says. False if it is hidden.
    pub fn take_on(&mut self, element: &Element, context: &Context) -> Result<bool, Error> {
        let properties = properties(element);
        let hiding = [("display", "none"), ("visibility", "hidden")];
        if properties.iter().any(|(name, value)| hiding.contains(&(name, value))) {
            return Ok(false);
        }
        let mut opacity = 1.0;
        for (name, value) in properties.into_iter().filter(|(_, value)| value != "inherit") {
            match name.as_str() {
                "fill" => self.fill = Paint::read(&value, element, context)?,
                "fill-opacity" => self.fill_opacity = share(&name, &value)?,
                "fill-rule" if value == "evenodd" => self.rule = CanvasWindingRule::Evenodd,
                "fill-rule" => self.rule = CanvasWindingRule::Nonzero,
                "stroke" => self.stroke = Paint::read(&value, element, context)?,
                "stroke-opacity" => self.stroke_opacity = share(&name, &value)?,
                "stroke-width" => self.width = length(&name, &value)?,
                "stroke-linecap" => self.cap = value,
                "stroke-linejoin" => self.join = value,
                "paint-order" => {
                    self.strokes_first = value.split(' ').find(|&part| part != "markers") == Some("stroke");
                }
                "opacity" => opacity = share(&name, &value)?,
                "transform" => self.matrix = product(self.matrix, matrix::read(&value)?),
                // Inkscape writes these out even where they are turned off.
                "clip-path" | "mask" | "filter" | "stroke-dasharray" | "mix-blend-mode" | "vector-effect"
                | "marker" | "marker-start" | "marker-mid" | "marker-end"
                    if value != "none" && value != "normal" =>
                {
                    return Err(unsupported_value(&name, &value));
                }
                _ => (),
            }
        }
        self.opacity *= opacity;
        if self.stroke.as_ref().is_some_and(|paint| paint.transform.is_some()) {
            return Err(unsupported_value("stroke", "radialGradient gradientTransform"));
        }
        Ok(true)
    }
}
