//! An assignment with terms, as its student meets it: the brief, a personal course, and the grade so far.

use super::flow::Screen;
use super::overlay::Dialog;
use super::{App, Event};

impl App {
    /// Whether there is a brief to open, which is only before a run.
    pub fn has_brief(&self) -> bool {
        self.assignment.terms().is_some() && self.session.screen() == Screen::Ready
    }

    /// Whether no run can count until the student has given a name.
    pub fn lacks_name(&self) -> bool {
        self.assignment.is_personal() && self.preferences.settings().name.is_empty()
    }

    /// A goal alone fits on the ready screen. Words to read, or a name to give, need the brief.
    pub(super) fn open_brief_if_needed(&mut self) {
        let Some(terms) = self.assignment.terms() else { return };
        if !terms.instructions.is_empty() || terms.asks_for_program() || self.lacks_name() {
            // A screen that has yet to come up would close it.
            self.follow_up();
            self.overlay.open(Dialog::Brief);
        }
    }

    /// A personal course changes with the name, wherever that was typed. A run that has begun keeps its own.
    pub(super) fn follow_name(&mut self) {
        if self.assignment.follow_name(&self.preferences.settings().name) {
            self.session.set_purpose(self.assignment.purpose());
            if self.session.screen() == Screen::Ready {
                self.session.new_run(None);
            }
        }
    }

    /// Tells the page what the present run has earned so far.
    pub(super) fn send_grade(&mut self) {
        let score = self.session.run().score();
        let grade = self.assignment.terms().and_then(|terms| terms.grade(score as f64));
        if let Some(grade) = grade.filter(|_| !self.session.is_watching()) {
            self.send(Event::Grade { score, grade, counts: self.departure_of_run().is_none() });
        }
    }
}
