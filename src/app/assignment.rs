//! What the page asks to be played.

use std::cell::RefCell;

use super::Purpose;
use super::saved::Board;
use crate::engine::Error;
use crate::sim::{Assists, GameKind, Replay, Setup, Terms, find_game, parse_seed, under_rules};

/// The attributes that decide what is played, as they were written. A change to any but the mod ends the run.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AssignmentText {
    pub game: Option<String>,
    pub rules: Option<String>,
    pub preset: Option<String>,
    pub seed: Option<String>,
    /// A tuning file's URL, and its bytes or why there are none.
    pub config: Option<(String, Result<Vec<u8>, String>)>,
    pub mod_text: Option<String>,
    pub tuning: Option<String>,
    pub replay: Option<String>,
}

/// An [`AssignmentText`] that has been read. A part that was wrong counts as left out.
pub(crate) struct Assignment {
    all_games: &'static [&'static GameKind],
    /// `None` until the page has spoken.
    written: Option<AssignmentText>,
    /// The `assignment.` keys of the mod or the config. They take the place of attributes that say the same.
    terms: Option<Terms>,
    preset: Option<String>,
    rules: Option<String>,
    game: Option<&'static GameKind>,
    seed: Option<u32>,
    first_setup: Setup,
    /// Setups before and after the page's tuning, since reading a mod takes a while.
    tuned_setups: RefCell<Vec<(Setup, Setup)>>,
}

impl Assignment {
    pub fn none(all_games: &'static [&'static GameKind]) -> Assignment {
        Assignment {
            all_games,
            written: None,
            terms: None,
            preset: None,
            rules: None,
            game: None,
            seed: None,
            first_setup: first_preset(all_games[0]),
            tuned_setups: RefCell::default(),
        }
    }

    /// Reads the attributes, and adds what is wrong with them to `errors`. It also gives their replay.
    /// In practice, as in the workshop, an assignment's file is only a mod.
    pub fn read(
        written: AssignmentText,
        is_practice: bool,
        all_games: &'static [&'static GameKind],
        errors: &mut Vec<Error>,
    ) -> (Assignment, Option<Replay>) {
        let mut terms = if is_practice { None } else { written.terms(all_games, errors) };
        let set = terms.clone().unwrap_or_default();
        let [name, preset, rules] =
            [(set.game, &written.game), (set.preset, &written.preset), (set.rules, &written.rules)]
                .map(|(of_terms, of_page)| of_terms.or(of_page.clone()));
        let game = name.as_ref().and_then(|name| or_note(find_game(all_games, name), "game", errors));
        if name.is_none() && (written.has_tuning() || written.mod_text.is_some()) {
            errors.push(Error::new("error.tuning_without_game", &[]));
        }
        let seed = written.seed.as_ref().and_then(|seed| or_note(parse_seed(seed), "seed", errors));
        let seed = set.seed.or(seed);
        terms = terms.filter(|_| game.is_some()).map(|terms| Terms { seed, ..terms });
        let replay = written
            .replay
            .as_ref()
            .and_then(|text| or_note(Replay::from_text(text, all_games), "replay", errors));
        let first_game = game.unwrap_or(all_games[0]);
        let first_game =
            or_note(under_rules(first_game, rules.as_deref()), "rules", errors).unwrap_or(first_game);
        let plain = or_note(Setup::of(first_game, preset.as_deref()), "preset", errors);
        let plain = plain.unwrap_or_else(|| first_preset(first_game));
        let first_setup = if game.is_some() { written.tuned(plain, errors) } else { plain };
        let (written, tuned_setups) = (Some(written), RefCell::default());
        (
            Assignment { all_games, written, terms, preset, rules, game, seed, first_setup, tuned_setups },
            replay,
        )
    }

    pub fn terms(&self) -> Option<&Terms> {
        self.terms.as_ref()
    }

    pub fn is_personal(&self) -> bool {
        self.terms().is_some_and(|terms| terms.is_personal)
    }

    /// Takes the player's name, and says whether that has changed the seed.
    pub fn follow_name(&mut self, name: &str) -> bool {
        let seed = self.terms().map_or(self.seed, |terms| terms.seed_for(name));
        std::mem::replace(&mut self.seed, seed) != seed
    }

    /// The assists with which a run still counts.
    pub fn allowed_assists(&self) -> Assists {
        self.terms().map_or(Assists::NONE, |terms| terms.assists)
    }

    pub fn written(&self) -> Option<&AssignmentText> {
        self.written.as_ref()
    }

    pub fn all_games(&self) -> &'static [&'static GameKind] {
        self.all_games
    }

    /// A page that names a game offers no other.
    pub fn offered_games(&self) -> &[&'static GameKind] {
        if self.game.is_some() { self.game.as_slice() } else { self.all_games }
    }

    pub fn game(&self) -> Option<&'static GameKind> {
        self.game
    }

    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// What is played before the player has chosen anything.
    pub fn first_setup(&self) -> &Setup {
        &self.first_setup
    }

    /// Why runs are played on this page, unless the player chooses another reason.
    pub fn purpose(&self) -> Purpose {
        match (self.game, self.seed) {
            (None, None) => Purpose::FreePlay,
            (_, seed) => Purpose::Assignment { seed },
        }
    }

    /// Whether the page asks for nothing in particular, as the arcade's front page does.
    pub fn is_blank(&self) -> bool {
        self.game.is_none() && self.seed.is_none() && !self.names_preset()
    }

    /// Whether the page sets nothing but, at most, a game and a replay to watch.
    pub fn leaves_play_free(&self) -> bool {
        self.written().is_none_or(|written| {
            let (game, replay) = (written.game.clone(), written.replay.clone());
            *written == AssignmentText { game, replay, ..AssignmentText::default() }
        })
    }

    pub fn names_preset(&self) -> bool {
        self.preset.is_some() || self.terms.is_some()
    }

    /// Whether the page sets a task whose runs can be compared: a game with terms, a seed or a tuning.
    pub fn is_homework(&self) -> bool {
        let is_tuned = self.written().is_some_and(AssignmentText::has_tuning);
        self.game.is_some() && (self.terms.is_some() || self.seed.is_some() || is_tuned)
    }

    /// The replay in the link that opened the page, as text.
    pub fn linked_replay(&self) -> Option<&str> {
        self.written()?.replay.as_deref()
    }

    /// What a choice in the menus comes to: the page's tuning holds for every preset of the page's game.
    pub fn setup(&self, game: &'static GameKind, preset: Option<&str>) -> Setup {
        let preset = preset.or(self.preset.as_deref());
        self.tuned(preset_or_first(self.under_its_rules(game), preset))
    }

    /// What the page would have in place of a setup: its preset and craft, with the page's tuning and no other.
    pub fn in_place_of(&self, setup: &Setup) -> Setup {
        self.with_rules_of(&Setup { game: self.under_its_rules(setup.game), ..setup.clone() })
    }

    /// The same, but under that setup's version of the rules.
    pub fn with_rules_of(&self, setup: &Setup) -> Setup {
        self.tuned(preset_or_first(setup.game, Some(&setup.preset)).with_choice_of(setup))
    }

    /// What this page would play of a preset, under the rules that `game` has.
    pub fn preset(&self, game: &'static GameKind, preset: &str) -> Setup {
        self.tuned(preset_or_first(game, Some(preset)))
    }

    /// The leaderboard that this page shows for that.
    pub fn board(&self, game: &'static GameKind, preset: &str) -> Board {
        let board = Board::of_assignment(&self.preset(game, preset), self.seed);
        match self.terms() {
            Some(terms) => board.under(terms),
            None => board,
        }
    }

    fn under_its_rules(&self, game: &'static GameKind) -> &'static GameKind {
        under_rules(game, self.rules.as_deref()).unwrap_or(game)
    }

    fn tuned(&self, setup: Setup) -> Setup {
        let Some(written) = self.written().filter(|_| self.game == Some(setup.game)) else { return setup };
        let mut known = self.tuned_setups.borrow_mut();
        let is_same = |other: &Setup| {
            (&other.preset, other.game.rules) == (&setup.preset, setup.game.rules)
                && other.values.plays_as(&setup.values)
        };
        let index = known.iter().position(|(before, _)| is_same(before)).unwrap_or(known.len());
        if index == known.len() {
            // The errors were shown when the attributes were read.
            known.push((setup.clone(), written.tuned(setup, &mut Vec::new())));
        }
        known[index].1.clone()
    }
}

