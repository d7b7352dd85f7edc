//! Runs students' programs for `stepcade grade --run`: each run in a scratch folder of its own, and under limits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, io};

use super::agent::{Agent, Fault, Launch, ending_run_by, quoted};
use super::scratch::lay_out;
use super::{Failure, say};
use crate::engine::text::Text;
use crate::grading::{Assignment, Attempt, Class, ENDINGS, Outcome, Play, STARTERS};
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
    /// How long a program may take over one seed. Before that it gets half of this to start, and at least 7 seconds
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
    /// For each language that was run, by its place in `ENDINGS`, whether any program gave an answer.
    has_answered: Mutex<BTreeMap<usize, bool>>,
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
            has_answered: Mutex::default(),
        }))
    }

    pub fn first_seed(&self) -> u32 {
        self.seeds[0]
    }

    pub fn warn(&self) {
        let seeds: Vec<_> = self.seeds.iter().map(u32::to_string).collect();
        say(
            "warning: this runs strangers' code. Unless your command confines it, it can do all that you can.\n",
        );
        say(&format!("Playing --seeds {}\n", seeds.join(",")));
    }

    /// Where no program of a language could play, the starter is tried. If it fails too, the fault is the command's.
    pub fn check_command(&self, assignment: &Assignment) -> Result<(), Failure> {
        let starters = STARTERS.iter().find(|(game, _)| *game == assignment.setup.game.name);
        let has_answered = self.has_answered.lock().map(|languages| languages.clone()).unwrap_or_default();
        for (language, _) in has_answered.into_iter().filter(|(_, has_answered)| !has_answered) {
            let Some(starter) = starters.map(|(_, sources)| sources[language]) else { continue };
            let write = |folder: &Path| {
                let path = folder.join(["bot.py", "bot.js", "Bot.java"][language]);
                fs::write(&path, starter).map(|()| path)
            };
            if let (_, Some(fault)) = self.play(assignment, &write, 0, 1)? {
                return Err(format!(
                    "--run: {} cannot even play the starter for {} files: {fault}",
                    self.command, ENDINGS[language]
                )
                .into());
            }
        }
        Ok(())
    }

    /// An error is never the student's.
    pub fn judge(&self, class: &Class, student: usize, text: &Text) -> Result<Outcome, String> {
        let (assignment, mut attempts) = (&class.assignment, Vec::new());
        for program in class.programs_of(student, &self.endings) {
            let write = |folder: &Path| lay_out(&class.students[student].files, program, folder);
            let mut attempt = Attempt { program, runs: Vec::new() };
            for &seed in &self.seeds {
                if !attempt.is_hopeless() {
                    let played = self.play(assignment, &write, seed, assignment.ticks_of_program());
                    attempt.runs.push(played.map_err(|failure| failure.to_string())?);
                }
            }
            let language = ENDINGS.iter().position(|ending| program.has_ending(ending));
            if let (Some(language), Ok(mut has_answered)) = (language, self.has_answered.lock()) {
                *has_answered.entry(language).or_default() |= !attempt.is_hopeless();
            }
            attempts.push(attempt);
        }
        Ok(class.judge_programs(student, &self.endings, attempts, text))
    }

    /// `write` puts the program into a scratch folder, and gives its path.
    fn play(
        &self,
        assignment: &Assignment,
        write: &dyn Fn(&Path) -> io::Result<PathBuf>,
        seed: u32,
        last_tick: u32,
    ) -> Result<(Play, Option<String>), Failure> {
        let scratch = tempfile::Builder::new().prefix("stepcade-").tempdir()?;
        let file = write(scratch.path())?;
        let names_language = matches!(self.endings[..], [ending] if !ending.is_empty());
        let launch = names_language.then(|| Launch::after_interpreter(&file)).transpose()?;
        let words =
            launch.as_ref().map_or_else(|| quoted(&file.to_string_lossy()), |launch| launch.command.clone());
        // A busy machine can take long to start Java, and that must not cost a grade. A program that never answers
        // is tried on one seed only, so it holds the class up just once.
        let time_to_start = self.time_a_seed / 2;
        let command = self.command.replace("{}", &words);
        let mut agent = Agent::start_for_grading(&command, scratch.path(), TIME_TO_ANSWER, time_to_start)?;
        let mut timeline = Timeline::new(Setup { seed, ..assignment.setup.clone() });
        timeline.add_assist(Assists::BOT);

        // The seed's time counts from the first answer, so that a slow start uses none of it.
        let mut started: Option<Instant> = None;
        let mut played = Ok(());
        while played.is_ok() && timeline.run().ticks() < last_tick && !timeline.run().is_over() {
            played = if started.is_none_or(|time| time.elapsed() < self.time_a_seed) {
                agent.play_tick(&mut timeline)
            } else {
                Err(Fault::OutOfTime(self.time_a_seed))
            };
            started.get_or_insert_with(Instant::now);
        }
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

/// A command that names a language gets only its files. `{}` alone runs any of the three, each in its own way.
fn endings_for(command: &str) -> Vec<&'static str> {
    let before = command.split("{}").next().unwrap_or_default();
    match before.trim() {
        "" => ENDINGS.to_vec(),
        _ => vec![before.split_whitespace().rev().find_map(ending_run_by).unwrap_or("")],
    }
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
