//! The bot. It imagines a few short moves, and takes the one that best trades danger against getting to its goal.

use stepcade::{Button, Buttons, Hands, Input, Vec2, vec2};

use super::beam::Beam;
use super::bullet::BULLET_RADIUS;
use super::enemy::{self, Enemy};
use super::pickup::Gift;
use super::{Planes, Tuning};

/// How many ticks ahead it looks.
const HORIZON: f64 = 28.0;
/// A move is a tap or a dash of this many ticks, and then standing still.
const MOVE_TICKS: [f64; 2] = [3.0, 12.0];
/// It would rather not pass closer to anything than this.
const COMFORT: f64 = 14.0;
/// With this much danger even in the best move, it is about to be hit.
const PANIC: f64 = 2200.0;

const SIDEWAYS: [Option<Button>; 3] = [None, Some(Button::Left), Some(Button::Right)];
const UP_OR_DOWN: [Option<Button>; 3] = [None, Some(Button::Up), Some(Button::Down)];

struct Move {
    buttons: Buttons,
    velocity: Vec2,
    ticks: f64,
    danger: f64,
}

pub(super) fn buttons(game: &Planes, tuning: &Tuning, hands: &Hands) -> Buttons {
    let player = &game.player;
    let mut moves = possible_moves(game, tuning, hands);
    for bullet in &game.bullets {
        add_danger(&mut moves, bullet.at, bullet.velocity, BULLET_RADIUS, game, tuning);
    }
    for enemy in &game.enemies {
        let bounds = enemy.shape().bounds();
        add_danger(
            &mut moves,
            bounds.center(),
            enemy.mover.velocity,
            bounds.w.max(bounds.h) * 0.7,
            game,
            tuning,
        );
    }

    for beam in game.beams(tuning) {
        add_beam_danger(&mut moves, &beam, game, tuning);
    }

    let goal = goal(game, tuning);
    let cost = |option: &Move| {
        let off = player.at + option.velocity * option.ticks - goal;
        option.danger + off.x.abs() * 0.1 + off.y.abs() * 0.04
    };
    let Some(best) = moves.iter().flatten().min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
        return Buttons::NONE;
    };

    let wants_bomb = best.danger > PANIC && player.safe_ticks == 0;
    best.buttons
        .with(Button::Primary)
        .with_if(Button::Secondary, wants_lightning(game, best.danger, tuning))
        .with_if(Button::Special, wants_bomb)
}

fn wants_lightning(game: &Planes, danger: f64, tuning: &Tuning) -> bool {
    let player = &game.player;
    let would_overheat = tuning.overheat_time > 0 && player.charge < 2.0 * tuning.lightning_cost;
    let is_ahead = |enemy: &&Enemy| (enemy.mover.at.x - player.at.x).abs() < enemy.shape().bounds().w / 2.0;
    let is_worth_a_bolt = |enemy: &Enemy| enemy::armour_of(enemy, &game.enemies) > 0.0 || player.charge > 0.6;
    !would_overheat && (danger > PANIC / 20.0 || game.enemies.iter().filter(is_ahead).any(is_worth_a_bolt))
}

/// Those that the hands can make now. Standing still is the first, so it wins a tie.
fn possible_moves(game: &Planes, tuning: &Tuning, hands: &Hands) -> [Option<Move>; 18] {
    std::array::from_fn(|index| {
        let (mut buttons, ticks) = (Buttons::NONE, MOVE_TICKS[index / 9]);
        for button in [SIDEWAYS[index % 3], UP_OR_DOWN[index / 3 % 3]].into_iter().flatten() {
            if !hands.can_hold(button) {
                return None;
            }
            buttons = buttons.with(button);
        }
        let (player, direction) = (&game.player, Input::hold(buttons).direction().direction());
        let end =
            tuning.inside(player.at + direction * player.speed(tuning) * ticks, tuning.player_size / 2.0);
        Some(Move { buttons, velocity: (end - player.at) / ticks, ticks, danger: 0.0 })
    })
}

/// Weighs a round thing that keeps its course: the nearer and the sooner it passes, the worse.
fn add_danger(
    moves: &mut [Option<Move>],
    at: Vec2,
    velocity: Vec2,
    radius: f64,
    game: &Planes,
    tuning: &Tuning,
) {
    let (offset, reach) = (at - game.player.at, radius + tuning.player_core);
    let within_a_dash = reach + COMFORT + game.player.speed(tuning) * MOVE_TICKS[1];
    if closest_pass(offset, velocity, HORIZON).0 > within_a_dash {
        return;
    }
    let weigh = |(distance, when): (f64, f64)| {
        let closeness = (1.0 - (distance - reach) / COMFORT).clamp(0.0, 1.0);
        (if distance < reach + 1.0 { 20_000.0 } else { 150.0 * closeness * closeness }) / (4.0 + when)
    };
    for option in moves.iter_mut().flatten() {
        let relative = velocity - option.velocity;
        let moving = closest_pass(offset, relative, option.ticks);
        let (distance, when) =
            closest_pass(offset + relative * option.ticks, velocity, HORIZON - option.ticks);
        option.danger += weigh(moving).max(weigh((distance, option.ticks + when)));
    }
}

/// Weighs a beam by the first moment at which a move would be in it.
fn add_beam_danger(moves: &mut [Option<Move>], beam: &Beam, game: &Planes, tuning: &Tuning) {
    let area = beam.area.grown(tuning.player_core + COMFORT / 2.0, tuning.player_core);
    for option in moves.iter_mut().flatten() {
        let is_in_it = |&when: &f64| {
            let at = game.player.at + option.velocity * when.min(option.ticks) - beam.velocity * when;
            area.nearest(at) == at
        };
        let mut burning =
            (beam.wait.saturating_sub(4).max(1)..=HORIZON as u32).map(f64::from).filter(is_in_it);
        // Every further tick counts a little, so that a craft at the edge takes the short way out.
        if let Some(when) = burning.next() {
            option.danger += 20_000.0 / (4.0 + when) + 40.0 * burning.count() as f64;
        }
    }
}

/// How near something at `offset` comes from the next tick on, and when.
fn closest_pass(offset: Vec2, velocity: Vec2, ticks: f64) -> (f64, f64) {
    let when = (-offset.dot(velocity) / (velocity.dot(velocity) + 1e-9)).min(ticks).max(1.0);
    ((offset + velocity * when).length(), when)
}

/// A gift if there is one, or else the place from which to shoot the lowest enemy.
fn goal(game: &Planes, tuning: &Tuning) -> Vec2 {
    let (field, at) = (tuning.field(), game.player.at);
    let home = vec2(field.w / 2.0, field.h * 0.84);
    if let Some(gift) =
        game.pickups.iter().find(|pickup| pickup.gift != Gift::Star && pickup.mover.at.y > field.h * 0.45)
    {
        return gift.mover.at;
    }
    let urgency = |enemy: &Enemy| enemy.mover.at.y + if enemy.gift.is_some() { 200.0 } else { 0.0 };
    let in_front = game.enemies.iter().filter(|enemy| enemy.mover.at.y < at.y - 110.0);
    in_front.max_by(|a, b| urgency(a).total_cmp(&urgency(b))).map_or(home, |prey| {
        let flight_ticks = ((at.y - prey.mover.at.y) / tuning.shot_speed).min(20.0);
        vec2(prey.mover.at.x + prey.mover.velocity.x * flight_ticks, home.y)
    })
}
