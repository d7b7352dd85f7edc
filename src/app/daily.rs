//! The daily challenge: one course in each game for everyone, until midnight where the player is.

use super::flow::Screen;
use super::saved::DailyBest;
use super::{App, Purpose};
use crate::sim::GameKind;

impl App {
    /// In days since 1970.
    pub fn today(&self) -> u32 {
        self.today
    }

    pub fn has_played_todays_daily(&self) -> bool {
        self.dailies.was_played_on(self.today)
    }

    pub fn daily_best(&self, game: &GameKind, day: u32) -> Option<DailyBest> {
        self.dailies.best(game, day)
    }

    pub fn daily_streak(&self) -> u32 {
        self.dailies.streak(self.today)
    }

    /// The day whose challenge the present run is. A script may have started another course meanwhile.
    pub fn day_of_run(&self) -> Option<u32> {
        let (&Purpose::Daily { day, .. }, setup) = (self.session.purpose(), self.session.setup()) else {
            return None;
        };
        let is_normal =
            setup.preset == setup.game.presets[0].0 && setup.game.rules == setup.game.newest_rules;
        (is_normal && Purpose::daily(setup.game, day).seed() == Some(setup.seed)).then_some(day)
    }

    /// Everyone plays the first preset, with a craft of their own choice.
    pub(super) fn play_daily(&mut self, game: &'static GameKind) {
        let chosen = self.chosen_setup(game, None);
        let chosen =
            if chosen.choice().is_some() { chosen } else { self.chosen_setup(game, Some(game.presets[0].0)) };
        let setup = self.assignment.setup(game, None).with_choice_of(&chosen);
        self.session.get_ready_with(setup, Purpose::daily(game, self.today));
    }

    pub(super) fn enter_daily_score(&mut self) {
        let points = self.session.run().score();
        if let Some(day) = self.day_of_run().filter(|_| points > 0 && self.session.is_own_work()) {
            let run = DailyBest { points, was_slow: !self.session.is_ranked() };
            self.dailies.enter(self.session.setup().game, day, run, self.platform.store());
        }
    }

    /// Turns the daily over at midnight. A run that is under way stays that of its own day.
    pub(super) fn follow_calendar(&mut self) {
        if self.session.screen() == Screen::Running {
            return;
        }
        if std::mem::replace(&mut self.today, self.platform.today()) != self.today {
            self.mark_changed();
        }
        if self.session.screen() == Screen::Ready && self.day_of_run().is_some_and(|day| day != self.today) {
            self.session.get_ready(Purpose::daily(self.session.setup().game, self.today));
        }
    }
}
