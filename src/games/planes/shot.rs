//! What the player fires.

use stepcade::{Motion, Mover, Rect, Shape, Vec2, vec2};

use super::enemy::{self, Enemy};
use super::{Planes, Tuning};

/// After this many ticks a homing shot flies straight on, so that none can circle for ever.
const HOMING_TICKS: u32 = 45;
/// In the campaign the cannon reaches no higher than this, so that it destroys no enemy before it is seen.
const CANNON_CEILING: f64 = 80.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    /// Never runs out, but armour stops most of it.
    Cannon,
    /// Uses charge. It ignores armour, burns the bullets in its way and jumps from enemy to enemy.
    Lightning,
}

impl Weapon {
    pub fn name(self) -> &'static str {
        match self {
            Weapon::Cannon => "cannon",
            Weapon::Lightning => "lightning",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub weapon: Weapon,
    pub mover: Mover,
    /// How sharply it turns towards enemies, in radians a tick.
    pub homing: f64,
    /// How many more bolts may follow from this one.
    pub jumps: u32,
    /// The id of the enemy that it jumped from, which it passes through.
    pub source: Option<u32>,
    pub is_spent: bool,
}

impl Shot {
    pub fn new(weapon: Weapon, at: Vec2, heading: Vec2) -> Shot {
        let mut mover = Mover::new(at);
        mover.heading = heading;
        Shot { weapon, mover, homing: 0.0, jumps: 0, source: None, is_spent: false }
    }

    pub fn body(&self) -> Rect {
        Rect::centered(
            self.mover.at,
            if self.weapon == Weapon::Cannon { vec2(10.0, 24.0) } else { vec2(24.0, 40.0) },
        )
    }

    /// How far it may still rise.
    pub fn headroom(&self, tuning: &Tuning) -> f64 {
        let is_limited = tuning.campaign && self.weapon == Weapon::Cannon;
        if is_limited { self.mover.at.y - CANNON_CEILING } else { f64::INFINITY }
    }

    /// All that it passed over on this tick.
    pub fn trail(&self) -> Rect {
        self.body().union(self.body().moved(-self.mover.velocity))
    }

    /// How far into this tick it met the enemy, if it did.
    pub fn meets(&self, enemy: &Enemy) -> Option<f64> {
        if enemy.health <= 0.0 || self.source == Some(enemy.id) {
            return None;
        }
        // A shot that was fired just now was not there for the enemy to fly through.
        let step = if self.mover.age == 0 { Vec2::ZERO } else { self.mover.velocity - enemy.mover.velocity };
        Shape::Rect(self.body().moved(-step)).sweep(step, &enemy.shape())
    }
}

impl Planes {
    pub(super) fn move_shots(&mut self, tuning: &Tuning) {
        for shot in &mut self.shots {
            let is_homing = shot.homing > 0.0 && shot.mover.age < HOMING_TICKS;
            let prey = if is_homing { enemy::nearest(&self.enemies, shot.mover.at, None) } else { None };
            let motion = Motion::Homing { speed: tuning.shot_speed, turn: shot.homing };
            shot.mover.step(&motion, prey.unwrap_or(shot.mover.at), &mut self.random);
        }
    }
}
