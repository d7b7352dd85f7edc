//! What each key does. Keys come here only while the game has the focus.

use super::buffer::Holder;
use crate::app::flow::Screen;
use crate::app::{App, Focus, MenuCommand};
use crate::engine::{Button, Buttons, Checksum, Vec2, vec2};

#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub stroke: Stroke,
    /// Its position on the keyboard, such as `KeyA`. The games' keys go by this.
    pub code: String,
    /// What it types, such as `q` for that same key on a French keyboard. P, R and M go by this.
    pub meaning: String,
    /// Whether Ctrl, Alt or Command is down.
    pub has_modifier: bool,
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
    fn letter(&self) -> Option<char> {
        let letter =
            |text: &str| (text.len() == 1).then(|| char::from(text.as_bytes()[0].to_ascii_lowercase()));
        letter(&self.meaning).or_else(|| letter(self.code.strip_prefix("Key")?))
    }

    fn holder(&self) -> Holder {
        Holder::Key(Checksum::new().bytes(self.code.as_bytes()).finish())
    }

    fn is_enter(&self) -> bool {
        self.code.ends_with("Enter")
    }

    fn is_confirm(&self) -> bool {
        self.code == "Space" || self.is_enter()
    }

    fn arrow(&self) -> Option<Vec2> {
        match self.code.strip_prefix("Arrow")? {
            "Left" => Some(vec2(-1.0, 0.0)),
            "Right" => Some(vec2(1.0, 0.0)),
            "Up" => Some(vec2(0.0, -1.0)),
            _ => Some(vec2(0.0, 1.0)),
        }
    }

    /// Whether the menus have a use for it, whatever the game.
    fn is_for_menus(&self) -> bool {
        let is_letter = matches!(self.letter(), Some('p' | 'r' | 'm'));
        is_letter || self.is_confirm() || self.code == "Escape" || self.arrow().is_some()
    }

    /// Whether the browser works the focused control with it.
    fn works_control(&self) -> bool {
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

impl App {
    pub fn key(&mut self, key: &Key) -> KeyUse {
        if key.code.starts_with("Meta") {
            // macOS reports no release of other keys while Command is down.
            self.devices.buffer.let_go();
        } else if key.stroke == Stroke::Up {
            self.devices.buffer.set(key.holder(), Buttons::NONE);
        }
        let has_use =
            key.control == Control::TextField || key.is_for_menus() || self.button_of(key).is_some();
        let key_use = if key.has_modifier || key.code == "Tab" || !has_use {
            KeyUse::Page
        } else if matches!(key.stroke, Stroke::Up | Stroke::Typed) {
            KeyUse::Control
        } else if key.control == Control::TextField {
            self.key_in_text_field(key)
        } else if key.works_control() && (key.is_enter() || !self.session.is_steered()) {
            // A key that is still down from the run must not work the button that came up under it.
            let is_left_over = key.stroke == Stroke::Repeat && key.control == Control::Button;
            if is_left_over && key.area == Area::Menus { KeyUse::App } else { KeyUse::Control }
        } else {
            self.set_touch(false);
            self.press_key(key);
            KeyUse::App
        };
        self.follow_up();
        key_use
    }

    fn button_of(&self, key: &Key) -> Option<Button> {
        self.session.run().game.controls().button_of(&key.code)
    }

    /// Only the keys that leave the field are the app's.
    fn key_in_text_field(&mut self, key: &Key) -> KeyUse {
        let is_in_menus = key.area == Area::Menus;
        let focus = match key.arrow() {
            _ if key.is_composing => return KeyUse::Control,
            Some(way) if is_in_menus && way.x == 0.0 => Focus::Toward(way),
            None if key.code == "Escape" || (is_in_menus && key.is_enter()) => Focus::Panel,
            _ => return KeyUse::Control,
        };
        self.focus(focus);
        KeyUse::App
    }

    fn press_key(&mut self, key: &Key) {
        let (screen, panel, is_repeat) = (self.session.screen(), self.panel(), key.stroke == Stroke::Repeat);
        // On a Colemak keyboard, R is where S moves.
        let is_command = screen == Screen::Over && matches!(key.letter(), Some('r' | 'm'));
        let starts_run = key.is_confirm() && matches!(screen, Screen::Ready | Screen::Over);
        let button = self.button_of(key).filter(|_| !is_command).or(starts_run.then_some(Button::Primary));
        // Flappy's Up plays again, unless the focus has gone into the result's buttons already.
        let is_retry =
            screen == Screen::Over && button == Some(Button::Primary) && key.control != Control::Button;

        match (key.arrow(), button) {
            (Some(way), _) if panel.covers_field() && !is_retry => {
                // Just after the end, an arrow was still meant for the run.
                if screen != Screen::Over || (self.session.may_retry() && !is_repeat) {
                    self.focus(Focus::Toward(way));
                }
            }
            (_, Some(button)) if !panel.covers_field() || panel.is_result() => self.hold_button(key, button),
            _ if is_repeat => (),
            _ if key.code == "Escape" => self.escape(),
            _ if key.is_confirm() && panel.covers_field() => self.focus(Focus::Click),
            _ if key.is_confirm() && screen == Screen::Paused => self.toggle_pause(),
            _ => match key.letter() {
                Some('p') => self.toggle_pause(),
                Some('r') => self.handle_menu(MenuCommand::Restart),
                Some('m') => self.handle_menu(MenuCommand::Leave),
                _ => (),
            },
        }
    }

    fn hold_button(&mut self, key: &Key, button: Button) {
        if key.stroke == Stroke::Repeat {
            return self.devices.buffer.keep(key.holder(), button.into());
        }
        if button == Button::Primary {
            self.resume_from_field();
        }
        if self.session.screen() == Screen::Paused {
            self.devices.buffer.keep(key.holder(), button.into());
        } else {
            self.devices.buffer.set(key.holder(), button.into());
        }
        // Firefox would click a focused button when Space comes up.
        if key.control == Control::Button {
            self.focus(Focus::Field);
        }
    }

    fn escape(&mut self) {
        if self.session.screen() == Screen::Running {
            self.toggle_pause();
        } else if !self.go_back() {
            self.focus(Focus::Page);
        }
    }
}
