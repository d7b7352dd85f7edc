//! Enemies, from the smallest scout to the bosses. All that tells them apart is their row in `tables`.

use std::sync::Arc;

use stepcade::{Cues, Motion, Mover, Random, Rect, Shape, Vec2, vec2};

use super::bullet::{Ammo, Bullet};
use super::gun::Orders;
use super::pickup::Gift;
use super::tables::{Gun, Kind};
use super::{Planes, Tuning, media};

/// No gun fires at a craft that is closer than this, which would leave no time to dodge.
pub const POINT_BLANK: f64 = 110.0;
/// No more come while their shapes have this many parts in all. A shot may have to be tried against each.
const MOST_PARTS: usize = 300;
/// After a minute an enemy gives up and flies away, so that no motion can hold up a stage.
const LONGEST_STAY: u32 = 3600;
pub const FLY_AWAY: Motion = Motion::Line(vec2(0.0, -8.0));

impl Kind {
    /// Just above the field, at a share of its width.
    pub fn entrance(&self, x: f64, tuning: &Tuning) -> Vec2 {
        vec2(x * tuning.field().w, -self.size.y / 2.0)
    }

    /// It is 0 for one with no guns.
    pub fn count_phases(&self) -> usize {
        self.phases().iter().rposition(|guns| !guns.is_empty()).map_or(0, |last| last + 1)
    }

    fn phases(&self) -> [&[Arc<Gun>]; 3] {
        [&self.guns, &self.guns_2, &self.guns_3]
    }
}

#[derive(Clone)]
pub struct Enemy {
    pub id: u32,
    pub kind: Arc<Kind>,
    /// Whether it is the one that ends the stage.
    pub is_boss: bool,
    /// Without one it comes straight down at `enemy_speed`.
    pub motion: Option<Motion>,
    pub mover: Mover,
    pub health: f64,
    pub full_health: f64,
    pub phase: usize,
    /// The ticks that it has spent on screen in this phase.
    pub gun_ticks: u32,
    /// For how much longer it shows that it was hit.
    pub hit_ticks: u32,
    pub gift: Option<Gift>,
    /// On a fixed course it wanders by a stream of its own, so that no other enemy's fate can change its way.
    pub own_random: Option<Random>,
}

impl Enemy {
    pub fn new(id: u32, kind: &Arc<Kind>, at: Vec2, health: f64) -> Enemy {
        let mover = Mover::new(at);
        Enemy {
            id,
            kind: kind.clone(),
            is_boss: false,
            motion: None,
            mover,
            health,
            full_health: health,
            phase: 0,
            gun_ticks: 0,
            hit_ticks: 0,
            gift: None,
            own_random: None,
        }
    }

    pub fn shape(&self) -> Shape {
        self.kind.shape.moved(self.mover.at)
    }

    /// All that it passed over on this tick.
    pub fn trail(&self) -> Rect {
        let bounds = self.shape().bounds();
        bounds.union(bounds.moved(-self.mover.velocity))
    }

    pub fn is_mid_boss(&self) -> bool {
        !self.is_boss && !self.kind.title.is_empty()
    }

    pub fn guns(&self) -> &[Arc<Gun>] {
        self.kind.phases().get(self.phase).copied().unwrap_or_default()
    }

    pub fn hurt(&mut self, damage: f64, tuning: &Tuning) {
        self.health -= damage;
        self.hit_ticks = tuning.hit_time;
    }

    /// Goes on to the next phase if this one's share of health is gone.
    pub fn changes_phase(&mut self) -> bool {
        let phase = ((1.0 - self.health / self.full_health) * self.kind.count_phases() as f64) as usize;
        let changes = phase > self.phase && self.health > 0.0;
        if changes {
            (self.phase, self.gun_ticks) = (phase, 0);
        }
        changes
    }

