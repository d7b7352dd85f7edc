//! Time as an input: a frame of the display is worth some ticks, and each tick takes what the player pressed.

use super::flow::Screen;
use super::{App, Panel, Session, Tool};
use crate::engine::{Button, Input};

/// How the lab bends time.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// A run's speed, as a multiple of real time.
    pub speed: f64,
    /// Whether frames are made so late that the clock cannot catch up.
    pub loses_time: bool,
}

impl Pace {
    pub const NORMAL: Pace = Pace { speed: 1.0, loses_time: false };
}

impl App {
    /// Whether time changes the picture. While it does not, the page need ask for no frames.
    pub fn is_moving(&self) -> bool {
        let may_retry_now = self.devices.is_pressed(Button::Primary);
        let waits_for_midnight = self.panel() == Panel::Daily;
        self.devices.is_visible
            && (!self.session.is_still(self.devices.has_focus) || may_retry_now || waits_for_midnight)
    }

    /// How far the present frame lies between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f64 {
        self.clock.blend()
    }

    /// Takes the time of a frame, and says how often to call [`App::tick`] for it.
    pub fn begin_frame(&mut self, now_ms: f64, pace: Pace) -> u32 {
        let setting = if self.session.is_steered() { self.preferences.settings().speed } else { 100 };
        let is_running = self.session.screen() == Screen::Running;
        let speed = if is_running { pace.speed * f64::from(setting) / 100.0 } else { 1.0 };
        if speed < 1.0 || pace.loses_time {
            self.session.note_slow_motion();
        }
        let ticks = self.clock.advance(now_ms, speed);
        self.session.note_frame(ticks, self.clock.lost());
        ticks
    }

    /// Lets a sixtieth of a second pass. `bot_answer` is from the page's bot, if that is playing.
    pub fn tick(&mut self, bot_answer: Option<Input>) {
        let mut input = self.devices.take_input();
        if self.preferences.settings().auto_fire {
            input = self.session.run().game.controls().with_auto_fire(input);
        }
        self.session.note_going_on(self.lab_view.shows(Tool::Tuning));
        // These change on a tick, and the menus show them.
        let shown_in_menus = |session: &Session| {
            (session.may_retry(), session.is_watching(), session.is_steered(), session.beat_of_count_in())
        };
        let before = shown_in_menus(&self.session);
        self.session.tick(bot_answer.unwrap_or(input));
        if shown_in_menus(&self.session) != before {
            self.mark_changed();
        }
        self.overlay.tick();
        self.age_news();
        self.follow_up();
    }
}
