//! What Brawler's tests share.

mod bosses;
mod campaign;
mod course;
mod fights;
mod foes;
mod jumping;
mod perks;
mod physics;
mod runs;
mod world;

use stepcade::{Run, Setup};

use super::body::Body;
use super::tables::Kind;
use super::terrain::{Column, LOWEST_TOP};
use super::*;
use crate::engine::Cue;
use crate::testing::{assert_goes_on, idle, play};

const JUMP: Button = Button::Primary;
const PUNCH: Button = Button::Secondary;
const THROW: Button = Button::Special;

fn start(preset: &str, tuning: &str, seed: u32) -> Run {
    Setup::new::<Brawler>(preset).unwrap().tuned(tuning).unwrap().start(seed)
}

fn start_rules_1(preset: &str, tuning: &str, seed: u32) -> Run {
    Setup::new::<Brawler>(preset).unwrap().with_rules(1).unwrap().tuned(tuning).unwrap().start(seed)
}

fn tuning_of(run: &Run) -> Tuning {
    run.values().typed()
}

fn game(run: &Run) -> &Brawler {
    run.game()
}

fn arrange(run: &mut Run) -> &mut Brawler {
    run.game_mut()
}

fn hero(run: &Run) -> &Hero {
    &game(run).hero
}

fn repeat(run: &mut Run, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(input));
}

/// An empty world, drawn with a letter for each column: a digit is its level, `_` a pit and `=` a ledge.
/// Level 0 goes on to the right. The hero stands on column 4.
fn on_map(preset: &str, tuning: &str, map: &str) -> Run {
    let mut run = start(preset, tuning, 1);
    let game = arrange(&mut run);
    let stage = game.stage;
    let column = |letter: char| Column {
        level: letter.to_digit(10).unwrap_or(0),
        is_pit: letter == '_',
        has_ledge: letter == '=',
        stage,
        ..Column::default()
    };
    game.terrain.columns = format!("{map:0<60}").chars().map(column).collect();
    game.hero.body.rect.x = 260.0;
    game.hero.body.rect.y = game.terrain.top(4) - game.hero.body.rect.h;
    game.enemies.clear();
    game.items.clear();
    run
}

fn built_in() -> Tuning {
    tuning_of(&start("arcade", "", 1))
}

/// Level ground, and one enemy this far to the right of the hero's centre.
fn facing(name: &str, distance: f64, tuning: &str) -> Run {
    let mut run = on_map("arcade", tuning, "");
    let x = hero(&run).body.center().x + distance;
    add_enemy(&mut run, name, x);
    run
}

fn add_enemy(run: &mut Run, name: &str, x: f64) {
    let tuning = tuning_of(run);
    arrange(run).spawn(tuning.enemy_kinds.named(name), x, &tuning);
}

fn enemy(run: &Run) -> &Enemy {
    &game(run).enemies[0]
}

/// Plays until `is_done`, which must be within ten seconds, and returns the ticks that it took.
fn until(run: &mut Run, input: Input, is_done: impl Fn(&Run) -> bool) -> u32 {
    for ticks in 0..600 {
        if is_done(run) {
            return ticks;
        }
        run.tick(input);
    }
    panic!("it never happened");
}

/// Attacks, and waits until the next punch may follow.
fn attack(run: &mut Run, button: Button) {
    run.tick(Input::press(button));
    until(run, Input::default(), |run| hero(run).since_attack >= 11 && hero(run).wish.is_none());
}

/// Puts the hero above the enemy and lets it come down.
fn drop_on_enemy(run: &mut Run) {
    let target = enemy(run).body.rect;
    let body = &mut arrange(run).hero.body;
    (body.rect.x, body.rect.y) = (target.x, target.y - body.rect.h - 10.0);
    idle(run, 10);
}

/// The deeds that the last tick reported.
fn deeds(run: &Run) -> Vec<&'static str> {
    let deed = |cue: &Cue| if let Cue::Deed(name) | Cue::Reach(name, _) = *cue { Some(name) } else { None };
    run.cues.0.iter().filter_map(deed).collect()
}

/// Shuts the hero into an arena on level ground, with that stage's boss as the only enemy.
fn in_arena(stage: u32, tuning: &str) -> Run {
    let mut run = on_map("arcade", &format!("first_stage={stage};{tuning}"), "");
    (arrange(&mut run).arena, arrange(&mut run).hero.safety) = (Arena::Ahead(0.0), u32::MAX);
    until(&mut run, Input::default(), |run| game(run).boss().is_some_and(|boss| boss.body.rect.y > 100.0));
    run
}

/// Waits for an enemy's ball, punches it, and gives it time to fly back.
fn parry_the_ball(run: &mut Run) {
    until(run, Input::default(), |run| game(run).shots.first().is_some_and(|ball| ball.body.rect.x < 350.0));
    attack(run, PUNCH);
    idle(run, 24);
}
