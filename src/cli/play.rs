//! `stepcade run`: plays a game without a screen.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;
use std::process::ExitCode;

use super::files::unwritable;
use super::inputs::Inputs;
use super::output::Destination;
use super::tuning::SetupOptions;
use super::{Failure, say};
use crate::sim::replay::check_name;
use crate::sim::{Assists, GameKind, Replay, Setup, Timeline, parse_seed};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupOptions,
    /// A whole number from 0 to 4294967295 [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Let the built-in bot play
    #[arg(long, conflicts_with = "inputs")]
    bot: bool,
    /// Play a file whose lines are a tick and the buttons held from then on, such as "1 primary"
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Stop after this many ticks, at 60 a second, unless the run ends sooner
    #[arg(long, value_name = "N", default_value_t = 36_000, allow_negative_numbers = true)]
    ticks: u32,
    /// Print the state after every tick, not only the last
    #[arg(long)]
    trace: bool,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The player's name in that replay
    #[arg(long, requires = "record")]
    name: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<ExitCode, Failure> {
    let seed = match &options.seed {
        Some(written) => parse_seed(written)?,
        None => getrandom::u32().map_err(|error| format!("cannot pick a seed, so give --seed: {error}"))?,
    };
    let setup = Setup { seed, ..options.setup.resolve(games)? };
    let inputs = options.inputs.as_deref().map(Inputs::read).transpose()?.unwrap_or_default();
    let name = check_name(options.name.as_deref().unwrap_or_default())?;
    if let Some(path) = &options.record {
        // Better to find out now than after the run. What the file holds stays until then.
        OpenOptions::new().create(true).append(true).open(path).map_err(|error| unwritable(path, &error))?;
    }

    let timeline = play(options, setup, &inputs)?;

    if let Some(path) = &options.record {
        let replay = Replay { name: name.to_owned(), ..timeline.to_replay() };
        fs::write(path, replay.to_text() + "\n").map_err(|error| unwritable(path, &error))?;
        if timeline.is_past_recording() {
            let ticks = timeline.recorded_ticks();
            say(&format!(
                "warning: the run outgrew a replay's limits; only its first {ticks} ticks are recorded\n"
            ));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn play(options: &Options, setup: Setup, inputs: &Inputs) -> Result<Timeline, Failure> {
    let (mut timeline, mut output) = (Timeline::new(setup), options.destination.open()?);
    if options.bot || options.inputs.is_some() {
        timeline.add_assist(Assists::BOT);
    }
    while timeline.run().ticks() < options.ticks && !timeline.run().is_over() {
        let run = timeline.run();
        timeline.record(if options.bot { run.bot_input() } else { inputs.at(run.ticks() + 1) });
        if options.trace && !output.is_closed() {
            output.print_json(&timeline.run().state())?;
        }
        if output.is_closed() && options.record.is_none() {
            break;
        }
    }
    if !options.trace {
        output.print_json(&timeline.run().state())?;
    }
    output.finish()?;
    Ok(timeline)
}
