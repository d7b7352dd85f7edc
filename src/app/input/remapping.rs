//! Lets the player choose keys and buttons, by pressing them.

use super::bindings::Bindings;
use super::{Binding, Device, Job, Key, KeyUse, Slot, Stroke};
use crate::app::overlay::Dialog;
use crate::app::{App, sounds};

impl App {
    /// What there is to do in the present game.
    pub fn jobs(&self) -> Vec<Job> {
        let controls = self.session.run().game.controls();
        Job::all().filter(|job| !matches!(*job, Job::Play(button) if !controls.uses(button))).collect()
    }

    pub fn bindings_of(&self, slot: Slot) -> Vec<Binding> {
        self.bindings().of(slot, self.session.run().game.controls())
    }

    pub fn is_remapped(&self, device: Device) -> bool {
        Job::all().any(|job| self.bindings().is_changed(Slot(device, job)))
    }

    pub(super) fn bindings(&self) -> &Bindings {
        &self.devices.bindings[self.index_of_bindings()]
    }

    pub(in crate::app) fn reset_controls(&mut self) {
        let index = self.index_of_bindings();
        self.devices.bindings[index].reset(self.platform.store());
        self.overlay.open(Dialog::Controls(None));
    }

    /// Takes a key while a slot waits for one. It gives `None` for a key that has nothing to do with that.
    pub(super) fn key_for_slot(&mut self, key: &Key) -> Option<KeyUse> {
        // Or the Space that was just chosen would click the slot again as it comes up.
        if key.stroke == Stroke::Up && self.devices.key_just_bound.take_if(|code| *code == key.code).is_some()
        {
            return Some(KeyUse::App);
        }
        let slot = self.overlay.open_slot().filter(|_| !key.has_modifier)?;
        let is_usable =
            slot.0 == Device::Keyboard && !matches!(&*key.code, "" | "Unidentified" | "Escape" | "Tab");
        if key.stroke == Stroke::Down && is_usable {
            let sign = key
                .meaning
                .parse::<char>()
                .ok()
                .filter(|sign| !sign.is_whitespace() && !key.code.starts_with("Numpad"));
            // Other signs stay as they are typed: in capitals, the key ß would read SS.
            let sign = sign.map(|sign| sign.to_ascii_uppercase().to_string()).unwrap_or_default();
            self.devices.key_just_bound = Some(key.code.clone());
            self.close_slot(Some((slot, Binding { code: key.code.clone(), sign })));
        } else if key.stroke == Stroke::Down {
            self.close_slot(None);
        }
        Some(if key.code == "Tab" { KeyUse::Page } else { KeyUse::App })
    }

    /// Takes the buttons of a gamepad that have just gone down, a bit each, while a slot waits.
    pub(super) fn gamepad_for_slot(&mut self, slot: Slot, pressed: u32) {
        if pressed != 0 {
            let button = Binding { code: pressed.trailing_zeros().to_string(), sign: String::new() };
            self.close_slot((slot.0 == Device::Gamepad).then_some((slot, button)));
        }
    }

    fn close_slot(&mut self, choice: Option<(Slot, Binding)>) {
        self.play_sound(if choice.is_some() { &sounds::SELECT } else { &sounds::BACK });
        if let Some((slot, binding)) = choice {
            let (index, controls) = (self.index_of_bindings(), self.session.run().game.controls());
            self.devices.bindings[index].bind(slot, binding, controls, self.platform.store());
        }
        self.overlay.open(Dialog::Controls(None));
        self.mark_changed();
    }

    fn index_of_bindings(&self) -> usize {
        self.devices
            .bindings
            .iter()
            .position(|bindings| bindings.game == self.session.setup().game)
            .unwrap_or(0)
    }
}
