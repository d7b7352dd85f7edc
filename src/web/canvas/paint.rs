//! Paints a draw list. Sprites go to whole device pixels, which is both sharper and quicker.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::{Context, Sprites, css};
use crate::engine::draw::{Draw, whole};
use crate::engine::text::Text;
use crate::engine::{Color, Rect, Scene, Stamp, Vec2};

#[wasm_bindgen]
extern "C" {
    /// The context's `drawImage` without the `try` that web-sys puts around every call.
    type Blitter;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn blit(this: &Blitter, image: &ImageBitmap, x: f64, y: f64);
}

/// One frame's painting.
pub(super) struct Painter<'a> {
    pub context: &'a Context,
    pub sprites: &'a mut Sprites,
    pub text: &'a Text,
    pub spelled: &'a mut String,
    /// Device pixels for a pixel of the field.
    pub scale: f64,
    /// Of the canvas, in device pixels.
    pub size: Vec2,
    /// The context's opacity, which is set only when it changes.
    pub alpha: f64,
}

impl Painter<'_> {
    pub fn paint(mut self, scene: &Scene) {
        if !matches!(scene.list.first(), Some(Draw::Sky { .. })) {
            self.fill(Color::INK);
            self.context.fill_rect(0.0, 0.0, self.size.x, self.size.y);
        }
        scene.list.iter().for_each(|draw| self.draw(draw, scene));
        self.set_alpha(1.0);
    }

    fn draw(&mut self, draw: &Draw, scene: &Scene) {
        let (context, scale) = (self.context, self.scale);
        match *draw {
            Draw::Sprite(ref stamp) => self.sprite(stamp),
            Draw::Tiles(ref stamp, area) => self.tiles(stamp, area),
            Draw::Sky { top, bottom } => self.sky(top, bottom),
            Draw::Rect(rect, color) if color.0[3] > 0 => {
                let [left, top, right, bottom] = self.edges(rect);
                self.fill(color);
                context.fill_rect(left, top, right - left, bottom - top);
            }
            Draw::Rect(..) => (),
            Draw::Circle { center, radius, ring, color } => {
                context.begin_path();
                _ = context.arc(center.x * scale, center.y * scale, radius.max(0.0) * scale, 0.0, TAU);
                if let Some(width) = ring {
                    self.pen(color, width);
                    context.stroke();
                } else {
                    self.fill(color);
                    context.fill();
                }
            }
            Draw::Line { from, to, width, color } => {
                self.pen(color, width);
                context.begin_path();
                context.move_to(from.x * scale, from.y * scale);
                context.line_to(to.x * scale, to.y * scale);
                context.stroke();
            }
            Draw::Text(ref label) => self.write(label, scene),
        }
    }

    /// One stripe for each shade between the two colours. Without a graphics card, the browser's own gradient takes
    /// several times as long.
    fn sky(&mut self, top: Color, bottom: Color) {
        let steps = top.0.into_iter().zip(bottom.0).map(|(from, to)| from.abs_diff(to)).max().unwrap_or(0);
        let stripe_height = self.size.y / (f64::from(steps) + 1.0);
        for step in (0..=steps).map(f64::from) {
            let (from, to) = (whole(step * stripe_height), whole((step + 1.0) * stripe_height));
            self.fill(top.mix(bottom, step / f64::from(steps.max(1))));
            self.context.fill_rect(0.0, from, self.size.x, to - from);
        }
    }

    fn sprite(&mut self, stamp: &Stamp) {
        let Rect { x: left, y: top, w: width, h: height } = stamp.pixels(self.scale);
        let (at, context) = (stamp.at * self.scale, self.context);
        let is_plain = stamp.angle == 0.0 && stamp.stretch == Stamp::UNSTRETCHED;
        let reach = (width * stamp.stretch.x.abs() + height * stamp.stretch.y.abs()) / 2.0;
        let is_near =
            at.x > -reach && at.y > -reach && at.x < self.size.x + reach && at.y < self.size.y + reach;
        if !is_near || stamp.alpha == 0.0 {
            return;
        }
        self.set_alpha(stamp.alpha);
        let bitmap = self.sprites.bitmap(stamp, width, height);
        if is_plain {
            context.unchecked_ref::<Blitter>().blit(bitmap, left, top);
        } else {
            let (turn, stretch) = (Vec2::from_angle(stamp.angle), stamp.stretch);
            let (across, down) = (turn * stretch.x, turn * stretch.y);
            _ = context.set_transform(across.x, across.y, -down.y, down.x, at.x, at.y);
            if stamp.sprite.is_pixel_art {
                context.set_image_smoothing_enabled(false);
            }
            context.unchecked_ref::<Blitter>().blit(bitmap, -width / 2.0, -height / 2.0);
            if stamp.sprite.is_pixel_art {
                context.set_image_smoothing_enabled(true);
            }
            _ = context.reset_transform();
        }
    }

    /// Each tile starts where the field says, and is a pixel too large at most, so none drifts and no seam opens.
    fn tiles(&mut self, stamp: &Stamp, area: Rect) {
        let ([left, top, right, bottom], context) = (self.edges(area), self.context);
        let (pitch, origin) = (stamp.size * self.scale, stamp.at * self.scale);
        if stamp.alpha == 0.0 || pitch.x < 1.0 || pitch.y < 1.0 {
            return;
        }
        self.set_alpha(stamp.alpha);
        let bitmap = tile_bitmap(self.sprites, stamp, self.scale);
        for (skip_y, y, height) in spans(top, bottom, origin.y, pitch.y) {
            for (skip_x, x, width) in spans(left, right, origin.x, pitch.x) {
                // Chromium copies a whole bitmap through a clip in under half the time of a part of it.
                context.save();
                context.begin_path();
                context.rect(x, y, width, height);
                context.clip();
                context.unchecked_ref::<Blitter>().blit(bitmap, x - skip_x, y - skip_y);
                context.restore();
            }
        }
    }

    /// Left, top, right and bottom in whole device pixels, within the canvas.
    fn edges(&self, rect: Rect) -> [f64; 4] {
        let edge = |at: f64, limit: f64| whole(at * self.scale).min(limit).max(0.0);
        let Vec2 { x: width, y: height } = self.size;
        [edge(rect.x, width), edge(rect.y, height), edge(rect.right(), width), edge(rect.bottom(), height)]
    }

    pub(super) fn fill(&mut self, color: Color) {
        self.set_alpha(1.0);
        self.context.set_fill_style_str(css(color).as_str());
    }

    pub(super) fn pen(&mut self, color: Color, width: f64) {
        self.set_alpha(1.0);
        self.context.set_stroke_style_str(css(color).as_str());
        self.context.set_line_width(width * self.scale);
    }

    fn set_alpha(&mut self, alpha: f64) {
        if std::mem::replace(&mut self.alpha, alpha) != alpha {
            self.context.set_global_alpha(alpha);
        }
    }
}

