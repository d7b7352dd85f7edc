//! How far the player has got in one game: missions, looks, checkpoints and the tutorial.

use super::{Record, Store};
use crate::engine::{Checkpoint, Look, Mission, Span};
use crate::sim::GameKind;

const MISSIONS_AT_A_TIME: usize = 3;

pub(crate) struct Progress {
    pub game: &'static GameKind,
    record: Record,
}

impl Progress {
    pub fn load(game: &'static GameKind, store: &dyn Store) -> Progress {
        Progress { game, record: Record::load(&format!("progress/{}", game.name), store) }
    }

    pub fn catch_up(&mut self, store: &dyn Store) {
        self.record.catch_up(store);
    }

    /// The most that has been done of a mission.
    pub fn count(&self, mission: &Mission) -> u32 {
        self.record.number(&line_of(mission)).min(mission.amount)
    }

    pub fn raise_count(&mut self, mission: &Mission, count: u32, store: &dyn Store) {
        self.catch_up(store);
        if count > self.count(mission) {
            self.record.set(&line_of(mission), &count.to_string(), store);
        }
    }

    pub fn open_missions(&self) -> impl Iterator<Item = &'static Mission> {
        let missions = self.game.missions.iter();
        missions.filter(|mission| self.count(mission) < mission.amount).take(MISSIONS_AT_A_TIME)
    }

    /// One for each mission that is done.
    pub fn stars(&self) -> u32 {
        self.game.missions.iter().filter(|mission| self.count(mission) == mission.amount).count() as u32
    }

    pub fn look(&self) -> Option<&'static Look> {
        let look = self.game.looks.iter().find(|look| look.name == self.record.get("look"));
        look.filter(|look| look.stars <= self.stars())
    }

    pub fn wear(&mut self, look: Option<&Look>, store: &dyn Store) {
        self.record.set("look", look.map_or("", |look| look.name), store);
    }

    pub fn has_reached(&self, checkpoint: &Checkpoint) -> bool {
        self.record.get(&format!("reached/{}", checkpoint.title)) == "true"
    }

    pub fn reach(&mut self, checkpoint: &Checkpoint, store: &dyn Store) {
        self.record.set(&format!("reached/{}", checkpoint.title), "true", store);
    }

    /// How many of the tutorial's prompts lie behind.
    pub fn prompts_done(&self) -> usize {
        self.record.number("tutorial") as usize
    }

    pub fn set_prompts_done(&mut self, count: usize, store: &dyn Store) {
        self.record.set("tutorial", &count.to_string(), store);
    }
}

/// It does not depend on the mission's place in the list, so a release can add others.
fn line_of(mission: &Mission) -> String {
    let span = match mission.span {
        Span::Moment => "reach",
        Span::OneRun => "run",
        Span::AllRuns => "all",
    };
    format!("mission/{span}/{}/{}", mission.deed, mission.amount)
}
