//! Who comes when. A stage is waves, a warning, a boss and a moment to breathe; the last leads to the first.

use std::sync::Arc;

use stepcade::{Cues, Motion, TICKS_PER_SECOND, Vec2, vec2};

use super::enemy::Enemy;
use super::tables::{Kind, Stage, Wave};
use super::{Planes, Tuning, media};

const WARNING_TICKS: u32 = 150;
/// How long a beaten boss burns before it blows up.
pub const WRECK_TICKS: u32 = 90;
pub const VICTORY_TICKS: u32 = 290;
const FLAWLESS_BONUS: u32 = 10_000;
/// A boss that is beaten within this time gives a bonus for every tick to spare.
const PAR_TICKS: u32 = 3600;
const BONUS_PER_TICK: u32 = 5;

impl Wave {
    fn due(&self, nth: u32) -> u32 {
        (self.at * f64::from(TICKS_PER_SECOND)) as u32 + nth * self.gap
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Waves,
    Warning,
    Boss,
    /// A stage with no boss has no wreck.
    Victory {
        wreck: Option<Vec2>,
        speed_bonus: u32,
        flawless_bonus: u32,
    },
    /// The whole run.
    Won,
}

#[derive(Clone)]
pub struct Campaign {
    /// How many stages lie behind, over all loops.
    pub number: u32,
    pub stage: Arc<Stage>,
    pub part: Part,
    pub part_ticks: u32,
    /// How far the stage's waves have got.
    pub script_ticks: u32,
    /// Whether nothing has hit the craft in this stage.
    pub is_flawless: bool,
    /// A bit for each wave.
    mirrored: u32,
    enemies_sent: u32,
}

impl Campaign {
    pub fn new(tuning: &Tuning) -> Campaign {
        let number = if tuning.campaign { tuning.first_stage - 1 } else { 0 };
        Campaign {
            number,
            stage: tuning.stage(number).clone(),
            part: Part::Waves,
            part_ticks: 0,
            script_ticks: 0,
            is_flawless: true,
            mirrored: 0,
            enemies_sent: 0,
        }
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

    pub fn is_boss_time(&self) -> bool {
        matches!(self.part, Part::Warning | Part::Boss)
    }

    /// The furthest row of the table of stages that this run has won.
    pub fn best_stage_won(&self, tuning: &Tuning) -> Option<usize> {
        let won = tuning.first_stage - 1..self.number + u32::from(self.part == Part::Won);
        won.map(|number| number as usize % tuning.stages.len()).max()
    }

    fn begin(&mut self, part: Part) {
        (self.part, self.part_ticks) = (part, 0);
    }
}

impl Planes {
    pub(super) fn send_enemies(&mut self, tuning: &Tuning, cues: &mut Cues) {
        self.campaign.part_ticks += 1;
        let ticks = self.campaign.part_ticks;
        match self.campaign.part {
            _ if !tuning.campaign => self.send_plain_enemy(tuning),
            Part::Waves => {
                // The script hurries while the sky is empty, so that a good player is never kept waiting.
                let pace = if self.enemies.is_empty() && ticks > 150 { 3 } else { 1 };
                let mut are_more_to_come = false;
                for _ in 0..if tuning.boss_rush { 0 } else { pace } {
                    are_more_to_come = self.send_due_waves(tuning);
                }
                if !are_more_to_come && self.enemies.is_empty() && ticks > 150 {
                    self.end_waves(cues);
                }
            }
            Part::Warning if ticks == WARNING_TICKS => self.send_boss(tuning),
            Part::Warning | Part::Boss | Part::Won => (),
            Part::Victory { wreck, .. } => self.celebrate(wreck, tuning, cues),
        }
    }

    fn end_waves(&mut self, cues: &mut Cues) {
        if self.campaign.stage.boss.is_some() {
            self.campaign.begin(Part::Warning);
            cues.sound(&media::WARNING);
        } else {
            self.win_stage(None, cues);
        }
    }

    fn send_boss(&mut self, tuning: &Tuning) {
        self.campaign.begin(Part::Boss);
        let (stage, is_mirrored) = (self.campaign.stage.clone(), self.random.chance(0.5));
        if let Some(kind) = &stage.boss {
            let boss = self.send(kind, stage.boss_motion, 0.5, is_mirrored, 1.0, tuning);
            (boss.is_boss, boss.gift) = (true, stage.boss_gift);
        }
    }

    fn send_plain_enemy(&mut self, tuning: &Tuning) {
        if (self.campaign.part_ticks - 1).is_multiple_of(tuning.enemy_interval)
            && self.has_room_for_an_enemy()
        {
            let kind = tuning.enemies.named("enemy");
            let half = kind.shape.bounds().w / 2.0;
            let left = f64::from(self.random.whole(tuning.enemy_x_min, tuning.enemy_x_max));
            self.add_enemy(
                kind,
                vec2(tuning.inside(vec2(left + half, 0.0), half).x, -half),
                tuning.enemy_health,
            );
        }
    }

