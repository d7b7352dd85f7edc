//! What happens when things meet.

use stepcade::{Button, Cues, Input, Shape, Vec2, vec2};

use super::bullet::{BULLET_RADIUS, Bullet};
use super::enemy::{self, Enemy};
use super::pickup::Gift;
use super::shot::{Shot, Weapon};
use super::{Planes, Tuning, media};

pub const BLAST_TICKS: u32 = 50;
/// How far lightning can jump.
const JUMP_REACH: f64 = 260.0;
/// How far to each side a bolt burns bullets.
const BURN_REACH: f64 = 14.0;
/// A bullet that misses by less than this is a graze, and gives back a little charge.
pub const GRAZE_REACH: f64 = 22.0;
const GRAZE_CHARGE: f64 = 0.06;
pub const GLOW_TICKS: u32 = 40;
/// An enemy that is destroyed this close to the craft is a close kill, and leaves two more stars.
pub const CLOSE_REACH: f64 = 190.0;
const RAM_DAMAGE: f64 = 150.0;

impl Planes {
    pub(super) fn bomb(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        let player = &mut self.player;
        if input.pressed(Button::Special) && player.bombs > 0 && player.blast_ticks == 0 {
            player.bombs -= 1;
            player.blast_ticks = BLAST_TICKS;
            player.safe_ticks = player.safe_ticks.max(2 * BLAST_TICKS);
            for enemy in &mut self.enemies {
                if tuning.field().overlaps(enemy.trail()) {
                    enemy.hurt(tuning.bomb_damage, tuning);
                }
            }
            cues.deed("bomb");
            cues.reach("bombed-bullets", self.bullets.len() as u32);
            cues.sound(&media::BOMB);
            cues.shake(14.0);
            cues.flash();
        }
        if player.blast_ticks > 0 {
            self.turn_bullets_into_stars();
        }
    }

    /// Each shot is spent on the first enemy in its way, and on that one only.
    pub(super) fn land_shots(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let pairs =
            self.grid.pairs(self.shots.iter().map(Shot::trail), self.enemies.iter().map(Enemy::trail));
        let mut has_hit = false;
        for candidates in pairs.chunk_by(|a, b| a.0 == b.0) {
            let shot = &mut self.shots[candidates[0].0];
            let met =
                candidates.iter().filter_map(|&(_, index)| Some((shot.meets(&self.enemies[index])?, index)));
            let Some((share, index)) = met.reduce(|first, other| if other < first { other } else { first })
            else {
                continue;
            };
            let armour = enemy::armour_of(&self.enemies[index], &self.enemies);
            let enemy = &mut self.enemies[index];
            let damage = match shot.weapon {
                Weapon::Cannon => tuning.cannon_damage * self.player.craft.damage * (1.0 - armour),
                Weapon::Lightning => tuning.lightning_damage,
            };
            enemy.hurt(damage, tuning);
            if shot.weapon == Weapon::Lightning {
                report_bolt(shot, armour > 0.0 && enemy.health <= 0.0, tuning, cues);
            }
            (shot.is_spent, has_hit) = (true, true);
            shot.mover.at -= shot.mover.velocity * (1.0 - share);
            cues.touch(shot.body(), enemy.shape());
            cues.burst(media::sparks(shot.weapon, armour > 0.0), shot.mover.at + shot.mover.heading * 12.0);

            let (jumps, from, source) = (shot.jumps, enemy.mover.at, Some(enemy.id));
            if jumps > 0
                && let Some(next) = enemy::nearest(&self.enemies, from, source)
                && next != from
                && next.distance(from) < JUMP_REACH
            {
                let bolt = Shot::new(Weapon::Lightning, from, (next - from).direction());
                self.shots.push(Shot { jumps: jumps - 1, source, ..bolt });
            }
        }
        if has_hit {
            cues.sound(&media::HIT);
        }
    }

    pub(super) fn burn_bullets(&mut self, cues: &mut Cues) {
        let bolts = self.shots.iter().filter(|shot| shot.weapon == Weapon::Lightning);
        let bullets = self.bullets.iter().map(|bullet| bullet.shape().bounds());
        for &(index, _) in self.grid.pairs(bullets, bolts.map(|bolt| bolt.trail().grown(BURN_REACH, 0.0))) {
            // Two bolts may meet one bullet.
            if !std::mem::replace(&mut self.bullets[index].is_spent, true) {
                cues.burst(&media::FIZZLE, self.bullets[index].at);
                cues.deed("burnt-bullet");
            }
        }
    }

    pub(super) fn check_player_hit(&mut self, tuning: &Tuning, cues: &mut Cues) {
        if self.player.safe_ticks > 0 {
            return;
        }
        let (core, velocity) = (self.player.core(tuning), self.player.velocity);
        let touches = |shape: Shape, its_velocity: Vec2| {
            let step = velocity - its_velocity;
            core.moved(-step).sweep(step, &shape).is_some()
        };
        let is_hit_by = |bullet: &&mut Bullet| !bullet.is_spent && touches(bullet.shape(), bullet.velocity);
        let is_rammed =
            |enemy: &&mut Enemy| enemy.health > 0.0 && touches(enemy.shape(), enemy.mover.velocity);
        let beam = self.beams(tuning).find(|beam| beam.wait == 0 && touches(beam.area.into(), beam.velocity));

        if let Some(beam) = beam {
            cues.touch(core, beam.area);
            self.hurt_player(tuning, cues);
        } else if let Some(bullet) = self.bullets.iter_mut().find(is_hit_by) {
            cues.touch(core, bullet.shape());
            self.hurt_player(tuning, cues);
        } else if let Some(enemy) = self.enemies.iter_mut().find(is_rammed) {
            cues.touch(core, enemy.shape());
            // The crash that ends a run wins no points.
            if self.player.lives > 1 || self.player.has_shield {
                enemy.hurt(RAM_DAMAGE, tuning);
            }
            self.hurt_player(tuning, cues);
        } else {
            self.graze(tuning, cues);
        }
    }

