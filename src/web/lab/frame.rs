//! Fills in what is around the tools: their buttons, and the attributes that the style sheets lay them out by.

use crate::app::{LabView, Tool, Tools};
use crate::lab::Lab;
use crate::web::dom::Element;

/// A field that is wider than this, over its height, counts as wide.
const WIDE: f64 = 1.2;

/// All that the frame depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Frame {
    view: LabView,
    is_small: bool,
    tab: Option<Tool>,
    field_shape: Option<f64>,
}

impl Frame {
    pub fn of(view: LabView, lab: &Lab) -> Frame {
        let layout = lab.layout();
        let (is_small, tab) = (layout.is_small(), layout.tab(view.shown()));
        Frame { view, is_small, tab, field_shape: layout.field_shape() }
    }

    pub fn show(self, before: Option<Frame>, root: &Element, panel: &Element) {
        let (on, offered) = (self.view.shown(), self.view.offered().unwrap_or_default());
        let is_whole = offered == Tools::ALL;
        let has_tabs = self.is_small && offered.iter().count() > 1;
        panel.find("header").show(is_whole || has_tabs).flag("data-whole", is_whole);
        panel.find("[data-do=close]").show(is_whole);
        for tool in Tool::ALL {
            let is_tab = self.tab == Some(tool);
            let button = panel.find(&format!(".chips [value={}]", tool.name()));
            button.show(offered.has(tool)).press(if self.is_small { is_tab } else { on.has(tool) });
            section(panel, tool).flag("data-tab", is_tab);
        }
        // Under the timeline's tab the lab is low, which leaves a large field to play on.
        let fills_room = if has_tabs { self.tab != Some(Tool::Timeline) } else { on.has(Tool::Tuning) };
        root.flag("data-small-lab", self.is_small);
        panel
            .flag("data-small", self.is_small)
            .flag("data-many", !self.is_small && on.iter().count() > 2)
            .flag("data-fills-room", fills_room)
            .flag("data-only-timeline", offered.iter().eq([Tool::Timeline]));
        if before.is_some_and(|before| before.tab != self.tab) {
            panel.find(".tools").0.set_scroll_top(0);
        }
        if let Some(shape) = self.field_shape {
            root.style("--field", &shape.to_string()).flag("data-wide", shape > WIDE);
        }
    }

    /// Scrolls to a tool that has just been switched on. Unlike `scrollIntoView`, this leaves the page where it is.
    pub fn reveal_new_tool(self, before: Frame, panel: &Element) {
        let Some(tool) = self.view.shown().iter().find(|&tool| !before.view.shown().has(tool)) else {
            return;
        };
        let scroller = panel.find(".tools");
        let (room, new) = (scroller.bounds(), section(panel, tool).bounds());
        // The timeline stays at the top, and must not hide the tool's heading.
        let top = room.y.max(section(panel, Tool::Timeline).bounds().bottom());
        let distance = (new.bottom() - room.bottom()).min(new.y - top).max(0.0);
        scroller.0.set_scroll_top(scroller.0.scroll_top() + distance as i32);
    }
}

pub(super) fn section(panel: &Element, tool: Tool) -> Element {
    panel.find(&format!("section.{}", tool.name()))
}
