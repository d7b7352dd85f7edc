//! Springs and geysers, which are fixed to the ground.

use stepcade::{Cues, Rect, vec2};

use super::combat::Blow;
use super::terrain::{Surface, column_at};
use super::{Brawler, FIELD, Tuning, media};

/// How much stronger than a jump a spring is.
const SPRING_FORCE: f64 = 1.35;
/// A geyser rests, bubbles as a warning, and then erupts.
const GEYSER_PERIOD: u32 = 200;
pub(super) const BUBBLING_TICKS: u32 = 45;
pub(super) const ERUPTION_TICKS: u32 = 50;
const JET_WIDTH: f64 = 34.0;
const JET_HEIGHT: f64 = 150.0;

#[derive(Clone, Copy)]
pub(super) struct Geyser {
    /// What an eruption covers.
    pub jet: Rect,
    /// Ticks until the end of the next eruption, or of this one.
    pub until_rest: u32,
}

impl Geyser {
    /// It is 0 during an eruption.
    pub fn erupts_in(&self) -> u32 {
        self.until_rest.saturating_sub(ERUPTION_TICKS)
    }
}

impl Brawler {
    /// Those that are on the screen. They count as enemies, so with `enemies` at 0 there are none.
    pub(super) fn geysers(&self, tuning: &Tuning) -> impl Iterator<Item = Geyser> {
        let columns = column_at(self.camera.x)..=column_at(self.camera.x + FIELD.x);
        let has_any = tuning.enemies > 0.0;
        columns.filter(move |&index| has_any && self.terrain.column(index).surface == Surface::Geyser).map(
            |index| {
                let foot = self.terrain.middle(index);
                // Neighbours erupt one after another, at about the pace of a runner.
                let phase = self
                    .clock
                    .wrapping_sub(index as u32 % GEYSER_PERIOD * 13)
                    .wrapping_add(13 * GEYSER_PERIOD);
                Geyser {
                    jet: Rect::new(foot.x - JET_WIDTH / 2.0, foot.y - JET_HEIGHT, JET_WIDTH, JET_HEIGHT),
                    until_rest: GEYSER_PERIOD - phase % GEYSER_PERIOD,
                }
            },
        )
    }

    pub(super) fn work_springs_and_geysers(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let feet = self.hero.body.feet();
        if self.hero.body.is_standing && self.terrain.column(column_at(feet.x)).surface == Surface::Spring {
            self.hero.spring(tuning.jump_force * SPRING_FORCE);
            cues.sound(&media::SPRING);
            cues.burst(&media::DUST, feet);
        }
        if self.geysers(tuning).any(|geyser| geyser.until_rest == ERUPTION_TICKS) {
            cues.sound(&media::STEAM);
        }
        let jet_at = |game: &Brawler, rect: Rect| {
            game.geysers(tuning).find(|geyser| geyser.erupts_in() == 0 && geyser.jet.overlaps(rect))
        };
        if let Some(geyser) = jet_at(self, self.hero.hurt_box()).filter(|_| self.hero.safety == 0) {
            self.hurt_hero(geyser.jet, tuning, cues);
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_fighting()
                && enemy.since_hit > ERUPTION_TICKS
                && jet_at(self, enemy.body.rect).is_some()
            {
                self.hit_enemy(index, Blow::Trap, 3, vec2(0.0, -12.0), tuning, cues);
            }
        }
    }
}
