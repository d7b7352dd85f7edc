//! What is being played and why: the screen, the run, who plays it, and what the next run will be.

mod commands;
mod picture;
mod ticks;

use std::collections::VecDeque;

use super::Purpose;
use super::flow::{Flow, Screen};
use crate::engine::draw::Effects;
use crate::engine::tuning::Values;
use crate::engine::{Input, Sound};
use crate::sim::{Assists, Replay, Run, RunState, Setup, Timeline};

/// How long after the end a press is still taken for one that was meant for the run: 0.4 s.
const RETRY_DELAY: u32 = 24;
/// How long the picture keeps moving after the end.
const TICKS_TO_SETTLE: u32 = 90;

/// Who plays when there is no recording to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayedBy {
    Person,
    BuiltInBot,
    /// A function that the page gave. It is asked before each tick, and its answer is passed in.
    PagesBot,
}

/// Something that the rest of the app must follow up on.
#[derive(Clone, Copy)]
pub(super) enum SessionEvent {
    Screen(Screen),
    Score(i64),
    Over,
    Sound(&'static Sound),
    RecordingStopped,
}

pub(crate) struct Session {
    flow: Flow,
    purpose: Purpose,
    /// What the next run starts from. Its seed comes from the purpose, or else from `pick_seed`.
    next: Setup,
    has_setup_of_replay: bool,
    pick_seed: fn() -> u32,

    timeline: Timeline,
    /// Whether the run came from a replay, and nobody has taken over.
    is_watching: bool,
    /// Whether this run has ended before, so that ending again after a rewind earns nothing.
    has_ended: bool,
    played_by: PlayedBy,
    /// The last answer of the page's bot, and the tick that it led to.
    last_answer: (u32, Input),

    /// The bot's run behind the menus.
    demo: Run,
    effects: Effects,
    /// Ticks spent on the ready or the over screen.
    idle: u32,
    events: VecDeque<SessionEvent>,
}

impl Session {
    /// Starts in the menu.
    pub fn new(setup: Setup, pick_seed: fn() -> u32) -> Session {
        Session {
            flow: Flow::at(Screen::Menu),
            purpose: Purpose::FreePlay,
            has_setup_of_replay: false,
            pick_seed,
            timeline: Timeline::new(setup.clone()),
            is_watching: false,
            has_ended: false,
            played_by: PlayedBy::Person,
            last_answer: (0, Input::NONE),
            demo: setup.start(pick_seed()),
            effects: Effects::new(),
            idle: 0,
            events: VecDeque::with_capacity(64),
            next: setup,
        }
    }

    pub fn flow(&self) -> Flow {
        self.flow
    }

    pub fn screen(&self) -> Screen {
        self.flow.screen
    }

    pub fn purpose(&self) -> &Purpose {
        &self.purpose
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    /// The run on the canvas.
    pub fn shown_run(&self) -> &Run {
        if self.screen().is_menu() { &self.demo } else { self.run() }
    }

    /// What the present run started from.
    pub fn setup(&self) -> &Setup {
        &self.timeline.replay().setup
    }

    pub fn next_setup(&self) -> &Setup {
        &self.next
    }

    /// Whether the next run's game, preset and tuning are those of a replay that was watched.
    pub fn has_setup_of_replay(&self) -> bool {
        self.has_setup_of_replay
    }

    /// The tuning that a change applies to: the run's, or the next run's when none is under way.
    pub fn values(&self) -> &Values {
        if self.is_under_way() { self.run().values() } else { &self.next.values }
    }

    pub fn state(&self) -> RunState {
        RunState { phase: self.screen().phase(), ..self.run().state() }
    }

    /// The run as a replay, under the player's name unless it is someone else's.
    pub fn to_replay(&self, player: &str) -> Replay {
        let replay = self.timeline.to_replay();
        if self.is_watching { replay } else { Replay { name: player.to_owned(), ..replay } }
    }

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.screen(), Screen::Running | Screen::Paused)
    }

    /// Whether the next tick is a person's to play, rather than a bot's or a recording's.
    pub fn needs_person(&self) -> bool {
        self.played_by == PlayedBy::Person && !self.timeline.has_future()
    }

    /// Whether a person is playing right now.
    pub fn is_steered(&self) -> bool {
        self.screen() == Screen::Running && self.needs_person()
    }

    /// If the next tick is for the page's bot to play, this gives its input on the last one, which tells a
    /// press from a hold.
    pub fn needs_pages_bot(&self) -> Option<Input> {
        let is_needed =
            self.played_by == PlayedBy::PagesBot && !self.timeline.has_future() && !self.run().is_over();
        let (tick, answer) = self.last_answer;
        is_needed.then_some(if tick == self.run().ticks() { answer } else { Input::NONE })
    }

    /// Whether the run may enter the leaderboard: a person's own, with the preset's tuning and no assist.
    pub fn is_ranked(&self) -> bool {
        let replay = self.timeline.replay();
        !self.is_watching && !self.has_ended && !replay.is_tuned() && replay.assists == Assists::NONE
    }

    /// Whether the over screen takes the primary button yet.
    pub fn may_retry(&self) -> bool {
        self.screen() == Screen::Over && self.idle >= RETRY_DELAY
    }

    /// Whether the picture would stay the same without input. A waiting game moves only while it has the focus.
    pub fn is_still(&self, has_focus: bool) -> bool {
        match self.screen() {
            Screen::Paused => true,
            Screen::Ready => !has_focus,
            Screen::Over => self.idle >= TICKS_TO_SETTLE,
            _ => false,
        }
    }

    pub(super) fn send(&mut self, event: SessionEvent) {
        self.events.push_back(event);
    }

    pub(super) fn take_event(&mut self) -> Option<SessionEvent> {
        self.events.pop_front()
    }
}
