//! A run that remembers its inputs, and is still cheap to clone. A `Timeline` would copy all its snapshots.

use std::sync::Arc;

use stepcade::{Error, Input, Replay, Run, Setup};

/// Inputs are kept in blocks of this many. A full block never changes, so clones share it.
const BLOCK: usize = 512;

#[derive(Clone)]
enum Origin {
    Seed(Arc<Setup>, u32),
    EndOf(Arc<Replay>),
}

#[derive(Clone)]
pub struct Play {
    pub run: Run,
    /// The input of the last tick, which tells a press from a hold.
    pub last_input: Input,
    origin: Origin,
    full_blocks: Vec<Arc<[Input]>>,
    newest_inputs: Vec<Input>,
    notes: Arc<Vec<(u32, String)>>,
}

// Python moves objects between its threads, which the compiler forbids for a run of an unknown game.
// SAFETY: the three games are plain data, as the next item checks. What else a run shares with its clones is touched
// only while Python's global lock is held, and this module tells Python that it needs that lock.
unsafe impl Send for Play {}
unsafe impl Sync for Play {}

const _: () = {
    use stepcade::games::{Brawler, Flappy, Planes};
    const fn may_change_threads<T: Send + Sync>() {}
    may_change_threads::<(Flappy, Planes, Brawler)>();
};

impl Play {
    pub fn new(setup: &Arc<Setup>, seed: u32) -> Play {
        Play::from(Origin::Seed(setup.clone(), seed), setup.start(seed))
    }

    pub fn at_end_of(replay: Replay) -> Result<Play, Error> {
        let run = replay.play()?;
        Ok(Play::from(Origin::EndOf(Arc::new(replay)), run))
    }

    fn from(origin: Origin, run: Run) -> Play {
        let (full_blocks, newest_inputs, notes) = Default::default();
        Play { run, last_input: Input::default(), origin, full_blocks, newest_inputs, notes }
    }

    pub fn seed(&self) -> u32 {
        match self.origin {
            Origin::Seed(_, seed) => seed,
            Origin::EndOf(_) => self.run.state().seed,
        }
    }

    pub fn tick(&mut self, input: Input) {
        if self.run.is_over() {
            return;
        }
        self.run.tick(input);
        self.last_input = input;
        self.newest_inputs.push(input);
        if self.newest_inputs.len() == BLOCK {
            self.full_blocks.push(self.newest_inputs.drain(..).collect());
        }
    }

    /// Adds to the note of the present tick.
    pub fn note(&mut self, text: &str) {
        let (notes, tick) = (Arc::make_mut(&mut self.notes), self.run.ticks());
        match notes.last_mut() {
            Some((last, note)) if *last == tick => note.extend(["\n", text]),
            _ => notes.push((tick, text.to_owned())),
        }
    }

    /// Plays it all once more, into a recording.
    pub fn to_replay(&self) -> Result<Replay, Error> {
        let is_unchanged =
            self.full_blocks.is_empty() && self.newest_inputs.is_empty() && self.notes.is_empty();
        let mut timeline = match &self.origin {
            Origin::Seed(setup, seed) => setup.record(*seed),
            Origin::EndOf(replay) if is_unchanged => return Ok(Replay::clone(replay)),
            Origin::EndOf(replay) => replay.go_on()?,
        };
        let mut inputs = self.full_blocks.iter().flat_map(|block| block.iter()).chain(&self.newest_inputs);
        let mut notes = self.notes.iter().peekable();
        loop {
            if let Some((_, text)) = notes.next_if(|(tick, _)| *tick == timeline.run().ticks()) {
                timeline.note(text);
            }
            let Some(&input) = inputs.next() else { return Ok(timeline.to_replay()) };
            timeline.record(input);
        }
    }
}
