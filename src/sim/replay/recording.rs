//! The inputs of a run, kept as the ticks on which something changed.

use postcard::ser_flavors::Size;

use crate::engine::Input;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    tick: u32,
    input: Input,
    /// The length of the encoding up to and including this change.
    bytes_so_far: u32,
}

impl Change {
    const START: Change = Change { tick: 0, input: Input::NONE, bytes_so_far: 0 };

    /// The ticks since `last`, doubled, plus one if the input is the same again and so need not follow.
    /// A flap is then one byte.
    fn encoding(tick: u32, input: Input, last: &Change) -> (u32, Option<Input>) {
        let repeats = input == last.input;
        ((tick - last.tick) << 1 | u32::from(repeats), (!repeats).then_some(input))
    }
}

/// An input for every tick from 1 to its length.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recording {
    changes: Vec<Change>,
    ticks: u32,
}

impl Recording {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    fn last(&self) -> &Change {
        self.changes.last().unwrap_or(&Change::START)
    }

    pub fn encoded_len(&self) -> usize {
        self.last().bytes_so_far as usize
    }

    /// Adds the input of the next tick.
    pub fn push(&mut self, input: Input) {
        self.ticks += 1;
        if input != self.last().input.carried_on() {
            self.add_change(self.ticks, input);
        }
    }

    fn add_change(&mut self, tick: u32, input: Input) {
        let size = match Change::encoding(tick, input, self.last()) {
            (gap, None) => postcard::serialize_with_flavor(&gap, Size::default()),
            (gap, Some(input)) => postcard::serialize_with_flavor(&(gap, input), Size::default()),
        };
        let bytes_so_far = self.last().bytes_so_far + size.unwrap_or_default() as u32;
        self.changes.push(Change { tick, input, bytes_so_far });
    }

    /// The input of a tick, if it was recorded.
    pub fn input(&self, tick: u32) -> Option<Input> {
        let known = &self.changes[..self.changes.partition_point(|change| change.tick <= tick)];
        let last = known.last().unwrap_or(&Change::START);
        (tick <= self.ticks).then(|| if last.tick == tick { last.input } else { last.input.carried_on() })
    }

    /// The input of every tick in order, without the search that [`Recording::input`] makes for each.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let mut changes = self.changes.iter().peekable();
        (1..self.ticks + 1).scan(Input::NONE, move |input, tick| {
            let change = changes.next_if(|change| change.tick == tick);
            *input = change.map_or(input.carried_on(), |change| change.input);
            Some(*input)
        })
    }

    /// Forgets everything after a tick.
    pub fn truncate(&mut self, tick: u32) {
        self.changes.truncate(self.changes.partition_point(|change| change.tick <= tick));
        self.ticks = self.ticks.min(tick);
    }

    pub(super) fn encode(&self) -> postcard::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.encoded_len());
        for (change, last) in self.changes.iter().zip([&Change::START].into_iter().chain(&self.changes)) {
            let (gap, input) = Change::encoding(change.tick, change.input, last);
            bytes = postcard::to_extend(&gap, bytes)?;
            if let Some(input) = input {
                bytes = postcard::to_extend(&input, bytes)?;
            }
        }
        Ok(bytes)
    }

    pub(super) fn decode(mut bytes: &[u8], ticks: u32) -> Option<Recording> {
        let mut recording = Recording { changes: Vec::new(), ticks };
        while !bytes.is_empty() {
            let (gap, rest) = postcard::take_from_bytes::<u32>(bytes).ok()?;
            let last = *recording.last();
            let (input, rest) =
                if gap & 1 == 1 { (last.input, rest) } else { postcard::take_from_bytes(rest).ok()? };
            let tick = last.tick.checked_add(gap >> 1).filter(|&tick| last.tick < tick && tick <= ticks)?;
            recording.add_change(tick, input);
            bytes = rest;
        }
        Some(recording)
    }
}
