//! A bot of reflexes. It first decides what the fight asks for, and then lets the terrain overrule that.

use stepcade::{Button, Buttons, Hands, Rect};

use super::arena::Arena;
use super::body::Body;
use super::enemy::{Enemy, State, Weakness};
use super::item::Item;
use super::moves::Move;
use super::perk::Effect;
use super::terrain::{COLUMN_WIDTH, column_at};
use super::{Brawler, FIELD, Tuning};

#[derive(Default)]
struct Plan {
    /// -1, 0 or 1.
    run: f64,
    jump: bool,
    punch: bool,
    throw: bool,
}

pub(super) fn buttons(game: &Brawler, tuning: &Tuning, hands: &Hands) -> Buttons {
    let hero = &game.hero.body;
    let can_jump = hero.is_standing && hands.can_press(Button::Primary);

    let mut plan = target(game)
        .map_or_else(|| Plan { run: way_on(game), ..Plan::default() }, |enemy| engage(game, enemy, tuning));
    dodge(game, &mut plan);
    step_aside(game, tuning, &mut plan);
    plan.punch |= wants_to_buy(game);
    mind_the_terrain(game, can_jump, tuning, &mut plan);

    let is_rising = hero.velocity.y < 0.0 && hands.holds(Button::Primary);
    Buttons::NONE
        .with_if(Button::Left, plan.run < 0.0)
        .with_if(Button::Right, plan.run > 0.0)
        .with_if(Button::Primary, is_rising || plan.jump && can_jump)
        .with_if(Button::Secondary, plan.punch && hands.can_press(Button::Secondary))
        .with_if(Button::Special, plan.throw && hands.can_press(Button::Special))
        .with_if(Button::Down, game.closed_arena().is_some())
}

/// With nobody to fight it runs on. If the gates are shut, it picks up a boss's prizes and waits in the middle.
fn way_on(game: &Brawler) -> f64 {
    let goal = match game.arena {
        Arena::Won(left) => {
            let is_prize = |item: &&Item| item.body.mass > 0.0 && item.body.rect.x > left;
            game.items.iter().find(is_prize).map_or(left + FIELD.x / 2.0, |item| item.body.center().x)
        }
        Arena::Closed(left) if game.ambush.is_some() => left + FIELD.x / 2.0,
        _ => return 1.0,
    };
    let distance = goal - game.hero.body.center().x;
    if distance.abs() < 20.0 { 0.0 } else { distance.signum() }
}

/// The space between two bodies, from side to side.
fn gap(one: &Body, other: &Body) -> f64 {
    (one.center().x - other.center().x).abs() - (one.rect.w + other.rect.w) / 2.0
}

/// The nearest enemy worth stopping for. It goes far back only for one that bars the way.
fn target(game: &Brawler) -> Option<&Enemy> {
    let hero = &game.hero.body;
    let is_worth_it = |enemy: &&Enemy| {
        let range = if enemy.body.center().x > hero.center().x { 300.0 } else { 70.0 };
        let is_level = (enemy.body.rect.bottom() - hero.rect.bottom()).abs() < 150.0;
        enemy.is_fighting()
            && (enemy.is_boss || enemy.is_ambusher || is_level && gap(hero, &enemy.body) < range)
    };
    game.enemies.iter().filter(is_worth_it).min_by_key(|enemy| gap(hero, &enemy.body) as i32)
}

