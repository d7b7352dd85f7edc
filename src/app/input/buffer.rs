//! Gathers what happens between two ticks into one [`Input`].

use crate::engine::{Button, Buttons, Input, Vec2, vec2};

/// Something that can hold buttons down. Two of them may hold the same button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    /// A hash of the key's position.
    Key(u64),
    Pointer(i32),
    Gamepad,
}

#[derive(Default)]
pub(crate) struct InputBuffer {
    holds: Vec<(Holder, Buttons)>,
    /// Kept until a tick takes it, so that a press reaches exactly one tick at any display rate.
    pressed: Buttons,
    /// What is left of a pixel waits here too, so that a slow drag is not lost.
    drag: Vec2,
    aim: Option<Vec2>,
    /// It waits for a tick without a click, so that a quick mouse does not move the click.
    hover: Option<Vec2>,
}

impl InputBuffer {
    /// Says what the holder has down now. Whatever it did not have before is a press.
    pub fn set(&mut self, holder: Holder, buttons: Buttons) {
        self.pressed = self.pressed.union(buttons.without(self.held_by(holder)));
        self.keep(holder, buttons);
    }

    /// Like `set`, with no press: for a key that repeats.
    pub fn keep(&mut self, holder: Holder, buttons: Buttons) {
        self.holds.retain(|&(other, _)| other != holder);
        if buttons != Buttons::NONE {
            self.holds.push((holder, buttons));
        }
    }

    pub fn held_by(&self, holder: Holder) -> Buttons {
        self.holds.iter().find(|&&(other, _)| other == holder).map_or(Buttons::NONE, |&(_, buttons)| buttons)
    }

    pub fn held(&self) -> Buttons {
        self.holds.iter().fold(Buttons::NONE, |all, &(_, buttons)| all.union(buttons))
    }

    pub fn drag(&mut self, by: Vec2) {
        self.drag += by;
    }

    pub fn aim(&mut self, at: Vec2) {
        (self.aim, self.hover) = (Some(at), None);
    }

    pub fn hover(&mut self, at: Vec2) {
        self.hover = Some(at);
    }

    pub fn is_pressed(&self, button: Button) -> bool {
        self.pressed.has(button)
    }

    /// The input of the coming tick. A button that came up again already counts as held for this tick.
    pub fn take(&mut self) -> Input {
        let pressed = std::mem::take(&mut self.pressed);
        let input = Input::hold(self.held()).with_press(pressed).with_drag(self.drag);
        self.drag = vec2(self.drag.x.fract(), self.drag.y.fract());
        self.aim.take().or_else(|| self.hover.take()).map_or(input, |at| input.with_aim(at))
    }

    /// Lets go of everything, for when the releases will not arrive.
    pub fn let_go(&mut self) {
        self.holds.clear();
        self.take();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PRIMARY: Buttons = Buttons::NONE.with(Button::Primary);

    #[test]
    fn a_tap_between_two_ticks_reaches_exactly_one() {
        let mut buffer = InputBuffer::default();
        buffer.set(Holder::Key(1), PRIMARY);
        buffer.set(Holder::Key(1), Buttons::NONE);
        assert_eq!([buffer.take(), buffer.take()], [Input::press(PRIMARY), Input::NONE]);
    }

    #[test]
    fn a_button_is_held_until_its_last_holder_lets_go() {
        let mut buffer = InputBuffer::default();
        buffer.set(Holder::Key(1), PRIMARY);
        buffer.take();
        buffer.set(Holder::Pointer(1), PRIMARY);
        assert_eq!(buffer.take(), Input::press(PRIMARY));
        buffer.set(Holder::Key(1), Buttons::NONE);
        buffer.set(Holder::Pointer(1), PRIMARY);
        assert_eq!(buffer.take(), Input::hold(PRIMARY));
        buffer.let_go();
        assert_eq!(buffer.take(), Input::NONE);
    }

    #[test]
    fn a_click_stays_where_it_was_when_the_mouse_moves_on() {
        let mut buffer = InputBuffer::default();
        buffer.hover(vec2(1.0, 1.0));
        buffer.aim(vec2(2.0, 2.0));
        buffer.hover(vec2(3.0, 3.0));
        assert_eq!([(); 3].map(|()| buffer.take().aim()), [Some(vec2(2.0, 2.0)), Some(vec2(3.0, 3.0)), None]);
    }

    #[test]
    fn a_slow_drag_adds_up() {
        let mut buffer = InputBuffer::default();
        let mut total = Vec2::ZERO;
        for _ in 0..40 {
            buffer.drag(vec2(0.25, -0.75));
            total += buffer.take().drag();
        }
        assert_eq!(total, vec2(10.0, -30.0));
    }
}
