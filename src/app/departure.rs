//! Why a run does not count: the first way in which it departs from what the page asks for.

use super::App;
use crate::sim::{Assists, Setup};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Departure {
    Game,
    Rules {
        found: u32,
        wanted: u32,
    },
    Preset {
        found: String,
        wanted: String,
    },
    Seed {
        found: u32,
        wanted: u32,
    },
    Value {
        key: &'static str,
        found: f64,
        wanted: f64,
    },
    /// This row of a table is not the same.
    Mod(String),
    /// This key was changed during the run.
    Retune(&'static str),
    /// The name of an assist.
    Assist(&'static str),
    Practice,
    /// A personal course needs the student's name.
    NoName,
    /// The assignment asks for a program.
    NoProgram,
    /// The setting of the game's speed, in percent.
    Speed(u32),
}

impl App {
    /// Why the present run does not count, if it does not.
    pub fn departure_of_run(&self) -> Option<Departure> {
        let setup = self.session.setup();
        self.practice()
            .or_else(|| self.unmet_terms())
            .or_else(|| self.other_mode(setup))
            .or_else(|| self.other_seed(setup))
            .or_else(|| self.other_value(setup))
            .or_else(|| self.help_of_run())
    }

    /// Why the next run will not count, however it is played.
    pub fn departure_of_next_run(&self) -> Option<Departure> {
        let setup = self.session.next_setup();
        // Where nothing is set, a mod is no mistake: it has a leaderboard of its own.
        let is_ranked_apart = !self.assignment.is_homework() && self.board_of_mod(setup).is_some();
        let is_meant = is_ranked_apart || self.session.purpose().is_practice();
        // Outside homework, whoever needs a lower speed is not warned of it before every run.
        let speed = Some(self.preferences.settings().speed).filter(|_| self.is_too_slow_for_homework());
        self.other_mode(setup)
            .or_else(|| self.other_value(setup))
            .filter(|_| !is_meant)
            .or(speed.map(Departure::Speed))
            .or(self.lacks_name().then_some(Departure::NoName))
    }

    pub(super) fn is_too_slow_for_homework(&self) -> bool {
        let is_slow = self.preferences.settings().speed < 100;
        is_slow && self.assignment.is_homework() && !self.assignment.allowed_assists().has(Assists::SLOW)
    }

    fn unmet_terms(&self) -> Option<Departure> {
        let no_program = self.assignment.terms()?.asks_for_program().then_some(Departure::NoProgram);
        no_program.or(self.lacks_name().then_some(Departure::NoName))
    }

    fn practice(&self) -> Option<Departure> {
        self.session.purpose().is_practice().then_some(Departure::Practice)
    }

    /// Only homework binds the player to the page's game, rules and preset.
    fn other_mode(&self, setup: &Setup) -> Option<Departure> {
        let wanted = Some(self.assignment.first_setup()).filter(|_| self.assignment.is_homework())?;
        if setup.game != wanted.game {
            return Some(Departure::Game);
        }
        if setup.game.rules != wanted.game.rules {
            return Some(Departure::Rules { found: setup.game.rules, wanted: wanted.game.rules });
        }
        (self.assignment.names_preset() && setup.preset != wanted.preset)
            .then(|| Departure::Preset { found: setup.preset.clone(), wanted: wanted.preset.clone() })
    }

    pub(super) fn other_seed(&self, setup: &Setup) -> Option<Departure> {
        let wanted = self.assignment.seed().filter(|&wanted| wanted != setup.seed)?;
        Some(Departure::Seed { found: setup.seed, wanted })
    }

    pub(super) fn other_value(&self, setup: &Setup) -> Option<Departure> {
        let wanted = self.assignment.with_rules_of(setup).values;
        if let Some(row) = setup.values.content().first_difference(wanted.content()) {
            return Some(Departure::Mod(row.to_owned()));
        }
        let mut pairs = setup.values.iter().zip(wanted.numbers());
        let ((tunable, found), &wanted) = pairs.find(|((_, found), wanted)| found != *wanted)?;
        Some(Departure::Value { key: tunable.name, found, wanted })
    }

    pub(super) fn help_of_run(&self) -> Option<Departure> {
        let replay = self.session.timeline().replay();
        let retune = replay.retunes.first().map(|retune| Departure::Retune(retune.key));
        let assists = replay.assists.without(self.assignment.allowed_assists());
        self.practice().or(retune).or_else(|| assists.names().first().map(|&name| Departure::Assist(name)))
    }
}
