//! What one tick does on each screen.

use super::{PlayedBy, Session, SessionEvent};
use crate::app::Purpose;
use crate::app::flow::{Action, Screen};
use crate::engine::{Button, Cue, Cues, Input};
use crate::sim::Assists;

impl Session {
    /// Lets a sixtieth of a second pass on whatever screen is showing.
    pub fn tick(&mut self, input: Input) {
        match self.screen() {
            Screen::Menu | Screen::Choice | Screen::Leaderboard => self.tick_demo(),
            Screen::Ready if input.is_new() => {
                self.act(Action::Start);
                self.play(input);
            }
            Screen::Over if input.pressed(Button::Primary) && self.may_retry() => {
                _ = self.act(Action::Restart)
            }
            Screen::Ready | Screen::Over => {
                (self.idle, self.quiet) = (self.idle + 1, self.quiet + 1);
                if input.is_new() {
                    self.note_early_press();
                }
                self.effects.tick(&Cues::default());
            }
            Screen::Running if self.count_in.is_some() => self.tick_count_in(input),
            Screen::Running => self.play(input),
            Screen::Paused => (),
        }
    }

    /// Plays one tick while paused. Without `buttons` the input is the recording's, else the bot's, else none.
    /// `bot_answer` is from the page's bot, if it was asked.
    pub fn step(&mut self, buttons: Option<Input>, bot_answer: Input) {
        if self.screen() == Screen::Paused {
            let input = buttons.or_else(|| self.new_input(bot_answer));
            if input.is_some() {
                self.timeline.add_assist(Assists::STEP);
            }
            self.advance(input);
        }
    }

    fn tick_demo(&mut self) {
        if self.demo.is_over() {
            self.restart_demo();
        }
        self.demo.tick(self.demo.bot_input());
        self.effects.tick(&self.demo.cues);
    }

    fn tick_count_in(&mut self, input: Input) {
        if let Some(first_input) = self.count_in.as_mut().and_then(|count_in| count_in.tick(input)) {
            self.count_in = None;
            self.drop_future();
            self.take_over();
            self.play(first_input);
        }
    }

    fn play(&mut self, input: Input) {
        self.was_moved = false;
        let takes_over = input.is_new() && self.played_by == PlayedBy::Person;
        let chosen = if takes_over { Some(input) } else { self.new_input(input) };
        self.advance(chosen);
        for cue in &self.timeline.run().cues.0 {
            if let Cue::Sound(sound) = cue {
                self.events.push_back(SessionEvent::Sound(sound));
            }
        }
        // A replay of an unfinished run stops where it ends, rather than leaving the player unsteered.
        if self.is_watching && !self.timeline.has_future() {
            self.act(Action::Pause);
        }
    }

    /// The input of whoever is playing, or `None` while there is a recording to follow.
    fn new_input(&mut self, given: Input) -> Option<Input> {
        if self.timeline.has_future() {
            return None;
        }
        if self.played_by != PlayedBy::Person {
            self.timeline.add_assist(Assists::BOT);
        }
        if self.played_by == PlayedBy::PagesBot {
            self.last_answer = (self.run().ticks() + 1, given);
        }
        Some(if self.played_by == PlayedBy::BuiltInBot { self.run().bot_input() } else { given })
    }

    /// Plays one tick of the run: a new one with this input, or else the recorded one.
    fn advance(&mut self, input: Option<Input>) {
        let (score, was_recorded) = (self.run().score(), !self.timeline.is_past_recording());
        if let Some(input) = input {
            self.take_over();
            self.apply_tuning();
            self.timeline.record(input);
        } else {
            self.timeline.follow();
        }
        self.effects.tick(&self.timeline.run().cues);
        self.move_ghost();

        self.events.extend(self.timeline.run().cues.0.iter().filter_map(|cue| match *cue {
            Cue::Deed(deed) => Some(SessionEvent::Deed(deed, None)),
            Cue::Reach(deed, level) => Some(SessionEvent::Deed(deed, Some(level))),
            _ => None,
        }));
        if was_recorded && self.timeline.is_past_recording() {
            self.send(SessionEvent::RecordingStopped);
        }
        if self.run().score() != score {
            self.send(SessionEvent::Score(self.run().score()));
        }
        if self.is_at_end() && self.act(Action::End) {
            self.send(SessionEvent::Over);
        }
    }

    /// Call whenever the run has gone to another tick.
    pub(super) fn move_ghost(&mut self) {
        if let Purpose::Race(ghost) | Purpose::Challenge(ghost) = &mut self.purpose {
            ghost.keep_up(self.timeline.run());
        }
    }
}
