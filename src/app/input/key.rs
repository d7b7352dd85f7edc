//! One stroke of a key, and what can be told from it alone.

use super::buffer::Holder;
use crate::engine::{Checksum, Vec2, vec2};

#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub stroke: Stroke,
    /// Its position on the keyboard, such as `KeyA`. The games' keys go by this.
    pub code: String,
    /// What it types, such as `q` for that same key on a French keyboard. P, R and M go by this.
    pub meaning: String,
    /// Whether Ctrl, Alt or Command is down.
    pub has_modifier: bool,
    pub is_caps_locked: bool,
    /// Whether it belongs to a word that is being put together, as Chinese is typed.
    pub is_composing: bool,
    /// What has the focus, and where that is.
    pub control: Control,
    pub area: Area,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Down,
    /// It is still down, and the system is typing it again.
    Repeat,
    /// A second report of the same stroke, which old pages listen for.
    Typed,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    None,
    TextField,
    Button,
    Link,
    Switch,
    Slider,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Area {
    Menus,
    Lab,
    Other,
}

/// Who a key is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyUse {
    /// The page around the game, and the browser.
    Page,
    /// The control that has the focus. The page should not hear of it.
    Control,
    /// The app, and nobody else.
    App,
}

impl Key {
    /// Its letter in lower case. A keyboard with no Latin letters goes by position.
    pub(super) fn letter(&self) -> Option<char> {
        let letter =
            |text: &str| (text.len() == 1).then(|| char::from(text.as_bytes()[0].to_ascii_lowercase()));
        letter(&self.meaning).or_else(|| letter(self.code.strip_prefix("Key")?))
    }

    /// The position that goes with its meaning, where its own says nothing: on the number pad, or on a keyboard
    /// that a program or a remote desktop makes up.
    pub(super) fn code_by_meaning(&self) -> Option<String> {
        let has_no_position = matches!(&*self.code, "" | "Unidentified");
        match (&*self.meaning, self.letter()) {
            ("ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Escape", _) => {
                Some(self.meaning.clone())
            }
            _ if !has_no_position && !self.code.starts_with("Numpad") => None,
            (" ", _) => Some("Space".to_owned()),
            ("Enter", _) => Some("Enter".to_owned()),
            (_, Some(digit @ '0'..='9')) => Some(format!("Digit{digit}")),
            (_, Some(letter @ 'a'..='z')) => Some(format!("Key{}", letter.to_ascii_uppercase())),
            _ => None,
        }
    }

    /// The letter that it types, in any script.
    pub(super) fn typed_letter(&self) -> Option<char> {
        self.meaning.parse::<char>().ok().filter(|letter| letter.is_alphabetic())
    }

    pub(super) fn holder(&self) -> Holder {
        Holder::Key(Checksum::new().bytes(self.code.as_bytes()).finish())
    }

    pub(super) fn is_enter(&self) -> bool {
        self.code.ends_with("Enter")
    }

    pub(super) fn is_confirm(&self) -> bool {
        self.code == "Space" || self.is_enter()
    }

    pub(super) fn arrow(&self) -> Option<Vec2> {
        match self.code.strip_prefix("Arrow")? {
            "Left" => Some(vec2(-1.0, 0.0)),
            "Right" => Some(vec2(1.0, 0.0)),
            "Up" => Some(vec2(0.0, -1.0)),
            _ => Some(vec2(0.0, 1.0)),
        }
    }

    /// Whether the menus have a use for it, whatever the game.
    pub(super) fn is_for_menus(&self) -> bool {
        let is_letter = matches!(self.letter(), Some('r' | 'm'));
        is_letter || self.is_confirm() || self.code == "Escape" || self.arrow().is_some()
    }

    /// Whether the browser works the focused control with it.
    pub(super) fn works_control(&self) -> bool {
        match (self.arrow(), self.control) {
            (Some(_), _) if self.area == Area::Lab => true,
            // In a menu, up and down go on to the next row.
            (Some(way), control) => control == Control::Slider && way.y == 0.0,
            (None, Control::Button) => self.is_confirm(),
            (None, Control::Link) => self.is_enter(),
            (None, Control::Switch) => self.code == "Space",
            (None, _) => false,
        }
    }
}
