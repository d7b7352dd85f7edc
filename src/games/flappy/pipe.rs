//! One pipe, and where its gap is as time goes by.

use std::sync::Arc;

use stepcade::{Rect, Thing, Vec2};

use super::Tuning;
use super::tables::{PlannedPipe, TowerKind};

/// The ticks that a moving pipe takes to go down, up and back.
pub(super) const SWING_PERIOD: u32 = 160;
/// The ticks that jaws take to open and close.
const BITE_PERIOD: u32 = 100;
/// The age at which a gap begins to slide into place, and the ticks that it takes.
const SHIFT_AGE: f64 = 20.0;
const SHIFT_TICKS: f64 = 22.0;
/// The least of a pipe that shows, however small the field.
const SHORTEST_PIPE: f64 = 20.0;
const SMALLEST_GAP: f64 = 30.0;
/// How far the bird may sink into a springy end.
const CUSHION: f64 = 40.0;

/// An upper and a lower pipe, with a gap between them.
#[derive(Clone, Default)]
pub(super) struct Pipe {
    pub x: f64,
    pub width: f64,
    /// The height of the gap when it is at its narrowest.
    pub gap: f64,
    /// The top of the gap in the middle of its swing.
    pub resting_top: f64,
    /// How far the gap moves each way; 0 for most pipes.
    pub swing: f64,
    /// How far down the gap slides to get to its place; 0 for most pipes.
    pub shift: f64,
    /// How fast the air in the gap sinks; 0 for most pipes.
    pub wind: f64,
    pub age: u32,
    /// A head start in its swing or bite, so that two of a kind do not move alike.
    pub head_start: u32,
    /// `None` for a plain pipe.
    pub kind: Option<Arc<TowerKind>>,
    /// Whether this is the run's first meeting with its kind.
    pub is_new: bool,
    /// Whether more of its row follow.
    pub row_goes_on: bool,
    /// The score that passing it brought the run to.
    pub scored: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub top: f64,
    pub height: f64,
}

impl Pipe {
    /// A pipe whose gap has no place yet. `gap` is the height that a plain one would have.
    pub fn new(x: f64, gap: f64, kind: Option<Arc<TowerKind>>, tuning: &Tuning) -> Pipe {
        let (width, extra_gap, swing) =
            kind.as_ref().map_or((None, 0.0, 0.0), |kind| (kind.width, kind.extra_gap, kind.swing));
        let (width, gap) = (width.unwrap_or(tuning.pipe_width), (gap + extra_gap).max(SMALLEST_GAP));
        let wind = kind.as_ref().map_or(0.0, |kind| kind.wind * tuning.wind_strength);
        Pipe { x, width, gap, swing, wind, kind, ..Pipe::default() }
    }

    pub fn as_planned(x: f64, planned: &PlannedPipe, tuning: &Tuning) -> Pipe {
        let usual = Pipe::new(x, tuning.pipe_gap, planned.tower.clone(), tuning);
        let gap = planned.gap.unwrap_or(usual.gap);
        Pipe {
            width: planned.width.unwrap_or(usual.width),
            gap,
            resting_top: planned.y - gap / 2.0,
            swing: if planned.swing > 0.0 { planned.swing } else { usual.swing },
            ..usual
        }
    }

    /// Keeps the gap within the field, however it moves. One that slides comes from the side with more room.
    pub fn fit_into_field(&mut self, tuning: &Tuning) {
        let play = self.swing + self.bite();
        let (highest, lowest) = (SHORTEST_PIPE + play, tuning.ground() - SHORTEST_PIPE - self.gap - play);
        self.resting_top = self.resting_top.min(lowest).max(highest);

        let (above, below) = (self.resting_top - highest, lowest - self.resting_top);
        let shift = self.kind.as_ref().map_or(0.0, |kind| kind.shift);
        self.shift = if above >= below { shift.min(above) } else { -shift.min(below) };
    }

    pub fn advance(&mut self, speed: f64) {
        self.x -= speed;
        self.age += 1;
    }

    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    pub fn is_beside(&self, body: Rect) -> bool {
        self.x < body.right() && body.x < self.right()
    }

    pub fn bite(&self) -> f64 {
        self.kind.as_ref().map_or(0.0, |kind| kind.bite)
    }

    pub fn is_springy(&self) -> bool {
        self.kind.as_ref().is_some_and(|kind| kind.springy)
    }

    pub fn stands_still(&self) -> bool {
        self.swing == 0.0 && self.shift == 0.0 && self.bite() == 0.0
    }

    /// The gap follows from the pipe's age alone. So the picture can ask where it was, and the bot where it will be.
    pub fn gap_at(&self, age: u32) -> Gap {
        if self.stands_still() {
            return Gap { top: self.resting_top, height: self.gap };
        }
        let time = age + self.head_start;
        let opening = self.bite() / 2.0 + wave(self.bite() / 2.0, time, BITE_PERIOD);
        let top = self.resting_top + wave(self.swing, time, SWING_PERIOD) - self.shift_to_come(age);
        Gap { top: top - opening, height: self.gap + 2.0 * opening }
    }

    pub fn shift_to_come(&self, age: u32) -> f64 {
        let done = ((f64::from(age) - SHIFT_AGE) / SHIFT_TICKS).clamp(0.0, 1.0);
        // This curve starts and stops gently.
        self.shift * (1.0 - done * done * (3.0 - 2.0 * done))
    }

    /// The upper half and the lower.
    pub fn halves(&self, tuning: &Tuning) -> [Rect; 2] {
        let gap = self.gap_at(self.age);
        let bottom = gap.top + gap.height;
        let lower = Rect::new(self.x, bottom, self.width, (tuning.ground() - bottom).max(0.0));
        [Rect::new(self.x, 0.0, self.width, gap.top), lower]
    }

    /// The parts of the halves that end a run.
    pub fn hard_halves(&self, tuning: &Tuning) -> [Rect; 2] {
        let [upper, lower] = self.halves(tuning);
        let cushion = if self.is_springy() { CUSHION } else { 0.0 };
        // An upper pipe has no top end to fly over.
        const BEYOND_REACH: f64 = 1000.0;
        [
            Rect { y: -BEYOND_REACH, h: upper.h + BEYOND_REACH - cushion, ..upper },
            Rect { y: lower.y + cushion, h: (lower.h - cushion).max(0.0), ..lower },
        ]
    }

    /// The halves as bots and the lab see them. A tower of a kind also tells what it does.
    pub fn things(&self, velocity: Vec2, tuning: &Tuning) -> [Thing; 2] {
        let (halves, hard_halves) = (self.halves(tuning), self.hard_halves(tuning));
        [0, 1].map(|half| {
            let thing = Thing::new("pipe", hard_halves[half]).bounds(halves[half]).velocity(velocity);
            let Some(kind) = &self.kind else { return thing };
            thing
                .field("swing", self.swing)
                .field("bite", kind.bite)
                .field("shift", self.shift_to_come(self.age))
                .field("wind", self.wind)
                .field("springy", kind.springy)
        })
    }
}

/// Goes from `-size` to `size` and back. Two parabolas make a wave that is as smooth to the eye as a sine.
fn wave(size: f64, time: u32, period: u32) -> f64 {
    let phase = f64::from(time % period) / f64::from(period / 2) - 1.0;
    size * 4.0 * phase * (1.0 - phase.abs())
}
