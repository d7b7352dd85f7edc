//! The stages, wave by wave, and the ways in which waves move.

use stepcade::Motion::{self, All, Glide, Homing, Line, Orbit, Sine, Square, Then, Wander};
use stepcade::assets::sprite;
use stepcade::vec2;

use super::bosses::{CRAB, JELLY, MOTH};
use super::enemies::{BOMBER, CHOPPER, COURIER, DART, FIGHTER, IRONCLAD, MINE, SCOUT, SPINNER};
use super::super::campaign::{Stage, Wave};
use super::super::media::{CANYON_TUNE, CITY_TUNE, SEA_TUNE};
use super::super::pickup::Gift;

pub static STAGES: [Stage; 3] = [
    Stage {
        title: "stage.sea", land: sprite!("planes/land-sea"), tune: &SEA_TUNE, clouds: 0.55,
        waves: SEA, toughness: 1.0,
        boss: &CRAB, boss_title: "boss.crab", boss_gift: Gift::Bomb, trophy: "trophy.crab",
        boss_motion: Then(&ARRIVE, 90.0, &All(&[sway(95.0, 420.0), bob(14.0, 140.0)])),
    },
    Stage {
        title: "stage.canyon", land: sprite!("planes/land-canyon"), tune: &CANYON_TUNE, clouds: 0.3,
        waves: CANYON, toughness: 1.4,
        boss: &MOTH, boss_title: "boss.moth", boss_gift: Gift::Life, trophy: "trophy.moth",
        boss_motion: Then(&ARRIVE, 90.0, &All(&[sway(80.0, 480.0), bob(30.0, 240.0)])),
    },
    Stage {
        title: "stage.city", land: sprite!("planes/land-city"), tune: &CITY_TUNE, clouds: 0.1,
        waves: CITY, toughness: 1.7,
        boss: &JELLY, boss_title: "boss.jelly", boss_gift: Gift::Life, trophy: "trophy.jelly",
        boss_motion: Then(&ARRIVE, 90.0, &All(&[sway(70.0, 640.0), bob(20.0, 170.0)])),
    },
];

/// A row lists only how it differs from this one.
const WAVE: Wave =
    Wave { at: 0.0, kind: &SCOUT, motion: &DIVE, count: 1, gap: 20, x: 0.5, step: 0.0, twins: false, gift: None };

/// Brings in one kind at a time.
const SEA: &[Wave] = &[
    Wave { at:  1.5, count: 5, gap: 22, ..WAVE },
    Wave { at:  4.0, motion: &SNAKE, count: 6, x: 0.3, ..WAVE },
    Wave { at:  7.0, count: 3, gap: 14, x: 0.44, step: -0.11, twins: true, ..WAVE },
    Wave { at:  9.0, kind: &COURIER, motion: &DRIFT, x: 0.35, gift: Some(Gift::Power), ..WAVE },
    Wave { at: 11.0, kind: &FIGHTER, motion: &SWOOP, count: 4, gap: 35, x: 0.12, ..WAVE },
    Wave { at: 14.0, motion: &LOOP, count: 8, gap: 16, x: 0.25, ..WAVE },
    Wave { at: 18.0, kind: &CHOPPER, motion: &HOVER, x: 0.28, twins: true, ..WAVE },
    Wave { at: 21.0, motion: &SNAKE, count: 6, ..WAVE },
    Wave { at: 24.0, kind: &DART, motion: &POUNCE, count: 5, gap: 30, x: 0.14, step: 0.18, ..WAVE },
    Wave { at: 27.0, kind: &COURIER, motion: &DRIFT, x: 0.7, gift: Some(Gift::Shield), ..WAVE },
    Wave { at: 28.0, kind: &IRONCLAD, motion: &CRAWL, x: 0.4, ..WAVE },
    Wave { at: 31.0, motion: &SWOOP, count: 5, gap: 24, x: 0.1, twins: true, ..WAVE },
    Wave { at: 35.0, kind: &FIGHTER, count: 5, gap: 28, x: 0.2, step: 0.15, ..WAVE },
    Wave { at: 38.0, kind: &BOMBER, motion: &SIEGE, gift: Some(Gift::Power), ..WAVE },
    Wave { at: 42.0, motion: &SNAKE, count: 6, gap: 24, x: 0.3, ..WAVE },
    Wave { at: 46.0, count: 4, gap: 12, x: 0.44, step: -0.1, twins: true, ..WAVE },
];

