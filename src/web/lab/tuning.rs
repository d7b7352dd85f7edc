//! Fills in the `tuning` tool, and reads a tuning file that was picked or dropped.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::app::App;
use crate::app::flow::Screen;
use crate::engine::text::properties::LARGEST_FILE;
use crate::engine::tuning::Kind;
use crate::lab::{Lab, LabCommand, sliders};
use crate::web::dom::{Element, Pending, describe, property};

pub(super) fn show(section: &Element, app: &App, lab: &Lab, shown_numbers: &mut Vec<f64>) {
    let (text, is_paused) = (app.text(), app.session().screen() == Screen::Paused);
    section.find(".tip").text(text.get(if is_paused { "lab.path" } else { "lab.path.pause" }));
    section.find("[value=link]").show(app.link("").is_some());
    section.find("[role=status]").announce(lab.tuning_status());

    // Filling in a field again would undo what is being typed there.
    let values = sliders::shown(app.session());
    if shown_numbers == values.numbers() {
        return;
    }
    *shown_numbers = values.numbers().to_vec();
    let (rows, start) = (section.find(".dials").rows(values.numbers().len()), sliders::starting_values(app));
    for ((row, (tunable, value)), start) in rows.iter().zip(values.iter()).zip(start.numbers()) {
        let about = text.find(&format!("tuning.{}", tunable.name)).unwrap_or(tunable.description);
        row.flag("data-changed", value != *start).flag("data-switch", tunable.kind == Kind::Switch);
        row.find("code").text(tunable.name);
        row.find("span").text(text.find(&format!("unit.{}", tunable.unit)).unwrap_or(tunable.unit));
        row.find("small").text(about);
        row.find("em").text(if tunable.is_fixed { text.get("lab.fixed") } else { "" });
        let slider = row.find("[type=range]");
        for (name, number) in [("min", tunable.min), ("max", tunable.max), ("step", sliders::step(tunable))] {
            slider.set(name, &number.to_string());
        }
        for field in row.all("input") {
            field
                .set("aria-label", tunable.name)
                .set("aria-description", about)
                .set_value(&value.to_string());
        }
    }
}

/// A file that is being read.
pub(super) struct Upload {
    name: String,
    bytes: Pending,
}

impl Upload {
    /// Starts reading the first of the `files` of a picker or a drop.
    pub fn of(holder: &JsValue) -> Option<Upload> {
        let file = Some(property(&property(holder, "files"), "0")).filter(JsValue::is_object)?;
        // One byte more than the limit is enough to refuse it.
        let start = file.unchecked_ref::<Blob>().slice_with_i32_and_i32(0, LARGEST_FILE as i32 + 1);
        let bytes = Pending::of(start.map(|start| start.array_buffer()));
        Some(Upload { name: describe(&property(&file, "name")), bytes })
    }

    pub fn finished(&self) -> Option<LabCommand> {
        let result = self.bytes.settled()?;
        let is_error = property(&result, "byteLength").is_undefined();
        let bytes = if is_error { Err(describe(&result)) } else { Ok(Uint8Array::new(&result).to_vec()) };
        Some(LabCommand::LoadTuning { name: self.name.clone(), bytes })
    }
}
