//! One visit to the arcade: the flow of screens around a run, and who is playing it. The browser shell
//! feeds it ticks and commands, and passes on its events.

mod commands;
#[cfg(test)]
mod tests;

use crate::app::flow::{Action, Flow, Screen};
use crate::engine::draw::{Effects, Moment};
use crate::engine::{Button, Cue, Cues, Input, Scene, Sound, Vec2};
use crate::sim::{Assists, Run, RunState, Setup, Timeline};

/// How long after the end a press is still taken for one that was meant for the run: 0.4 s.
pub(crate) const RETRY_DELAY: u32 = 24;
/// How long the picture keeps moving after the end.
const AFTERMATH: u32 = 90;

/// Who plays when there is no recording to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pilot {
    Person,
    BuiltInBot,
    /// A function of the host's. The shell asks it, and passes its answer as the input.
    Script,
}

/// Something that the shell should act on.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Screen(Screen),
    Score(i64),
    Over,
    Sound(&'static Sound),
    RecordingStopped,
}

pub(crate) struct Session {
    flow: Flow,
    /// What the next run starts from, apart from its seed.
    next: Setup,
    /// A seed that holds for every run.
    pub fixed_seed: Option<u32>,
    pick_seed: fn() -> u32,
    timeline: Timeline,
    /// Whether the run came from a replay, and nobody has taken over.
    is_watching: bool,
    /// Whether this run has ended before, so that ending again after a rewind earns nothing.
    has_ended: bool,
    pilot: Pilot,
    /// The bot's run behind the menus.
    demo: Run,
    effects: Effects,
    /// Ticks spent on the ready or the over screen.
    idle: u32,
    pub events: Vec<Event>,
}

impl Session {
    /// Starts in the menu.
    pub fn new(setup: Setup, pick_seed: fn() -> u32) -> Session {
        Session {
            flow: Flow::at(Screen::Menu),
            fixed_seed: None,
            pick_seed,
            timeline: Timeline::new(setup.clone()),
            is_watching: false,
            has_ended: false,
            pilot: Pilot::Person,
            demo: setup.start(pick_seed()),
            effects: Effects::new(),
            idle: 0,
            events: Vec::with_capacity(64),
            next: setup,
        }
    }

    pub fn flow(&self) -> Flow {
        self.flow
    }

    pub fn screen(&self) -> Screen {
        self.flow.screen
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    /// What the present run started from.
    pub fn setup(&self) -> &Setup {
        &self.timeline.replay().setup
    }

    pub fn next_setup(&self) -> &Setup {
        &self.next
    }

    pub fn pilot(&self) -> Pilot {
        self.pilot
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    pub fn state(&self) -> RunState {
        RunState { phase: self.screen().phase(), ..self.run().state() }
    }

    /// The run on the canvas.
    pub fn shown_run(&self) -> &Run {
        if self.screen().is_menu() { &self.demo } else { self.run() }
    }

    /// Whether a person is playing, rather than a bot or a recording.
    pub fn needs_person(&self) -> bool {
        self.pilot == Pilot::Person && !self.timeline.has_future()
    }

    /// Whether the next tick's input must come from the host's bot.
    pub fn needs_script(&self) -> bool {
        self.pilot == Pilot::Script && !self.timeline.has_future() && !self.run().is_over()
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

    /// Whether the picture would stay the same without input. A waiting game moves only for someone at it.
    pub fn is_still(&self, is_attended: bool) -> bool {
        match self.screen() {
            Screen::Paused => true,
            Screen::Ready => !is_attended,
            Screen::Over => self.idle >= AFTERMATH,
            _ => false,
        }
    }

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
                self.idle += 1;
                self.effects.tick(&Cues::default());
            }
            Screen::Running => self.play(input),
            Screen::Paused => (),
        }
    }

    fn tick_demo(&mut self) {
        if self.demo.is_over() {
            self.restart_demo();
        }
        self.demo.tick(self.demo.bot_input());
        self.effects.tick(&self.demo.cues);
    }

    fn restart_demo(&mut self) {
        self.demo = self.next.start((self.pick_seed)());
        self.effects.clear();
    }

    fn play(&mut self, input: Input) {
        let takes_over = input.is_new() && self.pilot == Pilot::Person;
        let chosen = if takes_over { Some(input) } else { self.piloted(input) };
        self.advance(chosen);
        let sounds = self
            .timeline
            .run()
            .cues
            .0
            .iter()
            .filter_map(|cue| if let Cue::Sound(sound) = cue { Some(*sound) } else { None });
        self.events.extend(sounds.map(Event::Sound));
        // A replay of an unfinished run stops where it ends, rather than leaving the player unsteered.
        if self.is_watching && !self.timeline.has_future() {
            self.act(Action::Pause);
        }
    }

    /// The input of whoever is at the controls, or `None` while there is a recording to follow.
    fn piloted(&mut self, input: Input) -> Option<Input> {
        if self.timeline.has_future() {
            return None;
        }
        if self.pilot != Pilot::Person {
            self.timeline.add_assist(Assists::BOT);
        }
        Some(if self.pilot == Pilot::BuiltInBot { self.run().bot_input() } else { input })
    }

    /// Plays one tick of the run: a new one with this input, or else the recorded one.
    fn advance(&mut self, input: Option<Input>) {
        let (score, was_recorded) = (self.run().score(), !self.timeline.is_past_recording());
        if let Some(input) = input {
            self.take_over();
            self.timeline.record(input);
        } else {
            self.timeline.follow();
        }
        self.effects.tick(&self.timeline.run().cues);

        if was_recorded && self.timeline.is_past_recording() {
            self.events.push(Event::RecordingStopped);
        }
        if self.run().score() != score {
            self.events.push(Event::Score(self.run().score()));
        }
        if self.run().is_over() && self.act(Action::End) {
            self.events.push(Event::Over);
        }
    }

    /// Going on from someone's replay is starting from a tick that one did not play to.
    fn take_over(&mut self) {
        if std::mem::take(&mut self.is_watching) {
            self.timeline.add_assist(Assists::REWIND);
        }
    }

    /// Fills the scene with the moment `blend` of the way from the last tick but one to the last.
    /// `overlay` draws in the world, over the game.
    pub fn draw(&self, scene: &mut Scene, blend: f64, calm: bool, overlay: &mut dyn FnMut(&mut Scene)) {
        let run = self.shown_run();
        let moment = match self.screen() {
            Screen::Paused => Moment { tick: run.ticks(), blend: 1.0, idle: 0.0, calm },
            Screen::Ready | Screen::Over => {
                Moment { tick: run.ticks(), blend: 1.0, idle: f64::from(self.idle) + blend, calm }
            }
            _ => Moment { tick: run.ticks(), blend, idle: 0.0, calm },
        };
        let is_steady = calm || self.screen() == Screen::Paused || self.screen().is_menu();
        scene.begin(run.game.field(), moment, if is_steady { Vec2::ZERO } else { self.effects.shake });
        run.game.draw(scene);
        self.effects.draw(scene, is_steady);
        overlay(scene);
        if !self.screen().is_menu() {
            scene.begin_hud();
            run.game.draw_hud(scene);
        }
    }
}
