//! Names the keys and buttons that the player really has.

use crate::app::App;
use crate::app::input::{Binding, Device, Job, Slot};

/// By index in a standard gamepad, as an Xbox controller has them.
const GAMEPAD_BUTTONS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

/// How to play, with the device in hand. The game's own words fit only its usual keys.
pub(super) fn hint(app: &App) -> String {
    let key = match device_in_hand(app) {
        None => "hint.touch",
        Some(Device::Keyboard) if !app.is_remapped(Device::Keyboard) => "hint.keys",
        Some(device) => {
            let pair = |job| [name_of_job(job, app).to_owned(), name_of_first_key(Slot(device, job), app)];
            let pairs = app.jobs().into_iter().map(|job| app.text().fill("hint.pair", &pair(job)));
            return pairs.collect::<Vec<_>>().join(" · ");
        }
    };
    let of_preset = app.text().find(&format!("preset.{}.{key}", app.session().setup().preset));
    of_preset.unwrap_or_else(|| app.text().get(key)).to_owned()
}

/// It is `None` for a finger.
pub(super) fn device_in_hand(app: &App) -> Option<Device> {
    match app.devices() {
        devices if devices.uses_gamepad() => Some(Device::Gamepad),
        devices => (!devices.uses_touch).then_some(Device::Keyboard),
    }
}

pub(super) fn name_of_job(job: Job, app: &App) -> &str {
    let Job::Play(button) = job else { return app.text().get("pause") };
    app.text().find(&format!("button.{}", button.name())).unwrap_or(button.name())
}

pub(super) fn name_of_first_key(slot: Slot, app: &App) -> String {
    names_of_keys(slot, app).into_iter().next().unwrap_or_default()
}

pub(super) fn names_of_keys(slot: Slot, app: &App) -> Vec<String> {
    let mut names: Vec<_> = app.bindings_of(slot).iter().map(|binding| name_of(binding, app)).collect();
    // The number pad's digits need no mention beside the others.
    names.dedup_by(|later, earlier| later.ends_with(&format!(" {earlier}")));
    names
}

fn name_of(Binding { code, sign }: &Binding, app: &App) -> String {
    if let Ok(index) = code.parse::<usize>() {
        return GAMEPAD_BUTTONS.get(index).map_or(code.clone(), |&name| name.to_owned());
    }
    let plain = || code.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ");
    if sign.is_empty() {
        app.text().find(&format!("key.{code}")).map_or_else(plain, String::from)
    } else {
        sign.clone()
    }
}
