//! Fills the grades into a platform's own sheet, so that it can be imported as it is.

use super::roster::{Kind, Roster, canvas_title, points};
use super::table::{as_text, csv, rounded};
use crate::engine::Error;

/// Where the grades go in a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    column: usize,
    /// What a grade of 100 is worth.
    points: f64,
    feedback: Option<usize>,
}

impl Roster {
    /// The platform that the sheet is for, if any.
    pub fn platform(&self) -> Option<&'static str> {
        [None, Some("Moodle"), Some("Canvas")][self.kind as usize]
    }

    /// The titles of the assignments in Canvas's gradebook.
    pub fn assignments(&self) -> Vec<&str> {
        let titles =
            self.lines[0].iter().filter(|title| self.kind == Kind::Canvas && canvas_title(title).is_some());
        titles.map(String::as_str).collect()
    }

    pub fn title_of(&self, place: Place) -> &str {
        &self.lines[0][place.column]
    }

    /// In Canvas's gradebook, the column that the teacher has chosen, or else the one with the assignment's title.
    pub fn place(&self, chosen: Option<&str>, title: &str) -> Result<Place, Error> {
        match self.kind {
            Kind::Plain => Err(Error::new("error.sheet_plain", &[])),
            Kind::Moodle => self.place_in_moodle().ok_or_else(|| Error::new("error.sheet_scale", &[])),
            Kind::Canvas => self.place_in_canvas(chosen, title),
        }
    }

    /// "Maximum Grade" is the last column with the same number on every line, and "Grade" is before it.
    fn place_in_moodle(&self) -> Option<Place> {
        let (header, students) = self.lines.split_first()?;
        let most = |column: usize| {
            let most = points(&students[0][column]).filter(|&most| most > 0.0)?;
            let is_grade = |cell: &str| cell.trim().is_empty() || points(cell).is_some();
            let fits =
                |cells: &Vec<String>| points(&cells[column]) == Some(most) && is_grade(&cells[column - 1]);
            students.iter().all(fits).then_some(most)
        };
        // At least two columns follow it, and then that of the comments, unless they are turned off.
        let (column, points) =
            (2..header.len() - 2).rev().find_map(|column| Some((column, most(column)?)))?;
        let has_feedback = !header.last()?.contains(['(', '（']);
        Some(Place { column: column - 1, points, feedback: has_feedback.then_some(header.len() - 1) })
    }

    fn place_in_canvas(&self, chosen: Option<&str>, title: &str) -> Result<Place, Error> {
        let (all, wanted) = (self.assignments(), chosen.unwrap_or(title).trim().to_lowercase());
        let column_of =
            |header: &str| self.lines[0].iter().position(|title| title == header).unwrap_or_default();
        let is_empty = |header| {
            self.members.iter().all(|member| self.lines[member.line][column_of(header)].trim().is_empty())
        };
        let is_wanted = |header: &&str| {
            let titles = [Some(header.trim()), canvas_title(header)];
            // The only column there is may be another assignment's, so its grades are never written over unasked.
            titles.into_iter().flatten().any(|title| title.to_lowercase() == wanted)
                || (chosen.is_none() && all.len() == 1 && is_empty(all[0]))
        };
        let [header] = all.iter().copied().filter(is_wanted).collect::<Vec<_>>()[..] else {
            return Err(Error::new("error.sheet_column", &[&all.join(", ")]));
        };
        let column = column_of(header);
        let before_students = &self.lines[1..self.members.first().map_or(1, |member| member.line)];
        match before_students.iter().find_map(|cells| points(&cells[column])).filter(|&points| points > 0.0) {
            Some(points) => Ok(Place { column, points, feedback: None }),
            None => Err(Error::new("error.sheet_points", &[&header])),
        }
    }

    /// Takes each member's grade, if anything counted, and a comment. Where nothing did, a grade that is there stays.
    /// So do the grade and the comment of a member with no mark at all.
    pub(super) fn filled(
        &self,
        place: Place,
        marks: impl Iterator<Item = Option<(Option<u32>, String)>>,
    ) -> String {
        let mut lines = self.lines.clone();
        for (member, mark) in self.members.iter().zip(marks) {
            let cells = &mut lines[member.line];
            let before = cells[place.column].trim().to_owned();
            // "EX" is how Canvas excuses a student.
            if let Some((grade, comment)) = mark
                && !before.eq_ignore_ascii_case("EX")
                && (grade.is_some() || before.is_empty())
            {
                cells[place.column] = rounded(f64::from(grade.unwrap_or(0)) * place.points / 100.0);
                let is_new = points(&before) != points(&cells[place.column]);
                if let Some(column) = place.feedback.filter(|&column| is_new || cells[column].is_empty()) {
                    // Moodle shows it as HTML.
                    cells[column] = as_text(&comment.replace('&', "&amp;").replace('<', "&lt;"));
                }
            }
            self.name_columns.iter().for_each(|&column| cells[column] = as_text(&cells[column]));
        }
        csv(&lines)
    }
}
