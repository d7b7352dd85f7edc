//! The native command: `run`, `starter`, `tuning`, `mod`, `verify`, `grade`, `new` and `publish`.

mod agent;
mod content;
mod cores;
mod files;
mod grade;
mod inputs;
mod lab_page;
mod output;
mod own_game;
mod play;
mod race;
mod referee;
mod reference;
mod scratch;
mod starter;
mod tuning;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Parser, Subcommand};

use crate::sim::GameKind;

/// Why the command could not do its job, in words for its user.
type Failure = Box<dyn std::error::Error>;

/// The exit status.
type Status = u8;
const SUCCESS: Status = 0;
const BAD_INPUT: Status = 2;

/// Plays Stepcade's games without a screen, lets programs play them, prints their tuning and content, verifies replays, grades a class and starts a game of your own.
#[derive(Parser)]
#[command(name = "stepcade", version)]
#[command(
    after_help = "Exit status: 0 for success, 1 when verify finds an invalid replay, 2 for bad input or a program that fails."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game without a screen, and print its state as JSON
    Run(play::Options),
    /// Print a small bot to start from, in Python, JavaScript or Java
    Starter(starter::Options),
    /// Print every tuning value of a game, as a file that --config loads
    Tuning(tuning::Options),
    /// Print a game's built-in enemies, waves and stages, as a mod that --config loads
    Mod(content::Options),
    /// Play replays again, and print a verdict on each
    Verify(verify::Options),
    /// Turn a class's hand-ins into a row and a grade for each student
    Grade(grade::Options),
    /// Make the crate of a game of your own
    New(own_game::new::Options),
    /// In that crate, as `cargo run -- publish`: build its site, its single file and the page that grades its replays
    Publish(own_game::publish::Options),
    #[command(hide = true)]
    FinishPage,
}

pub(crate) fn run(arguments: Vec<OsString>, games: &[&'static GameKind]) -> Status {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        // The help and the version also come this way.
        Err(message) => {
            _ = message.print();
            return if message.use_stderr() { BAD_INPUT } else { SUCCESS };
        }
    };
    let outcome = match command {
        Command::Run(options) => play::run(&options, games),
        Command::Starter(options) => starter::run(&options, games),
        Command::Tuning(options) => tuning::run(&options, games),
        Command::Mod(options) => content::run(&options, games),
        Command::Verify(options) => verify::run(&options, games),
        Command::Grade(options) => grade::run(&options, games),
        Command::New(options) => own_game::new::run(&options),
        Command::Publish(options) => own_game::publish::run(&options),
        Command::FinishPage => own_game::page::run(games),
    };
    outcome.unwrap_or_else(|failure| {
        failure.to_string().lines().for_each(|line| say(&format!("error: {line}\n")));
        BAD_INPUT
    })
}

/// Writes to standard error. Unlike `eprint!`, it does not panic when nobody is listening.
fn say(message: &str) {
    _ = io::stderr().write_all(message.as_bytes());
}
