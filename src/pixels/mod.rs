//! Paints a run into plain pixels, with no browser. `src/web/canvas` does the same for a page.

mod sprites;

use resvg::tiny_skia as skia;
use skia::{FillRule, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, SpreadMode, Stroke, Transform};

use crate::engine::draw::{Draw, Moment};
use crate::engine::{Color, Rect, Scene, Stamp, Vec2};
use crate::sim::Run;
use sprites::Sprites;

/// A picture with one pixel for each of the field's.
#[non_exhaustive]
pub struct Pixels {
    /// How many pixels a row has.
    pub width: usize,
    /// How many rows there are.
    pub height: usize,
    /// Red, green and blue for each pixel, row by row from the top.
    pub rgb: Vec<u8>,
}

/// Paints runs, and remembers the sprites that it has drawn. It needs the feature `pixels`.
#[derive(Default)]
pub struct Painter {
    scene: Scene,
    sprites: Sprites,
}

impl Painter {
    /// The run as it stands, with its score. Words and particles are left out.
    pub fn paint(&mut self, run: &Run) -> Pixels {
        let (scene, field) = (&mut self.scene, run.game.field());
        scene.begin(field, Moment { tick: run.ticks(), blend: 1.0, idle: 0.0, calm: true }, Vec2::ZERO);
        run.game.draw(scene);
        run.game.draw_foreground(scene);
        scene.begin_hud();
        run.game.draw_hud(scene);

        let mut canvas = blank(field);
        canvas.fill(color_of(Color::INK));
        for draw in &scene.list {
            paint(draw, &mut canvas, &mut self.sprites);
        }
        let rgb = canvas.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        Pixels { width: canvas.width() as usize, height: canvas.height() as usize, rgb: rgb.collect() }
    }
}

/// Gives `None` where a shape has no size, and so nothing is drawn.
fn paint(draw: &Draw, canvas: &mut Pixmap, sprites: &mut Sprites) -> Option<()> {
    let unmoved = Transform::identity();
    match *draw {
        Draw::Sky { top, bottom } => {
            let (width, height) = (f64::from(canvas.width()), f64::from(canvas.height()));
            for y in (0..canvas.height()).map(f64::from) {
                let row = rect_of(Rect::new(0.0, y, width, 1.0))?;
                canvas.fill_rect(row, &brush(top.mix(bottom, y / height)), unmoved, None);
            }
        }
        Draw::Sprite(ref stamp) => paint_sprite(stamp, sprites.bitmap(stamp), canvas),
        Draw::Tiles(ref stamp, area) => {
            let (tile, alpha) = (sprites.bitmap(stamp).as_ref(), stamp.alpha as f32);
            let origin = Transform::from_translate(stamp.at.x.round() as f32, stamp.at.y.round() as f32);
            let shader = skia::Pattern::new(tile, SpreadMode::Repeat, FilterQuality::Nearest, alpha, origin);
            canvas.fill_rect(rect_of(area)?, &Paint { shader, ..Paint::default() }, unmoved, None);
        }
        Draw::Rect(rect, color) => canvas.fill_rect(rect_of(rect)?, &brush(color), unmoved, None),
        Draw::Circle { center, radius, ring, color } => {
            let circle = PathBuilder::from_circle(center.x as f32, center.y as f32, radius as f32)?;
            match ring {
                Some(width) => canvas.stroke_path(&circle, &brush(color), &pen(width), unmoved, None),
                None => canvas.fill_path(&circle, &brush(color), FillRule::Winding, unmoved, None),
            }
        }
        Draw::Line { from, to, width, color } => {
            let mut line = PathBuilder::new();
            line.move_to(from.x as f32, from.y as f32);
            line.line_to(to.x as f32, to.y as f32);
            canvas.stroke_path(&line.finish()?, &brush(color), &pen(width), unmoved, None);
        }
        // Words would need a font, and fonts differ from machine to machine.
        Draw::Text(_) => (),
    }
    Some(())
}

fn paint_sprite(stamp: &Stamp, bitmap: &Pixmap, canvas: &mut Pixmap) {
    let (half_width, half_height) = (bitmap.width() as f32 / 2.0, bitmap.height() as f32 / 2.0);
    let (x, y, opacity) = (stamp.at.x as f32, stamp.at.y as f32, stamp.alpha as f32);
    if stamp.angle == 0.0 && stamp.stretch == Stamp::UNSTRETCHED {
        let covered = stamp.pixels(1.0);
        let (left, top) = (covered.x as i32, covered.y as i32);
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        return canvas.draw_pixmap(left, top, bitmap.as_ref(), &paint, Transform::identity(), None);
    }
    let turn = Vec2::from_angle(stamp.angle);
    let (across, down) = (turn * stamp.stretch.x, turn * stamp.stretch.y);
    let place = Transform::from_row(across.x as f32, across.y as f32, -down.y as f32, down.x as f32, x, y);
    let paint = PixmapPaint { opacity, quality: sprites::quality_of(stamp.sprite), ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, bitmap.as_ref(), &paint, place.pre_translate(-half_width, -half_height), None);
}

fn blank(size: Vec2) -> Pixmap {
    let [width, height] = [size.x, size.y].map(|side| (side.round() as u32).clamp(1, 8192));
    Pixmap::new(width, height).expect("each side is in range")
}

/// In whole pixels.
fn rect_of(rect: Rect) -> Option<skia::Rect> {
    let [left, top, right, bottom] =
        [rect.x, rect.y, rect.right(), rect.bottom()].map(|at| at.round() as f32);
    skia::Rect::from_ltrb(left, top, right, bottom)
}

fn color_of(Color([red, green, blue, alpha]): Color) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, alpha)
}

fn brush(color: Color) -> Paint<'static> {
    Paint { shader: skia::Shader::SolidColor(color_of(color)), ..Paint::default() }
}

fn pen(width: f64) -> Stroke {
    Stroke { width: width as f32, line_cap: skia::LineCap::Round, ..Stroke::default() }
}
