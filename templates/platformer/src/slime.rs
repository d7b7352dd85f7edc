//! A slime crawls to and fro, and turns at walls and ledges.

use stepcade::{Rect, TileMap, vec2};

use crate::Tuning;

#[derive(Clone)]
pub struct Slime {
    pub body: Rect,
    /// -1 is left, and 1 is right.
    pub direction: f64,
}

impl Slime {
    pub fn standing_in(square: Rect) -> Slime {
        Slime { body: Rect::new(square.x + 4.0, square.bottom() - 18.0, 24.0, 18.0), direction: -1.0 }
    }

    pub fn crawl(&mut self, map: &TileMap, tuning: &Tuning) {
        let slide = map.slide(self.body, vec2(self.direction * tuning.slime_speed, 4.0));
        self.body = slide.body;

        let one_body_ahead = self.body.moved(vec2(self.direction * self.body.w, 0.0));
        let is_at_ledge = slide.is_on_ground && !map.slide(one_body_ahead, vec2(0.0, 1.0)).is_on_ground;
        let is_at_wall = slide.velocity.x == 0.0 && tuning.slime_speed > 0.0;
        if is_at_ledge || is_at_wall {
            self.direction = -self.direction;
        }
    }
}