/// Mines, armour and spirals.
const CANYON: &[Wave] = &[
    Wave { at:  2.5, motion: &LOOP, count: 8, gap: 14, x: 0.25, ..WAVE },
    Wave { at:  5.0, kind: &MINE, motion: &STRAY, count: 5, gap: 25, x: 0.18, step: 0.16, ..WAVE },
    Wave { at:  8.0, kind: &FIGHTER, motion: &SWOOP, count: 4, gap: 32, x: 0.1, twins: true, ..WAVE },
    Wave { at: 11.0, kind: &COURIER, motion: &DRIFT, x: 0.25, gift: Some(Gift::Power), ..WAVE },
    Wave { at: 12.0, kind: &SPINNER, motion: &CIRCLE, x: 0.4, ..WAVE },
    Wave { at: 15.0, kind: &DART, motion: &POUNCE, count: 4, gap: 26, x: 0.1, step: 0.1, twins: true, ..WAVE },
    Wave { at: 18.0, kind: &IRONCLAD, motion: &CRAWL, x: 0.3, twins: true, ..WAVE },
    Wave { at: 20.0, motion: &SNAKE, count: 8, gap: 18, ..WAVE },
    Wave { at: 25.0, kind: &CHOPPER, motion: &PATROL, count: 3, gap: 45, x: 0.15, step: 0.2, ..WAVE },
    Wave { at: 28.0, kind: &COURIER, motion: &DRIFT, x: 0.8, gift: Some(Gift::Bomb), ..WAVE },
    Wave { at: 30.0, count: 6, gap: 10, x: 0.15, step: 0.14, ..WAVE },
    Wave { at: 32.0, kind: &MINE, motion: &STRAY, count: 3, gap: 40, x: 0.15, step: 0.12, twins: true, ..WAVE },
    Wave { at: 35.0, kind: &FIGHTER, motion: &LOOP, count: 6, gap: 22, x: 0.25, ..WAVE },
    Wave { at: 39.0, kind: &SPINNER, motion: &HOVER, x: 0.22, twins: true, ..WAVE },
    Wave { at: 44.0, kind: &BOMBER, motion: &SIEGE, gift: Some(Gift::Shield), ..WAVE },
    Wave { at: 46.0, kind: &DART, motion: &POUNCE, count: 3, gap: 50, x: 0.1, twins: true, ..WAVE },
    Wave { at: 50.0, motion: &SWOOP, count: 6, gap: 16, x: 0.1, twins: true, ..WAVE },
];

