//! Runs, and ways to damage them, for the tests of replays, the timeline and the readers.

use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::Index;

pub(crate) use super::every_preset;
use crate::engine::tuning::Kind;
use crate::engine::{Button, Cues, Game, Input, Rect, Scene, Start, Thing, Vec2, vec2};
use crate::sim::{Setup, Timeline};

/// Lets the bot play up to a tick, or to the end of the run.
pub fn play_until(timeline: &mut Timeline, tick: u32) {
    while timeline.run().ticks() < tick && !timeline.run().is_over() {
        timeline.record(timeline.run().bot_input());
    }
}

/// Moves every value that may change during a run a little way towards the middle of its range.
pub fn retune_a_little(timeline: &mut Timeline) {
    let mut values = timeline.run().values().clone();
    for (tunable, value) in timeline.run().values().iter() {
        if tunable.kind == Kind::Real && !tunable.is_fixed {
            let middle = (tunable.min + tunable.max) / 2.0;
            values = values.with_number(tunable.name, value + (middle - value) / 100.0).unwrap();
        }
    }
    timeline.retune(values).unwrap();
}

/// Anything that a keyboard and a pointer could give, and more.
pub fn any_input() -> impl Strategy<Value = Input> {
    let buttons = || proptest::sample::subsequence(Button::ALL.to_vec(), 0..=3);
    let set = |list: Vec<Button>| list.into_iter().fold(crate::Buttons::NONE, crate::Buttons::with);
    let point = || prop_oneof![4 => Just([0, 0]), 2 => [-40..40i16, -40..40i16], 1 => any::<[i16; 2]>()];
    (buttons(), buttons(), point(), proptest::option::weighted(0.2, point())).prop_map(
        move |(held, pressed, drag, aim)| Input { held: set(held), pressed: set(pressed), drag, aim },
    )
}

/// Where to edit, which edit, and a byte for it.
pub type Edit = (Index, u8, u8);

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    proptest::collection::vec((any::<Index>(), 0..8u8, any::<u8>()), 1..4)
}

pub fn damage(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &(place, kind, byte) in edits {
        let at = place.index(bytes.len().max(1));
        match kind {
            _ if bytes.is_empty() => bytes.push(byte),
            0 => bytes.truncate(at),
            1 => bytes.insert(at, byte),
            2 => _ = bytes.remove(at),
            3 | 4 => bytes[at] = byte,
            _ => bytes[at] ^= 1 << (byte % 8),
        }
    }
    bytes
}

crate::tuning! {
    pub struct TallyTuning {
        /// Points for every tick.
        worth: u32 = 1 in 0..=9, "points";
        /// Whether it counts in a cell that its clones share, which no real game may do.
        is_broken: bool = false, fixed;
        /// Whether it counts in a global, which no real game may do either.
        uses_a_global: bool = false, fixed;
        /// Whether drawing it scores a point, which is just as wrong.
        counts_pictures: bool = false, fixed;
    }
}

/// A game that costs next to nothing, never ends and feels every input.
#[derive(Clone)]
pub struct Tally {
    own: i64,
    shared: Rc<Cell<i64>>,
    pictures: Cell<i64>,
}

thread_local! {
    static TICKS_OF_ALL_RUNS: Cell<i64> = const { Cell::new(0) };
}

pub fn tally(tuning: &str) -> Setup {
    Setup::new::<Tally>("arcade").unwrap().tuned(tuning).unwrap()
}

impl Game for Tally {
    type Tuning = TallyTuning;
    const NAME: &'static str = "tally";

    fn new(_: &TallyTuning, _: Start) -> Tally {
        Tally { own: 0, shared: Rc::default(), pictures: Cell::new(0) }
    }
    fn field(_: &TallyTuning) -> Vec2 {
        vec2(100.0, 100.0)
    }
    fn tick(&mut self, input: Input, tuning: &TallyTuning, _: &mut Cues) {
        self.own += i64::from(tuning.worth) + i64::from(input.drag[0]);
        self.shared.set(self.shared.get() + i64::from(tuning.is_broken));
        if tuning.uses_a_global {
            self.own += TICKS_OF_ALL_RUNS.replace(TICKS_OF_ALL_RUNS.get() + 1);
        }
    }
    fn draw(&self, tuning: &TallyTuning, _: &mut Scene) {
        self.pictures.set(self.pictures.get() + i64::from(tuning.counts_pictures));
    }
    fn score(&self) -> i64 {
        self.own + self.shared.get() + self.pictures.get()
    }
    fn is_over(&self) -> bool {
        false
    }
    fn player(&self, _: &TallyTuning) -> Thing {
        Thing::new("tally", Rect { x: 0.0, y: 0.0, w: 1.0, h: 1.0 })
    }
    fn entities(&self, _: &TallyTuning) -> Vec<Thing> {
        Vec::new()
    }
}
