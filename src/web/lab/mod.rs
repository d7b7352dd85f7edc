//! The lab's panel. `lab.html` holds every tool, `src/lab` works out what they show, and this joins the two.
//!
//! A closed lab does no work. An open one follows the run after every tick and is filled in with every picture.

mod bot;
mod commands;
mod gauges;
mod race;
mod timeline;
mod tuning;

use web_sys::Event;

use super::cabinet::Cabinet;
use super::dom::Part;
use super::shared::Shared;
use crate::app::flow::{Screen, Transition};
use crate::app::session::Session;
use crate::engine::{Error, Scene};
use crate::lab::forecast::Forecast;
use crate::lab::ghost::Ghost;
use crate::lab::inspector::Inspector;
use crate::lab::pacing::Pacing;
use crate::lab::tools::{Tool, Tools};

pub(super) const STYLE: &str = include_str!("lab.css");

pub(super) struct Lab {
    panel: Part,
    /// What the attribute said last.
    told: Option<String>,
    offered: Tools,
    /// Those of the offered tools that are in view; none while the lab is closed.
    shown: Tools,
    is_open: bool,
    speed: f64,
    pub pacing: Pacing,
    inspector: Inspector,
    forecast: Option<Forecast>,
    ghost: Option<Ghost>,
    bench: bot::Bench,
    upload: Option<tuning::Upload>,
    rendered: Rendered,
}

/// Fills in one tool's section.
type Render = fn(&mut Cabinet, &Part);

/// What the costlier parts of the panel were last filled in from.
#[derive(Default)]
struct Rendered {
    /// The language and the game.
    text: (&'static str, &'static str),
    shape: f64,
    marks: (usize, u32),
    numbers: Vec<f64>,
    flow: Option<(Screen, Option<Transition>)>,
}

