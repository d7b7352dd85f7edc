//! The `tuning` tool: sliders, and tuning files in and out.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event};

use crate::app::flow::Screen;
use crate::engine::Error;
use crate::engine::text::properties;
use crate::engine::tuning::{Kind, Values};
use crate::lab::dials;
use crate::lab::tools::Tool;
use crate::sim::Setup;
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, describe, property, save_file};
use crate::web::promise::Outcome;

/// A file that is being read.
pub(super) struct Upload {
    name: String,
    bytes: Outcome,
}

pub(super) fn on_drag(cabinet: &mut Cabinet, event: &Event) {
    let carried = property(event, "dataTransfer");
    if cabinet.lab.is_open
        && cabinet.lab.offered.has(Tool::Tuning)
        && describe(&property(&carried, "types")).contains("Files")
    {
        // Or the browser would leave the page for the file.
        event.prevent_default();
        if event.type_() == "drop" {
            cabinet.load_tuning(&carried);
        }
    }
}

impl Cabinet {
    pub(super) fn render_tuning(&mut self, section: &Part) {
        section.find(".tip").text(self.text.get(if self.session.screen() == Screen::Paused {
            "lab.path"
        } else {
            "lab.path.pause"
        }));
        section.find("[value=link]").show(self.home.is_some());
        let values = dials::shown(&self.session);
        if self.lab.rendered.numbers == values.numbers() {
            return;
        }
        self.lab.rendered.numbers = values.numbers().to_vec();
        let (rows, start) = (section.find(".dials").rows(values.numbers().len()), self.starting_values());
        for ((row, (tunable, value)), start) in rows.iter().zip(values.iter()).zip(start.numbers()) {
            let about = self.text.find(&format!("tuning.{}", tunable.name)).unwrap_or(tunable.description);
            row.flag("data-changed", value != *start).flag("data-switch", tunable.kind == Kind::Switch);
            row.find("code").text(tunable.name);
            row.find("span").text(self.text.find(&format!("unit.{}", tunable.unit)).unwrap_or(tunable.unit));
            row.find("small").text(about);
            row.find("em").text(if tunable.is_fixed { self.text.get("lab.fixed") } else { "" });
            let slider = row.find("[type=range]");
            for (name, number) in [("min", tunable.min), ("max", tunable.max), ("step", dials::step(tunable))]
            {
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

    /// The preset's values under the page's own, with the player's choice of craft.
    pub(super) fn starting_values(&self) -> Values {
        let Setup { game, preset, values, .. } = self.session.next_setup();
        let start = self.assignment.clone().unwrap_or_default().setup(game, Some(preset), &mut Vec::new());
        let choice = (game.choice)(values).map(|choice| choice.key);
        start.values.with_keys_of(values, &|tunable| Some(tunable.name) == choice)
    }

    pub(super) fn turn_dial(&mut self, key: &str, written: &str) {
        self.retune(dials::shown(&self.session).with_text(key, written));
    }

    /// Applies values or says why there are none. Returns whether they were applied.
    fn try_retune(&mut self, values: Result<Values, Error>) -> bool {
        if self.session.screen() == Screen::Paused {
            // It must see the recorded inputs before tuning drops them.
            self.lab.forecast(&self.session);
        }
        let error = values.and_then(|values| dials::apply(&mut self.session, values)).err();
        self.show_errors(error.as_slice());
        // A field that was refused goes back to its value.
        self.lab.rendered.numbers.clear();
        self.say("");
        self.refresh();
        error.is_none()
    }

    pub(super) fn retune(&mut self, values: Result<Values, Error>) {
        self.try_retune(values);
    }

    /// Starts reading the first of the `files` of a picker or a drop.
    pub(super) fn load_tuning(&mut self, holder: &JsValue) {
        let file = property(&property(holder, "files"), "0");
        if file.is_object() {
            // One byte more than the limit is enough to refuse it.
            let start =
                file.unchecked_ref::<Blob>().slice_with_i32_and_i32(0, properties::LARGEST_FILE as i32 + 1);
            let bytes = Outcome::of(start.map(|start| start.array_buffer()));
            self.lab.upload = Some(Upload { name: describe(&property(&file, "name")), bytes });
        }
    }

    pub(super) fn finish_upload(&mut self) {
        let Some(bytes) = self.lab.upload.as_ref().and_then(|upload| upload.bytes.settled()) else { return };
        let Some(Upload { name, .. }) = self.lab.upload.take() else { return };
        let values = if property(&bytes, "byteLength").is_undefined() {
            Err(Error::new("error.unreadable", &[&describe(&bytes)]))
        } else {
            self.starting_values().with_file(&Uint8Array::new(&bytes).to_vec())
        };
        if self.try_retune(values.map_err(|error| error.in_source(&name))) {
            let waits = dials::shown(&self.session).numbers() != self.session.values().numbers();
            self.say(&self.text.fill(if waits { "lab.loaded.in_part" } else { "lab.loaded" }, &[name]));
        }
    }

    /// Copies the `text` of a tuning file or a `link`, or saves the `file`.
    pub(super) fn export_tuning(&mut self, form: &str) {
        let (values, setup) = (dials::shown(&self.session), self.session.next_setup());
        let text = match form {
            "link" => self.link(&self.tuning_query(&values)).unwrap_or_default(),
            _ => format!("# {} {}\n{values}", setup.game.name, setup.preset),
        };
        if form == "file" {
            let name = format!("{}.properties", setup.game.name);
            return self.later(move |_| save_file(&name, &text));
        }
        let (field, button) =
            (self.lab.panel.find("textarea"), self.lab.panel.find(&format!("[value={form}]")));
        self.later(move |shared| {
            let is_copied = field.show(true).set_value(&text).copy();
            if is_copied {
                button.focus(false);
                field.show(false);
            }
            let cabinet = shared.cabinet.borrow();
            cabinet.say(cabinet.text.get(if is_copied { "share.copied" } else { "share.copy_by_hand" }));
        });
    }

    fn tuning_query(&self, values: &Values) -> String {
        let Setup { game, preset, .. } = self.session.next_setup();
        // A replay may name a preset that this release lacks. The link then tunes the first.
        let Ok(base) = Setup::of(game, Some(preset)).or_else(|_| Setup::of(game, None)) else {
            return String::new();
        };
        let seed = self.session.fixed_seed.map(|seed| format!("&seed={seed}")).unwrap_or_default();
        let list = js_sys::encode_uri_component(&dials::as_list(values, &base.values));
        let tools = self.lab.shown.names().join(",");
        format!("?game={}&preset={}{seed}&tuning={}&lab={tools}", game.name, base.preset, String::from(list))
    }

    fn say(&self, status: &str) {
        self.lab.panel.first(".tuning [role=status]").inspect(|line| _ = line.text(status));
    }
}
