//! Keeps bots as slow as people.

use crate::engine::{Button, Buttons, Input};

/// The fewest ticks between two presses of one button by a built-in bot.
const PRESS_INTERVAL: u8 = 8;

/// What a bot's fingers are doing. A press that comes within 8 ticks of the same button's last one is
/// dropped, so whatever a bot can pass, a person can too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    held: Buttons,
    waits: [u8; Button::ALL.len()],
}

impl Hands {
    /// The fewest ticks between two presses of one button.
    pub const PRESS_INTERVAL: u32 = PRESS_INTERVAL as u32;

    /// Whether the button was down on the last tick. It must come up before it can be pressed again.
    pub fn holds(&self, button: Button) -> bool {
        self.held.has(button)
    }

    /// How many ticks must pass before the button may be pressed; 0 means on the coming tick.
    pub fn wait(&self, button: Button) -> u32 {
        self.waits[button as usize].into()
    }

    /// Whether wanting the button down on the coming tick would be a fresh press.
    ///
    /// ```
    /// # use stepcade::{Button, Buttons, Hands};
    /// fn fire_at_will(hands: &Hands) -> Buttons {
    ///     Buttons::NONE.with_if(Button::Primary, hands.can_press(Button::Primary))
    /// }
    /// ```
    pub fn can_press(&self, button: Button) -> bool {
        !self.holds(button) && self.wait(button) == 0
    }

    /// Whether the button can be down on the coming tick, held on or pressed afresh.
    pub fn can_hold(&self, button: Button) -> bool {
        self.holds(button) || self.wait(button) == 0
    }

    /// The input that comes of wanting these buttons down.
    pub(crate) fn reach_for(&self, wanted: Buttons) -> Input {
        let may_be_down = |&button: &Button| wanted.has(button) && self.can_hold(button);
        let held = Button::ALL.into_iter().filter(may_be_down).fold(Buttons::NONE, Buttons::with);
        Input { pressed: held.without(self.held), ..Input::hold(held) }
    }

    pub(crate) fn follow(&mut self, input: Input) {
        self.held = input.held;
        // On most ticks nothing is pressed, and nothing is waited for.
        if input.pressed == Buttons::NONE && self.waits == [0; Button::ALL.len()] {
            return;
        }
        for (wait, button) in self.waits.iter_mut().zip(Button::ALL) {
            *wait = if input.pressed(button) { PRESS_INTERVAL - 1 } else { wait.saturating_sub(1) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_hammers_a_button_presses_it_every_eighth_tick() {
        let mut hands = Hands::default();
        let presses: Vec<u32> = (0..20)
            .filter(|_| {
                let input =
                    hands.reach_for(Buttons::NONE.with_if(Button::Primary, !hands.holds(Button::Primary)));
                hands.follow(input);
                input.pressed(Button::Primary)
            })
            .collect();
        assert_eq!(presses, [0, 8, 16]);
    }
}
