//! The ways in which the app changes its session.

use super::{CountIn, HelpWatch, PlayedBy, Session, SessionEvent};
use crate::app::Purpose;
use crate::app::flow::{Action, Flow, Screen};
use crate::engine::{Error, Input, TICKS_PER_SECOND};
use crate::sim::{Assists, Setup, Timeline};

impl Session {
    /// Moves the flow on, and says whether the action applies to this screen.
    pub fn act(&mut self, action: Action) -> bool {
        let before = self.screen();
        if !self.flow.follow(action) {
            return false;
        }
        match self.screen() {
            Screen::Ready => self.new_run(None),
            screen if screen.is_menu() && !before.is_menu() => {
                self.new_run(None);
                self.show_demo(self.next.clone());
            }
            Screen::Paused if self.timeline.recorded_ticks() > 0 => self.paused_at = Some(self.run().ticks()),
            _ => (),
        }
        self.enter_screen();
        true
    }

    /// It decides the seed of each run that begins from now on.
    pub fn set_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    pub fn set_time_limit(&mut self, ticks: Option<u32>) {
        self.time_limit = ticks;
    }

    /// Chooses what is played next, from the menus or the ready screen.
    pub fn select(&mut self, setup: Setup) {
        (self.next, self.has_passing_setup) = (setup, false);
        self.new_run(None);
        self.show_demo(self.next.clone());
    }

    /// Has the bot behind the menus play this.
    pub fn show_demo(&mut self, setup: Setup) {
        self.demo_setup = setup;
        self.restart_demo();
    }

    /// Drops whatever is going on, and shows the menu or the ready screen of a setup.
    pub fn open(&mut self, setup: Setup, purpose: Purpose, screen: Screen) {
        self.set_purpose(purpose);
        self.jump_to(screen);
        self.select(setup);
    }

    /// Shows the ready screen of the same setup, for another purpose. A friend's setup still ends in the menus.
    pub fn get_ready(&mut self, purpose: Purpose) {
        let has_passing_setup = self.has_passing_setup;
        self.open(self.next.clone(), purpose, Screen::Ready);
        self.has_passing_setup = has_passing_setup;
    }

    /// Shows the ready screen of a setup that holds only until the menus.
    pub fn get_ready_with(&mut self, setup: Setup, purpose: Purpose) {
        self.open(setup, purpose, Screen::Ready);
        self.has_passing_setup = true;
    }

    /// Begins a new run at tick 0, from any screen.
    pub fn start(&mut self, seed: Option<u32>, paused: bool) {
        self.new_run(seed);
        self.jump_to(if paused { Screen::Paused } else { Screen::Running });
    }

    /// Plays the run's inputs again with another setup, and pauses at the same tick. If it now ends before that, it
    /// pauses a second before the end.
    pub fn play_again_with(&mut self, setup: Setup) {
        let (old, ticks) = (self.timeline.to_replay(), self.run().ticks());
        self.next = setup;
        self.start(Some(old.setup.seed), true);
        old.inputs().take(ticks as usize).for_each(|input| self.timeline.record(input));
        if self.run().is_over() {
            _ = self.timeline.seek(self.run().ticks().saturating_sub(TICKS_PER_SECOND));
        }
        if ticks > 0 {
            self.timeline.add_assist(old.assists);
            self.timeline.add_assist(Assists::REWIND);
            self.was_moved = true;
        }
    }

    /// Stands paused at tick 0 of a replay. What is played next stays as it is.
    pub fn watch(&mut self, timeline: Timeline) {
        self.use_timeline(timeline);
        self.is_watching = true;
        let (watched, next) = (self.setup(), &self.next);
        self.follows_replays_tuning =
            (&watched.preset, watched.game.rules) != (&next.preset, next.game.rules);
        self.jump_to(Screen::Paused);
    }

    /// A replay with no ticks, as of a bot that failed at once, stays paused: what followed would not be its run.
    pub fn play_recording(&mut self) {
        if self.timeline.has_future() {
            self.act(Action::Resume);
        }
    }

    /// Has the next run use the game, preset and tuning of the replay that is being watched.
    pub fn adopt_setup(&mut self) {
        self.next = self.setup().clone();
        (self.has_passing_setup, self.follows_replays_tuning) = (true, true);
    }

    /// Lets the app go on with the check of a long replay.
    pub fn timeline_to_check(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    /// Gives the run to a person, from the tick in view. Its recorded future stays until the count is over.
    pub fn count_in(&mut self) {
        if self.is_under_way() {
            self.played_by = PlayedBy::Person;
            self.act(Action::Resume);
            self.count_in = Some(CountIn::default());
        }
    }

    /// Notes a press on the over screen. While they keep coming as they did in the run, none is for the result.
    pub fn note_early_press(&mut self) {
        if !self.may_retry() {
            self.quiet = 0;
        }
    }

    /// Pauses, starting the run first if it is waiting.
    pub fn hold(&mut self) -> Result<(), Error> {
        match self.screen() {
            screen if screen.is_menu() => return Err(Error::new("error.no_run", &[])),
            Screen::Ready => self.jump_to(Screen::Paused),
            _ => _ = self.act(Action::Pause),
        }
        Ok(())
    }

    /// Pauses at a recorded tick; at the tick that ended the run, it is over.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        if self.screen().is_menu() {
            return Err(Error::new("error.no_run", &[]));
        }
        self.timeline.seek(tick)?;
        self.effects.clear();
        self.move_ghost();
        self.was_moved = true;
        self.has_ended |= self.screen() == Screen::Over;
        self.hold()?;
        self.act(if self.is_at_end() { Action::End } else { Action::Rewind });
        Ok(())
    }

    /// A new bot plays from here, in place of any recorded future.
    pub fn set_played_by(&mut self, played_by: PlayedBy) {
        if played_by != PlayedBy::Person {
            self.drop_future();
            self.count_in = None;
        }
        (self.played_by, self.last_answer) = (played_by, (0, Input::NONE));
    }

    /// Drops the recorded future, so that whoever is playing goes on from here.
    pub fn drop_future(&mut self) {
        if self.timeline.has_future() {
            self.timeline.drop_future();
            self.take_over();
        }
    }

    /// Going on from someone's replay is starting from a tick that one did not play to.
    pub(super) fn take_over(&mut self) {
        self.own_tuning();
        if std::mem::take(&mut self.is_watching) {
            self.timeline.add_assist(Assists::REWIND);
        }
    }

    pub(super) fn restart_demo(&mut self) {
        self.demo = self.demo_setup.start((self.pick_seed)());
        self.effects.clear();
    }

    fn jump_to(&mut self, screen: Screen) {
        self.flow = Flow::at(screen);
        self.enter_screen();
    }

    fn enter_screen(&mut self) {
        (self.idle, self.quiet, self.count_in) = (0, 0, None);
        self.send(SessionEvent::Screen(self.screen()));
    }

    /// Sets up a run at tick 0, and leaves the screen as it is.
    pub fn new_run(&mut self, seed: Option<u32>) {
        let seed = seed.or(self.purpose.seed()).unwrap_or_else(self.pick_seed);
        self.use_timeline(Timeline::new(Setup { seed, ..self.next.clone() }));
    }

    fn use_timeline(&mut self, timeline: Timeline) {
        (self.timeline, self.is_watching, self.has_ended) = (timeline, false, false);
        self.follows_replays_tuning = false;
        (self.was_moved, self.paused_at, self.help_watch) = (false, None, HelpWatch::default());
        self.effects.clear();
        self.move_ghost();
        self.send(SessionEvent::NewRun);
    }
}
