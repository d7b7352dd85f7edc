//! Runs students' programs for `stepcade grade --run`: each run in a scratch folder of its own, and under limits.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::agent::{Agent, Fault, quoted};
use super::{Failure, say};
use crate::engine::text::Text;
use crate::grading::{Assignment, Attempt, Class, ENDINGS, Outcome, OwnFile, Play};
use crate::sim::{Assists, HandIn, Setup, Timeline, parse_seed};

const HEADING: &str = "Programs";
const SEEDS_PICKED: usize = 5;
/// As for `stepcade run`.
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct RunOptions {
    /// Run each student's program with this command, such as "python3 {}". THIS RUNS STRANGERS' CODE with your
    /// rights, unless the command confines it: see docs/grading.md
    #[arg(long, value_name = "COMMAND", help_heading = HEADING)]
    run: Option<String>,
    /// The seeds to play, which the class should not have [default: five random ones]
    #[arg(long, value_name = "N,N", value_delimiter = ',', requires = "run", help_heading = HEADING)]
    seeds: Vec<String>,
    /// How long a program may take over one seed
    #[arg(long, value_name = "SECONDS", default_value_t = 60, requires = "run", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    run_timeout: u32,
}

pub struct Referee {
    command: String,
    /// Those of the files that the command can run. The empty one fits any.
    endings: Vec<&'static str>,
    seeds: Vec<u32>,
    time_a_seed: Duration,
    // What became of the runs. If the shell never found the command, the fault is the teacher's.
    was_found: AtomicBool,
    was_missed: AtomicBool,
}

impl Referee {
    /// There is none unless programs are to be run.
    pub fn new(options: &RunOptions, assignment: &Assignment) -> Result<Option<Referee>, Failure> {
        let command = match (&options.run, assignment.terms().hand_in) {
            (None, Some(HandIn::Program)) => {
                return Err("the assignment asks for programs, which are only run with --run, such as --run \"python3 {}\".\n\
                    That runs your students' code on this machine; verify.html runs bot.py and bot.js where they can reach nothing."
                    .into());
            }
            (None, _) => return Ok(None),
            (Some(_), Some(HandIn::Run)) => {
                return Err("the assignment asks for runs, so leave out --run".into());
            }
            (Some(command), _) if !command.contains("{}") => {
                return Err("--run needs {} where the student's program goes, as in \"python3 {}\"".into());
            }
            (Some(command), _) => command.replace("\"{}\"", "{}").replace("'{}'", "{}"),
        };
        let mut seeds = options.seeds.iter().map(|seed| parse_seed(seed)).collect::<Result<Vec<_>, _>>()?;
        if seeds.is_empty() {
            let picked = (0..SEEDS_PICKED).map(|_| getrandom::u32()).collect::<Result<_, _>>();
            seeds = picked.map_err(|error| format!("cannot pick seeds, so give --seeds: {error}"))?;
        }
        if let Some(seed) = assignment.terms().seed.filter(|seed| seeds.contains(seed)) {
            say(&format!("warning: the class has the seed {seed}, since it is in the assignment\n"));
        }
        Ok(Some(Referee {
            endings: endings_for(&command),
            command: with_whole_paths(&command),
            seeds,
            time_a_seed: Duration::from_secs(options.run_timeout.into()),
            was_found: AtomicBool::new(false),
            was_missed: AtomicBool::new(false),
        }))
    }

    pub fn warn(&self) {
        let seeds: Vec<_> = self.seeds.iter().map(u32::to_string).collect();
        say(
            "warning: this runs strangers' code. Unless your command confines it, it can do all that you can.\n",
        );
        say(&format!("Playing --seeds {}\n", seeds.join(",")));
    }

    pub fn check_command(&self) -> Result<(), Failure> {
        if self.was_missed.load(Ordering::Relaxed) && !self.was_found.load(Ordering::Relaxed) {
            return Err(format!(
                "--run: {} was not found; check the spelling, and that it is installed",
                self.command
            )
            .into());
        }
        Ok(())
    }

    /// An error is never the student's.
    pub fn judge(&self, class: &Class, student: usize, text: &Text) -> Result<Outcome, String> {
        let mut attempts = Vec::new();
        for program in class.programs_of(student, &self.endings) {
            let mut attempt = Attempt { program, runs: Vec::new() };
            for &seed in &self.seeds {
                if !attempt.is_hopeless() {
                    attempt.runs.push(
                        self.play(class, student, program, seed).map_err(|failure| failure.to_string())?,
                    );
                }
            }
            attempts.push(attempt);
        }
        Ok(class.judge_programs(student, &self.endings, attempts, text))
    }

