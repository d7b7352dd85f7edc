//! What the lab's buttons and fields do.

use super::stops::Stops;
use super::trial::Trial;
use super::{Lab, sliders};
use crate::app::flow::Screen;
use crate::app::{App, Command, PlayedBy, RunCommand, Tool};
use crate::engine::tuning::Values;
use crate::engine::{Error, Input, Vec2};

#[derive(Clone, Debug)]
pub(crate) enum LabCommand {
    Close,
    /// A tool's button: a switch, or in a small lab a tab.
    ToggleTool(Tool),
    /// The element has this size now, in CSS pixels.
    Resize(Vec2),
    /// The player has turned to the panel. Nobody can steer and work it at once, so a person's run waits.
    Reach,

    PlayOrPause,
    GoTo(u32),
    StepBack,
    TakeOver,
    SetSpeed(f64),

    SetValue {
        key: String,
        written: String,
    },
    /// A key's thumb was put at a value. It goes to the nearest stop.
    Slide {
        key: String,
        value: f64,
    },
    /// Moves a key's thumb to its next stop.
    Nudge {
        key: String,
        is_upward: bool,
    },
    /// Shows or hides the keys that are not featured.
    ToggleRest,
    ResetTuning,
    /// A tuning file's name, and its bytes or why there are none.
    LoadTuning {
        name: String,
        bytes: Result<Vec<u8>, String>,
    },
    /// Says whether the browser copied the tuning.
    NoteCopied(bool),
    /// The browser was given the tuning file. It does not tell whether it let the file through.
    NoteSaved,

    /// Chooses the next thing to inspect, or with -1 the one before.
    NextThing(isize),

    /// A display with so many frames a second, or with `None` the real one.
    SimulateDisplay(Option<f64>),
    SetLag {
        milliseconds: f64,
    },
    Interpolate(bool),

    PlayBy(PlayedBy),
    ToggleTrial,
    /// Shows the bot that was on trial playing one of its seeds.
    WatchSeed(u32),
}

impl Lab {
    pub fn handle(&mut self, command: LabCommand, app: &mut App) {
        match command {
            LabCommand::Close => tell(app, Command::ToggleLab),
            LabCommand::ToggleTool(tool) if self.layout.is_small() => self.choose_tab(tool, app),
            LabCommand::ToggleTool(tool) => tell(app, Command::ToggleTool(tool)),
            LabCommand::Resize(size) => self.layout.resize(size),
            LabCommand::Reach if app.session().is_steered() => steer(app, RunCommand::Pause),
            LabCommand::Reach => (),

            LabCommand::PlayOrPause => play_or_pause(app),
            LabCommand::GoTo(tick) => go_to(app, tick),
            LabCommand::StepBack => go_to(app, app.session().run().ticks().saturating_sub(1)),
            LabCommand::TakeOver => steer(app, RunCommand::TakeOver),
            LabCommand::SetSpeed(speed) => self.speed = speed,

            LabCommand::SetValue { key, written } => {
                self.retune(app.session().values().clone().with_text(&key, &written), app);
            }
            LabCommand::Slide { key, value } => self.move_thumb(&key, app, &|stops, _| stops.nearest(value)),
            LabCommand::Nudge { key, is_upward } => {
                self.move_thumb(&key, app, &|stops, from| stops.next(from, is_upward));
            }
            LabCommand::ToggleRest => self.dials.shows_rest = !self.dials.shows_rest,
            LabCommand::ResetTuning => _ = self.retune(Ok(sliders::starting_values(app)), app),
            LabCommand::LoadTuning { name, bytes } => self.load_tuning(name, bytes, app),
            LabCommand::NoteCopied(is_copied) => {
                let key = if is_copied { "share.copied" } else { "share.copy_by_hand" };
                self.tuning_status = app.text().get(key).to_owned();
            }
            LabCommand::NoteSaved => {
                self.tuning_status = app.text().fill("lab.saved", &[sliders::file_name(app.session())]);
            }

            LabCommand::NextThing(steps) => self.inspector.choose_next(steps, app.session().shown_run()),

            LabCommand::SimulateDisplay(rate) => self.pacing.rate = rate,
            LabCommand::SetLag { milliseconds } => self.pacing.lag_ms = milliseconds,
            LabCommand::Interpolate(is_on) => self.pacing.skips_interpolation = !is_on,

            LabCommand::PlayBy(played_by) => play_by(app, played_by),
            LabCommand::ToggleTrial => self.toggle_trial(app),
            LabCommand::WatchSeed(seed) => {
                let Some(trial) = &self.trial else { return };
                steer(app, RunCommand::Start { seed: Some(seed), paused: false });
                steer(app, RunCommand::PlayBy(trial.played_by));
            }
        }
    }

