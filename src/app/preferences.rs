//! The language, the sound and the other settings: what the player has chosen, and what the page puts over that.

use std::ops::RangeInclusive;

use super::Platform;
use super::saved::{SavedSettings, Settings, Store};
use crate::engine::served;
use crate::engine::text::{ENGLISH, Language, Text};
use crate::sim::GameKind;

/// A change that the player makes.
#[derive(Clone, Debug)]
pub(crate) enum Setting {
    /// As it was typed. One that is too long changes nothing.
    Name(String),
    Language(&'static Language),
    Muted(bool),
    /// In percent.
    Music(u32),
    Effects(u32),
    Calm(bool),
    AutoFire(bool),
    Speed(u32),
    Drag(u32),
    Stick(u32),
    LeftHanded(bool),
}

/// What the text was loaded for, and how many files had arrived by then. When this changes, so may any word.
pub(crate) type TextSource = Option<(&'static Language, &'static GameKind, usize)>;

pub(crate) struct Preferences {
    saved: SavedSettings,
    /// These two follow the player or the page, whichever spoke last.
    language: &'static Language,
    is_muted: bool,
    /// What the page said last.
    language_of_page: Option<&'static Language>,
    is_muted_by_page: bool,
    text: Text,
    text_is_of: TextSource,
}

impl Preferences {
    pub(super) fn load(platform: &dyn Platform) -> Preferences {
        let mut saved = SavedSettings::default();
        saved.catch_up(platform.store());
        Preferences {
            language: players_language(&saved.now, platform),
            is_muted: saved.now.muted,
            saved,
            language_of_page: None,
            is_muted_by_page: false,
            text: Text::default(),
            text_is_of: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.saved.now
    }

    pub fn language(&self) -> &'static Language {
        self.language
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub(super) fn text(&self) -> &Text {
        &self.text
    }

    pub fn text_source(&self) -> TextSource {
        self.text_is_of
    }

    /// Makes the text that of the present language and this game. Gives the language if that is a new one.
    pub(super) fn load_text(&mut self, game: &'static GameKind) -> Option<&'static Language> {
        let before = self.text_is_of.replace((self.language, game, served::count()));
        if before != self.text_is_of {
            self.text = game.text_in(self.language);
        }
        before.is_none_or(|(language, ..)| language != self.language).then_some(self.language)
    }

    /// Takes the name and the other settings that were changed in another tab.
    pub(super) fn catch_up(&mut self, store: &dyn Store) {
        self.saved.catch_up(store);
    }

    pub(super) fn change(&mut self, setting: &Setting, store: &dyn Store) {
        match *setting {
            Setting::Language(language) => self.language = language,
            Setting::Muted(is_muted) => self.is_muted = is_muted,
            _ => (),
        }
        self.saved.change(store, |settings| match *setting {
            Setting::Name(ref name) => settings.name = name.clone(),
            Setting::Language(language) => settings.language = language.tag.to_owned(),
            Setting::Muted(is_muted) => settings.muted = is_muted,
            Setting::Music(percent) => settings.music = percent.min(100),
            Setting::Effects(percent) => settings.effects = percent.min(100),
            Setting::Calm(is_calm) => settings.calm = is_calm,
            Setting::AutoFire(is_on) => settings.auto_fire = is_on,
            Setting::Speed(percent) => settings.speed = within(Settings::SPEEDS, percent),
            Setting::Drag(percent) => settings.drag = within(Settings::DRAGS, percent),
            Setting::Stick(percent) => settings.stick = within(Settings::STICKS, percent),
            Setting::LeftHanded(is_on) => settings.left_handed = is_on,
        });
    }

    /// The player's own switch holds until the attribute changes.
    pub(super) fn set_muted_by_page(&mut self, is_muted: bool) {
        if std::mem::replace(&mut self.is_muted_by_page, is_muted) != is_muted {
            self.is_muted = is_muted || self.saved.now.muted;
        }
    }

    /// Here too, the player's own switch holds until the attribute changes.
    pub(super) fn set_language_of_page(
        &mut self,
        language: Option<&'static Language>,
        platform: &dyn Platform,
    ) {
        if std::mem::replace(&mut self.language_of_page, language) != language {
            self.language = language.unwrap_or_else(|| players_language(&self.saved.now, platform));
        }
    }
}

fn within(range: RangeInclusive<u32>, percent: u32) -> u32 {
    percent.clamp(*range.start(), *range.end())
}

/// The player's choice, else the first of the browser's languages that the arcade speaks.
fn players_language(settings: &Settings, platform: &dyn Platform) -> &'static Language {
    let mut tags = std::iter::once(settings.language.clone()).chain(platform.languages());
    tags.find_map(|tag| Language::matching(&tag)).unwrap_or(ENGLISH)
}
