//! Which waves come, when and where. The seed deals them out as a stage begins.

use std::sync::Arc;

use stepcade::{Motion, Random, TICKS_PER_SECOND, vec2};

use super::enemy::Enemy;
use super::tables::{Kind, Wave};
use super::{Planes, Tuning};

/// A wave as the seed has dealt it.
#[derive(Clone)]
pub struct DealtWave {
    pub wave: Arc<Wave>,
    /// The tick of the stage at which its first enemy comes. One that was left out has none.
    pub start: Option<u32>,
    shift: f64,
    is_mirrored: bool,
    /// Its enemies' own random streams start from this.
    seed: u32,
}

/// One stage's course. It follows from the seed and the stage's number alone, so no play can change it.
#[derive(Clone)]
pub struct Course {
    pub waves: Vec<DealtWave>,
    /// How far the waves have got.
    pub ticks: u32,
    /// For the bosses.
    pub random: Random,
    seed: u32,
}

impl Course {
    pub fn new(mut random: Random, stage_number: u32, tuning: &Tuning) -> Course {
        let seed = random.whole(0, u32::MAX);
        let mut course = Course { waves: Vec::with_capacity(tuning.waves.len()), ticks: 0, random, seed };
        course.deal(stage_number, tuning);
        course
    }

    pub fn deal(&mut self, stage_number: u32, tuning: &Tuning) {
        (self.ticks, self.random) = (0, Random::new(self.seed.wrapping_add(stage_number)));
        self.waves.clear();
        for wave in tuning.waves.iter().filter(|wave| Arc::ptr_eq(&wave.stage, tuning.stage(stage_number))) {
            let has_a_time = wave.group == 0 || !wave.spare;
            self.waves.push(DealtWave {
                wave: wave.clone(),
                start: has_a_time.then_some((wave.at * f64::from(TICKS_PER_SECOND)) as u32),
                shift: self.random.between(-wave.scatter, wave.scatter),
                is_mirrored: self.random.chance(0.5),
                seed: self.random.whole(0, u32::MAX),
            });
            if wave.group > 0 {
                self.shuffle_in_the_last(wave.group);
            }
        }
    }

    /// It swaps times with any wave of its group, perhaps itself. Doing so for each makes every order equally likely.
    fn shuffle_in_the_last(&mut self, group: u32) {
        let last = self.waves.len() - 1;
        let mut members = (0..=last).filter(|&index| self.waves[index].wave.group == group);
        let pick = self.random.whole(0, members.clone().count() as u32 - 1);
        let other = members.nth(pick as usize).unwrap_or(last);
        (self.waves[last].start, self.waves[other].start) = (self.waves[other].start, self.waves[last].start);
    }
}

impl Planes {
    /// Moves the course on by a tick, and tells whether it has more to send.
    pub(super) fn send_due_waves(&mut self, tuning: &Tuning) -> bool {
        let now = self.course.ticks;
        self.course.ticks += 1;
        if now == 0 && !tuning.fixed_course {
            let bits = self.random.whole(0, u32::MAX);
            for (dealt, row) in self.course.waves.iter_mut().zip(0..) {
                dealt.is_mirrored = bits.rotate_right(row) & 1 == 1;
            }
        }
        let mut are_more_to_come = false;
        for index in 0..self.course.waves.len() {
            let dealt = &self.course.waves[index];
            let Some(start) = dealt.start else { continue };
            let (count, gap) = (dealt.wave.count, dealt.wave.gap);
            let end = start + count * gap;
            are_more_to_come |= end > now;
            if (start..=end).contains(&now) && self.has_room_for_an_enemy() {
                let dealt = dealt.clone();
                for nth in (0..count).filter(|nth| start + nth * gap == now) {
                    self.send_from_wave(&dealt, nth, tuning);
                }
            }
        }
        are_more_to_come
    }

    fn send_from_wave(&mut self, dealt: &DealtWave, nth: u32, tuning: &Tuning) {
        let wave = &dealt.wave;
        let x = wave.x + dealt.shift + wave.step * f64::from(nth);
        for is_twin in [false, true] {
            if (wave.twins || !is_twin) && self.has_room_for_an_enemy() {
                let is_mirrored = (wave.may_mirror && dealt.is_mirrored) != is_twin;
                let enemy = self.send(&wave.enemy, wave.motion, x, is_mirrored, wave.stage.toughness, tuning);
                enemy.gift = wave.gift;
                enemy.own_random = own_random(dealt.seed.wrapping_add(2 * nth + u32::from(is_twin)), tuning);
            }
        }
    }

    pub(super) fn send_boss(&mut self, kind: &Arc<Kind>, tuning: &Tuning) -> &mut Enemy {
        let random = if tuning.fixed_course { &mut self.course.random } else { &mut self.random };
        let is_mirrored = random.chance(0.5);
        let own_random = own_random(self.course.random.whole(0, u32::MAX), tuning);
        let boss = self.send(kind, self.campaign.stage.boss_motion, 0.5, is_mirrored, 1.0, tuning);
        (boss.is_boss, boss.own_random) = (true, own_random);
        boss
    }

    pub(super) fn send_plain_enemy(&mut self, tuning: &Tuning) {
        if (self.campaign.part_ticks - 1).is_multiple_of(tuning.enemy_interval)
            && self.has_room_for_an_enemy()
        {
            let kind = tuning.enemies.named("enemy");
            let half = kind.shape.bounds().w / 2.0;
            let random = if tuning.fixed_course { &mut self.course.random } else { &mut self.random };
            let left = f64::from(random.whole(tuning.enemy_x_min, tuning.enemy_x_max));
            self.add_enemy(
                kind,
                vec2(tuning.inside(vec2(left + half, 0.0), half).x, -half),
                tuning.enemy_health,
            );
        }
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
        self.tally.targets += u32::from(kind.must_be_stopped);
        let enemy = self.add_enemy(kind, at, kind.health * tuning.toughness * toughness * by_loop);
        (enemy.motion, enemy.mover.mirrored) = (Some(motion), is_mirrored);
        enemy
    }
}

fn own_random(seed: u32, tuning: &Tuning) -> Option<Random> {
    tuning.fixed_course.then(|| Random::new(seed))
}
