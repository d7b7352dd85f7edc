//! The timeline as `benches/native.rs` needs it. It is no part of the interface.

use crate::Arcade;
use crate::engine::Error;
use crate::sim::{Setup, Timeline, find_game};

/// A recorded run of the built-in bot.
pub struct LongRun(Timeline);

impl LongRun {
    /// `None` if the run is over before `ticks`.
    pub fn record(game: &str, tuning: &str, seed: u32, ticks: u32) -> Result<Option<LongRun>, Error> {
        let setup = Setup::of(find_game(Arcade::new().games(), game)?, None)?.tuned(tuning)?;
        let mut timeline = Timeline::new(Setup { seed, ..setup });
        (0..ticks).for_each(|_| timeline.record(timeline.run().bot_input()));
        Ok((timeline.recorded_ticks() == ticks).then_some(LongRun(timeline)))
    }

    /// Goes to a tick.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.0.seek(tick)
    }
}
