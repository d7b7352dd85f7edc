//! Rasterises each frame of a sprite once for the screen's real pixels, so that drawing is a plain copy.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageBitmap, OffscreenCanvas, console};

use super::svg::Drawing;
use super::{Context, css};
use crate::engine::draw::Picture;
use crate::engine::{Color, Error, Rect, Sprite, Stamp, served};
use crate::web::dom::Pending;
use crate::web::dom::window;

/// Beyond this many pixels in all, as when a slider changes a size, the bitmaps are made afresh.
const MOST_PIXELS: u32 = 48 << 20;
/// Browsers refuse larger canvases.
const LONGEST_SIDE: u32 = 8192;

/// All that tells two bitmaps apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    sprite: *const Sprite,
    frame: u32,
    size: [u32; 2],
    flip: [bool; 2],
    tint: u32,
    hue: Option<[u8; 4]>,
}

enum Source {
    Drawing(Drawing),
    Image(ImageBitmap),
    Decoding(Pending),
    /// Its game's files have not arrived.
    Missing,
    Failed,
}

pub(in crate::web) struct Sprites {
    /// In order of their keys.
    bitmaps: Vec<(Key, ImageBitmap)>,
    pixels: u32,
    /// How many of the pictures that a game draws ahead have been made.
    pub(super) made_ahead: usize,
    /// Where in `bitmaps` the last one was. Like things are usually drawn together.
    last: usize,
    /// The sprites' own pictures. Two sprites may have one name, so they are told apart by their addresses.
    sources: Vec<(&'static Sprite, Source)>,
    /// A skin's pictures, each for every sprite of a name.
    replacements: Vec<(String, Source)>,
    /// Why some of the game's own pictures cannot be drawn.
    faults: Vec<Error>,
    scratch: OffscreenCanvas,
    context: Context,
}

impl Sprites {
    pub(super) fn new() -> Sprites {
        let scratch = OffscreenCanvas::new(1, 1).expect("the browser has no OffscreenCanvas");
        let context = scratch.get_context("2d").ok().flatten().expect("no 2D canvas").unchecked_into();
        Sprites {
            bitmaps: Vec::new(),
            pixels: 0,
            made_ahead: 0,
            last: 0,
            sources: Vec::new(),
            replacements: Vec::new(),
            faults: Vec::new(),
            scratch,
            context,
        }
    }

    /// The stamp's frame at a size in device pixels.
    pub(super) fn bitmap(&mut self, stamp: &Stamp, width: f64, height: f64) -> &ImageBitmap {
        let pixels = |side: f64| (side as u32).clamp(1, LONGEST_SIDE);
        let key = Key {
            sprite: stamp.sprite,
            frame: stamp.frame,
            size: [pixels(width), pixels(height)],
            flip: [stamp.flip_x, stamp.flip_y],
            tint: u32::from_ne_bytes(stamp.tint.0),
            hue: stamp.hue.map(|color| color.0),
        };
        if self.bitmaps.get(self.last).is_none_or(|(last, _)| *last != key) {
            self.last = self.find_or_make(stamp, key);
        }
        &self.bitmaps[self.last].1
    }

    fn find_or_make(&mut self, stamp: &Stamp, key: Key) -> usize {
        self.bitmaps.binary_search_by(|(other, _)| other.cmp(&key)).unwrap_or_else(|_| {
            if self.pixels > MOST_PIXELS {
                self.clear();
            }
            let (bitmap, index) =
                (self.rasterise(stamp, key), self.bitmaps.partition_point(|(other, _)| *other < key));
            self.pixels += key.size[0] * key.size[1];
            self.bitmaps.insert(index, (key, bitmap));
            index
        })
    }

    /// Pictures that may never show must leave room for those that do.
    pub(super) fn has_room_to_spare(&self) -> bool {
        self.pixels < MOST_PIXELS / 3
    }

    /// Lets a picture file stand in for the sprite with this name; an error gives a plain shape.
    pub fn replace(&mut self, name: &str, image: JsValue) {
        self.replacements.retain(|(other, _)| other != name);
        self.replacements.push((name.to_owned(), loaded(name, image.dyn_into().map(Source::Image))));
        self.clear();
    }

    /// Goes back to the built-in pictures.
    pub fn reset(&mut self) {
        self.replacements.clear();
        self.clear();
    }

    /// Call when a game's files have arrived.
    pub fn forget_missing(&mut self) {
        let count = self.sources.len();
        self.sources.retain(|(_, source)| !matches!(source, Source::Missing));
        if self.sources.len() < count {
            self.clear();
        }
    }

    pub fn is_decoding(&self) -> bool {
        self.sources.iter().any(|(_, source)| matches!(source, Source::Decoding(_)))
    }

    /// Takes in any PNG that the browser has finished with, and says whether there was one.
    pub fn take_decoded(&mut self) -> bool {
        let decoded = self.sources.iter_mut().find_map(|(sprite, source)| {
            let Source::Decoding(pending) = source else { return None };
            *source = loaded(sprite.name, pending.settled()?.dyn_into().map(Source::Image));
            Some(())
        });
        decoded.map(|()| self.clear()).is_some()
    }

    /// Each is given once.
    pub fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    pub fn clear(&mut self) {
        self.bitmaps.drain(..).for_each(|(_, bitmap)| bitmap.close());
        (self.pixels, self.made_ahead) = (0, 0);
    }

