//! Which key and which button of a gamepad does what in one game: the usual ones, unless the player has chosen others.

use crate::app::saved::{Record, Store};
use crate::engine::{Button, Buttons, Controls};
use crate::sim::GameKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Job {
    Play(Button),
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    Keyboard,
    Gamepad,
}

/// One cell of the table of controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot(pub Device, pub Job);

/// A key or a button.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Binding {
    /// A key's position, such as `KeyQ`, or a button's index.
    pub code: String,
    /// The sign on a key that the player chose, which depends on the keyboard. It may be empty.
    pub sign: String,
}

impl Job {
    pub fn all() -> impl Iterator<Item = Job> {
        Button::ALL.into_iter().map(Job::Play).chain([Job::Pause])
    }

    /// By index in a standard gamepad: the four face buttons, the right trigger, Start and the cross.
    pub(super) fn usual_gamepad_buttons(self) -> &'static [u32] {
        match self {
            Job::Play(Button::Primary) => &[0, 7],
            Job::Play(Button::Special) => &[1, 3],
            Job::Play(Button::Secondary) => &[2],
            Job::Pause => &[9],
            Job::Play(Button::Up) => &[12],
            Job::Play(Button::Down) => &[13],
            Job::Play(Button::Left) => &[14],
            Job::Play(Button::Right) => &[15],
        }
    }
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        Job::all().flat_map(|job| [Slot(Device::Keyboard, job), Slot(Device::Gamepad, job)])
    }

    /// Such as `key/primary`.
    pub fn name(self) -> String {
        let device = if self.0 == Device::Keyboard { "key" } else { "gamepad" };
        format!("{device}/{}", if let Job::Play(button) = self.1 { button.name() } else { "pause" })
    }
}

impl Binding {
    fn read(word: &str) -> Binding {
        let (code, sign) = word.split_once(':').unwrap_or((word, ""));
        Binding { code: code.to_owned(), sign: sign.to_owned() }
    }
}

pub(super) struct Bindings {
    pub game: &'static GameKind,
    /// A line for each slot that is not as usual, such as `key/primary=KeyQ:A Enter:`.
    pub record: Record,
}

impl Bindings {
    pub fn load(game: &'static GameKind, store: &dyn Store) -> Bindings {
        Bindings { game, record: Record::load(&format!("controls/{}", game.name), store) }
    }

    pub fn is_changed(&self, slot: Slot) -> bool {
        !self.record.get(&slot.name()).trim().is_empty()
    }

    pub fn of(&self, slot: Slot, controls: &Controls) -> Vec<Binding> {
        let gamepad_button = |index: &u32| Binding::read(&index.to_string());
        match slot {
            _ if self.is_changed(slot) => {
                self.record.get(&slot.name()).split_whitespace().map(Binding::read).collect()
            }
            Slot(Device::Keyboard, Job::Play(button)) => {
                controls.keys_of(button).into_iter().map(Binding::read).collect()
            }
            Slot(Device::Keyboard, Job::Pause) => vec![Binding::read("KeyP")],
            Slot(Device::Gamepad, job) => job.usual_gamepad_buttons().iter().map(gamepad_button).collect(),
        }
    }

    pub fn job_of(&self, device: Device, code: &str, controls: &Controls) -> Option<Job> {
        Job::all()
            .find(|&job| self.of(Slot(device, job), controls).iter().any(|binding| binding.code == code))
    }

    /// The game's buttons among a gamepad's, which have a bit each, and whether the pause button is there too.
    pub fn of_gamepad(&self, down: u32, controls: &Controls) -> (Buttons, bool) {
        let indices = (0..u32::BITS).filter(|index| down >> index & 1 == 1);
        let jobs = indices.filter_map(|index| self.job_of(Device::Gamepad, &index.to_string(), controls));
        jobs.fold((Buttons::NONE, false), |(buttons, pauses), job| match job {
            Job::Play(button) => (buttons.with(button), pauses),
            Job::Pause => (buttons, true),
        })
    }

    /// Makes this the slot's only one. If another job is left with none by that, the two swap.
    pub fn bind(&mut self, slot: Slot, new: Binding, controls: &Controls, store: &dyn Store) {
        if let Some(job) = self.job_of(slot.0, &new.code, controls).filter(|&job| job != slot.1) {
            let mut rest = self.of(Slot(slot.0, job), controls);
            rest.retain(|binding| binding.code != new.code);
            let rest = if rest.is_empty() { self.of(slot, controls) } else { rest };
            self.set(Slot(slot.0, job), &rest, store);
        }
        self.set(slot, &[new], store);
    }

    pub fn reset(&mut self, store: &dyn Store) {
        Slot::all().for_each(|slot| self.set(slot, &[], store));
    }

    fn set(&mut self, slot: Slot, bindings: &[Binding], store: &dyn Store) {
        let words: Vec<_> = bindings.iter().map(|Binding { code, sign }| format!("{code}:{sign}")).collect();
        self.record.set(&slot.name(), &words.join(" "), store);
    }
}
