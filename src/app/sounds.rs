//! The menus' own sounds, and what should be heard on each screen.

use super::App;
use super::flow::Screen;
use crate::engine::Sound;
use crate::engine::assets::shared_sound as sound;

pub(super) static SELECT: Sound = sound!("shared/select");
pub(super) static BACK: Sound = sound!("shared/back");
pub(super) static PAUSE: Sound = sound!("shared/pause");
pub(super) static RECORD: Sound = sound!("shared/record");
pub(super) static STAR: Sound = sound!("shared/star");
static MENU_TUNE: Sound = sound!("shared/menu");

/// The effects, so that they can be made before they are needed.
pub(crate) static EFFECTS: &[&Sound] = &[&SELECT, &BACK, &PAUSE, &RECORD, &STAR];

/// How the speakers should be set.
pub(crate) struct Mix {
    /// From 0 to 1.
    pub effects_volume: f64,
    pub music_volume: f64,
    pub tune: Option<&'static Sound>,
    pub is_tune_paused: bool,
}

impl App {
    pub fn mix(&self) -> Mix {
        let (settings, screen) = (self.preferences.settings(), self.session.screen());
        let volume =
            |percent: u32| if self.preferences.is_muted() { 0.0 } else { f64::from(percent) / 100.0 };
        // A game in a course page stays quiet until someone turns to it.
        let is_heard = self.devices.is_visible && (self.devices.has_focus || screen == Screen::Running);
        Mix {
            effects_volume: volume(settings.effects),
            music_volume: volume(settings.music),
            tune: match screen {
                Screen::Over if !self.session.setup().game.keeps_tune => None,
                _ if screen.is_menu() => Some(&MENU_TUNE),
                _ => self.session.run().game.music(),
            },
            is_tune_paused: screen == Screen::Paused || !is_heard || volume(settings.music) == 0.0,
        }
    }
}
