//! The element's attributes, and what they ask of the app. A bad one is reported and changes nothing.

use super::assignment::or_note;
use super::flow::{Action, Screen};
use super::{App, Assignment, AssignmentText, Purpose, Tools};
use crate::engine::Error;
use crate::engine::text::Language;

/// Each attribute as it was written, or `None` where it is absent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attributes {
    pub assignment: AssignmentText,
    pub lang: Option<String>,
    pub muted: Option<String>,
    pub lab: Option<String>,
    pub home: Option<String>,
}

impl App {
    pub(super) fn configure(&mut self, attributes: Attributes) {
        let errors = &mut Vec::new();
        self.home = attributes.home;
        self.preferences.set_muted_by_page(unless_off(attributes.muted).is_some());
        if let Some(language) =
            or_note(attributes.lang.map(|tag| Language::named(&tag)).transpose(), "lang", errors)
        {
            self.preferences.set_language_of_page(language, &*self.platform);
        }
        if self.assignment.written() != Some(&attributes.assignment) {
            self.assign(attributes.assignment, errors);
        }
        let tools = unless_off(attributes.lab).map(|list| Tools::parse(&list)).transpose();
        if let Some(tools) = or_note(tools, "lab", errors) {
            self.set_lab_view(self.lab_view.with_attribute(tools));
        }
        self.show_errors(errors);
    }

    fn assign(&mut self, written: AssignmentText, errors: &mut Vec<Error>) {
        let errors_before = errors.len();
        let (assignment, replay) = Assignment::read(written, self.assignment.all_games(), errors);
        // At first there is no run to protect, so the parts that are right take effect.
        if errors.len() > errors_before && self.assignment.written().is_some() {
            return;
        }
        let screen = if assignment.game().is_some() { Screen::Ready } else { Screen::Menu };
        self.session.open(assignment.first_setup().clone(), assignment.purpose(), screen);
        self.assignment = assignment;

        let Some(replay) = replay else { return };
        let seed = replay.setup.seed;
        if or_note(self.session.watch(replay), "replay", errors).is_some() {
            self.session.act(Action::Resume);
            if self.assignment.seed().is_none() {
                self.session.set_purpose(Purpose::FriendsCourse { seed });
            }
        }
    }
}

/// A URL says `muted=0` or `lab=false` where markup would leave the attribute out.
fn unless_off(attribute: Option<String>) -> Option<String> {
    attribute.filter(|value| value != "0" && value != "false")
}
