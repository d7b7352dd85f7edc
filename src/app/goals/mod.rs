//! What there is to reach between runs: missions, the looks that their stars unlock, checkpoints and the tutorial.
//! All of it follows the deeds that a run reports, and none of it changes a run.

mod missions;
mod tutorial;

pub(crate) use missions::Attempt;

use super::App;
use super::saved::{Progress, Store};
use crate::engine::{Look, Mission, Sprite, TICKS_PER_SECOND};
use crate::sim::GameKind;

const NEWS_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// What has just been reached. It shows over the field for a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum News {
    Mission(&'static Mission),
    TutorialDone,
}

pub(super) struct Goals {
    /// Whether the page has room for them. An assignment or a lesson has not.
    pub are_offered: bool,
    /// For each game, and which of them the rest is about.
    progress: Vec<Progress>,
    game: usize,
    /// The missions that were open when the run began.
    attempts: Vec<Attempt>,
    /// One that this run has unlocked.
    new_look: Option<&'static Look>,
    /// The picture of each game's look. Every frame asks for it.
    worn: Vec<Option<&'static Sprite>>,
    /// The tutorial's next prompt, and how often this run has done what it asks.
    prompt: usize,
    times_done: u32,
    /// With the ticks that it has left.
    news: Option<(News, u32)>,
}

impl Goals {
    pub fn load(games: &[&'static GameKind], store: &dyn Store) -> Goals {
        Goals {
            are_offered: false,
            progress: games.iter().map(|game| Progress::load(game, store)).collect(),
            game: 0,
            attempts: Vec::new(),
            new_look: None,
            worn: vec![None; games.len()],
            prompt: 0,
            times_done: 0,
            news: None,
        }
    }

    fn index_of(&self, game: &GameKind) -> usize {
        self.progress.iter().position(|progress| progress.game == game).unwrap_or(0)
    }

    fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress[self.game]
    }

    fn tell(&mut self, news: News) {
        self.news = Some((news, NEWS_TICKS));
    }

    fn dress(&mut self) {
        self.worn = self.progress.iter().map(|progress| progress.look().map(|look| look.picture)).collect();
    }
}

impl App {
    /// Whether the menus have the daily, missions, looks and practice.
    pub fn offers_goals(&self) -> bool {
        self.goals.are_offered
    }

    /// Of the present game.
    pub fn progress(&self) -> &Progress {
        self.progress_in(self.session.setup().game)
    }

    pub fn progress_in(&self, game: &GameKind) -> &Progress {
        &self.goals.progress[self.goals.index_of(game)]
    }

    pub fn news(&self) -> Option<News> {
        self.goals.news.map(|(news, _)| news)
    }

    /// What the player on the canvas wears. Someone else's replay goes without.
    pub(super) fn look(&self) -> Option<&'static Sprite> {
        let session = &self.session;
        let game = if session.screen().is_menu() { session.demo_game() } else { session.setup().game };
        self.goals.worn[self.goals.index_of(game)].filter(|_| self.offers_goals() && !session.is_watching())
    }

    /// Takes a place in the game's list of looks, or `None` for no look.
    pub(super) fn wear(&mut self, look: Option<usize>) {
        let look = look.and_then(|index| self.progress().game.looks.get(index));
        if look.is_none_or(|look| look.stars <= self.progress().stars()) {
            self.goals.progress_mut().wear(look, self.platform.store());
            self.goals.dress();
        }
    }

    pub(super) fn begin_goals_of_run(&mut self) {
        self.save_attempts();
        self.goals.progress.iter_mut().for_each(|progress| progress.catch_up(self.platform.store()));
        self.goals.game = self.goals.index_of(self.session.setup().game);
        self.goals.attempts =
            self.progress().open_missions().map(|one| Attempt::new(one, self.progress())).collect();
        (self.goals.prompt, self.goals.times_done) = (self.progress().prompts_done(), 0);
        (self.goals.new_look, self.goals.news) = (None, None);
        self.goals.dress();
    }

    /// `level` is that of a deed of which the highest counts.
    pub(super) fn note_deed(&mut self, deed: &'static str, level: Option<u32>) {
        if !self.counts_for_goals() {
            return;
        }
        self.follow_tutorial(deed, level);
        self.follow_missions(deed, level);
        if let Some(checkpoint) = self.progress().game.checkpoints.iter().find(|one| one.title == deed) {
            self.goals.progress_mut().reach(checkpoint, self.platform.store());
        }
    }

    pub(super) fn age_news(&mut self) {
        let Some((news, ticks)) = self.goals.news else { return };
        self.goals.news = (ticks > 1).then_some((news, ticks - 1));
        if self.goals.news.is_none() {
            self.mark_changed();
        }
    }

    /// Whether what happens in the present run gets the player any further.
    pub fn counts_for_goals(&self) -> bool {
        let game = self.session.setup().game;
        self.offers_goals() && game.rules == game.newest_rules && self.session.is_own_work()
    }
}
