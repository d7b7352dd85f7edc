//! What comes of a run: its replay, its place on the leaderboard, and a ghost to race.

use super::saved::{Leaderboards, Score};
use super::{App, Purpose};
use crate::sim::Replay;

#[derive(Default)]
pub(super) struct Results {
    leaderboards: Leaderboards,
    /// The last ranked run, and its place from 0 if it is in the top ten.
    latest: Option<(Score, Option<usize>)>,
    /// Whether that run's result is still on the screen, so that typing a name renames it.
    is_latest_open: bool,
}

impl Results {
    pub fn close_latest(&mut self) {
        self.is_latest_open = false;
    }

    fn open_latest(&self) -> Option<&(Score, Option<usize>)> {
        self.latest.as_ref().filter(|_| self.is_latest_open)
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
    /// It was tuned or assisted.
    NotRanked,
    /// It was someone's replay.
    Watched,
}

impl App {
    /// The present run as a replay.
    pub fn replay_text(&self) -> String {
        self.session.to_replay(&self.preferences.settings().name).to_text()
    }

    /// The leaderboard of the present game and preset.
    pub fn top_scores(&self) -> Vec<Score> {
        self.results.leaderboards.top(self.platform.store(), self.session.setup())
    }

    pub fn is_latest_score(&self, score: &Score) -> bool {
        self.results.latest.as_ref().is_some_and(|(latest, _)| latest.is(score))
    }

    pub fn verdict(&self) -> Verdict {
        match self.results.open_latest() {
            Some((score, _)) if !self.results.leaderboards.is_saved(score) => Verdict::NotSaved,
            Some((score, Some(0))) if score.points > 0 => Verdict::Record,
            Some((score, Some(place))) if score.points > 0 => Verdict::Place(*place),
            Some(_) => Verdict::NoPlace,
            None if self.session.is_watching() => Verdict::Watched,
            None => Verdict::NotRanked,
        }
    }

    pub fn can_race(&self) -> bool {
        self.best_replay().is_some()
    }

    /// Enters the run that has just ended under the last name used, so that leaving at once loses nothing.
    pub(super) fn enter_score(&mut self) {
        let (points, random) = (self.session.run().score(), self.platform.seed_picker()());
        self.results.latest =
            Some((Score::new(self.session.setup(), points, self.platform.now(), random), None));
        self.results.is_latest_open = true;
        self.save_latest_score();
    }

    /// Stores the run whose result is on the screen, under the player's present name.
    pub(super) fn save_latest_score(&mut self) {
        let Some((mut score, _)) = self.results.open_latest().cloned() else { return };
        (score.name, score.replay) = (self.preferences.settings().name.clone(), self.replay_text());
        let place = self.results.leaderboards.enter(self.platform.store(), self.session.setup(), &score);
        self.results.latest = Some((score, place));
    }

    /// In a race, whoever has beaten the ghost is the next one.
    pub(super) fn renew_ghost(&mut self) {
        let Purpose::Race(ghost) = self.session.purpose() else { return };
        // Making a ghost plays its whole run, so one that is still the best stays.
        if let Some(best) = self.best_replay().filter(|best| best.recording != ghost.replay().recording)
            && let Ok(race) = Purpose::race(best)
        {
            self.session.set_purpose(race);
        }
    }

    /// The best run that scored with the present tuning, and on the present seed if every run has that one.
    pub(super) fn best_replay(&self) -> Option<Replay> {
        let setup = Some(self.session.next_setup()).filter(|setup| setup.game.has_ghost)?;
        self.top_scores().iter().filter(|score| score.points > 0).find_map(|score| {
            let replay = Replay::from_text(&score.replay, self.assignment.all_games()).ok()?;
            let has_seed = self.session.purpose().seed().is_none_or(|seed| seed == replay.setup.seed);
            (has_seed && replay.setup.values.numbers() == setup.values.numbers()).then_some(replay)
        })
    }
}
