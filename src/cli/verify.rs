//! `stepcade verify`: grades files and folders of replays, on every core.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::files::{self, Found};
use super::output::Destination;
use super::{Failure, Status, say};
use crate::engine::text::{Text, properties};
use crate::grading::{Checker, Row, Terms, to_csv};
use crate::sim::{GameKind, replay};

const ASSIGNMENT: &str = "Assignment (with any of these, other tuning or an assist makes a replay invalid)";

#[derive(clap::Args)]
pub struct Options {
    /// Replay files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a table for a spreadsheet instead of lines of JSON
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    destination: Destination,
    /// Require this game
    #[arg(long, value_name = "G", help_heading = ASSIGNMENT)]
    game: Option<String>,
    /// Require this version of the rules [default: each replay is judged by its own]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = ASSIGNMENT)]
    rules: Option<String>,
    /// Require this preset
    #[arg(long, value_name = "P", help_heading = ASSIGNMENT)]
    preset: Option<String>,
    /// Require the values in this tuning file or mod, and the preset's for the rest
    #[arg(long, value_name = "FILE", help_heading = ASSIGNMENT)]
    config: Option<PathBuf>,
    /// Require this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = ASSIGNMENT)]
    seed: Option<String>,
    /// Let runs pass that had a bot, stepping, rewinding or slow motion
    #[arg(long, help_heading = ASSIGNMENT)]
    allow_assists: bool,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let config = match &options.config {
        Some(path) => Some((path.display().to_string(), files::read_needed(path, properties::LARGEST_FILE)?)),
        None => None,
    };
    let terms = Terms {
        game: options.game.as_deref(),
        rules: options.rules.as_deref(),
        preset: options.preset.as_deref(),
        config: config.as_ref().map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
        seed: options.seed.as_deref(),
        allow_assists: options.allow_assists,
    };
    let checker = Checker::new(games, terms)?;
    let rows = grade_all(&checker, &find_some(&options.paths)?);

    let mut output = options.destination.open()?;
    if options.csv {
        output.print(&to_csv(&rows, &Text::english()))?;
    } else {
        rows.iter().try_for_each(|row| output.print_json(row))?;
    }
    output.finish()?;

    let valid = rows.iter().filter(|row| row.valid).count();
    if io::stderr().is_terminal() {
        say(&format!("{valid} of {} valid\n", rows.len()));
    }
    Ok(Status::from(valid < rows.len()))
}

/// Finding no file at all is a mistake in the command, not a verdict on a replay.
fn find_some(paths: &[PathBuf]) -> Result<Vec<Found>, Failure> {
    let found = files::find_all(paths);
    if found.iter().any(|file| file.fault.is_none()) {
        return Ok(found);
    }
    Err(match found.first() {
        Some(Found { path, fault: Some(fault) }) => format!("cannot read {}: {fault}", path.display()),
        _ => format!("there are no replays in {}", paths[0].display()),
    }
    .into())
}

/// Each core takes the next file as it becomes free. The rows keep the order of the files.
fn grade_all(checker: &Checker, found: &[Found]) -> Vec<Row> {
    let shows_progress = io::stderr().is_terminal();
    let (sender, receiver) = mpsc::channel();
    let next = &AtomicUsize::new(0);
    let mut rows = Vec::new();
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(file) = found.get(index) else { break };
                    _ = sender.send((index, grade(checker, file)));
                }
            });
        }
        for row in receiver {
            rows.push(row);
            if shows_progress {
                say(&format!("\rVerified {} of {}", rows.len(), found.len()));
            }
        }
    });
    if shows_progress {
        say(&format!("\r{:40}\r", ""));
    }
    rows.sort_by_key(|&(index, _)| index);
    rows.into_iter().map(|(_, row)| row).collect()
}

fn grade(checker: &Checker, file: &Found) -> Row {
    let name = file.path.display().to_string();
    if let Some(fault) = &file.fault {
        return Row::unreadable(&name, fault);
    }
    match files::read_up_to(&file.path, replay::LARGEST_TEXT) {
        Ok(bytes) => checker.grade(&name, &bytes),
        Err(fault) => Row::unreadable(&name, &fault),
    }
}
