//! What Brawler tells the outside: its things, for bots and the lab, and the fields of its checksum.

use stepcade::{Checksum, Rect, Thing};

use super::arena::Arena;
use super::body::Body;
use super::enemy::{Enemy, State};
use super::moves::Move;
use super::shot::Flight;
use super::terrain::Surface;
use super::{Brawler, Tuning};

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
        .field("full_health", hero.full_health)
        .field("coins", hero.coins)
        .field("stage", game.stage + 1)
        .field("camera", game.camera.x)
        .field("locked", game.closed_arena().is_some())
}

pub(super) fn entities(game: &Brawler, tuning: &Tuning) -> Vec<Thing> {
    let mut things = Vec::new();
    for index in game.terrain.indices() {
        for (kind, rect) in [("ground", game.terrain.solid(index)), ("ledge", game.terrain.ledge(index))] {
            things.extend(rect.map(|rect| Thing::new(kind, rect)));
        }
        let surface = match game.terrain.column(index).surface {
            Surface::Spring => "spring",
            Surface::Ice => "ice",
            Surface::Plain | Surface::Geyser => continue,
        };
        things.extend(game.terrain.solid(index).map(|solid| Thing::new(surface, Rect { h: 6.0, ..solid })));
    }
    for enemy in game.enemies.iter().filter(|enemy| enemy.health > 0) {
        things.push(enemy_thing(enemy, game));
    }
    for shot in &game.shots {
        let kind = if shot.kind.flight == Flight::Fist && shot.is_heros() { "fist" } else { shot.kind.name };
        things.push(shot.body.thing(kind).field("hostile", !shot.is_heros()));
    }
    for item in &game.items {
        things.push(item.body.thing(item.kind.name()));
    }
    for geyser in game.geysers(tuning) {
        things.push(Thing::new("geyser", geyser.jet).field("attack_in", geyser.erupts_in()));
    }
    for stall in game.market.stalls.iter().filter(|stall| game.camera.sees(stall.rect)) {
        let thing = Thing::new(stall.perk.name, stall.rect).field("price", stall.perk.price);
        things.push(thing.field("owned", game.hero.perks.owns(stall.row)));
    }
    things
}

fn enemy_thing(enemy: &Enemy, game: &Brawler) -> Thing {
    let dash = match (enemy.state, enemy.current_move()) {
        (State::WindingUp | State::Attacking, Some(Move::Dash { speed, .. })) => speed,
        _ => 0.0,
    };
    let thing =
        enemy.body.thing(enemy.kind.name).field("health", enemy.health).field("attack_in", enemy.countdown);
    thing
        .field("facing", enemy.facing)
        .field("winding_up", enemy.state == State::WindingUp)
        .field("attacking", enemy.state == State::Attacking)
        .field("dash", dash)
        .field("open", enemy.is_open())
        .field("guarded", enemy.blocks(game.hero.body.side_of(enemy.body.center().x)))
}

pub(super) fn checksum(game: &Brawler, sum: &mut Checksum) {
    let (hero, terrain) = (&game.hero, &game.terrain);
    let arena = match game.arena {
        Arena::None => 0.0,
        Arena::Ahead(left) => left,
        Arena::Closed(left) | Arena::Won(left) => -left,
    };
    sum.random(&game.dice.course)
        .number(game.camera.x)
        .number(game.camera.back)
        .number(arena)
        .number(terrain.first);
    sum.numbers([game.stage, game.combo, game.combo_left, game.hit_stop, terrain.route.progress]);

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
        add_body(sum, &shot.body).numbers([shot.is_heros().into(), shot.age]);
    }
    for item in &game.items {
        add_body(sum, &item.body).number(item.kind as u32);
    }
    // Stored replays from before there were fixed courses end in a sum without these.
    if let Some(luck) = &game.dice.luck {
        let tally = &game.tally;
        sum.random(luck).numbers([game.clock, game.arena_age, hero.coins, hero.full_health, hero.air_jumps]);
        sum.numbers([game.empty_columns, tally.defeats, tally.best_combo, tally.hits_taken])
            .numbers(hero.perks.progress());
        sum.numbers([hero.perks.owned as u32, (hero.perks.owned >> 32) as u32]);
        sum.numbers(game.ambush.as_ref().map_or([0, 0], |ambush| [ambush.waves_sent, ambush.pause]));
    }
}

fn add_body<'a>(sum: &'a mut Checksum, body: &Body) -> &'a mut Checksum {
    sum.rect(body.rect).point(body.velocity)
}
