//! Grading for `verify.html`, by the code that the command uses. It needs no page, so a worker can call it.
//! `www/verify/types.d.ts` describes the answers.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::language_of;
use crate::engine::Error;
use crate::engine::text::Text;
use crate::grading::{
    Assignment, Attempt, Checker, Class, Gradebook, Outcome, Pile, Play, Roster, Row, Wanted, decode,
    is_litter, is_teachers, text_in,
};
use crate::sim::{Replay, Terms};
use crate::web::dom::{bytes_or_cause, object, property, written};
use crate::web::games;

/// What the closed worker can run.
const ENDINGS: [&str; 2] = [".py", ".js"];

#[wasm_bindgen(typescript_custom_section)]
const ASKED: &str = "type Asked = import('../verify/types.js').Asked;";

/// The files that a teacher has given, with their zips unpacked.
#[wasm_bindgen]
#[derive(Default)]
pub struct HandIns(Pile);

#[wasm_bindgen]
impl HandIns {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> HandIns {
        HandIns::default()
    }

    /// How much of the file at this path to read. It is 0 for one that is left out.
    #[wasm_bindgen(js_name = bytesWanted)]
    pub fn bytes_wanted(path: Vec<String>) -> usize {
        if path.iter().skip(1).any(|step| is_litter(step)) { 0 } else { Pile::limit_for(&path) + 1 }
    }

    /// Takes a file's bytes, or why there are none.
    pub fn add(
        &mut self,
        path: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] bytes: JsValue,
    ) {
        self.0.add(path, bytes_or_cause(bytes).map_err(|cause| Error::unreadable(&cause)));
    }
}

/// Gives a verdict on each file, as `stepcade verify` does.
#[wasm_bindgen]
pub struct Verifier {
    checker: Checker,
    pile: Pile,
    rows: Vec<Row>,
    text: Text,
}

#[wasm_bindgen]
impl Verifier {
    /// Throws if no replay could meet what is asked.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Asked")] asked: &JsValue,
        config: &[u8],
        HandIns(mut pile): HandIns,
    ) -> Result<Verifier, JsError> {
        let words = ["game", "rules", "preset", "seed", "configName"].map(|name| written(asked, name));
        let [game, rules, preset, seed, config_name] = words.each_ref().map(Option::as_deref);
        let (config, allow_assists) =
            (config_name.map(|name| (name, config)), property(asked, "allowAssists").is_truthy());
        let text = text_in(language_of(asked));
        let checker = or_throw(
            Checker::new(games(), Wanted { game, rules, preset, seed, config, allow_assists }),
            &text,
        )?;
        pile.files.retain(|file| file.path.len() == 1 || !is_teachers(file.name()));
        Ok(Verifier { checker, pile, rows: Vec::new(), text })
    }

    /// How many files there are.
    pub fn total(&self) -> usize {
        self.pile.files.len()
    }

    /// The next file's cells, and its replay if that can be watched.
    #[wasm_bindgen(js_name = checkNext, unchecked_return_type = "import('../verify/types.js').Verdict")]
    pub fn check_next(&mut self) -> JsValue {
        let file = &self.pile.files[self.rows.len()];
        let row = self.checker.row(file);
        let replay = row.ticks.and_then(|_| self.checker.read(file).ok()).map(|replay| replay.to_text());
        let cells = list(row.cells(&self.text));
        self.rows.push(row);
        object(&[("cells", cells), ("replay", replay.into())])
    }

    /// All the rows so far.
    pub fn csv(&self) -> String {
        Row::to_csv(&self.rows, &self.text)
    }
}

/// Gives a row for each student, as `stepcade grade` does.
#[wasm_bindgen]
pub struct Grader {
    class: Class,
    outcomes: Vec<Outcome>,
    text: Text,
}

#[wasm_bindgen]
impl Grader {
    /// Whether a file is an assignment, or its link, and not only a tuning file or a mod.
    #[wasm_bindgen(js_name = isAssignment)]
    pub fn is_assignment(file: &[u8]) -> bool {
        let text = decode(file);
        Assignment::is_link(text.trim()) || Terms::read(text.as_bytes(), games()) != Ok(None)
    }

