//! Finds a student's program, and marks what it has played. Running it is for the command or the page to do.

use super::copies::print_of_source;
use super::owners::stem;
use super::{Class, Outcome, OwnFile, Play, decode};
use crate::engine::text::Text;

pub(crate) const ENDINGS: [&str; 3] = [".py", ".js", ".java"];
/// A student may have handed in again and again. So many of the last are run.
const MOST_TRIED: usize = 3;

/// A game's starters, in the order of [`ENDINGS`]. Java's is one file, so that it needs no build tool.
macro_rules! starters {
    ($game:literal) => {
        (
            $game,
            [
                include_str!(concat!("../../assets/bots/", $game, "/bot.py")),
                include_str!(concat!("../../assets/bots/", $game, "/bot.js")),
                concat!(
                    include_str!(concat!("../../assets/bots/", $game, "/Bot.java")),
                    include_str!("../../assets/bots/Stepcade.java")
                ),
            ],
        )
    };
}

pub(crate) const STARTERS: [(&str, [&str; 3]); 3] =
    [starters!("flappy"), starters!("planes"), starters!("brawler")];

/// One program's runs, in the order of the seeds. A run that failed has the reason.
pub(crate) struct Attempt<'a> {
    pub program: &'a OwnFile,
    pub runs: Vec<(Play, Option<String>)>,
}

impl Attempt<'_> {
    /// A program that never gave a first answer is not tried on the other seeds.
    pub fn is_hopeless(&self) -> bool {
        matches!(&self.runs[..], [(Play { ticks: 0, .. }, Some(_))])
    }

    fn mean(&self) -> Option<f64> {
        let sum: f64 = self.runs.iter().map(|(play, _)| play.score as f64).sum();
        (!self.is_hopeless() && !self.runs.is_empty()).then(|| sum / self.runs.len() as f64)
    }
}

impl OwnFile {
    /// Notepad adds `.txt` to `bot.py`, and so do students whose platform refuses programs.
    pub fn program_name(&self) -> String {
        let name = self.name().to_ascii_lowercase();
        let ending = ENDINGS.iter().find(|ending| name.ends_with(&format!("{ending}.txt")));
        self.name()[..name.len() - ending.map_or(0, |_| ".txt".len())].to_owned()
    }

    pub fn has_ending(&self, ending: &str) -> bool {
        self.program_name().to_ascii_lowercase().ends_with(ending)
    }

    pub fn source(&self) -> String {
        self.file.bytes().map(|bytes| decode(bytes).into_owned()).unwrap_or_default()
    }
}

impl Class {
    /// The files to run, of those with one of these endings: `bot.py`, `bot-2.py` and the like, else any that can play.
    pub fn programs_of(&self, student: usize, endings: &[&str]) -> Vec<&OwnFile> {
        let likelihood = |own: &OwnFile| {
            let (name, source) = (own.program_name().to_ascii_lowercase(), own.source());
            let is_bot =
                stem(&name).strip_prefix("bot").is_some_and(|rest| !rest.contains(char::is_alphabetic));
            let can_play = ["def bot(", "function bot(", "bot =", "stdin", "input(", "System.in"]
                .iter()
                .any(|sign| source.contains(sign));
            let is_source = ENDINGS.iter().any(|ending| own.has_ending(ending));
            (is_bot && is_source, can_play && is_source, is_source, is_bot)
        };
        let can_run =
            |own: &&OwnFile| own.file.bytes().is_ok() && endings.iter().any(|ending| own.has_ending(ending));
        let ranked: Vec<_> =
            self.students[student].files.iter().filter(can_run).map(|own| (likelihood(own), own)).collect();
        let likeliest = ranked.iter().map(|(rank, _)| *rank).max();
        let mut programs: Vec<_> =
            ranked.into_iter().filter(|(rank, _)| Some(*rank) == likeliest).map(|(_, own)| own).collect();
        programs.split_off(programs.len().saturating_sub(MOST_TRIED))
    }

    /// The attempt with the best mean counts. A run that failed keeps what it had scored by then.
    pub fn judge_programs(
        &self,
        student: usize,
        endings: &[&str],
        attempts: Vec<Attempt>,
        text: &Text,
    ) -> Outcome {
        let has_scored = attempts.iter().any(|attempt| attempt.mean().is_some());
        let is_left_out = |own: &&OwnFile| !endings.iter().any(|ending| own.has_ending(ending));
        if !has_scored && let Some(own) = self.programs_of(student, &ENDINGS).into_iter().find(is_left_out) {
            let problem = text.fill("problem.not_run", &[own.name().to_owned(), endings.join(", ")]);
            return Outcome { is_not_run: true, file: own.file.shown_path(), problem, ..Outcome::default() };
        }
        let rank = |attempt: &Attempt| attempt.mean().unwrap_or(f64::MIN);
        let Some(best) = attempts.into_iter().max_by(|a, b| rank(a).total_cmp(&rank(b))) else {
            return self.without_program(student, endings, text);
        };
        let fault = best.runs.iter().find_map(|(play, fault)| Some((play.ticks, fault.clone()?)));
        let failed = best.runs.iter().filter(|(_, fault)| fault.is_some()).count();
        let problem = fault.map(|(tick, fault)| {
            let key = if best.is_hopeless() { "problem.hopeless" } else { "problem.failed" };
            let figures = [failed, best.runs.len(), tick as usize].map(|figure| figure.to_string());
            text.fill(key, &[&[best.program.name().to_owned(), fault][..], &figures].concat())
        });

        let print = print_of_source(&best.program.source(), best.program.has_ending(".py"));
        let mut starters = STARTERS.iter().flat_map(|(_, sources)| sources.iter().zip(ENDINGS));
        let is_starter = starters.any(|(source, ending)| {
            best.program.has_ending(ending) && print_of_source(source, ending == ".py") == print
        });
        let scores: Vec<_> = best.runs.iter().map(|(play, _)| play.score.to_string()).collect();
        let notes = [
            best.mean().map(|_| text.fill("note.scores", &[scores.join(", ")])),
            is_starter.then(|| text.fill("note.starter", &[])),
        ];
        Outcome {
            score: best.mean(),
            is_not_run: false,
            file: best.program.file.shown_path(),
            problem: problem.unwrap_or_default(),
            notes: notes.into_iter().flatten().collect(),
            prints: print.filter(|_| !is_starter).into_iter().collect(),
            plays: if best.is_hopeless() {
                Vec::new()
            } else {
                best.runs.into_iter().map(|(play, _)| play).collect()
            },
        }
    }

    fn without_program(&self, student: usize, endings: &[&str], text: &Text) -> Outcome {
        let files = &self.students[student].files;
        let Some(own) = files.iter().find(|own| own.file.bytes().is_err()).or(files.first()) else {
            return Outcome::default();
        };
        let problem = match own.file.bytes() {
            Err(error) => error.in_source(&own.name()).message(text),
            Ok(_) => text.fill("problem.no_program", &[endings.join(", "), own.name().to_owned()]),
        };
        Outcome { file: own.file.shown_path(), problem, ..Outcome::default() }
    }
}
