//! Draws the subset of SVG in `docs/art.md` with canvas paths. An `<img>` would need a `data:` or `blob:`
//! URL, which a strict CSP blocks, and would not be ready on the first frame.

use std::f64::consts::{PI, TAU};

use wasm_bindgen::prelude::*;
use web_sys::{CanvasWindingRule, DomParser, Element, Path2d, SupportedType};

use super::Context;
use crate::engine::Vec2;
use crate::engine::text::finite_number;

/// Deeper than this, a `use` refers to itself.
const DEEPEST: u32 = 32;

pub(super) struct Drawing(Vec<Figure>);

struct Figure {
    path: Path2d,
    style: Style,
}

/// What an element hands down to its children.
#[derive(Clone)]
struct Style {
    matrix: [f64; 6],
    opacity: f64,
    fill: Option<JsValue>,
    rule: CanvasWindingRule,
    stroke: Option<JsValue>,
    width: f64,
    cap: String,
    join: String,
}

impl Drawing {
    /// The error says what is outside the subset.
    pub fn read(svg: &str, context: &Context) -> Result<Drawing, JsValue> {
        let file = DomParser::new()?.parse_from_string(svg, SupportedType::ImageSvgXml)?;
        let root = file.document_element().ok_or("no root")?;
        let style = Style {
            matrix: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            opacity: 1.0,
            fill: Some("#000".into()),
            rule: CanvasWindingRule::Nonzero,
            stroke: None,
            width: 1.0,
            cap: "butt".into(),
            join: "miter".into(),
        };
        let mut reader = Reader { root: &root, context, figures: Vec::new() };
        reader.visit(&root, style, 0)?;
        Ok(Drawing(reader.figures))
    }

    /// Draws it through a transform. A strip has hundreds of figures, and a new frame is drawn in the middle
    /// of play, so this makes as few calls as it can.
    pub fn draw(&self, context: &Context, view: [f64; 6]) {
        let mut corners = ("butt", "miter");
        for Figure { path, style } in &self.0 {
            let [a, b, c, d, e, f] = product(view, style.matrix);
            _ = context.set_transform(a, b, c, d, e, f);
            context.set_global_alpha(style.opacity);
            if let Some(paint) = &style.fill {
                context.set_fill_style_canvas_gradient(paint.unchecked_ref());
                context.fill_with_path_2d_and_winding(path, style.rule);
            }
            if let Some(paint) = &style.stroke {
                context.set_stroke_style_canvas_gradient(paint.unchecked_ref());
                context.set_line_width(style.width);
                if corners != (&style.cap, &style.join) {
                    corners = (&style.cap, &style.join);
                    context.set_line_cap(corners.0);
                    context.set_line_join(corners.1);
                }
                context.stroke_with_path(path);
            }
        }
    }
}

struct Reader<'a> {
    root: &'a Element,
    context: &'a Context,
    figures: Vec<Figure>,
}

