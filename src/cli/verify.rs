//! `stepcade verify`: a verdict on each replay in some files, folders and zips.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::cores::{self, Progress};
use super::output::Destination;
use super::{Failure, Status, files, say};
use crate::engine::text::{ENGLISH, properties};
use crate::grading::{Checker, Row, USUAL_WORK_LIMIT, Wanted, is_teachers, text_in};
use crate::sim::GameKind;

const ASSIGNMENT: &str = "Assignment (with any of these, other tuning or an assist makes a replay invalid)";

#[derive(clap::Args)]
pub struct WorkOptions {
    /// Refuse a replay with more than so many million things in play, summed over its ticks
    #[arg(long, value_name = "N", default_value_t = USUAL_WORK_LIMIT)]
    pub work_limit: u32,
}

#[derive(clap::Args)]
pub struct Options {
    /// Replay files, or folders or zips of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a table for a spreadsheet instead of lines of JSON
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    work: WorkOptions,
    /// Require this game
    #[arg(long, value_name = "G", help_heading = ASSIGNMENT)]
    game: Option<String>,
    /// Require this version of the rules [default: each replay is judged by its own]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = ASSIGNMENT)]
    rules: Option<String>,
    /// Require this preset
    #[arg(long, value_name = "P", help_heading = ASSIGNMENT)]
    preset: Option<String>,
    /// Require what this tuning file, mod or assignment says, and the preset's values for the rest
    #[arg(long, value_name = "FILE", help_heading = ASSIGNMENT)]
    config: Option<PathBuf>,
    /// Require this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = ASSIGNMENT)]
    seed: Option<String>,
    /// Let runs pass that had a bot, stepping, rewinding or slow motion
    #[arg(long)]
    allow_assists: bool,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let config = match &options.config {
        Some(path) => Some((path.display().to_string(), files::read_needed(path, properties::LARGEST_FILE)?)),
        None => None,
    };
    let wanted = Wanted {
        game: options.game.as_deref(),
        rules: options.rules.as_deref(),
        preset: options.preset.as_deref(),
        config: config.as_ref().map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
        seed: options.seed.as_deref(),
        allow_assists: options.allow_assists,
    };
    let text = text_in(ENGLISH);
    let mut checker = Checker::new(games, wanted).map_err(|error| error.message(&text))?;
    checker.work_limit = options.work.work_limit;
    let mut found = files::gather(&options.paths).files;
    found.retain(|file| file.path.len() == 1 || !is_teachers(file.name()));
    // Finding no file at all is a mistake in the command, not a verdict on a replay.
    if found.is_empty() {
        return Err(format!("there are no replays in {}", options.paths[0].display()).into());
    }
    if options.paths.iter().all(|path| !path.exists()) {
        files::read_needed(&options.paths[0], 0)?;
    }

    let (mut output, mut rows) = (options.destination.open()?, Vec::new());
    let work = |index| checker.row(&found[index]);
    cores::in_order(found.len(), Progress::OnTerminal, work, |row| {
        if !options.csv {
            output.print_json(&row)?;
            output.flush()?;
        }
        rows.push(row);
        Ok(())
    })?;
    if options.csv {
        output.print(&Row::to_csv(&rows, &text))?;
    }
    output.finish()?;

    let valid = rows.iter().filter(|row| row.valid).count();
    if io::stderr().is_terminal() {
        say(&format!("{valid} of {} valid\n", rows.len()));
    }
    Ok(Status::from(valid < rows.len()))
}
