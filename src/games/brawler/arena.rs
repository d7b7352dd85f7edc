//! The places where the screen locks: for a stage's boss, or for an ambush.

use stepcade::{Cues, vec2};

use super::enemy::Enemy;
use super::{Brawler, FIELD, Tuning, media};

/// How far into an arena the hero walks before it closes.
const ARENA_DOOR: f64 = 220.0;
/// How long the gates stay shut after a boss, so that no runner misses the tally.
pub(super) const TALLY_TICKS: u32 = 190;
/// How long a win is celebrated, the tally included.
pub(super) const ENDING_TICKS: u32 = 660;
pub(super) const VICTORY_POINTS: u32 = 5000;

/// Each has the x of its left wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arena {
    None,
    Ahead(f64),
    /// Camera and hero are held in it until the fight is won.
    Closed(f64),
    /// The boss is beaten, and the tally is being shown.
    Won(f64),
}

impl Brawler {
    /// The left wall of the arena that the hero is shut in, if any.
    pub(super) fn closed_arena(&self) -> Option<f64> {
        if let Arena::Closed(left) | Arena::Won(left) = self.arena { Some(left) } else { None }
    }

    pub(super) fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.health > 0 && enemy.is_boss)
    }

    /// The ticks since the celebration of a win began.
    pub(super) fn ending_age(&self, tuning: &Tuning) -> Option<u32> {
        let is_ending = matches!(self.arena, Arena::Won(_)) && tuning.is_won_by(self.stage);
        self.arena_age.checked_sub(TALLY_TICKS + 60).filter(|_| is_ending)
    }

    pub(super) fn change_arena(&mut self, arena: Arena) {
        (self.arena, self.arena_age) = (arena, 0);
    }

    pub(super) fn open_or_close_arena(&mut self, tuning: &Tuning, cues: &mut Cues) {
        self.arena_age = self.arena_age.saturating_add(1);
        match self.arena {
            Arena::Ahead(left) if self.hero.body.rect.x > left + ARENA_DOOR => {
                self.change_arena(Arena::Closed(left));
                self.tally.hits_before_arena = self.tally.hits_taken;
                if self.ambush.is_some() {
                    cues.sound(&media::AMBUSH);
                } else {
                    self.call_boss(left, tuning, cues);
                }
            }
            Arena::Closed(left) if self.ambush.is_some() => self.lead_ambush(left, tuning, cues),
            Arena::Closed(left) if self.boss().is_none() => self.win_arena(left, tuning, cues),
            Arena::Won(left) if tuning.is_won_by(self.stage) => self.celebrate(left, tuning, cues),
            Arena::Won(_) if self.arena_age >= TALLY_TICKS => self.change_arena(Arena::None),
            _ => (),
        }
    }

    fn call_boss(&mut self, left: f64, tuning: &Tuning, cues: &mut Cues) {
        let Some(kind) = &tuning.stage(self.stage).boss else { return };
        let pace = if self.dice.is_course_fixed() { 1.0 } else { self.dice.luck().between(0.8, 1.2) };
        let mut boss = self.make_enemy(kind, left + FIELD.x - 110.0, pace, true, tuning);
        // It drops in from high enough for the warning to be heard first.
        boss.body.rect.y -= 3.0 * FIELD.y;
        boss.countdown += 80;
        self.enemies.push(boss);
        cues.sound(&media::WARNING);
        cues.deed(kind.title);
    }

    fn win_arena(&mut self, left: f64, tuning: &Tuning, cues: &mut Cues) {
        cues.reach("clear", self.stage + 1);
        if self.tally.is_arena_flawless() {
            cues.deed("flawless-boss");
        }
        if !tuning.tally {
            (self.arena, self.has_won) = (Arena::None, tuning.is_won_by(self.stage));
            return;
        }
        // Whoever followed the hero in runs away, so that the tally can be read in peace.
        for straggler in self.enemies.extract_if(.., |enemy| enemy.health > 0) {
            cues.burst(&media::SMOKE, straggler.body.center());
        }
        self.shots.clear();
        self.change_arena(Arena::Won(left));
        let tally = std::mem::take(&mut self.tally);
        self.score = self.score.saturating_add(tally.bonus());
        self.last_tally = Some(tally);
        cues.sound(&media::CLEAR);
    }

    fn celebrate(&mut self, left: f64, tuning: &Tuning, cues: &mut Cues) {
        let Some(age) = self.ending_age(tuning) else { return };
        if age == 0 {
            self.score = self.score.saturating_add(VICTORY_POINTS);
            self.last_tally = None;
            cues.sound(&media::VICTORY);
        }
        if age % 30 == 0 {
            // Steps of 290 px wrap round to a new place each time.
            let nth = age / 30;
            let at = vec2(left + f64::from(80 + nth * 290 % 640), f64::from(70 + nth * 50 % 130));
            cues.burst(&media::FIREWORKS[nth as usize % media::FIREWORKS.len()], at);
        }
        self.has_won = self.arena_age >= ENDING_TICKS;
    }
}
