//! Makes a bitmap of a sprite once for each way in which it is shown.

use std::collections::BTreeMap;

use resvg::tiny_skia::{BlendMode, FilterQuality, Paint, Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use super::{blank, brush, rect_of};
use crate::engine::draw::Picture;
use crate::engine::{Color, Rect, Sprite, Stamp};

/// Beyond this many, the bitmaps are made afresh.
const MOST_BITMAPS: usize = 4096;

/// A sprite's address, and its frame, size, flips, tint and hue.
type Key = (usize, u32, [u32; 2], [bool; 2], [u8; 4], Option<[u8; 4]>);

#[derive(Default)]
pub(super) struct Sprites(BTreeMap<Key, Pixmap>);

impl Sprites {
    pub fn bitmap(&mut self, stamp: &Stamp) -> &Pixmap {
        if self.0.len() > MOST_BITMAPS {
            self.0.clear();
        }
        let (address, size) = (std::ptr::from_ref(stamp.sprite).addr(), stamp.pixels(1.0));
        let (size, flips) = ([size.w as u32, size.h as u32], [stamp.flip_x, stamp.flip_y]);
        let key = (address, stamp.frame, size, flips, stamp.tint.0, stamp.hue.map(|hue| hue.0));
        self.0.entry(key).or_insert_with(|| rasterise(stamp))
    }
}

fn rasterise(stamp: &Stamp) -> Pixmap {
    let (mut bitmap, frame) = (blank(stamp.pixels(1.0).size()), stamp.sprite.size());
    let axis = |is_flipped: bool, pixels: u32, units: f64| {
        let scale = pixels as f32 / units as f32;
        if is_flipped { (-scale, pixels as f32) } else { (scale, 0.0) }
    };
    let (scale_x, x) = axis(stamp.flip_x, bitmap.width(), frame.x);
    let (scale_y, y) = axis(stamp.flip_y, bitmap.height(), frame.y);
    let place = Transform::from_row(scale_x, 0.0, 0.0, scale_y, x, y);

    if draw_frame(stamp.sprite, stamp.frame, place, &mut bitmap).is_none() {
        // As in a page, a picture that cannot be read becomes a plain box.
        paint_over(&mut bitmap, Color::SUN, BlendMode::Source);
    }
    if let Some(hue) = stamp.hue {
        // Blending also fills the empty pixels, so the picture's outline is cut out again.
        let plain = bitmap.clone();
        paint_over(&mut bitmap, hue, BlendMode::Color);
        let cut_out = PixmapPaint { blend_mode: BlendMode::DestinationIn, ..PixmapPaint::default() };
        bitmap.draw_pixmap(0, 0, plain.as_ref(), &cut_out, Transform::identity(), None);
    }
    paint_over(&mut bitmap, stamp.tint, BlendMode::SourceAtop);
    bitmap
}

pub(super) fn quality_of(sprite: &Sprite) -> FilterQuality {
    if sprite.is_pixel_art { FilterQuality::Nearest } else { FilterQuality::Bilinear }
}

fn draw_frame(sprite: &Sprite, frame: u32, place: Transform, bitmap: &mut Pixmap) -> Option<()> {
    let part_of = |width: f64, height: f64| sprite.part_of(Rect::new(0.0, 0.0, width, height), frame);
    let fitted =
        |part: Rect| place.pre_scale((sprite.size().x / part.w) as f32, (sprite.size().y / part.h) as f32);
    match sprite.picture {
        Picture::Svg(svg) => {
            let drawing = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
            let part = part_of(drawing.size().width().into(), drawing.size().height().into());
            resvg::render(
                &drawing,
                fitted(part).pre_translate(-part.x as f32, -part.y as f32),
                &mut bitmap.as_mut(),
            );
        }
        Picture::Png(png) => {
            let sheet = Pixmap::decode_png(png).ok()?;
            let part = part_of(sheet.width().into(), sheet.height().into());
            // Only the frame is taken, or its neighbours would bleed into its edges.
            let cut = sheet.clone_rect(rect_of(part)?.round()?)?;
            let paint = PixmapPaint { quality: quality_of(sprite), ..PixmapPaint::default() };
            bitmap.draw_pixmap(0, 0, cut.as_ref(), &paint, fitted(part), None);
        }
        Picture::Served => return None,
    }
    Some(())
}

fn paint_over(bitmap: &mut Pixmap, color: Color, blend_mode: BlendMode) {
    if let Some(whole) = rect_of(Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into())) {
        bitmap.fill_rect(whole, &Paint { blend_mode, ..brush(color) }, Transform::identity(), None);
    }
}
