mod arcade;
mod classic;
mod course;
mod enemies;
mod goals;
mod long_runs;
mod scoring;
mod stages;

use stepcade::{Run, Setup};

use super::*;
use crate::engine::Cue;
use crate::testing::{assert_goes_on, idle, play};

const CANNON: Button = Button::Primary;
const LIGHTNING: Button = Button::Secondary;
const BOMB: Button = Button::Special;

fn start(preset: &str, tuning: &str, seed: u32) -> Run {
    Setup::new::<Planes>(preset).unwrap().tuned(tuning).unwrap().start(seed)
}

fn start_in_rules_1(preset: &str, tuning: &str, seed: u32) -> Run {
    Setup::new::<Planes>(preset).unwrap().with_rules(1).unwrap().tuned(tuning).unwrap().start(seed)
}

/// The first stage of `arcade`, with no waves for ten minutes.
fn empty_stage(tuning: &str) -> Run {
    start(
        "arcade",
        &format!("stage.1.clear=true;wave.w.stage=1;wave.w.enemy=scout;wave.w.at=600;{tuning}"),
        1,
    )
}

fn make_safe(run: &mut Run) {
    run.game_mut::<Planes>().player.safe_ticks = u32::MAX;
}

fn idle_until(run: &mut Run, has_happened: impl Fn(&Planes) -> bool) {
    while !has_happened(planes(run)) {
        assert_goes_on(run);
        idle(run, 1);
    }
}

fn fire_bullet(run: &mut Run, offset: Vec2, velocity: Vec2) {
    let game = run.game_mut::<Planes>();
    game.bullets.push(Bullet::new(game.player.at + offset, velocity));
}

fn hit_player(run: &mut Run) {
    fire_bullet(run, vec2(0.0, -20.0), vec2(0.0, 40.0));
    idle(run, 1);
}

fn tuning_of(run: &Run) -> Tuning {
    run.values().typed()
}

fn planes(run: &Run) -> &Planes {
    run.game()
}

/// A preset's craft and weapons, in a sky where nothing comes for ten seconds.
fn empty_sky(preset: &str, tuning: &str) -> Run {
    cleared(start(preset, &format!("campaign=false;enemy_interval=600;{tuning}"), 1))
}

fn cleared(mut run: Run) -> Run {
    idle(&mut run, 1);
    run.game_mut::<Planes>().enemies.clear();
    run
}

/// Puts an enemy that stands still at an offset from the craft.
fn place(run: &mut Run, kind: &str, offset: Vec2, health: f64) {
    let (tuning, game) = (tuning_of(run), run.game_mut::<Planes>());
    game.add_enemy(tuning.enemies.named(kind), game.player.at + offset, health).motion =
        Some(crate::Motion::Line(Vec2::ZERO));
}

fn healths(run: &Run) -> Vec<f64> {
    planes(run).enemies.iter().map(|enemy| enemy.health).collect()
}

/// Fires once, and waits until no shot is left.
fn shoot(run: &mut Run, weapon: Button) {
    run.tick(Input::press(weapon));
    while !planes(run).shots.is_empty() {
        assert_goes_on(run);
        idle(run, 1);
    }
}