    fn rasterise(&mut self, stamp: &Stamp, key: Key) -> ImageBitmap {
        let (sprite, index) = (stamp.sprite, self.source_of(stamp.sprite));
        let replacement = self.replacements.iter().find(|(name, _)| name == sprite.name);
        let source = replacement.map_or(&self.sources[index].1, |(_, source)| source);
        let cut_out = match source {
            Source::Image(sheet) if sprite.frames > 1 => Some(self.cut_out(sheet, stamp)),
            _ => None,
        };
        let (context, [width, height], size) = (&self.context, key.size.map(f64::from), sprite.size());
        // Setting a size also resets the context.
        self.scratch.set_width(key.size[0]);
        self.scratch.set_height(key.size[1]);
        context.save();
        let [(scale_x, x), (scale_y, y)] = [(stamp.flip_x, width, size.x), (stamp.flip_y, height, size.y)]
            .map(
                |(flip, pixels, units)| if flip { (-pixels / units, pixels) } else { (pixels / units, 0.0) },
            );
        _ = context.transform(scale_x, 0.0, 0.0, scale_y, x, y);
        match source {
            Source::Drawing(drawing) => {
                let part = sprite.part_of(drawing.view, stamp.frame);
                let (across, down) = (scale_x * size.x / part.w, scale_y * size.y / part.h);
                drawing.draw(context, [across, 0.0, 0.0, down, x - across * part.x, y - down * part.y]);
            }
            Source::Image(image) => {
                context.set_image_smoothing_enabled(!sprite.is_pixel_art);
                let frame = cut_out.as_ref().unwrap_or(image);
                _ = context.draw_image_with_image_bitmap_and_dw_and_dh(frame, 0.0, 0.0, size.x, size.y);
                cut_out.iter().for_each(ImageBitmap::close);
            }
            Source::Decoding(_) => (),
            Source::Missing | Source::Failed => draw_plain_shape(sprite, context),
        }
        context.restore();
        let paint_over = |blending: &str, color: Color| {
            _ = context.set_global_composite_operation(blending);
            context.set_fill_style_str(css(color).as_str());
            context.fill_rect(0.0, 0.0, width, height);
        };
        if let Some(hue) = stamp.hue {
            // Blending also fills the empty pixels, so the picture's outline is cut out again.
            let plain = self.take_bitmap();
            _ = context.draw_image_with_image_bitmap(&plain, 0.0, 0.0);
            paint_over("color", hue);
            _ = context.set_global_composite_operation("destination-in");
            _ = context.draw_image_with_image_bitmap(&plain, 0.0, 0.0);
            plain.close();
        }
        if stamp.tint != Color::CLEAR {
            paint_over("source-atop", stamp.tint);
        }
        self.take_bitmap()
    }

    /// The stamp's frame alone. Scaled as a part of the sheet, it would take on its neighbours' colours at its edges.
    fn cut_out(&self, sheet: &ImageBitmap, stamp: &Stamp) -> ImageBitmap {
        let whole = Rect::new(0.0, 0.0, sheet.width().into(), sheet.height().into());
        let part = stamp.sprite.part_of(whole, stamp.frame);
        self.scratch.set_width((part.w as u32).clamp(1, LONGEST_SIDE));
        self.scratch.set_height((part.h as u32).clamp(1, LONGEST_SIDE));
        _ = self.context.draw_image_with_image_bitmap(sheet, -part.x.round(), -part.y.round());
        self.take_bitmap()
    }

    /// It leaves the scratch canvas empty.
    fn take_bitmap(&self) -> ImageBitmap {
        self.scratch.transfer_to_image_bitmap().expect("no memory for a sprite")
    }

    fn source_of(&mut self, sprite: &'static Sprite) -> usize {
        self.sources.iter().position(|(other, _)| std::ptr::eq(*other, sprite)).unwrap_or_else(|| {
            let game = sprite.name.split('/').next().unwrap_or_default();
            let source = match (sprite.svg_text(), &sprite.picture) {
                (Some(svg), _) => Drawing::read(svg, &self.context).map(Source::Drawing).map_err(|error| {
                    self.faults.push(error.clone().within("error.svg", &[&sprite.name]));
                    error.to_string().into()
                }),
                (_, &Picture::Png(png)) => {
                    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(png))).map(|blob| {
                        Source::Decoding(Pending::of(window().create_image_bitmap_with_blob(&blob)))
                    })
                }
                _ if served::has_files_of(game) => Err("its game's files lack it".into()),
                _ => Ok(Source::Missing),
            };
            self.sources.push((sprite, loaded(sprite.name, source)));
            self.sources.len() - 1
        })
    }
}

impl Drop for Sprites {
    fn drop(&mut self) {
        self.clear();
    }
}

fn loaded(name: &str, source: Result<Source, JsValue>) -> Source {
    source.unwrap_or_else(|cause| {
        console::warn_2(&format!("Stepcade: the sprite {name} is drawn as a plain shape:").into(), &cause);
        Source::Failed
    })
}

/// A box in a colour that its name picks, so that two of them can be told apart.
fn draw_plain_shape(sprite: &Sprite, context: &Context) {
    // Anything this wide is scenery, which must not pass for an obstacle or hide one.
    if sprite.size().x >= 400.0 {
        context.set_global_alpha(0.08);
    }
    let colors = [Color::SUN, Color::CORAL, Color::TEAL, Color::CREAM];
    let color = colors[sprite.name.bytes().map(usize::from).sum::<usize>() % colors.len()];
    for (color, inset) in [(Color::INK, 0.0), (color, 2.0)] {
        context.set_fill_style_str(css(color).as_str());
        context.fill_rect(inset, inset, sprite.size().x - 2.0 * inset, sprite.size().y - 2.0 * inset);
    }
}
