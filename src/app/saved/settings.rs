//! The player's preferences.

use std::ops::RangeInclusive;

use super::{PREFIX, Store, field, with_fields};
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
    /// These three are in percent too.
    pub speed: u32,
    pub drag: u32,
    pub stick: u32,
    pub left_handed: bool,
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
            speed: 100,
            drag: 100,
            stick: 50,
            left_handed: false,
        }
    }
}

/// The settings of one page, kept in step with the store, where other tabs change them too.
#[derive(Default)]
pub(crate) struct SavedSettings {
    pub now: Settings,
    /// What the store held when this page last looked. While it is full, `now` may be newer.
    record: Option<String>,
}

impl SavedSettings {
    /// Takes what another tab has stored in the meantime.
    pub fn catch_up(&mut self, store: &dyn Store) {
        let record = store.get(&key());
        if record != self.record {
            self.now = record.as_deref().and_then(Settings::read).unwrap_or_else(|| self.now.clone());
            self.record = record;
        }
    }

    pub fn change(&mut self, store: &dyn Store, change: impl FnOnce(&mut Settings)) {
        self.catch_up(store);
        change(&mut self.now);
        let before = self.record.as_deref().unwrap_or_default();
        let record = match Settings::read(before) {
            Some(_) => self.now.write_into(before),
            None if before.is_empty() || set_aside(store, before) => self.now.write_into(""),
            None => return,
        };
        if store.set(&key(), &record) {
            self.record = Some(record);
        }
    }
}

impl Settings {
    pub const SPEEDS: RangeInclusive<u32> = 50..=100;
    pub const DRAGS: RangeInclusive<u32> = 50..=200;
    pub const STICKS: RangeInclusive<u32> = 0..=100;

    fn read(record: &str) -> Option<Settings> {
        let defaults = Settings::default();
        let optional = |name, range: RangeInclusive<u32>| {
            field(record, name)?.parse::<u32>().ok().filter(|percent| range.contains(percent))
        };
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
            speed: optional("speed", Settings::SPEEDS).unwrap_or(defaults.speed),
            drag: optional("drag", Settings::DRAGS).unwrap_or(defaults.drag),
            stick: optional("stick", Settings::STICKS).unwrap_or(defaults.stick),
            left_handed: switch("left_handed").unwrap_or(defaults.left_handed),
        })
    }

    fn write_into(&self, record: &str) -> String {
        let fields = [
            ("name", &*self.name),
            ("language", &self.language),
            ("muted", &self.muted.to_string()),
            ("music", &self.music.to_string()),
            ("effects", &self.effects.to_string()),
            ("calm", &self.calm.to_string()),
            ("auto_fire", &self.auto_fire.to_string()),
            ("speed", &self.speed.to_string()),
            ("drag", &self.drag.to_string()),
            ("stick", &self.stick.to_string()),
            ("left_handed", &self.left_handed.to_string()),
        ];
        with_fields(record, &fields)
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
