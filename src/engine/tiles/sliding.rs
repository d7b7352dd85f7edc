//! Moves a body through a map. It looks at every tile on the way, so no speed takes it through a wall.

use super::{Blocks, SLACK, TileMap};
use crate::engine::{Rect, Vec2, vec2};

/// How a move through a [`TileMap`] came out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// Where the body is now.
    pub body: Rect,
    /// With 0 for `x` if it met a wall, and for `y` if it met a floor or a ceiling.
    pub velocity: Vec2,
    /// Whether a floor has stopped its fall.
    pub is_on_ground: bool,
}

impl TileMap {
    /// Moves a body by its velocity as far as the tiles allow: sideways first, then up or down. The map's left
    /// and right edges are walls. Its top and bottom are open.
    pub fn slide(&self, body: Rect, velocity: Vec2) -> Slide {
        self.slide_onto(body, velocity, &[Blocks::Everything, Blocks::Falling])
    }

    /// Like [`TileMap::slide`], but it falls through one-way tiles.
    pub fn drop_through(&self, body: Rect, velocity: Vec2) -> Slide {
        self.slide_onto(body, velocity, &[Blocks::Everything])
    }

    /// One axis at a time, so that it is plain whether a wall or a floor was met.
    fn slide_onto(&self, body: Rect, velocity: Vec2, floors: &[Blocks]) -> Slide {
        let walls = || self.in_the_way(body, vec2(velocity.x, 0.0), &[Blocks::Everything]);
        let wanted_x = body.x + velocity.x;
        let x = if velocity.x > 0.0 {
            let ahead = walls().filter(|wall| wall.x >= body.right() - SLACK).map(|wall| wall.x);
            wanted_x.min(ahead.fold(self.bounds().w, f64::min) - body.w)
        } else {
            let ahead = walls().filter(|wall| wall.right() <= body.x + SLACK).map(Rect::right);
            wanted_x.max(ahead.fold(0.0, f64::max))
        };
        let body = Rect { x, ..body };

        let (fall, wanted_y) = (vec2(0.0, velocity.y), body.y + velocity.y);
        let y = if velocity.y > 0.0 {
            // A tile that the body is already in is no floor. That lets it rise through a one-way tile.
            let below = self.in_the_way(body, fall, floors).filter(|floor| floor.y >= body.bottom() - SLACK);
            below.map(|floor| floor.y - body.h).fold(wanted_y, f64::min)
        } else {
            let ceilings = self.in_the_way(body, fall, &[Blocks::Everything]).map(Rect::bottom);
            ceilings.filter(|&ceiling| ceiling <= body.y + SLACK).fold(wanted_y, f64::max)
        };

        let unless_stopped = |speed: f64, is_stopped: bool| if is_stopped { 0.0 } else { speed };
        Slide {
            body: Rect { y, ..body },
            velocity: vec2(
                unless_stopped(velocity.x, x != wanted_x),
                unless_stopped(velocity.y, y != wanted_y),
            ),
            is_on_ground: y < wanted_y,
        }
    }

    fn in_the_way(&self, body: Rect, step: Vec2, kinds: &[Blocks]) -> impl Iterator<Item = Rect> {
        let is_of_kind = |sign| self.meaning_of(sign).is_some_and(|tile| kinds.contains(&tile.blocks));
        let passed = self.indices_in(body.union(body.moved(step)));
        passed.filter(move |&index| is_of_kind(self.signs[index])).map(|index| self.square(index))
    }
}
