//! What a bot has said about each tick: words for the lab to show, and marks for it to draw.
//!
//! A note is plain text. A line such as `@point 90 300` is a mark, and any other line is words.

use std::collections::VecDeque;

use crate::engine::text::finite_number;
use crate::engine::{Color, Rect, Vec2, vec2};

/// The most bytes in the note of one tick.
pub(crate) const LONGEST_NOTE: usize = 64 * 1024;
/// All notes together. With these, a replay still fits in a link.
const MOST_BYTES: usize = 512 * 1024;
/// At most what a note's tick and length take.
const BYTES_AROUND_A_NOTE: usize = 6;

const COLORS: [(&str, Color); 5] = [
    ("yellow", Color::SUN),
    ("red", Color::CORAL),
    ("green", Color::hex(0x5ee06a)),
    ("blue", Color::hex(0x4db8ff)),
    ("white", Color::WHITE),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    /// In order of their ticks.
    list: VecDeque<(u32, String)>,
    /// Notes from before this tick were dropped for room. The last ones stay, since they explain a crash.
    kept_from: u32,
    size: usize,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        self.list.iter().map(|(tick, text)| (*tick, text.as_str()))
    }

    pub fn at(&self, tick: u32) -> Option<&str> {
        let index = self.list.binary_search_by_key(&tick, |(tick, _)| *tick).ok()?;
        Some(&self.list[index].1)
    }

    pub fn has_dropped(&self, tick: u32) -> bool {
        tick < self.kept_from
    }

    /// Takes the place of any notes from this tick on. What is past the limit is cut off.
    pub fn set(&mut self, tick: u32, text: &str) {
        self.forget_from(tick);
        let end = (0..=text.len().min(LONGEST_NOTE)).rfind(|&end| text.is_char_boundary(end));
        let text = text[..end.unwrap_or_default()].trim_end();
        if !text.is_empty() {
            self.size += size_of(text);
            self.list.push_back((tick, text.to_owned()));
        }
        while self.size > MOST_BYTES
            && let Some((oldest, text)) = self.list.pop_front()
        {
            (self.size, self.kept_from) = (self.size - size_of(&text), oldest + 1);
        }
    }

    pub fn forget_from(&mut self, tick: u32) {
        while self.list.back().is_some_and(|(last, _)| *last >= tick)
            && let Some((_, text)) = self.list.pop_back()
        {
            self.size -= size_of(&text);
        }
        self.kept_from = self.kept_from.min(tick);
    }

    pub(super) fn encode(&self) -> postcard::Result<Vec<u8>> {
        let start = postcard::to_extend(&self.kept_from, Vec::new())?;
        self.iter().try_fold(start, |bytes, note| postcard::to_extend(&note, bytes))
    }

    pub(super) fn decode(bytes: &[u8], last_tick: u32) -> Option<Notes> {
        let (kept_from, mut bytes) = postcard::take_from_bytes::<u32>(bytes).ok()?;
        let mut notes = Notes { kept_from, ..Notes::default() };
        while !bytes.is_empty() {
            let ((tick, text), rest) = postcard::take_from_bytes::<(u32, &str)>(bytes).ok()?;
            notes.set((tick <= last_tick).then_some(tick)?, text);
            bytes = rest;
        }
        Some(notes)
    }
}

fn size_of(text: &str) -> usize {
    text.len() + BYTES_AROUND_A_NOTE
}

/// Something that a bot wants drawn, in the coordinates of its state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Point(Vec2),
    Line(Vec2, Vec2),
    Box(Rect),
}

/// Reads a line of a note as a mark: its name, its numbers, and perhaps a colour.
pub(crate) fn read_mark(line: &str) -> Option<(Figure, Color)> {
    let mut words: Vec<&str> = line.strip_prefix('@')?.split_whitespace().collect();
    let named_color = COLORS.iter().find(|(name, _)| words.last() == Some(name));
    words.truncate(words.len() - usize::from(named_color.is_some()));
    let (name, numbers) = words.split_first()?;
    let numbers: Option<Vec<f64>> = numbers.iter().map(|word| finite_number(word)).collect();
    let figure = match (*name, &numbers?[..]) {
        ("point", &[x, y]) => Figure::Point(vec2(x, y)),
        ("line", &[x1, y1, x2, y2]) => Figure::Line(vec2(x1, y1), vec2(x2, y2)),
        ("box", &[x, y, w, h]) => Figure::Box(Rect::new(x, y, w, h)),
        _ => return None,
    };
    Some((figure, named_color.unwrap_or(&COLORS[0]).1))
}
