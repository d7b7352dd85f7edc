//! The player: running, a forgiving jump, and the two attacks.

use stepcade::{Button, Cues, Input, Rect, Vec2, vec2};

use super::body::{Body, Footing};
use super::combat::Blow;
use super::enemy::Enemy;
use super::perk::Perks;
use super::shot::Shot;
use super::terrain::{Surface, Terrain, column_at};
use super::{Tuning, media};

const SIZE: Vec2 = vec2(28.0, 58.0);
/// Slower than this, up or down, is the top of a jump.
pub(super) const APEX_SPEED: f64 = 2.5;
/// How long an attack that was pressed too early is kept.
const ATTACK_BUFFER: u32 = 9;
/// How long after the hero is ready again a punch still continues the chain.
const CHAIN_TICKS: u32 = 16;
const POSE_TICKS: u32 = 10;
pub(super) const MOST_AMMO: u32 = 9;
/// The share of the usual change of speed that feet manage on ice.
const ICE_GRIP: f64 = 0.22;

/// Punches in quick succession go jab, cross, uppercut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attack {
    Jab,
    Cross,
    Uppercut,
    Throw,
}

/// An attack that was asked for and has not happened yet.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub is_throw: bool,
    /// Where in the world the mouse pointed.
    pub aim: Option<Vec2>,
    pub ticks_left: u32,
}

#[derive(Clone)]
pub(super) struct Hero {
    pub body: Body,
    /// -1 for left and 1 for right.
    pub facing: f64,
    pub health: u32,
    pub full_health: u32,
    pub ammo: u32,
    pub coins: u32,
    pub perks: Perks,
    pub attack: Attack,
    pub wish: Option<Wish>,
    /// Whether letting go of jump would still cut this jump short.
    pub can_cut_jump: bool,
    /// How often the hero has jumped in the air since last standing.
    pub air_jumps: u32,

    // Ticks since…
    /// It is set out of all reach by a jump, so that grace gives no second one.
    pub since_ground: u32,
    pub since_landing: u32,
    pub since_attack: u32,

    // Ticks left of…
    pub kept_jump: u32,
    pub safety: u32,
    pub stun: u32,
    pub power: u32,
}

const LONG_AGO: u32 = 1000;

fn count_up(ticks: u32) -> u32 {
    (ticks + 1).min(LONG_AGO)
}

impl Hero {
    pub fn new(feet: Vec2, tuning: &Tuning) -> Hero {
        Hero {
            body: Body { is_standing: true, ..Body::new(feet - vec2(0.0, SIZE.y / 2.0), SIZE, 1.0) },
            facing: 1.0,
            health: tuning.health,
            full_health: tuning.health,
            ammo: tuning.ammo,
            coins: tuning.coins,
            perks: Perks::NONE,
            attack: Attack::Throw,
            wish: None,
            can_cut_jump: false,
            air_jumps: 0,
            since_ground: 0,
            since_landing: LONG_AGO,
            since_attack: LONG_AGO,
            kept_jump: 0,
            safety: 0,
            stun: 0,
            power: 0,
        }
    }

    /// The part that can be hurt: a near miss is a miss.
    pub fn hurt_box(&self) -> Rect {
        self.body.rect.grown(-3.0, -6.0)
    }

    pub fn heal(&mut self) {
        self.health = (self.health + 1).min(self.full_health);
    }

    pub fn is_attacking(&self) -> bool {
        self.since_attack < POSE_TICKS
    }

    /// Notes presses. This goes on during hit-stop, so none is lost.
    pub fn listen(&mut self, input: Input, camera: Vec2, tuning: &Tuning) {
        if input.pressed(Button::Primary) {
            self.kept_jump = tuning.jump_buffer + 1;
        }
        let is_throw = input.pressed(Button::Special) && self.ammo > 0;
        if is_throw || input.pressed(Button::Secondary) {
            self.wish =
                Some(Wish { is_throw, aim: input.aim().map(|aim| aim + camera), ticks_left: ATTACK_BUFFER });
        }
    }

    pub fn run_and_jump(&mut self, input: Input, terrain: &Terrain, tuning: &Tuning, cues: &mut Cues) {
        if self.stun == 0 {
            let surface = terrain.column(column_at(self.body.center().x)).surface;
            let grip = if self.body.is_standing && surface == Surface::Ice { ICE_GRIP } else { 1.0 };
            self.run(input.direction().x, grip, tuning);
            self.jump(tuning, cues);
        }
        self.fall(input.held(Button::Primary), tuning);

        let (was_standing, fall_speed) = (self.body.is_standing, self.body.velocity.y);
        self.body
            .travel(terrain, Footing { slide: tuning.corner_slide, uses_ledges: !input.held(Button::Down) });
        if self.body.is_standing && !was_standing && fall_speed > 7.0 {
            self.since_landing = 0;
            cues.sound(&media::LAND);
            cues.burst(&media::DUST, self.body.feet());
        }

        self.since_ground = if self.body.is_standing { 0 } else { count_up(self.since_ground) };
        self.since_landing = count_up(self.since_landing);
        for ticks in [&mut self.kept_jump, &mut self.safety, &mut self.stun, &mut self.power] {
            *ticks = ticks.saturating_sub(1);
        }
    }

