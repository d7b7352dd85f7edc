//! The player's preferences.

use super::{PREFIX, Store, field};
use crate::sim::replay::check_name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub name: String,
    /// A language tag; empty follows the browser.
    pub language: String,
    pub muted: bool,
    /// In percent.
    pub music: u32,
    pub effects: u32,
    /// Turns shake and flashes off.
    pub calm: bool,
    pub auto_fire: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: String::new(),
            language: String::new(),
            muted: false,
            music: 60,
            effects: 80,
            calm: false,
            auto_fire: false,
        }
    }
}

impl Settings {
    pub fn load(store: &dyn Store) -> Settings {
        store.get(&key()).and_then(|record| Settings::read(&record)).unwrap_or_default()
    }

    /// Makes one change here and in the store, where another tab may have made others.
    pub fn change(&mut self, store: &dyn Store, change: &dyn Fn(&mut Settings)) {
        change(self);
        let mut stored = self.clone();
        if let Some(record) = store.get(&key()) {
            match Settings::read(&record) {
                Some(theirs) => stored = theirs,
                None if set_aside(store, &record) => (),
                None => return,
            }
            change(&mut stored);
        }
        store.set(&key(), &stored.write());
    }

    fn read(record: &str) -> Option<Settings> {
        let switch = |name| field(record, name)?.parse::<bool>().ok();
        let percent = |name| field(record, name)?.parse::<u32>().ok().filter(|&percent| percent <= 100);
        Some(Settings {
            name: check_name(field(record, "name")?).ok()?.to_owned(),
            language: field(record, "language")?.to_owned(),
            muted: switch("muted")?,
            music: percent("music")?,
            effects: percent("effects")?,
            calm: switch("calm")?,
            auto_fire: switch("auto_fire")?,
        })
    }

    fn write(&self) -> String {
        let Settings { name, language, muted, music, effects, calm, auto_fire } = self;
        format!(
            "name={name}\nlanguage={language}\nmuted={muted}\nmusic={music}\neffects={effects}\n\
             calm={calm}\nauto_fire={auto_fire}"
        )
    }
}

fn key() -> String {
    format!("{PREFIX}settings")
}

/// Copies an unreadable record to a key of its own, and says whether that worked.
fn set_aside(store: &dyn Store, record: &str) -> bool {
    let mut keys = (1_u32..).map(|number| format!("{PREFIX}unreadable.settings.{number}"));
    let free = keys.find(|key| store.get(key).is_none_or(|other| other == record));
    free.is_some_and(|key| store.set(&key, record))
}
