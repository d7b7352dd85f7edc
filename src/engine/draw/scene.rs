//! Drawing as data: a game lists what to draw, and the browser shell paints the list.

use std::ops::{Add, Mul, Sub};

use super::Lettering;
use crate::engine::{Color, Rect, Shape, Sprite, Stamp, TileMap, Vec2, vec2};

/// One entry of the draw list, in pixels of the field.
#[derive(Clone, Debug)]
pub(crate) enum Draw {
    Sky {
        top: Color,
        bottom: Color,
    },
    Sprite(Stamp),
    Tiles(Stamp, Rect),
    Rect(Rect, Color),
    /// Filled, or a ring of the given thickness.
    Circle {
        center: Vec2,
        radius: f64,
        ring: Option<f64>,
        color: Color,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f64,
        color: Color,
    },
    Text(Lettering),
}

/// The moment that a frame shows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    pub tick: u32,
    /// From 0 at the tick before to 1 at `tick`.
    pub blend: f64,
    /// Ticks spent waiting to start, or since the end.
    pub idle: f64,
    /// Whether shake and flashes are turned off.
    pub calm: bool,
}

/// What to draw for one frame, back to front.
#[derive(Debug, Default)]
pub struct Scene {
    pub(crate) list: Vec<Draw>,
    /// The words of all labels, one after another, so that a label needs no memory of its own.
    pub(super) words: String,
    pub(crate) camera: Vec2,
    pub(crate) look: Option<&'static Sprite>,
    pub(crate) best_score: Option<i64>,
    field: Vec2,
    moment: Moment,
    shake: Vec2,
}

/// Room for the busiest frame of the built-in games, so that the list does not grow during play.
const ROOM: usize = 1024;

impl Scene {
    pub(crate) fn begin(&mut self, field: Vec2, moment: Moment, shake: Vec2) {
        self.list.clear();
        self.list.reserve(ROOM);
        self.words.clear();
        self.words.reserve(ROOM);
        (self.field, self.moment, self.shake, self.camera) = (field, moment, shake, Vec2::ZERO);
    }

    /// What follows is fixed to the screen.
    pub(crate) fn begin_hud(&mut self) {
        (self.shake, self.camera) = (Vec2::ZERO, Vec2::ZERO);
    }

    /// The size of the field, or of the picture that [`Game::UPRIGHT_WIDTH`](crate::Game::UPRIGHT_WIDTH) asks for.
    pub fn field(&self) -> Vec2 {
        self.field
    }

    /// Frames fall between ticks. Given a number or a position at the last two ticks, this is its value now.
    pub fn blend<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>>(
        &self,
        before: T,
        after: T,
    ) -> T {
        before + (after - before) * self.moment.blend
    }

    /// How far this frame is behind the last tick, from 0 to 1 tick. It spares keeping the position before.
    ///
    /// ```
    /// # use stepcade::{Color, Scene, Vec2};
    /// fn draw_ball(at: Vec2, velocity: Vec2, scene: &mut Scene) {
    ///     scene.circle(at - velocity * scene.lag(), 6.0, Color::WHITE);
    /// }
    /// ```
    pub fn lag(&self) -> f64 {
        1.0 - self.moment.blend
    }

    /// The time of this frame in ticks, for what only decorates. It goes on before and after the run.
    pub fn time(&self) -> f64 {
        (f64::from(self.moment.tick) - 1.0 + self.moment.blend).max(0.0) + self.moment.idle
    }

    /// A sine of [`Scene::time`], from -1 to 1, for what bobs or pulses. `speed` is in radians a tick.
    ///
    /// ```
    /// # use stepcade::{Scene, Vec2, art, vec2};
    /// fn draw_prize(at: Vec2, scene: &mut Scene) {
    ///     scene.sprite(&art::HEART, at + vec2(0.0, 3.0 * scene.wave(0.1)));
    /// }
    /// ```
    pub fn wave(&self, speed: f64) -> f64 {
        Vec2::from_angle(self.time() * speed).y
    }

    /// Ticks spent waiting for the first press, or since the run ended; 0 in between.
    pub fn idle(&self) -> f64 {
        self.moment.idle
    }

