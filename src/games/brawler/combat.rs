//! Who hits whom, and what comes of it.

use stepcade::{Button, Cues, Input, Rect, Vec2, vec2};

use super::enemy::{Enemy, State, Weakness};
use super::item::ItemKind;
use super::shot::{Flight, Shot};
use super::terrain::column_at;
use super::{Brawler, FIELD, Tuning, media};

/// A defeat earns this much more for each earlier blow of the combo, up to `LONGEST_PAID_COMBO`.
const COMBO_POINTS: u32 = 5;
const LONGEST_PAID_COMBO: u32 = 40;
/// How long a defeated enemy can bowl others over.
const BOWLING_TICKS: u32 = 22;
const STUN_TICKS: u32 = 14;
/// How fast a shot flies once it is punched back.
const PARRY_SPEED: f64 = 12.0;
/// How long a boss roars before its second phase.
const ROAR_TICKS: u32 = 50;

/// The ways in which an enemy gets hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blow {
    Punch,
    Uppercut,
    Melon,
    Parry,
    Stomp,
    Bowl,
    /// By a pit or a geyser.
    Trap,
}

impl Blow {
    /// What missions and the tutorial call it.
    fn deed(self) -> &'static str {
        ["punch", "uppercut", "melon", "parry-hit", "stomp", "bowl", "trap"][self as usize]
    }

    fn dazes(self, enemy: &Enemy) -> bool {
        match self {
            Blow::Uppercut => enemy.can_be_dazed_by(Weakness::Uppercut),
            Blow::Parry => enemy.can_be_dazed_by(Weakness::Parry),
            Blow::Stomp => enemy.can_be_dazed_by(Weakness::Stomp),
            _ => false,
        }
    }
}

impl Brawler {
    pub(super) fn fight(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        for index in 0..self.shots.len() {
            let shot = &self.shots[index].clone();
            self.shots[index].is_spent |= match shot.blow {
                Some(blow) => self.land_shot(shot, blow, tuning, cues),
                None => self.take_shot(shot, tuning, cues),
            };
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.state == State::Defeated && enemy.age < BOWLING_TICKS {
                self.bowl(index, tuning, cues);
            } else if enemy.is_fighting() && enemy.body.rect.y > FIELD.y {
                self.hit_enemy(index, Blow::Trap, enemy.health, Vec2::ZERO, tuning, cues);
            } else if enemy.is_fighting() {
                self.meet(index, input, tuning, cues);
            }
        }
        if self.hero.body.rect.y > FIELD.y {
            self.rescue_from_pit(tuning, cues);
        }
    }

    /// Returns whether the hero's shot met anything.
    fn land_shot(&mut self, shot: &Shot, blow: Blow, tuning: &Tuning, cues: &mut Cues) -> bool {
        let mut area = shot.body.rect;
        let mut has_met = shot.kind.flight == Flight::Fist && self.return_shots(shot, tuning, cues);
        if let Flight::Burst { reach } = shot.kind.flight
            && (shot.is_spent
                || self.enemies.iter().any(|enemy| enemy.is_fighting() && enemy.body.rect.overlaps(area)))
            && reach > 0.0
        {
            area = area.grown(reach, reach);
            cues.sound(&media::SLAM);
            cues.burst(&media::PULP, shot.body.center());
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if !enemy.is_fighting() || !enemy.body.rect.overlaps(area) {
                continue;
            }
            has_met = true;
            cues.touch(area, enemy.body.rect);
            if !shot.kind.beats_shields && enemy.blocks(shot.heading()) && !blow.dazes(enemy) {
                self.hero.body.velocity.x = -shot.heading() * 5.0 * tuning.knock_back;
                cues.sound(&media::KICK);
                cues.burst(&media::CLANG, enemy.body.rect.nearest(shot.body.center()));
            } else {
                let push = vec2(shot.kind.push.x * shot.heading(), shot.kind.push.y);
                let times = if blow == Blow::Parry { self.hero.perks.parry_times } else { 1 };
                self.hit_enemy(index, blow, shot.kind.damage * times, push, tuning, cues);
            }
        }
        has_met
    }