impl Lab {
    pub fn new(root: &Part) -> Lab {
        Lab {
            panel: root.find(".lab"),
            told: None,
            offered: Tools::ALL,
            shown: Tools::NONE,
            is_open: false,
            speed: 1.0,
            pacing: Pacing::default(),
            inspector: Inspector::default(),
            forecast: None,
            ghost: None,
            bench: bot::Bench::default(),
            upload: None,
            rendered: Rendered::default(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether it needs frames for work of its own.
    pub fn is_busy(&self) -> bool {
        self.upload.is_some() || self.bench.is_busy()
    }

    /// Whether frames are drawn between ticks.
    pub fn interpolates(&self) -> bool {
        !(self.shown.has(Tool::Loop) && self.pacing.snaps)
    }

    /// Keeps up with the run. It follows every change.
    pub fn follow(&mut self, session: &Session) {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(session.run());
        }
        if self.shown.has(Tool::Hitboxes) {
            self.inspector.follow(session);
        }
        self.forecast.take_if(|forecast| forecast.tick != session.run().ticks());
    }

    /// Draws over the world.
    pub fn draw(&mut self, session: &Session, scene: &mut Scene) {
        if let Some(ghost) = self.ghost.as_ref().filter(|ghost| ghost.races(session.setup())) {
            ghost.draw(scene);
        }
        if self.shown.has(Tool::Tuning) && session.screen() == Screen::Paused {
            self.forecast(session).draw(scene);
        }
        if self.shown.has(Tool::Hitboxes) {
            self.inspector.draw(session.shown_run(), scene);
        }
    }

    fn forecast(&mut self, session: &Session) -> &Forecast {
        let forecast = self.forecast.get_or_insert_with(|| Forecast::new(session.timeline()));
        forecast.update(session.timeline());
        forecast
    }
}

pub(super) fn connect(shared: &Shared) {
    let (root, panel) = {
        let cabinet = shared.cabinet.borrow();
        (cabinet.menus.root.clone(), cabinet.lab.panel.clone())
    };
    shared.listen(&panel.0, "click", commands::on_click);
    shared.listen(&panel.0, "input change", commands::on_input);
    shared.listen(&panel.0, "pointerdown focusin", commands::on_arrival);
    shared.listen(&root.0, "dragover drop", tuning::on_drag);
}

impl Cabinet {
    /// Takes the `lab` attribute. The player's own opening and closing holds until it changes.
    pub fn configure_lab(&mut self, list: Option<String>, errors: &mut Vec<Error>) {
        // A URL says `lab=0` where markup would leave the attribute out.
        let list = list.filter(|list| list != "0" && list != "false");
        let is_all = matches!(list.as_deref(), None | Some("1" | "true"));
        match if is_all { Ok(Tools::ALL) } else { Tools::parse(list.as_deref().unwrap_or_default()) } {
            Err(error) => errors.push(error.in_source(&"lab")),
            Ok(tools) if list != self.lab.told => {
                self.lab.offered = tools;
                self.set_lab(list.is_some().then_some(tools));
                self.lab.told = list;
            }
            Ok(_) => (),
        }
    }

    /// For the menus' button.
    pub fn toggle_lab(&mut self) {
        let tools = if self.lab.told.is_some() { self.lab.offered } else { Tools::BASIC };
        self.set_lab((!self.lab.is_open).then_some(tools));
        // After the menus have followed, or they would have the last word on the focus.
        self.later(|shared| {
            shared.update(|cabinet| {
                let panel = &cabinet.lab.panel;
                match panel.first("section:not([hidden]) .scrubber input:enabled").or(panel.first(".tools")) {
                    Some(first) => cabinet.later(move |_| first.focus(false)),
                    None => cabinet.focus_panel(),
                }
            });
        });
    }

    /// Opens the lab with these tools in view, or closes it. Either way its settings start afresh.
    fn set_lab(&mut self, tools: Option<Tools>) {
        let Lab { offered, .. } = self.lab;
        let (told, ghost) = (self.lab.told.take(), self.lab.ghost.take());
        self.lab = Lab { told, offered, ghost, is_open: tools.is_some(), ..Lab::new(&self.menus.root) };
        self.menus.root.flag("data-lab", self.lab.is_open);
        self.menus.is_studied =
            self.lab.is_open && matches!(self.session.screen(), Screen::Paused | Screen::Over);

        let panel = self.lab.panel.show(self.lab.is_open);
        panel.0.set_inner_html(if self.lab.is_open { include_str!("lab.html") } else { "" });
        if let Some(tools) = tools {
            panel.translate(&self.text);
            panel.find("header").show(offered == Tools::ALL);
            self.show_tools(tools);
        }
        self.refresh();
    }

    fn show_tools(&mut self, tools: Tools) {
        (self.lab.shown, self.lab.inspector) = (tools, Inspector::default());
        self.lab.pacing.rest();
        let names = tools.names();
        for (chip, section) in self.lab.panel.all(".chips button").iter().zip(self.lab.panel.all("section")) {
            let is_shown = names.contains(&chip.get("value").as_str());
            chip.press(is_shown);
            section.show(is_shown);
        }
        self.lab.panel.set("data-tools", &names.len().to_string());
    }

    /// With the lab open, a pause leaves the field in view, and so does an end whose hitboxes are drawn.
    pub fn enter_lab(&mut self, screen: Screen) {
        self.lab.forecast = None;
        self.menus.is_studied |= match screen {
            Screen::Paused => self.lab.is_open,
            Screen::Over => self.lab.shown.has(Tool::Hitboxes),
            _ => false,
        };
        self.enter_race(screen);
    }

    /// The clock's ticks for this frame, at the lab's speed and on its display. `None` keeps the picture.
    pub fn paced_ticks(&mut self, now_ms: f64) -> Option<u32> {
        let Lab { speed, shown, ref mut pacing, .. } = self.lab;
        let speed = if self.session.screen() == Screen::Running { speed } else { 1.0 };
        let is_simulated = shown.has(Tool::Loop);
        if speed < 1.0 || (is_simulated && pacing.loses_time()) {
            self.session.note_slow_motion();
        }
        if is_simulated {
            pacing.advance(&mut self.clock, now_ms, speed)
        } else {
            Some(self.clock.advance(now_ms, speed))
        }
    }

    /// Chooses a thing, if a press on the field means that and no move of the player's.
    pub fn inspect_at(&mut self, event: &Event) -> bool {
        let is_still =
            matches!(self.session.screen(), Screen::Paused | Screen::Over) && self.menus.is_studied;
        let is_watched = self.session.screen() == Screen::Running && !self.session.needs_person();
        let inspects = self.lab.shown.has(Tool::Hitboxes) && (is_still || is_watched);
        if inspects {
            let point = self.playfield.point_of(wasm_bindgen::JsCast::unchecked_ref(event));
            self.lab.inspector.choose_at(point, self.session.run());
            self.needs_paint = true;
        }
        inspects
    }

    pub fn render_lab(&mut self) {
        if !self.lab.is_open {
            return;
        }
        let (lab, field) = (&mut self.lab, self.session.run().game.field());
        let text = (self.language.tag, self.session.setup().game.name);
        if lab.rendered.text != text {
            lab.rendered = Rendered { text, shape: lab.rendered.shape, ..Rendered::default() };
            lab.panel.set("aria-label", self.text.get("lab"));
        }
        // The menu changes game under the pointer, and must not move meanwhile.
        let shape = field.x / field.y;
        if shape != lab.rendered.shape && !self.session.screen().is_menu() {
            lab.rendered.shape = shape;
            self.menus.root.style("--field", &shape.to_string()).flag("data-wide", shape > 1.2);
        }
        let renderers: [(Tool, Render); 6] = [
            (Tool::Timeline, Cabinet::render_timeline),
            (Tool::Tuning, Cabinet::render_tuning),
            (Tool::Hitboxes, Cabinet::render_hitboxes),
            (Tool::States, Cabinet::render_states),
            (Tool::Loop, Cabinet::render_loop),
            (Tool::Bot, Cabinet::render_bot),
        ];
        for ((tool, render), section) in renderers.into_iter().zip(self.lab.panel.all("section")) {
            if self.lab.shown.has(tool) {
                render(self, &section);
            }
        }
    }
}

/// Presses the button of a group whose `value` is this, and no other.
fn press_one(group: &Part, value: &str) {
    group.all("button").iter().for_each(|button| _ = button.press(button.get("value") == value));
}
