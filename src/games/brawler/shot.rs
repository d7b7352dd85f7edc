//! Whatever is punched, thrown or kicked through the air, by either side.

use std::sync::Arc;

use stepcade::Vec2;

use super::Tuning;
use super::body::{Body, Footing};
use super::combat::Blow;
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
        /// Through the terrain, and back the way that it came. A fist sends it back sooner.
        Boomerang {
            /// The time until it turns round.
            ticks: u32 = 50 in 10..=200, "ticks";
        },
    }
}

#[derive(Clone)]
pub(super) struct Shot {
    pub kind: Arc<ShotKind>,
    pub body: Body,
    /// How the hero sent it on its way. An enemy's shot has none.
    pub blow: Option<Blow>,
    pub is_harmless: bool,
    /// Whether an enemy has made it fall from the sky.
    pub is_rain: bool,
    /// What a boomerang loses of its speed to the right in each tick.
    pub drag: f64,
    pub age: u32,
    /// It has met something, and goes at the end of this tick.
    pub is_spent: bool,
}

impl Shot {
    pub fn new(kind: &Arc<ShotKind>, center: Vec2, blow: Option<Blow>) -> Shot {
        Shot {
            kind: kind.clone(),
            body: Body::new(center, kind.size, kind.mass),
            blow,
            is_harmless: false,
            is_rain: false,
            drag: 0.0,
            age: 0,
            is_spent: false,
        }
    }

    pub fn fly(&mut self, terrain: &Terrain, tuning: &Tuning) {
        self.age += 1;
        self.body.fall(tuning.gravity);
        self.body.velocity.x -= self.drag;
        if matches!(self.kind.flight, Flight::Fist | Flight::Boomerang { .. }) {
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

    /// Whether it hurts enemies rather than the hero.
    pub fn is_heros(&self) -> bool {
        self.blow.is_some()
    }

    pub fn can_be_returned(&self) -> bool {
        !self.is_heros() && !matches!(self.kind.flight, Flight::Fist | Flight::Slide)
    }

    /// Whether it is still on its way down from the sky.
    pub fn is_raining(&self) -> bool {
        self.is_rain && !self.is_heros()
    }

    /// -1 if it flies to the left, else 1.
    pub fn heading(&self) -> f64 {
        if self.body.velocity.x < 0.0 { -1.0 } else { 1.0 }
    }
}
