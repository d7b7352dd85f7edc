//! The pipes and prizes: made at the right edge, dropped past the left.

use stepcade::Random;

use super::Tuning;
use super::pipe::Pipe;
use super::planner::Planner;
use super::prize::Prize;
use super::tables::PlannedPipe;

#[derive(Clone)]
pub(super) struct Course {
    /// From left to right.
    pub pipes: Vec<Pipe>,
    pub prizes: Vec<Prize>,
    pub planner: Planner,
    /// How far the ground has scrolled, and how much of that in the last tick.
    pub distance: f64,
    pub last_step: f64,
    /// The score that the last pipe to leave the field had brought the run to.
    pub score_out_of_sight: u32,
    /// The newest pipe, which is remembered even after it has left the screen.
    newest: Option<Pipe>,
    pipes_made: u32,
}

impl Course {
    pub fn new(tuning: &Tuning, random: Random) -> Course {
        let mut course = Course {
            pipes: Vec::with_capacity(16),
            prizes: Vec::with_capacity(16),
            planner: Planner::new(tuning, random),
            distance: 0.0,
            last_step: 0.0,
            score_out_of_sight: 0,
            newest: None,
            pipes_made: 0,
        };
        if tuning.first_pipe_x > 0 {
            course.add_pipe(tuning.first_pipe_x.into(), 0, tuning);
            course.add_due_pipes(0, tuning);
        }
        course
    }

    pub fn scroll(&mut self, passed: u32, tuning: &Tuning) {
        self.last_step = tuning.speed_at(passed);
        self.distance += self.last_step;
        for pipe in self.pipes.iter_mut().chain(&mut self.newest) {
            pipe.advance(self.last_step);
        }
        for prize in &mut self.prizes {
            prize.center.x -= self.last_step;
        }
        self.add_due_pipes(passed, tuning);
    }

    pub fn drop_what_has_left(&mut self) {
        let has_left = |pipe: &Pipe| pipe.right() < 0.0;
        if self.pipes.iter().any(has_left) {
            let scores = self.pipes.iter().filter(|pipe| has_left(pipe)).filter_map(|pipe| pipe.scored);
            self.score_out_of_sight = scores.max().unwrap_or(self.score_out_of_sight);
            self.pipes.retain(|pipe| !has_left(pipe));
        }
        self.prizes.retain(|prize| !prize.has_left());
    }

    fn add_due_pipes(&mut self, passed: u32, tuning: &Tuning) {
        while let Some(x) = self.due_pipe_x(tuning) {
            self.add_pipe(x, passed, tuning);
        }
    }

    /// Where a new pipe belongs, if it is time for one.
    fn due_pipe_x(&self, tuning: &Tuning) -> Option<f64> {
        let right_edge = f64::from(tuning.game_width);
        let Some(newest) = &self.newest else {
            return (self.distance >= tuning.run_up).then_some(right_edge);
        };
        let (own_spacing, kind) = match tuning.pipes.get(self.pipes_made as usize) {
            Some(planned) => (planned.spacing, &planned.tower),
            None if tuning.pipes.is_empty() => (self.planner.spacing_in_row(), &self.planner.next_kind),
            None => return None,
        };
        // A wide tower needs more space, and a tricky one asks for more.
        let overhang = newest.kind.as_ref().map_or(0.0, |_| newest.width - tuning.pipe_width);
        let room = newest.kind.iter().chain(kind).map(|kind| kind.room).max().unwrap_or(0);
        let extra = if own_spacing.is_some() { 0.0 } else { overhang + f64::from(room) };

        let spacing = own_spacing.unwrap_or(tuning.pipe_spacing);
        if spacing == 0 {
            let interval = tuning.pipe_interval + (extra / tuning.pipe_speed) as u32;
            return (newest.age >= interval).then_some(right_edge);
        }
        let x = newest.x + (f64::from(spacing) + extra).max(newest.width);
        // If the spacing has just been cut, the pipe still enters at the edge and not on top of the bird.
        let earliest = if self.distance > 0.0 { right_edge - 2.0 * self.last_step } else { x };
        (x <= right_edge).then_some(x.max(earliest))
    }

    fn add_pipe(&mut self, x: f64, passed: u32, tuning: &Tuning) {
        let (mut pipe, prize) = match tuning.pipes.get(self.pipes_made as usize) {
            Some(planned) => {
                let prize = planned.prize.clone().map(|kind| (kind, planned.prize_is_high));
                let name_of = |pipe: &PlannedPipe| pipe.tower.as_ref().map(|kind| kind.name);
                let earlier = &tuning.pipes[..self.pipes_made as usize];
                let is_new = earlier.iter().all(|pipe| name_of(pipe) != name_of(planned));
                (Pipe { is_new, ..Pipe::as_planned(x, planned, tuning) }, prize)
            }
            None => self.planner.next(x, self.pipes_made, passed, tuning),
        };
        pipe.fit_into_field(tuning);
        self.prizes.extend(prize.map(|(kind, is_high)| Prize::by(&pipe, kind, is_high, tuning)));
        self.pipes.push(pipe.clone());
        (self.newest, self.pipes_made) = (Some(pipe), self.pipes_made + 1);
    }
}
