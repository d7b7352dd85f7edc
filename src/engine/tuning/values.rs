//! A checked value for every key of a game, those of its tables too.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::{Tunable, Tuning};
use crate::engine::Error;
use crate::engine::mods::Content;
use crate::engine::text::properties::{self, Entry};
use crate::engine::text::{Faults, is_full_width, nearest};

/// Always complete and in range. Every change makes new `Values`, so one that is refused changes nothing.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    tunables: &'static [Tunable],
    numbers: Vec<f64>,
    /// Like a fixed key, it cannot change during a run.
    content: Arc<Content>,
}

impl Values {
    pub fn defaults(tunables: &'static [Tunable], content: Arc<Content>) -> Values {
        Values { tunables, numbers: tunables.iter().map(|tunable| tunable.default).collect(), content }
    }

    /// The same values as the game's own struct.
    pub fn typed<T: Tuning>(&self) -> T {
        T::from_values(&self.numbers, &self.content)
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Whether every run comes out the same with both. They may look different.
    pub fn plays_as(&self, other: &Values) -> bool {
        self.numbers == other.numbers && self.content.plays_as(&other.content)
    }

    pub fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Tunable, f64)> {
        self.tunables.iter().zip(self.numbers.iter().copied())
    }

    /// The keys whose values are not those of `base`, with the values here.
    pub fn changes_from(&self, base: &Values) -> impl Iterator<Item = (&'static Tunable, f64)> {
        self.iter().zip(base.numbers()).filter(|((_, now), before)| now != *before).map(|(change, _)| change)
    }

    /// Those changes, as [`Values::with_list`] takes them.
    pub fn as_list(&self, base: &Values) -> String {
        let pairs = self.changes_from(base).map(|(tunable, value)| format!("{}={value}", tunable.name));
        pairs.collect::<Vec<_>>().join(";")
    }

    pub fn with_number(mut self, key: &str, number: f64) -> Result<Values, Error> {
        let index = self.index_of(key)?;
        self.numbers[index] = self.tunables[index].check(number)?;
        Ok(self)
    }

    /// Changes one number. The keys of tables come only in a list or a file, since one may need another.
    pub fn with_text(mut self, key: &str, written: &str) -> Result<Values, Error> {
        if self.is_of_table(key) {
            self.content.read_key(key)?;
            return Err(Error::new("error.mod_only", &[&key]));
        }
        self.set(key, written).map(|()| self)
    }

    /// Takes some keys from other values of the same game.
    pub fn with_keys_of(mut self, other: &Values, is_taken: &dyn Fn(&Tunable) -> bool) -> Values {
        for (number, (tunable, theirs)) in self.numbers.iter_mut().zip(other.iter()) {
            if is_taken(tunable) {
                *number = theirs;
            }
        }
        self
    }

    /// Takes all that cannot change during a run from other values of the same game.
    pub fn with_fixed_of(self, other: &Values) -> Values {
        Values { content: other.content.clone(), ..self.with_keys_of(other, &|tunable| tunable.is_fixed) }
    }

    /// Applies a list such as `gravity=0.4;pipe_gap=180`.
    pub fn with_list(self, list: &str) -> Result<Values, Error> {
        let entries = list.split([';', '\n']).filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let not_a_pair = || key_fault(pair, Error::new("error.pair", &[&pair.trim()]));
            let (key, value) = pair.split_once('=').ok_or_else(not_a_pair)?;
            Ok(Entry { line: 0, key: key.trim().to_owned(), value: value.to_owned() })
        });
        self.with_entries(entries.collect::<Result<_, Error>>()?)
    }

    /// Applies a tuning file or a mod.
    pub fn with_file(self, bytes: &[u8]) -> Result<Values, Error> {
        self.with_entries(properties::read_bytes(bytes)?)
    }

    /// The error has every fault.
    fn with_entries(mut self, entries: Vec<Entry>) -> Result<Values, Error> {
        let (mut faults, mut of_tables) = (Faults::default(), Vec::new());
        for entry in entries.into_iter().filter(|entry| key_of_assignment(&entry.key).is_none()) {
            if faults.is_full() {
                break;
            } else if self.is_of_table(&entry.key) {
                let key = faults.note(entry.line, self.content.read_key(&entry.key));
                of_tables.extend(key.map(|key| (key, Arc::new(entry))));
            } else {
                faults.note(entry.line, self.set(&entry.key, &entry.value));
            }
        }
        if !of_tables.is_empty() && !faults.is_full() {
            self.content = Arc::new(self.content.with_lines(of_tables, &mut faults));
        }
        faults.into_result().map(|()| self)
    }

    #[cfg(any(feature = "grader", not(target_arch = "wasm32")))]
    pub fn has_key(&self, key: &str) -> bool {
        self.position(key).is_some() || self.content.read_key(key).is_ok()
    }

    /// A key with a dot is a table's, unless it looks more like a slip in a number's, as `pipe.gap` and `gravity0.5` do.
    fn is_of_table(&self, key: &str) -> bool {
        let Some((before, after)) = key.split_once('.') else { return false };
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_slip = before.ends_with(is_digit) && after.starts_with(is_digit)
            || self.position(&key.replace('.', "_")).is_some();
        !self.content.tables().is_empty() && !is_slip
    }

    fn set(&mut self, key: &str, written: &str) -> Result<(), Error> {
        let index = self.index_of(key)?;
        self.numbers[index] = self.tunables[index].parse_as(self.tunables[index].name, written)?;
        Ok(())
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.tunables.iter().position(|tunable| tunable.name.eq_ignore_ascii_case(key.trim()))
    }

    fn index_of(&self, key: &str) -> Result<usize, Error> {
        self.position(key).ok_or_else(|| {
            let nearest = nearest(key.trim(), &mut self.tunables.iter().map(|tunable| tunable.name));
            key_fault(key.trim(), Error::new("error.key", &[&key.trim(), &nearest]))
        })
    }
}

/// What follows `assignment.` in a key. Such keys travel with a mod, but are no values of the game.
pub(crate) fn key_of_assignment(key: &str) -> Option<&str> {
    key.trim()
        .split_once('.')
        .filter(|(first, _)| first.eq_ignore_ascii_case("assignment"))
        .map(|(_, rest)| rest)
}

/// A full-width `＝` hides in what looks like a key, and is the likelier cause.
fn key_fault(key: &str, otherwise: Error) -> Error {
    if key.contains(is_full_width) { Error::new("error.full_width_key", &[&key]) } else { otherwise }
}

/// A properties file that loads as these values.
impl Display for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|(tunable, number)| writeln!(formatter, "{}={}", tunable.name, number))?;
        formatter.write_str(self.content.mod_text())
    }
}
