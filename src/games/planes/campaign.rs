//! Who comes when. A stage is waves, a warning, a boss and a moment to breathe; the last leads to the first.

use stepcade::{Cues, Motion, Sound, Sprite, TICKS_PER_SECOND, Vec2, vec2};

use super::enemy::{Enemy, Kind};
use super::pickup::Gift;
use super::tables::{PLAIN_ENEMY, STAGES};
use super::{Planes, Tuning, media};

const WARNING_TICKS: u32 = 150;
/// How long a beaten boss burns before it blows up.
pub const WRECK_TICKS: u32 = 90;
pub const VICTORY_TICKS: u32 = 290;
const FLAWLESS_BONUS: u32 = 10_000;
/// A boss that is beaten within this time gives a bonus for every tick to spare.
const PAR_TICKS: u32 = 3600;
const BONUS_PER_TICK: u32 = 5;

/// A row of the table of stages. `title`, `boss_title` and `trophy` are keys of the text files.
pub struct Stage {
    pub title: &'static str,
    pub land: Sprite,
    pub tune: &'static Sound,
    /// How opaque its clouds are.
    pub clouds: f64,
    /// Scales the health of its waves, to keep up with the craft's upgrades.
    pub toughness: f64,
    pub waves: &'static [Wave],
    pub boss: &'static Kind,
    pub boss_motion: Motion,
    pub boss_title: &'static str,
    pub boss_gift: Gift,
    pub trophy: &'static str,
}

/// A row of a stage: some enemies of one kind, one after another. The seed decides which waves are mirrored.
pub struct Wave {
    /// When the first comes, in seconds from the start of the stage.
    pub at: f64,
    pub kind: &'static Kind,
    pub motion: &'static Motion,
    pub count: u32,
    /// The ticks between them; 0 sends them side by side.
    pub gap: u32,
    /// Where the first enters, as a share of the field's width.
    pub x: f64,
    /// Added to `x` for each further one.
    pub step: f64,
    /// Whether each has a mirrored twin.
    pub twins: bool,
    /// What each leaves behind.
    pub gift: Option<Gift>,
}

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
    Victory { wreck: Vec2, speed_bonus: u32, flawless_bonus: u32 },
}

#[derive(Clone)]
pub struct Campaign {
    /// How many stages lie behind, over all loops.
    pub number: u32,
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
            part: Part::Waves,
            part_ticks: 0,
            script_ticks: 0,
            is_flawless: true,
            mirrored: 0,
            enemies_sent: 0,
        }
    }

    pub fn stage(&self) -> &'static Stage {
        &STAGES[self.number as usize % STAGES.len()]
    }

    /// The stage that this run flew before this one.
    pub fn stage_before(&self, tuning: &Tuning) -> Option<&'static Stage> {
        (self.number >= tuning.first_stage).then(|| &STAGES[(self.number as usize - 1) % STAGES.len()])
    }

    /// How many times all the stages have been flown.
    pub fn lap(&self) -> u32 {
        self.number / STAGES.len() as u32
    }

    /// 0 in the first loop. It stops growing at the tenth.
    pub fn extra_difficulty(&self, tuning: &Tuning) -> f64 {
        tuning.loop_step * f64::from(self.lap().min(9))
    }

    pub fn is_boss_time(&self) -> bool {
        matches!(self.part, Part::Warning | Part::Boss)
    }

    /// The furthest row of the table of stages that this run has won.
    pub fn best_stage_won(&self, tuning: &Tuning) -> Option<usize> {
        (tuning.first_stage - 1..self.number).map(|number| number as usize % STAGES.len()).max()
    }

    fn begin(&mut self, part: Part) {
        (self.part, self.part_ticks) = (part, 0);
    }
}