    /// Moves the script on by a tick, and tells whether it has more to send.
    fn send_due_waves(&mut self, tuning: &Tuning) -> bool {
        let now = self.campaign.script_ticks;
        self.campaign.script_ticks += 1;
        if now == 0 {
            self.campaign.mirrored = self.random.whole(0, u32::MAX);
        }
        let (stage, mut are_more_to_come) = (self.campaign.stage.clone(), false);
        for (wave, row) in tuning.waves.iter().filter(|wave| Arc::ptr_eq(&wave.stage, &stage)).zip(0..) {
            are_more_to_come |= wave.due(wave.count) > now;
            if now < wave.due(0) || now > wave.due(wave.count) || !self.has_room_for_an_enemy() {
                continue;
            }
            let is_mirrored = wave.may_mirror && self.campaign.mirrored.rotate_right(row) & 1 == 1;
            for nth in (0..wave.count).filter(|&nth| wave.due(nth) == now) {
                let x = wave.x + wave.step * f64::from(nth);
                for is_twin in [false, true] {
                    if (wave.twins || !is_twin) && self.has_room_for_an_enemy() {
                        self.send(
                            &wave.enemy,
                            wave.motion,
                            x,
                            is_mirrored != is_twin,
                            stage.toughness,
                            tuning,
                        )
                        .gift = wave.gift;
                    }
                }
            }
        }
        are_more_to_come
    }

    fn send(
        &mut self,
        kind: &Arc<Kind>,
        motion: Motion,
        x: f64,
        is_mirrored: bool,
        toughness: f64,
        tuning: &Tuning,
    ) -> &mut Enemy {
        let at = kind.entrance(if is_mirrored { 1.0 - x } else { x }, tuning);
        let by_loop = 1.0 + self.campaign.extra_difficulty(tuning) / 2.0;
        let enemy = self.add_enemy(kind, at, kind.health * tuning.toughness * toughness * by_loop);
        (enemy.motion, enemy.mover.mirrored) = (Some(motion), is_mirrored);
        enemy
    }

    pub(super) fn add_enemy(&mut self, kind: &Arc<Kind>, at: Vec2, health: f64) -> &mut Enemy {
        let index = self.enemies.len();
        self.campaign.enemies_sent += 1;
        self.enemies.push(Enemy::new(self.campaign.enemies_sent, kind, at, health));
        &mut self.enemies[index]
    }

    pub(super) fn win_stage(&mut self, wreck: Option<Vec2>, cues: &mut Cues) {
        let ticks_to_spare = wreck.map_or(0, |_| PAR_TICKS.saturating_sub(self.campaign.part_ticks));
        let speed_bonus = ticks_to_spare * BONUS_PER_TICK;
        let flawless_bonus = if self.campaign.is_flawless { FLAWLESS_BONUS } else { 0 };
        self.score.points += i64::from(speed_bonus + flawless_bonus);
        self.campaign.begin(Part::Victory { wreck, speed_bonus, flawless_bonus });
        self.turn_bullets_into_stars();
        cues.flash();
    }

    fn celebrate(&mut self, wreck: Option<Vec2>, tuning: &Tuning, cues: &mut Cues) {
        let campaign = &mut self.campaign;
        if let Some(wreck) = wreck {
            burn_wreck(wreck, campaign.part_ticks, cues);
        }
        match campaign.part_ticks {
            WRECK_TICKS => cues.sound(&media::STAGE_CLEAR),
            VICTORY_TICKS if campaign.stage.wins => campaign.begin(Part::Won),
            VICTORY_TICKS => {
                campaign.begin(Part::Waves);
                (campaign.number, campaign.script_ticks, campaign.is_flawless) =
                    (campaign.number + 1, 0, true);
                campaign.stage = tuning.stage(campaign.number).clone();
                self.player.has_shield |= self.player.craft.is_shielded;
            }
            _ => (),
        }
    }
}

fn burn_wreck(wreck: Vec2, ticks: u32, cues: &mut Cues) {
    if ticks == WRECK_TICKS {
        cues.burst(&media::BOSS_BLAST, wreck);
        cues.burst(&media::GLITTER, wreck);
        cues.sound(&media::EXPLODE_BIG);
        cues.shake(18.0);
    } else if ticks < WRECK_TICKS && ticks.is_multiple_of(9) {
        let around = Vec2::from_angle(ticks.into());
        cues.burst(&media::BLAST, wreck + vec2(around.x * 85.0, around.y * 45.0));
        cues.sound(&media::EXPLODE);
        cues.shake(6.0);
    }
}