    pub fn has_got_past(&self, tuning: &Tuning) -> bool {
        let (bounds, field) = (self.shape().bounds(), tuning.field());
        bounds.y >= field.h && bounds.right() > 0.0 && bounds.x < field.w
    }

    /// Only bosses fire from close by or from behind.
    pub fn may_fire_at(&self, target: Vec2) -> bool {
        let to_target = target - self.mover.at;
        self.is_boss || to_target.y > 0.0 && to_target.length() > POINT_BLANK
    }

    fn fire(&mut self, orders: Orders, bullets: &mut Vec<Bullet>, cues: &mut Cues) {
        self.gun_ticks += 1;
        for gun in self.guns() {
            if !gun.is_due(self.gun_ticks, orders.rate) {
                continue;
            }
            if matches!(gun.ammo, Ammo::Beam { .. }) {
                cues.sound(&media::BEAM);
            } else if self.may_fire_at(orders.target) {
                gun.fire_volley(self.mover.at, self.gun_ticks, orders, bullets);
            }
        }
    }
}

/// Where the enemy closest to `point` is, leaving out the one with the id `except`.
pub fn nearest(enemies: &[Enemy], point: Vec2, except: Option<u32>) -> Option<Vec2> {
    let candidates = enemies
        .iter()
        .filter(|enemy| enemy.health > 0.0 && enemy.mover.at.y > 0.0 && except != Some(enemy.id));
    candidates.map(|enemy| enemy.mover.at).min_by(|&a, &b| a.distance(point).total_cmp(&b.distance(point)))
}

/// The share of a cannon shot's damage that one of the enemies shrugs off. Under another's dome, that is all of it.
pub fn armour_of(enemy: &Enemy, enemies: &[Enemy]) -> f64 {
    let covers_it =
        |other: &Enemy| other.kind.dome > 0.0 && other.mover.at.distance(enemy.mover.at) < other.kind.dome;
    if enemy.kind.dome == 0.0 && enemies.iter().any(covers_it) { 1.0 } else { enemy.kind.armour }
}

impl Planes {
    pub(super) fn add_enemy(&mut self, kind: &Arc<Kind>, at: Vec2, health: f64) -> &mut Enemy {
        let index = self.enemies.len();
        self.enemies_sent += 1;
        self.enemies.push(Enemy::new(self.enemies_sent, kind, at, health));
        &mut self.enemies[index]
    }

    pub(super) fn has_room_for_an_enemy(&self) -> bool {
        let count_parts =
            |enemy: &Enemy| if let Shape::Group(_, parts) = enemy.kind.shape { parts.len() } else { 1 };
        self.enemies.iter().map(count_parts).sum::<usize>() < MOST_PARTS
    }

    pub(super) fn orders(&self, tuning: &Tuning) -> Orders {
        let (extra, pace) = (self.campaign.extra_difficulty(tuning), self.campaign.stage.pace);
        Orders {
            target: self.player.at,
            speed: tuning.bullet_speed * (1.0 + extra / 2.0) * pace,
            rate: tuning.fire_rate * (1.0 + extra) * pace,
        }
    }

    pub(super) fn move_enemies(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let (orders, bullets_before) = (self.orders(tuning), self.bullets.len());
        let straight_down = Motion::Line(tuning.straight_down());
        for enemy in &mut self.enemies {
            let gives_up = enemy.mover.age >= LONGEST_STAY && !enemy.is_boss;
            let motion = if gives_up { &FLY_AWAY } else { enemy.motion.as_ref().unwrap_or(&straight_down) };
            enemy.mover.step(motion, self.player.at, enemy.own_random.as_mut().unwrap_or(&mut self.random));
            enemy.hit_ticks = enemy.hit_ticks.saturating_sub(1);
            if tuning.is_near_field(enemy.mover.at, 0.0) {
                enemy.fire(orders, &mut self.bullets, cues);
            }
        }
        if self.bullets.len() > bullets_before {
            cues.sound(&media::ENEMY_SHOT);
        }
    }
}
