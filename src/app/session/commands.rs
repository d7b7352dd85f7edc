//! What menus, keys and scripts can tell a session to do.

use super::{Event, Pilot, Session};
use crate::app::flow::{Action, Flow, Screen};
use crate::engine::tuning::Values;
use crate::engine::{Error, Input};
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
        self.events.push(Event::Screen(self.screen()));
        true
    }

    /// Chooses what is played next. The menus show it; a run that is under way is left alone.
    pub fn select(&mut self, setup: Setup) {
        self.next = setup;
        if self.screen().is_menu() || self.screen() == Screen::Ready {
            self.new_run(None);
            self.restart_demo();
        }
    }

    /// Drops whatever is going on, and shows the menu or the ready screen of a setup.
    pub fn open(&mut self, setup: Setup, screen: Screen) {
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
        (self.next, self.is_watching) = (next, true);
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

    /// Plays one tick while paused. Without `buttons` the input is the recording's, else the bot's, else
    /// none; `scripted` is the answer of the host's bot, if it was asked.
    pub fn step(&mut self, buttons: Option<Input>, scripted: Input) {
        if self.screen() == Screen::Paused {
            let input = buttons.or_else(|| self.piloted(scripted));
            if input.is_some() {
                self.timeline.add_assist(Assists::STEP);
            }
            self.advance(input);
        }
    }

    /// Pauses at a recorded tick; at the tick that ended the run, it is over.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        if self.screen().is_menu() {
            return Err(Error::new("error.no_run", &[]));
        }
        self.timeline.seek(tick)?;
        self.effects.clear();
        self.has_ended |= self.screen() == Screen::Over;
        self.hold()?;
        self.act(if self.run().is_over() { Action::End } else { Action::Rewind });
        Ok(())
    }

    /// The tuning that a change applies to: the run's, or the next run's when none is under way.
    pub fn values(&self) -> &Values {
        if self.is_under_way() { self.run().values() } else { &self.next.values }
    }

    /// Changes the tuning from the next tick on, and for later runs.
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

    /// A new bot plays from here, in place of any recorded future.
    pub fn set_pilot(&mut self, pilot: Pilot) {
        if pilot != Pilot::Person {
            self.drop_future();
        }
        self.pilot = pilot;
    }

    /// Drops the recorded future, so that whoever is at the controls plays on from here.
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

    /// The run as a replay, under the player's name unless it is someone else's.
    pub fn to_replay(&self, player: &str) -> Replay {
        let replay = self.timeline.to_replay();
        if self.is_watching { replay } else { Replay { name: player.to_owned(), ..replay } }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.screen(), Screen::Running | Screen::Paused)
    }

    fn jump_to(&mut self, screen: Screen) {
        (self.flow, self.idle) = (Flow::at(screen), 0);
        self.events.push(Event::Screen(screen));
    }

    fn new_run(&mut self, seed: Option<u32>) {
        let seed = seed.or(self.fixed_seed).unwrap_or_else(self.pick_seed);
        self.use_timeline(Timeline::new(Setup { seed, ..self.next.clone() }));
    }

    fn use_timeline(&mut self, timeline: Timeline) {
        (self.timeline, self.is_watching, self.has_ended) = (timeline, false, false);
        self.effects.clear();
    }
}
