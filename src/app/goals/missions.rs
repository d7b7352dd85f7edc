//! Three missions at a time. Each gives a star, and its place is filled when the next run begins.

use super::News;
use crate::app::saved::Progress;
use crate::app::{App, sounds};
use crate::engine::{Look, Mission, Span};

/// A mission, and how much of it is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub mission: &'static Mission,
    pub count: u32,
}

impl Attempt {
    /// As a run begins.
    pub(super) fn new(mission: &'static Mission, progress: &Progress) -> Attempt {
        Attempt { mission, count: if mission.span == Span::AllRuns { progress.count(mission) } else { 0 } }
    }

    pub fn is_done(self) -> bool {
        self.count == self.mission.amount
    }

    fn share_done(self) -> f64 {
        f64::from(self.count) / f64::from(self.mission.amount)
    }
}

impl App {
    /// During a run they are that run's. Between runs they are the open ones, each with the most that was done of it.
    pub fn missions(&self) -> Vec<Attempt> {
        if self.session.is_under_way() {
            return self.goals.attempts.clone();
        }
        let progress = self.progress();
        progress.open_missions().map(|mission| Attempt { mission, count: progress.count(mission) }).collect()
    }

    /// The mission that is nearest to being done.
    pub fn next_goal(&self) -> Option<Attempt> {
        let open = self.missions().into_iter().filter(|attempt| !attempt.is_done());
        open.reduce(|best, other| if other.share_done() > best.share_done() { other } else { best })
    }

    pub fn stars_of_run(&self) -> usize {
        self.goals.attempts.iter().filter(|attempt| attempt.is_done()).count()
    }

    pub fn look_won_by_run(&self) -> Option<&'static Look> {
        self.goals.new_look
    }

    pub(super) fn follow_missions(&mut self, deed: &str, level: Option<u32>) {
        for index in 0..self.goals.attempts.len() {
            let attempt = &mut self.goals.attempts[index];
            if attempt.mission.deed == deed && !attempt.is_done() {
                attempt.count =
                    level.unwrap_or(attempt.count + 1).clamp(attempt.count, attempt.mission.amount);
                if attempt.is_done() {
                    let mission = attempt.mission;
                    self.reward(mission);
                }
            }
        }
    }

    /// Storage is too slow for every deed, so this is called when a run stops or a mission is done.
    pub(in crate::app) fn save_attempts(&mut self) {
        let progress = &mut self.goals.progress[self.goals.game];
        for &Attempt { mission, count } in self.goals.attempts.iter().filter(|attempt| attempt.count > 0) {
            progress.raise_count(mission, count, self.platform.store());
        }
    }

    fn reward(&mut self, mission: &'static Mission) {
        let stars_before = self.progress().stars();
        self.save_attempts();
        let (looks, stars) = (self.progress().game.looks, self.progress().stars());
        if let Some(index) = looks.iter().rposition(|look| (stars_before + 1..=stars).contains(&look.stars)) {
            self.goals.new_look = Some(&looks[index]);
            self.wear(Some(index));
        }
        self.goals.tell(News::Mission(mission));
        self.play_sound(&sounds::STAR);
        self.mark_changed();
    }
}
