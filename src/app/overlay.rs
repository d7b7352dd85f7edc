//! What lies over the field: a screen's panel, a dialog in its place, and a notice.

use super::flow::Screen;
use super::input::Slot;
use super::saved::Score;

/// A panel that takes the place of the screen's own for a while.
pub(super) enum Dialog {
    Brief,
    Settings,
    /// With what a key or a button is being asked for, if anything.
    Controls(Option<Slot>),
    Daily,
    Goals,
    Practice,
    /// With the file's name, once the replay has been saved.
    Share {
        replay: String,
        saved_as: Option<String>,
    },
    Name(Score),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Panel {
    /// The screen's own. The ready and the running screen have only a few buttons in a corner.
    Of(Screen),
    /// What an assignment asks for.
    Brief,
    Settings,
    /// The keys and buttons, within the settings.
    Controls,
    Daily,
    /// Missions and looks.
    Goals,
    Practice,
    Share,
    /// Names a score of the leaderboard.
    Name,
    /// A run that is paused or over, with only a small bar, so that a script or the lab can show its field.
    Stopped,
}

impl Panel {
    /// Whether keys and the gamepad work the panel, and not the game.
    pub fn covers_field(self) -> bool {
        !matches!(self, Panel::Of(Screen::Ready | Screen::Running) | Panel::Stopped)
    }

    /// Whether it is the result of a run, where the primary button plays again.
    pub fn is_result(self) -> bool {
        self == Panel::Of(Screen::Over)
    }
}

#[derive(Default)]
pub(crate) struct Overlay {
    dialog: Option<Dialog>,
    is_field_in_view: bool,
    /// What is wrong with the page's attributes. That lasts until the page mends them.
    page_notice: String,
    /// What has just gone wrong. It goes when play goes on.
    passing_notice: String,
    /// Ticks since the screen came up.
    age: u32,
}

impl Overlay {
    pub(super) fn panel(&self, screen: Screen) -> Panel {
        match self.dialog {
            Some(Dialog::Brief) => Panel::Brief,
            Some(Dialog::Settings) => Panel::Settings,
            Some(Dialog::Controls(_)) => Panel::Controls,
            Some(Dialog::Daily) => Panel::Daily,
            Some(Dialog::Goals) => Panel::Goals,
            Some(Dialog::Practice) => Panel::Practice,
            Some(Dialog::Share { .. }) => Panel::Share,
            Some(Dialog::Name(_)) => Panel::Name,
            None if self.is_field_in_view => Panel::Stopped,
            None => Panel::Of(screen),
        }
    }

    /// The text of the replay in the share dialog, while that is open.
    pub fn shared_replay(&self) -> Option<&str> {
        if let Some(Dialog::Share { replay, .. }) = &self.dialog { Some(replay) } else { None }
    }

    /// The name of the file that the share dialog has saved.
    pub fn saved_as(&self) -> Option<&str> {
        if let Some(Dialog::Share { saved_as, .. }) = &self.dialog { saved_as.as_deref() } else { None }
    }

    /// What the next key or button that is pressed will be for.
    pub fn open_slot(&self) -> Option<Slot> {
        if let Some(Dialog::Controls(slot)) = self.dialog { slot } else { None }
    }

    pub(super) fn score_to_name(&self) -> Option<&Score> {
        if let Some(Dialog::Name(score)) = &self.dialog { Some(score) } else { None }
    }

    /// A message that stays until it is dismissed, or its cause is over. It is empty when there is none.
    pub fn notice(&self) -> &str {
        if self.passing_notice.is_empty() { &self.page_notice } else { &self.passing_notice }
    }

    pub fn age(&self) -> u32 {
        self.age
    }

    pub(super) fn enter(&mut self, screen: Screen, needs_field: bool) {
        (self.dialog, self.age) = (None, 0);
        if !matches!(screen, Screen::Paused | Screen::Over) {
            self.passing_notice.clear();
        }
        self.keep_field_in_view(screen, self.is_field_in_view || needs_field);
    }

    /// Only a run that is paused or over has a panel to leave out.
    pub(super) fn keep_field_in_view(&mut self, screen: Screen, is_wanted: bool) {
        self.is_field_in_view = is_wanted && matches!(screen, Screen::Paused | Screen::Over);
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = None;
    }

    /// Closes the dialog, or goes to the one that it was opened from. Says whether there was one.
    pub(super) fn go_back(&mut self) -> bool {
        let dialog = self.dialog.take();
        self.dialog = matches!(dialog, Some(Dialog::Controls(_))).then_some(Dialog::Settings);
        dialog.is_some()
    }

    pub(super) fn set_notice(&mut self, notice: String) {
        self.passing_notice = notice;
    }

    pub(super) fn set_page_notice(&mut self, notice: String) {
        (self.page_notice, self.passing_notice) = (notice, String::new());
    }

    pub(super) fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
    }
}
