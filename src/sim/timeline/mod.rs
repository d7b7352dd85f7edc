//! A run with its history: it records as it is played, and can go back to any tick.

#[cfg(test)]
mod tests;

use crate::engine::tuning::Values;
use crate::engine::{Cue, Error, Input};
use crate::sim::replay::Retune;
use crate::sim::{Assists, Replay, Run, Setup};

/// Something that happened, for the lab's scrubber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Hit,
}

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
}

impl Timeline {
    pub(crate) fn new(setup: Setup) -> Timeline {
        let (replay, run) = Replay::begin(setup);
        Timeline { history: History::new(&run), run, replay, end: None }
    }

    /// Checks a replay by playing it through, and stands at its tick 0.
    pub(crate) fn of(replay: Replay) -> Result<Timeline, Error> {
        let run = replay.setup.start(replay.setup.seed);
        let mut history = History::new(&run);
        let end = replay.play_watched(&mut |run| history.note(run))?;
        Ok(Timeline { run, replay, end: Some(end), history })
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

    pub(crate) fn add_assist(&mut self, assist: Assists) {
        self.replay.assists.add(assist);
    }

    /// Plays the next recorded tick, and says whether there was one.
    pub(crate) fn follow(&mut self) -> bool {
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
            self.history.truncate(&self.run);
            self.end = None;
            self.add_assist(Assists::REWIND);
        }
    }

    /// The whole recording, wherever in it the run stands.
    pub fn to_replay(&self) -> Replay {
        Replay { checksum: self.end.as_ref().unwrap_or(&self.run).checksum(), ..self.replay.clone() }
    }

    fn keep_end(&mut self) {
        self.end.get_or_insert_with(|| self.run.clone());
    }
}

/// Snapshots to seek from, and marks.
struct History {
    /// The run at every multiple of `spacing`.
    snapshots: Vec<Run>,
    spacing: u32,
    marks: Vec<(u32, Mark)>,
    last_score: i64,
}

impl History {
    /// Beyond this many, every other snapshot goes: memory stays bounded and a seek replays a little more.
    const MOST_SNAPSHOTS: usize = 1024;
    /// Like marks that are closer together than this are one.
    const MARK_SPACING: u32 = 30;

    fn new(run: &Run) -> History {
        History { snapshots: vec![run.clone()], spacing: 120, marks: Vec::new(), last_score: run.score() }
    }

    fn note(&mut self, run: &Run) {
        if run.cues.0.iter().any(|cue| matches!(cue, Cue::Hurt)) || run.is_over() {
            self.mark(run.ticks(), Mark::Hit);
        } else if run.score() > self.last_score {
            self.mark(run.ticks(), Mark::Point);
        }
        self.last_score = run.score();

        if run.ticks().is_multiple_of(self.spacing) {
            self.snapshots.push(run.clone());
            if self.snapshots.len() > History::MOST_SNAPSHOTS {
                self.spacing *= 2;
                self.snapshots.retain(|snapshot| snapshot.ticks().is_multiple_of(self.spacing));
            }
        }
    }

    fn mark(&mut self, tick: u32, mark: Mark) {
        if self.marks.last().is_none_or(|&(last, kind)| kind != mark || tick - last >= History::MARK_SPACING)
        {
            self.marks.push((tick, mark));
        }
    }

    fn snapshot_at(&self, tick: u32) -> &Run {
        &self.snapshots[(tick / self.spacing) as usize]
    }

    fn truncate(&mut self, run: &Run) {
        self.snapshots.truncate((run.ticks() / self.spacing) as usize + 1);
        self.marks.retain(|&(tick, _)| tick <= run.ticks());
        self.last_score = run.score();
    }
}
