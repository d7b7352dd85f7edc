//! The player's daily challenges: the latest best score in each game, and the streak. Days count from 1970.

use super::{Record, Store};
use crate::sim::GameKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DailyBest {
    pub points: i64,
    pub was_slow: bool,
}

pub(crate) struct Dailies(Record);

impl Dailies {
    pub fn load(store: &dyn Store) -> Dailies {
        Dailies(Record::load("daily", store))
    }

    pub fn catch_up(&mut self, store: &dyn Store) {
        self.0.catch_up(store);
    }

    pub fn best(&self, game: &GameKind, day: u32) -> Option<DailyBest> {
        self.latest_best(game).filter(|(of_day, _)| *of_day == day).map(|(_, best)| best)
    }

    /// In any game, also one that this page does not have.
    pub fn was_played_on(&self, day: u32) -> bool {
        self.0.number("day") == day
    }

    /// On how many days in a row a daily was played. It lasts until a whole day has been missed.
    pub fn streak(&self, today: u32) -> u32 {
        if today.saturating_sub(self.0.number("day")) <= 1 { self.0.number("streak") } else { 0 }
    }

    pub fn enter(&mut self, game: &GameKind, day: u32, run: DailyBest, store: &dyn Store) {
        self.catch_up(store);
        if day > self.0.number("day") {
            self.0.set("streak", &self.streak(day).saturating_add(1).to_string(), store);
            self.0.set("day", &day.to_string(), store);
        }
        // A run that began before midnight may end after another tab has played the next day's.
        if self.latest_best(game).is_none_or(|(of_day, best)| (day, run.points) > (of_day, best.points)) {
            let line = format!("{day} {}{}", run.points, if run.was_slow { " slow" } else { "" });
            self.0.set(&format!("best/{}", game.name), &line, store);
        }
    }

    fn latest_best(&self, game: &GameKind) -> Option<(u32, DailyBest)> {
        let mut words = self.0.get(&format!("best/{}", game.name)).split(' ');
        let (day, points) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some((day, DailyBest { points, was_slow: words.next() == Some("slow") }))
    }
}