    /// Plays a tick of the trial with its bot's answer. A bot that has failed ends the trial with a message.
    pub fn tick_trial(&mut self, answer: Result<Input, Error>, app: &mut App) {
        let Some(trial) = &mut self.trial else { return };
        match answer {
            Ok(input) => trial.tick(input),
            Err(error) => {
                let error = error.within("error.trial", &[&trial.setup.seed, &trial.run.ticks()]);
                self.trial = None;
                steer(app, RunCommand::Pause);
                tell(app, Command::ShowErrors(vec![error]));
            }
        }
    }

    fn choose_tab(&mut self, tool: Tool, app: &mut App) {
        self.layout.choose_tab(tool);
        if !app.lab_view().shows(tool) {
            tell(app, Command::ToggleTool(tool));
        }
    }

    fn toggle_trial(&mut self, app: &mut App) {
        let session = app.session();
        let bot =
            if session.played_by() == PlayedBy::PagesBot { PlayedBy::PagesBot } else { PlayedBy::BuiltInBot };
        self.trial = self.running_trial().is_none().then(|| Trial::new(session.next_setup().clone(), bot));
        // A bot with a memory cannot play two runs at once.
        steer(app, RunCommand::Pause);
        tell(app, Command::ShowErrors(Vec::new()));
    }

    /// `choose` gets the slider's stops and its present value, and gives the new one.
    fn move_thumb(&mut self, key: &str, app: &mut App, choose: &dyn Fn(&Stops, f64) -> f64) {
        let Some((value, stops)) = self.dials.leave_value(key, app) else { return };
        self.retune(app.session().values().clone().with_number(key, choose(&stops, value)), app);
    }

    /// Applies values, or shows why there are none. Says whether they were applied.
    fn retune(&mut self, values: Result<Values, Error>, app: &mut App) -> bool {
        if app.session().screen() == Screen::Paused {
            // The forecast must see the recorded inputs before tuning drops them.
            self.forecast(app.session());
        }
        self.layout.hold_field_shape(app.session());
        let outcome = values.and_then(|values| app.handle(Command::Run(RunCommand::Retune(values))));
        let is_applied = outcome.is_ok();
        tell(app, Command::ShowErrors(Vec::from_iter(outcome.err())));
        self.tuning_status.clear();
        is_applied
    }

    fn load_tuning(&mut self, name: String, bytes: Result<Vec<u8>, String>, app: &mut App) {
        let bytes = bytes.map_err(|cause| Error::unreadable(&cause));
        let values = bytes.and_then(|bytes| sliders::starting_values(app).with_file(&bytes));
        if self.retune(values.map_err(|error| error.in_source(&name)), app) {
            let some_wait = !app.session().values_from_here().plays_as(app.session().values());
            self.tuning_status =
                app.text().fill(if some_wait { "lab.loaded.in_part" } else { "lab.loaded" }, &[name]);
        }
    }
}

fn play_or_pause(app: &mut App) {
    let session = app.session();
    if session.screen() == Screen::Running {
        return steer(app, RunCommand::Pause);
    }
    // At its end, a recording plays again.
    if session.screen() == Screen::Over || (session.is_watching() && !session.timeline().has_future()) {
        go_to(app, 0);
    }
    steer(app, RunCommand::GoOn);
}

fn go_to(app: &mut App, tick: u32) {
    let timeline = app.session().timeline();
    // Going past what has been checked of a long replay would hold up the page.
    let last = timeline.checked_ticks().unwrap_or(timeline.recorded_ticks());
    steer(app, RunCommand::Seek(tick.min(last)));
}

/// A bot starts playing at once. A person gets time to reach for the keys.
fn play_by(app: &mut App, played_by: PlayedBy) {
    steer(app, RunCommand::PlayBy(played_by));
    let screen = app.session().screen();
    let command = match played_by {
        PlayedBy::Person => RunCommand::Pause,
        _ if screen == Screen::Over || screen.is_menu() => RunCommand::Start { seed: None, paused: false },
        _ => RunCommand::GoOn,
    };
    steer(app, command);
}

fn steer(app: &mut App, command: RunCommand) {
    tell(app, Command::Run(command));
}

/// The app refuses to seek in the menus, where there is no run. The button then simply does nothing.
fn tell(app: &mut App, command: Command) {
    _ = app.handle(command);
}
