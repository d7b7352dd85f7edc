//! The lab's panel. `lab.html` holds every tool and `src/lab` works out what they show. This fills in the one from
//! the other with every picture, and `commands` turns the panel's events into commands.

mod bot;
mod charts;
mod commands;
mod frame;
mod slider;
mod timeline;
mod tuning;
mod upload;

pub(super) use commands::{Export, Request};

use super::dom::Element;
use crate::app::flow::Flow;
use crate::app::{App, LabView, TextSource, Tool};
use crate::lab::Lab;
use frame::{Frame, section};

pub(super) const STYLE: &str = concat!(
    include_str!("lab.css"),
    include_str!("controls.css"),
    include_str!("tools.css"),
    include_str!("small.css"),
    include_str!("forced-colors.css")
);

pub(super) struct LabPanel {
    /// All of the element, and the lab's part of it.
    root: Element,
    panel: Element,
    view: LabView,
    upload: Option<upload::Upload>,
    grip: Option<slider::Grip>,
    shown: Shown,
}

/// What the costlier parts of the panel were last filled in from.
#[derive(Default)]
struct Shown {
    text_source: TextSource,
    frame: Option<Frame>,
    /// How many marks the timeline has, and the tick of the last.
    marks: (usize, u32),
    dials: tuning::ShownDials,
    flow: Option<Flow>,
}

impl LabPanel {
    pub fn new(root: &Element) -> LabPanel {
        let panel = root.find(".lab");
        LabPanel {
            root: root.clone(),
            panel,
            view: LabView::default(),
            upload: None,
            grip: None,
            shown: Shown::default(),
        }
    }

    pub fn element(&self) -> &Element {
        &self.panel
    }

    /// Opens or closes the panel, and shows or hides each tool, as the app says.
    pub fn arrange(&mut self, app: &App) {
        let view = app.lab_view();
        let before = std::mem::replace(&mut self.view, view);
        if before.offered() != view.offered() {
            // A closed lab has no markup, so that it costs nothing.
            (self.upload, self.grip, self.shown) = (None, None, Shown::default());
            self.root.flag("data-lab", view.is_open());
            self.panel.show(view.is_open()).0.set_inner_html(if view.is_open() {
                include_str!("lab.html")
            } else {
                ""
            });
            self.panel.translate(app.text());
        }
        if before != view && view.is_open() {
            Tool::ALL.into_iter().for_each(|tool| _ = section(&self.panel, tool).show(view.shows(tool)));
        }
    }

    /// Fills in the frame, and the tools that are at work.
    pub fn show(&mut self, app: &App, lab: &Lab, has_pages_bot: bool) {
        if !self.view.is_open() {
            return;
        }
        self.follow_game(app);
        let frame = Frame::of(self.view, lab);
        let before = self.shown.frame.replace(frame);
        if before != Some(frame) {
            frame.show(before, &self.root, &self.panel);
        }
        for tool in lab.at_work().iter() {
            let section = &section(&self.panel, tool);
            match tool {
                Tool::Timeline => timeline::show(section, app, lab, &mut self.shown.marks),
                Tool::Tuning => tuning::show(section, app, lab, &mut self.shown.dials),
                Tool::Hitboxes => charts::show_hitboxes(section, app, lab),
                Tool::States => charts::show_states(section, app, &mut self.shown.flow),
                Tool::Loop => charts::show_loop(section, lab),
                Tool::Bot => bot::show(section, app, lab, has_pages_bot),
            }
        }
        if let Some(before) = before {
            frame.reveal_new_tool(before, &self.panel);
        }
    }

    fn follow_game(&mut self, app: &App) {
        let text_source = app.preferences().text_source();
        if self.shown.text_source != text_source {
            self.shown = Shown { text_source, ..Shown::default() };
            self.panel.set("aria-label", app.text().get("lab"));
        }
    }
}

/// The control that the focus goes to when the player opens the lab.
pub(super) fn first_control(panel: &Element) -> Option<Element> {
    panel.first("section:not([hidden]) .scrubber input:enabled").or_else(|| panel.first(".tools"))
}

/// Copies text, through a field that stays in view only if the player must copy by hand. Says whether it worked.
pub(super) fn copy(panel: &Element, text: &str, export: Export) -> bool {
    let field = panel.find("textarea");
    let is_copied = field.show(true).set_value(text).copy();
    if is_copied {
        panel.find(if export == Export::Link { "[value=link]" } else { "[value=text]" }).focus();
        field.show(false);
    }
    is_copied
}

/// Presses the button of a group whose `value` is this, and no other.
fn press_one(group: &Element, value: &str) {
    group.all("button").iter().for_each(|button| _ = button.press(button.get("value") == value));
}