fn engage(game: &Brawler, enemy: &Enemy, tuning: &Tuning) -> Plan {
    let hero = &game.hero;
    let (side, gap) = (hero.body.side_of(enemy.body.center().x), gap(&hero.body, &enemy.body));
    let is_facing = hero.facing == side;
    if let Some(plan) = play_on_weakness(game, enemy, gap) {
        return plan;
    }
    let is_blocked = enemy.blocks(side) && hero.power == 0 && !enemy.can_be_dazed_by(Weakness::Uppercut);
    let is_above = enemy.body.rect.bottom() < hero.body.center().y - 14.0;
    let is_below = enemy.body.rect.y > hero.body.center().y + 22.0;
    let is_in_reach = gap < tuning.punch_reach + 6.0;
    let run = match enemy.current_move() {
        // Out from under a leap or a dive. In an arena, to the side with more room.
        Some(Move::Leap { ticks } | Move::Quake { ticks }) if enemy.state == State::Attacking => {
            let landing =
                enemy.body.center().x + enemy.body.velocity.x * (f64::from(ticks) - f64::from(enemy.age));
            let is_clear = (landing - hero.body.center().x).abs() > enemy.body.rect.w * 2.0;
            if is_clear { 0.0 } else { (game.camera.x + 400.0 - landing).signum() }
        }
        Some(Move::Dive { .. }) if enemy.state == State::Attacking => -side,
        _ if is_below && hero.body.is_standing => 1.0,
        _ if gap > tuning.punch_reach * 0.75 || !is_facing => side,
        _ => 0.0,
    };
    Plan {
        run,
        jump: is_above && gap < 90.0 && enemy.state != State::Attacking
            || is_blocked && gap < 60.0 && !enemy.has_armour(),
        punch: is_facing && is_in_reach && !is_above && !is_below && !is_blocked,
        throw: is_facing
            && hero.ammo > 0
            && gap > 90.0
            && enemy.health > 3
            && enemy.state != State::Attacking,
    }
}

/// What to do about an enemy that plain punches will not reach, until it is dazed.
fn play_on_weakness(game: &Brawler, enemy: &Enemy, gap: f64) -> Option<Plan> {
    let hero = &game.hero;
    let side = hero.body.side_of(enemy.body.center().x);
    let turn = if hero.facing == side { 0.0 } else { side };
    let keep_away = if gap < 90.0 { -side } else { turn };
    let is_low = enemy.body.rect.bottom() > hero.body.rect.y;
    let to_middle = (game.camera.x + 400.0 - hero.body.center().x).signum();
    let run = match (enemy.kind.weakness?, enemy.current_move()?) {
        _ if enemy.state == State::Dazed => return None,
        (Weakness::Stomp | Weakness::Wall, Move::Leap { .. } | Move::Quake { .. })
            if enemy.state == State::Attacking =>
        {
            return None;
        }
        (Weakness::Stomp, _) if !enemy.is_wary && enemy.state != State::Attacking => {
            let is_over_it = gap < -hero.body.rect.w;
            let would_bump = gap < 24.0 && hero.body.rect.bottom() > enemy.body.rect.y;
            let run = if is_over_it || would_bump { 0.0 } else { side };
            return Some(Plan { run, jump: gap < 70.0, ..Plan::default() });
        }
        (Weakness::Stomp, _) if !enemy.is_open() => keep_away,
        (Weakness::Parry, _) if !enemy.is_boss => return None,
        (Weakness::Parry, Move::Dive { .. }) if enemy.state == State::Attacking => {
            return Some(Plan { run: side, jump: gap < 110.0, ..Plan::default() });
        }
        (Weakness::Parry, _) if is_low && enemy.is_open() => return None,
        // From right underneath, a shot cannot be met with a fist.
        (Weakness::Parry, _) if gap < 110.0 => to_middle,
        (Weakness::Parry, _) => turn,
        (Weakness::Wall, _) if enemy.has_armour() && hero.power == 0 => keep_away,
        _ => return None,
    };
    Some(Plan { run, ..Plan::default() })
}

/// Gets out from under what falls, and waits for a geyser that would catch it.
fn step_aside(game: &Brawler, tuning: &Tuning, plan: &mut Plan) {
    let hero = &game.hero.body;
    for shot in game.shots.iter().filter(|shot| shot.is_raining()) {
        let away = shot.body.side_of(hero.center().x);
        if gap(hero, &shot.body) < 8.0 {
            plan.run = away;
        } else if gap(hero, &shot.body) < 30.0 && plan.run == -away {
            plan.run = 0.0;
        }
    }
    for geyser in game.geysers(tuning).filter(|geyser| geyser.erupts_in() < 30) {
        let away = -hero.side_of(geyser.jet.center().x);
        if geyser.jet.grown(4.0, 0.0).overlaps(hero.rect) {
            plan.run = away;
        } else if geyser.jet.grown(30.0, 200.0).overlaps(hero.rect) && plan.run == -away {
            plan.run = 0.0;
        }
    }
}

