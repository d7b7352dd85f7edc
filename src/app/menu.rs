//! What the buttons of the menus do.

use super::flow::{Action, Screen};
use super::input::Slot;
use super::overlay::Dialog;
use super::{App, Event, Focus, Panel, Setting, ShareForm, WhichRun, sounds};
use crate::engine::Sound;
use crate::sim::GameKind;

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
    /// Looks at the scores of a version of the rules.
    SelectRules(u32),
    OpenDaily,
    PlayDaily(&'static GameKind),
    OpenGoals,
    /// A place in the game's list of looks, or `None` for no look.
    Wear(Option<usize>),
    OpenPractice,
    /// A place in the game's list of checkpoints.
    Practise(usize),
    SetTutorial(bool),
    /// Goes back to the preset and tuning with which a run counts.
    ResetSetup,
    Play,
    Pause,
    Resume,
    Restart,
    /// Plays on from the tick in view of a replay, after a count-in.
    TakeOver,
    ShowScores,
    /// Goes to the main menu.
    Leave,
    /// Closes a dialog, or goes up a menu.
    Back,
    /// Brings up the panel of a run that has stopped with its field in view.
    ShowPanel,
    DismissNotice,
    OpenBrief,
    OpenSettings,
    OpenControls,
    /// Waits for the key or the button that is to do this job, or stops waiting.
    Remap(Slot),
    ResetControls,
    Share(WhichRun),
    Copy(ShareForm),
    SaveReplay,
    /// Shares the best run of the page's homework, and saves it.
    SaveBest,
    /// Asks for the name of the score at this place of the leaderboard, from 0.
    Name(usize),
    Watch(WhichRun),
    Race,
    /// Races the ghost of the replay that is being watched.
    Challenge,
    ToggleLab,
    ToggleMute,
    ToggleFullscreen,
    NextLanguage,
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
            MenuCommand::PointAt(_) => None,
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
            MenuCommand::PointAt(game) => self.point_at(game),
            MenuCommand::Choose(game) | MenuCommand::SelectGame(game) => self.select_game(game),
            MenuCommand::SelectPreset(preset) => self.select_preset(&preset),
            MenuCommand::SelectOption(value) => self.select_option(value),
            MenuCommand::SelectRules(rules) => self.browse_rules(rules),
            MenuCommand::OpenDaily => self.overlay.open(Dialog::Daily),
            MenuCommand::PlayDaily(game) => self.play_daily(game),
            MenuCommand::OpenGoals => self.overlay.open(Dialog::Goals),
            MenuCommand::Wear(look) => self.wear(look),
            MenuCommand::OpenPractice => self.overlay.open(Dialog::Practice),
            MenuCommand::Practise(checkpoint) => self.practise(checkpoint),
            MenuCommand::SetTutorial(is_on) => self.set_tutorial(is_on),
            MenuCommand::ResetSetup => self.reset_setup(),
            MenuCommand::ShowScores if self.session.screen() == Screen::Menu => {
                self.select_game(self.chosen_game())
            }
            MenuCommand::TakeOver => {
                self.session.count_in();
                self.send(Event::Focus(Focus::Field));
            }
            MenuCommand::Play
            | MenuCommand::Pause
            | MenuCommand::Resume
            | MenuCommand::Restart
            | MenuCommand::ShowScores
            | MenuCommand::Leave => (),
            MenuCommand::Back => _ = self.go_back(),
            MenuCommand::ShowPanel => self.overlay.keep_field_in_view(self.session.screen(), false),
            MenuCommand::DismissNotice => self.overlay.set_page_notice(String::new()),
            MenuCommand::OpenBrief => self.overlay.open(Dialog::Brief),
            MenuCommand::OpenSettings => self.overlay.open(Dialog::Settings),
            MenuCommand::OpenControls => self.overlay.open(Dialog::Controls(None)),
            MenuCommand::Remap(slot) => {
                self.overlay.open(Dialog::Controls(
                    Some(slot).filter(|&slot| self.overlay.open_slot() != Some(slot)),
                ));
            }
            MenuCommand::ResetControls => self.reset_controls(),
            MenuCommand::Share(which) => self.share(which),
            MenuCommand::Copy(form) => self.send(Event::Copy(form)),
            MenuCommand::SaveReplay => self.save_replay(),
            MenuCommand::SaveBest => {
                self.share(WhichRun::BestOfHomework);
                self.save_replay();
            }
            MenuCommand::Name(place) => {
                if let Some(score) = self.top_scores().into_iter().nth(place) {
                    self.overlay.open(Dialog::Name(score));
                }
            }
            MenuCommand::Watch(which) => self.watch(which),
            MenuCommand::Race => self.race(),
            MenuCommand::Challenge => self.challenge(),
            MenuCommand::ToggleLab => self.toggle_lab(),
            MenuCommand::ToggleMute => {
                self.preferences.change(&Setting::Muted(!self.preferences.is_muted()), self.platform.store());
            }
            MenuCommand::ToggleFullscreen => self.send(Event::ToggleFullscreen),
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
        let offers = |game| self.assignment.offered_games().contains(game);
        match command {
            MenuCommand::PointAt(game) | MenuCommand::Choose(game) => screen == Screen::Menu && offers(game),
            MenuCommand::SelectGame(game) => screen.is_menu() && offers(game),
            MenuCommand::SelectPreset(_) | MenuCommand::SelectOption(_) => screen.is_menu(),
            MenuCommand::ResetSetup => screen.is_menu() || screen == Screen::Ready,
            MenuCommand::TakeOver => self.session.is_under_way(),
            MenuCommand::SaveBest => !self.session.is_under_way() && self.best_of_homework().is_some(),
            MenuCommand::OpenBrief => self.has_brief(),
            MenuCommand::Name(_) => screen == Screen::Leaderboard && !self.assignment.is_personal(),
            MenuCommand::SelectRules(_) => screen == Screen::Leaderboard,
            MenuCommand::OpenDaily => self.offers_goals() && matches!(screen, Screen::Menu | Screen::Over),
            MenuCommand::PlayDaily(game) => {
                self.panel() == Panel::Daily && self.offers_goals() && offers(game)
            }
            MenuCommand::OpenGoals | MenuCommand::Wear(_) | MenuCommand::SetTutorial(_) => {
                self.offers_goals() && self.panel().covers_field()
            }
            MenuCommand::OpenPractice | MenuCommand::Practise(_) => {
                screen == Screen::Choice && self.offers_practice()
            }
            MenuCommand::OpenControls => self.panel() == Panel::Settings,
            MenuCommand::Remap(_) | MenuCommand::ResetControls => self.panel() == Panel::Controls,
            MenuCommand::Challenge => self.can_challenge(),
            MenuCommand::Copy(ShareForm::Daily) => self.panel() == Panel::Daily,
            MenuCommand::OpenSettings | MenuCommand::Share(_) => self.panel().covers_field(),
            MenuCommand::Copy(_) | MenuCommand::SaveReplay => self.overlay.shared_replay().is_some(),
            MenuCommand::Watch(_) | MenuCommand::Race => matches!(screen, Screen::Over | Screen::Leaderboard),
            _ => command.action().is_none_or(|action| screen.after(action).is_some()),
        }
    }

    /// Closes a dialog or goes up a menu, and says whether there was one.
    pub(super) fn go_back(&mut self) -> bool {
        self.mark_changed();
        self.overlay.go_back() || (self.session.screen().is_menu() && self.session.act(Action::Leave))
    }

    /// Takes a step in the flow. What was only for the last runs ends when it leads to the menus.
    pub(super) fn act(&mut self, action: Action) {
        self.session.act(action);
        if !self.session.screen().is_menu() {
            return;
        }
        if self.session.has_passing_setup() {
            return self.drop_passing_setup();
        }
        if self.session.purpose().ends_in_the_menus() {
            self.session.set_purpose(self.assignment.purpose());
        }
        if self.session.demo_game() != self.session.next_setup().game {
            // Another card was only pointed at.
            self.point_at(self.session.next_setup().game);
        }
    }
}
