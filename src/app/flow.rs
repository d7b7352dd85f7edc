//! The state machine of screens, shared by every game.

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Menu,
    Choice,
    Ready,
    Running,
    Paused,
    Over,
    Leaderboard,
}

/// What can move the flow on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Choose,
    Play,
    Start,
    Pause,
    Resume,
    End,
    Restart,
    Rewind,
    Scores,
    Leave,
}

/// From this screen, this action leads to that screen.
pub(crate) type Transition = (Screen, Action, Screen);

/// The whole flow. An action that is not listed for a screen does nothing there.
pub(crate) const TRANSITIONS: &[Transition] = &[
    (Screen::Menu, Action::Choose, Screen::Choice),
    (Screen::Menu, Action::Scores, Screen::Leaderboard),
    (Screen::Choice, Action::Play, Screen::Ready),
    (Screen::Choice, Action::Leave, Screen::Menu),
    (Screen::Ready, Action::Start, Screen::Running),
    (Screen::Ready, Action::Leave, Screen::Menu),
    (Screen::Running, Action::Pause, Screen::Paused),
    (Screen::Running, Action::End, Screen::Over),
    (Screen::Paused, Action::Resume, Screen::Running),
    (Screen::Paused, Action::End, Screen::Over),
    (Screen::Paused, Action::Restart, Screen::Ready),
    (Screen::Paused, Action::Leave, Screen::Menu),
    (Screen::Over, Action::Restart, Screen::Ready),
    (Screen::Over, Action::Rewind, Screen::Paused),
    (Screen::Over, Action::Scores, Screen::Leaderboard),
    (Screen::Over, Action::Leave, Screen::Menu),
    (Screen::Leaderboard, Action::Play, Screen::Ready),
    (Screen::Leaderboard, Action::Leave, Screen::Menu),
];

impl Screen {
    pub fn name(self) -> &'static str {
        ["menu", "choice", "ready", "running", "paused", "over", "leaderboard"][self as usize]
    }

    /// Where an action leads from here, if it applies.
    pub fn after(self, action: Action) -> Option<Screen> {
        let mut flow = Flow::at(self);
        flow.follow(action).then_some(flow.screen)
    }

    pub fn is_menu(self) -> bool {
        matches!(self, Screen::Menu | Screen::Choice | Screen::Leaderboard)
    }

    /// The `phase` that scripts see, in which all menus are one.
    pub fn phase(self) -> &'static str {
        if self.is_menu() { Screen::Menu.name() } else { self.name() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flow {
    pub screen: Screen,
    /// How it got here, unless a script put it here.
    pub last: Option<Transition>,
}

impl Flow {
    pub fn at(screen: Screen) -> Flow {
        Flow { screen, last: None }
    }

    /// Follows the table, and says whether the action applies here.
    pub fn follow(&mut self, action: Action) -> bool {
        let found = TRANSITIONS.iter().find(|&&(from, on, _)| (from, on) == (self.screen, action));
        if let Some(&transition) = found {
            *self = Flow { screen: transition.2, last: Some(transition) };
        }
        found.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::Screen::*;
    use super::*;

    #[test]
    fn a_visit_goes_from_the_menu_through_a_run_to_the_leaderboard_and_back() {
        let mut flow = Flow::at(Menu);
        let screens =
            [Choose, Play, Start, Pause, Resume, End, Restart, Start, End, Scores, Leave].map(|action| {
                assert!(flow.follow(action));
                flow.screen
            });
        assert_eq!(
            screens,
            [Choice, Ready, Running, Paused, Running, Over, Ready, Running, Over, Leaderboard, Menu]
        );
    }

    #[test]
    fn a_stray_key_cannot_restart_or_leave_a_running_game() {
        for action in [Restart, Leave, Resume, Start, Scores] {
            let mut flow = Flow::at(Running);
            assert!(!flow.follow(action));
            assert_eq!(flow.screen, Running);
        }
    }

    #[test]
    fn every_screen_has_a_way_out_and_no_action_has_two_meanings() {
        for &(from, action, to) in TRANSITIONS {
            let mut flow = Flow::at(to);
            flow.follow(Pause);
            flow.follow(Leave);
            assert_eq!(flow.screen, Menu, "no way out of {to:?}");
            assert_eq!(TRANSITIONS.iter().filter(|other| (other.0, other.1) == (from, action)).count(), 1);
        }
    }
}
