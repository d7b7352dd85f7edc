//! What is being played and why: the screen, the run, who plays it, and what the next run will be.

mod commands;
mod count_in;
mod help;
mod picture;
mod ticks;
mod tuning;

use std::collections::VecDeque;

use super::Purpose;
use super::flow::{Flow, Screen};
use super::ghost::Ghost;
use crate::engine::draw::Effects;
use crate::engine::{Input, Sound};
use crate::sim::{Assists, GameKind, Replay, Run, RunState, Setup, Timeline};
use count_in::CountIn;
use help::HelpWatch;

/// How long the player must have stopped pressing before a press is meant for the result: 0.4 s.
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
    NewRun,
    /// A deed, with its level if it has one.
    Deed(&'static str, Option<u32>),
    Score(i64),
    Over,
    Sound(&'static Sound),
    RecordingStopped,
    TooSlow,
}

pub(crate) struct Session {
    flow: Flow,
    purpose: Purpose,
    /// What the next run starts from. Its seed comes from the purpose, or else from `pick_seed`.
    next: Setup,
    has_passing_setup: bool,
    /// Whether the tuning is whatever the replay in view has, until the player changes it or takes over.
    follows_replays_tuning: bool,
    pick_seed: fn() -> u32,
    /// The tick at which an assignment ends every run.
    time_limit: Option<u32>,

    timeline: Timeline,
    /// Whether the run came from a replay, and nobody has taken over.
    is_watching: bool,
    /// Whether this run has ended before, so that ending again after a rewind earns nothing.
    has_ended: bool,
    played_by: PlayedBy,
    /// The last answer of the page's bot, and the tick that it led to.
    last_answer: (u32, Input),
    /// Whether the run was moved to another tick since it last ran, so that the player has lost its rhythm.
    was_moved: bool,
    count_in: Option<CountIn>,
    /// The tick of a pause that nobody has played on from yet.
    paused_at: Option<u32>,
    help_watch: HelpWatch,

    /// The bot's run behind the menus, and what it starts from.
    demo: Run,
    demo_setup: Setup,
    effects: Effects,
    upright_shape: Option<f64>,
    /// Ticks spent on the ready or the over screen.
    idle: u32,
    /// Ticks of those since the last press that came too early for the result.
    quiet: u32,
    events: VecDeque<SessionEvent>,
}

impl Session {
    /// Starts in the menu.
    pub fn new(setup: Setup, pick_seed: fn() -> u32) -> Session {
        Session {
            flow: Flow::at(Screen::Menu),
            purpose: Purpose::FreePlay,
            has_passing_setup: false,
            follows_replays_tuning: false,
            pick_seed,
            time_limit: None,
            timeline: Timeline::new(setup.clone()),
            is_watching: false,
            has_ended: false,
            played_by: PlayedBy::Person,
            last_answer: (0, Input::NONE),
            was_moved: false,
            count_in: None,
            paused_at: None,
            help_watch: HelpWatch::default(),
            demo: setup.start(pick_seed()),
            demo_setup: setup.clone(),
            effects: Effects::new(),
            upright_shape: None,
            idle: 0,
            quiet: 0,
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

    /// The ghost that the present run races, if any.
    pub fn ghost(&self) -> Option<&Ghost> {
        let (Purpose::Race(ghost) | Purpose::Challenge(ghost)) = &self.purpose else { return None };
        ghost.races(self.setup()).then_some(ghost)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    pub fn ticks_left(&self) -> Option<u32> {
        Some(self.time_limit?.saturating_sub(self.run().ticks()))
    }

    /// Whether the game has ended the run, or the time limit has.
    fn is_at_end(&self) -> bool {
        self.run().is_over() || self.ticks_left() == Some(0)
    }

    /// The run on the canvas.
    pub fn shown_run(&self) -> &Run {
        if self.screen().is_menu() { &self.demo } else { self.run() }
    }

    /// The game that the bot plays behind the menus.
    pub fn demo_game(&self) -> &'static GameKind {
        self.demo_setup.game
    }

    /// What the present run started from.
    pub fn setup(&self) -> &Setup {
        &self.timeline.replay().setup
    }

    pub fn next_setup(&self) -> &Setup {
        &self.next
    }

    /// Whether the next run's game, preset and tuning hold only until the menus: those of a replay that was
    /// watched, of the daily or of practice.
    pub fn has_passing_setup(&self) -> bool {
        self.has_passing_setup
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
        self.played_by == PlayedBy::Person && (!self.timeline.has_future() || self.count_in.is_some())
    }

    /// The number that is showing, while a person is counted in.
    pub fn beat_of_count_in(&self) -> Option<u32> {
        self.count_in.as_ref().map(CountIn::beat)
    }

    /// Whether going on from this pause would put a person into the middle of something.
    pub fn needs_count_in(&self) -> bool {
        let is_new_to_them = self.was_moved || self.is_watching || self.timeline.has_future();
        self.screen() == Screen::Paused && self.played_by == PlayedBy::Person && is_new_to_them
    }

    /// Whether a person is playing right now.
    pub fn is_steered(&self) -> bool {
        self.screen() == Screen::Running && self.needs_person()
    }

    /// If the next tick is for the page's bot to play, this gives its input on the last one, which tells a
    /// press from a hold.
    pub fn needs_pages_bot(&self) -> Option<Input> {
        let is_needed =
            self.played_by == PlayedBy::PagesBot && !self.timeline.has_future() && !self.is_at_end();
        let (tick, answer) = self.last_answer;
        is_needed.then_some(if tick == self.run().ticks() { answer } else { Input::NONE })
    }

    /// Whether the run is being played for the first time, rather than watched.
    pub fn is_first_showing(&self) -> bool {
        !self.is_watching && !self.has_ended
    }

    /// Whether the run may enter the ordinary leaderboard: a person's own, with the preset's tuning and no assist.
    pub fn is_ranked(&self) -> bool {
        let replay = self.timeline.replay();
        self.is_first_showing() && !replay.is_tuned() && replay.assists == Assists::NONE
    }

    /// Whether the run may earn stars and a daily's streak. Slow motion does not keep anyone from those.
    pub fn is_own_work(&self) -> bool {
        let replay = self.timeline.replay();
        self.is_first_showing()
            && !replay.is_tuned()
            && replay.assists.without(Assists::SLOW) == Assists::NONE
    }

    /// Whether the over screen takes presses yet.
    pub fn may_retry(&self) -> bool {
        self.screen() == Screen::Over && self.quiet >= RETRY_DELAY
    }

    /// Whether the picture would stay the same without input. A waiting game moves only while it has the focus.
    pub fn is_still(&self, has_focus: bool) -> bool {
        match self.screen() {
            Screen::Paused => true,
            Screen::Ready => !has_focus,
            Screen::Over => self.idle >= TICKS_TO_SETTLE && self.may_retry(),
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
