//! Points, and the streak that multiplies them.

use stepcade::{Cues, Vec2};

use super::{Tuning, media};

/// How many enemies raise the multiplier by one.
const STREAK_STEP: u32 = 12;
/// How much of the streak an enemy takes with it when it gets past.
const STREAK_PENALTY: u32 = 4;

#[derive(Clone, Default)]
pub struct Score {
    pub points: i64,
    pub streak: u32,
}

impl Score {
    pub fn multiplier(&self, tuning: &Tuning) -> u32 {
        (1 + self.streak / STREAK_STEP).min(tuning.multiplier_limit)
    }

    /// How far the streak is on its way to the next multiplier, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.streak % STREAK_STEP) / f64::from(STREAK_STEP - 1)
    }

    /// Returns what the points came to.
    pub fn add(&mut self, points: u32, tuning: &Tuning) -> i64 {
        let won = i64::from(points * self.multiplier(tuning));
        self.points += won;
        won
    }

    pub fn extend_streak(&mut self, tuning: &Tuning) {
        self.streak = (self.streak + 1).min(tuning.multiplier_limit * STREAK_STEP - 1);
    }

    pub fn penalise(&mut self, at: Vec2, tuning: &Tuning, cues: &mut Cues) {
        self.streak = self.streak.saturating_sub(STREAK_PENALTY);
        if tuning.penalty > 0 {
            self.points -= i64::from(tuning.penalty);
            cues.popup(-i64::from(tuning.penalty), tuning.inside(at, 36.0));
            cues.sound(&media::PENALTY);
        }
    }
}
