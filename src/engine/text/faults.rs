//! Collects all that is wrong with a file, so that its writer can mend it in one go.

use super::Error;

/// A file with more is probably no tuning file at all.
const MOST: usize = 50;

#[derive(Default)]
pub(crate) struct Faults(Vec<Error>);

impl Faults {
    /// Line 0 is for a fault that has no line.
    pub fn add(&mut self, line: usize, error: Error) {
        if !self.is_full() {
            let place = self.0.partition_point(|other| other.line() <= line);
            self.0.insert(place, error.on_line(line));
        }
    }

    /// Adds a fault unless its line has one already.
    pub fn add_once(&mut self, line: usize, error: Error) {
        if self.0.iter().all(|other| other.line() != line) {
            self.add(line, error);
        }
    }

    /// The value, or else `None` and one more fault.
    pub fn note<T>(&mut self, line: usize, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.add(line, error)).ok()
    }

    /// Whether there is no point in looking for more.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST
    }

    pub fn into_result(mut self) -> Result<(), Error> {
        if self.is_full() {
            self.0.push(Error::new("error.many_faults", &[&MOST]));
        }
        Error::all(self.0).map_or(Ok(()), Err)
    }
}
