//! The element's attributes, and what they ask of the app. A bad one is reported and changes nothing.

use super::assignment::or_note;
use super::flow::Screen;
use super::{App, Assignment, AssignmentText, Purpose, Tools};
use crate::engine::Error;
use crate::engine::text::Language;

/// Each attribute as it was written, or `None` where it is absent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attributes {
    pub assignment: AssignmentText,
    pub lang: Option<String>,
    pub muted: Option<String>,
    pub practice: Option<String>,
    pub goals: Option<String>,
    pub lab: Option<String>,
    pub home: Option<String>,
}

impl App {
    pub(super) fn configure(&mut self, attributes: Attributes) {
        let errors = &mut Vec::new();
        // A link to a file would work for nobody else, and give away its owner's folders.
        self.home = attributes.home.filter(|home| !home.starts_with("file:"));
        self.preferences.set_muted_by_page(unless_off(attributes.muted).is_some());
        let is_practice = unless_off(attributes.practice).is_some();
        self.set_practice(is_practice);
        if let Some(language) =
            or_note(attributes.lang.map(|tag| Language::named(&tag)).transpose(), "lang", errors)
        {
            self.preferences.set_language_of_page(language, &*self.platform);
        }
        if self.assignment.written() != Some(&attributes.assignment) {
            self.assign(attributes.assignment, is_practice, errors);
        }
        let tools = unless_off(attributes.lab).map(|list| Tools::parse(&list)).transpose();
        let is_for_study = is_practice || !matches!(tools, Ok(None)) || !self.assignment.leaves_play_free();
        let are_goals_off = attributes.goals.is_some() && unless_off(attributes.goals).is_none();
        self.goals.are_offered = !is_for_study && !are_goals_off;
        if let Some(tools) = or_note(tools, "lab", errors) {
            self.set_lab_view(self.lab_view.with_attribute(tools));
        }
        self.show_page_errors(errors);
    }

    /// Drops whatever is going on, and shows what the page asks for.
    pub(super) fn open_assignment(&mut self) {
        let screen = if self.assignment.game().is_some() { Screen::Ready } else { Screen::Menu };
        self.session.open(self.assignment.first_setup().clone(), self.assignment.purpose(), screen);
    }

    fn assign(&mut self, written: AssignmentText, is_practice: bool, errors: &mut Vec<Error>) {
        let errors_before = errors.len();
        let is_edit = self.assignment.written().is_some_and(|before| before.differs_only_in_mod(&written));
        let (assignment, replay) =
            Assignment::read(written, is_practice, self.assignment.all_games(), errors);
        let is_edit = is_edit && assignment.terms() == self.assignment.terms();
        // At first there is no run to protect, so the parts that are right take effect.
        if errors.len() > errors_before && self.assignment.written().is_some() {
            return;
        }
        self.assignment = assignment;
        self.assignment.follow_name(&self.preferences.settings().name);
        self.session.set_time_limit(self.assignment.terms().and_then(|terms| terms.ticks));
        // Whoever edits a mod wants to see the same moment with the change.
        if is_edit && self.session.is_under_way() && !self.session.is_watching() {
            self.session.play_again_with(self.assignment.in_place_of(self.session.setup()));
            // What was chosen so far may have numbers of the mod as it was.
            self.recall_choices();
            return self.overlay.keep_field_in_view(self.session.screen(), true);
        }
        self.open_assignment();
        self.recall_choices();

        let Some(replay) = replay else { return self.open_brief_if_needed() };
        let seed = replay.setup.seed;
        if let Some(timeline) = or_note(self.open_replay(replay), "replay", errors) {
            self.session.watch(timeline);
            self.session.adopt_setup();
            self.session.play_recording();
            if self.assignment.seed().is_none() {
                self.session.set_purpose(Purpose::FriendsCourse { seed });
            }
        }
    }
}

/// A URL says `muted=0` or `lab=false` where markup would leave the attribute out.
fn unless_off(attribute: Option<String>) -> Option<String> {
    attribute.filter(|value| !["0", "false", "off"].contains(&value.as_str()))
}
