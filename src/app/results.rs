//! What comes of a run: its place on a leaderboard, its name there, and a ghost to race.

use super::flow::Screen;
use super::ghost::Ghost;
use super::saved::{Board, Kept, Leaderboards, Score};
use super::{App, Departure, Panel, Purpose, Setting};
use crate::sim::replay::check_name;
use crate::sim::{Assists, Replay, Setup, Terms};

#[derive(Default)]
pub(super) struct Results {
    leaderboards: Leaderboards,
    /// The last score that this page has entered.
    latest: Option<Score>,
    /// A preset whose leaderboard the player is only looking at, because the page has set what is played.
    pub browsed_preset: Option<String>,
    /// The same for a version of the rules.
    pub browsed_rules: Option<u32>,
    /// The score that the present run set out to beat.
    pub score_to_beat: Option<i64>,
}

impl Results {
    pub fn stop_browsing(&mut self) {
        (self.browsed_preset, self.browsed_rules) = (None, None);
    }

    fn is_browsing(&self) -> bool {
        self.browsed_preset.is_some() || self.browsed_rules.is_some()
    }
}

/// Where a run that has ended stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Record,
    /// In the top ten, counting from 0.
    Place(usize),
    /// It was ranked, but earned no place.
    NoPlace,
    /// It earned a place, but the browser would not store it.
    NotSaved,
    /// It earned a place, and the browser had room for the score alone.
    SavedWithoutReplay,
    /// [`App::departure_of_run`] says why.
    NotRanked,
    /// It was someone's replay.
    Watched,
}

impl App {
    /// The present run as a replay.
    pub fn replay_text(&self) -> String {
        self.session.to_replay(&self.preferences.settings().name).to_text()
    }

    /// The preset of [`App::top_scores`].
    pub fn preset_of_board(&self) -> &str {
        self.results.browsed_preset.as_ref().unwrap_or(&self.session.setup().preset)
    }

    /// The version of the rules of [`App::top_scores`].
    pub fn rules_of_board(&self) -> u32 {
        self.results.browsed_rules.unwrap_or(self.session.setup().game.rules)
    }

    /// The versions of the rules that are worth a look, the newest first: the one in play, and any with a score.
    pub fn rules_with_scores(&self) -> Vec<u32> {
        let game = self.session.setup().game;
        let has_scores =
            |rules| self.board_under(rules).is_some_and(|board| !self.scores_on(&board).is_empty());
        (1..=game.newest_rules).rev().filter(|&rules| rules == game.rules || has_scores(rules)).collect()
    }

    pub(super) fn browse_rules(&mut self, rules: u32) {
        let is_other = rules != self.session.setup().game.rules && self.board_under(rules).is_some();
        self.results.browsed_rules = is_other.then_some(rules);
    }

    /// The leaderboard of the present game and preset. Where the page sets a seed or a tuning, it has only such runs.
    pub fn top_scores(&self) -> Vec<Score> {
        self.scores_on(&self.board())
    }

    /// The run to hand in, on a page that sets homework.
    pub fn best_of_homework(&self) -> Option<Score> {
        let assignment = Some(&self.assignment).filter(|assignment| assignment.is_homework())?;
        if self.lacks_name() || assignment.terms().is_some_and(Terms::asks_for_program) {
            return None;
        }
        let first = assignment.first_setup();
        let is_free = !assignment.names_preset() && self.session.setup().game == first.game;
        let preset = if is_free { &self.session.setup().preset } else { &first.preset };
        self.scores_on(&assignment.board(first.game, preset))
            .into_iter()
            .find(|score| !score.replay.is_empty())
    }

    pub fn is_latest_score(&self, score: &Score) -> bool {
        self.results.latest.as_ref().is_some_and(|latest| latest.is(score))
    }

    pub fn verdict(&self) -> Verdict {
        match self.row_of_run() {
            Some((place, score)) => match self.results.leaderboards.kept(&score) {
                Kept::Whole | Kept::AsPractice if place == 0 => Verdict::Record,
                Kept::Whole | Kept::AsPractice => Verdict::Place(place),
                Kept::WithoutReplay => Verdict::SavedWithoutReplay,
                Kept::NotAtAll => Verdict::NotSaved,
            },
            None if self.session.is_watching() => Verdict::Watched,
            None if self.board_of_run().is_some() => Verdict::NoPlace,
            None => Verdict::NotRanked,
        }
    }

    /// What belongs in the name field that is showing. A result that is someone else's has none, and nor has
    /// that of a personal course, which belongs to the name that it was played under.
    pub fn name_to_show(&self) -> Option<String> {
        let is_others =
            self.panel().is_result() && (self.session.is_watching() || self.assignment.is_personal());
        let of_score = self.score_being_named().map(|(_, score)| score.name);
        of_score.or_else(|| (!is_others).then(|| self.preferences.settings().name.clone()))
    }

    pub fn can_race(&self) -> bool {
        !self.results.is_browsing() && !self.session.purpose().is_practice() && self.best_ghost().is_some()
    }

    /// Enters the run that has just ended under the last name used, so that leaving at once loses nothing.
    /// Says whether it is a record.
    pub(super) fn enter_score(&mut self) -> bool {
        let points = self.session.run().score();
        let Some(board) = self.board_of_run().filter(|_| points > 0) else { return false };
        let replay = self.session.to_replay(&self.preferences.settings().name);
        let score = Score::new(&board, &replay, points, self.platform.now(), self.platform.seed_picker()());
        self.results.leaderboards.enter(self.platform.store(), &board, &score);
        self.results.latest = Some(score);
        self.verdict() == Verdict::Record
    }

