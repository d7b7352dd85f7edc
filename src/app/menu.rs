//! What the buttons of the menus do.

use super::flow::{Action, Screen};
use super::overlay::Dialog;
use super::{App, Event, Purpose, Setting, ShareForm, sounds};
use crate::engine::Sound;
use crate::sim::{GameKind, Replay, Setup};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MenuCommand {
    /// The bot behind the main menu plays the game whose card is pointed at.
    PointAt(&'static GameKind),
    /// Goes on from the main menu to this game's modes.
    Choose(&'static GameKind),
    SelectGame(&'static GameKind),
    SelectPreset(String),
    /// A value of the game's [`Choice`](crate::Choice), such as a craft.
    SelectOption(i32),
    SetDaily(bool),
    Play,
    Pause,
    Resume,
    Restart,
    ShowScores,
    /// Goes to the main menu.
    Leave,
    /// Closes a dialog, or goes up a menu.
    Back,
    /// Brings up the panel of a run that has stopped with its field in view.
    ShowPanel,
    DismissNotice,
    OpenSettings,
    Share(WhichRun),
    Copy(ShareForm),
    SaveReplay,
    Watch(WhichRun),
    Race,
    ToggleLab,
    ToggleMute,
    NextLanguage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WhichRun {
    Present,
    /// A place on the leaderboard, from 0.
    Ranked(usize),
}

impl MenuCommand {
    /// The step that it takes in the flow of screens, if it takes one.
    fn action(&self) -> Option<Action> {
        Some(match self {
            MenuCommand::Choose(_) => Action::Choose,
            MenuCommand::Play => Action::Play,
            MenuCommand::Pause => Action::Pause,
            MenuCommand::Resume => Action::Resume,
            MenuCommand::Restart => Action::Restart,
            MenuCommand::ShowScores => Action::Scores,
            MenuCommand::Leave => Action::Leave,
            _ => return None,
        })
    }

    fn sound(&self) -> Option<&'static Sound> {
        match self {
            MenuCommand::PointAt(_) | MenuCommand::SetDaily(_) => None,
            MenuCommand::Leave | MenuCommand::Back | MenuCommand::DismissNotice => Some(&sounds::BACK),
            MenuCommand::Pause => Some(&sounds::PAUSE),
            _ => Some(&sounds::SELECT),
        }
    }
}

impl App {
    pub(super) fn handle_menu(&mut self, command: MenuCommand) {
        if !self.applies(&command) {
            return;
        }
        self.mark_changed();
        let (action, sound) = (command.action(), command.sound());
        match command {
            MenuCommand::PointAt(game) | MenuCommand::Choose(game) | MenuCommand::SelectGame(game) => {
                self.select_game(game)
            }
            MenuCommand::SelectPreset(preset) => {
                self.session.select(self.assignment.setup(self.session.next_setup().game, Some(&preset)));
            }
            MenuCommand::SelectOption(value) => self.select_option(value),
            MenuCommand::SetDaily(is_daily) => self.set_daily(is_daily),
            // The day may have changed since the switch was set.
            MenuCommand::Play => self.set_daily(self.session.purpose().is_daily()),
            MenuCommand::Pause
            | MenuCommand::Resume
            | MenuCommand::Restart
            | MenuCommand::ShowScores
            | MenuCommand::Leave => (),
            MenuCommand::Back => _ = self.go_back(),
            MenuCommand::ShowPanel => self.overlay.keep_field_in_view(self.session.screen(), false),
            MenuCommand::DismissNotice => self.overlay.set_notice(String::new()),
            MenuCommand::OpenSettings => self.overlay.open(Dialog::Settings),
            MenuCommand::Share(which) => {
                if let Some(replay) = self.replay_of(which) {
                    self.overlay.open(Dialog::Share { replay });
                }
            }
            MenuCommand::Copy(form) => self.send(Event::Copy(form)),
            MenuCommand::SaveReplay => self.save_replay(),
            MenuCommand::Watch(which) => self.watch(which),
            MenuCommand::Race => self.race(),
            MenuCommand::ToggleLab => self.toggle_lab(),
            MenuCommand::ToggleMute => {
                self.preferences.change(&Setting::Muted(!self.preferences.is_muted()), self.platform.store());
            }
            MenuCommand::NextLanguage => {
                let next = self.preferences.language().next();
                self.preferences.change(&Setting::Language(next), self.platform.store());
            }
        }
        if let Some(action) = action {
            self.act(action);
        }
        if let Some(sound) = sound {
            self.play_sound(sound);
        }
    }

    /// Whether the present screen has a use for the command. A key can ask for one that it has no button for.
    fn applies(&self, command: &MenuCommand) -> bool {
        let screen = self.session.screen();
        match command {
            MenuCommand::PointAt(_) => screen == Screen::Menu,
            MenuCommand::SelectGame(_) | MenuCommand::SelectPreset(_) | MenuCommand::SelectOption(_) => {
                screen.is_menu()
            }
            MenuCommand::SetDaily(_) => screen.is_menu() && self.assignment.seed().is_none(),
            MenuCommand::OpenSettings | MenuCommand::Share(_) => self.panel().covers_field(),
            MenuCommand::Copy(_) | MenuCommand::SaveReplay => self.overlay.shared_replay().is_some(),
            MenuCommand::Watch(_) | MenuCommand::Race => matches!(screen, Screen::Over | Screen::Leaderboard),
            _ => command.action().is_none_or(|action| screen.after(action).is_some()),
        }
    }

    /// Closes a dialog or goes up a menu, and says whether there was one.
    pub(super) fn go_back(&mut self) -> bool {
        self.mark_changed();
        self.overlay.close_dialog() || (self.session.screen().is_menu() && self.session.act(Action::Leave))
    }

    /// Takes a step in the flow. What was only for the last runs ends when it leads to the menus.
    fn act(&mut self, action: Action) {
        self.session.act(action);
        if !self.session.screen().is_menu() {
            return;
        }
        if self.session.purpose().ends_in_the_menus() {
            self.session.set_purpose(self.assignment.purpose());
        }
        // A replay's tuning holds for playing again, but not beyond that.
        if self.session.has_setup_of_replay() {
            let Setup { game, preset, .. } = self.session.next_setup().clone();
            let wanted = self.assignment.game().unwrap_or(game);
            self.session.select(self.assignment.setup(wanted, (wanted == game).then_some(&preset)));
        }
    }

    /// The daily challenge was chosen for one game, so another starts without it.
    fn select_game(&mut self, game: &'static GameKind) {
        if game != self.session.next_setup().game && self.assignment.offered_games().contains(&game) {
            self.session.set_purpose(self.assignment.purpose());
            self.session.select(self.assignment.setup(game, None));
        }
    }

    fn select_option(&mut self, value: i32) {
        let setup = self.session.next_setup().clone();
        if let Some(choice) = setup.choice()
            && let Ok(values) = setup.values.clone().with_number(choice.key, value.into())
        {
            self.session.select(Setup { values, ..setup });
        }
    }

    fn set_daily(&mut self, is_daily: bool) {
        let daily = Purpose::daily(self.session.next_setup().game, self.platform.now());
        self.session.set_purpose(if is_daily { daily } else { self.assignment.purpose() });
    }

    fn replay_of(&self, which: WhichRun) -> Option<String> {
        match which {
            WhichRun::Present => Some(self.replay_text()),
            WhichRun::Ranked(place) => self.top_scores().into_iter().nth(place).map(|score| score.replay),
        }
    }

    fn watch(&mut self, which: WhichRun) {
        let replay =
            Replay::from_text(&self.replay_of(which).unwrap_or_default(), self.assignment.all_games());
        match replay.and_then(|replay| self.session.watch(replay)) {
            Ok(()) => _ = self.session.act(Action::Resume),
            Err(error) => self.show_errors(&[error]),
        }
    }

    fn race(&mut self) {
        match self.best_replay().map(Purpose::race) {
            Some(Ok(race)) => self.session.open(self.session.next_setup().clone(), race, Screen::Ready),
            Some(Err(error)) => self.show_errors(&[error]),
            None => (),
        }
    }

    fn save_replay(&mut self) {
        let text = self.overlay.shared_replay().unwrap_or_default();
        let Ok(Replay { name, setup, .. }) = Replay::from_text(text, self.assignment.all_games()) else {
            return;
        };
        // A teacher's folder gets a class's files, so the name leads. The browser mends what a disk forbids.
        let dash = if name.is_empty() { "" } else { "-" };
        let name = format!("{name}{dash}{}-{}.replay", setup.game.name, setup.seed);
        self.send(Event::SaveFile { name, text: format!("{text}\n") });
    }
}
