//! A replay: all that is needed to play a run again, as one line of text.

mod envelope;
mod format;
mod notes;
mod parts;
mod recording;
#[cfg(test)]
mod tests;

pub(crate) use envelope::LARGEST_TEXT;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use notes::LONGEST_NOTE;
pub(crate) use notes::{Figure, Notes, read_mark};
pub(crate) use recording::Recording;

use crate::engine::{Error, Input, TICKS_PER_SECOND};
use crate::sim::{GameKind, Run, Setup, Timeline};

/// The most ticks that a replay holds: six hours.
pub(crate) const LONGEST_RUN: u32 = 6 * 60 * 60 * TICKS_PER_SECOND;
/// The most characters in a player's name.
pub(crate) const LONGEST_NAME: usize = 32;

/// The kinds of help that a run had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assists(u8);

impl Assists {
    pub const NONE: Assists = Assists(0);
    pub const BOT: Assists = Assists(1);
    pub const STEP: Assists = Assists(2);
    pub const REWIND: Assists = Assists(4);
    pub const SLOW: Assists = Assists(8);
    pub const ALL: Assists = Assists(15);

    pub fn add(&mut self, other: Assists) {
        self.0 |= other.0;
    }

    pub fn has(self, other: Assists) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn without(self, other: Assists) -> Assists {
        Assists(self.0 & !other.0)
    }

    pub fn names(self) -> Vec<&'static str> {
        let names = ["bot", "step", "rewind", "slow"].into_iter().zip(0..);
        names.filter(|(_, bit)| self.0 >> bit & 1 == 1).map(|(name, _)| name).collect()
    }
}

/// A change of tuning during a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Retune {
    /// The first tick that is played with the new value.
    pub from_tick: u32,
    pub key: &'static str,
    pub value: f64,
}

/// All that is needed to play a run again. [`Timeline::to_replay`](crate::Timeline::to_replay) makes one, and
/// [`Arcade::read_replay`](crate::Arcade::read_replay) reads one.
#[derive(Clone)]
pub struct Replay {
    pub(crate) setup: Setup,
    /// Whether the values at the start departed from the preset, as the preset was then.
    pub(crate) starts_tuned: bool,
    /// Keys that came after the replay was made. They are not written, so that its text stays the same.
    pub(crate) later_keys: Vec<&'static str>,
    pub(crate) recording: Recording,
    /// In order of their ticks.
    pub(crate) retunes: Vec<Retune>,
    pub(crate) notes: Notes,
    pub(crate) name: String,
    pub(crate) assists: Assists,
    /// Of the state after the last tick.
    pub(crate) checksum: u64,
}

impl Replay {
    /// A replay of no ticks yet, with the run that it describes.
    pub(crate) fn begin(setup: Setup) -> (Replay, Run) {
        let run = setup.start(setup.seed);
        let replay = Replay {
            starts_tuned: setup.is_tuned(),
            setup,
            later_keys: Vec::new(),
            recording: Recording::default(),
            retunes: Vec::new(),
            notes: Notes::default(),
            name: String::new(),
            assists: Assists::NONE,
            checksum: run.checksum(),
        };
        (replay, run)
    }

    pub(crate) fn from_text(text: &str, games: &[&'static GameKind]) -> Result<Replay, Error> {
        match envelope::unwrap(text)? {
            (1, body) => format::decode(&body, games),
            (_, parts) => parts::decode(&parts, games),
        }
    }

    /// The line of text that is saved as a `.replay` file.
    pub fn to_text(&self) -> String {
        // Writing to a `Vec` cannot fail.
        let (version, bytes) = parts::encode(self).unwrap_or_default();
        envelope::wrap(version, bytes)
    }

    /// The player's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same replay under a player's name, of at most 32 characters.
    pub fn named(self, name: &str) -> Result<Replay, Error> {
        Ok(Replay { name: check_name(name)?.to_owned(), ..self })
    }

    /// A timeline that stands at its end, for a program to play on from. It has the assist `bot`.
    pub fn go_on(&self) -> Result<Timeline, Error> {
        let mut timeline = Timeline::of(self.clone())?;
        timeline.add_assist(Assists::BOT);
        timeline.seek(self.recording.ticks()).map(|()| timeline)
    }

    /// Each tick that has a [note](crate::Timeline::note), with its text.
    pub fn notes(&self) -> impl Iterator<Item = (u32, &str)> {
        self.notes.iter()
    }

    /// The input of every tick, from the first.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.recording.inputs()
    }

