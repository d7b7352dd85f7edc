//! Enemy guns, and their bullets. A pattern is a few guns firing together.

use std::f64::consts::TAU;

use stepcade::{Shape, Vec2, vec2};

use super::tables::Gun;

/// A gun holds its fire while there are this many.
pub const MOST_BULLETS: usize = 400;
pub const BULLET_RADIUS: f64 = 6.0;

stepcade::mods::choices! {
    pub enum Aim {
        /// At the craft. These bullets are diamonds, and all others are round.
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

#[derive(Clone, Copy)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub is_aimed: bool,
    /// Whether it has already recharged the lightning by a near miss.
    pub has_grazed: bool,
    pub is_spent: bool,
}

impl Bullet {
    pub fn shape(&self) -> Shape {
        Shape::Circle(self.at, BULLET_RADIUS)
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
    fn timing(&self, clock: u32, rate: f64) -> (u32, Option<u32>) {
        let cycle = ((f64::from(self.every) / rate) as u32).max(self.volleys * self.gap);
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
                bullets.push(Bullet { at, velocity, is_aimed, has_grazed: false, is_spent: false });
            }
        }
    }
}
