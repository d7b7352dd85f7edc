//! Whatever is punched, thrown or kicked through the air, by either side.

use stepcade::{Sprite, Vec2, vec2};

use super::body::{Body, Footing};
use super::terrain::Terrain;
use super::{Tuning, media};

pub(super) struct ShotKind {
    pub name: &'static str,
    pub picture: &'static Sprite,
    pub size: Vec2,
    pub mass: f64,
    /// The most ticks that it lasts.
    pub life: u32,
    pub flight: Flight,
    /// What it takes from an enemy. The hero always loses one heart.
    pub damage: u32,
    /// The velocity that it gives to a mass of 1, when it flies to the right.
    pub push: Vec2,
    pub beats_shields: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flight {
    /// Through the terrain. It sends balls back.
    Fist,
    /// Leaves the ground at this speed each time, until it meets a wall. A fist sends it back.
    Bounce(f64),
    /// Bursts on the first thing it meets, and hits every enemy within this distance.
    Burst(f64),
    /// Along the ground. It can only be jumped.
    Slide,
}

pub(super) static FIST: ShotKind = ShotKind {
    name: "fist",
    picture: &media::FIST,
    size: vec2(28.0, 36.0),
    mass: 0.0,
    life: 7,
    flight: Flight::Fist,
    damage: 1,
    push: vec2(3.4, -2.0),
    beats_shields: false,
};
pub(super) static UPPERCUT: ShotKind =
    ShotKind { size: vec2(36.0, 52.0), damage: 2, push: vec2(7.0, -9.0), ..FIST };
pub(super) static FIRE_FIST: ShotKind =
    ShotKind { picture: &media::FIRE_FIST, life: 16, damage: 3, beats_shields: true, ..UPPERCUT };
pub(super) static MELON: ShotKind = ShotKind {
    name: "melon",
    picture: &media::MELON,
    size: vec2(24.0, 24.0),
    mass: 1.0,
    life: 240,
    flight: Flight::Burst(60.0),
    damage: 3,
    push: vec2(5.0, -8.0),
    beats_shields: true,
};
pub(super) static FOOTBALL: ShotKind = ShotKind {
    name: "football",
    picture: &media::FOOTBALL,
    mass: 0.6,
    life: 110,
    flight: Flight::Bounce(5.0),
    ..MELON
};
pub(super) static BURR: ShotKind = ShotKind {
    name: "burr",
    picture: &media::BURR,
    size: vec2(18.0, 18.0),
    mass: 0.5,
    flight: Flight::Burst(0.0),
    ..MELON
};
pub(super) static BARREL: ShotKind = ShotKind {
    name: "barrel",
    picture: &media::BARREL,
    size: vec2(36.0, 36.0),
    flight: Flight::Bounce(6.0),
    damage: 5,
    ..MELON
};
pub(super) static WAVE: ShotKind = ShotKind {
    name: "wave",
    picture: &media::WAVE,
    size: vec2(26.0, 30.0),
    life: 80,
    flight: Flight::Slide,
    ..MELON
};

#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub kind: &'static ShotKind,
    pub body: Body,
    /// Whether it hurts enemies rather than the hero.
    pub is_heros: bool,
    pub age: u32,
    /// It has met something, and goes at the end of this tick.
    pub is_spent: bool,
}

impl Shot {
    pub fn new(kind: &'static ShotKind, center: Vec2, is_heros: bool) -> Shot {
        Shot { kind, body: Body::new(center, kind.size, kind.mass), is_heros, age: 0, is_spent: false }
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
            Flight::Bounce(speed) if self.body.is_standing => self.body.velocity.y = -speed,
            Flight::Burst(_) => self.is_spent |= self.body.is_standing,
            _ => (),
        }
        self.is_spent |= self.age >= self.kind.life;
    }

    pub fn can_be_returned(&self) -> bool {
        !self.is_heros && matches!(self.kind.flight, Flight::Bounce(_) | Flight::Burst(_))
    }

    /// -1 if it flies to the left, else 1.
    pub fn heading(&self) -> f64 {
        if self.body.velocity.x < 0.0 { -1.0 } else { 1.0 }
    }
}
