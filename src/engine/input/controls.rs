//! How keys, the mouse and fingers map to a game's buttons.

use crate::engine::{Button, Buttons, Input, Sprite};

/// What the mouse and fingers do on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// A click or tap anywhere is [`Button::Primary`], and [`Input::tap`] says where it was.
    Tap,
    /// Moving gives [`Input::drag`], and holds [`Button::Primary`] meanwhile. Such a game has
    /// [`Controls::auto_fire`] for that button, unless it says otherwise.
    Drag,
    /// The left and right mouse buttons are these two buttons, with [`Input::aim`].
    /// Fingers use the pad.
    Aim(Button, Button),
}

/// A game's controls. A standard gamepad works without being listed.
///
/// ```
/// use stepcade::{Button, Controls, Pointer};
///
/// static CONTROLS: Controls = Controls::new(Pointer::Tap)
///     .keys(&[("Space", Button::Primary)])
///     .with_direction_keys()
///     .pad(&[Button::Left, Button::Right]);
/// ```
#[derive(Debug)]
pub struct Controls {
    pub(crate) pointer: Pointer,
    keys: &'static [(&'static str, Button)],
    direction_keys: bool,
    pub(crate) pad: &'static [Button],
    pub(crate) icons: &'static [(Button, &'static Sprite)],
    pub(crate) auto_fire: Option<Button>,
    presses_only: bool,
    pub(crate) has_hover: bool,
}

const DIRECTION_KEYS: [(&str, Button); 8] = [
    ("KeyA", Button::Left),
    ("KeyD", Button::Right),
    ("KeyW", Button::Up),
    ("KeyS", Button::Down),
    ("ArrowLeft", Button::Left),
    ("ArrowRight", Button::Right),
    ("ArrowUp", Button::Up),
    ("ArrowDown", Button::Down),
];

impl Controls {
    /// W A S D and the arrows; Space, a click or a tap for the primary button.
    pub const STANDARD: Controls =
        Controls::new(Pointer::Tap).keys(&[("Space", Button::Primary)]).with_direction_keys();

    /// Controls with no keys yet.
    pub const fn new(pointer: Pointer) -> Controls {
        let auto_fire = if matches!(pointer, Pointer::Drag) { Some(Button::Primary) } else { None };
        Controls {
            pointer,
            keys: &[],
            direction_keys: false,
            pad: &[],
            icons: &[],
            auto_fire,
            presses_only: false,
            has_hover: false,
        }
    }

    /// Keys by position, as a `KeyboardEvent.code`. They win over the direction keys.
    pub const fn keys(self, keys: &'static [(&'static str, Button)]) -> Controls {
        Controls { keys, ..self }
    }

    /// Adds W A S D and the arrows as the four directions.
    pub const fn with_direction_keys(self) -> Controls {
        Controls { direction_keys: true, ..self }
    }

    /// Also gives [`Input::aim`] whenever the mouse or a finger moves, which makes replays longer.
    pub const fn with_hover(self) -> Controls {
        Controls { has_hover: true, ..self }
    }

    /// The buttons shown on a touch screen: directions on the left, actions on the right.
    pub const fn pad(self, pad: &'static [Button]) -> Controls {
        Controls { pad, ..self }
    }

    /// Pictures for the pad's action buttons. The text key `button.primary`, and so on, names them.
    pub const fn icons(self, icons: &'static [(Button, &'static Sprite)]) -> Controls {
        Controls { icons, ..self }
    }

    /// The button that the setting "Fire automatically" holds down. With `None`, that setting is not offered.
    pub const fn auto_fire(self, button: Option<Button>) -> Controls {
        Controls { auto_fire: button, ..self }
    }

    /// Says that the game only asks for [`Input::pressed`], which makes its replays a third as long.
    /// [`Input::held`] is then always false, [`Input::direction`] zero, and a tap has no position.
    pub const fn presses_only(self) -> Controls {
        Controls { presses_only: true, ..self }
    }

    /// A player's input while automatic fire is turned on.
    pub(crate) fn with_auto_fire(&self, input: Input) -> Input {
        Input { held: self.auto_fire.map_or(input.held, |button| input.held.with(button)), ..input }
    }

    pub(crate) fn reads_taps(&self) -> bool {
        self.pointer == Pointer::Tap && !self.presses_only
    }

    /// The part of an input that the game reads, which is all that a replay needs to keep.
    pub(crate) fn as_read(&self, input: Input) -> Input {
        if self.presses_only { Input { held: Buttons::NONE, ..input } } else { input }
    }

    pub(crate) fn button_of(&self, code: &str) -> Option<Button> {
        self.all_keys().find(|(key, _)| *key == code).map(|&(_, button)| button)
    }

    pub(crate) fn keys_of(&self, button: Button) -> Vec<&'static str> {
        let keys = self.all_keys().filter(|&&(key, of)| of == button && self.button_of(key) == Some(button));
        keys.map(|&(key, _)| key).collect()
    }

    /// Whether the game has a use for a button. One that reads only presses steers only by what is on its pad.
    pub(crate) fn uses(&self, button: Button) -> bool {
        let is_listed = self.pad.contains(&button) || self.keys.iter().any(|&(_, of)| of == button);
        is_listed || (!self.presses_only && !self.keys_of(button).is_empty())
    }

    fn all_keys(&self) -> impl Iterator<Item = &'static (&'static str, Button)> {
        self.keys.iter().chain(if self.direction_keys { &DIRECTION_KEYS[..] } else { &[] })
    }
}
