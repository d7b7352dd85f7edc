//! What enemies fire, and how it flies.

use std::f64::consts::TAU;

use stepcade::{Cues, Shape, Vec2};

use super::enemy::POINT_BLANK;
use super::{Planes, Tuning, media};

/// A gun holds its fire while there are this many.
pub const MOST_BULLETS: usize = 400;
pub const BULLET_RADIUS: f64 = 6.0;
/// After this many ticks a curving bullet flies straight on, so that none can circle for ever.
const CURVE_TICKS: u32 = 100;

stepcade::mods::choices! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Ammo {
        /// Bullets that fly straight.
        Plain,
        /// Triangles that bounce off a side of the field, once.
        Bounce,
        /// Crescents that curve for their first 100 ticks.
        Curve {
            /// How sharply; a mirrored twin curves the other way.
            turn: f64 = 0.01 in -0.05..=0.05, "rad/tick";
        },
        /// Shells that burst into a ring, but never close to the craft.
        Shell {
            /// The time until one bursts.
            fuse: u32 = 70 in 10..=600, "ticks";
            /// The bullets in its ring.
            pieces: u32 = 10 in 2..=24;
        },
        /// A beam straight down, after a thin line as a warning. Only the gun's delay, every and muzzle count.
        Beam {
            /// How long it burns.
            ticks: u32 = 50 in 1..=600, "ticks";
        },
    }
}

#[derive(Clone, Copy)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub ammo: Ammo,
    pub age: u32,
    pub is_aimed: bool,
    /// Each bullet counts as a graze only once.
    pub has_grazed: bool,
    pub is_spent: bool,
}

impl Bullet {
    pub fn new(at: Vec2, velocity: Vec2) -> Bullet {
        Bullet {
            at,
            velocity,
            ammo: Ammo::Plain,
            age: 0,
            is_aimed: false,
            has_grazed: false,
            is_spent: false,
        }
    }

    pub fn shape(&self) -> Shape {
        Shape::Circle(self.at, BULLET_RADIUS)
    }

    fn fly(&mut self, tuning: &Tuning) {
        let next_x = self.at.x + self.velocity.x;
        match self.ammo {
            Ammo::Bounce if next_x < 0.0 || next_x > tuning.field().w => {
                (self.velocity.x, self.ammo) = (-self.velocity.x, Ammo::Plain);
            }
            Ammo::Curve { turn } if self.age < CURVE_TICKS => self.velocity = self.velocity.rotated(turn),
            _ => (),
        }
        self.at += self.velocity;
        self.age += 1;
    }
}

impl Planes {
    pub(super) fn move_bullets(&mut self, tuning: &Tuning, cues: &mut Cues) {
        for index in 0..self.bullets.len() {
            let bullet = &mut self.bullets[index];
            bullet.fly(tuning);
            if let Ammo::Shell { fuse, pieces } = bullet.ammo
                && bullet.age >= fuse
                && bullet.at.distance(self.player.at) > POINT_BLANK
            {
                bullet.is_spent = true;
                let (at, velocity) = (bullet.at, bullet.velocity * 0.7);
                let ring = (0..pieces).map(|nth| velocity.rotated(TAU * f64::from(nth) / f64::from(pieces)));
                let room = MOST_BULLETS - self.bullets.len();
                self.bullets.extend(ring.take(room).map(|velocity| Bullet::new(at, velocity)));
                cues.burst(&media::DEBRIS, at);
            }
        }
    }
}