    fn run(&mut self, direction: f64, grip: f64, tuning: &Tuning) {
        if direction != 0.0 && !self.is_attacking() {
            self.facing = direction;
        }
        // Planting the feet for a punch keeps the hero from running into its target.
        let share = if self.is_attacking() && self.body.is_standing { 0.45 } else { 1.0 };
        let most = tuning.run_speed / f64::from(tuning.run_up) * grip;
        self.body.velocity.x +=
            (direction * tuning.run_speed * share - self.body.velocity.x).min(most).max(-most);
    }

    fn jump(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let has_footing = self.since_ground <= tuning.coyote_ticks;
        if has_footing {
            self.air_jumps = 0;
        }
        if self.kept_jump > 0 && (has_footing || self.air_jumps < self.perks.air_jumps) {
            self.air_jumps += u32::from(!has_footing);
            self.spring(tuning.jump_force);
            (self.kept_jump, self.can_cut_jump) = (0, true);
            cues.deed("jump");
            cues.sound(&media::JUMP);
            cues.burst(&media::DUST, self.body.feet());
        }
    }

    /// Sends the hero upward, by a jump, a bounce or a blow.
    pub fn spring(&mut self, velocity: f64) {
        (self.body.velocity.y, self.since_ground, self.can_cut_jump) = (velocity, LONG_AGO, false);
    }

    fn fall(&mut self, holds_jump: bool, tuning: &Tuning) {
        let velocity = &mut self.body.velocity.y;
        if self.can_cut_jump && !holds_jump && *velocity < 0.0 {
            *velocity *= 1.0 - tuning.jump_cut;
            self.can_cut_jump = false;
        }
        let is_at_apex = holds_jump && self.since_ground == LONG_AGO && velocity.abs() < APEX_SPEED;
        let lightness = if is_at_apex { 1.0 - tuning.apex_lightness } else { 1.0 };
        let heaviness = if *velocity > 0.0 { tuning.fall_gravity } else { 1.0 };
        self.body.fall(tuning.gravity * lightness * heaviness);
    }

    /// Carries out the wished attack once the hero is ready.
    pub fn strike(&mut self, enemies: &[Enemy], tuning: &Tuning, cues: &mut Cues) -> Option<Shot> {
        self.since_attack = count_up(self.since_attack);
        let wish = self.wish.take()?;
        let recovery =
            tuning.punch_interval * if matches!(self.attack, Attack::Jab | Attack::Cross) { 1 } else { 2 };
        if self.since_attack < recovery || self.stun > 0 {
            self.wish = wish.ticks_left.checked_sub(1).map(|ticks_left| Wish { ticks_left, ..wish });
            return None;
        }
        if let Some(aim) = wish.aim {
            self.facing = self.body.side_of(aim.x);
        }
        self.attack = match self.attack {
            _ if wish.is_throw => Attack::Throw,
            _ if self.since_attack > recovery + CHAIN_TICKS => Attack::Jab,
            Attack::Jab => Attack::Cross,
            Attack::Cross => Attack::Uppercut,
            _ => Attack::Jab,
        };
        self.since_attack = 0;
        cues.sound(if wish.is_throw { &media::THROW } else { &media::PUNCH });
        Some(if wish.is_throw {
            self.throw(wish.aim.unwrap_or_else(|| self.mark(enemies)), tuning)
        } else {
            self.punch(tuning)
        })
    }

    fn punch(&self, tuning: &Tuning) -> Shot {
        let kind = match self.attack {
            _ if self.power > 0 => "fire-fist",
            Attack::Uppercut if self.perks.has_fire_uppercut => "fire-fist",
            Attack::Uppercut => "uppercut",
            _ => "fist",
        };
        let blow = if self.attack == Attack::Uppercut { Blow::Uppercut } else { Blow::Punch };
        let mut fist = Shot::new(
            tuning.shots.named(kind),
            self.body.center() + vec2(self.facing * 10.0, 4.0),
            Some(blow),
        );
        let speed = tuning.punch_reach * self.perks.reach / f64::from(tuning.shots.named("fist").life)
            + (self.body.velocity.x * self.facing).max(0.0) / 2.0;
        fist.body.velocity.x = self.facing * speed;
        fist
    }

    /// Where a throw goes without a mouse: to the nearest enemy in front, or else a fair way ahead.
    fn mark(&self, enemies: &[Enemy]) -> Vec2 {
        let (mut mark, mut nearest) = (self.body.feet() + vec2(self.facing * 260.0, 0.0), 420.0);
        for enemy in enemies.iter().filter(|enemy| enemy.is_fighting() && enemy.body.rect.y > 0.0) {
            let ahead = (enemy.body.center().x - self.body.center().x) * self.facing;
            if ahead > 0.0 && ahead < nearest {
                (mark, nearest) = (enemy.body.center(), ahead);
            }
        }
        mark
    }

    fn throw(&mut self, target: Vec2, tuning: &Tuning) -> Shot {
        self.ammo -= 1;
        let mut melon =
            Shot::new(tuning.shots.named("melon"), self.body.center() - vec2(0.0, 16.0), Some(Blow::Melon));
        melon.body.mass = tuning.throw_mass;
        let ticks = (target.distance(melon.body.center()) / 12.0).min(36.0) as u32 + 10;
        melon.body.launch_at(target, ticks.into(), tuning.gravity);
        melon
    }
}
