//! The order of things. A stage is waves, a warning, a boss and a tally; the last ends the run, or leads to the first.

use std::sync::Arc;

use stepcade::{Cues, TICKS_PER_SECOND, Vec2, vec2};

use super::enemy::FLY_AWAY;
use super::tables::{Kind, Stage};
use super::tally::Tally;
use super::{Planes, Tuning, media};

/// How long a stage's title, a warning or a boss's escape takes.
pub const BANNER_TICKS: u32 = 150;
/// How long a beaten boss burns before it blows up.
pub const WRECK_TICKS: u32 = 90;
/// A boss that is beaten within this time gives a bonus for every tick to spare.
pub const PAR_TICKS: u32 = 3600;
const FLAWLESS_BONUS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Waves,
    Warning,
    Boss,
    /// The boss burns, and its encore is still to come.
    Interval {
        wreck: Vec2,
    },
    /// A stage with no boss has no wreck.
    Victory {
        wreck: Option<Vec2>,
    },
    /// The fireworks after the last stage.
    Ending,
    /// The whole run.
    Won,
    /// The time for the boss has run out.
    Escape,
    Lost,
}

#[derive(Clone)]
pub struct Campaign {
    /// How many stages lie behind, over all loops.
    pub number: u32,
    pub stage: Arc<Stage>,
    pub part: Part,
    pub part_ticks: u32,
    /// Whether it is the turn of the stage's second boss.
    is_encore: bool,
}

impl Campaign {
    pub fn new(tuning: &Tuning) -> Campaign {
        Campaign::at_stage(if tuning.campaign { tuning.first_stage - 1 } else { 0 }, tuning)
    }

    fn at_stage(number: u32, tuning: &Tuning) -> Campaign {
        let stage = tuning.stage(number).clone();
        Campaign { number, stage, part: Part::Waves, part_ticks: 0, is_encore: false }
    }

    /// The stage that this run flew before this one.
    pub fn stage_before<'a>(&self, tuning: &'a Tuning) -> Option<&'a Arc<Stage>> {
        (self.number >= tuning.first_stage).then(|| tuning.stage(self.number - 1))
    }

    /// How many times all the stages have been flown.
    pub fn lap(&self, tuning: &Tuning) -> u32 {
        self.number / tuning.stages.len() as u32
    }

    /// 0 in the first loop. It stops growing at the tenth.
    pub fn extra_difficulty(&self, tuning: &Tuning) -> f64 {
        tuning.loop_step * f64::from(self.lap(tuning).min(9))
    }

    pub fn is_last_stage(&self, tuning: &Tuning) -> bool {
        (self.number as usize + 1).is_multiple_of(tuning.stages.len())
    }

    pub fn is_boss_time(&self) -> bool {
        matches!(self.part, Part::Warning | Part::Boss | Part::Interval { .. } | Part::Escape | Part::Lost)
    }

    /// Whether a boss has been fought for so long that there is no quick win to be had.
    pub fn is_overtime(&self) -> bool {
        self.part == Part::Boss && self.part_ticks >= PAR_TICKS
    }

    /// The boss whose turn it is.
    pub fn boss(&self) -> Option<&Arc<Kind>> {
        if self.is_encore { self.stage.encore.as_ref() } else { self.stage.boss.as_ref() }
    }

    fn has_encore_to_come(&self) -> bool {
        self.stage.encore.is_some() && !self.is_encore
    }

    /// Where a beaten boss is burning.
    pub fn wreck(&self) -> Option<Vec2> {
        match self.part {
            Part::Interval { wreck } => Some(wreck),
            Part::Victory { wreck } if self.part_ticks <= WRECK_TICKS => wreck,
            _ => None,
        }
    }

    /// The furthest row of the table of stages that this run has won.
    pub fn best_stage_won(&self, tuning: &Tuning) -> Option<usize> {
        let won =
            tuning.first_stage - 1..self.number + u32::from(matches!(self.part, Part::Ending | Part::Won));
        won.map(|number| number as usize % tuning.stages.len()).max()
    }

    fn begin(&mut self, part: Part) {
        (self.part, self.part_ticks) = (part, 0);
    }
}

impl Planes {
    pub(super) fn advance_campaign(&mut self, tuning: &Tuning, cues: &mut Cues) {
        self.campaign.part_ticks += 1;
        let ticks = self.campaign.part_ticks;
        if let Some(wreck) = self.campaign.wreck() {
            burn_wreck(wreck, ticks, cues);
        }
        match self.campaign.part {
            _ if !tuning.campaign => self.send_plain_enemy(tuning),
            Part::Waves => self.fly_waves(tuning, cues),
            Part::Warning if ticks == BANNER_TICKS => self.begin_fight(tuning),
            Part::Boss if tuning.boss_time > 0 && ticks >= tuning.boss_time => self.let_boss_escape(cues),
            Part::Interval { .. } if ticks == WRECK_TICKS => {
                self.campaign.is_encore = true;
                self.warn_of_boss(cues);
            }
            Part::Victory { .. } if ticks >= WRECK_TICKS + tuning.tally_time => {
                self.leave_stage(tuning, cues)
            }
            Part::Victory { .. } if ticks >= WRECK_TICKS => {
                self.read_out_tally(ticks - WRECK_TICKS, tuning, cues)
            }
            Part::Ending if ticks >= tuning.ending_time => self.campaign.begin(Part::Won),
            Part::Ending => let_off_fireworks(ticks, tuning, cues),
            Part::Escape if ticks == BANNER_TICKS => self.campaign.begin(Part::Lost),
            _ => (),
        }
    }

