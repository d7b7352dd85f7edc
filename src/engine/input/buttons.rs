//! What the player does in one tick.

use serde::{Deserialize, Serialize};

use crate::engine::text::finite_number;
use crate::engine::{Error, Vec2, vec2};

/// One of the seven buttons that every game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Left.
    Left,
    /// Right.
    Right,
    /// Up.
    Up,
    /// Down.
    Down,
    /// The main action, such as a flap or a jump. It also starts and restarts a run.
    Primary,
    /// The second action.
    Secondary,
    /// The third action.
    Special,
}

impl Button {
    pub(crate) const ALL: [Button; 7] = [
        Button::Left,
        Button::Right,
        Button::Up,
        Button::Down,
        Button::Primary,
        Button::Secondary,
        Button::Special,
    ];
    const NAMES: [&str; 7] = ["left", "right", "up", "down", "primary", "secondary", "special"];

    pub(crate) fn name(self) -> &'static str {
        Button::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Result<Button, Error> {
        let found = Button::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::new("error.button", &[&name, &Button::NAMES.join(", ")]))
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Buttons = Buttons(0);

    /// This set and one more button.
    pub const fn with(self, button: Button) -> Buttons {
        self.with_if(button, true)
    }

    /// This set and, if `wanted`, one more button.
    pub const fn with_if(self, button: Button, wanted: bool) -> Buttons {
        Buttons(self.0 | (wanted as u8) << button as u8)
    }

