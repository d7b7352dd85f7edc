//! One sprite, placed.

use crate::engine::{Color, Rect, Sprite, Vec2};

/// A sprite in a [`Scene`](crate::Scene). Its methods chain, and change how it is drawn.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub(crate) sprite: &'static Sprite,
    /// The centre; for tiles, the top left corner of one of them.
    pub(crate) at: Vec2,
    pub(crate) size: Vec2,
    pub(crate) frame: u32,
    pub(crate) angle: f64,
    pub(crate) stretch: Vec2,
    pub(crate) alpha: f64,
    pub(crate) flip_x: bool,
    pub(crate) flip_y: bool,
    pub(crate) tint: Color,
    pub(crate) hue: Option<Color>,
    /// For what must meet its neighbours without a seam: where in the field the world's origin is.
    pub(crate) grid_origin: Option<Vec2>,
}

impl Stamp {
    pub(crate) const UNSTRETCHED: Vec2 = Vec2 { x: 1.0, y: 1.0 };

    pub(crate) fn new(sprite: &'static Sprite, at: Vec2) -> Stamp {
        Stamp {
            sprite,
            at,
            size: sprite.size(),
            frame: 0,
            angle: 0.0,
            stretch: Stamp::UNSTRETCHED,
            alpha: 1.0,
            flip_x: false,
            flip_y: false,
            tint: Color::CLEAR,
            hue: None,
            grid_origin: None,
        }
    }

    /// The whole pixels that it covers, unturned, on a screen with `scale` of them for each of the field's.
    pub(crate) fn pixels(&self, scale: f64) -> Rect {
        /// Keeps 31.9999999 from counting as 31, or 32.0000001 as 33.
        const SLACK: f64 = 1e-6;
        let (at, size) = (self.at * scale, self.size * scale);
        let Some(origin) = self.grid_origin.map(|origin| origin * scale) else {
            let (w, h) = (whole(size.x), whole(size.y));
            return Rect::new(whole(at.x - w / 2.0), whole(at.y - h / 2.0), w, h);
        };
        // Rounded outwards, neighbours leave no gap. The camera is rounded by itself, so they scroll as one.
        let in_world = at - size / 2.0 - origin;
        let start = |origin: f64, in_world: f64| whole(origin) + (in_world + SLACK).floor();
        let (w, h) = ((size.x - SLACK).ceil(), (size.y - SLACK).ceil());
        Rect::new(start(origin.x, in_world.x), start(origin.y, in_world.y), w, h)
    }

    /// Which frame of the sheet, from 0.
    pub fn frame(&mut self, frame: u32) -> &mut Stamp {
        self.frame = frame % self.sprite.frames;
        self
    }

    /// Its size in the field. Each size is rasterised once and stays sharp, so use few of them.
    pub fn size(&mut self, size: Vec2) -> &mut Stamp {
        self.size = size;
        self
    }

    /// Like [`Stamp::size`], keeping the picture's proportions.
    pub fn width(&mut self, width: f64) -> &mut Stamp {
        self.size(self.size * (width / self.size.x))
    }

    /// Like [`Stamp::size`]: as large as fits in a box, keeping the picture's proportions.
    pub fn fit(&mut self, size: Vec2) -> &mut Stamp {
        self.scale((size.x / self.size.x).min(size.y / self.size.y))
    }

    /// Like [`Stamp::size`], as a multiple of its size so far.
    pub fn scale(&mut self, factor: f64) -> &mut Stamp {
        self.size(self.size * factor)
    }

    /// Squashes, stretches or pulses it by factors that may change every frame.
    pub fn stretch(&mut self, x: f64, y: f64) -> &mut Stamp {
        self.stretch = Vec2 { x, y };
        self
    }

    /// Turns it clockwise. A turned sprite costs over three times as much to draw.
    pub fn rotate(&mut self, radians: f64) -> &mut Stamp {
        self.angle = radians;
        self
    }

    /// Its opacity, from 0 to 1.
    pub fn alpha(&mut self, alpha: f64) -> &mut Stamp {
        self.alpha = alpha.clamp(0.0, 1.0);
        self
    }

    /// Mirrors left and right.
    pub fn flip_x(&mut self, flip: bool) -> &mut Stamp {
        self.flip_x = flip;
        self
    }

    /// Mirrors top and bottom.
    pub fn flip_y(&mut self, flip: bool) -> &mut Stamp {
        self.flip_y = flip;
        self
    }

    /// Paints over it, as strongly as the colour is opaque. Each tint is rasterised once, so use few.
    pub fn tint(&mut self, tint: Color) -> &mut Stamp {
        self.tint = tint;
        self
    }

    /// Gives all of it the hue of a colour, and keeps its light and shade. `None` leaves it as it is.
    pub fn recolor(&mut self, color: Option<Color>) -> &mut Stamp {
        self.hue = color;
        self
    }
}

/// `f64::round` is a function call in wasm; this is one instruction.
pub(crate) fn whole(number: f64) -> f64 {
    (number + 0.5).floor()
}

#[cfg(test)]
mod tests {
    use crate::engine::draw::{Draw, Moment};
    use crate::engine::{Random, Rect, Scene, Sprite, vec2};

    static BRICK: Sprite = Sprite::svg("brick", r#"<svg viewBox="0 0 16 16"/>"#).pixel_art(2);

    #[test]
    fn pixel_art_leaves_no_seam_and_scrolls_as_one_at_any_scale() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let scale = random.between(0.3, 5.0);
            let [row, scrolled] = [0.0, random.between(-500.0, 500.0)].map(|camera| {
                let mut scene = Scene::default();
                scene.begin(vec2(640.0, 384.0), Moment::default(), vec2(0.0, 0.0));
                scene.look_from(vec2(camera, 0.0));
                (0..20)
                    .for_each(|column| _ = scene.sprite(&BRICK, vec2(16.0 + 32.0 * f64::from(column), 16.0)));
                let pixels =
                    |draw: &Draw| if let Draw::Sprite(stamp) = draw { stamp.pixels(scale) } else { panic!() };
                scene.list.iter().map(pixels).collect::<Vec<Rect>>()
            });
            assert!(
                row.windows(2).all(|pair| (0.0..=1.0).contains(&(pair[0].right() - pair[1].x))),
                "{scale}"
            );
            assert!(
                row.iter().zip(&scrolled).all(|(one, other)| other.x - one.x == scrolled[0].x),
                "{scale}"
            );
        }
    }
}