    fn play(
        &self,
        class: &Class,
        student: usize,
        program: &OwnFile,
        seed: u32,
    ) -> Result<(Play, Option<String>), Failure> {
        let scratch = tempfile::Builder::new().prefix("stepcade-").tempdir()?;
        let file = lay_out(&class.students[student].files, program, scratch.path())?;
        let command = self.command.replace("{}", &quoted(&file.to_string_lossy()));
        let mut agent = Agent::start_for_grading(&command, scratch.path(), TIME_TO_ANSWER)?;
        let mut timeline = Timeline::new(Setup { seed, ..class.assignment.setup.clone() });
        timeline.add_assist(Assists::BOT);

        let (deadline, last_tick) = (Instant::now() + self.time_a_seed, class.assignment.ticks_of_program());
        let mut played = Ok(());
        while played.is_ok() && timeline.run().ticks() < last_tick && !timeline.run().is_over() {
            played = if Instant::now() < deadline {
                agent.play_tick(&mut timeline)
            } else {
                Err(Fault::OutOfTime(self.time_a_seed))
            };
        }
        let is_missed = played.as_ref().is_err_and(Fault::is_not_found);
        if is_missed { &self.was_missed } else { &self.was_found }.store(true, Ordering::Relaxed);
        let fault = match played {
            Err(Fault::Interrupted) => {
                return Err("grading was interrupted, and the programs were stopped".into());
            }
            // The scratch folder's name would only puzzle the student.
            Err(fault) => Some(agent.explain(&fault).replace(&format!("{}/", scratch.path().display()), "")),
            Ok(()) => None,
        };
        Ok((Play::new(timeline.to_replay(), timeline.run()), fault))
    }
}

/// Writes the program into a folder, with the student's files that lay beside or below it. Gives the program's path.
fn lay_out(files: &[OwnFile], program: &OwnFile, folder: &Path) -> std::io::Result<PathBuf> {
    let home = &program.path[..program.path.len() - 1];
    for own in files {
        if let (Some(steps), Ok(bytes)) = (own.path.strip_prefix(home), own.file.bytes()) {
            let path: PathBuf =
                [folder.to_owned(), steps.iter().map(|step| harmless(step)).collect()].iter().collect();
            // A name that this disk refuses is the student's loss only if the program needs that file.
            _ = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, bytes));
        }
    }
    let path = (0..)
        .map(|tries| folder.join("_".repeat(tries) + &harmless(&program.program_name())))
        .find(|path| !path.is_dir());
    let path = path.unwrap_or_default();
    let is_text = ENDINGS.iter().any(|ending| program.has_ending(ending));
    fs::write(
        &path,
        if is_text {
            program.source().into_bytes()
        } else {
            program.file.bytes().unwrap_or_default().to_vec()
        },
    )?;
    Ok(path)
}

/// A name that is short, stays inside its folder, and means nothing to a shell. Its ending is kept.
fn harmless(name: &str) -> String {
    const LONGEST: usize = 60;
    let signs = name
        .trim_start_matches('.')
        .chars()
        .map(|sign| if sign.is_alphanumeric() || "._-".contains(sign) { sign } else { '_' });
    let signs: Vec<char> = signs.collect();
    signs[signs.len().saturating_sub(LONGEST)..].iter().collect::<String>().trim_start_matches('.').to_owned()
}

/// A command that names a language gets only its files. `{}` alone runs any of the three, each in its own way.
fn endings_for(command: &str) -> Vec<&'static str> {
    let before = command.split("{}").next().unwrap_or_default();
    let Some(last) = before.split_whitespace().rfind(|word| !word.starts_with('-')) else {
        return ENDINGS.to_vec();
    };
    let program = Path::new(last.trim_matches(['"', '\''])).file_stem().unwrap_or_default().to_string_lossy();
    let languages = ["py", "node", "java"].into_iter().zip(ENDINGS);
    vec![languages.into_iter().find(|(start, _)| program.starts_with(start)).map_or("", |(_, ending)| ending)]
}

/// A run has a folder of its own, from where the teacher's `./confine.sh` could not be found.
fn with_whole_paths(command: &str) -> String {
    let whole = |word: &str| match std::path::absolute(word) {
        Ok(path) if path.is_file() && Path::new(word).is_relative() && word.contains(['.', '/']) => {
            quoted(&path.to_string_lossy())
        }
        _ => word.to_owned(),
    };
    command.split(' ').map(whole).collect::<Vec<_>>().join(" ")
}
