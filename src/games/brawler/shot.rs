//! Whatever is punched, thrown or kicked through the air, by either side.

use std::sync::Arc;

use stepcade::Vec2;

use super::Tuning;
use super::body::{Body, Footing};
use super::tables::ShotKind;
use super::terrain::Terrain;

/// Enemies hold their fire while there are this many.
pub(super) const MOST_SHOTS: usize = 200;

stepcade::mods::choices! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Flight {
        /// Through the terrain. The hero's sends balls back.
        Fist,
        /// Bounces until it meets a wall. A fist sends it back.
        Bounce {
            /// How fast it leaves the ground each time.
            speed: f64 = 5 in 0.0..=15.0, "px/tick";
        },
        /// Bursts on the first thing that it meets. A fist sends it back.
        Burst {
            /// It hits every enemy within this distance.
            reach: f64 = 0 in 0.0..=200.0, "px";
        },
        /// Along the ground. It can only be jumped.
        Slide,
    }
}

#[derive(Clone)]
pub(super) struct Shot {
    pub kind: Arc<ShotKind>,
    pub body: Body,
    /// Whether it hurts enemies rather than the hero.
    pub is_heros: bool,
    pub age: u32,
    /// It has met something, and goes at the end of this tick.
    pub is_spent: bool,
}

impl Shot {
    pub fn new(kind: &Arc<ShotKind>, center: Vec2, is_heros: bool) -> Shot {
        Shot {
            kind: kind.clone(),
            body: Body::new(center, kind.size, kind.mass),
            is_heros,
            age: 0,
            is_spent: false,
        }
    }

    pub fn fly(&mut self, terrain: &Terrain, tuning: &Tuning) {
        self.age += 1;
        self.body.fall(tuning.gravity);
        if self.kind.flight == Flight::Fist {
            self.body.fly();
        } else {
            self.is_spent |= self.body.travel(terrain, Footing::GROUND_ONLY);
        }
        match self.kind.flight {
            Flight::Bounce { speed } if self.body.is_standing => self.body.velocity.y = -speed,
            Flight::Burst { .. } => self.is_spent |= self.body.is_standing,
            _ => (),
        }
        self.is_spent |= self.age >= self.kind.life;
    }

    pub fn can_be_returned(&self) -> bool {
        !self.is_heros && matches!(self.kind.flight, Flight::Bounce { .. } | Flight::Burst { .. })
    }

    /// -1 if it flies to the left, else 1.
    pub fn heading(&self) -> f64 {
        if self.body.velocity.x < 0.0 { -1.0 } else { 1.0 }
    }
}
