//! What comes of a run: its place on a leaderboard, its name there, and a ghost to race.

use super::flow::Screen;
use super::saved::{Board, Kept, Leaderboards, Score};
use super::{App, Departure, Panel, Purpose, Setting};
use crate::sim::replay::check_name;
use crate::sim::{Replay, Setup};

#[derive(Default)]
pub(super) struct Results {
    leaderboards: Leaderboards,
    /// The last score that this page has entered.
    latest: Option<Score>,
    /// A preset whose leaderboard the player is only looking at, because the page has set what is played.
    pub browsed_preset: Option<String>,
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

    /// The leaderboard of the present game and preset. Where the page sets a seed or a tuning, it has only such runs.
    pub fn top_scores(&self) -> Vec<Score> {
        self.scores_on(&self.board())
    }

    /// The run to hand in, on a page that sets homework.
    pub fn best_of_homework(&self) -> Option<Score> {
        let assignment = Some(&self.assignment).filter(|assignment| assignment.is_homework())?;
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

    /// What belongs in the name field that is showing. A result that is someone else's has none.
    pub fn name_to_show(&self) -> Option<String> {
        let is_others = self.panel().is_result() && self.session.is_watching();
        let of_score = self.score_being_named().map(|(_, score)| score.name);
        of_score.or_else(|| (!is_others).then(|| self.preferences.settings().name.clone()))
    }

    pub fn can_race(&self) -> bool {
        self.results.browsed_preset.is_none() && self.best_replay().is_some()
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
        if let Some(best) = self.best_replay().filter(|best| !best.is_same_run(ghost.replay())) {
            self.session.set_purpose(Purpose::race(best));
        }
    }

    /// The best run that scored with the present tuning, and on the present seed if every run has that one.
    pub(super) fn best_replay(&self) -> Option<Replay> {
        let setup = Some(self.session.next_setup()).filter(|setup| setup.game.has_ghost)?;
        self.top_scores().iter().filter(|score| score.points > 0).find_map(|score| {
            let replay = Replay::from_text(&score.replay, self.assignment.all_games()).ok()?;
            let has_seed = self.session.purpose().seed().is_none_or(|seed| seed == replay.setup.seed);
            (has_seed && replay.setup.values.plays_as(&setup.values)).then_some(replay)
        })
    }

    fn board(&self) -> Board {
        let own = self.board_of_mod(self.session.setup()).filter(|_| self.results.browsed_preset.is_none());
        own.unwrap_or_else(|| self.assignment.board(self.session.setup().game, self.preset_of_board()))
    }

    /// A mod that came with a friend's replay, or was dropped on the game, has a leaderboard too.
    pub(super) fn board_of_mod(&self, setup: &Setup) -> Option<Board> {
        let is_other = setup.is_modded() && matches!(self.other_value(setup), Some(Departure::Mod(_)));
        // As on any other leaderboard, all craft compete together.
        let page = self.assignment.setup(setup.game, Some(&setup.preset));
        is_other.then(|| Board::of_assignment(&setup.clone().with_choice_of(&page), None))
    }

    /// The leaderboard that the present run competes on, if any.
    fn board_of_run(&self) -> Option<Board> {
        let setup = self.session.setup();
        if self.help_of_run().is_some() {
            None
        } else if self.other_seed(setup).or_else(|| self.other_value(setup)).is_none() {
            Some(self.board())
        } else {
            self.board_of_mod(setup).or_else(|| (!setup.is_tuned()).then(|| Board::ordinary(setup)))
        }
    }

    fn scores_on(&self, board: &Board) -> Vec<Score> {
        self.results.leaderboards.top(self.platform.store(), board)
    }

    fn score_being_named(&self) -> Option<(Board, Score)> {
        if self.panel() == Panel::Of(Screen::Over) {
            return Some((self.board_of_run()?, self.row_of_run()?.1));
        }
        let chosen = self.overlay.score_to_name()?;
        Some((self.board(), self.top_scores().into_iter().find(|score| score.is(chosen))?))
    }
}
