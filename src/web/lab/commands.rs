//! What the lab's buttons and fields do. A button names its command in `data-do`, and a field its use in `name`.

use web_sys::Event;

use crate::app::flow::{Action, Screen};
use crate::lab::tools::Tools;
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, property};

pub(super) fn on_click(cabinet: &mut Cabinet, event: &Event) {
    let Some(button) = Part::target_of(event).closest("[data-do]") else { return };
    let value = button.get("value");
    let number = value.parse::<f64>().ok().unwrap_or(0.0);
    match button.get("data-do").as_str() {
        "close" => cabinet.toggle_lab(),
        "show" => cabinet.show_tools(cabinet.lab.shown.toggled(Tools::parse(&value).unwrap_or_default())),
        "go" => cabinet.play_or_pause(),
        "earlier" => cabinet.study_tick(cabinet.session.run().ticks().saturating_sub(1)),
        "later" => cabinet.later(|shared| _ = shared.step(1, None)),
        "take" => cabinet.take_over(),
        "speed" => cabinet.lab.speed = number,
        "reset" => cabinet.retune(Ok(cabinet.starting_values())),
        "load" => {
            let picker = cabinet.lab.panel.find("[name=file]");
            cabinet.later(move |_| picker.0.click());
        }
        "export" => cabinet.export_tuning(&value),
        "thing" => cabinet.lab.inspector.choose_next(number as isize, cabinet.session.shown_run()),
        "pilot" => cabinet.choose_pilot(&value),
        "trial" => cabinet.toggle_trial(),
        "seed" => cabinet.watch_seed(number as u32),
        _ => (),
    }
    cabinet.refresh();
}

pub(super) fn on_input(cabinet: &mut Cabinet, event: &Event) {
    let (field, is_final) = (Part::target_of(event), event.type_() == "change");
    let (value, is_on) = (field.value(), property(&field.0, "checked").is_truthy());
    let (number, pacing) = (value.parse::<f64>().ok().unwrap_or(0.0), &mut cabinet.lab.pacing);
    match (field.get("name").as_str(), is_final) {
        ("tick", false) => cabinet.study_tick(number as u32),
        ("slider", false) | ("number", true) => cabinet.turn_dial(&field.get("aria-label"), &value),
        ("file", true) => {
            cabinet.load_tuning(&field.0);
            // Or the same file, mended, would be no change.
            field.set_value("");
        }
        ("simulate", _) => {
            pacing.rate = cabinet.lab.panel.find("[name=rate]").value().parse::<f64>().ok().filter(|_| is_on)
        }
        ("rate", _) => pacing.rate = Some(number),
        ("lag", _) => pacing.lag_ms = number,
        ("interpolate", _) => pacing.snaps = !is_on,
        _ => return,
    }
    cabinet.refresh();
}

/// Nobody can steer and work the panel at once, so a person's run waits. A bot or a recording goes on.
pub(super) fn on_arrival(cabinet: &mut Cabinet, event: &Event) {
    let target = Part::target_of(event);
    let arrives =
        if event.type_() == "focusin" { target.is(":focus-visible") } else { !target.is("[data-do=go]") };
    if arrives && cabinet.session.screen() == Screen::Running && cabinet.session.needs_person() {
        cabinet.session.act(Action::Pause);
    }
}