/// Everything at once.
const CITY: &[Wave] = &[
    Wave { at:  2.5, kind: &FIGHTER, count: 3, gap: 16, x: 0.43, step: -0.13, twins: true, ..WAVE },
    Wave { at:  5.0, motion: &SNAKE, count: 7, gap: 18, x: 0.32, twins: true, ..WAVE },
    Wave { at:  8.0, kind: &DART, motion: &POUNCE, count: 9, gap: 14, x: 0.1, step: 0.1, ..WAVE },
    Wave { at: 10.0, kind: &COURIER, motion: &DRIFT, x: 0.75, gift: Some(Gift::Power), ..WAVE },
    Wave { at: 11.0, kind: &IRONCLAD, motion: &CRAWL, count: 3, gap: 50, x: 0.25, step: 0.25, ..WAVE },
    Wave { at: 14.0, kind: &FIGHTER, motion: &SWOOP, count: 5, gap: 30, x: 0.1, ..WAVE },
    Wave { at: 19.0, kind: &SPINNER, motion: &CIRCLE, x: 0.18, twins: true, ..WAVE },
    Wave { at: 21.0, motion: &LOOP, count: 8, gap: 14, x: 0.25, ..WAVE },
    Wave { at: 25.0, kind: &MINE, motion: &STRAY, count: 7, gap: 12, x: 0.14, step: 0.12, ..WAVE },
    Wave { at: 27.0, kind: &COURIER, motion: &DRIFT, gift: Some(Gift::Bomb), ..WAVE },
    Wave { at: 29.0, kind: &CHOPPER, motion: &HOVER, count: 2, gap: 50, x: 0.14, step: 0.24, twins: true, ..WAVE },
    Wave { at: 33.0, kind: &FIGHTER, motion: &LOOP, count: 4, gap: 26, x: 0.2, twins: true, ..WAVE },
    Wave { at: 37.0, kind: &DART, motion: &POUNCE, count: 5, gap: 20, x: 0.08, step: 0.09, twins: true, ..WAVE },
    Wave { at: 40.0, kind: &BOMBER, motion: &SIEGE, x: 0.27, twins: true, ..WAVE },
    Wave { at: 46.0, kind: &COURIER, motion: &DRIFT, x: 0.4, gift: Some(Gift::Shield), ..WAVE },
    Wave { at: 48.0, kind: &CHOPPER, motion: &PATROL, count: 3, gap: 40, x: 0.15, step: 0.2, ..WAVE },
    Wave { at: 51.0, kind: &IRONCLAD, motion: &CRAWL, gift: Some(Gift::Power), ..WAVE },
    Wave { at: 53.0, motion: &SWOOP, count: 8, gap: 14, x: 0.1, twins: true, ..WAVE },
];

// Motions are written for a wave that enters on the left. Each must leave the field in the end.
const DIVE: Motion = down(2.7);
const CRAWL: Motion = down(1.0);
const DRIFT: Motion = All(&[down(1.4), sway(30.0, 200.0)]);
const SNAKE: Motion = All(&[down(2.3), sway(80.0, 150.0)]);
const SWOOP: Motion = All(&[down(2.5), Glide { to: vec2(300.0, 0.0), ticks: 230.0 }]);
const LOOP: Motion = Then(&down(3.6), 70.0, &Then(&Orbit { center: vec2(105.0, 0.0), period: -180.0 }, 180.0, &down(3.6)));
const STRAY: Motion = All(&[down(1.3), Wander { speed: 0.7, turn: 0.25 }]);
const HOVER: Motion = Then(&All(&[drop_in(230.0), sway(25.0, 180.0)]), 330.0, &DIVE);
const PATROL: Motion = Then(&drop_in(270.0), 70.0, &Then(&Square { side: 120.0, period: 280.0, rise: 0.1 }, 280.0, &DIVE));
const CIRCLE: Motion = Then(&drop_in(220.0), 70.0, &All(&[down(0.6), Orbit { center: vec2(55.0, 0.0), period: -220.0 }]));
const SIEGE: Motion = Then(&All(&[drop_in(230.0), down(0.15), sway(35.0, 300.0)]), 600.0, &down(1.6));
const POUNCE: Motion = Then(&All(&[drop_in(150.0), Homing { speed: 0.0, turn: 0.06 }]), 65.0, &CHARGE);
const CHARGE: Motion = Then(&Homing { speed: 6.0, turn: 0.012 }, 40.0, &Homing { speed: 7.0, turn: 0.0 });
const ARRIVE: Motion = Glide { to: vec2(0.0, 300.0), ticks: 90.0 };

const fn down(speed: f64) -> Motion { Line(vec2(0.0, speed)) }
const fn drop_in(depth: f64) -> Motion { Glide { to: vec2(0.0, depth), ticks: 70.0 } }
const fn sway(swing: f64, period: f64) -> Motion { Sine { swing: vec2(swing, 0.0), period } }
const fn bob(swing: f64, period: f64) -> Motion { Sine { swing: vec2(0.0, swing), period } }
