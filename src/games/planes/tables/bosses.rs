//! The bosses: enemies with three phases. Round bullets make a pattern to weave through, and diamonds,
//! which are aimed, keep the craft from resting in a gap.

use stepcade::assets::sprite;
use stepcade::{Rect, Shape, Vec2, vec2};

use super::enemies::{GUN, UNARMED, circle};
use super::super::enemy::Kind;
use super::super::gun::{Aim, Gun, RING};

const CLAWS: Gun = Gun { muzzle: vec2(90.0, 64.0), delay: 110, ..GUN };
const JAW: Gun = Gun { muzzle: vec2(0.0, 60.0), delay: 70, ..GUN };

pub static CRAB: Kind = Kind {
    name: "boss-crab", picture: sprite!("planes/boss-crab"), rotors: &[vec2(-84.0, -58.0), vec2(84.0, -58.0)],
    shape: Shape::Group(Vec2::ZERO, &[
        Shape::Circle(vec2(0.0, -8.0), 60.0), Shape::Circle(vec2(-90.0, 40.0), 28.0), Shape::Circle(vec2(90.0, 40.0), 28.0),
        Shape::Rect(Rect::new(-95.0, -30.0, 190.0, 45.0)),
    ]),
    health: 9000.0, points: 5000, stars: 24,
    phases: &[
        // Wide fans, and jabs from the claws.
        &[
            Gun { aim: Aim::Sway(0.3, 370.0), bullets: 7, spread: 0.3, volleys: 2, gap: 14, every: 110, speed: 2.6, ..JAW },
            Gun { volleys: 3, delay: 135, every: 110, speed: 3.6, ..CLAWS },
        ],
        // The claws close and open like scissors.
        &[
            Gun { aim: Aim::Sway(0.75, 200.0), volleys: 14, gap: 7, delay: 60, every: 140, speed: 3.2, ..CLAWS },
            Gun { bullets: 3, spread: 0.3, delay: 100, every: 70, ..JAW },
        ],
        // Rings of bubbles.
        &[
            Gun { aim: Aim::Spin(0.013), bullets: 22, spread: RING, every: 50, speed: 2.4, ..JAW },
            Gun { volleys: 4, gap: 6, every: 130, speed: 4.2, ..CLAWS },
        ],
    ],
    ..UNARMED
};

const WINGS: Gun = Gun { muzzle: vec2(74.0, -30.0), delay: 70, ..GUN };
const FEELERS: Gun = Gun { muzzle: vec2(40.0, 76.0), delay: 120, ..GUN };

pub static MOTH: Kind = Kind {
    name: "boss-moth", picture: sprite!("planes/boss-moth"),
    shape: Shape::Group(Vec2::ZERO, &[
        Shape::Rect(Rect::new(-125.0, -66.0, 250.0, 58.0)), Shape::Rect(Rect::new(-92.0, -8.0, 184.0, 56.0)),
        Shape::Circle(vec2(0.0, 28.0), 31.0),
    ]),
    health: 13000.0, points: 8000, stars: 30,
    phases: &[
        // A ring from each wing.
        &[
            Gun { aim: Aim::Spin(0.006), bullets: 16, spread: RING, every: 70, speed: 2.5, ..WINGS },
            Gun { volleys: 3, every: 140, speed: 4.0, ..FEELERS },
        ],
        // Two spirals that cross.
        &[
            Gun { aim: Aim::Spin(0.027), bullets: 4, spread: RING, volleys: 16, gap: 9, every: 180, speed: 2.7, ..WINGS },
            Gun { bullets: 5, spread: 0.22, delay: 130, every: 90, speed: 3.4, ..JAW },
        ],
        // Swaying lanes: stay in one.
        &[
            Gun { aim: Aim::Sway(0.3, 220.0), bullets: 6, spread: 0.42, volleys: 16, gap: 8, every: 170, speed: 3.6, ..JAW },
            Gun { every: 75, speed: 2.6, ..FEELERS },
        ],
    ],
    ..UNARMED
};

const EYE: Gun = Gun { muzzle: vec2(0.0, -22.0), delay: 70, ..GUN };
const STINGERS: Gun = Gun { muzzle: vec2(104.0, 68.0), delay: 120, ..GUN };

pub static JELLY: Kind = Kind {
    name: "boss-jelly", picture: sprite!("planes/boss-jelly"),
    shape: Shape::Group(Vec2::ZERO, &[circle(72.0), Shape::Rect(Rect::new(-96.0, 0.0, 192.0, 60.0))]),
    health: 18000.0, points: 12000, stars: 36,
    phases: &[
        // Tentacles of bullets.
        &[
            Gun { aim: Aim::Sway(0.45, 130.0), bullets: 3, spread: 0.6, volleys: 13, gap: 7, delay: 70, every: 150, ..STINGERS },
            Gun { bullets: 7, spread: 0.2, delay: 180, every: 150, speed: 3.8, ..JAW },
        ],
        // A flower: two spirals that turn against each other.
        &[
            Gun { aim: Aim::Spin(0.014), bullets: 7, spread: RING, every: 15, speed: 2.5, ..EYE },
            Gun { aim: Aim::Spin(-0.014), bullets: 7, spread: RING, every: 15, speed: 2.5, ..EYE },
            Gun { volleys: 2, every: 160, speed: 3.8, ..STINGERS },
        ],
        // Slow rings, overtaken by fast ones.
        &[
            Gun { aim: Aim::Spin(0.004), bullets: 28, spread: RING, every: 70, speed: 1.9, ..EYE },
            Gun { aim: Aim::Spin(-0.007), bullets: 18, spread: RING, delay: 105, every: 70, speed: 3.2, ..EYE },
            Gun { bullets: 3, spread: 0.35, volleys: 3, gap: 6, every: 140, speed: 4.4, ..STINGERS },
        ],
    ],
    ..UNARMED
};