    fn return_shots(&mut self, fist: &Shot, tuning: &Tuning, cues: &mut Cues) -> bool {
        let reach = fist.body.rect.grown(6.0, 10.0);
        let Some(shot) =
            self.shots.iter_mut().find(|shot| shot.can_be_returned() && shot.body.rect.overlaps(reach))
        else {
            return false;
        };
        (shot.blow, shot.age, shot.drag) = (Some(Blow::Parry), 0, 0.0);
        shot.body.velocity = vec2(fist.heading() * PARRY_SPEED, -3.0);
        let is_target = |enemy: &&Enemy| {
            enemy.can_be_dazed_by(Weakness::Parry)
                && shot.body.side_of(enemy.body.center().x) == fist.heading()
        };
        if let Some(target) = self.enemies.iter().find(is_target) {
            shot.body.velocity = (target.body.center() - shot.body.center()).direction() * PARRY_SPEED;
            shot.body.mass = 0.0;
        } else if matches!(shot.kind.flight, Flight::Boomerang { .. }) {
            shot.body.velocity.y = 0.0;
        }
        cues.deed("parry");
        self.hit_stop = tuning.hit_stop;
        cues.touch(reach, shot.body.rect);
        cues.sound(&media::KICK);
        cues.burst(&media::IMPACT, shot.body.center());
        true
    }

    /// Returns whether the enemy's shot met the hero.
    fn take_shot(&mut self, shot: &Shot, tuning: &Tuning, cues: &mut Cues) -> bool {
        let hits = self.hero.safety == 0 && shot.body.rect.overlaps(self.hero.hurt_box());
        if hits && shot.is_harmless {
            cues.burst(&media::DUST, shot.body.center());
        } else if hits {
            self.hurt_hero(shot.body.rect, tuning, cues);
        }
        hits
    }

    fn bowl(&mut self, ball: usize, tuning: &Tuning, cues: &mut Cues) {
        let ball = self.enemies[ball].body;
        for index in 0..self.enemies.len() {
            let pin = &self.enemies[index];
            if pin.is_fighting() && pin.since_hit > BOWLING_TICKS && pin.body.rect.overlaps(ball.rect) {
                cues.touch(ball.rect, pin.body.rect);
                self.hit_enemy(index, Blow::Bowl, 2, vec2(ball.velocity.x * 0.6, -5.0), tuning, cues);
            }
        }
    }

    /// Landing on an enemy hurts it; any other touch hurts the hero.
    fn meet(&mut self, index: usize, input: Input, tuning: &Tuning, cues: &mut Cues) {
        let (hero, enemy) = (&mut self.hero, &self.enemies[index]);
        let rect = enemy.body.rect;
        let was_above = hero.body.rect.bottom() - hero.body.step.y <= rect.y - enemy.body.step.y + 10.0;
        if hero.body.velocity.y > 0.0
            && was_above
            && (!enemy.has_spikes() || hero.perks.has_boots || Blow::Stomp.dazes(enemy))
            && hero.body.rect.overlaps(rect)
        {
            hero.spring(tuning.jump_force * if input.held(Button::Primary) { 0.95 } else { 0.7 });
            cues.touch(hero.body.rect, rect);
            let (damage, push) = (hero.perks.stomp_damage, vec2(hero.facing * 2.0, 0.0));
            self.hit_enemy(index, Blow::Stomp, damage, push, tuning, cues);
        } else if enemy.hurts_to_touch()
            && hero.safety == 0
            && hero.hurt_box().overlaps(rect.grown(-3.0, -3.0))
        {
            self.hurt_hero(rect, tuning, cues);
        }
    }

