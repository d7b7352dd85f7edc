mod arcade;
mod classic;
mod long_runs;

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

fn tuning_of(run: &Run) -> Tuning {
    run.values().typed()
}

fn planes(run: &Run) -> &Planes {
    run.game()
}

/// A preset's craft and weapons, in a sky where nothing comes for ten seconds.
fn empty_sky(preset: &str, tuning: &str) -> Run {
    let mut run = start(preset, &format!("campaign=false;enemy_interval=600;{tuning}"), 1);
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
