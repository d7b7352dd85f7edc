//! The pipes: made at the right edge, dropped past the left.

use stepcade::{Random, Rect};

use super::tuning::{PlannedPipe, Tuning};

/// The ticks that a moving pipe takes to go down, up and back.
const SWING_PERIOD: u32 = 160;
/// The least of a pipe that shows, however small the field.
const SHORTEST_PIPE: f64 = 20.0;

/// An upper and a lower pipe, with a gap between them.
#[derive(Clone, Copy)]
pub(super) struct Pipe {
    pub x: f64,
    pub width: f64,
    pub gap: f64,
    /// The top of the gap in the middle of its swing.
    pub resting_top: f64,
    /// How far the gap moves each way; 0 for most pipes.
    pub swing: f64,
    pub age: u32,
    pub scored: bool,
}

impl Pipe {
    fn as_planned(x: f64, planned: &PlannedPipe, tuning: &Tuning) -> Pipe {
        let (gap, width) =
            (planned.gap.unwrap_or(tuning.pipe_gap), planned.width.unwrap_or(tuning.pipe_width));
        Pipe {
            x,
            width,
            gap,
            resting_top: planned.y - gap / 2.0,
            swing: planned.swing,
            age: 0,
            scored: false,
        }
    }

    pub fn advance(&mut self, speed: f64) {
        self.x -= speed;
        self.age += 1;
    }

    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    pub fn gap_top(&self) -> f64 {
        // Two parabolas make a wave that is as smooth to the eye as a sine.
        let phase = f64::from(self.age % SWING_PERIOD) / f64::from(SWING_PERIOD / 2) - 1.0;
        self.resting_top + self.swing * 4.0 * phase * (1.0 - phase.abs())
    }

    pub fn upper(&self) -> Rect {
        Rect::new(self.x, 0.0, self.width, self.gap_top())
    }

    pub fn lower(&self, tuning: &Tuning) -> Rect {
        let top = self.gap_top() + self.gap;
        Rect::new(self.x, top, self.width, (tuning.ground() - top).max(0.0))
    }
}

/// An upper pipe has no top end to fly over.
pub(super) fn endless(half: Rect) -> Rect {
    const BEYOND_REACH: f64 = 1000.0;
    if half.y == 0.0 { Rect { y: -BEYOND_REACH, h: half.h + BEYOND_REACH, ..half } } else { half }
}

#[derive(Clone)]
pub(super) struct Course {
    /// From left to right.
    pub pipes: Vec<Pipe>,
    pub random: Random,
    /// How far the ground has scrolled, and how much of that in the last tick.
    pub distance: f64,
    pub last_step: f64,
    /// The newest pipe, which is remembered even after it has left the screen.
    newest: Option<Pipe>,
    newest_y: Option<u32>,
    pipes_made: usize,
}

impl Course {
    pub fn new(tuning: &Tuning, random: Random) -> Course {
        let pipes = Vec::with_capacity(16);
        let mut course = Course {
            pipes,
            random,
            distance: 0.0,
            last_step: 0.0,
            newest: None,
            newest_y: None,
            pipes_made: 0,
        };
        if tuning.first_pipe_x > 0 {
            course.add_pipe(tuning.first_pipe_x.into(), 0, tuning);
            course.add_due_pipes(0, tuning);
        }
        course
    }

    pub fn scroll(&mut self, score: u32, tuning: &Tuning) {
        self.last_step = tuning.speed_at(score);
        self.distance += self.last_step;
        for pipe in self.pipes.iter_mut().chain(&mut self.newest) {
            pipe.advance(self.last_step);
        }
        self.add_due_pipes(score, tuning);
    }

    pub fn drop_pipes_off_screen(&mut self) {
        self.pipes.retain(|pipe| pipe.right() >= 0.0);
    }

    fn add_due_pipes(&mut self, score: u32, tuning: &Tuning) {
        while let Some(x) = self.due_pipe_x(tuning) {
            self.add_pipe(x, score, tuning);
        }
    }

    /// Where a new pipe belongs, if it is time for one.
    fn due_pipe_x(&self, tuning: &Tuning) -> Option<f64> {
        let right_edge = f64::from(tuning.game_width);
        let Some(newest) = self.newest else { return Some(right_edge) };
        let planned = tuning.pipes.get(self.pipes_made);
        if planned.is_none() && !tuning.pipes.is_empty() {
            return None;
        }
        let spacing = planned.and_then(|pipe| pipe.spacing).unwrap_or(tuning.pipe_spacing);
        if spacing == 0 {
            return (newest.age >= tuning.pipe_interval).then_some(right_edge);
        }
        let x = newest.x + f64::from(spacing).max(newest.width);
        // If the spacing has just been cut, the pipe still enters at the edge and not on top of the bird.
        let earliest = if self.distance > 0.0 { right_edge - 2.0 * self.last_step } else { x };
        (x <= right_edge).then_some(x.max(earliest))
    }

    fn add_pipe(&mut self, x: f64, score: u32, tuning: &Tuning) {
        let mut pipe = match tuning.pipes.get(self.pipes_made) {
            Some(planned) => Pipe::as_planned(x, planned, tuning),
            None => self.pipe_by_chance(x, score, tuning),
        };
        let lowest = tuning.ground() - SHORTEST_PIPE - pipe.gap - pipe.swing;
        pipe.resting_top = pipe.resting_top.min(lowest).max(SHORTEST_PIPE + pipe.swing);
        self.pipes.push(pipe);
        (self.newest, self.pipes_made) = (Some(pipe), self.pipes_made + 1);
    }

    fn pipe_by_chance(&mut self, x: f64, score: u32, tuning: &Tuning) -> Pipe {
        let gap = tuning.pipe_gap + f64::from(self.random.whole(0, tuning.pipe_gap_spread));
        let y = self.next_gap_y(tuning);
        self.newest_y = Some(y);
        let moves = self.random.chance(tuning.moving_chance) && score >= tuning.moving_from;
        let swing = if moves { tuning.moving_range } else { 0.0 };
        let resting_top = f64::from(y) - if tuning.gap_centered { gap / 2.0 } else { 0.0 };
        Pipe { x, width: tuning.pipe_width, gap, resting_top, swing, age: 0, scored: false }
    }

    /// Anywhere in the allowed band that is within reach of the gap before.
    fn next_gap_y(&mut self, tuning: &Tuning) -> u32 {
        let (highest, lowest) =
            (tuning.gap_y_min.min(tuning.gap_y_max), tuning.gap_y_min.max(tuning.gap_y_max));
        let (from, to) = self
            .newest_y
            .map_or((highest, lowest), |y| (y.saturating_sub(tuning.gap_shift), y + tuning.gap_shift));
        self.random.whole(from.clamp(highest, lowest), to.clamp(highest, lowest))
    }
}
