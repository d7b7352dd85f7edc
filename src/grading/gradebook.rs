//! One row for each student.

use std::collections::{BTreeMap, BTreeSet};

use super::copies::Print;
use super::sheet::Place;
use super::table::{guarded_csv, rounded, shown};
use super::{Class, Outcome, Student};
use crate::engine::text::Text;

/// A cell names at most so many others, or a file that a whole year has shared would fill the table.
const MOST_NAMED: usize = 50;
const COLUMNS: [&str; 9] =
    ["id", "student", "score", "grade", "passed", "file", "same_as", "problem", "notes"];

pub(crate) struct Mark<'a> {
    pub student: &'a Student,
    pub outcome: Outcome,
    /// 0 if nothing counts, and none if the program was not run.
    pub grade: Option<u32>,
    pub has_passed: bool,
    /// The places of those with the same inputs or the same source.
    pub same_as: Vec<usize>,
}

pub(crate) struct Gradebook<'a> {
    class: &'a Class,
    pub marks: Vec<Mark<'a>>,
}

impl<'a> Gradebook<'a> {
    /// Takes an outcome for each student, in their order.
    pub fn new(class: &'a Class, outcomes: Vec<Outcome>, text: &Text) -> Gradebook<'a> {
        let mut holders: BTreeMap<Print, BTreeSet<usize>> = BTreeMap::new();
        for (index, outcome) in outcomes.iter().enumerate() {
            outcome.prints.iter().for_each(|&print| _ = holders.entry(print).or_default().insert(index));
        }
        let terms = class.assignment.terms();
        let mark = |(index, (student, mut outcome)): (usize, (&'a Student, Outcome))| {
            let others = |is_whole: bool| -> BTreeSet<usize> {
                let prints =
                    outcome.prints.iter().filter(|print| matches!(print, Print::Whole(_)) == is_whole);
                prints
                    .flat_map(|print| {
                        holders[print].iter().copied().filter(|&other| other != index).take(MOST_NAMED)
                    })
                    .collect()
            };
            let (same_as, same_start) = (others(true), others(false));
            if !same_start.is_subset(&same_as) {
                outcome
                    .notes
                    .push(text.fill("note.same_start", &[ids(class, same_start.difference(&same_as))]));
            }
            outcome.notes.extend(
                student
                    .other_name
                    .iter()
                    .map(|name| text.fill("note.other_name", std::slice::from_ref(name))),
            );
            if index >= class.students.len() - class.unlisted() {
                outcome.notes.push(text.fill("note.unlisted", &[]));
            }
            if student.files.is_empty() {
                outcome.problem = text.fill("problem.absent", &[]);
            }
            let grade = outcome.score.and_then(|score| terms.grade(score));
            let has_passed = grade.is_some_and(|grade| grade >= terms.pass_mark);
            let grade = (!outcome.is_not_run).then(|| grade.unwrap_or(0));
            Mark { student, outcome, grade, has_passed, same_as: Vec::from_iter(same_as) }
        };
        Gradebook { class, marks: class.students.iter().zip(outcomes).enumerate().map(mark).collect() }
    }

    pub fn to_csv(&self, text: &Text) -> String {
        let cells = |Mark { student, outcome, grade, has_passed, same_as }: &Mark| {
            vec![
                student.id.clone(),
                student.name.clone(),
                shown(outcome.score.map(rounded)),
                shown(*grade),
                shown(grade.map(|_| has_passed)),
                outcome.file.clone(),
                ids(self.class, same_as.iter()),
                outcome.problem.clone(),
                outcome.notes.join(text.get("separator")),
            ]
        };
        guarded_csv(&COLUMNS, &["score", "grade"], self.marks.iter().map(cells))
    }

    /// The platform's sheet, filled in. Students read its comments, so those say nothing of copies.
    pub fn to_sheet(&self, place: Place, text: &Text) -> String {
        let full_marks = shown(self.class.assignment.terms().full_marks);
        let marks = self.marks.iter().map(|Mark { outcome, grade, .. }| {
            let scored =
                outcome.score.map(|score| text.fill("comment", &[rounded(score), full_marks.clone()]));
            let parts =
                scored.into_iter().chain(Some(outcome.problem.clone()).filter(|problem| !problem.is_empty()));
            let comment = parts.collect::<Vec<_>>().join(text.get("separator"));
            grade.map(|grade| (outcome.score.map(|_| grade), comment))
        });
        self.class.roster.as_ref().map(|roster| roster.filled(place, marks)).unwrap_or_default()
    }
}

fn ids<'a>(class: &Class, students: impl Iterator<Item = &'a usize>) -> String {
    students.map(|&index| class.students[index].id.as_str()).collect::<Vec<_>>().join(" ")
}
