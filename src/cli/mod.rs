//! The native command: `run`, `tuning`, `mod` and `verify`.

mod content;
mod files;
mod inputs;
mod output;
mod play;
mod reference;
mod tuning;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::sim::GameKind;

/// Why the command could not do its job, in words for its user.
type Failure = Box<dyn std::error::Error>;

/// Plays Stepcade's games without a screen, prints their tuning and content, and verifies replays.
#[derive(Parser)]
#[command(name = "stepcade", version)]
#[command(after_help = "Exit status: 0 for success, 1 when verify finds an invalid replay, 2 for bad input.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game without a screen, and print its state as JSON
    Run(play::Options),
    /// Print every tuning value of a game, as a file that --config loads
    Tuning(tuning::Options),
    /// Print a game's built-in enemies, waves and stages, as a mod that --config loads
    Mod(content::Options),
    /// Play replays again, and print a verdict on each
    Verify(verify::Options),
}

pub(crate) fn run(games: &[&'static GameKind]) -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(options) => play::run(&options, games),
        Command::Tuning(options) => tuning::run(&options, games),
        Command::Mod(options) => content::run(&options, games),
        Command::Verify(options) => verify::run(&options, games),
    };
    outcome.unwrap_or_else(|failure| {
        failure.to_string().lines().for_each(|line| say(&format!("error: {line}\n")));
        ExitCode::from(2)
    })
}

/// Writes to standard error. Unlike `eprint!`, it does not panic when nobody is listening.
fn say(message: &str) {
    _ = io::stderr().write_all(message.as_bytes());
}
