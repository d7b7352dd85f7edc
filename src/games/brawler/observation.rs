//! The numbers that a learning program sees. docs/gymnasium.md lists them, and trained programs rely on their order.

use stepcade::{Observation, Vec2};

use super::enemy::State;
use super::item::ItemKind;
use super::terrain::{COLUMN_WIDTH, column_at};
use super::{Brawler, FIELD, Tuning};

/// The columns of ground that it sees, counted from the one that the hero is over.
const COLUMNS: [i32; 8] = [-1, 0, 1, 2, 3, 4, 5, 6];

pub(super) fn observe(game: &Brawler, tuning: &Tuning, observation: &mut Observation) {
    let (hero, body) = (&game.hero, &game.hero.body);
    let (center, column) = (body.center(), column_at(body.center().x));
    observation.add([center.x - game.camera.x], FIELD.x).add([center.y], FIELD.y);
    observation.add([body.velocity.x, body.velocity.y], 20.0).add([hero.health, hero.ammo], 10.0);
    observation.add([hero.facing], 1.0).add([body.is_standing, game.closed_arena().is_some()], 1.0);
    observation.add([center.x - f64::from(column) * COLUMN_WIDTH], COLUMN_WIDTH);

    // A pit is endlessly deep, which comes to 1.
    observation.add(COLUMNS.map(|offset| game.terrain.ground(column + offset) - body.rect.bottom()), 500.0);
    observation.add(COLUMNS.map(|offset| game.terrain.column(column + offset).has_ledge), 1.0);

    let mut enemies = game.enemies.iter().filter(|enemy| enemy.health > 0).map(|enemy| {
        let threat = match enemy.state {
            State::Attacking => 1.0,
            State::WindingUp => 0.5,
            _ => 0.0,
        };
        (enemy.body.rect, enemy.body.velocity, threat)
    });
    observation.add_nearest(4, center, &mut enemies);

    let shots = game.shots.iter().filter(|shot| !shot.is_heros());
    let shots = shots.map(|shot| (shot.body.rect, shot.body.velocity, 0.0));
    let geysers =
        (game.geysers(tuning)).map(|geyser| (geyser.jet, Vec2::ZERO, f64::from(geyser.erupts_in()) / 100.0));
    observation.add_nearest(3, center, &mut shots.chain(geysers));

    let mut items = (game.items.iter())
        .map(|item| (item.body.rect, item.body.velocity, f64::from(item.kind == ItemKind::Health)));
    observation.add_nearest(2, center, &mut items);
}
