//! The top ten of each game and preset. Every score has a key of its own, so two tabs cannot overwrite
//! each other, and one that cannot be read is simply left where it is.

use super::{PREFIX, Store, field};
use crate::sim::Setup;

const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    key: String,
    pub points: i64,
    /// Milliseconds since 1970.
    pub time: i64,
    pub name: String,
    pub replay: String,
}

impl Score {
    /// `nonce` tells apart scores that are made in the same millisecond.
    pub fn new(setup: &Setup, points: i64, time: i64, nonce: u32) -> Score {
        let key = format!("{}{time}-{nonce}", board_key(setup));
        Score { key, points, time, name: String::new(), replay: String::new() }
    }

    pub fn is(&self, other: &Score) -> bool {
        self.key == other.key
    }

    fn read(key: String, record: &str) -> Option<Score> {
        Some(Score {
            key,
            points: field(record, "score")?.parse().ok()?,
            time: field(record, "time")?.parse().ok()?,
            name: field(record, "name")?.to_owned(),
            replay: field(record, "replay")?.to_owned(),
        })
    }

    fn write(&self) -> String {
        let Score { points, time, name, replay, .. } = self;
        format!("score={points}\ntime={time}\nname={name}\nreplay={replay}")
    }
}

#[derive(Default)]
pub(crate) struct Leaderboards {
    /// Scores that the store would not take. They last as long as the page.
    unsaved: Vec<Score>,
}

impl Leaderboards {
    /// The best first; of equal scores, the earlier.
    pub fn top(&self, store: &dyn Store, setup: &Setup) -> Vec<Score> {
        let mut scores = self.all(store, setup);
        scores.truncate(PLACES);
        scores
    }

    /// Enters a score, or changes one that is entered. Returns its place from 0, if it is in the top ten.
    pub fn enter(&mut self, store: &dyn Store, setup: &Setup, score: &Score) -> Option<usize> {
        self.unsaved.retain(|other| !other.is(score));
        self.unsaved.push(score.clone());
        let mut scores = self.all(store, setup);
        let place = scores.iter().position(|other| other.is(score)).filter(|&place| place < PLACES);
        // A stored score gives way only to one that is stored.
        if place.is_none() || store.set(&score.key, &score.write()) {
            self.unsaved.pop();
            scores.retain(|other| self.is_saved(other));
            scores.iter().skip(PLACES).for_each(|beaten| store.remove(&beaten.key));
        }
        place
    }

    pub fn is_saved(&self, score: &Score) -> bool {
        !self.unsaved.iter().any(|other| other.is(score))
    }

    fn all(&self, store: &dyn Store, setup: &Setup) -> Vec<Score> {
        let board = board_key(setup);
        let keys = store.keys().into_iter().filter(|key| key.starts_with(&board));
        let stored = keys.filter_map(|key| store.get(&key).and_then(|record| Score::read(key, &record)));
        let unsaved = self.unsaved.iter().filter(|score| score.key.starts_with(&board)).cloned();
        let mut scores: Vec<Score> = Vec::new();
        for score in stored.filter(|score| self.is_saved(score)).chain(unsaved) {
            let ahead = |other: &Score| (other.points, score.time) >= (score.points, other.time);
            scores.insert(scores.partition_point(ahead), score);
        }
        scores
    }
}

fn board_key(setup: &Setup) -> String {
    format!("{PREFIX}score/{}/{}/", setup.game.name, setup.preset)
}
