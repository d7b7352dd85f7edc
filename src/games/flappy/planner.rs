//! Makes up the course by chance. It goes by the seed and by counting pipes, so nothing that the bird collects or
//! bumps into can change what comes next.

use std::sync::Arc;

use stepcade::Random;

use super::Tuning;
use super::deck::Deck;
use super::pipe::{Pipe, SWING_PERIOD};
use super::tables::{PrizeKind, TowerKind};

/// The furthest that a gap lies above or below one with a prize. The way back from the prize is hard enough.
const SHIFT_AFTER_PRIZE: u32 = 40;

#[derive(Clone)]
pub(super) struct Planner {
    /// For the gaps.
    pub random: Random,
    /// For kinds and prizes, so that a plain course is the same whatever rows there are.
    extras: Random,
    towers: Deck,
    prizes: Deck,
    /// It is picked a pipe early, since it decides how soon that pipe is due.
    pub next_kind: Option<Arc<TowerKind>>,
    is_new_kind: bool,
    /// Counted from 0.
    place_in_row: u32,
    row_climbs: bool,
    newest_y: Option<u32>,
    newest_has_prize: bool,
}

impl Planner {
    pub fn new(tuning: &Tuning, random: Random) -> Planner {
        let mut planner = Planner {
            extras: Random::new(random.clone().whole(0, u32::MAX)),
            random,
            towers: Deck::default(),
            prizes: Deck::default(),
            next_kind: None,
            is_new_kind: false,
            place_in_row: 0,
            row_climbs: false,
            newest_y: None,
            newest_has_prize: false,
        };
        planner.pick_next_kind(0, tuning);
        planner
    }

    /// The distance to the next pipe, if that goes on with a row that has a spacing of its own.
    pub fn spacing_in_row(&self) -> Option<u32> {
        self.next_kind.as_ref().filter(|_| self.place_in_row > 0)?.spacing
    }

    /// The pipe that comes after `made` others, and perhaps a prize, with whether that is high.
    pub fn next(
        &mut self,
        x: f64,
        made: u32,
        passed: u32,
        tuning: &Tuning,
    ) -> (Pipe, Option<(Arc<PrizeKind>, bool)>) {
        let gap = tuning.gap_at(made) + f64::from(self.random.whole(0, tuning.pipe_gap_spread));
        let mut pipe = Pipe::new(x, gap, self.next_kind.clone(), tuning);
        let y = self.next_gap_y(made, tuning);
        pipe.resting_top = f64::from(y) - if tuning.gap_centered { pipe.gap / 2.0 } else { 0.0 };

        let moves = self.random.chance(tuning.moving_chance) && passed >= tuning.moving_from;
        if pipe.kind.is_some() {
            (pipe.head_start, pipe.is_new) = (self.extras.whole(0, SWING_PERIOD), self.is_new_kind);
        } else if moves {
            pipe.swing = tuning.moving_range;
        }

        let suits_prize = pipe.kind.as_ref().map_or(!moves, |kind| kind.has_prizes);
        let chance = if suits_prize { tuning.prize_chance } else { 0.0 };
        let prize =
            self.prizes.draw(&tuning.prizes, |kind| (kind.from, kind.weight), made, chance, &mut self.extras);
        let prize = prize.map(|(kind, _)| (kind, self.extras.chance(0.5)));

        (self.newest_y, self.newest_has_prize) = (Some(y), prize.is_some());
        self.pick_next_kind(made + 1, tuning);
        pipe.row_goes_on = self.place_in_row > 0;
        (pipe, prize)
    }

    fn pick_next_kind(&mut self, made: u32, tuning: &Tuning) {
        self.place_in_row += 1;
        if self.next_kind.as_ref().is_none_or(|kind| self.place_in_row == kind.count) {
            let chance = tuning.tower_chance;
            let drawn = self.towers.draw(
                &tuning.towers,
                |kind| (kind.from, kind.weight),
                made,
                chance,
                &mut self.extras,
            );
            self.is_new_kind = matches!(drawn, Some((_, true)));
            (self.next_kind, self.place_in_row) = (drawn.map(|(kind, _)| kind), 0);
        }
    }

    /// The next step of a row, or else anywhere in the allowed band that is within reach of the gap before.
    fn next_gap_y(&mut self, made: u32, tuning: &Tuning) -> u32 {
        let (highest, lowest) = tuning.band_at(made);
        let Some(before) = self.newest_y else { return self.random.whole(highest, lowest) };
        if let Some(y) = self.step_in_row(before, (highest + lowest) / 2) {
            return y.clamp(highest, lowest);
        }
        let reach =
            tuning.shift_at(made).min(if self.newest_has_prize { SHIFT_AFTER_PRIZE } else { u32::MAX });
        let (from, to) = (before.saturating_sub(reach), before + reach);
        self.random.whole(from.clamp(highest, lowest), to.clamp(highest, lowest))
    }

    /// A row sets out towards the middle of the band, where it has room to go on.
    fn step_in_row(&mut self, before: u32, middle: u32) -> Option<u32> {
        let kind = self.next_kind.as_ref().filter(|_| self.place_in_row > 0)?;
        if self.place_in_row == 1 {
            self.row_climbs = before > middle;
        } else if kind.zigzag {
            self.row_climbs = !self.row_climbs;
        }
        kind.step.map(|step| if self.row_climbs { before.saturating_sub(step) } else { before + step })
    }
}