    /// The picture of the [`Look`](crate::Look) that the player wears, such as a hat.
    pub fn look(&self) -> Option<&'static Sprite> {
        self.look
    }

    /// The score that this run has to beat, if there is one.
    pub fn best_score(&self) -> Option<i64> {
        self.best_score
    }

    /// The tint of something that was just hit: white while `is_hit`, unless flashes are turned off.
    pub fn hit_flash(&self, is_hit: bool) -> Color {
        if is_hit && !self.moment.calm { Color::WHITE.alpha(0.8) } else { Color::CLEAR }
    }

    /// Puts this point of the world at the top left of the field for what follows. Particles, pop-ups
    /// and the lab's overlays use the last camera that was set.
    pub fn look_from(&mut self, camera: Vec2) {
        self.camera = camera;
    }

    pub(super) fn offset(&self) -> Vec2 {
        self.shake - self.camera
    }

    /// Fills the field with a gradient.
    pub fn sky(&mut self, top: Color, bottom: Color) {
        self.list.push(Draw::Sky { top, bottom });
    }

    /// Draws a sprite around a point.
    pub fn sprite(&mut self, sprite: &'static Sprite, center: Vec2) -> &mut Stamp {
        let grid_origin = sprite.is_pixel_art.then(|| self.offset());
        self.push_stamp(Draw::Sprite(Stamp { grid_origin, ..Stamp::new(sprite, center + self.offset()) }))
    }

    /// Fills an area with copies of a sprite, without seams; one has its top left corner at `origin`.
    /// Moving the origin scrolls the pattern. Tiles are not rotated or stretched.
    ///
    /// ```
    /// # use stepcade::{Rect, Scene, Sprite, vec2};
    /// # static SEA: Sprite = Sprite::svg("sea", r#"<svg viewBox="0 0 64 64"/>"#);
    /// fn draw_sea(scene: &mut Scene) {
    ///     let field = scene.field();
    ///     scene.tiles(&SEA, Rect::new(0.0, 0.0, field.x, field.y), vec2(0.0, scene.time() * 2.0));
    /// }
    /// ```
    pub fn tiles(&mut self, sprite: &'static Sprite, area: Rect, origin: Vec2) -> &mut Stamp {
        // An edge that reaches the field's stays there, or shaking would show what lies behind.
        let shaken = |edge: f64, shake: f64, limit: f64| {
            if edge <= 0.0 || edge >= limit { edge } else { edge + shake }
        };
        let (area, shake, field) = (area.moved(-self.camera), self.shake, self.field);
        let (x, y) = (shaken(area.x, shake.x, field.x), shaken(area.y, shake.y, field.y));
        let area = Rect::new(
            x,
            y,
            shaken(area.right(), shake.x, field.x) - x,
            shaken(area.bottom(), shake.y, field.y) - y,
        );
        self.push_stamp(Draw::Tiles(Stamp::new(sprite, origin + self.offset()), area))
    }

    /// A row of tiles across the field, standing on `bottom` and scrolled left by `scroll`: a layer of parallax.
    pub fn band(&mut self, sprite: &'static Sprite, bottom: f64, scroll: f64) -> &mut Stamp {
        let area = Rect::new(self.camera.x, bottom - sprite.size().y, self.field.x, sprite.size().y);
        self.tiles(sprite, area, vec2(area.x - scroll, area.y))
    }

    /// Draws the tiles of a map that are in view, with the frames of `sheet` that its legend names.
    pub fn map(&mut self, map: &TileMap, sheet: &'static Sprite) {
        let grid_origin = Some(self.offset());
        for (area, frame) in map.pictures(Rect::at(-self.offset(), self.field)) {
            self.sprite(sheet, area.center()).frame(frame).size(area.size()).grid_origin = grid_origin;
        }
    }

    fn push_stamp(&mut self, draw: Draw) -> &mut Stamp {
        self.list.push(draw);
        let Some(Draw::Sprite(stamp) | Draw::Tiles(stamp, _)) = self.list.last_mut() else { unreachable!() };
        stamp
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.list.push(Draw::Rect(rect.moved(self.offset()), color));
    }

    /// Lays a see-through colour over all that is drawn so far, as for dusk or a flash.
    pub fn overlay(&mut self, color: Color) {
        self.list.push(Draw::Rect(Rect::new(0.0, 0.0, self.field.x, self.field.y), color));
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: Vec2, radius: f64, color: Color) {
        self.list.push(Draw::Circle { center: center + self.offset(), radius, ring: None, color });
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f64, color: Color) {
        self.list.push(Draw::Line { from: from + self.offset(), to: to + self.offset(), width, color });
    }

    /// Draws the edge of a shape.
    pub fn outline(&mut self, shape: Shape, width: f64, color: Color) {
        match shape {
            Shape::Circle(center, radius) => {
                self.list.push(Draw::Circle {
                    center: center + self.offset(),
                    radius,
                    ring: Some(width),
                    color,
                });
            }
            Shape::Rect(rect) => {
                let corners = [
                    vec2(rect.x, rect.y),
                    vec2(rect.right(), rect.y),
                    vec2(rect.right(), rect.bottom()),
                    vec2(rect.x, rect.bottom()),
                ];
                (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, color));
            }
            Shape::Group(at, parts) => {
                parts.iter().for_each(|part| self.outline(part.moved(at), width, color))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::DIGITS;

    #[test]
    fn a_shake_uncovers_no_edge_of_a_background() {
        let mut scene = Scene::default();
        scene.begin(vec2(400.0, 600.0), Moment::default(), vec2(5.0, -3.0));
        scene.tiles(&DIGITS, Rect::new(0.0, 500.0, 400.0, 100.0), Vec2::ZERO);
        assert!(matches!(scene.list[0], Draw::Tiles(_, area) if area == Rect::new(0.0, 497.0, 400.0, 103.0)));
    }
}
