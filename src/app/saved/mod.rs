//! What stays between visits: settings, choices, leaderboards and progress. `docs/storage.md` describes the format.

mod board;
mod choices;
mod dailies;
mod progress;
mod record;
mod score;
mod scores;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use choices::Choices;
pub(crate) use dailies::{Dailies, DailyBest};
pub(crate) use progress::Progress;
pub(crate) use record::Record;
pub(crate) use score::Score;
pub(crate) use scores::{Kept, Leaderboards};
pub(crate) use settings::{SavedSettings, Settings};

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

/// The record with these lines set. All other lines stay, since a newer release may have written them.
fn with_fields(record: &str, fields: &[(&str, &str)]) -> String {
    let is_other = |line: &&str| fields.iter().all(|(name, _)| field(line, name).is_none());
    let ours = fields.iter().map(|(name, value)| format!("{name}={value}"));
    ours.chain(record.lines().filter(is_other).map(String::from)).collect::<Vec<_>>().join("\n")
}
