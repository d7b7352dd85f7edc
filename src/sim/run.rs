//! One game being played, with no screen and no history.

use std::any::Any;
use std::rc::Rc;

use crate::engine::tuning::Values;
use crate::engine::{Checksum, Cues, Game, Hands, Input, Observation, Start};
use crate::sim::game_kind::{AnyGame, Tuned};
use crate::sim::{RunState, Setup};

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
    // For the state.
    game_name: &'static str,
    preset: Rc<str>,
    seed: u32,
}

impl Run {
    pub(super) fn new(setup: &Setup, seed: u32) -> Run {
        let game = (setup.game.start)(&setup.values, Start { seed, rules: setup.game.rules });
        Run {
            game,
            cues: Cues(Vec::with_capacity(CUE_ROOM)),
            values: setup.values.clone(),
            hands: Hands::default(),
            ticks: 0,
            game_name: setup.game.name,
            preset: setup.preset.as_str().into(),
            seed,
        }
    }

    /// Plays one tick, unless the run is over.
    pub fn tick(&mut self, input: Input) {
        self.cues.0.clear();
        if !self.is_over() {
            let input = self.game.controls().as_read(input);
            self.ticks += 1;
            self.hands.follow(input);
            self.game.tick(input, &mut self.cues);
        }
    }

    /// What the built-in bot would do on the coming tick.
    pub fn bot_input(&self) -> Input {
        self.game.bot(&self.hands)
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

    /// Whether it has ended in a win.
    pub fn has_won(&self) -> bool {
        self.game.has_won()
    }

    /// A fingerprint of the state, the same on every machine.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.ticks).bytes(&self.score().to_le_bytes()).number(self.is_over());
        self.game.checksum(&mut sum);
        sum.finish()
    }

    /// The run as a bot sees it, whatever the game.
    pub fn state(&self) -> RunState {
        RunState {
            game: self.game_name,
            preset: self.preset.to_string(),
            seed: self.seed,
            tick: self.ticks,
            phase: if self.is_over() { "over" } else { "running" },
            score: self.score(),
            won: self.has_won(),
            checksum: self.checksum(),
            player: self.game.player(),
            entities: self.game.entities(),
        }
    }

    /// Fills in the run as a learning program sees it, in place of what the observation held.
    pub fn observe(&self, observation: &mut Observation) {
        observation.numbers.clear();
        self.game.observe(observation);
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
        Run {
            game: self.game.boxed_clone(),
            cues: Cues::default(),
            values: self.values.clone(),
            preset: self.preset.clone(),
            ..*self
        }
    }
}
