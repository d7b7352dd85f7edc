//! What Brawler tells the outside: its things, for bots and the lab, and the fields of its checksum.

use stepcade::{Checksum, Thing};

use super::Brawler;
use super::body::Body;
use super::shot::Flight;
use super::spawn::Arena;

pub(super) fn player(game: &Brawler) -> Thing {
    let hero = &game.hero;
    let thing = Thing::new("hero", hero.hurt_box()).bounds(hero.body.rect).velocity(hero.body.velocity);
    let thing = thing
        .field("health", hero.health)
        .field("facing", hero.facing)
        .field("standing", hero.body.is_standing);
    thing
        .field("ammo", hero.ammo)
        .field("power", hero.power)
        .field("safety", hero.safety)
        .field("combo", game.combo)
}

pub(super) fn entities(game: &Brawler) -> Vec<Thing> {
    let mut things = Vec::new();
    for index in game.terrain.indices() {
        for (kind, rect) in [("ground", game.terrain.solid(index)), ("ledge", game.terrain.ledge(index))] {
            things.extend(rect.map(|rect| Thing::new(kind, rect)));
        }
    }
    for enemy in game.enemies.iter().filter(|enemy| enemy.health > 0) {
        things.push(
            enemy
                .body
                .thing(enemy.kind.name)
                .field("health", enemy.health)
                .field("attack_in", enemy.countdown),
        );
    }
    for shot in &game.shots {
        let kind = if shot.kind.flight == Flight::Fist && shot.is_heros { "fist" } else { shot.kind.name };
        things.push(shot.body.thing(kind).field("hostile", !shot.is_heros));
    }
    for item in &game.items {
        things.push(item.body.thing(item.kind.name()));
    }
    things
}

pub(super) fn checksum(game: &Brawler, sum: &mut Checksum) {
    let (hero, terrain) = (&game.hero, &game.terrain);
    let arena = match game.arena {
        Arena::None => 0.0,
        Arena::Ahead(left) => left,
        Arena::Closed(left) => -left,
    };
    sum.random(&game.random)
        .number(game.camera.x)
        .number(game.camera.back)
        .number(arena)
        .number(terrain.first);
    sum.numbers([game.stage, game.combo, game.combo_left, game.hit_stop, terrain.stage_progress]);

    add_body(sum, &hero.body).numbers([hero.health, hero.ammo, hero.attack as u32, hero.can_cut_jump.into()]);
    sum.numbers([hero.since_ground, hero.since_attack, hero.kept_jump, hero.safety, hero.stun, hero.power]);
    sum.number(hero.facing).number(hero.wish.map_or(0, |wish| wish.ticks_left + 1));

    for column in &terrain.columns {
        sum.numbers([column.level, column.is_pit.into(), column.has_ledge.into()]);
    }
    for enemy in &game.enemies {
        add_body(sum, &enemy.body).numbers([
            enemy.health,
            enemy.state as u32,
            enemy.age,
            enemy.countdown,
            enemy.attacks_made,
        ]);
        sum.number(enemy.facing).number(enemy.pace);
    }
    for shot in &game.shots {
        add_body(sum, &shot.body).numbers([shot.is_heros.into(), shot.age]);
    }
    for item in &game.items {
        add_body(sum, &item.body).number(item.kind as u32);
    }
}

fn add_body<'a>(sum: &'a mut Checksum, body: &Body) -> &'a mut Checksum {
    sum.rect(body.rect).point(body.velocity)
}