    fn fly_waves(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let ticks = self.campaign.part_ticks;
        if ticks == 1 {
            // This deed unlocks the stage for practice.
            cues.deed(self.campaign.stage.title);
        }
        // Unless the course is fixed, it hurries while the sky is empty.
        let pace =
            if self.enemies.is_empty() && ticks > BANNER_TICKS && !tuning.fixed_course { 3 } else { 1 };
        let mut are_more_to_come = false;
        for _ in 0..if tuning.boss_rush { 0 } else { pace } {
            are_more_to_come = self.send_due_waves(tuning);
        }
        if !are_more_to_come && self.enemies.is_empty() && ticks > BANNER_TICKS {
            self.warn_of_boss(cues);
            if self.campaign.boss().is_none() {
                self.win_stage(None, tuning, cues);
            }
        }
    }

    fn warn_of_boss(&mut self, cues: &mut Cues) {
        if let Some(boss) = self.campaign.boss() {
            cues.deed(boss.title);
            cues.sound(&media::WARNING);
            self.campaign.begin(Part::Warning);
        }
    }

    fn begin_fight(&mut self, tuning: &Tuning) {
        self.campaign.begin(Part::Boss);
        let gift = self.campaign.stage.boss_gift.filter(|_| !self.campaign.has_encore_to_come());
        if let Some(kind) = self.campaign.boss().cloned() {
            self.send_boss(&kind, tuning).gift = gift;
        }
    }

    fn let_boss_escape(&mut self, cues: &mut Cues) {
        self.campaign.begin(Part::Escape);
        for boss in &mut self.enemies {
            (boss.is_boss, boss.motion) = (false, Some(FLY_AWAY));
        }
        self.bullets.clear();
        self.player.safe_ticks = self.player.safe_ticks.max(BANNER_TICKS + 1);
        cues.sound(&media::PENALTY);
    }

    pub(super) fn beat_boss(&mut self, wreck: Vec2, tuning: &Tuning, cues: &mut Cues) {
        let ticks_to_spare = PAR_TICKS.saturating_sub(self.campaign.part_ticks);
        let bonus = ticks_to_spare * tuning.quick_bonus / TICKS_PER_SECOND;
        self.score.points += i64::from(bonus);
        self.tally.quick_win.add(ticks_to_spare / TICKS_PER_SECOND, bonus.into());
        if self.campaign.has_encore_to_come() {
            self.campaign.begin(Part::Interval { wreck });
            self.turn_bullets_into_stars();
            cues.flash();
        } else {
            self.win_stage(Some(wreck), tuning, cues);
        }
    }

    fn win_stage(&mut self, wreck: Option<Vec2>, tuning: &Tuning, cues: &mut Cues) {
        if self.tally.hits.count == 0 {
            self.tally.hits.points = FLAWLESS_BONUS.into();
            self.score.points += self.tally.hits.points;
        }
        self.campaign.begin(Part::Victory { wreck });
        self.turn_bullets_into_stars();
        self.report_stage_won(tuning, cues);
        cues.flash();
    }

    fn leave_stage(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let is_last = self.campaign.is_last_stage(tuning);
        if !self.campaign.stage.wins && (tuning.loops || !is_last) {
            self.campaign = Campaign::at_stage(self.campaign.number + 1, tuning);
            self.course.deal(self.campaign.number, tuning);
            self.tally = Tally::new(self.score.points);
            self.player.has_shield |= self.player.craft.is_shielded;
        } else if is_last && tuning.ending_time > 0 {
            self.campaign.begin(Part::Ending);
            self.score.points += self.life_bonus(tuning);
            cues.sound(&media::VICTORY);
        } else {
            self.campaign.begin(Part::Won);
        }
    }

    pub(super) fn life_bonus(&self, tuning: &Tuning) -> i64 {
        (self.player.lives * tuning.life_bonus).into()
    }
}

fn burn_wreck(wreck: Vec2, ticks: u32, cues: &mut Cues) {
    if ticks == WRECK_TICKS {
        cues.burst(&media::BOSS_BLAST, wreck);
        cues.burst(&media::GLITTER, wreck);
        cues.sound(&media::EXPLODE_BIG);
        cues.shake(18.0);
    } else if ticks.is_multiple_of(9) {
        let around = Vec2::from_angle(ticks.into());
        cues.burst(&media::BLAST, wreck + vec2(around.x * 85.0, around.y * 45.0));
        cues.sound(&media::EXPLODE);
        cues.shake(6.0);
    }
}

fn let_off_fireworks(ticks: u32, tuning: &Tuning, cues: &mut Cues) {
    if ticks.is_multiple_of(22) {
        let (nth, field) = (ticks / 22, tuning.field());
        let around = Vec2::from_angle(f64::from(nth) * 2.4);
        let at = vec2(field.w * (0.5 + around.x * 0.34), field.h * (0.42 + around.y * 0.3));
        cues.burst(&media::FIREWORKS[nth as usize % media::FIREWORKS.len()], at);
        cues.sound(&media::EXPLODE);
    }
}
