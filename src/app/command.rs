//! Everything that the app can be told to do.

use super::flow::{Action, Screen};
use super::session::SessionEvent;
use super::{App, Attributes, Event, Focus, LabView, MenuCommand, PlayedBy, Session, Setting, Tool, sounds};
use crate::engine::tuning::Values;
use crate::engine::{Error, Input};
use crate::sim::{Replay, Timeline};

pub(crate) enum Command {
    /// The page has set the element's attributes.
    Configure(Box<Attributes>),
    /// The player has pressed a button of the menus, or the key that stands for it.
    Menu(MenuCommand),
    /// The player has changed a field of the menus.
    Set(Setting),
    /// A script or the lab steers the run.
    Run(RunCommand),
    ToggleLab,
    ToggleTool(Tool),
    /// Shows these in place of any earlier ones until play goes on, and tells the page of each.
    ShowErrors(Vec<Error>),
    /// The same for a fault of the page's, which play does not mend.
    ShowPageError(Error),
    /// A game's sprites, sounds and text have arrived.
    TakeFiles,
    /// Goes on with what [`App::into_session`] gave.
    Restore(Box<Session>),
}

#[derive(Clone, Debug)]
pub(crate) enum RunCommand {
    /// Begins a new run, from any screen. A seed given here is for this run alone.
    Start {
        seed: Option<u32>,
        paused: bool,
    },
    Pause,
    Resume,
    /// Lets a run that is waiting or paused run, and gives a person the keys.
    GoOn,
    /// Pauses, starting the run first if it is waiting.
    Hold,
    /// Plays one tick while paused. Without `buttons` the input is the recording's, else the bot's, else none.
    /// `bot_answer` is from the page's bot, if that is playing.
    Step {
        buttons: Option<Input>,
        bot_answer: Option<Input>,
    },
    /// Pauses at a recorded tick.
    Seek(u32),
    /// Changes keys to values, as they were written, from the next tick on.
    Tune(Vec<(String, String)>),
    /// Changes every value: those that can change now, and the fixed ones for the next run.
    Retune(Values),
    /// Pauses at tick 0 of the replay in this text.
    LoadReplay(String),
    PlayBy(PlayedBy),
    /// Gives the run to a person from the tick in view, after a count-in.
    TakeOver,
    /// Drops whatever run there is, and goes to the main menu.
    Quit,
}

impl App {
    /// Carries out a command. One that is refused has changed nothing, and one that does not apply to the
    /// present screen does nothing.
    pub fn handle(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::Configure(attributes) => self.configure(*attributes),
            Command::Menu(command) => self.handle_menu(command),
            Command::Set(setting) => self.change_setting(setting),
            Command::Run(command) => self.handle_run(command)?,
            Command::ToggleLab => self.toggle_lab(),
            Command::ToggleTool(tool) => self.lab_view = self.lab_view.with_tool_toggled(tool),
            Command::ShowErrors(errors) => self.show_errors(&errors),
            Command::ShowPageError(error) => self.show_page_errors(&[error]),
            // Its text is loaded below.
            Command::TakeFiles => (),
            Command::Restore(session) => {
                self.session = *session;
                self.session.send(SessionEvent::NewRun);
                self.session.send(SessionEvent::Screen(self.session.screen()));
            }
        }
        self.mark_changed();
        self.follow_up();
        Ok(())
    }

    fn handle_run(&mut self, command: RunCommand) -> Result<(), Error> {
        // Whoever stops a run at a tick wants to see it, so no panel comes up over it.
        let shows_field = matches!(
            command,
            RunCommand::Start { .. } | RunCommand::Seek(_) | RunCommand::Tune(_) | RunCommand::LoadReplay(_)
        );
        // A run that is stepped to its end shows its result as any other does, unless the lab is open.
        let steps = matches!(command, RunCommand::Hold | RunCommand::Step { .. });
        let session = &mut self.session;
        match command {
            RunCommand::Start { seed, paused } => {
                self.devices.forget_presses();
                self.overlay.set_notice(String::new());
                session.start(seed, paused);
            }
            RunCommand::Pause => _ = session.act(Action::Pause),
            RunCommand::Resume => _ = session.act(Action::Resume),
            RunCommand::GoOn => {
                if session.needs_person() && session.needs_count_in() {
                    session.count_in();
                }
                _ = session.act(Action::Resume) || session.act(Action::Start);
                if session.needs_person() {
                    self.send(Event::Focus(Focus::Field));
                }
            }
            RunCommand::Hold => session.hold()?,
            RunCommand::Step { buttons, bot_answer } => session.step(buttons, bot_answer.unwrap_or_default()),
            RunCommand::Seek(tick) => session.seek(tick)?,
            RunCommand::Tune(changes) => session.tune(&changes)?,
            RunCommand::Retune(values) => {
                session.retune(values);
                self.remember_choice();
            }
            RunCommand::LoadReplay(text) => {
                // A script is told at once if the replay is false, so all of it is checked now.
                session.watch(Timeline::of(Replay::from_text(&text, self.assignment.all_games())?)?);
                session.adopt_setup();
            }
            RunCommand::PlayBy(played_by) => session.set_played_by(played_by),
            RunCommand::TakeOver => self.handle_menu(MenuCommand::TakeOver),
            RunCommand::Quit => {
                session.act(Action::Pause);
                self.overlay.close_dialog();
                self.act(Action::Leave);
            }
        }
        let screen = self.session.screen();
        if shows_field || steps {
            let is_wanted = shows_field || screen == Screen::Paused || self.lab_view.is_open();
            self.overlay.keep_field_in_view(screen, is_wanted);
        }
        Ok(())
    }

    fn change_setting(&mut self, setting: Setting) {
        if let Setting::Name(typed) = &setting {
            return self.type_name(typed);
        }
        self.preferences.change(&setting, self.platform.store());
        if let Setting::Effects(_) = setting {
            // So that the player hears how loud it is now.
            self.play_sound(&sounds::SELECT);
        }
    }

    pub(super) fn toggle_lab(&mut self) {
        self.set_lab_view(self.lab_view.toggled());
        self.send(Event::Focus(if self.lab_view.is_open() { Focus::Lab } else { Focus::Panel }));
    }

    pub(super) fn set_lab_view(&mut self, view: LabView) {
        if std::mem::replace(&mut self.lab_view, view) != view {
            self.overlay.keep_field_in_view(self.session.screen(), view.is_open());
        }
    }
}
