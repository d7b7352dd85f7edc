//! A rectangle with a mass: how everything in Brawler falls, lands and meets walls.

use stepcade::{Rect, Thing, Vec2, vec2};

use super::terrain::{COLUMN_WIDTH, Terrain, column_at, columns_under};

#[derive(Clone, Copy)]
pub(super) struct Body {
    pub rect: Rect,
    pub velocity: Vec2,
    pub mass: f64,
    pub is_standing: bool,
    /// How far its last tick took it, so that frames can be drawn in between.
    pub step: Vec2,
}

/// How a body treats edges.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    /// How far below a corner its feet may be and still slide onto it.
    pub slide: f64,
    pub uses_ledges: bool,
}

impl Footing {
    pub const FIRM: Footing = Footing { slide: 0.0, uses_ledges: true };
    pub const GROUND_ONLY: Footing = Footing { slide: 0.0, uses_ledges: false };
}

/// Rounds to about a millionth of a pixel. Sums of such numbers are exact for eight billion pixels,
/// so the sixth hour plays just like the first, and a body put against a wall is never a hair inside it.
pub(super) fn exact(pixels: f64) -> f64 {
    const PARTS: f64 = (1 << 20) as f64;
    (pixels * PARTS) as i64 as f64 / PARTS
}

impl Body {
    pub fn new(center: Vec2, size: Vec2, mass: f64) -> Body {
        let rect = Rect::centered(vec2(exact(center.x), exact(center.y)), size);
        Body { rect, velocity: Vec2::ZERO, mass, is_standing: false, step: Vec2::ZERO }
    }

    pub fn center(&self) -> Vec2 {
        self.rect.center()
    }

    pub fn feet(&self) -> Vec2 {
        vec2(self.center().x, self.rect.bottom())
    }

    /// -1 if `x` is to its left, else 1.
    pub fn side_of(&self, x: f64) -> f64 {
        if x < self.center().x { -1.0 } else { 1.0 }
    }

    pub fn thing(&self, kind: &'static str) -> Thing {
        Thing::new(kind, self.rect).velocity(self.velocity)
    }

    /// Unlike in nature, the heavier falls the faster.
    pub fn fall(&mut self, gravity: f64) {
        self.velocity.y += gravity * self.mass;
    }

    /// Sets the velocity whose parabola passes through `target` after `ticks`.
    pub fn launch_at(&mut self, target: Vec2, ticks: f64, gravity: f64) {
        self.velocity =
            (target - self.center()) / ticks - vec2(0.0, gravity * self.mass * (ticks + 1.0) / 2.0);
    }

    /// Moves through everything.
    pub fn fly(&mut self) {
        self.step = vec2(exact(self.velocity.x), exact(self.velocity.y));
        self.rect = self.rect.moved(self.step);
    }

    /// Moves across and then down, as far as the terrain allows. Returns whether it met a wall.
    pub fn travel(&mut self, terrain: &Terrain, footing: Footing) -> bool {
        let before = self.rect;
        let met_wall = self.travel_across(terrain, footing);
        self.travel_down(terrain, footing);
        self.step = vec2(self.rect.x - before.x, self.rect.y - before.y);
        met_wall
    }

    /// Every column on the way is looked at, so no speed can skip one.
    fn travel_across(&mut self, terrain: &Terrain, footing: Footing) -> bool {
        let goal = self.rect.moved(vec2(exact(self.velocity.x), 0.0));
        let (now, then) = (columns_under(self.rect), columns_under(goal));
        let (mut index, last, way) = if goal.x > self.rect.x {
            (now.end - 1, then.end - 1, 1)
        } else {
            (now.start, column_at(goal.x), -1)
        };
        while index != last {
            index += way;
            let depth = self.rect.bottom() - terrain.ground(index);
            if depth > footing.slide {
                let left = f64::from(index) * COLUMN_WIDTH;
                self.rect.x = if way > 0 { left - self.rect.w } else { left + COLUMN_WIDTH };
                self.velocity.x = 0.0;
                return true;
            }
            self.rect.y -= depth.max(0.0);
        }
        self.rect.x = goal.x;
        false
    }

    fn travel_down(&mut self, terrain: &Terrain, footing: Footing) {
        // A ledge holds only what comes from above.
        let meets_ledges = footing.uses_ledges && self.velocity.y >= 0.0;
        let ledges_from = if meets_ledges { self.rect.bottom() - footing.slide } else { f64::INFINITY };
        let floor = terrain.floor_under(self.rect, ledges_from);
        self.rect.y += exact(self.velocity.y);
        self.is_standing = self.rect.bottom() >= floor;
        if self.is_standing {
            (self.rect.y, self.velocity.y) = (floor - self.rect.h, 0.0);
        }
    }

    /// Holds it between two upright lines. Returns whether it had crossed one.
    pub fn keep_between(&mut self, left: f64, right: f64) -> bool {
        let push = self.rect.x.min(right - self.rect.w).max(left) - self.rect.x;
        if push != 0.0 {
            self.rect.x += push;
            self.step.x += push;
            self.velocity.x = 0.0;
        }
        push != 0.0
    }
}
