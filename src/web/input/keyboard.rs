//! Keys. They reach the game only while it has the focus, and then they do not reach the page.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::app::flow::Screen;
use crate::app::latch::Holder;
use crate::engine::{Button, Buttons, Checksum, Vec2, vec2};
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, property};
use crate::web::shared::Shared;

const TEXT_FIELDS: &str = "textarea,select,input:not([type=range],[type=checkbox],[type=radio],[type=file])";
/// What the browser itself works with these keys.
const WORKED_BY_SPACE: &str = "button,summary,[type=checkbox],[type=radio],[type=file]";
const WORKED_BY_ENTER: &str = "button,summary,a,[type=file]";
const WORKED_BY_ARROWS: &str = "[type=range],[type=radio],.lab *";

pub(super) fn connect(shared: &Shared) {
    let host = shared.cabinet.borrow().host.clone();
    shared.listen(&host, "keydown keyup keypress", on_key);
}

struct Key {
    /// Its position on the keyboard.
    code: String,
    /// Its letter; by position under an IME or a layout with no Latin letters.
    letter: Option<char>,
    is_repeat: bool,
    target: Part,
}

impl Key {
    fn of(event: &Event) -> Key {
        // Autofill sends key events that have neither.
        let [code, key] = ["code", "key"].map(|name| property(event, name).as_string().unwrap_or_default());
        let letter =
            |text: &str| (text.len() == 1).then(|| char::from(text.as_bytes()[0].to_ascii_lowercase()));
        let letter = letter(&key).or_else(|| letter(code.strip_prefix("Key")?));
        Key { code, letter, is_repeat: property(event, "repeat").is_truthy(), target: Part::target_of(event) }
    }

    fn holder(&self) -> Holder {
        Holder::Key(Checksum::new().bytes(self.code.as_bytes()).finish())
    }

    fn is_enter(&self) -> bool {
        self.code.ends_with("Enter")
    }

    fn direction(&self) -> Option<Vec2> {
        match self.code.strip_prefix("Arrow")? {
            "Left" => Some(vec2(-1.0, 0.0)),
            "Right" => Some(vec2(1.0, 0.0)),
            "Up" => Some(vec2(0.0, -1.0)),
            _ => Some(vec2(0.0, 1.0)),
        }
    }

    /// Whether the control that has the focus has a use for it.
    fn works_target(&self) -> bool {
        match self.direction() {
            // In a menu, up and down go on to the next row.
            Some(way) => self.target.is(WORKED_BY_ARROWS) && (way.y == 0.0 || !self.target.is(".stage *")),
            None if self.is_enter() => self.target.is(WORKED_BY_ENTER),
            None => self.code == "Space" && self.target.is(WORKED_BY_SPACE),
        }
    }
}

fn on_key(cabinet: &mut Cabinet, event: &Event) {
    let (key, keyboard, kind) = (Key::of(event), event.unchecked_ref::<KeyboardEvent>(), event.type_());
    if key.code.starts_with("Meta") {
        // macOS sends no keyup for other keys while Command is down.
        cabinet.player.latch.let_go();
    } else if kind == "keyup" {
        cabinet.player.latch.set(key.holder(), Buttons::NONE);
    }
    let is_typed = key.target.is(TEXT_FIELDS);
    let is_browsers = keyboard.ctrl_key() || keyboard.meta_key() || keyboard.alt_key() || key.code == "Tab";
    if is_browsers || !(is_typed || cabinet.has_use_for(&key)) {
        return;
    }
    // mdBook turns the page even after preventDefault, and cannot tell that a field of ours is being typed in.
    event.stop_propagation();
    if kind != "keydown" {
        return;
    }
    cabinet.audio.wake();
    if is_typed {
        // Safari ends a composition before it sends the Enter that ended it.
        let is_composing = keyboard.is_composing() || keyboard.key_code() == 229;
        let is_done = key.code == "Escape" || (key.is_enter() && key.target.is(".stage input"));
        let next_row = key.direction().filter(|way| way.x == 0.0 && key.target.is(".stage input"));
        if (is_done || next_row.is_some()) && !is_composing {
            event.prevent_default();
            match next_row {
                Some(way) => cabinet.move_focus(way),
                None => cabinet.focus_panel(),
            }
        }
    } else if key.works_target() && (key.is_enter() || !cabinet.is_played()) {
        // A key that is still down from the run must not work the button that came up under it.
        if key.is_repeat && key.target.is(".stage button") {
            event.prevent_default();
        }
    } else {
        event.prevent_default();
        cabinet.note_device(false);
        cabinet.press_key(&key);
    }
}

impl Cabinet {
    fn button_of(&self, key: &Key) -> Option<Button> {
        self.session.run().game.controls().button_of(&key.code)
    }

    fn has_use_for(&self, key: &Key) -> bool {
        let is_common =
            matches!(key.code.as_str(), "Space" | "Escape") || key.is_enter() || key.direction().is_some();
        is_common || matches!(key.letter, Some('p' | 'r' | 'm')) || self.button_of(key).is_some()
    }

    fn press_key(&mut self, key: &Key) {
        let (screen, is_confirm) = (self.session.screen(), key.code == "Space" || key.is_enter());
        let starts = is_confirm && matches!(screen, Screen::Ready | Screen::Over);
        // Colemak has its R where S moves.
        let is_command = screen == Screen::Over && matches!(key.letter, Some('r' | 'm'));
        let button = self.button_of(key).filter(|_| !is_command).or(starts.then_some(Button::Primary));
        let is_in_panel = self.shows_panel();
        match (key.direction(), button) {
            (Some(way), _) if is_in_panel && screen != Screen::Over => self.move_focus(way),
            // An arrow that is the primary button restarts, unless the focus has gone into the panel already.
            (Some(way), _) if is_in_panel && (button != Some(Button::Primary) || key.target.is("button")) => {
                if self.session.may_retry() && !key.is_repeat {
                    self.move_focus(way);
                }
            }
            (_, Some(button)) if !is_in_panel || self.takes_retry() => self.hold_key(key, button),
            _ if key.is_repeat => (),
            _ if key.code == "Escape" => self.escape(),
            _ if is_confirm && is_in_panel => self.confirm(),
            _ if is_confirm && screen == Screen::Paused => self.toggle_pause(),
            _ => match key.letter {
                Some('p') => self.toggle_pause(),
                Some('r') => self.run_command("restart", ""),
                Some('m') => self.run_command("menu", ""),
                _ => (),
            },
        }
    }

    fn hold_key(&mut self, key: &Key, button: Button) {
        if key.is_repeat {
            return self.player.latch.keep(key.holder(), button.into());
        }
        if button == Button::Primary {
            self.resume_if_bare();
        }
        if self.session.screen() == Screen::Paused {
            self.player.latch.keep(key.holder(), button.into());
        } else {
            self.player.latch.set(key.holder(), button.into());
        }
        // Firefox would click a focused button when Space comes up.
        if key.target.is("button") {
            self.focus_stage();
        }
    }

    fn escape(&mut self) {
        if self.session.screen() == Screen::Running {
            self.toggle_pause();
        } else if !self.go_back() {
            self.give_focus_back();
        }
    }
}
