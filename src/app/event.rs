//! What comes out of the app, and how it follows up on what has happened in its session.

use super::flow::Screen;
use super::session::SessionEvent;
use super::{App, Clock, Tool, sounds};
use crate::engine::{Error, Sound, Vec2};
use crate::sim::Assists;

/// Something for the page to do or to be told. What the page should *show*, it reads from the app.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// A screen came up. A new run may have come with it.
    Screen(Screen),
    Phase(&'static str),
    Score(i64),
    Over {
        score: i64,
        ticks: u32,
        replay: String,
        is_ranked: bool,
        has_won: bool,
    },
    /// What a run of an assignment has earned so far, from 0 to 100.
    Grade {
        score: i64,
        grade: u32,
        counts: bool,
    },
    Language(&'static str),
    Error(String),
    Sound(&'static Sound),
    Focus(Focus),
    Copy(ShareForm),
    ToggleFullscreen,
    SaveFile {
        name: String,
        text: String,
    },
}

/// Where the keyboard's focus should go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Focus {
    /// To the field, so that keys play the game.
    Field,
    /// To the panel's main control.
    Panel,
    /// To the panel's next control in this direction.
    Toward(Vec2),
    /// It stays, and its control is clicked.
    Click,
    /// To the panel's name field, so that the letter being typed replaces its text.
    Name,
    Lab,
    /// Back to the page around the game.
    Page,
}

/// A field with text to pass on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareForm {
    Link,
    Text,
    Daily,
}

impl App {
    /// The oldest event that has not been taken yet.
    pub fn take_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(super) fn send(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub(super) fn play_sound(&mut self, sound: &'static Sound) {
        self.send(Event::Sound(sound));
    }

    /// Shows errors in place of any earlier ones, until play goes on.
    pub(super) fn show_errors(&mut self, errors: &[Error]) {
        let notice = self.report(errors);
        self.overlay.set_notice(notice);
    }

    /// Shows what is wrong with the page's attributes or files.
    pub(super) fn show_page_errors(&mut self, errors: &[Error]) {
        let notice = self.report(errors);
        self.overlay.set_page_notice(notice);
    }

    /// Tells the page of each error, and gives them all as one text.
    fn report(&mut self, errors: &[Error]) -> String {
        // A screen that has yet to come up would clear the notice.
        self.follow_up();
        let messages: Vec<String> = errors.iter().map(|error| error.message(self.text())).collect();
        self.events.extend(messages.iter().cloned().map(Event::Error));
        messages.join("\n")
    }

    fn show_notice(&mut self, key: &str) {
        self.overlay.set_notice(self.text().get(key).to_owned());
        self.mark_changed();
    }

    /// Brings the other parts up to date with the session. Every command and every input ends with this.
    pub(super) fn follow_up(&mut self) {
        if let Err(error) = self.session.timeline().outcome_of_check() {
            // Nothing that a false replay has done counts, not even its end.
            while self.session.take_event().is_some() {}
            self.open_assignment();
            return self.show_errors(&[error]);
        }
        self.follow_calendar();
        self.load_text();
        self.follow_name();
        while let Some(event) = self.session.take_event() {
            match event {
                SessionEvent::Screen(screen) => self.enter(screen),
                SessionEvent::NewRun => {
                    self.begin_goals_of_run();
                    self.results.score_to_beat = self.find_score_to_beat();
                }
                SessionEvent::Deed(deed, level) => self.note_deed(deed, level),
                SessionEvent::Score(score) => {
                    self.note_deed("score", Some(score.clamp(0, u32::MAX.into()) as u32));
                    self.send(Event::Score(score));
                    self.send_grade();
                }
                SessionEvent::Over => self.finish_run(),
                SessionEvent::Sound(sound) => self.play_sound(sound),
                SessionEvent::RecordingStopped => self.show_notice("notice.not_recorded"),
                SessionEvent::TooSlow => self.show_notice("notice.slow"),
            }
        }
        if !self.is_moving() {
            // The time until it moves again is not made up for.
            self.clock = Clock::new();
        }
    }

    fn load_text(&mut self) {
        if let Some(new_language) = self.preferences.load_text(self.session.setup().game) {
            self.send(Event::Language(new_language.tag));
        }
    }

    fn enter(&mut self, screen: Screen) {
        if screen != Screen::Running {
            self.devices.forget_presses();
            self.save_attempts();
        }
        // With the lab open, a pause leaves the field in view, and so does an end whose hitboxes are drawn.
        let lab_needs_field = match screen {
            Screen::Paused => self.lab_view.is_open(),
            Screen::Over => self.lab_view.shows(Tool::Hitboxes),
            _ => false,
        };
        self.overlay.enter(screen, lab_needs_field);
        self.results.stop_browsing();
        if !self.session.is_under_way() {
            self.catch_up();
            self.follow_name();
        }
        if screen == Screen::Ready {
            self.renew_ghost();
        }

        self.mark_changed();
        self.send(Event::Screen(screen));
        if self.told_phase.replace(screen.phase()).is_some_and(|before| before != screen.phase()) {
            self.send(Event::Phase(screen.phase()));
        }
    }

    /// Where an assignment allows rewinding, a run can come to a second end that is worth keeping.
    fn is_rewound_with_leave(&self) -> bool {
        let is_allowed = self.assignment.allowed_assists().has(Assists::REWIND);
        is_allowed && !self.session.is_watching() && self.row_of_run().is_none()
    }

    fn finish_run(&mut self) {
        let (run, is_ranked) = (self.session.run(), self.session.is_ranked());
        let (score, ticks, has_won) = (run.score(), run.ticks(), run.has_won());
        self.send_grade();
        self.send(Event::Over { score, ticks, replay: self.replay_text(), is_ranked, has_won });
        self.enter_daily_score();
        if (self.session.is_first_showing() || self.is_rewound_with_leave()) && self.enter_score() {
            self.play_sound(&sounds::RECORD);
        }
    }
}
