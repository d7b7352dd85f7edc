//! Draws the part of SVG that `docs/art.md` lists, with canvas paths. An `<img>` would need a `data:` or `blob:`
//! URL, which a strict CSP blocks, and would not be ready on the first frame.

mod matrix;
mod paint;
mod shapes;
mod style;
mod values;

use wasm_bindgen::prelude::*;
use web_sys::{DomParser, Element, Path2d, SupportedType};

use super::Context;
use crate::engine::draw::view_box;
use crate::engine::{Error, Rect};
use matrix::{Matrix, product, shift};
use style::Style;
use values::{children, link_of, linked, number, unsupported};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// Deeper than this, a link leads back to itself.
const DEEPEST: u32 = 32;
/// Further than any gradient reaches.
const FAR: f64 = 1e5;

pub(super) struct Drawing {
    /// The part that shows.
    pub view: Rect,
    figures: Vec<(Path2d, Style)>,
}

impl Drawing {
    /// The error says what cannot be drawn.
    pub fn read(svg: &str, context: &Context) -> Result<Drawing, Error> {
        let text = svg.trim_start_matches('\u{feff}');
        let file =
            DomParser::new().and_then(|parser| parser.parse_from_string(text, SupportedType::ImageSvgXml));
        let has =
            |selector| file.as_ref().is_ok_and(|file| matches!(file.query_selector(selector), Ok(Some(_))));
        let root =
            file.as_ref().ok().and_then(|file| file.document_element()).filter(|_| !has("parsererror"));
        let root = root.ok_or_else(|| Error::new("error.svg_damaged", &[]))?;
        if has("style:not(:empty)") {
            return Err(unsupported("<style>"));
        }
        let mut drawing = Drawing { view: view_box(svg), figures: Vec::new() };
        drawing.add(&root, Style::default(), context, 0)?;
        Ok(drawing)
    }

    fn add(
        &mut self,
        element: &Element,
        mut style: Style,
        context: &Context,
        depth: u32,
    ) -> Result<(), Error> {
        let name = element.local_name();
        // Editors keep their own notes in elements of other namespaces.
        let is_foreign = element.namespace_uri().is_some_and(|namespace| namespace != NAMESPACE);
        let is_unseen = ["defs", "linearGradient", "radialGradient", "title", "desc", "metadata", "style"];
        if is_foreign || is_unseen.contains(&name.as_str()) || !style.take_on(element, context)? {
            return Ok(());
        }
        match name.as_str() {
            "svg" if depth > 0 => return Err(unsupported("<svg><svg>")),
            "svg" | "g" | "a" => {
                return children(element)
                    .try_for_each(|child| self.add(&child, style.clone(), context, depth + 1));
            }
            "use" => {
                style.matrix = product(style.matrix, shift(number(element, "x")?, number(element, "y")?));
                let used = linked(element, &link_of(element).unwrap_or_default(), depth)?;
                return self.add(&used, style, context, depth + 1);
            }
            _ => self.figures.push((shapes::path_of(element, &name)?, style)),
        }
        Ok(())
    }

    /// Draws it through a transform. A sheet has hundreds of figures, and a new frame is drawn in the middle
    /// of play, so this makes as few calls as it can.
    pub fn draw(&self, context: &Context, view: Matrix) {
        let mut corners = ("butt", "miter");
        for (path, style) in &self.figures {
            let [a, b, c, d, e, f] = product(view, style.matrix);
            _ = context.set_transform(a, b, c, d, e, f);
            if !style.strokes_first {
                fill(path, style, context);
            }
            if let Some(paint) = &style.stroke {
                context.set_global_alpha(style.opacity * style.stroke_opacity);
                context.set_stroke_style_canvas_gradient(paint.canvas_style.unchecked_ref());
                context.set_line_width(style.width);
                if corners != (&style.cap, &style.join) {
                    corners = (&style.cap, &style.join);
                    context.set_line_cap(corners.0);
                    context.set_line_join(corners.1);
                }
                // A canvas takes a width of 0 for "as before".
                if style.width > 0.0 {
                    context.stroke_with_path(path);
                }
            }
            if style.strokes_first {
                fill(path, style, context);
            }
        }
    }
}

fn fill(path: &Path2d, style: &Style, context: &Context) {
    let Some(paint) = &style.fill else { return };
    context.set_global_alpha(style.opacity * style.fill_opacity);
    context.set_fill_style_canvas_gradient(paint.canvas_style.unchecked_ref());
    let Some([a, b, c, d, e, f]) = paint.transform else {
        return context.fill_with_path_2d_and_winding(path, style.rule);
    };
    // A canvas cannot transform a gradient alone. So the path becomes a stencil, and all is painted through it.
    context.save();
    context.clip_with_path_2d_and_winding(path, style.rule);
    _ = context.transform(a, b, c, d, e, f);
    context.fill_rect(-FAR, -FAR, 2.0 * FAR, 2.0 * FAR);
    context.restore();
}
