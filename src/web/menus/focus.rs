//! Moves the focus among a panel's controls, for the arrow keys and the gamepad.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::engine::Vec2;
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, object};

const CONTROLS: &str = ".panel:not([hidden]) :is(button,input)";
const FIRST: &str = ".panel:not([hidden]) [data-first]";

impl Cabinet {
    pub fn focus_stage(&mut self) {
        let stage = self.menus.stage.clone();
        self.later(move |_| stage.focus(false));
    }

    /// After a run the focus stays on the stage, so that a late press works no button.
    pub fn focus_panel(&mut self) {
        let first = self.menus.stage.first(FIRST).filter(|_| !self.takes_retry());
        let part = first.unwrap_or_else(|| self.menus.stage.clone());
        self.later(move |_| part.focus(false));
    }

    fn focused_control(&self) -> Option<Part> {
        self.menus.root.focused().filter(|part| part.is(CONTROLS))
    }

    /// Clicks the control that has the focus, or else the panel's main one.
    pub fn confirm(&mut self) {
        if let Some(control) = self.focused_control().or_else(|| self.menus.stage.first(FIRST)) {
            self.later(move |_| control.0.click());
        }
    }

    /// Goes to the nearest control that lies that way.
    pub fn move_focus(&mut self, way: Vec2) {
        let next = match self.focused_control() {
            Some(slider) if way.y == 0.0 && slider.is("[type=range]") => {
                return self.later(move |_| nudge(&slider, way.x));
            }
            Some(from) => nearest(&from, way, self.menus.stage.all(CONTROLS)),
            None => self.menus.stage.first(FIRST),
        };
        if let Some(next) = next {
            let options = object(&[("focusVisible", true.into())]);
            self.later(move |_| _ = next.0.focus_with_options(options.unchecked_ref()));
        }
    }
}

fn nearest(from: &Part, way: Vec2, controls: Vec<Part>) -> Option<Part> {
    let here = from.bounds();
    let cost = |part: &Part| {
        let there = part.bounds();
        let gap_x = (there.x - here.right()).max(here.x - there.right());
        let gap_y = (there.y - here.bottom()).max(here.y - there.bottom());
        let (ahead, aside) = if way.y == 0.0 { (gap_x, gap_y) } else { (gap_y, gap_x) };
        let offset = there.center() - here.center();
        let is_that_way = offset.x * way.x + offset.y * way.y > 0.0 && ahead > -4.0 && there.w > 0.0;
        is_that_way
            .then(|| ahead + aside.max(0.0) * if way.y == 0.0 { 4.0 } else { 0.2 } + offset.length() / 100.0)
    };
    let costs = controls.into_iter().filter_map(|part| Some((cost(&part)?, part)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, part)| part)
}

fn nudge(slider: &Part, steps: f64) {
    let input: &HtmlInputElement = slider.0.unchecked_ref();
    input.set_value_as_number(
        input.value_as_number() + steps * input.step().parse::<f64>().ok().unwrap_or(1.0),
    );
    if let Ok(event) =
        Event::new_with_event_init_dict("input", object(&[("bubbles", true.into())]).unchecked_ref())
    {
        _ = input.dispatch_event(&event);
    }
}
