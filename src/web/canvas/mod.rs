//! The playfield: a canvas with one pixel for each of the screen's, as large as its place allows.

mod lettering;
mod paint;
mod sprites;
mod svg;

use std::fmt::{self, Write};

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::dom::{Element, now, object, window};
use crate::app::input::FieldOnScreen;
use crate::engine::draw::Moment;
use crate::engine::text::Text;
use crate::engine::{Color, Scene, Sprite, Stamp, Vec2, vec2};
use crate::sim::Run;
use paint::Painter;
use sprites::Sprites;

/// A larger canvas is stretched instead.
const LONGEST_SIDE: f64 = 4096.0;

pub(super) struct Playfield {
    pub sprites: Sprites,
    /// The space to fill, and the box around the canvas that takes the field's shape within it.
    space: Element,
    frame: Element,
    /// Elements of no size in the top left, the top right and the bottom left corner of that box.
    pins: [Element; 3],
    canvas: HtmlCanvasElement,
    context: Context,
    /// The field and the pixel ratio that the canvas is fitted to.
    fitted: Option<(Vec2, f64)>,
    /// The size of the last scene that was painted.
    field: Vec2,
    scale: f64,
    size: Vec2,
    /// Where a label's words are put together.
    spelled: String,
    /// What the game may show later.
    ahead: Scene,
}

impl Playfield {
    pub fn new(stage: &Element) -> Playfield {
        let canvas: HtmlCanvasElement = stage.find(".field canvas").0.unchecked_into();
        let context = canvas.get_context_with_context_options("2d", &object(&[("alpha", false.into())]));
        Playfield {
            sprites: Sprites::new(),
            space: stage.find(".field-space"),
            frame: stage.find(".field"),
            pins: [".top-left", ".top-right", ".bottom-left"].map(|pin| stage.find(pin)),
            context: context.ok().flatten().expect("no 2D canvas").unchecked_into(),
            canvas,
            fitted: None,
            field: Vec2::ZERO,
            scale: 0.0,
            size: Vec2::ZERO,
            spelled: String::with_capacity(256),
            ahead: Scene::default(),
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
            (self.fitted, self.field) = (wanted, field);
        }
        let Playfield { ref context, ref mut sprites, ref mut spelled, scale, size, .. } = *self;
        Painter { context, sprites, text, spelled, scale, size, alpha: 1.0 }.paint(scene);
    }

    /// Takes the list of pictures for `work_ahead`.
    pub fn expect(&mut self, run: &Run) {
        self.ahead.begin(run.game.field(), Moment::default(), Vec2::ZERO);
        run.game.draw_ahead(&mut self.ahead);
        self.sprites.made_ahead = 0;
    }

    /// Rasterises the next of those pictures, and more until the time is used up. Call it after `paint`.
    pub fn work_ahead(&mut self, milliseconds: f64) {
        let mut deadline = None;
        while let Some(draw) = self.ahead.list.get(self.sprites.made_ahead)
            && self.sprites.has_room_to_spare()
            && now() <= *deadline.get_or_insert_with(|| now() + milliseconds)
        {
            paint::prepare(draw, &mut self.sprites, self.scale);
            self.sprites.made_ahead += 1;
        }
    }

    pub fn on_screen(&self) -> FieldOnScreen {
        // An element's bounds are never turned or mirrored, so three points are measured instead.
        let [corner, right, bottom] = self.pins.each_ref().map(|pin| pin.bounds().center());
        let (across, down) =
            ((right - corner) * (1.0 / self.field.x), (bottom - corner) * (1.0 / self.field.y));
        FieldOnScreen { corner, across, down }
    }

    /// Call when the browser has lost the pictures that were made for it, as after a crash of the graphics driver.
    pub fn start_afresh(&mut self) {
        self.sprites.clear();
        self.refit();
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
        let bounds = self.space.bounds();
        let zoom = (bounds.w * bounds.h / (space.x * space.y).max(1.0)).sqrt();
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
