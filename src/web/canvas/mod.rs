//! The playfield: a canvas with one pixel for each of the screen's, as large as its place allows.

mod paint;
mod sprites;
mod svg;

use std::fmt::{self, Write};

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, MouseEvent};

use super::dom::{Element, object, property, window};
use crate::engine::text::Text;
use crate::engine::{Color, Scene, Sprite, Stamp, Vec2, vec2};
use paint::Painter;
use sprites::Sprites;

/// A larger canvas is stretched instead.
const LONGEST_SIDE: f64 = 4096.0;

pub(super) struct Playfield {
    pub sprites: Sprites,
    /// The space to fill, and the box around the canvas that takes the field's shape within it.
    space: Element,
    frame: Element,
    canvas: HtmlCanvasElement,
    context: Context,
    /// The field and the pixel ratio that the canvas is fitted to.
    fitted: Option<(Vec2, f64)>,
    scale: f64,
    size: Vec2,
}

impl Playfield {
    pub fn new(stage: &Element) -> Playfield {
        let canvas: HtmlCanvasElement = stage.find(".field canvas").0.unchecked_into();
        let context = canvas.get_context_with_context_options("2d", &object(&[("alpha", false.into())]));
        Playfield {
            sprites: Sprites::new(),
            space: stage.find(".field-space"),
            frame: stage.find(".field"),
            context: context.ok().flatten().expect("no 2D canvas").unchecked_into(),
            canvas,
            fitted: None,
            // Not 0, or a press before the first frame would be at no number, and spoil every later drag.
            scale: 1.0,
            size: Vec2::ZERO,
        }
    }

    /// Call when the space may have changed size.
    pub fn refit(&mut self) {
        self.fitted = None;
    }

    pub fn paint(&mut self, scene: &Scene, text: &Text) {
        let wanted = Some((scene.field(), window().device_pixel_ratio()));
        if let Some((field, ratio)) = wanted.filter(|_| wanted != self.fitted) {
            self.fit(field, ratio);
            self.fitted = wanted;
        }
        let Playfield { ref context, ref mut sprites, scale, size, .. } = *self;
        Painter { context, sprites, text, scale, size, alpha: 1.0 }.paint(&scene.list);
    }

    /// Where in the field a pointer is.
    pub fn point_of(&self, event: &MouseEvent) -> Vec2 {
        let bounds = self.canvas.get_bounding_client_rect();
        // web-sys would cut these to whole CSS pixels.
        let [x, y] = ["clientX", "clientY"].map(|name| property(event, name).as_f64().unwrap_or(0.0));
        let field = self.fitted.map_or(self.size * (1.0 / self.scale), |(field, _)| field);
        vec2(
            (x - bounds.x()) * field.x / bounds.width().max(1.0),
            (y - bounds.y()) * field.y / bounds.height().max(1.0),
        )
    }

    /// Puts a sprite's frame on a canvas of a menu, which shows it at most `widest` CSS pixels wide.
    pub fn draw_icon(&mut self, canvas: &Element, sprite: &'static Sprite, frame: u32, widest: f64) {
        let canvas: &HtmlCanvasElement = canvas.0.unchecked_ref();
        let size = sprite.size() * (widest * window().device_pixel_ratio() / sprite.size().x);
        let bitmap = self.sprites.bitmap(Stamp::new(sprite, Vec2::ZERO).frame(frame), size.x, size.y);
        canvas.set_width(bitmap.width());
        canvas.set_height(bitmap.height());
        if let Ok(Some(context)) = canvas.get_context("2d") {
            _ = context.unchecked_ref::<Context>().draw_image_with_image_bitmap(bitmap, 0.0, 0.0);
        }
    }

    fn fit(&mut self, field: Vec2, ratio: f64) {
        let space = vec2(self.space.0.client_width().into(), self.space.0.client_height().into());
        // Slides and previews scale the page with a transform.
        let zoom = self.space.0.get_bounding_client_rect().width() / space.x.max(1.0);
        let density = ratio * if (zoom - 1.0).abs() > 0.02 && zoom > 0.0 { zoom } else { 1.0 };
        let shown = field * ((space.x / field.x).min(space.y / field.y) * density);
        let shown = vec2((shown.x + 0.01).floor().max(1.0), (shown.y + 0.01).floor().max(1.0));
        let size = shown * (LONGEST_SIDE / shown.x.max(shown.y)).min(1.0);
        let (size, corner) = (vec2(size.x.floor(), size.y.floor()), (space * density - shown) * 0.5);
        for (name, pixels) in [("width", shown.x), ("height", shown.y), ("left", corner.x), ("top", corner.y)]
        {
            self.frame.style(name, &format!("{}px", (pixels.floor().max(0.0) / density)));
        }

        let scale = (size.x / field.x).max(size.y / field.y);
        if (size, scale) != (self.size, self.scale) {
            (self.size, self.scale) = (size, scale);
            self.sprites.clear();
            self.canvas.set_width(size.x as u32);
            self.canvas.set_height(size.y as u32);
        }
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
    }
}

impl Drop for Playfield {
    /// Gives the pixels back now, not when the page next collects its rubbish.
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}

/// A short text that needs no allocation.
struct ShortText {
    bytes: [u8; 64],
    length: usize,
}

impl Default for ShortText {
    fn default() -> ShortText {
        ShortText { bytes: [0; 64], length: 0 }
    }
}

impl ShortText {
    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl Write for ShortText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}

fn css(color: Color) -> ShortText {
    let mut line = ShortText::default();
    _ = write!(line, "#{:08x}", u32::from_be_bytes(color.0));
    line
}
