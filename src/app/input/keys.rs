//! What each key does. Keys come here only while the game has the focus.

use super::buffer::Holder;
use super::{Area, Control, Device, Job, Key, KeyUse, Slot, Stroke};
use crate::app::flow::Screen;
use crate::app::{App, Focus, MenuCommand, Panel};
use crate::engine::{Button, Buttons};

impl App {
    pub fn key(&mut self, key: &Key) -> KeyUse {
        // Num Lock or Shift may change a key's meaning while it is down, so its own position lets it go.
        let holder = key.code.starts_with("Numpad").then(|| key.holder());
        // An arrow is an arrow, even where the digit on the same key is one of the game's.
        let is_free = self.button_of(key).is_none() || key.meaning.starts_with("Arrow");
        let code = key.code_by_meaning().filter(|_| is_free);
        let key = &Key { code: code.unwrap_or_else(|| key.code.clone()), ..key.clone() };
        let holder = holder.unwrap_or_else(|| key.holder());
        if key.code.starts_with("Meta") {
            // macOS reports no release of other keys while Command is down.
            self.devices.buffer.let_go();
        } else if key.stroke == Stroke::Up {
            self.devices.buffer.set(holder, Buttons::NONE);
        }
        let has_use = key.control == Control::TextField || key.is_for_menus() || self.job_of(key).is_some();
        let key_use = if let Some(key_use) = self.key_for_slot(key) {
            key_use
        } else if self.begins_name(key) {
            self.focus(Focus::Name);
            KeyUse::Control
        } else if key.has_modifier || key.code == "Tab" || !has_use {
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
            self.press_key(key, holder);
            KeyUse::App
        };
        self.follow_up();
        key_use
    }

    fn button_of(&self, key: &Key) -> Option<Button> {
        if let Some(Job::Play(button)) = self.job_of(key) { Some(button) } else { None }
    }

    /// The usual key for a pause goes by its letter, and all others by their position.
    fn job_of(&self, key: &Key) -> Option<Job> {
        let job = self.bindings().job_of(Device::Keyboard, &key.code, self.session.run().game.controls());
        if self.bindings().is_changed(Slot(Device::Keyboard, Job::Pause)) {
            return job;
        }
        job.filter(|&job| job != Job::Pause).or((key.letter() == Some('p')).then_some(Job::Pause))
    }

    /// Whether a key that goes down on a result or a brief is the first letter of a name, and not a move or a command.
    fn begins_name(&self, key: &Key) -> bool {
        let has_field = self.panel().is_result() || self.panel() == Panel::Brief;
        let is_beside_field = has_field && key.control != Control::TextField && key.area != Area::Lab;
        let is_typed = is_beside_field && key.stroke == Stroke::Down && !key.has_modifier;
        let Some(letter) = key.typed_letter().filter(|_| is_typed) else { return false };
        let Some(name) = self.name_to_show() else { return false };
        if self.panel() == Panel::Brief {
            return name.is_empty();
        }
        let (is_capital, has_entry) =
            (letter.is_uppercase() && !key.is_caps_locked, self.row_of_run().is_some());
        let wants_name = name.is_empty() && has_entry;
        match key.letter() {
            Some('r') => is_capital && has_entry,
            Some('m') => (is_capital && has_entry) || wants_name,
            _ if self.button_of(key).is_some() && !self.session.may_retry() => is_capital,
            _ => is_capital || wants_name,
        }
    }

    /// Only the keys that leave the field are the app's.
    fn key_in_text_field(&mut self, key: &Key) -> KeyUse {
        let is_in_menus = key.area == Area::Menus;
        let closes_panel = match self.panel() {
            Panel::Name => key.code == "Escape" || key.is_enter(),
            // These fields cannot be typed in, and have the focus only because they were copied from.
            Panel::Share | Panel::Daily => is_in_menus && key.code == "Escape",
            _ => false,
        };
        let focus = match key.arrow() {
            _ if key.is_composing => return KeyUse::Control,
            None if closes_panel => {
                self.go_back();
                return KeyUse::App;
            }
            Some(way) if is_in_menus && way.x == 0.0 => Focus::Toward(way),
            None if key.code == "Escape" || (is_in_menus && key.is_enter()) => Focus::Panel,
            _ => return KeyUse::Control,
        };
        self.focus(focus);
        KeyUse::App
    }

    fn press_key(&mut self, key: &Key, holder: Holder) {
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
                if screen != Screen::Over || (!is_repeat && !self.is_left_over_press()) {
                    self.focus(Focus::Toward(way));
                }
            }
            (_, Some(button)) if !panel.covers_field() || panel.is_result() => {
                self.hold_button(key, holder, button)
            }
            _ if is_repeat => (),
            _ if key.code == "Escape" => self.escape(),
            _ if key.is_confirm() && panel.covers_field() => self.focus(Focus::Click),
            _ if key.is_confirm() && screen == Screen::Paused => self.toggle_pause(),
            _ if self.job_of(key) == Some(Job::Pause) => self.toggle_pause(),
            _ => match key.letter() {
                Some('r') => self.handle_menu(MenuCommand::Restart),
                Some('m') => self.handle_menu(MenuCommand::Leave),
                _ => (),
            },
        }
    }

    fn hold_button(&mut self, key: &Key, holder: Holder, button: Button) {
        if key.stroke == Stroke::Repeat {
            return self.devices.buffer.keep(holder, button.into());
        }
        self.resume_from_field(button.into());
        if self.session.screen() == Screen::Paused {
            self.devices.buffer.keep(holder, button.into());
        } else {
            self.devices.buffer.set(holder, button.into());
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
