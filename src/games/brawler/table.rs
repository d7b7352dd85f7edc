//! The enemy table. A new row joins the game with no other edit.

use stepcade::assets::sprite;
use stepcade::{Sprite, Vec2, vec2};

use super::shot::{BARREL, BURR, FOOTBALL, ShotKind};

#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// A name that starts with `boss` waits in arenas instead of spawning by chance.
    pub name: &'static str,
    /// Five frames, facing right: two of walking, then winding up, attacking and hurt.
    pub picture: &'static Sprite,
    pub size: Vec2,
    /// How fast it comes for the hero, in pixels a tick.
    pub speed: f64,
    /// The heavier, the faster it falls and the less a blow moves it. At 0 it flies.
    pub mass: f64,
    pub health: u32,
    pub reward: u32,
    /// The chance that a group stands on any one flat stretch.
    pub chance: f64,
    pub group: u32,
    pub from_score: u32,
    pub guard: Guard,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guard {
    None,
    /// Stops fists from the front, except while it recovers from its own attack.
    Shield,
    /// Hurts a hero who lands on it.
    Spikes,
}

#[derive(Clone, Copy)]
pub(super) struct Action {
    /// The ticks from one attack to the next.
    pub every: u32,
    /// How many of those it spends winding up, in plain sight.
    pub warning: u32,
    /// It does not wind up until the hero is this near.
    pub range: f64,
    /// Whether it goes on through blows, which otherwise interrupt it.
    pub is_steady: bool,
    /// How long it is left open afterwards, when blows count double.
    pub recovery: u32,
    /// Taken in turn.
    pub moves: &'static [Move],
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    /// Rushes straight ahead.
    Dash { speed: f64, ticks: u32 },
    /// Flies at the place where the hero was.
    Dive { speed: f64, ticks: u32 },
    /// Jumps to where the hero was, and may land with a shock wave to each side.
    Leap { ticks: u32, quakes: bool },
    /// Sends a shot straight ahead.
    Kick { shot: &'static ShotKind, speed: f64 },
    /// Sends a shot in an arc to where the hero was.
    Lob { shot: &'static ShotKind, ticks: u32 },
}

impl Kind {
    pub fn is_boss(&self) -> bool {
        self.name.starts_with("boss")
    }
}

const ANYWHERE: f64 = f64::INFINITY;

#[rustfmt::skip]
pub(super) static ENEMIES: &[Kind] = &[
    // Comes in pairs. Punch first, and bowl one into the other.
    Kind {
        name: "turnip", picture: &sprite!("brawler/turnip").frames(5), size: vec2(36.0, 42.0),
        speed: 1.1, mass: 1.0, health: 2, reward: 50, chance: 0.6, group: 2, from_score: 0, guard: Guard::None,
        action: Some(Action {
            every: 100, warning: 26, range: 130.0, is_steady: false, recovery: 30,
            moves: &[Move::Dash { speed: 6.0, ticks: 16 }],
        }),
    },
    // Step aside, and hit it as it lands.
    Kind {
        name: "frog", picture: &sprite!("brawler/frog").frames(5), size: vec2(42.0, 36.0),
        speed: 0.0, mass: 0.9, health: 3, reward: 100, chance: 0.35, group: 1, from_score: 100, guard: Guard::None,
        action: Some(Action {
            every: 110, warning: 28, range: 300.0, is_steady: false, recovery: 36,
            moves: &[Move::Leap { ticks: 42, quakes: false }],
        }),
    },
    // Out of reach until it dives: jump at it, or throw.
    Kind {
        name: "wasp", picture: &sprite!("brawler/wasp").frames(5), size: vec2(38.0, 32.0),
        speed: 1.6, mass: 0.0, health: 1, reward: 100, chance: 0.28, group: 1, from_score: 500, guard: Guard::None,
        action: Some(Action {
            every: 140, warning: 32, range: 260.0, is_steady: false, recovery: 36,
            moves: &[Move::Dive { speed: 7.5, ticks: 32 }],
        }),
    },
    // Bait its thrust, get behind it, land on it or throw over the shield.
    Kind {
        name: "knight", picture: &sprite!("brawler/knight").frames(5), size: vec2(40.0, 56.0),
        speed: 0.7, mass: 1.5, health: 4, reward: 200, chance: 0.24, group: 1, from_score: 1100, guard: Guard::Shield,
        action: Some(Action {
            every: 130, warning: 32, range: 140.0, is_steady: false, recovery: 55,
            moves: &[Move::Dash { speed: 7.0, ticks: 14 }],
        }),
    },
    // Nothing stops its charge. Jump it, or stand with a pit behind you.
    Kind {
        name: "boar", picture: &sprite!("brawler/boar").frames(5), size: vec2(60.0, 44.0),
        speed: 0.5, mass: 2.0, health: 6, reward: 300, chance: 0.2, group: 1, from_score: 2000, guard: Guard::None,
        action: Some(Action {
            every: 160, warning: 38, range: 380.0, is_steady: true, recovery: 60,
            moves: &[Move::Dash { speed: 8.5, ticks: 46 }],
        }),
    },
    // Punch the ball back.
    Kind {
        name: "athlete", picture: &sprite!("brawler/athlete").frames(5), size: vec2(34.0, 68.0),
        speed: 0.0, mass: 1.4, health: 4, reward: 500, chance: 0.4, group: 1, from_score: 3000, guard: Guard::None,
        action: Some(Action {
            every: 50, warning: 18, range: ANYWHERE, is_steady: true, recovery: 0,
            moves: &[Move::Kick { shot: &FOOTBALL, speed: 5.0 }],
        }),
    },
    // Keep moving, and never land on it.
    Kind {
        name: "cactus", picture: &sprite!("brawler/cactus").frames(5), size: vec2(36.0, 58.0),
        speed: 0.0, mass: 2.5, health: 4, reward: 250, chance: 0.22, group: 1, from_score: 6000, guard: Guard::Spikes,
        action: Some(Action {
            every: 100, warning: 28, range: 480.0, is_steady: false, recovery: 0,
            moves: &[Move::Lob { shot: &BURR, ticks: 58 }],
        }),
    },
    Kind {
        name: "boss-bear", picture: &sprite!("brawler/bear").frames(5), size: vec2(76.0, 92.0),
        speed: 1.0, mass: 1.2, health: 80, reward: 2000, chance: 0.0, group: 1, from_score: 0, guard: Guard::Spikes,
        action: Some(Action {
            every: 170, warning: 40, range: ANYWHERE, is_steady: true, recovery: 60,
            moves: &[
                Move::Leap { ticks: 48, quakes: true },
                Move::Kick { shot: &BARREL, speed: 5.5 },
                Move::Dash { speed: 9.0, ticks: 56 },
            ],
        }),
    },
];
