//! Watching, racing and sharing replays.

use super::ghost::Ghost;
use super::overlay::Dialog;
use super::saved::Score;
use super::{App, Event, Focus, Platform, Purpose};
use crate::engine::Error;
use crate::sim::{Replay, Timeline};

/// How long the check of a replay may hold up the page at first. Most replays need far less.
const FIRST_CHECK_MS: i64 = 150;
/// How much of each frame the rest of the check may take.
const CHECK_MS_A_FRAME: i64 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WhichRun {
    Present,
    /// A place on the leaderboard, from 0.
    Ranked(usize),
    BestOfHomework,
    /// The one in the link that opened the page.
    Linked,
}

impl App {
    /// How far the check of a long replay has come, in percent, while it goes on.
    pub fn percent_checked(&self) -> Option<u32> {
        let timeline = self.session.timeline();
        timeline.checked_ticks().map(|ticks| ticks * 100 / timeline.recorded_ticks())
    }

    /// Goes on with that check. Call it on every frame.
    pub fn check_replay(&mut self) {
        let Some(before) = self.percent_checked() else { return };
        check_for(CHECK_MS_A_FRAME, self.session.timeline_to_check(), &*self.platform);
        if self.percent_checked() != Some(before) {
            self.mark_changed();
        }
        self.follow_up();
    }

    /// The replay in the page's link, if the present run is another of the same game.
    pub fn linked_replay(&self) -> Option<Replay> {
        let linked = Replay::from_text(self.assignment.linked_replay()?, self.assignment.all_games()).ok()?;
        let present = self.session.timeline().replay();
        (linked.setup.game == present.setup.game && !linked.is_same_run(present)).then_some(linked)
    }

    /// A timeline to watch. A replay that is short enough has been checked to its end.
    pub(super) fn open_replay(&self, replay: Replay) -> Result<Timeline, Error> {
        let mut timeline = Timeline::unchecked(replay);
        check_for(FIRST_CHECK_MS, &mut timeline, &*self.platform);
        timeline.outcome_of_check().map(|()| timeline)
    }

    pub(super) fn watch(&mut self, which: WhichRun) {
        let replay =
            Replay::from_text(&self.replay_of(which).unwrap_or_default(), self.assignment.all_games());
        match replay.and_then(|replay| self.open_replay(replay)) {
            Ok(timeline) => {
                self.session.watch(timeline);
                self.session.play_recording();
            }
            Err(error) => self.show_errors(&[error]),
        }
    }

    pub(super) fn race(&mut self) {
        if let Some(best) = self.best_ghost().filter(|_| self.can_race()) {
            self.session.get_ready(Purpose::Race(best));
        }
    }

    /// Whether the replay that is being watched can be raced. Homework has a course of its own.
    pub fn can_challenge(&self) -> bool {
        let (session, setup) = (&self.session, self.session.setup());
        let is_free = !self.assignment.is_homework() && self.other_seed(setup).is_none();
        session.is_watching() && setup.game.has_ghost && is_free && self.percent_checked().is_none()
    }

    pub(super) fn challenge(&mut self) {
        let timeline = self.session.timeline();
        let ghost = Ghost::new(timeline.to_replay(), timeline.run_at(timeline.recorded_ticks()).score());
        self.session.get_ready_with(ghost.setup().clone(), Purpose::Challenge(Box::new(ghost)));
        self.send(Event::Focus(Focus::Field));
    }

    pub(super) fn share(&mut self, which: WhichRun) {
        if let Some(replay) = self.replay_of(which).filter(|text| !text.is_empty()) {
            self.overlay.open(Dialog::Share { replay, saved_as: None });
        }
    }

    /// Saves the replay that is in the share dialog.
    pub(super) fn save_replay(&mut self) {
        let replay = self.overlay.shared_replay().unwrap_or_default().to_owned();
        let Ok(Replay { name, setup, .. }) = Replay::from_text(&replay, self.assignment.all_games()) else {
            return;
        };
        // A teacher's folder gets a class's files, so the name leads. The browser mends what a disk forbids.
        let dash = if name.is_empty() { "" } else { "-" };
        let name = format!("{name}{dash}{}-{}.replay", setup.game.name, setup.seed);
        self.send(Event::SaveFile { name: name.clone(), text: format!("{replay}\n") });
        self.overlay.open(Dialog::Share { replay, saved_as: Some(name) });
    }

    fn replay_of(&self, which: WhichRun) -> Option<String> {
        // A score from before the player gave a name is handed in under that name.
        let signed = |score: Score| match &self.preferences.settings().name {
            name if score.name.is_empty() => score.named(name, self.assignment.all_games()).replay,
            _ => score.replay,
        };
        match which {
            WhichRun::Present => {
                Some(self.row_of_run().map_or_else(|| self.replay_text(), |(_, score)| score.replay))
            }
            WhichRun::Ranked(place) => self.top_scores().into_iter().nth(place).map(signed),
            WhichRun::BestOfHomework => self.best_of_homework().map(signed),
            WhichRun::Linked => self.assignment.linked_replay().map(String::from),
        }
    }
}

fn check_for(milliseconds: i64, timeline: &mut Timeline, platform: &dyn Platform) {
    const TICKS_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 32;
    let deadline = platform.now() + milliseconds;
    while let Some(ticks) = timeline.checked_ticks() {
        timeline.check_to(ticks + TICKS_BETWEEN_LOOKS_AT_THE_CLOCK);
        if platform.now() >= deadline {
            break;
        }
    }
}
