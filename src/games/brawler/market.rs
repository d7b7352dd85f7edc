//! The stalls between two stages. The hero stands at one and punches to buy its perk, or walks on.

use std::sync::Arc;

use stepcade::{Cues, Random, Rect, Vec2, vec2};

use super::hero::{Attack, Hero};
use super::tables::Perk;
use super::{Brawler, Tuning, media};

const MOST_STALLS: usize = 4;
const STALL_SIZE: Vec2 = vec2(100.0, 120.0);
const STALL_SPACING: f64 = 124.0;

#[derive(Clone)]
pub(super) struct Stall {
    pub perk: Arc<Perk>,
    /// The perk's place in its table.
    pub row: usize,
    pub rect: Rect,
}

impl Stall {
    pub fn can_sell_to(&self, hero: &Hero) -> bool {
        !hero.perks.owns(self.row) && hero.coins >= self.perk.price
    }
}

#[derive(Clone)]
pub(super) struct Market {
    pub stalls: Vec<Stall>,
    /// One bit for each perk that has been on offer. None comes again until all have had their turn.
    offered: u64,
}

impl Default for Market {
    fn default() -> Market {
        Market { stalls: Vec::with_capacity(MOST_STALLS), offered: 0 }
    }
}

impl Market {
    /// Deals perks as if from a pack of cards. What the hero owns plays no part, so a seed always has the same.
    pub fn set_up(&mut self, middle: Vec2, count: u32, tuning: &Tuning, course: &mut Random) {
        let count = count.min(tuning.perks.len() as u32);
        self.stalls.clear();
        for nth in 0..count {
            if self.offered.count_ones() as usize == tuning.perks.len() {
                self.offered = self.stalls.iter().map(|stall| 1 << stall.row).sum();
            }
            let offered = self.offered;
            let mut left_in_pack = (0..tuning.perks.len()).filter(|row| offered & 1 << row == 0);
            let pick = course.whole(1, left_in_pack.clone().count() as u32) - 1;
            let Some(row) = left_in_pack.nth(pick as usize) else { return };
            self.offered |= 1 << row;
            let across = (f64::from(nth) - f64::from(count - 1) / 2.0) * STALL_SPACING;
            let rect = Rect::centered(middle + vec2(across, -STALL_SIZE.y / 2.0), STALL_SIZE);
            self.stalls.push(Stall { perk: tuning.perks[row].clone(), row, rect });
        }
    }

    /// The one that the hero is in front of.
    pub fn stall_at(&self, hero: &Hero) -> Option<&Stall> {
        let x = hero.body.center().x;
        self.stalls.iter().find(|stall| (stall.rect.center().x - x).abs() < STALL_SPACING / 2.0)
    }
}

impl Brawler {
    pub(super) fn shop(&mut self, cues: &mut Cues) {
        let hero = &mut self.hero;
        let Some(stall) = self.market.stall_at(hero) else { return };
        // The stall's card takes the tally's place on the screen.
        self.last_tally = None;
        if hero.since_attack > 0 || hero.attack == Attack::Throw {
            return;
        }
        if stall.can_sell_to(hero) {
            hero.coins -= stall.perk.price;
            hero.gain(&stall.perk, stall.row);
            cues.deed("perk");
            cues.sound(&media::BUY);
            cues.burst(&media::SPARKS, stall.rect.center());
        } else {
            cues.sound(&media::KICK);
        }
    }
}