impl Planes {
    pub(super) fn send_enemies(&mut self, tuning: &Tuning, cues: &mut Cues) {
        self.campaign.part_ticks += 1;
        let (stage, ticks) = (self.campaign.stage(), self.campaign.part_ticks);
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
                    self.campaign.begin(Part::Warning);
                    cues.sound(&media::WARNING);
                }
            }
            Part::Warning if ticks == WARNING_TICKS => {
                self.campaign.begin(Part::Boss);
                let is_mirrored = self.random.chance(0.5);
                self.send(stage.boss, &stage.boss_motion, 0.5, is_mirrored, Some(stage.boss_gift), tuning);
            }
            Part::Warning | Part::Boss => (),
            Part::Victory { wreck, .. } => self.celebrate(wreck, cues),
        }
    }

    fn send_plain_enemy(&mut self, tuning: &Tuning) {
        if (self.campaign.part_ticks - 1).is_multiple_of(tuning.enemy_interval) {
            let half = PLAIN_ENEMY.shape.bounds().w / 2.0;
            let left = f64::from(self.random.whole(tuning.enemy_x_min, tuning.enemy_x_max));
            self.add_enemy(
                &PLAIN_ENEMY,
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
        let mut are_more_to_come = false;
        for (wave, row) in self.campaign.stage().waves.iter().zip(0..) {
            are_more_to_come |= wave.due(wave.count) > now;
            if now < wave.due(0) || now > wave.due(wave.count) {
                continue;
            }
            let is_mirrored = self.campaign.mirrored.rotate_right(row) & 1 == 1;
            for nth in (0..wave.count).filter(|&nth| wave.due(nth) == now) {
                let x = wave.x + wave.step * f64::from(nth);
                self.send(wave.kind, wave.motion, x, is_mirrored, wave.gift, tuning);
                if wave.twins {
                    self.send(wave.kind, wave.motion, x, !is_mirrored, wave.gift, tuning);
                }
            }
        }
        are_more_to_come
    }

    fn send(
        &mut self,
        kind: &'static Kind,
        motion: &'static Motion,
        x: f64,
        is_mirrored: bool,
        gift: Option<Gift>,
        tuning: &Tuning,
    ) {
        let at = vec2(if is_mirrored { 1.0 - x } else { x } * tuning.field().w, -kind.picture.size().y / 2.0);
        let by_stage = if kind.is_boss() { 1.0 } else { self.campaign.stage().toughness };
        let by_loop = 1.0 + self.campaign.extra_difficulty(tuning) / 2.0;
        let health = kind.health * tuning.toughness * by_stage * by_loop;
        let enemy = self.add_enemy(kind, at, health);
        (enemy.motion, enemy.mover.mirrored, enemy.gift) = (Some(motion), is_mirrored, gift);
    }

    pub(super) fn add_enemy(&mut self, kind: &'static Kind, at: Vec2, health: f64) -> &mut Enemy {
        let index = self.enemies.len();
        self.campaign.enemies_sent += 1;
        self.enemies.push(Enemy::new(self.campaign.enemies_sent, kind, at, health));
        &mut self.enemies[index]
    }

    pub(super) fn win_stage(&mut self, wreck: Vec2, cues: &mut Cues) {
        let speed_bonus = PAR_TICKS.saturating_sub(self.campaign.part_ticks) * BONUS_PER_TICK;
        let flawless_bonus = if self.campaign.is_flawless { FLAWLESS_BONUS } else { 0 };
        self.score.points += i64::from(speed_bonus + flawless_bonus);
        self.campaign.begin(Part::Victory { wreck, speed_bonus, flawless_bonus });
        self.turn_bullets_into_stars();
        cues.flash();
    }

    fn celebrate(&mut self, wreck: Vec2, cues: &mut Cues) {
        let campaign = &mut self.campaign;
        match campaign.part_ticks {
            ticks @ ..WRECK_TICKS if ticks % 9 == 0 => {
                let around = Vec2::from_angle(ticks.into());
                cues.burst(&media::BLAST, wreck + vec2(around.x * 85.0, around.y * 45.0));
                cues.sound(&media::EXPLODE);
                cues.shake(6.0);
            }
            WRECK_TICKS => {
                cues.burst(&media::BOSS_BLAST, wreck);
                cues.burst(&media::GLITTER, wreck);
                cues.sound(&media::EXPLODE_BIG);
                cues.sound(&media::STAGE_CLEAR);
                cues.shake(18.0);
            }
            VICTORY_TICKS => {
                campaign.begin(Part::Waves);
                (campaign.number, campaign.script_ticks, campaign.is_flawless) =
                    (campaign.number + 1, 0, true);
                self.player.has_shield |= self.player.craft.is_shielded;
            }
            _ => (),
        }
    }
}
