//! Picks rows of a table. Each comes once as soon as it is due, so that no run misses it, and by chance after that.

use std::sync::Arc;

use stepcade::Random;

use super::tables::MOST_KINDS;

#[derive(Clone, Default)]
pub(super) struct Deck {
    has_come: [bool; MOST_KINDS],
}

impl Deck {
    /// The row to come after `made` pipes, if any, and whether that is its first time. `terms` gives a row's
    /// `from` and `weight`. With a `chance` of 0 nothing comes at all.
    pub fn draw<Row>(
        &mut self,
        rows: &[Arc<Row>],
        terms: fn(&Row) -> (u32, u32),
        made: u32,
        chance: f64,
        random: &mut Random,
    ) -> Option<(Arc<Row>, bool)> {
        if chance == 0.0 {
            return None;
        }
        for (row, has_come) in rows.iter().zip(&mut self.has_come) {
            let (from, _) = terms(row);
            if !*has_come && from <= made {
                *has_come = true;
                return Some((row.clone(), true));
            }
        }
        if !random.chance(chance) {
            return None;
        }
        // Like a raffle, in which each row that has come holds as many tickets as its weight.
        let tickets = |row: &Arc<Row>| {
            let (from, weight) = terms(row);
            if from <= made { weight } else { 0 }
        };
        let mut winner = random.whole(1, rows.iter().map(tickets).sum());
        for row in rows {
            if winner <= tickets(row) {
                return Some((row.clone(), false));
            }
            winner -= tickets(row);
        }
        None
    }
}
