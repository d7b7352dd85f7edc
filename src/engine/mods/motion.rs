//! A [`Motion`] as a mod writes it.

use super::{Cell, Field, Form, Kind, choices};
use crate::engine::keep::keep;
use crate::engine::{Motion, vec2};

choices! {
    enum Written {
        /// Straight down.
        Down {
            /// How fast; negative is up.
            speed: f64 = 2 in -30.0..=30.0, "px/tick";
        },
        /// Straight on.
        Line {
            /// The speed to the right.
            x: f64 = 1 in -30.0..=30.0, "px/tick";
            /// The speed down.
            y: f64 = 2 in -30.0..=30.0, "px/tick";
        },
        /// From side to side.
        Sway {
            /// How far to each side.
            swing: f64 = 60 in -600.0..=600.0, "px";
            /// The time for going both ways and back.
            period: f64 = 120 in 4.0..=3600.0, "ticks";
        },
        /// Down and up.
        Bob {
            /// How far each way.
            swing: f64 = 30 in -600.0..=600.0, "px";
            /// The time for going both ways and back.
            period: f64 = 120 in 4.0..=3600.0, "ticks";
        },
        /// Sets off fast and eases to a stop.
        Glide {
            /// How far to the right.
            x: f64 = 0 in -2000.0..=2000.0, "px";
            /// How far down.
            y: f64 = 230 in -2000.0..=2000.0, "px";
            /// How long it takes.
            ticks: f64 = 70 in 4.0..=3600.0, "ticks";
        },
        /// In a circle, as a clock's hands go.
        Clockwise {
            /// How far to the right the centre is.
            x: f64 = "-60" in -600.0..=600.0, "px";
            /// How far down the centre is.
            y: f64 = 0 in -600.0..=600.0, "px";
            /// The time for one round.
            period: f64 = 180 in 4.0..=3600.0, "ticks";
        },
        /// In a circle, the other way.
        Anticlockwise {
            /// How far to the right the centre is.
            x: f64 = 60 in -600.0..=600.0, "px";
            /// How far down the centre is.
            y: f64 = 0 in -600.0..=600.0, "px";
            /// The time for one round.
            period: f64 = 180 in 4.0..=3600.0, "ticks";
        },
        /// Right, up, left and down around a square.
        Square {
            /// The length of a side.
            side: f64 = 120 in -600.0..=600.0, "px";
            /// The time for one round.
            period: f64 = 280 in 4.0..=3600.0, "ticks";
            /// The upward speed of the whole square.
            rise: f64 = 0 in -30.0..=30.0, "px/tick";
        },
        /// Flies ahead, and turns towards the player.
        Homing {
            /// How fast.
            speed: f64 = 3 in 0.0..=30.0, "px/tick";
            /// The sharpest turn.
            turn: f64 = 0.02 in 0.0..=3.0, "rad/tick";
        },
        /// Flies ahead, and turns by chance.
        Wander {
            /// How fast.
            speed: f64 = 1 in 0.0..=30.0, "px/tick";
            /// The sharpest turn.
            turn: f64 = 0.25 in 0.0..=3.0, "rad/tick";
        },
        /// Several motions at once, added up.
        All {
            /// The motions.
            parts: Vec<Motion> = "down(2), sway(60, 120)";
        },
        /// One motion, and from there another.
        Then {
            /// The first motion.
            first: Motion = "glide(0, 230, 70)";
            /// How long it lasts.
            ticks: f64 = 240 in 0.0..=3600.0, "ticks";
            /// The motion after that.
            second: Motion = "down(3)";
        },
    }
}

impl Field for Motion {
    type Limits = ();

    /// If the game has a table `motion` whose first field is a motion, the names of its rows are motions too.
    fn form((): ()) -> Form {
        let Kind::OneOf { calls, .. } = Written::form(()).0 else { unreachable!() };
        Form(Kind::OneOf { name: "Motion", calls, named_in: Some("motion") })
    }

    fn from_cell(cell: &Cell) -> Motion {
        match Written::from_cell(cell) {
            Written::Down { speed } => Motion::Line(vec2(0.0, speed)),
            Written::Line { x, y } => Motion::Line(vec2(x, y)),
            Written::Sway { swing, period } => Motion::Sine { swing: vec2(swing, 0.0), period },
            Written::Bob { swing, period } => Motion::Sine { swing: vec2(0.0, swing), period },
            Written::Glide { x, y, ticks } => Motion::Glide { to: vec2(x, y), ticks },
            Written::Clockwise { x, y, period } => Motion::Orbit { center: vec2(x, y), period },
            Written::Anticlockwise { x, y, period } => Motion::Orbit { center: vec2(x, y), period: -period },
            Written::Square { side, period, rise } => Motion::Square { side, period, rise },
            Written::Homing { speed, turn } => Motion::Homing { speed, turn },
            Written::Wander { speed, turn } => Motion::Wander { speed, turn },
            Written::All { parts } => Motion::All(keep::<Vec<_>>(&cell.to_bytes(), || parts)),
            Written::Then { first, ticks, second } => {
                let both = keep(&cell.to_bytes(), || vec![first, second]);
                Motion::Then(&both[0], ticks, &both[1])
            }
        }
    }
}