    pub(crate) fn is_tuned(&self) -> bool {
        self.starts_tuned || !self.retunes.is_empty()
    }

    /// Whether the two hold one run, under whatever names.
    pub(crate) fn is_same_run(&self, other: &Replay) -> bool {
        (self.setup.seed, self.setup.game.rules) == (other.setup.seed, other.setup.game.rules)
            && self.setup.values.plays_as(&other.setup.values)
            && (&self.recording, &self.retunes, self.assists)
                == (&other.recording, &other.retunes, other.assists)
    }

    /// Whether one more tick, and a change of every key, is sure to fit in the limits.
    pub(crate) fn has_room(&self) -> bool {
        const BYTES_A_SETTING: usize = 64;
        const BYTES_OF_THE_REST: usize = 1024;
        let settings = self.retunes.len() + 2 * self.setup.game.tunables.len();
        let others =
            settings * BYTES_A_SETTING + self.setup.values.content().mod_text().len() + BYTES_OF_THE_REST;
        let bytes = self.recording.encoded_len() + others + self.notes.size();
        self.recording.ticks() < LONGEST_RUN && bytes < LARGEST_TEXT / 4 * 3
    }

    /// Plays the recorded tick that follows the run's last, and says whether there was one.
    pub(crate) fn advance(&self, run: &mut Run) -> bool {
        let input = self.recording.input(run.ticks() + 1).filter(|_| !run.is_over());
        if let Some(input) = input {
            self.play_tick(run, input);
        }
        input.is_some()
    }

    fn play_tick(&self, run: &mut Run, input: Input) {
        let tick = run.ticks() + 1;
        let due = &self.retunes[self.retunes.partition_point(|retune| retune.from_tick < tick)..];
        for retune in due.iter().take_while(|retune| retune.from_tick == tick) {
            // The value was checked when it was recorded or read.
            if let Ok(values) = run.values().clone().with_number(retune.key, retune.value) {
                run.retune(values);
            }
        }
        run.tick(input);
    }

    /// Plays it all, and gives the run at its end. It is an error if that is not the end that was recorded.
    pub fn play(&self) -> Result<Run, Error> {
        self.play_watched(&mut |_| ())
    }

    /// Like [`Replay::play`], showing `watch` the run after every tick.
    pub fn play_watched(&self, watch: &mut dyn FnMut(&Run)) -> Result<Run, Error> {
        let run = self.play_while(&mut |run| {
            watch(run);
            true
        });
        self.check_end(&run).map(|()| run)
    }

    /// Plays until the recording or the run ends, or `goes_on` says no after a tick. Nothing is checked.
    pub(crate) fn play_while(&self, goes_on: &mut dyn FnMut(&Run) -> bool) -> Run {
        let mut run = self.setup.start(self.setup.seed);
        for input in self.recording.inputs() {
            if run.is_over() {
                break;
            }
            self.play_tick(&mut run, input);
            if !goes_on(&run) {
                break;
            }
        }
        run
    }

    /// Takes a run that has played all that it could of this replay.
    pub(crate) fn check_end(&self, run: &Run) -> Result<(), Error> {
        let ends_as_recorded = run.ticks() == self.recording.ticks() && run.checksum() == self.checksum;
        if ends_as_recorded { Ok(()) } else { Err(Error::new("error.replay_mismatch", &[])) }
    }
}

/// A player's name without the blanks around it, if it is within the limit.
pub(crate) fn check_name(name: &str) -> Result<&str, Error> {
    let name = name.trim();
    if name.chars().nth(LONGEST_NAME).is_some() {
        Err(Error::new("error.name_too_long", &[&LONGEST_NAME]))
    } else {
        Ok(name)
    }
}
