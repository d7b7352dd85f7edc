//! The player's craft: flying, firing and what it carries.

use stepcade::{Button, Cues, Input, Shape, Sprite, Vec2, vec2};

use super::craft::CRAFTS;
use super::shot::{Shot, Weapon};
use super::{Tuning, media};

pub const MOST_POWER: u32 = 4;
pub const MOST_BOMBS: u32 = 5;
pub const MOST_LIVES: u32 = 6;
/// How far the craft must fly for the tutorial to count it once.
const FLIGHT_LENGTH: f64 = 100.0;

/// A row of the table of craft. `speed`, `damage` and `recharge` scale the tuning's figures.
pub struct Craft {
    pub picture: Sprite,
    pub speed: f64,
    pub damage: f64,
    pub recharge: f64,
    /// Before any upgrade.
    pub barrels: u32,
    /// The angle between neighbouring barrels, in radians.
    pub fan: f64,
    /// How sharply the shots of the two outer barrels turn towards enemies, in radians a tick.
    pub homing: f64,
    /// Whether each stage starts with a shield.
    pub is_shielded: bool,
}

#[derive(Clone)]
pub struct Player {
    pub craft: &'static Craft,
    /// The centre.
    pub at: Vec2,
    pub velocity: Vec2,
    /// From -1 to 1 as it rolls left and right.
    pub bank: f64,
    pub lives: u32,
    pub bombs: u32,
    pub power: u32,
    pub has_shield: bool,
    /// What is left for lightning, from 0 to 1.
    pub charge: f64,
    /// For how much longer nothing can hurt it.
    pub safe_ticks: u32,
    /// For how much longer its bomb goes on clearing bullets.
    pub blast_ticks: u32,
    /// For how much longer its weapons are overheated.
    pub hot_ticks: u32,
    /// For how much longer it shows a graze.
    pub glow_ticks: u32,
    flown: f64,
    cannon_reload: u32,
    lightning_reload: u32,
}

impl Player {
    pub fn new(tuning: &Tuning) -> Player {
        let (craft, half) = (&CRAFTS[tuning.craft as usize], tuning.player_size / 2.0);
        Player {
            craft,
            at: tuning.inside(vec2(tuning.player_x + half, tuning.player_y + half), half),
            velocity: Vec2::ZERO,
            bank: 0.0,
            lives: tuning.lives,
            bombs: tuning.bombs,
            power: tuning.power,
            has_shield: craft.is_shielded && tuning.campaign,
            charge: 1.0,
            safe_ticks: 0,
            blast_ticks: 0,
            hot_ticks: 0,
            glow_ticks: 0,
            flown: 0.0,
            cannon_reload: 0,
            lightning_reload: 0,
        }
    }

    pub fn is_down(&self) -> bool {
        self.lives == 0
    }

    /// The part that can be hit.
    pub fn core(&self, tuning: &Tuning) -> Shape {
        Shape::Circle(self.at, tuning.player_core)
    }

    pub fn speed(&self, tuning: &Tuning) -> f64 {
        tuning.player_speed * self.craft.speed
    }

    /// A drag has no speed limit: a craft that lags behind the finger feels broken.
    pub fn fly(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        let wanted = self.at + input.direction().direction() * self.speed(tuning) + input.drag();
        let reached = tuning.inside(wanted, tuning.player_size / 2.0);
        (self.velocity, self.at) = (reached - self.at, reached);
        self.bank += ((self.velocity.x / 5.0).clamp(-1.0, 1.0) - self.bank) * 0.25;
        self.flown += self.velocity.length();
        if self.flown >= FLIGHT_LENGTH {
            self.flown = 0.0;
            cues.deed("fly");
        }

        self.recharge(self.craft.recharge / f64::from(tuning.recharge_time));
        for timer in [
            &mut self.safe_ticks,
            &mut self.blast_ticks,
            &mut self.hot_ticks,
            &mut self.glow_ticks,
            &mut self.cannon_reload,
            &mut self.lightning_reload,
        ] {
            *timer = timer.saturating_sub(1);
        }
    }

    pub fn recharge(&mut self, share: f64) {
        if self.hot_ticks == 0 {
            self.charge = (self.charge + share).min(1.0);
        }
    }

    pub fn fire(&mut self, input: Input, shots: &mut Vec<Shot>, tuning: &Tuning, cues: &mut Cues) {
        let fires = |button, reload| {
            let is_ready = reload == 0;
            input.pressed(button) && (is_ready || tuning.every_press_fires) || input.held(button) && is_ready
        };
        let nose = self.at - vec2(0.0, tuning.player_size / 2.0);
        if self.hot_ticks > 0 {
            if self.hot_ticks.is_multiple_of(6) {
                // From the tail, so that it does not hide the dot that can be hit.
                cues.burst(&media::SMOKE, self.at + vec2(0.0, tuning.player_size * 0.7));
            }
            return;
        }

        if fires(Button::Primary, self.cannon_reload) {
            self.cannon_reload = tuning.cannon_interval;
            self.fire_barrels(nose, shots);
            cues.sound(&media::CANNON);
        }
        if fires(Button::Secondary, self.lightning_reload) && self.charge >= tuning.lightning_cost {
            self.lightning_reload = tuning.lightning_interval;
            self.charge -= tuning.lightning_cost;
            shots.push(Shot { jumps: tuning.lightning_jumps, ..Shot::new(Weapon::Lightning, nose, UP) });
            cues.sound(&media::LIGHTNING);
            self.cannon_reload = self.cannon_reload.max(tuning.cannon_pause);
            if self.charge < tuning.lightning_cost && tuning.overheat_time > 0 {
                self.hot_ticks = tuning.overheat_time;
                cues.sound(&media::OVERHEAT);
            }
        }
    }

    fn fire_barrels(&self, nose: Vec2, shots: &mut Vec<Shot>) {
        let last = self.craft.barrels + self.power - 1;
        for barrel in 0..last + 1 {
            let side = f64::from(barrel) - f64::from(last) / 2.0;
            let homing = if barrel == 0 || barrel == last { self.craft.homing } else { 0.0 };
            let (muzzle, heading) =
                (nose + vec2(side * 12.0, side.abs() * 8.0), UP.rotated(side * self.craft.fan));
            shots.push(Shot { homing, ..Shot::new(Weapon::Cannon, muzzle, heading) });
        }
    }

    /// A shield takes the hit. Without one it costs a life and an upgrade, and the bombs are topped up.
    pub fn take_hit(&mut self, tuning: &Tuning) {
        self.safe_ticks = tuning.safe_time;
        if !std::mem::take(&mut self.has_shield) {
            self.lives -= 1;
            self.power = self.power.saturating_sub(1).max(tuning.power);
            self.bombs = self.bombs.max(tuning.bombs);
        }
    }
}

const UP: Vec2 = vec2(0.0, -1.0);
