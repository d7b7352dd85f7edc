//! The kinds of enemy. A row lists only how it differs from `UNARMED`, and a gun from `GUN`.

use stepcade::assets::sprite;
use stepcade::{Rect, Shape, Vec2, vec2};

use super::super::enemy::Kind;
use super::super::gun::{Aim, Gun, RING};

pub const UNARMED: Kind = Kind {
    name: "scout", picture: sprite!("planes/enemy").frames(2), scale: 1.0, spin: 0.0, rotors: &[],
    shape: circle(23.0), health: 20.0, armour: 0.0, points: 100, stars: 1, must_be_stopped: true,
    phases: &[], last_volley: None,
};

pub const GUN: Gun = Gun {
    muzzle: vec2(0.0, 20.0), aim: Aim::Player, bullets: 1, spread: 0.25, speed: 3.2,
    delay: 40, every: 120, volleys: 1, gap: 8,
};

/// From the second loop on, an enemy fires this as it is destroyed.
pub static REVENGE: Gun = Gun { speed: 2.2, ..GUN };

/// The only enemy outside the campaign. Its health and speed come from the tuning.
pub static PLAIN_ENEMY: Kind = Kind {
    name: "enemy", scale: 1.6, shape: Shape::Rect(Rect::new(-40.0, -40.0, 80.0, 80.0)), stars: 0, ..UNARMED
};

/// Comes in flocks, and feeds the streak.
pub static SCOUT: Kind = UNARMED;

/// Fires where the craft is: keep moving.
pub static FIGHTER: Kind = Kind {
    name: "fighter", picture: sprite!("planes/fighter"), shape: circle(25.0), health: 50.0, points: 200,
    phases: &[&[Gun { delay: 30, every: 80, speed: 3.6, ..GUN }]],
    ..UNARMED
};

/// Takes aim, then dives: step aside late.
pub static DART: Kind = Kind {
    name: "dart", picture: sprite!("planes/dart"), shape: circle(17.0), points: 150, must_be_stopped: false,
    ..UNARMED
};

/// Hovers, and fires fans.
pub static CHOPPER: Kind = Kind {
    name: "chopper", picture: sprite!("planes/chopper"), rotors: &[vec2(0.0, -8.0)], shape: circle(28.0),
    health: 160.0, points: 400, stars: 3,
    phases: &[&[Gun { bullets: 3, spread: 0.32, volleys: 2, gap: 12, every: 100, speed: 3.0, ..GUN }]],
    ..UNARMED
};

/// Bursts into a ring: shoot it from afar or from very close, or let it go.
pub static MINE: Kind = Kind {
    name: "mine", picture: sprite!("planes/mine"), shape: circle(18.0), health: 40.0, points: 150,
    must_be_stopped: false,
    last_volley: Some(Gun { muzzle: Vec2::ZERO, aim: Aim::Spin(0.1), bullets: 8, spread: RING, speed: 2.1, ..GUN }),
    ..UNARMED
};

/// Shrugs off the cannon: use lightning.
pub static IRONCLAD: Kind = Kind {
    name: "ironclad", picture: sprite!("planes/ironclad"),
    shape: Shape::Group(Vec2::ZERO, &[circle(33.0), Shape::Rect(Rect::new(-43.0, -26.0, 86.0, 44.0))]),
    health: 240.0, armour: 0.7, points: 800, stars: 5,
    phases: &[&[Gun { muzzle: vec2(24.0, 32.0), aim: Aim::Spin(0.0), volleys: 4, every: 110, speed: 4.2, ..GUN }]],
    ..UNARMED
};

/// Fills the sky with a spiral: destroy it first.
pub static SPINNER: Kind = Kind {
    name: "spinner", picture: sprite!("planes/spinner"), spin: -0.12, shape: circle(27.0),
    health: 260.0, points: 600, stars: 4,
    phases: &[&[Gun {
        muzzle: Vec2::ZERO, aim: Aim::Spin(0.035), bullets: 4, spread: RING, volleys: 7, gap: 10, every: 110, speed: 2.3, ..GUN
    }]],
    ..UNARMED
};

/// A small boss.
pub static BOMBER: Kind = Kind {
    name: "bomber", picture: sprite!("planes/bomber"),
    shape: Shape::Group(Vec2::ZERO, &[Shape::Circle(vec2(0.0, 20.0), 28.0), Shape::Rect(Rect::new(-70.0, -20.0, 140.0, 36.0))]),
    health: 1100.0, points: 2000, stars: 10,
    phases: &[&[
        Gun { aim: Aim::Spin(0.01), bullets: 16, spread: RING, delay: 60, every: 110, speed: 2.3, ..GUN },
        Gun { muzzle: vec2(41.0, 26.0), volleys: 3, delay: 115, every: 110, speed: 3.6, ..GUN },
    ]],
    ..UNARMED
};

/// A balloon that carries its wave's gift.
pub static COURIER: Kind = Kind {
    name: "courier", picture: sprite!("planes/courier"),
    shape: Shape::Group(Vec2::ZERO, &[Shape::Circle(vec2(0.0, -17.0), 25.0), Shape::Circle(vec2(0.0, 26.0), 18.0)]),
    health: 40.0, stars: 0, must_be_stopped: false,
    ..UNARMED
};

pub const fn circle(radius: f64) -> Shape {
    Shape::Circle(Vec2::ZERO, radius)
}
