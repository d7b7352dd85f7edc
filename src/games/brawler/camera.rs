//! The camera, which follows the hero. It is part of the rules: it decides what is built, woken and dropped.

use stepcade::Rect;

use super::FIELD;
use super::body::{Body, exact};

/// Where on the screen a hero who stands still comes to rest.
pub(super) const HERO_X: f64 = 290.0;
/// How far the hero may go back.
const WAY_BACK: f64 = 240.0;

#[derive(Clone, Default)]
pub(super) struct Camera {
    /// The left edge of the view.
    pub x: f64,
    /// How far the last tick moved it.
    pub step: f64,
    /// The left end of the world.
    pub back: f64,
}

impl Camera {
    /// Eases towards the hero, or towards the place where it is held.
    pub fn follow(&mut self, hero: &Body, held_at: Option<f64>) {
        // Leading by the velocity makes up for the easing, so a runner sees as far ahead as ever.
        let to_hero = hero.center().x - self.x - HERO_X + hero.velocity.x * 10.0;
        let to_goal = held_at.map_or(to_hero, |x| x - self.x);
        self.step = exact(to_goal.max(self.back - self.x) * 0.08);
        self.x += self.step;
        self.back = self.back.max((self.x - WAY_BACK).min(hero.rect.x));
    }

    pub fn sees(&self, rect: Rect) -> bool {
        rect.x < self.x + FIELD.x && rect.right() > self.x
    }

    /// Whether a thing has been left behind, or has fallen out of the world.
    pub fn has_lost(&self, rect: Rect) -> bool {
        rect.right() < self.back - 40.0 || rect.y > FIELD.y + 100.0
    }
}
