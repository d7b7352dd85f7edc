//! Fills in the settings, and the controls within them.

use super::keys::{name_of_job, names_of_keys};
use super::panels::show_games;
use crate::app::App;
use crate::app::flow::Screen;
use crate::app::input::{Device, Slot};
use crate::web::dom::Element;

pub(super) fn show(panel: &Element, app: &App) {
    let settings = app.preferences().settings();
    panel.find("[name=music]").set_value(&settings.music.to_string());
    panel.find("[name=effects]").set_value(&settings.effects.to_string());
    show_percent(&panel.find("[name=speed]"), settings.speed, app);
    panel.find(".speed-about").show(settings.speed < 100);
    // When the system asks for reduced motion, the switch is on and stays on.
    panel.find("[name=calm]").check(app.is_calm()).flag("disabled", app.is_calm() && !settings.calm);
    panel.find("[name=auto_fire]").check(settings.auto_fire);
    panel.find("[name=left_handed]").check(settings.left_handed);
    // The main menu is for all games.
    let has_auto_fire = app.session().run().game.controls().auto_fire.is_some();
    panel.find(".auto-fire").show(has_auto_fire || app.session().screen() == Screen::Menu);
}

pub(super) fn show_controls(panel: &Element, app: &App) {
    let (text, settings, jobs) = (app.text(), app.preferences().settings(), app.jobs());
    let (open_slot, status) = (app.overlay().open_slot(), panel.find("[role=status]"));
    show_games(panel, app);
    for (row, job) in panel.find(".slots").rows(jobs.len()).iter().zip(jobs) {
        row.find("span").text(name_of_job(job, app));
        for (button, device) in row.all("button").iter().zip([Device::Keyboard, Device::Gamepad]) {
            let slot = Slot(device, job);
            let (is_open, names) = (open_slot == Some(slot), names_of_keys(slot, app).join(" / "));
            let spoken = if device == Device::Keyboard { "controls.key" } else { "controls.button" };
            button.set("value", &slot.name()).press(is_open);
            button.find("span").text(if is_open { "…" } else { &names });
            button.label(&text.fill(spoken, &[name_of_job(job, app).to_owned(), names]));
        }
    }
    status.announce(&match open_slot {
        Some(Slot(Device::Keyboard, job)) => {
            text.fill("controls.press_key", &[name_of_job(job, app).to_owned()])
        }
        Some(Slot(Device::Gamepad, job)) => {
            text.fill("controls.press_button", &[name_of_job(job, app).to_owned()])
        }
        None => text.fill("controls.about", &[]),
    });
    show_percent(&panel.find("[name=drag]"), settings.drag, app);
    show_percent(&panel.find("[name=stick]"), settings.stick, app);
    panel.find(".tutorial").show(app.offers_goals() && !app.progress().game.tutorial.is_empty());
    panel.find("[name=tutorial]").check(app.is_tutorial_on());
}

pub(super) fn show_percent(slider: &Element, percent: u32, app: &App) {
    let written = app.text().fill("settings.percent", &[percent.to_string()]);
    slider.set_value(&percent.to_string()).set("aria-valuetext", &written);
    slider.closest("label").inspect(|label| _ = label.find("small").text(&written));
}
