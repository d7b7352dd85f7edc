//! Choosing what to play next: a game, a preset, a craft, a place to practise. Each game keeps its choices.

use super::flow::Screen;
use super::saved::Choices;
use super::{App, Purpose, Setting};
use crate::sim::{GameKind, Setup, find_game};

#[derive(Default)]
pub(super) struct Chosen {
    choices: Choices,
    /// The setups that have a mod of the player's own. They last as long as the page, since a mod is not stored.
    with_mods: Vec<Setup>,
    /// Until the player chooses, what is played does not depend on earlier visits. A page's script relies on that.
    is_in_use: bool,
}

impl App {
    /// Begins with the choices of the last visit, on a page that leaves all of them to the player.
    pub(super) fn recall_choices(&mut self) {
        self.chosen = Chosen::default();
        if self.assignment.is_blank() {
            self.chosen.choices = Choices::load(self.platform.store());
            self.point_at(self.chosen_game());
        }
    }

    /// Notes the next run's setup as the player's choice, unless it is a passing one.
    pub(super) fn remember_choice(&mut self) {
        if self.session.has_passing_setup() {
            return;
        }
        let mut setup = self.session.next_setup().clone();
        self.chosen.with_mods.retain(|other| !is_same_mode(other, &setup));
        let of_page = self.assignment.in_place_of(&setup);
        if setup.values.content().mod_text() != of_page.values.content().mod_text() {
            // The mod's numbers alone would make a game that nobody chose.
            self.chosen.with_mods.push(std::mem::replace(&mut setup, of_page));
        }
        let store = self.assignment.is_blank().then(|| self.platform.store());
        self.chosen.choices.note(&setup, store);
        self.chosen.is_in_use = true;
    }

    pub(super) fn chosen_game(&self) -> &'static GameKind {
        let name = self.chosen.choices.game().filter(|_| !self.chosen.is_in_use).unwrap_or_default();
        find_game(self.assignment.offered_games(), name).unwrap_or(self.session.next_setup().game)
    }

    /// Changes only the demo behind the main menu.
    pub(super) fn point_at(&mut self, game: &'static GameKind) {
        let next = self.session.next_setup();
        self.session.show_demo(if game == next.game { next.clone() } else { self.chosen_setup(game, None) });
    }

    pub(super) fn select_game(&mut self, game: &'static GameKind) {
        let is_other = game != self.session.next_setup().game;
        let is_recalled = !self.chosen.is_in_use && self.chosen.choices.preset(game.name).is_some();
        if is_other || is_recalled {
            self.select(self.chosen_setup(game, None));
        }
        self.results.stop_browsing();
    }

    pub(super) fn select_preset(&mut self, preset: &str) {
        let next = self.session.next_setup();
        let mut setup = self.chosen_setup(next.game, Some(preset));
        if next.choice().is_some() {
            setup = setup.with_choice_of(next);
        }
        self.results.browsed_rules = None;
        // A look at another leaderboard must not change what the page has set.
        let is_set = self.assignment.names_preset() || self.assignment.is_homework();
        if is_set && self.session.screen() == Screen::Leaderboard {
            self.results.browsed_preset = (setup.preset != next.preset).then_some(setup.preset);
        } else if setup.preset != next.preset {
            self.select(setup);
        }
    }

    pub(super) fn select_option(&mut self, value: i32) {
        let setup = self.session.next_setup().clone();
        if let Some(choice) = setup.choice()
            && let Ok(values) = setup.values.clone().with_number(choice.key, value.into())
        {
            self.select(Setup { values, ..setup });
        }
    }

    /// Whether there is a stage to practise at the level of difficulty that is chosen.
    pub fn offers_practice(&self) -> bool {
        let Setup { game, preset, .. } = self.session.next_setup();
        self.offers_goals() && !game.checkpoints.is_empty() && game.levels().contains(&preset.as_str())
    }

    pub(super) fn practise(&mut self, checkpoint: usize) {
        let next = self.session.next_setup();
        let checkpoint = next.game.checkpoints.get(checkpoint).filter(|one| self.progress().has_reached(one));
        match checkpoint.map(|checkpoint| self.assignment.in_place_of(next).tuned(checkpoint.tuning)) {
            Some(Ok(setup)) => self.session.get_ready_with(setup, Purpose::Practice),
            Some(Err(error)) => self.show_errors(&[error]),
            None => (),
        }
    }

    /// Undoes whatever would keep the next run from counting.
    pub(super) fn reset_setup(&mut self) {
        let (next, first) = (self.session.next_setup(), self.assignment.first_setup());
        let setup = match self.assignment.is_homework() {
            true if next.game != first.game => first.clone(),
            true if self.assignment.names_preset() => {
                self.assignment.in_place_of(&Setup { preset: first.preset.clone(), ..next.clone() })
            }
            _ => self.assignment.in_place_of(next),
        };
        self.select(setup);
        if self.is_too_slow_for_homework() {
            self.preferences.change(&Setting::Speed(100), self.platform.store());
        }
    }

    /// The setup of a replay, of the daily or of practice holds for playing again, but not in the menus.
    pub(super) fn drop_passing_setup(&mut self) {
        let Setup { game, preset, .. } = self.session.next_setup();
        let is_set = self.assignment.names_preset() || self.assignment.is_homework();
        let wanted = self.assignment.game().unwrap_or(game);
        let keeps_preset =
            wanted == *game && !is_set && !matches!(self.session.purpose(), Purpose::Daily { .. });
        let setup = self.chosen_setup(wanted, keeps_preset.then_some(preset));
        self.session.set_purpose(self.assignment.purpose());
        self.session.select(setup);
        self.chosen.is_in_use = true;
    }

    fn select(&mut self, setup: Setup) {
        self.session.select(setup);
        self.remember_choice();
    }

    /// What the player last had for a preset, or for the preset that they last had.
    pub(super) fn chosen_setup(&self, game: &'static GameKind, preset: Option<&str>) -> Setup {
        let choices = &self.chosen.choices;
        let setup = self.assignment.setup(game, preset.or(choices.preset(game.name)));
        let with_mod = self.chosen.with_mods.iter().find(|other| is_same_mode(other, &setup));
        with_mod.cloned().unwrap_or_else(|| choices.tuned(setup))
    }
}

fn is_same_mode(one: &Setup, other: &Setup) -> bool {
    one.game == other.game && one.preset == other.preset
}
