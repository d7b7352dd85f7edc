//! One game being played, with no screen and no history.

use std::any::Any;

use crate::engine::tuning::Values;
use crate::engine::{Buttons, Checksum, Cues, Game, Hands, Input, Start};
use crate::sim::Setup;
use crate::sim::game_kind::{AnyGame, Tuned};

/// Room for the cues of the loudest tick, such as a bomb on a full screen.
const CUE_ROOM: usize = 256;

/// A game being played. [`Setup::start`] makes one; a clone goes on exactly as the original would.
pub struct Run {
    pub(crate) game: Box<dyn AnyGame>,
    /// What the last tick asked to be heard and seen.
    pub(crate) cues: Cues,
    values: Values,
    hands: Hands,
    ticks: u32,
}

impl Run {
    pub(super) fn new(setup: &Setup, seed: u32) -> Run {
        let game = (setup.game.start)(&setup.values, Start { seed, rules: setup.rules });
        Run {
            game,
            cues: Cues(Vec::with_capacity(CUE_ROOM)),
            values: setup.values.clone(),
            hands: Hands::default(),
            ticks: 0,
        }
    }

    /// Plays one tick, unless the run is over.
    pub fn tick(&mut self, input: Input) {
        self.cues.0.clear();
        if !self.is_over() {
            let input = self.as_read(input);
            self.ticks += 1;
            self.hands.follow(input);
            self.game.tick(input, &mut self.cues);
        }
    }

    /// What the built-in bot would do on the coming tick.
    pub fn bot_input(&self) -> Input {
        self.hands.reach_for(self.game.bot(&self.hands))
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The score so far.
    pub fn score(&self) -> i64 {
        self.game.score()
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// A fingerprint of the state, the same on every machine.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.ticks).bytes(&self.score().to_le_bytes()).number(self.is_over());
        self.game.checksum(&mut sum);
        sum.finish()
    }

    /// The game's own state. Panics if the run is of another game.
    pub fn game<G: Game>(&self) -> &G {
        let any: &dyn Any = &*self.game;
        &any.downcast_ref::<Tuned<G>>().expect("the run is of another game").game
    }

    /// Lets a test arrange a situation.
    #[cfg(test)]
    pub(crate) fn game_mut<G: Game>(&mut self) -> &mut G {
        let any: &mut dyn Any = &mut *self.game;
        &mut any.downcast_mut::<Tuned<G>>().expect("the run is of another game").game
    }

    /// The part of an input that this game reads, which is all that a replay needs to keep.
    pub(crate) fn as_read(&self, input: Input) -> Input {
        if self.game.controls().presses_only { Input { held: Buttons::NONE, ..input } } else { input }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    pub(crate) fn retune(&mut self, values: Values) {
        self.game.retune(&values);
        self.values = values;
    }
}

impl Clone for Run {
    fn clone(&self) -> Run {
        Run { game: self.game.boxed_clone(), cues: Cues::default(), values: self.values.clone(), ..*self }
    }
}
