//! Why a run is played, which decides its seed.

use super::ghost::Ghost;
use crate::engine::Checksum;
use crate::sim::GameKind;

pub(crate) enum Purpose {
    /// Every run has a new course.
    FreePlay,
    /// The page has named a game, a seed or both.
    Assignment { seed: Option<u32> },
    /// Everyone gets this course on this day, counted from 1970.
    Daily { day: u32, seed: u32 },
    /// From a checkpoint, and not ranked.
    Practice,
    /// The course of the replay in a friend's link.
    FriendsCourse { seed: u32 },
    /// Against the ghost of the player's best run, on its course.
    Race(Box<Ghost>),
    /// Against the ghost of a run that the player has watched, such as a friend's.
    Challenge(Box<Ghost>),
}

impl Purpose {
    pub fn daily(game: &GameKind, day: u32) -> Purpose {
        let seed = (Checksum::new().number(day).bytes(game.name.as_bytes()).finish() >> 16) as u32;
        Purpose::Daily { day, seed }
    }

    /// The seed of every run, or `None` if each gets a new one.
    pub fn seed(&self) -> Option<u32> {
        match self {
            Purpose::FreePlay | Purpose::Practice => None,
            Purpose::Assignment { seed } => *seed,
            Purpose::Daily { seed, .. } | Purpose::FriendsCourse { seed } => Some(*seed),
            Purpose::Race(ghost) | Purpose::Challenge(ghost) => Some(ghost.setup().seed),
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Purpose::Practice)
    }

    /// Whether it is over once the player goes to the menus.
    pub fn ends_in_the_menus(&self) -> bool {
        !matches!(self, Purpose::FreePlay | Purpose::Assignment { .. })
    }
}
