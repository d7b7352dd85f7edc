//! `stepcade grade`: from an assignment and a class's hand-ins to a row for each student.

use std::fs;
use std::path::{Path, PathBuf};

use super::cores::{self, Progress};
use super::output::Destination;
use super::race::RaceFiles;
use super::referee::{Referee, RunOptions};
use super::verify::WorkOptions;
use super::{Failure, SUCCESS, Status, files, say};
use crate::engine::Error;
use crate::engine::text::{Language, Text, properties};
use crate::grading::{Assignment, Class, Gradebook, LARGEST_ROSTER, Outcome, Roster, decode, text_in};
use crate::sim::GameKind;

#[derive(clap::Args)]
pub struct Options {
    /// The assignment's file, or the students' link in quotes
    assignment: String,
    /// Zips as Moodle, Canvas or Blackboard give them, folders with a folder for each student, or files
    #[arg(required = true, value_name = "HAND-INS")]
    hand_ins: Vec<PathBuf>,
    /// The class: CSV with the columns id and student, Moodle's grading worksheet or Canvas's gradebook export
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// Write the platform's sheet, filled in, to this file [default: beside the output, if that is a file]
    #[arg(long, value_name = "FILE", requires = "roster")]
    sheet: Option<PathBuf>,
    /// The column of Canvas's gradebook to fill [default: the one with the assignment's title]
    #[arg(long, value_name = "TITLE", requires = "roster")]
    column: Option<String>,
    /// The language of the reasons, such as zh-CN
    #[arg(long, value_name = "TAG", default_value = "en")]
    lang: String,
    #[command(flatten)]
    work: WorkOptions,
    #[command(flatten)]
    running: RunOptions,
    /// Write the runs on the first seed to this folder, for a race on verify.html
    #[arg(long, value_name = "FOLDER", requires = "run")]
    race: Option<PathBuf>,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let text = text_in(Language::named(&options.lang)?);
    let in_words = |error: Error| error.message(&text);
    let (name, written) = text_of(&options.assignment)?;
    let mut assignment = Assignment::read(name, &written, games).map_err(in_words)?;
    assignment.checker.work_limit = options.work.work_limit;
    let roster = options.roster.as_deref().map(|path| read_roster(path, &text)).transpose()?;
    let referee = Referee::new(&options.running, &assignment)?;

    let title = &assignment.terms().title;
    let place =
        roster.as_ref().map(|roster| roster.place(options.column.as_deref(), title).map_err(in_words));
    let platform = roster.as_ref().and_then(Roster::platform);
    if let Some(Err(why)) = place.as_ref().filter(|_| options.sheet.is_some() || options.column.is_some()) {
        return Err(why.as_str().into());
    }
    let sheet_path = options.sheet.clone().or_else(|| Some(beside(options.destination.path()?, platform?)));
    options
        .destination
        .path()
        .into_iter()
        .chain(sheet_path.as_deref())
        .try_for_each(files::check_writable)?;

    // A misspelt path would make absentees of a whole class.
    for path in options.hand_ins.iter().filter(|path| !path.exists()) {
        files::read_needed(path, 0)?;
    }
    let pile = files::gather(&options.hand_ins);
    pile.check_not_empty().map_err(in_words)?;
    let race = options.race.as_deref().zip(referee.as_ref());
    let race = race.map(|(folder, referee)| RaceFiles::prepare(folder, referee.first_seed())).transpose()?;
    let class = Class::new(assignment, pile, roster);
    let gradebook = Gradebook::new(&class, judge_all(&class, referee.as_ref(), &text)?, &text);
    options.destination.print(&gradebook.to_csv(&text))?;

    let not_run = gradebook.marks.iter().filter(|mark| mark.grade.is_none()).count();
    if not_run > 0 {
        say(&format!(
            "warning: programs in a language that was not run: {not_run}; they have no grade (see docs/grading.md)\n"
        ));
    }
    if class.unlisted() > 0 {
        say(&format!(
            "warning: hand-ins that fit nobody on the roster: {}; they are the last rows\n",
            class.unlisted()
        ));
    }
    match (platform, place, sheet_path) {
        (Some(platform), Some(Ok(place)), Some(path)) => {
            fs::write(&path, gradebook.to_sheet(place, &text))
                .map_err(|error| files::unwritable(&path, &error))?;
            let column = class.roster.as_ref().map_or("", |roster| roster.title_of(place));
            say(&format!(
                "The column \"{column}\" is filled in. Import {} into {platform}.\n",
                path.display()
            ));
        }
        (Some(platform), Some(Ok(_)), None) => {
            say(&format!("Add --sheet FILE to get the sheet for {platform}, filled in.\n"))
        }
        (Some(_), Some(Err(why)), _) => {
            say(&format!("warning: no sheet was filled in: {why} (see --column)\n"))
        }
        _ => (),
    }
    race.map(|race| race.write(&class.assignment, &gradebook)).transpose()?;
    Ok(SUCCESS)
}

/// What errors call the assignment, and its text.
fn text_of(given: &str) -> Result<(&str, String), Failure> {
    if Assignment::is_link(given) && !Path::new(given).exists() {
        return Ok(("link", given.to_owned()));
    }
    // In a link or in UTF-16, a character takes up to three times the room.
    Ok((given, decode(&files::read_needed(Path::new(given), 3 * properties::LARGEST_FILE)?).into_owned()))
}

fn read_roster(path: &Path, text: &Text) -> Result<Roster, Failure> {
    let roster = Roster::read(&files::read_needed(path, LARGEST_ROSTER)?);
    Ok(roster.map_err(|error| error.in_source(&path.display()).message(text))?)
}

/// `marks.csv` gives `marks-for-moodle.csv`.
fn beside(output: &Path, platform: &str) -> PathBuf {
    let stem = output.file_stem().unwrap_or_default().to_string_lossy();
    output.with_file_name(format!("{stem}-for-{}.csv", platform.to_lowercase()))
}

fn judge_all(class: &Class, referee: Option<&Referee>, text: &Text) -> Result<Vec<Outcome>, Failure> {
    let judge = |student| match referee {
        Some(referee) => referee.judge(class, student, text),
        None => Ok(class.judge_runs(student, text)),
    };
    let progress =
        referee.inspect(|referee| referee.warn()).map_or(Progress::OnTerminal, |_| Progress::Always);
    let mut outcomes = Vec::new();
    cores::in_order(class.students.len(), progress, judge, |outcome| {
        outcomes.push(outcome?);
        Ok(())
    })?;
    referee.map_or(Ok(()), |referee| referee.check_command(&class.assignment))?;
    Ok(outcomes)
}
