//! What happens when things meet.

use stepcade::{Button, Cues, Input, Shape, Vec2, vec2};

use super::enemy::{self, Enemy};
use super::gun::{BULLET_RADIUS, Bullet};
use super::pickup::Gift;
use super::shot::{Shot, Weapon};
use super::{Planes, Tuning, media};

pub const BLAST_TICKS: u32 = 50;
/// How far lightning can jump.
const JUMP_REACH: f64 = 260.0;
/// How far to each side a bolt burns bullets.
const BURN_REACH: f64 = 14.0;
/// A bullet that misses by less than this gives back a little charge.
const GRAZE_REACH: f64 = 22.0;
const GRAZE_CHARGE: f64 = 0.06;
/// An enemy that is destroyed this close to the craft leaves two more stars.
const DARING_REACH: f64 = 190.0;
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
            let enemy = &mut self.enemies[index];
            let damage = match shot.weapon {
                Weapon::Cannon => tuning.cannon_damage * self.player.craft.damage * (1.0 - enemy.kind.armour),
                Weapon::Lightning => tuning.lightning_damage,
            };
            enemy.hurt(damage, tuning);
            (shot.is_spent, has_hit) = (true, true);
            shot.mover.at -= shot.mover.velocity * (1.0 - share);
            cues.touch(shot.body(), enemy.shape());
            cues.burst(
                media::sparks(shot.weapon, enemy.kind.armour > 0.0),
                shot.mover.at + shot.mover.heading * 12.0,
            );

            let (jumps, from, source) = (shot.jumps, enemy.mover.at, Some(enemy.id));
            if jumps > 0
                && let Some(next) = enemy::nearest(&self.enemies, from, source)
                && next != from
                && (next - from).length() < JUMP_REACH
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
            self.bullets[index].is_spent = true;
            cues.burst(&media::FIZZLE, self.bullets[index].at);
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

        if let Some(bullet) = self.bullets.iter_mut().find(is_hit_by) {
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
        for bullet in &mut self.bullets {
            let miss = (bullet.at - self.player.at).length() - tuning.player_core - BULLET_RADIUS;
            if miss < GRAZE_REACH && !std::mem::replace(&mut bullet.has_grazed, true) {
                self.player.recharge(GRAZE_CHARGE);
                cues.burst(&media::FIZZLE, (bullet.at + self.player.at) / 2.0);
            }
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
        self.campaign.is_flawless = false;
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
                self.destroy(&enemy, tuning, cues);
            }
        }
    }

    fn destroy(&mut self, enemy: &Enemy, tuning: &Tuning, cues: &mut Cues) {
        let (kind, at) = (&enemy.kind, enemy.mover.at);
        let is_big = kind.size.x >= 80.0;
        let below_the_score = vec2(at.x, at.y.max(130.0));
        cues.popup(self.score.add(kind.points, tuning), tuning.inside(below_the_score, 50.0));
        self.score.extend_streak(tuning);
        cues.sound(kind.sound.unwrap_or(if is_big { &media::EXPLODE_BIG } else { &media::EXPLODE }));
        cues.burst(if is_big { &media::BIG_BLAST } else { &media::BLAST }, at);
        cues.burst(&media::DEBRIS, at);
        cues.shake(if is_big { 7.0 } else { 2.0 });

        let is_daring = tuning.campaign && (at - self.player.at).length() < DARING_REACH;
        let stars = kind.stars + if is_daring { 2 } else { 0 };
        for _ in 0..stars {
            let scatter = vec2(self.random.between(-1.0, 1.0), self.random.between(-1.0, 1.0));
            self.leave(Gift::Star, at + scatter * (14.0 + 3.0 * f64::from(stars)), enemy.is_boss);
        }
        if let Some(gift) = enemy.gift {
            self.leave(gift, tuning.inside(at, 45.0), enemy.is_boss);
        }

        let revenge = (self.campaign.lap(tuning) > 0).then(|| tuning.guns.named("revenge"));
        if enemy.is_boss {
            self.win_stage(Some(at), cues);
        } else if let Some(gun) = kind.last_volley.as_ref().or(revenge)
            && enemy.may_fire_at(self.player.at)
        {
            gun.fire_volley(at, enemy.gun_ticks, self.orders(tuning), &mut self.bullets);
        }
    }
}