/// Makes the bitmap that painting this would need.
pub(super) fn prepare(draw: &Draw, sprites: &mut Sprites, scale: f64) {
    match draw {
        Draw::Sprite(stamp) => {
            let Rect { w: width, h: height, .. } = stamp.pixels(scale);
            sprites.bitmap(stamp, width, height);
        }
        Draw::Tiles(stamp, _) => _ = tile_bitmap(sprites, stamp, scale),
        _ => (),
    }
}

fn tile_bitmap<'a>(sprites: &'a mut Sprites, stamp: &Stamp, scale: f64) -> &'a ImageBitmap {
    sprites.bitmap(stamp, (stamp.size.x * scale).ceil(), (stamp.size.y * scale).ceil())
}

/// For each tile between two edges: how much of it lies before the first edge, where the rest starts, and its length.
fn spans(from: f64, to: f64, origin: f64, pitch: f64) -> impl Iterator<Item = (f64, f64, f64)> {
    let first = ((from - origin) / pitch).floor();
    let start_of = move |tile: u32| whole(origin + (first + f64::from(tile)) * pitch);
    (0..).take_while(move |&tile| start_of(tile) < to).filter_map(move |tile| {
        let (start, end) = (start_of(tile).max(from), start_of(tile + 1).min(to));
        (end > start).then(|| (start - start_of(tile), start, end - start))
    })
}
