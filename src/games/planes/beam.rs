//! Beams. One is no thing of its own: it follows from its gun's clock, and goes with its enemy.

use stepcade::{Rect, Vec2};

use super::bullet::Ammo;
use super::enemy::Enemy;
use super::tables::Gun;
use super::{Planes, Tuning};

/// How long the warning shows before a beam burns.
pub const BEAM_WARNING_TICKS: u32 = 60;
const WIDTH: f64 = 20.0;
const MOST_BEAMS: usize = 32;

pub struct Beam {
    pub area: Rect,
    pub velocity: Vec2,
    /// The ticks until it burns; 0 while it does.
    pub wait: u32,
}

impl Planes {
    pub(super) fn beams(&self, tuning: &Tuning) -> impl Iterator<Item = Beam> {
        let (rate, bottom) = (self.orders(tuning).rate, tuning.field().h);
        let on_screen = self.enemies.iter().filter(|enemy| tuning.is_near_field(enemy.mover.at, 0.0));
        on_screen
            .flat_map(move |enemy| {
                enemy.guns().iter().flat_map(move |gun| beams_of(gun, enemy, rate, bottom))
            })
            .take(MOST_BEAMS)
    }
}

fn beams_of(gun: &Gun, enemy: &Enemy, rate: f64, bottom: f64) -> impl Iterator<Item = Beam> {
    let wait = wait_for_beam(gun, enemy.gun_ticks, rate);
    gun.sides().iter().filter_map(move |&side| {
        let top = gun.muzzle_at(enemy.mover.at, side);
        let area = Rect::new(top.x - WIDTH / 2.0, top.y, WIDTH, (bottom - top.y).max(0.0));
        Some(Beam { area, velocity: enemy.mover.velocity, wait: wait? })
    })
}

fn wait_for_beam(gun: &Gun, clock: u32, rate: f64) -> Option<u32> {
    let Ammo::Beam { ticks } = gun.ammo else { return None };
    match gun.timing(clock, rate) {
        (_, Some(since)) if since < ticks => Some(0),
        (wait, _) => (wait <= BEAM_WARNING_TICKS).then_some(wait),
    }
}