impl AssignmentText {
    pub fn differs_only_in_mod(&self, other: &AssignmentText) -> bool {
        *self == AssignmentText { mod_text: self.mod_text.clone(), ..other.clone() }
    }

    fn has_tuning(&self) -> bool {
        self.config.is_some() || self.tuning.is_some()
    }

    /// Those of the mod, or else of the config.
    fn terms(&self, games: &[&'static GameKind], errors: &mut Vec<Error>) -> Option<Terms> {
        let of_mod = self.mod_text.as_ref().map(|text| ("mod", text.as_bytes()));
        let of_config = self.config.as_ref().and_then(|(url, bytes)| Some((&**url, bytes.as_deref().ok()?)));
        let mut files = of_mod.into_iter().chain(of_config);
        files.find_map(|(source, file)| or_note(Terms::read(file, games), source, errors).flatten())
    }

    /// The setup with `config` on top of it, then `mod`, and then `tuning`.
    fn tuned(&self, mut setup: Setup, errors: &mut Vec<Error>) -> Setup {
        if let Some((url, bytes)) = &self.config {
            let bytes = bytes.as_ref().map_err(|cause| Error::unreadable(cause));
            let values = bytes.and_then(|bytes| setup.values.clone().with_file(bytes));
            setup.values = or_note(values, url, errors).unwrap_or(setup.values);
        }
        if let Some(text) = &self.mod_text {
            setup = or_note(setup.clone().modded(text), "mod", errors).unwrap_or(setup);
        }
        if let Some(list) = &self.tuning {
            setup = or_note(setup.clone().tuned(list), "tuning", errors).unwrap_or(setup);
        }
        setup
    }
}

fn preset_or_first(game: &'static GameKind, preset: Option<&str>) -> Setup {
    Setup::of(game, preset).unwrap_or_else(|_| first_preset(game))
}

fn first_preset(game: &'static GameKind) -> Setup {
    Setup::of(game, None).unwrap_or_else(|error| panic!("{} has a bad preset: {error}", game.name))
}

/// The value, or else `None` and one more error, under the name of the attribute that it lies in.
pub(super) fn or_note<T>(result: Result<T, Error>, attribute: &str, errors: &mut Vec<Error>) -> Option<T> {
    result.map_err(|error| errors.push(error.in_source(&attribute))).ok()
}
