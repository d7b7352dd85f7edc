//! The numbers that a learning program sees. docs/gymnasium.md lists them, and trained programs rely on their order.

use stepcade::Observation;

use super::pickup::Gift;
use super::{Planes, Tuning};

pub(super) fn observe(game: &Planes, tuning: &Tuning, observation: &mut Observation) {
    let (player, field) = (&game.player, tuning.field());
    observation.add([player.at.x], field.w).add([player.at.y], field.h);
    observation.add([player.lives, player.bombs, player.power], 10.0);
    observation.add([player.has_shield], 1.0).add([player.charge], 1.0).add([player.hot_ticks], 100.0);

    let mut enemies = (game.enemies.iter())
        .map(|enemy| (enemy.shape().bounds(), enemy.mover.velocity, enemy.health / 1000.0));
    observation.add_nearest(4, player.at, &mut enemies);

    let bullets = game.bullets.iter().map(|bullet| (bullet.shape().bounds(), bullet.velocity, 0.0));
    let beams = game.beams(tuning).map(|beam| (beam.area, beam.velocity, f64::from(beam.wait) / 100.0));
    observation.add_nearest(8, player.at, &mut bullets.chain(beams));

    let mut pickups = (game.pickups.iter())
        .map(|pickup| (pickup.shape().bounds(), pickup.mover.velocity, f64::from(pickup.gift != Gift::Star)));
    observation.add_nearest(2, player.at, &mut pickups);
}