/// It buys whatever it can pay for, unless that costs hearts.
fn wants_to_buy(game: &Brawler) -> bool {
    game.market.stall_at(&game.hero).is_some_and(|stall| {
        let costs_hearts = stall.perk.effects.iter().any(|effect| matches!(effect, Effect::Frail { .. }));
        stall.can_sell_to(&game.hero) && !costs_hearts
    })
}

/// Punches back what it can, and jumps the rest.
fn dodge(game: &Brawler, plan: &mut Plan) {
    let hero = &game.hero.body;
    let arrives_within = |threat: &Body, ticks: f64| {
        let closing = (threat.velocity.x - hero.velocity.x) * threat.side_of(hero.center().x);
        closing > 1.0 && gap(hero, threat) < closing * ticks && threat.rect.bottom() > hero.rect.y
    };
    for shot in game.shots.iter().filter(|shot| !shot.is_heros()) {
        if shot.can_be_returned() && shot.heading() != game.hero.facing {
            plan.punch |= arrives_within(&shot.body, 9.0);
            plan.throw = false;
        } else {
            plan.jump |= arrives_within(&shot.body, 9.0);
        }
    }
    for enemy in game.enemies.iter().filter(|enemy| enemy.is_steady()) {
        let Some(Move::Dash { speed, .. }) = enemy.current_move() else { continue };
        let wait = match enemy.state {
            State::WindingUp => f64::from(enemy.countdown),
            State::Attacking => 0.0,
            _ => continue,
        };
        let is_in_the_way = enemy.body.side_of(hero.center().x) == enemy.facing;
        let ticks = wait + gap(hero, &enemy.body) / speed;
        if is_in_the_way && ticks < 24.0 {
            *plan = Plan {
                jump: ticks < 13.0,
                run: if wait == 0.0 && !hero.is_standing { -enemy.facing } else { 0.0 },
                ..Plan::default()
            };
        }
    }
}

fn mind_the_terrain(game: &Brawler, can_jump: bool, tuning: &Tuning, plan: &mut Plan) {
    let (hero, terrain) = (&game.hero.body, &game.terrain);
    let ahead = hero.center().x + plan.run * (hero.rect.w / 2.0 + tuning.run_speed * 5.0);
    plan.jump |= terrain.ground(column_at(ahead)) < hero.rect.bottom();

    let braking = tuning.run_speed * (f64::from(tuning.run_up) / 2.0 + 2.0);
    let Some(pit) = pit_near(game, braking) else { return };
    if pit.x + pit.w / 2.0 < hero.rect.x && hero.rect.right() > pit.right() + 8.0 {
        // It is across, and never turns back.
        plan.run = plan.run.max(0.0);
    } else if hero.rect.right() > pit.x {
        (plan.run, plan.jump) = (1.0, true);
    } else if can_jump {
        plan.jump = hero.rect.right() + hero.velocity.x > pit.x;
        plan.run = if plan.jump { 1.0 } else { plan.run };
    } else {
        plan.run = if will_clear(hero, pit, tuning) { 1.0 } else { plan.run.min(0.0) };
    }
    plan.punch &= hero.rect.x > pit.right() || !hero.is_standing;
}

/// The mouth of a pit within `distance` of the hero.
fn pit_near(game: &Brawler, distance: f64) -> Option<Rect> {
    let (rect, terrain) = (game.hero.body.rect, &game.terrain);
    let is_pit = |index: &i32| terrain.column(*index).is_pit;
    let start = (column_at(rect.x - distance)..=column_at(rect.right() + distance)).find(is_pit)?;
    let width = (start..terrain.indices().end).take_while(is_pit).count() as f64 * COLUMN_WIDTH;
    Some(Rect::new(f64::from(start) * COLUMN_WIDTH, terrain.top(start), width, 0.0))
}

/// Whether the hero, in the air, is sure to reach the far rim.
fn will_clear(hero: &Body, pit: Rect, tuning: &Tuning) -> bool {
    let (gravity, speed) = (tuning.gravity * tuning.fall_gravity, hero.velocity.y);
    let drop = (pit.y - hero.rect.bottom()).max(0.0);
    let ticks = ((speed * speed + 2.0 * gravity * drop).sqrt() - speed) / gravity - 2.0;
    hero.rect.right() + hero.velocity.x * ticks > pit.right()
}
