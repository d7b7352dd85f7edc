//! Enemy guns. A pattern is a few guns firing together.

use std::f64::consts::TAU;

use stepcade::{Vec2, vec2};

use super::beam::BEAM_WARNING_TICKS;
use super::bullet::{Ammo, Bullet, MOST_BULLETS};
use super::tables::Gun;

stepcade::mods::choices! {
    pub enum Aim {
        /// At the craft. Plain bullets are then diamonds, and otherwise round.
        Player,
        /// Straight down at first, and then round and round.
        Spin {
            /// How fast it turns; 0 stays straight down.
            turn: f64 = 0.02 in -0.3..=0.3, "rad/tick";
        },
        /// To either side of straight down, and back.
        Sway {
            /// How far to each side.
            swing: f64 = 0.5 in -3.0..=3.0, "rad";
            /// The time for going both ways and back.
            period: f64 = 200 in 4.0..=1200.0, "ticks";
        },
    }
}

/// What all guns share on one tick.
#[derive(Clone, Copy)]
pub struct Orders {
    pub target: Vec2,
    /// Scales the bullets' speed.
    pub speed: f64,
    /// Scales how often bursts come.
    pub rate: f64,
}

impl Gun {
    /// The ticks from `clock` to the next burst, and the ticks since the last.
    pub fn timing(&self, clock: u32, rate: f64) -> (u32, Option<u32>) {
        let shortest = match self.ammo {
            Ammo::Beam { ticks } => ticks + BEAM_WARNING_TICKS,
            _ => self.volleys * self.gap,
        };
        let cycle = ((f64::from(self.every) / rate) as u32).max(shortest);
        match clock.checked_sub(self.delay) {
            Some(running) => (cycle - running % cycle, Some(running % cycle)),
            None => (self.delay - clock, None),
        }
    }

    pub fn ticks_to_burst(&self, clock: u32, rate: f64) -> u32 {
        self.timing(clock, rate).0
    }

    pub fn is_due(&self, clock: u32, rate: f64) -> bool {
        self.timing(clock, rate)
            .1
            .is_some_and(|since| since % self.gap == 0 && since / self.gap < self.volleys)
    }

    /// 1 for the gun itself, and -1 for its twin.
    pub fn sides(&self) -> &'static [f64] {
        if self.muzzle.x == 0.0 { &[1.0] } else { &[1.0, -1.0] }
    }

    pub fn muzzle_at(&self, center: Vec2, side: f64) -> Vec2 {
        center + vec2(self.muzzle.x * side, self.muzzle.y)
    }

    pub fn fire_volley(&self, center: Vec2, clock: u32, orders: Orders, bullets: &mut Vec<Bullet>) {
        const DOWN: Vec2 = vec2(0.0, 1.0);
        let (count, time) = (f64::from(self.bullets), f64::from(clock));
        let spread = if self.ring { TAU / count } else { self.spread.min(TAU / count) };
        for &side in self.sides() {
            let at = self.muzzle_at(center, side);
            let ammo = match self.ammo {
                Ammo::Beam { .. } => return,
                Ammo::Curve { turn } => Ammo::Curve { turn: turn * side },
                other => other,
            };
            let middle = match self.aim {
                Aim::Player if orders.target == at => DOWN,
                Aim::Player => (orders.target - at).direction(),
                Aim::Spin { turn } => DOWN.rotated(turn * time * side),
                Aim::Sway { swing, period } => {
                    DOWN.rotated(swing * side * Vec2::from_angle(TAU * time / period).y)
                }
            };
            for nth in 0..self.bullets.min((MOST_BULLETS - bullets.len()) as u32) {
                let velocity = middle.rotated((f64::from(nth) - (count - 1.0) / 2.0) * spread)
                    * (self.speed * orders.speed);
                let is_aimed = matches!(self.aim, Aim::Player);
                bullets.push(Bullet { ammo, is_aimed, ..Bullet::new(at, velocity) });
            }
        }
    }
}
