//! What stays between visits: settings and leaderboards. `docs/storage.md` describes the format.

mod scores;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use scores::{Leaderboards, Score};
pub(crate) use settings::Settings;

/// The start of every key. The number is the format's version, so that releases never misread each other.
const PREFIX: &str = "stepcade.1.";

/// Text by key, shared with other tabs. It may be missing, full or hold anything.
pub(crate) trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether it worked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// The value of a record's line `name=value`.
fn field<'a>(record: &'a str, name: &str) -> Option<&'a str> {
    record.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='))
}