impl Reader<'_> {
    fn visit(&mut self, element: &Element, mut style: Style, depth: u32) -> Result<(), JsValue> {
        if depth > DEEPEST {
            return Err("a <use> refers to itself".into());
        }
        self.restyle(element, &mut style)?;
        let number = |name| number(element, name);
        let path = match element.local_name().as_str() {
            "defs" | "linearGradient" | "radialGradient" | "title" | "desc" | "metadata" => return Ok(()),
            "svg" | "g" => {
                return children(element).try_for_each(|child| self.visit(&child, style.clone(), depth + 1));
            }
            "use" => {
                style.transform([1.0, 0.0, 0.0, 1.0, number("x"), number("y")]);
                let used = self.find(&element.get_attribute("href").unwrap_or_default())?;
                return self.visit(&used, style, depth + 1);
            }
            "path" => Path2d::new_with_path_string(&element.get_attribute("d").unwrap_or_default())?,
            "rect" => {
                let path = Path2d::new()?;
                path.round_rect_with_f64(
                    number("x"),
                    number("y"),
                    number("width"),
                    number("height"),
                    number("rx"),
                )?;
                path
            }
            "circle" | "ellipse" => {
                let (path, radius) = (Path2d::new()?, number("r"));
                path.ellipse(
                    number("cx"),
                    number("cy"),
                    radius + number("rx"),
                    radius + number("ry"),
                    0.0,
                    0.0,
                    TAU,
                )?;
                path
            }
            other => return Err(format!("<{other}> cannot be drawn").into()),
        };
        self.figures.push(Figure { path, style });
        Ok(())
    }

    fn restyle(&self, element: &Element, style: &mut Style) -> Result<(), JsValue> {
        for name in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            let value = || element.get_attribute(&name).unwrap_or_default();
            match name.as_str() {
                "fill" => style.fill = self.paint(&value())?,
                "fill-rule" if value() == "evenodd" => style.rule = CanvasWindingRule::Evenodd,
                "stroke" => style.stroke = self.paint(&value())?,
                "stroke-width" => style.width = number(element, &name),
                "stroke-linecap" => style.cap = value(),
                "stroke-linejoin" => style.join = value(),
                "opacity" => style.opacity *= number(element, &name),
                "transform" => {
                    for step in value().split(')').filter(|step| !step.trim().is_empty()) {
                        style.transform(matrix_of(step).ok_or_else(|| format!("{step}) cannot be drawn"))?);
                    }
                }
                "style" | "class" | "clip-path" | "mask" | "filter" => {
                    return Err(format!("the attribute {name} cannot be drawn").into());
                }
                _ => (),
            }
        }
        Ok(())
    }

    fn paint(&self, value: &str) -> Result<Option<JsValue>, JsValue> {
        let Some(link) = value.strip_prefix("url(") else {
            return Ok((value != "none").then(|| value.into()));
        };
        let element = self.find(link.trim_end_matches(')'))?;
        let at = |name| number(&element, name);
        let gradient = if element.local_name() == "linearGradient" {
            self.context.create_linear_gradient(at("x1"), at("y1"), at("x2"), at("y2"))
        } else {
            self.context.create_radial_gradient(at("cx"), at("cy"), 0.0, at("cx"), at("cy"), at("r"))?
        };
        for stop in children(&element) {
            let color = stop.get_attribute("stop-color").unwrap_or_default();
            gradient.add_color_stop(number(&stop, "offset") as f32, &color)?;
        }
        Ok(Some(gradient.into()))
    }

    fn find(&self, link: &str) -> Result<Element, JsValue> {
        Ok(self.root.query_selector(link)?.ok_or_else(|| format!("there is no {link}"))?)
    }
}

impl Style {
    fn transform(&mut self, matrix: [f64; 6]) {
        self.matrix = product(self.matrix, matrix);
    }
}

fn product([a, b, c, d, e, f]: [f64; 6], [g, h, i, j, k, l]: [f64; 6]) -> [f64; 6] {
    [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f]
}

/// Reads one step of a transform, such as `rotate(30`.
fn matrix_of(step: &str) -> Option<[f64; 6]> {
    let (name, numbers) = step.split_once('(')?;
    let numbers = numbers.split([' ', ',']).filter(|number| !number.is_empty());
    let numbers: Vec<f64> = numbers.map(finite_number).collect::<Option<_>>()?;
    let rotation = |degrees: f64, x: f64, y: f64| {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(degrees * PI / 180.0);
        [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y]
    };
    Some(match (name.trim_matches([' ', ',']), &numbers[..]) {
        ("translate", &[x]) => [1.0, 0.0, 0.0, 1.0, x, 0.0],
        ("translate", &[x, y]) => [1.0, 0.0, 0.0, 1.0, x, y],
        ("scale", &[both]) => [both, 0.0, 0.0, both, 0.0, 0.0],
        ("scale", &[x, y]) => [x, 0.0, 0.0, y, 0.0, 0.0],
        ("rotate", &[degrees]) => rotation(degrees, 0.0, 0.0),
        ("rotate", &[degrees, x, y]) => rotation(degrees, x, y),
        ("matrix", &[a, b, c, d, e, f]) => [a, b, c, d, e, f],
        _ => return None,
    })
}

fn number(element: &Element, name: &str) -> f64 {
    element.get_attribute(name).and_then(|written| finite_number(&written)).unwrap_or(0.0)
}

fn children(element: &Element) -> impl Iterator<Item = Element> {
    std::iter::successors(element.first_element_child(), Element::next_element_sibling)
}