    pub(super) fn hit_enemy(
        &mut self,
        index: usize,
        blow: Blow,
        damage: u32,
        push: Vec2,
        tuning: &Tuning,
        cues: &mut Cues,
    ) {
        let enemy = &mut self.enemies[index];
        let (was_open, was_enraged) = (enemy.is_open(), enemy.is_enraged());
        let damage = if was_open { damage * 2 } else { damage };
        enemy.suffer(damage, push * tuning.knock_back);
        if enemy.health > 0 && enemy.is_enraged() && !was_enraged && enemy.kind.attack_2.is_some() {
            enemy.interrupt(State::Reeling, ROAR_TICKS);
            cues.sound(&media::ROAR);
            cues.burst(&media::OUCH, enemy.body.center());
            cues.burst(&media::SMOKE, enemy.body.center());
            cues.shake(14.0);
        } else if blow.dazes(enemy) {
            enemy.daze(cues);
        }
        cues.deed(blow.deed());
        if was_open {
            cues.deed("counter");
        }
        let is_heavy = damage > 1 || enemy.health == 0;
        self.hit_stop = self.hit_stop.max(tuning.hit_stop * if is_heavy { 2 } else { 1 });
        cues.burst(&media::IMPACT, enemy.body.rect.nearest(self.hero.body.center()));
        cues.burst(&media::SPARKS, enemy.body.center());
        cues.shake(if is_heavy { 6.0 } else { 2.5 });
        cues.sound(if enemy.health == 0 { enemy.kind.sound.unwrap_or(&media::DEFEAT) } else { &media::HIT });
        if enemy.health == 0 {
            self.reward(index, tuning, cues);
        }
        (self.combo, self.combo_left) = (self.combo + 1, tuning.combo_ticks);
        self.tally.best_combo = self.tally.best_combo.max(self.combo);
        cues.reach("combo", self.combo);
        self.hero.profit_from_blow(self.combo, cues);
    }

    fn reward(&mut self, index: usize, tuning: &Tuning, cues: &mut Cues) {
        let Enemy { ref kind, body, is_boss, .. } = self.enemies[index];
        let points = kind.reward + COMBO_POINTS * self.combo.min(LONGEST_PAID_COMBO);
        let points = (f64::from(points) * self.hero.perks.points) as u32;
        self.score = self.score.saturating_add(points);
        self.tally.defeats += 1;
        self.hero.profit_from_defeat(cues);
        cues.deed("defeat");
        cues.popup(points.into(), vec2(body.center().x, body.rect.y.min(FIELD.y - 60.0) - 10.0));
        cues.burst(&media::SMOKE, body.center());
        if is_boss {
            use ItemKind::*;
            for item in [Health, Health, Ammo, Coin, Coin, Coin, Coin, Coin] {
                self.drop_item(item, body.feet());
            }
            self.shots.iter_mut().for_each(|shot| shot.is_spent = true);
            self.hit_stop = tuning.hit_stop * 8;
            cues.burst(&media::FIREWORK, body.center());
            cues.shake(16.0);
            cues.flash();
        } else if body.rect.y < FIELD.y {
            let item = ItemKind::any(self.hero.health < self.hero.full_health, tuning, self.dice.luck());
            self.drop_item(item, body.feet());
        }
    }

    pub(super) fn hurt_hero(&mut self, by: Rect, tuning: &Tuning, cues: &mut Cues) {
        let hero = &mut self.hero;
        if hero.perks.pop_bubble() {
            hero.safety = tuning.safe_ticks;
            cues.sound(&media::POP);
            return cues.burst(&media::SPRAY, hero.body.center());
        }
        self.tally.hits_taken += 1;
        hero.health = hero.health.saturating_sub(1);
        (hero.safety, hero.stun) = (tuning.safe_ticks, STUN_TICKS);
        hero.body.velocity.x = -hero.body.side_of(by.center().x) * 3.5 * tuning.knock_back;
        hero.spring(-6.0 * tuning.knock_back);
        (self.combo, self.combo_left, self.hit_stop) = (0, 0, tuning.hit_stop * 2);
        cues.touch(hero.hurt_box(), by);
        cues.hurt();
        cues.sound(if hero.health == 0 { &media::OVER } else { &media::HURT });
        cues.burst(&media::OUCH, hero.body.center());
        cues.shake(10.0);
    }

    /// A fall costs a heart, unless a blow that has just cost one caused it. The hero drops in on the far rim.
    fn rescue_from_pit(&mut self, tuning: &Tuning, cues: &mut Cues) {
        if self.hero.safety == 0 {
            self.hurt_hero(self.hero.body.rect, tuning, cues);
        }
        let hero = &mut self.hero;
        let mut ahead = column_at(hero.body.rect.x)..self.terrain.indices().end;
        if let Some(rim) = ahead.find_map(|index| self.terrain.solid(index)).filter(|_| hero.health > 0) {
            (hero.body.rect.x, hero.body.rect.y) = (rim.x + 16.0, rim.y - 180.0);
            (hero.body.velocity, hero.body.step, hero.safety) = (Vec2::ZERO, Vec2::ZERO, tuning.safe_ticks);
            cues.burst(&media::SMOKE, hero.body.center());
        }
    }
}
