//! Which scores belong together on one leaderboard.

use super::{PREFIX, Score};
use crate::sim::{Assists, GameKind, Setup, Terms};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub(super) game: &'static GameKind,
    /// The start of its scores' keys.
    pub(super) folder: String,
    /// What the page has set, such as `seed=7;gravity=0.4`. It is empty for the ordinary leaderboard.
    pub(super) assignment: String,
    /// The seed, if that is all that the page has set. Any ordinary run on it is then on this board too.
    only_seed: Option<u32>,
}

impl Board {
    /// Of all runs of this game, version of its rules and preset, with the preset's tuning.
    pub fn ordinary(setup: &Setup) -> Board {
        Board { game: setup.game, folder: folder("score", setup), assignment: String::new(), only_seed: None }
    }

    /// Of the runs with this very tuning, and with this seed if there is one.
    pub fn of_assignment(setup: &Setup, seed: Option<u32>) -> Board {
        let (mut board, tuning) = (Board::ordinary(setup), setup.tuning_list());
        if setup.is_tuned() {
            // Under keys of their own, where the ordinary leaderboard never looks.
            board.folder = folder("tuned", setup);
        }
        let tuning = Some(tuning).filter(|list| !list.is_empty());
        let of_mod = setup.is_modded().then(|| format!("mod={:016x}", setup.values.content().fingerprint()));
        board.only_seed = seed.filter(|_| tuning.is_none() && of_mod.is_none());
        let parts = [seed.map(|seed| format!("seed={seed}")), tuning, of_mod];
        board.assignment = parts.into_iter().flatten().collect::<Vec<_>>().join(";");
        board
    }

    /// A time limit or an allowed assist makes runs that cannot be compared with any others.
    pub fn under(self, terms: &Terms) -> Board {
        if terms.ticks.is_none() && terms.assists == Assists::NONE {
            return self;
        }
        let (ticks, assists) = (terms.ticks.unwrap_or_default(), terms.assists.names().join(","));
        Board {
            folder: self.folder.replacen("score/", "tuned/", 1),
            assignment: format!("{};ticks={ticks};assists={assists}", self.assignment),
            only_seed: None,
            ..self
        }
    }

    /// Whether a score from its folder is on this board.
    pub(super) fn has(&self, score: &Score) -> bool {
        let has_seed = |wanted| score.seed(self.game).is_none_or(|seed| seed == wanted);
        self.assignment.is_empty()
            || score.assignment == self.assignment
            || self.only_seed.is_some_and(has_seed)
    }
}

/// Scores of different rules cannot be compared, so each later version has folders of its own.
fn folder(kind: &str, setup: &Setup) -> String {
    let rules = if setup.game.rules > 1 { format!("@{}", setup.game.rules) } else { String::new() };
    format!("{PREFIX}{kind}/{}{rules}/{}/", setup.game.name, setup.preset)
}
