//! The menus, as real DOM over the canvas. `menus.html` holds every panel; this decides which one shows.

mod commands;
mod focus;
mod panels;
mod results;

use super::cabinet::Cabinet;
use super::dom::Part;
use super::shared::Shared;
use crate::app::flow::Screen;
use crate::app::saved::Score;
use crate::engine::assets::{sound, sprite};
use crate::engine::{Motion, Sound, Sprite, vec2};

pub(super) const STYLES: &[&str] =
    &[include_str!("stage.css"), include_str!("controls.css"), include_str!("panels.css")];

static SELECT: Sound = sound!("shared/select");
static BACK: Sound = sound!("shared/back");
static PAUSE: Sound = sound!("shared/pause");
static RECORD: Sound = sound!("shared/record");
pub(super) static SOUNDS: &[&Sound] = &[&SELECT, &BACK, &PAUSE, &RECORD];

static LOGO: Sprite = sprite!("shared/logo");
static TAP: Sprite = Sprite::frames(sprite!("shared/tap"), 2);

/// The title goes once round a square while it rises into place, and then bobs.
const TITLE_MOTION: Motion = Motion::Then(
    &Motion::Square { side: 6.0, period: TITLE_ENTRANCE, rise: TITLE_RISE / TITLE_ENTRANCE },
    TITLE_ENTRANCE,
    &Motion::Sine { swing: vec2(0.0, -3.0), period: 150.0 },
);
const TITLE_ENTRANCE: f64 = 40.0;
const TITLE_RISE: f64 = 20.0;

/// A panel that takes the place of the screen's own for a while.
#[derive(Clone, PartialEq)]
enum Dialog {
    Settings,
    /// Holds the replay's text.
    Share(String),
}

pub(super) struct Menus {
    /// All of the element, and the part of it that is not the lab.
    pub root: Part,
    pub stage: Part,
    title: Part,
    pub is_stale: bool,
    /// Whether runs take the day's seed.
    pub is_daily: bool,
    /// Whether a script or the lab stopped the run, so that the field must stay in view.
    pub is_studied: bool,
    dialog: Option<Dialog>,
    /// The name of the panel that is in the DOM.
    shown: &'static str,
    /// Ticks since the screen came up.
    age: u32,
    /// The last ranked run, and its place if it has one.
    entry: Option<(Score, Option<usize>)>,
    is_entry_current: bool,
    /// Whether the next run's setup came from a replay.
    has_watched: bool,
}

impl Menus {
    pub fn new(root: Part) -> Menus {
        root.0.set_inner_html(concat!(include_str!("icons.html"), include_str!("menus.html")));
        Menus {
            stage: root.find(".stage"),
            title: root.find(".logo"),
            root,
            is_stale: true,
            is_daily: false,
            is_studied: false,
            dialog: None,
            shown: "",
            age: 0,
            entry: None,
            is_entry_current: false,
            has_watched: false,
        }
    }

    pub fn enter(&mut self, screen: Screen) {
        self.is_studied &= matches!(screen, Screen::Paused | Screen::Over);
        (self.dialog, self.age, self.is_entry_current, self.is_stale) = (None, 0, false, true);
    }
}

pub(super) fn connect(shared: &Shared) {
    let stage = shared.cabinet.borrow().menus.stage.clone();
    shared.listen(&stage.0, "click", commands::on_click);
    shared.listen(&stage.0, "input", commands::on_input);
    shared.listen(&stage.0, "pointermove focusin", commands::on_preview);
}

impl Cabinet {
    /// The class of the panel to show. `ready`, `running` and `studied` leave the field bare.
    fn panel_name(&self) -> &'static str {
        match self.menus.dialog {
            Some(Dialog::Settings) => "settings",
            Some(Dialog::Share(_)) => "share",
            None if self.menus.is_studied => "studied",
            None => self.session.screen().name(),
        }
    }

    /// Whether keys and the gamepad work a panel, not the game.
    pub fn shows_panel(&self) -> bool {
        !matches!(self.panel_name(), "ready" | "running" | "studied")
    }

    /// Whether the primary button would play again.
    pub fn takes_retry(&self) -> bool {
        self.panel_name() == "over"
    }

    pub fn render_menus(&mut self) {
        if !std::mem::take(&mut self.menus.is_stale) {
            return;
        }
        // Off screen nothing is painted, but a screen reader still reads the lab.
        if !self.player.can_see() {
            self.render_lab();
        }
        let (name, stage) = (self.panel_name(), self.menus.stage.clone());
        let focused = self.menus.root.focused().filter(|part| part.is(".stage,.stage *"));
        let is_new = std::mem::replace(&mut self.menus.shown, name) != name;
        stage
            .set("data-panel", name)
            .flag("data-menu", self.session.screen().is_menu())
            .flag("data-focus", self.player.has_focus)
            .flag("data-touch", self.player.uses_touch)
            .flag(
                "data-early",
                self.session.screen() == Screen::Over && !self.menus.is_studied && !self.session.may_retry(),
            );
        self.menus.root.flag("data-calm", self.is_calm());
        for panel in stage.all(".panel") {
            panel.show(panel.0.class_list().contains(name));
        }
        self.render_shared_controls(is_new);
        match self.menus.dialog.clone() {
            Some(Dialog::Settings) => self.render_settings(),
            Some(Dialog::Share(replay)) => self.render_share(&replay),
            None => match name {
                "menu" => self.render_main_menu(),
                "choice" => self.render_choice(),
                "leaderboard" => self.render_leaderboard(),
                "over" => self.render_over(),
                _ => self.render_field(),
            },
        }
        if focused.is_some_and(|part| (is_new && self.player.has_focus) || !part.is_shown()) {
            self.focus_panel();
        }
    }

    pub fn tick_menus(&mut self) {
        self.menus.age += 1;
        if self.menus.shown == "menu" && !self.is_calm() {
            let at = TITLE_MOTION.offset(self.menus.age.into()) + vec2(0.0, TITLE_RISE);
            self.menus.title.style("translate", &format!("{}px {}px", at.x, at.y));
        }
        if self.menus.shown == "over" && self.session.may_retry() {
            self.menus.stage.flag("data-early", false);
        }
    }

    /// Shows a message until it is dismissed or replaced. An empty one hides it.
    pub fn notify(&mut self, message: String) {
        self.menus.stage.find(".notice").show(!message.is_empty()).find("p").text(&message);
    }
}