    /// Throws if the assignment or the roster is wrong, or if there are hand-ins and none can be read.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Asked")] asked: &JsValue,
        assignment: &[u8],
        roster: Option<Vec<u8>>,
        HandIns(pile): HandIns,
    ) -> Result<Grader, JsError> {
        let text = text_in(language_of(asked));
        let [name, roster_name] =
            ["configName", "rosterName"].map(|key| written(asked, key).unwrap_or_default());
        let assignment = or_throw(Assignment::read(&name, &decode(assignment), games()), &text)?;
        let roster = roster.map(|bytes| Roster::read(&bytes).map_err(|error| error.in_source(&roster_name)));
        let roster = or_throw(roster.transpose(), &text)?;
        if !pile.files.is_empty() {
            or_throw(pile.check_not_empty(), &text)?;
        }
        Ok(Grader { class: Class::new(assignment, pile, roster), outcomes: Vec::new(), text })
    }

    /// The assignment's terms, and what a program plays.
    #[wasm_bindgen(unchecked_return_type = "import('../verify/types.js').Task")]
    pub fn task(&self) -> JsValue {
        let Assignment { setup, .. } = &self.class.assignment;
        let course = object(&[
            ("game", setup.game.name.into()),
            ("preset", (&setup.preset).into()),
            ("rules", setup.game.rules.to_string().into()),
            ("mod", setup.values.to_string().into()),
            ("ticks", self.class.assignment.ticks_of_program().into()),
        ]);
        object(&[("terms", super::terms::describe(self.class.assignment.terms())), ("course", course)])
    }

    /// How many students there are.
    pub fn total(&self) -> usize {
        self.class.students.len()
    }

    /// Judges the next student's replays.
    #[wasm_bindgen(js_name = judgeRuns)]
    pub fn judge_runs(&mut self) {
        self.outcomes.push(self.class.judge_runs(self.outcomes.len(), &self.text));
    }

    /// What there is to run of a student's.
    #[wasm_bindgen(js_name = programsOf, unchecked_return_type = "import('../verify/types.js').Program[]")]
    pub fn programs_of(&self, student: usize) -> JsValue {
        list(self.class.programs_of(student, &ENDINGS).into_iter().map(|own| {
            let language = if own.has_ending(".py") { "python" } else { "javascript" };
            object(&[("language", language.into()), ("code", own.source().into())])
        }))
    }

    /// Judges the next student by the runs of each of those programs.
    #[wasm_bindgen(js_name = judgePrograms)]
    pub fn judge_programs(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "import('../verify/types.js').ProgramRun[][]")] runs: &Array,
    ) -> Result<(), JsError> {
        let read = |run: JsValue| {
            let replay = Replay::from_text(&written(&run, "replay").unwrap_or_default(), games())?;
            let end = replay.play()?;
            Ok((Play::new(replay, &end), written(&run, "fault")))
        };
        let student = self.outcomes.len();
        let attempts =
            self.class.programs_of(student, &ENDINGS).into_iter().zip(runs.iter()).map(|(program, runs)| {
                Ok(Attempt {
                    program,
                    runs: Array::from(&runs).iter().map(read).collect::<Result<_, Error>>()?,
                })
            });
        let attempts = or_throw(attempts.collect(), &self.text)?;
        self.outcomes.push(self.class.judge_programs(student, &ENDINGS, attempts, &self.text));
        Ok(())
    }

    /// Call when every student has been judged. `column` is the one chosen in Canvas's gradebook.
    #[wasm_bindgen(unchecked_return_type = "import('../verify/types.js').Gradebook")]
    pub fn finish(self, column: Option<String>) -> JsValue {
        let Grader { class, outcomes, text } = self;
        let gradebook = Gradebook::new(&class, outcomes, &text);
        let marks = gradebook.marks.iter().map(|mark| {
            let (student, outcome) = (mark.student, &mark.outcome);
            let program = student.files.iter().find(|own| own.file.shown_path() == outcome.file);
            let source =
                program.filter(|_| class.assignment.terms().asks_for_program()).map(|own| own.source());
            object(&[
                ("id", (&student.id).into()),
                ("name", (&student.name).into()),
                ("score", outcome.score.into()),
                ("grade", mark.grade.into()),
                ("hasPassed", mark.has_passed.into()),
                ("file", (&outcome.file).into()),
                ("sameAs", list(mark.same_as.iter().copied())),
                ("problem", (&outcome.problem).into()),
                ("notes", list(&outcome.notes)),
                ("source", source.into()),
                ("plays", list(outcome.plays.iter().map(describe_play))),
            ])
        });
        let sheet = class.roster.as_ref().and_then(|roster| {
            let platform = ("platform", roster.platform()?.into());
            let place = roster.place(column.as_deref(), &class.assignment.terms().title);
            let filled = match place {
                Ok(place) => [
                    ("csv", gradebook.to_sheet(place, &text).into()),
                    ("column", roster.title_of(place).into()),
                ],
                Err(error) => [("problem", error.message(&text).into()), ("column", "".into())],
            };
            Some(object(&[&[platform, ("columns", list(roster.assignments()))][..], &filled].concat()))
        });
        object(&[
            ("marks", list(marks)),
            ("csv", gradebook.to_csv(&text).into()),
            ("sheet", sheet.into()),
            ("unlisted", class.unlisted().into()),
        ])
    }
}

fn describe_play(play: &Play) -> JsValue {
    object(&[
        ("replay", play.replay.to_text().into()),
        ("seed", play.replay.setup.seed.into()),
        ("score", (play.score as f64).into()),
        ("ticks", play.ticks.into()),
        ("screens", play.screens.into()),
        ("ending", play.ending.into()),
    ])
}

fn list(items: impl IntoIterator<Item = impl Into<JsValue>>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

fn or_throw<T>(result: Result<T, Error>, text: &Text) -> Result<T, JsError> {
    result.map_err(|error| JsError::new(&error.message(text)))
}
