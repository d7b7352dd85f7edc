//! Moves the focus among a panel's controls, for the arrow keys and the gamepad. All of these run listeners at
//! once, the page's too.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::app::Panel;
use crate::engine::Vec2;
use crate::web::dom::{Element, object};

const CONTROLS: &str = ".panel:not([hidden]) :is(button,input):enabled";
const MAIN_CONTROL: &str = ".panel:not([hidden]) [data-first]";

/// After a run the focus stays on the stage, so that a late press works no button.
pub(in crate::web) fn to_panel(stage: &Element, panel: Panel) {
    stage.first(MAIN_CONTROL).filter(|_| !panel.is_result()).as_ref().unwrap_or(stage).focus();
}

/// Clicks the control that has the focus, or else the panel's main one.
pub(in crate::web) fn click(stage: &Element) {
    if let Some(control) = focused_control(stage).or_else(|| stage.first(MAIN_CONTROL)) {
        control.0.click();
    }
}

/// Goes to the nearest control that lies that way.
pub(in crate::web) fn toward(stage: &Element, way: Vec2) {
    let next = match focused_control(stage) {
        Some(slider) if way.y == 0.0 && slider.is("[type=range]") => return nudge(&slider, way.x),
        Some(from) => nearest(&from, way, stage.all(CONTROLS)),
        None => stage.first(MAIN_CONTROL),
    };
    if let Some(next) = next {
        _ = next.0.focus_with_options(object(&[("focusVisible", true.into())]).unchecked_ref());
    }
}

fn focused_control(stage: &Element) -> Option<Element> {
    stage.focused().filter(|element| element.is(CONTROLS))
}

fn nearest(from: &Element, way: Vec2, controls: Vec<Element>) -> Option<Element> {
    let here = from.bounds();
    let cost = |control: &Element| {
        let there = control.bounds();
        let gap_x = (there.x - here.right()).max(here.x - there.right());
        let gap_y = (there.y - here.bottom()).max(here.y - there.bottom());
        let (ahead, aside) = if way.y == 0.0 { (gap_x, gap_y) } else { (gap_y, gap_x) };
        let offset = there.center() - here.center();
        let is_that_way = offset.x * way.x + offset.y * way.y > 0.0 && ahead > -4.0 && there.w > 0.0;
        is_that_way
            .then(|| ahead + aside.max(0.0) * if way.y == 0.0 { 4.0 } else { 0.2 } + offset.length() / 100.0)
    };
    let costs = controls.into_iter().filter_map(|control| Some((cost(&control)?, control)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, control)| control)
}

fn nudge(slider: &Element, steps: f64) {
    let input: &HtmlInputElement = slider.0.unchecked_ref();
    input.set_value_as_number(input.value_as_number() + steps * input.step().parse().unwrap_or(1.0));
    if let Ok(event) =
        Event::new_with_event_init_dict("input", object(&[("bubbles", true.into())]).unchecked_ref())
    {
        _ = input.dispatch_event(&event);
    }
}
