//! The top ten of each leaderboard. Every score has a key of its own, so two tabs cannot overwrite each other,
//! and one that cannot be read is simply left where it is.

use std::cmp::Reverse;

use super::{Board, PREFIX, Score, Store};

const PLACES: usize = 10;

/// How much of a score the store has taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kept {
    Whole,
    WithoutReplay,
    NotAtAll,
    /// It was never asked to.
    AsPractice,
}

#[derive(Default)]
pub(crate) struct Leaderboards {
    /// Scores that the store would not take whole. Here they last as long as the page.
    in_memory: Vec<(Score, Kept)>,
    /// Whether to store nothing. Each draft of a mod has a leaderboard, and all of those would fill the store.
    pub is_practice: bool,
}

impl Leaderboards {
    /// The best first; of equal scores, the earlier.
    pub fn top(&self, store: &dyn Store, board: &Board) -> Vec<Score> {
        let mut scores = stored(store, &board.folder);
        scores.retain(|score| self.kept(score) == Kept::Whole);
        let in_memory = self.in_memory.iter().map(|(score, _)| score);
        scores.extend(in_memory.filter(|score| score.key.starts_with(&board.folder)).cloned());
        scores.sort_by_key(rank);
        scores.into_iter().filter(|score| board.has(score)).take(PLACES).collect()
    }

    /// Enters a score if it earns a place, or changes one that is entered.
    pub fn enter(&mut self, store: &dyn Store, board: &Board, score: &Score) {
        let is_ahead = |other: &&Score| !other.is(score) && rank(other) <= rank(score);
        if self.top(store, board).iter().filter(is_ahead).count() >= PLACES {
            return;
        }
        self.in_memory.retain(|(other, _)| !other.is(score));
        if self.is_practice {
            self.in_memory.push((score.clone(), Kept::AsPractice));
        } else if !save(store, board, score) {
            let has_room = save(store, board, &score.without_replay(board.game));
            self.in_memory.push((score.clone(), if has_room { Kept::WithoutReplay } else { Kept::NotAtAll }));
        }
    }

    pub fn kept(&self, score: &Score) -> Kept {
        self.in_memory.iter().find(|(other, _)| other.is(score)).map_or(Kept::Whole, |&(_, kept)| kept)
    }
}

/// The lower, the better.
fn rank(score: &Score) -> (Reverse<i64>, i64) {
    (Reverse(score.points), score.time)
}

/// Every score in a folder, in no order.
fn stored(store: &dyn Store, folder: &str) -> Vec<Score> {
    let keys = store.keys().into_iter().filter(|key| key.starts_with(folder));
    keys.filter_map(|key| store.get(&key).and_then(|record| Score::read(key, &record))).collect()
}

/// Stores a score in place of any that it pushes out. While the store is full, the scores that it has beaten give
/// up their replays, the lowest first, and then those that are beaten on the boards of mods. If even that makes no room, everything is put back and this gives `false`.
fn save(store: &dyn Store, board: &Board, score: &Score) -> bool {
    let write =
        |score: &Score| store.set(&score.key, &score.write_into(&store.get(&score.key).unwrap_or_default()));
    let mut scores = stored(store, &board.folder);
    scores.retain(|other| !other.is(score));
    scores.push(score.clone());
    scores.sort_by_key(rank);

    let mut is_saved = write(score);
    let mut records_before = Vec::new();
    for (place, other) in scores.iter().enumerate().rev().take_while(|(_, other)| !other.is(score)) {
        let is_out = is_pushed_out(other, &scores[..place]);
        // The best run of another assignment may still have to be handed in.
        let gives_way = !is_saved && (other.assignment.is_empty() || other.assignment == score.assignment);
        if is_out || gives_way {
            records_before.extend(store.get(&other.key).map(|record| (&other.key, record)));
            if is_out {
                store.remove(&other.key);
            } else {
                write(&other.without_replay(board.game));
            }
            is_saved = is_saved || write(score);
        }
    }
    let of_mods = if is_saved { Vec::new() } else { beaten_runs_of_mods(store, score) };
    for other in &of_mods {
        if !is_saved {
            records_before.extend(store.get(&other.key).map(|record| (&other.key, record)));
            write(&other.without_replay(board.game));
            is_saved = write(score);
        }
    }
    if !is_saved {
        records_before.iter().for_each(|(key, record)| _ = store.set(key, record));
    }
    is_saved
}

/// All but the best of each mod other than that of `new`, the oldest first. Each holds its mod's pictures.
fn beaten_runs_of_mods(store: &dyn Store, new: &Score) -> Vec<Score> {
    let mut runs = stored(store, &format!("{PREFIX}tuned/"));
    runs.retain(|run| run.assignment.contains("mod=") && run.assignment != new.assignment);
    let is_beaten =
        |run: &&Score| runs.iter().any(|other| other.assignment == run.assignment && rank(other) < rank(run));
    let mut beaten: Vec<_> = runs.iter().filter(is_beaten).cloned().collect();
    beaten.sort_by_key(|run| run.time);
    beaten
}

/// The run of an assignment stays while it is among that assignment's ten best, whatever else is played.
fn is_pushed_out(score: &Score, better: &[Score]) -> bool {
    let is_rival = |other: &&Score| score.assignment.is_empty() || other.assignment == score.assignment;
    better.iter().filter(is_rival).count() >= PLACES
}