    pub(super) fn set_practice(&mut self, is_practice: bool) {
        self.results.leaderboards.is_practice = is_practice;
    }

    /// A name that is typed goes on the score in view. It becomes the player's too, unless that score is another's.
    pub(super) fn type_name(&mut self, typed: &str) {
        let Ok(name) = check_name(typed) else { return };
        let named = self.score_being_named();
        let is_own_result = self.panel().is_result() && !self.session.is_watching();
        let players_name = &self.preferences.settings().name;
        if is_own_result || named.as_ref().is_none_or(|(_, score)| score.name == *players_name) {
            self.preferences.change(&Setting::Name(name.to_owned()), self.platform.store());
        }
        if let Some((board, score)) = named {
            let score = score.named(name, self.assignment.all_games());
            self.results.leaderboards.enter(self.platform.store(), &board, &score);
        }
    }

    /// The present run's place from 0, and its score. Rewinding or watching a run leaves it the same run.
    pub(super) fn row_of_run(&self) -> Option<(usize, Score)> {
        let (points, run) = (self.session.run().score(), self.session.timeline().replay());
        let is_of_run = |score: &Score| {
            let replay = || Replay::from_text(&score.replay, self.assignment.all_games());
            score.points == points && replay().is_ok_and(|replay| replay.is_same_run(run))
        };
        let rows = self.scores_on(&self.board_of_run()?).into_iter().enumerate();
        // Two runs can be the same tick for tick. The one just played is then the latest.
        rows.filter(|(_, score)| {
            is_of_run(score) && (self.session.is_watching() || self.is_latest_score(score))
        })
        .min_by_key(|(_, score)| !self.is_latest_score(score))
    }

    /// In a race, whoever has beaten the ghost is the next one.
    pub(super) fn renew_ghost(&mut self) {
        let Purpose::Race(ghost) = self.session.purpose() else { return };
        if let Some(best) = self.best_ghost().filter(|best| !best.replay().is_same_run(ghost.replay())) {
            self.results.score_to_beat = Some(best.score);
            self.session.set_purpose(Purpose::Race(best));
        }
    }

    /// For a run that has just been set up.
    pub(super) fn find_score_to_beat(&self) -> Option<i64> {
        match (self.session.ghost(), self.day_of_run()) {
            _ if self.session.is_watching() || self.board_of_run().is_none() => None,
            (Some(ghost), _) => Some(ghost.score),
            (None, Some(day)) => self.daily_best(self.session.setup().game, day).map(|best| best.points),
            (None, None) => self.top_scores().first().map(|best| best.points),
        }
    }

    /// The best run that scored with the present tuning, and on the present seed if every run has that one.
    pub(super) fn best_ghost(&self) -> Option<Box<Ghost>> {
        let setup = Some(self.session.next_setup()).filter(|setup| setup.game.has_ghost)?;
        self.top_scores().iter().filter(|score| score.points > 0).find_map(|score| {
            let replay = Replay::from_text(&score.replay, self.assignment.all_games()).ok()?;
            let has_seed = self.session.purpose().seed().is_none_or(|seed| seed == replay.setup.seed);
            let values = replay.setup.clone().with_choice_of(setup).values;
            (has_seed && values.plays_as(&setup.values)).then(|| Box::new(Ghost::new(replay, score.points)))
        })
    }

    fn board(&self) -> Board {
        let own = self.board_of_mod(self.session.setup()).filter(|_| !self.results.is_browsing());
        own.or_else(|| self.board_under(self.results.browsed_rules?))
            .unwrap_or_else(|| self.assignment.board(self.session.setup().game, self.preset_of_board()))
    }

    /// Other rules may lack the preset.
    fn board_under(&self, rules: u32) -> Option<Board> {
        let (game, preset) = (self.session.setup().game.with_rules(rules).ok()?, self.preset_of_board());
        game.preset_names().contains(&preset).then(|| self.assignment.board(game, preset))
    }

    /// A mod that came with a friend's replay, or was dropped on the game, has a leaderboard too.
    pub(super) fn board_of_mod(&self, setup: &Setup) -> Option<Board> {
        let is_other = setup.is_modded() && matches!(self.other_value(setup), Some(Departure::Mod(_)));
        // As on any other leaderboard, all craft compete together.
        let page = self.assignment.preset(setup.game, &setup.preset);
        is_other.then(|| Board::of_assignment(&setup.clone().with_choice_of(&page), None))
    }

    /// The leaderboard that the present run competes on, if any.
    fn board_of_run(&self) -> Option<Board> {
        let setup = self.session.setup();
        if self.help_of_run().is_some() {
            None
        } else if self.other_seed(setup).or_else(|| self.other_value(setup)).is_none() {
            Some(self.board())
        } else if self.session.timeline().replay().assists != Assists::NONE {
            None
        } else {
            self.board_of_mod(setup).or_else(|| (!setup.is_tuned()).then(|| Board::ordinary(setup)))
        }
    }

    fn scores_on(&self, board: &Board) -> Vec<Score> {
        self.results.leaderboards.top(self.platform.store(), board)
    }

    fn score_being_named(&self) -> Option<(Board, Score)> {
        if self.assignment.is_personal() {
            return None;
        }
        if self.panel() == Panel::Of(Screen::Over) {
            return Some((self.board_of_run()?, self.row_of_run()?.1));
        }
        let chosen = self.overlay.score_to_name()?;
        Some((self.board(), self.top_scores().into_iter().find(|score| score.is(chosen))?))
    }
}
