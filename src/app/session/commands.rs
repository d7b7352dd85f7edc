//! The ways in which the app changes its session.

use super::{PlayedBy, Session, SessionEvent};
use crate::app::Purpose;
use crate::app::flow::{Action, Flow, Screen};
use crate::engine::tuning::Values;
use crate::engine::{Error, Input, Tunable};
use crate::sim::{Assists, Replay, Setup, Timeline};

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
                self.restart_demo();
            }
            _ => (),
        }
        self.idle = 0;
        self.send(SessionEvent::Screen(self.screen()));
        true
    }

    /// It decides the seed of each run that begins from now on.
    pub fn set_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    /// Chooses what is played next, from the menus or the ready screen.
    pub fn select(&mut self, setup: Setup) {
        (self.next, self.has_setup_of_replay) = (setup, false);
        self.new_run(None);
        self.restart_demo();
    }

    /// Drops whatever is going on, and shows the menu or the ready screen of a setup.
    pub fn open(&mut self, setup: Setup, purpose: Purpose, screen: Screen) {
        self.set_purpose(purpose);
        self.jump_to(screen);
        self.select(setup);
    }

    /// Begins a new run at tick 0, from any screen.
    pub fn start(&mut self, seed: Option<u32>, paused: bool) {
        self.new_run(seed);
        self.jump_to(if paused { Screen::Paused } else { Screen::Running });
    }

    /// Stands paused at tick 0 of a replay. Playing again afterwards uses its game, preset and tuning.
    pub fn watch(&mut self, replay: Replay) -> Result<(), Error> {
        let next = Setup { rules: replay.setup.game.rules, ..replay.setup.clone() };
        self.use_timeline(Timeline::of(replay)?);
        (self.next, self.has_setup_of_replay, self.is_watching) = (next, true, true);
        self.jump_to(Screen::Paused);
        Ok(())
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
        self.has_ended |= self.screen() == Screen::Over;
        self.hold()?;
        self.act(if self.run().is_over() { Action::End } else { Action::Rewind });
        Ok(())
    }

    /// Changes the tuning from the next tick on, and for later runs. During a run, a fixed key is refused.
    pub fn tune(&mut self, values: Values) -> Result<(), Error> {
        if self.is_under_way() {
            self.timeline.retune(values.clone())?;
            self.take_over();
        }
        self.next.values = values;
        if self.screen() == Screen::Ready {
            self.new_run(Some(self.setup().seed));
        } else if self.screen().is_menu() {
            self.select(self.next.clone());
        }
        Ok(())
    }

    /// Like [`Session::tune`], but a fixed key waits for the next run.
    pub fn retune(&mut self, values: Values) -> Result<(), Error> {
        let waits = |tunable: &Tunable| tunable.is_fixed && self.is_under_way();
        let for_now = values.clone().with_keys_of(self.values(), &waits);
        // Tuning drops the recorded future, so it is left out when it would change nothing.
        if for_now.numbers() != self.values().numbers() {
            self.tune(for_now)?;
        }
        self.next.values = values;
        Ok(())
    }

    /// A new bot plays from here, in place of any recorded future.
    pub fn set_played_by(&mut self, played_by: PlayedBy) {
        if played_by != PlayedBy::Person {
            self.drop_future();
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

    /// Notes that new ticks are being played in slow motion.
    pub fn note_slow_motion(&mut self) {
        if self.screen() == Screen::Running && !self.timeline.has_future() {
            self.timeline.add_assist(Assists::SLOW);
        }
    }

    /// Going on from someone's replay is starting from a tick that one did not play to.
    pub(super) fn take_over(&mut self) {
        if std::mem::take(&mut self.is_watching) {
            self.timeline.add_assist(Assists::REWIND);
        }
    }

    pub(super) fn restart_demo(&mut self) {
        self.demo = self.next.start((self.pick_seed)());
        self.effects.clear();
    }

    fn jump_to(&mut self, screen: Screen) {
        (self.flow, self.idle) = (Flow::at(screen), 0);
        self.send(SessionEvent::Screen(screen));
    }

    fn new_run(&mut self, seed: Option<u32>) {
        let seed = seed.or(self.purpose.seed()).unwrap_or_else(self.pick_seed);
        self.use_timeline(Timeline::new(Setup { seed, ..self.next.clone() }));
    }

    fn use_timeline(&mut self, timeline: Timeline) {
        (self.timeline, self.is_watching, self.has_ended) = (timeline, false, false);
        self.effects.clear();
        self.move_ghost();
    }
}