    /// Whether the set holds the button.
    pub const fn has(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    pub(crate) fn union(self, other: Buttons) -> Buttons {
        Buttons(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Buttons) -> Buttons {
        Buttons(self.0 & !other.0)
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Buttons {
        Buttons::NONE.with(button)
    }
}

/// Everything the player does in one tick. Live play and replays use the very same values.
// The order and types of the fields are part of replay format 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub(crate) held: Buttons,
    pub(crate) pressed: Buttons,
    pub(crate) drag: [i16; 2],
    pub(crate) aim: Option<[i16; 2]>,
}

impl Input {
    pub(crate) const NONE: Input =
        Input { held: Buttons::NONE, pressed: Buttons::NONE, drag: [0; 2], aim: None };

    /// Buttons that go down on this tick.
    pub fn press(buttons: impl Into<Buttons>) -> Input {
        let buttons = buttons.into();
        Input { held: buttons, pressed: buttons, ..Input::default() }
    }

    /// Buttons that were down already.
    pub fn hold(buttons: impl Into<Buttons>) -> Input {
        Input { held: buttons.into(), ..Input::default() }
    }

    /// This input, with more buttons that go down on this tick.
    ///
    /// ```
    /// use stepcade::{Button, Input, vec2};
    ///
    /// let throw = Input::hold(Button::Right).with_press(Button::Special).with_aim(vec2(600.0, 250.0));
    /// assert!(throw.held(Button::Right) && !throw.pressed(Button::Right) && throw.pressed(Button::Special));
    /// assert_eq!(throw.aim(), Some(vec2(600.0, 250.0)));
    /// ```
    pub fn with_press(self, buttons: impl Into<Buttons>) -> Input {
        let buttons = buttons.into();
        Input { held: self.held.union(buttons), pressed: self.pressed.union(buttons), ..self }
    }

    /// This input, with the pointer dragged so far. Parts of a pixel are dropped.
    pub fn with_drag(self, by: Vec2) -> Input {
        Input { drag: [by.x as i16, by.y as i16], ..self }
    }

    /// A tap or a click at a point of the field.
    ///
    /// ```
    /// use stepcade::{Input, vec2};
    ///
    /// let (tap, hover) = (Input::tap_at(vec2(60.0, 25.0)), Input::default().with_aim(vec2(60.0, 25.0)));
    /// assert_eq!((tap.tap(), hover.tap(), hover.aim()), (Some(vec2(60.0, 25.0)), None, tap.aim()));
    /// ```
    pub fn tap_at(at: Vec2) -> Input {
        Input::press(Button::Primary).with_aim(at)
    }

    /// This input, with the pointer at a point of the field. Parts of a pixel are dropped.
    pub fn with_aim(self, at: Vec2) -> Input {
        Input { aim: Some([at.x as i16, at.y as i16]), ..self }
    }

    /// Whether the button is down.
    pub fn held(self, button: Button) -> bool {
        self.held.has(button)
    }

    /// Whether the button went down since the last tick. Each press reaches exactly one tick.
    pub fn pressed(self, button: Button) -> bool {
        self.pressed.has(button)
    }

    /// The direction buttons as -1, 0 or 1 along each axis.
    pub fn direction(self) -> Vec2 {
        let axis = |less, more| f64::from(self.held(more)) - f64::from(self.held(less));
        vec2(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down))
    }

    /// How far the pointer was dragged since the last tick, in whole pixels of the field.
    pub fn drag(self) -> Vec2 {
        vec2(self.drag[0].into(), self.drag[1].into())
    }

    /// Where in the field a finger or the mouse came down, on that tick. With [`Controls::with_hover`], also
    /// where it has moved to. Add the camera to get the world.
    ///
    /// [`Controls::with_hover`]: crate::Controls::with_hover
    pub fn aim(self) -> Option<Vec2> {
        self.aim.map(|[x, y]| vec2(x.into(), y.into()))
    }

    /// Where in the field the player has tapped or clicked, if that was on this tick.
    pub fn tap(self) -> Option<Vec2> {
        self.aim().filter(|_| self.pressed(Button::Primary))
    }

    /// The input of the next tick if the player changes nothing.
    pub(crate) fn carried_on(self) -> Input {
        Input::hold(self.held)
    }

    /// Whether the player did something, rather than keep or let go of a button, or only hover.
    pub(crate) fn is_new(self) -> bool {
        self.pressed != Buttons::NONE || self.drag != [0; 2]
    }

    /// The input that follows this one when the `named` buttons are down. A button is pressed if it was
    /// up, or if it is written with a plus, as in `+primary`. The words `x=120` and `y=80` give its [`Input::aim`].
    pub fn followed_by<'a>(self, named: impl IntoIterator<Item = &'a str>) -> Result<Input, Error> {
        let (mut next, mut aim) = (Input::default(), [None; 2]);
        for name in named {
            if let Some((axis @ ("x" | "X" | "y" | "Y"), written)) = name.split_once('=') {
                let number = finite_number(written).filter(|number| number.abs() <= i16::MAX.into());
                let number = number.ok_or_else(|| Error::new("error.aim", &[&name, &i16::MAX]))?;
                aim[usize::from(axis.eq_ignore_ascii_case("y"))] = Some(number);
                continue;
            }
            let afresh = name.strip_prefix('+');
            let button = Button::named(afresh.unwrap_or(name))?;
            next.held = next.held.with(button);
            next.pressed = next.pressed.with_if(button, afresh.is_some() || !self.held(button));
        }
        match aim {
            [Some(x), Some(y)] => Ok(next.with_aim(vec2(x, y))),
            [None, None] => Ok(next),
            _ => Err(Error::new("error.half_aim", &[])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_button_is_a_press_only_when_it_was_up_or_has_a_plus() {
        let first = Input::default().followed_by(["primary"]).unwrap();
        assert_eq!(first, Input::press(Button::Primary));
        assert_eq!(first.followed_by(["primary"]).unwrap(), Input::hold(Button::Primary));
        assert_eq!(first.followed_by(["+primary"]).unwrap(), first);
        assert!(first.followed_by(["jump"]).unwrap_err().to_string().contains("\"jump\" is not a button"));
    }

    #[test]
    fn x_and_y_are_a_point_for_one_tick() {
        let tap = Input::NONE.followed_by(["Y=80.6", "primary", "x=-120"]).unwrap();
        assert_eq!(tap, Input::tap_at(vec2(-120.0, 80.0)));
        assert_eq!(tap.followed_by(["primary"]).unwrap().aim(), None);
        let refusal = |words: &str| Input::NONE.followed_by(words.split(' ')).unwrap_err().to_string();
        assert_eq!(refusal("x=1"), "a point needs both x= and y=, as in x=120 y=80");
        for wrong in ["x=", "x=left", "x=40000", "x=NaN"] {
            assert!(
                refusal(&format!("{wrong} y=1")).starts_with(&format!("\"{wrong}\" is not part of a point"))
            );
        }
    }
}