    fn graze(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let mut grazes = 0;
        for bullet in &mut self.bullets {
            let miss = bullet.at.distance(self.player.at) - tuning.player_core - BULLET_RADIUS;
            if miss < GRAZE_REACH && !std::mem::replace(&mut bullet.has_grazed, true) {
                self.player.recharge(GRAZE_CHARGE);
                cues.burst(&media::FIZZLE, (bullet.at + self.player.at) / 2.0);
                cues.deed("graze");
                grazes += 1;
            }
        }
        // Points stop with the quick win, so that keeping a boss alive does not pay.
        if grazes > 0 && tuning.graze_points > 0 && !self.campaign.is_overtime() {
            let points = self.score.add(grazes * tuning.graze_points, tuning);
            self.tally.grazes.add(grazes, points);
            self.player.glow_ticks = GLOW_TICKS;
            cues.popup(points, tuning.inside(self.player.at - vec2(0.0, 46.0), 36.0));
            cues.sound(&media::GRAZE);
        }
    }

    fn hurt_player(&mut self, tuning: &Tuning, cues: &mut Cues) {
        cues.hurt();
        if self.player.has_shield {
            cues.sound(&media::SHIELD);
            cues.burst(&media::SHARDS, self.player.at);
            cues.shake(7.0);
        } else {
            self.score.streak /= 2;
            cues.sound(&media::HURT);
            cues.burst(&media::BIG_BLAST, self.player.at);
            cues.shake(16.0);
            cues.flash();
        }
        self.player.take_hit(tuning);
        self.tally.hits.count += 1;
        // The next life starts in a clear sky, but the last picture of a run shows what ended it.
        if self.player.lives > 0 {
            self.bullets.clear();
        }
    }

    pub(super) fn destroy_beaten_enemies(&mut self, tuning: &Tuning, cues: &mut Cues) {
        for index in (0..self.enemies.len()).rev() {
            let enemy = &mut self.enemies[index];
            if enemy.changes_phase() {
                cues.burst(&media::BIG_BLAST, enemy.mover.at);
                cues.sound(&media::EXPLODE_BIG);
                cues.shake(9.0);
                self.turn_bullets_into_stars();
            } else if enemy.health <= 0.0 {
                let enemy = self.enemies.remove(index);
                self.destroy(enemy, tuning, cues);
            }
        }
    }

    fn destroy(&mut self, mut enemy: Enemy, tuning: &Tuning, cues: &mut Cues) {
        let (kind, at) = (&enemy.kind, enemy.mover.at);
        let is_big = kind.size.x >= 80.0;
        let is_close = tuning.campaign && at.distance(self.player.at) < CLOSE_REACH;
        cues.sound(kind.sound.unwrap_or(if is_big { &media::EXPLODE_BIG } else { &media::EXPLODE }));
        cues.burst(if is_big { &media::BIG_BLAST } else { &media::BLAST }, at);
        cues.burst(&media::DEBRIS, at);
        cues.shake(if is_big { 7.0 } else { 2.0 });

        self.score_kill(&enemy, is_close, tuning, cues);
        let stars = kind.stars + if is_close { 2 } else { 0 };
        for _ in 0..stars {
            let random = enemy.own_random.as_mut().unwrap_or(&mut self.random);
            let scatter = vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            self.leave(Gift::Star, at + scatter * (14.0 + 3.0 * f64::from(stars)), enemy.is_boss);
        }
        if let Some(gift) = enemy.gift {
            self.leave(gift, tuning.inside(at, 45.0), enemy.is_boss);
        }

        let revenge = (self.campaign.lap(tuning) > 0).then(|| tuning.guns.named("revenge"));
        if enemy.is_boss {
            self.beat_boss(at, tuning, cues);
        } else if let Some(gun) = kind.last_volley.as_ref().or(revenge)
            && enemy.may_fire_at(self.player.at)
        {
            gun.fire_volley(at, enemy.gun_ticks, self.orders(tuning), &mut self.bullets);
        }
    }

    fn score_kill(&mut self, enemy: &Enemy, is_close: bool, tuning: &Tuning, cues: &mut Cues) {
        let below_the_score = tuning.inside(vec2(enemy.mover.at.x, enemy.mover.at.y.max(130.0)), 50.0);
        let mut points = self.score.add(enemy.kind.points, tuning);
        if is_close && tuning.close_kills_double {
            self.tally.close_kills.add(1, points);
            points += self.score.add(enemy.kind.points, tuning);
            cues.burst(&media::DOUBLED, below_the_score + vec2(0.0, 26.0));
            cues.sound(&media::CLOSE_KILL);
            cues.deed("close-kill");
        }
        cues.popup(points, below_the_score);
        self.score.extend_streak(tuning);
        self.tally.stopped += u32::from(enemy.kind.must_be_stopped);

        cues.deed("kill");
        cues.deed(if enemy.is_mid_boss() { "mid-boss" } else { enemy.kind.name });
        cues.reach("multiplier", self.score.multiplier(tuning));
    }
}

fn report_bolt(bolt: &Shot, has_cracked_armour: bool, tuning: &Tuning, cues: &mut Cues) {
    if bolt.source.is_none() {
        cues.deed("bolt");
    }
    if has_cracked_armour {
        cues.deed("armour");
    }
    cues.reach("jumps", tuning.lightning_jumps.saturating_sub(bolt.jumps));
}
