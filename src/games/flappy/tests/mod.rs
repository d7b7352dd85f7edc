mod classic;
mod course;
mod goals;
mod long_runs;
mod picture;
mod prizes;
mod towers;

use stepcade::{Run, Setup};

use super::pipe::Pipe;
use super::*;
use crate::engine::Cue;
use crate::testing::{assert_goes_on, idle, modded, play, state_json};

const FLAP: Button = Button::Primary;

fn start(preset: &str, tuning: &str, seed: u32) -> Run {
    Setup::new::<Flappy>(preset).unwrap().tuned(tuning).unwrap().start(seed)
}

fn flappy(run: &Run) -> &Flappy {
    run.game()
}

/// Every pipe that the bot meets, with the tick on which it appeared.
fn pipes_met(preset: &str, seed: u32, ticks: u32) -> Vec<(u32, Pipe)> {
    let mut run = start(preset, "", seed);
    let mut met = Vec::new();
    while run.ticks() < ticks && !run.is_over() {
        met.extend(
            flappy(&run)
                .course
                .pipes
                .iter()
                .filter(|pipe| pipe.age == 0)
                .map(|pipe| (run.ticks(), pipe.clone())),
        );
        run.tick(run.bot_input());
    }
    met
}

fn range_of(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// `arcade` with a mod that lays out pipes, and a weightless bird that reaches from y = 310 to 346.
fn floating_through(pipes: &str) -> Run {
    modded("flappy", &format!("gravity = 0\nfirst_pipe_x = 200\n{pipes}")).start(1)
}

/// Lets the bot play until so many pipes are behind it.
fn play_past(run: &mut Run, pipes: u32) {
    while flappy(run).passed < pipes {
        assert_goes_on(run);
        play(run, 1);
    }
}

/// The deeds of the last tick, each with its level if it has one.
fn deeds(run: &Run) -> impl Iterator<Item = (&'static str, Option<u32>)> {
    run.cues.0.iter().filter_map(|cue| match *cue {
        Cue::Deed(name) => Some((name, None)),
        Cue::Reach(name, level) => Some((name, Some(level))),
        _ => None,
    })
}

/// Presses nothing until the run is over, and returns its deeds.
fn drift_to_the_end(run: &mut Run) -> Vec<(&'static str, Option<u32>)> {
    let mut done = Vec::new();
    while !run.is_over() {
        assert_goes_on(run);
        idle(run, 1);
        done.extend(deeds(run));
    }
    done
}

fn times(deed: &str, done: &[(&str, Option<u32>)]) -> usize {
    done.iter().filter(|(name, _)| *name == deed).count()
}
