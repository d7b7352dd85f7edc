//! A run with its history: it records as it is played, and can go back to any tick.

mod check;
mod history;
#[cfg(test)]
mod tests;

pub(crate) use history::Mark;

use crate::engine::tuning::Values;
use crate::engine::{Error, Input};
use crate::sim::replay::Retune;
use crate::sim::{Assists, Replay, Run, Setup};
use check::Check;
use history::History;

/// A run that is recorded as it is played. [`Setup::record`] makes one.
///
/// ```
/// let arcade = stepcade::Arcade::new();
/// let mut timeline = arcade.setup("planes", "arcade")?.record(7);
/// for _ in 0..300 {
///     timeline.record(timeline.run().bot_input());
/// }
/// let text = timeline.to_replay().to_text();
/// assert_eq!(arcade.read_replay(&text)?.play()?.checksum(), timeline.run().checksum());
///
/// timeline.seek(100)?;
/// assert_eq!(timeline.run().ticks(), 100);
/// # Ok::<(), stepcade::Error>(())
/// ```
pub struct Timeline {
    run: Run,
    /// Its checksum is stale: `to_replay` takes that from the run.
    replay: Replay,
    /// The run as it was after the last recorded tick, whenever `run` is something else: rewound, retuned
    /// or past the limits of a replay.
    end: Option<Run>,
    history: History,
    check: Check,
}

impl Timeline {
    pub(crate) fn new(setup: Setup) -> Timeline {
        let (replay, run) = Replay::begin(setup);
        Timeline { history: History::new(&run), run, replay, end: None, check: Check::Passed }
    }

    /// The run, at the tick where the timeline stands.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The setup, inputs and assists so far.
    pub(crate) fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn marks(&self) -> &[(u32, Mark)] {
        &self.history.marks
    }

    pub(crate) fn recorded_ticks(&self) -> u32 {
        self.replay.recording.ticks()
    }

    /// Whether the recording goes on beyond the present tick.
    pub(crate) fn has_future(&self) -> bool {
        self.run.ticks() < self.recorded_ticks()
    }

    /// Whether the run has outgrown the limits of a replay.
    pub(crate) fn is_past_recording(&self) -> bool {
        self.run.ticks() > self.recorded_ticks()
    }

    /// Says whether the run did not have it before.
    pub(crate) fn add_assist(&mut self, assist: Assists) -> bool {
        let before = self.replay.assists;
        self.replay.assists.add(assist);
        self.replay.assists != before
    }

    /// Plays the next recorded tick, and says whether there was one.
    pub(crate) fn follow(&mut self) -> bool {
        self.check_to(self.run.ticks() + 1);
        self.replay.advance(&mut self.run)
    }

    /// Plays and records a new tick, in place of any recorded future.
    pub fn record(&mut self, input: Input) {
        if self.run.is_over() {
            return;
        }
        self.drop_future();
        if self.is_past_recording() || !self.replay.has_room() {
            self.keep_end();
            return self.run.tick(input);
        }
        // Changes of tuning are written down only now, so that dragging a slider while paused leaves one.
        if let Some(end) = self.end.take() {
            let from_tick = self.run.ticks() + 1;
            let changes = self.run.values().changes_from(end.values());
            self.replay.retunes.extend(changes.map(|(tunable, value)| Retune {
                from_tick,
                key: tunable.name,
                value,
            }));
        }
        self.replay.recording.push(self.run.game.controls().as_read(input));
        self.run.tick(input);
        self.history.note(&self.run);
    }

    /// Attaches text to the tick where the timeline stands, in place of any recorded future. The lab shows it at
    /// that tick, and draws the lines that are marks: `@point X Y`, `@line X1 Y1 X2 Y2` and `@box X Y W H`.
    ///
    /// ```
    /// let mut timeline = stepcade::Arcade::new().setup("flappy", "classic")?.record(7);
    /// timeline.note("aiming here\n@point 200 300 red");
    /// assert_eq!(timeline.to_replay().notes().count(), 1);
    /// # Ok::<(), stepcade::Error>(())
    /// ```
    pub fn note(&mut self, text: &str) {
        self.drop_future();
        if self.is_past_recording() {
            return;
        }
        self.replay.notes.set(self.run.ticks(), text);
        if !self.replay.has_room() {
            self.replay.notes.forget_from(self.run.ticks());
        }
    }

    /// Changes the tuning from the next tick on, which drops any recorded future.
    pub(crate) fn retune(&mut self, values: Values) -> Result<(), Error> {
        if let Some((tunable, _)) =
            values.changes_from(self.run.values()).find(|(tunable, _)| tunable.is_fixed)
        {
            return Err(Error::new("error.fixed", &[&tunable.name]));
        }
        self.drop_future();
        self.keep_end();
        self.run.retune(values);
        Ok(())
    }

    /// Goes to a recorded tick, with the tuning that it was played with.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.check_to(tick.min(self.recorded_ticks()));
        self.outcome_of_check()?;
        if tick > self.recorded_ticks() {
            return Err(Error::new("error.seek", &[&tick, &self.recorded_ticks()]));
        }
        self.keep_end();
        self.run = self.run_at(tick);
        Ok(())
    }

    /// A copy of the run as it was at a tick, which must be a recorded one.
    pub(crate) fn run_at(&self, tick: u32) -> Run {
        // The snapshot is from before the tick, so that the tick is played again and leaves its cues.
        let mut run = self.history.snapshot_at(tick.saturating_sub(1)).clone();
        while run.ticks() < tick && self.replay.advance(&mut run) {}
        run
    }

    /// Makes the present tick the last. Playing on from a known future is an assist.
    pub(crate) fn drop_future(&mut self) {
        if self.has_future() {
            let tick = self.run.ticks();
            self.replay.recording.truncate(tick);
            self.replay.retunes.retain(|retune| retune.from_tick <= tick);
            self.replay.notes.forget_from(tick);
            self.history.truncate(&self.run);
            (self.end, self.check) = (None, Check::Passed);
            self.add_assist(Assists::REWIND);
        }
    }

    /// The whole recording, wherever in it the run stands.
    pub fn to_replay(&self) -> Replay {
        let checksum = match self.check {
            Check::Passed => self.end.as_ref().unwrap_or(&self.run).checksum(),
            _ => self.replay.checksum,
        };
        Replay { checksum, ..self.replay.clone() }
    }

    fn keep_end(&mut self) {
        self.end.get_or_insert_with(|| self.run.clone());
    }
}
