//! The order of a stage: which group of columns comes next.

use std::sync::Arc;

use stepcade::Random;

use super::Tuning;
use super::tables::GroupKind;
use super::terrain::GroupShape::{self, Flat, StepsDown};

/// Longer than the screen is wide, so that nothing beyond an arena is built until it is won.
pub(super) const ARENA_LENGTH: u32 = 18;
const MARKET_LENGTH: u32 = 15;
/// For each enemy of a stage's opening.
pub(super) const OPENING_SPACING: u32 = 4;

/// What a group of columns is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Ground(GroupShape),
    Opening,
    /// With the index of its row.
    Ambush(usize),
    Arena,
    Market,
}

/// How far the terrain has been made.
#[derive(Clone)]
pub(super) struct Route {
    /// How many arenas lie before the newest group.
    pub stage: u32,
    /// Columns made in that stage.
    pub progress: u32,
    /// It is `None` at the start of the run.
    newest: Option<Site>,
    has_made_arena: bool,
    /// One bit for each row of the table.
    ambushes_made: u64,
}

impl Route {
    pub fn new(tuning: &Tuning) -> Route {
        Route {
            stage: tuning.first_stage - 1,
            progress: 0,
            newest: None,
            has_made_arena: false,
            ambushes_made: 0,
        }
    }

    /// Chooses the next group, and gives its least and its greatest length.
    pub fn next(
        &mut self,
        is_low: bool,
        room_for: impl Fn(GroupShape) -> u32,
        score: u32,
        tuning: &Tuning,
        random: &mut Random,
    ) -> (Site, u32, u32) {
        let (site, shortest, longest) = if let Some((site, length)) = self.next_landmark(is_low, tuning) {
            (site, length, length)
        } else {
            let wish = self.next_ground(score, tuning, random);
            let instead = tuning.terrain.named(if is_low { "steps-up" } else { "steps-down" });
            let kind = if room_for(wish.shape) >= wish.shortest { wish } else { instead };
            // A mod may have left no kind that has room here.
            let shape = if room_for(kind.shape) > 0 { kind.shape } else { Flat };
            (Site::Ground(shape), kind.shortest, kind.longest)
        };
        self.newest = Some(site);
        (site, shortest, longest)
    }

    /// A group that is not left to chance, if one is due, with its length.
    fn next_landmark(&mut self, is_low: bool, tuning: &Tuning) -> Option<(Site, u32)> {
        let stage = tuning.stage(self.stage);
        let has_market = stage.stalls > 0 && !tuning.perks.is_empty();
        match self.newest {
            None if has_market && tuning.coins > 0 => Some((Site::Market, MARKET_LENGTH)),
            None if !stage.opening.is_empty() && !tuning.boss_rush => {
                Some((Site::Opening, stage.opening.len() as u32 * OPENING_SPACING))
            }
            Some(Site::Arena) if has_market && !tuning.is_won_by(self.stage) => {
                Some((Site::Market, MARKET_LENGTH))
            }
            _ if !self.is_on_flat() || !is_low => None,
            _ if self.is_at_end(tuning) => {
                self.has_made_arena = true;
                Some((Site::Arena, ARENA_LENGTH))
            }
            _ => {
                let row = self.due_ambush(tuning)?;
                self.ambushes_made |= 1 << row;
                Some((Site::Ambush(row), ARENA_LENGTH))
            }
        }
    }

    /// A pit always lies between two level stretches, so there is a run-up and a place to land.
    fn next_ground<'a>(&mut self, score: u32, tuning: &'a Tuning, random: &mut Random) -> &'a GroupKind {
        let named = |name| &**tuning.terrain.named(name);
        if self.has_made_arena {
            *self = Route { stage: self.stage + 1, ..Route::new(tuning) };
            return named("pit");
        }
        let needs_low_ground = self.is_at_end(tuning) || self.due_ambush(tuning).is_some();
        match self.newest {
            _ if self.is_on_flat() && needs_low_ground => named("steps-down"),
            _ if self.is_on_flat() => pick_by_weight(&tuning.terrain, score, random).unwrap_or(named("flat")),
            Some(Site::Ground(StepsDown)) if random.chance(0.3) => named("ledge"),
            _ => named("flat"),
        }
    }

    fn is_on_flat(&self) -> bool {
        !self.has_made_arena
            && matches!(self.newest, None | Some(Site::Ground(Flat) | Site::Opening | Site::Market))
    }

    fn is_at_end(&self, tuning: &Tuning) -> bool {
        self.progress >= tuning.length_of(self.stage)
    }

    fn due_ambush(&self, tuning: &Tuning) -> Option<usize> {
        tuning.ambushes.iter().enumerate().position(|(row, ambush)| {
            let is_made = self.ambushes_made & 1 << row != 0;
            !is_made && ambush.at <= self.progress && ambush.stage.name == tuning.stage(self.stage).name
        })
    }
}

/// Each kind has as many lots in the hat as its weight.
fn pick_by_weight<'a>(kinds: &'a [Arc<GroupKind>], score: u32, random: &mut Random) -> Option<&'a GroupKind> {
    let kinds = kinds.iter().filter(|kind| score >= kind.from_score);
    let mut lots = kinds.flat_map(|kind| (0..kind.weight).map(move |_| &**kind));
    let count = lots.clone().count() as u32;
    lots.nth(random.whole(0, count.saturating_sub(1)) as usize)
}
