//! Scores a bot on twenty seeds, without drawing. The page plays a little of it in each frame.

use crate::app::PlayedBy;
use crate::engine::{Input, TICKS_PER_SECOND};
use crate::sim::{Run, Setup};

/// The seeds are 1 to this.
pub(crate) const SEEDS: usize = 20;
/// A good bot would never finish.
pub(crate) const LONGEST_TICKS: u32 = 2 * 60 * TICKS_PER_SECOND;

pub(crate) struct Trial {
    /// Which bot is on trial.
    pub played_by: PlayedBy,
    /// With the seed that is being played.
    pub setup: Setup,
    pub run: Run,
    /// The input of the last tick, which tells a press from a hold.
    pub input: Input,
    pub scores: Vec<i64>,
    /// How many runs lasted the whole time.
    pub survivals: u32,
}

impl Trial {
    pub fn new(setup: Setup, played_by: PlayedBy) -> Trial {
        let setup = Setup { seed: 1, ..setup };
        Trial { played_by, run: setup.start(1), setup, input: Input::NONE, scores: Vec::new(), survivals: 0 }
    }

    /// Whether its scores are those of this setup, whatever the seed.
    pub fn is_of(&self, setup: &Setup) -> bool {
        let Setup { game, preset, values, .. } = &self.setup;
        *game == setup.game && *preset == setup.preset && values.plays_as(&setup.values)
    }

    pub fn is_done(&self) -> bool {
        self.scores.len() == SEEDS
    }

    /// Plays one tick, and goes on to the next seed if that ends the run.
    pub fn tick(&mut self, input: Input) {
        if self.is_done() {
            return;
        }
        self.run.tick(input);
        self.input = input;
        if self.run.is_over() || self.run.ticks() == LONGEST_TICKS {
            self.scores.push(self.run.score());
            self.survivals += u32::from(!self.run.is_over());
            self.setup.seed += 1;
            (self.run, self.input) = (self.setup.start(self.setup.seed), Input::NONE);
        }
    }

    pub fn mean(&self) -> f64 {
        self.scores.iter().sum::<i64>() as f64 / self.scores.len().max(1) as f64
    }
}
