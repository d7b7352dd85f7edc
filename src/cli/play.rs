//! `stepcade run`: plays a game without a screen.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::agent::{Agent, Fault};
use super::files::{check_writable, unwritable};
use super::inputs::Inputs;
use super::lab_page::LabOptions;
use super::output::{Destination, Output};
use super::tuning::SetupOptions;
use super::{Failure, SUCCESS, Status, say};
use crate::grading::USUAL_TICKS;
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
    /// Let a program play: a file such as bot.py, bot.js or Bot.java, or any command that reads a state and prints
    /// buttons, line by line
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["bot", "inputs"])]
    agent: Option<String>,
    /// How long the program may take over each answer; the first gets 5 seconds more, to start
    #[arg(
        long,
        value_name = "MS",
        default_value_t = 2000,
        requires = "agent",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    agent_timeout: u32,
    /// Stop after this many ticks, at 60 a second, unless the run ends sooner [default: 36000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u32>,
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
    lab: LabOptions,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let (setup, terms) = options.setup.resolve(games)?;
    let name = check_name(options.name.as_deref().unwrap_or_default())?;
    let seed = match options.seed.as_deref().map(parse_seed).transpose()?.or(terms.seed_for(name)) {
        Some(seed) => seed,
        None => getrandom::u32().map_err(|error| format!("cannot pick a seed, so give --seed: {error}"))?,
    };
    let (setup, ticks) = (Setup { seed, ..setup }, options.ticks.or(terms.ticks).unwrap_or(USUAL_TICKS));
    let inputs = options.inputs.as_deref().map(Inputs::read).transpose()?.unwrap_or_default();
    options.record.as_deref().map(check_writable).transpose()?;

    let lab_page = options.lab.prepare()?;
    let mut output = options.destination.open()?;
    let player = match &options.agent {
        Some(command) => {
            Player::Agent(Agent::start(command, Duration::from_millis(options.agent_timeout.into()))?)
        }
        None if options.bot => Player::BuiltInBot,
        None => Player::File(inputs),
    };

    let mut timeline = Timeline::new(setup);
    if options.bot || options.inputs.is_some() || options.agent.is_some() {
        timeline.add_assist(Assists::BOT);
    }
    let is_kept = options.record.is_some() || lab_page.is_some();
    let played = play(options, ticks, player, &mut timeline, &mut output, is_kept).and(output.finish());

    // Also after a fault, since the run so far is what explains it.
    let replay = || Replay { name: name.to_owned(), ..timeline.to_replay() };
    if let Some(path) = &options.record {
        fs::write(path, replay().to_text() + "\n").map_err(|error| unwritable(path, &error))?;
    }
    if is_kept && timeline.is_past_recording() {
        let ticks = timeline.recorded_ticks();
        say(&format!(
            "warning: the run outgrew a replay's limits; only its first {ticks} ticks are recorded\n"
        ));
    }
    if let Some(page) = lab_page {
        page.open(&replay())?;
    }
    played.map(|()| SUCCESS)
}

enum Player {
    BuiltInBot,
    /// An empty file presses nothing.
    File(Inputs),
    Agent(Agent),
}

impl Player {
    fn play_tick(&mut self, timeline: &mut Timeline) -> Result<(), Fault> {
        match self {
            Player::BuiltInBot => timeline.record(timeline.run().bot_input()),
            Player::File(inputs) => timeline.record(inputs.at(timeline.run().ticks() + 1)),
            Player::Agent(agent) => agent.play_tick(timeline)?,
        }
        Ok(())
    }
}

/// Unless the run `is_kept`, it stops when nobody reads the output any more.
fn play(
    options: &Options,
    ticks: u32,
    mut player: Player,
    timeline: &mut Timeline,
    output: &mut Output,
    is_kept: bool,
) -> Result<(), Failure> {
    while timeline.run().ticks() < ticks && !timeline.run().is_over() && (is_kept || !output.is_closed()) {
        let tick = timeline.run().ticks();
        player
            .play_tick(timeline)
            .map_err(|fault| format!("between tick {tick} and tick {}, {fault}", tick + 1))?;
        if options.trace && !output.is_closed() {
            output.print_json(&timeline.run().state())?;
        }
    }
    if let Player::Agent(agent) = player {
        agent.finish();
    }
    if options.trace { Ok(()) } else { output.print_json(&timeline.run().state()) }
}
