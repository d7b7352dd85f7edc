//! The menus, as real DOM over the canvas, for screen readers and for typing in any script.
//!
//! `menus.html` holds every panel. [`Menus::show`] fills in the one that the app says is up, and `commands`
//! turns a click into a command.

mod brief;
pub(super) mod commands;
mod daily;
mod field;
pub(super) mod focus;
mod goals;
mod keys;
mod pad;
mod panels;
mod results;
mod settings;
mod standing;

use super::canvas::Playfield;
use super::dom::{Element, document};
use super::files;
use crate::app::flow::Screen;
use crate::app::{App, Panel, TextSource};
use crate::engine::text::Text;
use crate::engine::{Buttons, Motion, Pointer, TICKS_PER_SECOND, vec2};
use crate::sim::replay::LONGEST_NAME;

pub(super) const STYLE: &str = concat!(
    include_str!("stage.css"),
    include_str!("pad.css"),
    include_str!("controls.css"),
    include_str!("panels.css"),
    include_str!("goals.css"),
    include_str!("sizes.css")
);

/// The title goes once round a square while it rises into place, and then bobs.
const TITLE_MOTION: Motion = Motion::Then(
    &Motion::Square { side: 6.0, period: TITLE_ENTRANCE, rise: TITLE_RISE / TITLE_ENTRANCE },
    TITLE_ENTRANCE,
    &Motion::Sine { swing: vec2(0.0, -3.0), period: 150.0 },
);
const TITLE_ENTRANCE: f64 = 40.0;
const TITLE_RISE: f64 = 20.0;

pub(super) struct Menus {
    /// All of the element.
    root: Element,
    /// The part of it that is not the lab.
    stage: Element,
    title: Element,
    // What the DOM was last filled in with.
    panel: Option<Panel>,
    text_source: TextSource,
    lit_buttons: Buttons,
    seconds_left: Option<u32>,
}

impl Menus {
    pub fn new(root: &Element) -> Menus {
        root.0.set_inner_html(concat!(include_str!("icons.html"), include_str!("menus.html")));
        for field in root.all("[name=name]") {
            field.set("maxlength", &LONGEST_NAME.to_string());
        }
        // An iPhone has no full screen for a page, and a frame has it only if its page allows it.
        for button in root.all("[data-do=fullscreen]") {
            button.show(document().fullscreen_enabled());
        }
        Menus {
            root: root.clone(),
            stage: root.find(".stage"),
            title: root.find(".logo"),
            panel: None,
            text_source: None,
            lit_buttons: Buttons::NONE,
            seconds_left: None,
        }
    }

    pub fn stage(&self) -> &Element {
        &self.stage
    }

    /// Makes the DOM say what the app says. Returns whether the focus should now go to the panel.
    pub fn show(&mut self, app: &App, playfield: &mut Playfield) -> bool {
        let (panel, stage) = (app.panel(), self.stage.clone());
        let focused = stage.focused().filter(|element| element.is(".stage,.stage *"));
        let is_new = self.panel.replace(panel) != Some(panel);
        self.translate(app);
        self.show_frame(app);
        show_shared_controls(&stage, app, is_new);
        goals::show_coach(&stage.find(".coach"), app);
        match panel {
            Panel::Of(Screen::Menu) => panels::show_main_menu(&stage.find(".menu"), app, playfield),
            Panel::Of(Screen::Choice) => panels::show_choice(&stage.find(".choice"), app, playfield),
            Panel::Of(Screen::Leaderboard) => results::show_leaderboard(&stage.find(".leaderboard"), app),
            Panel::Of(Screen::Over) => results::show_result(&stage, app, playfield),
            Panel::Of(_) | Panel::Stopped => field::show(&stage, app, playfield),
            Panel::Brief => brief::show(&stage.find(".brief"), app),
            Panel::Settings => settings::show(&stage.find(".settings"), app),
            Panel::Controls => settings::show_controls(&stage.find(".controls"), app),
            Panel::Daily => daily::show(&stage.find(".daily"), app, playfield),
            Panel::Goals => goals::show(&stage.find(".goals"), app, playfield),
            Panel::Practice => goals::show_practice(&stage.find(".practice"), app),
            Panel::Name => (),
            Panel::Share => results::show_share(&stage.find(".share"), app),
        }
        focused.is_some_and(|element| (is_new && app.devices().has_focus) || !element.is_shown())
    }

    /// Moves what moves with time.
    pub fn animate(&mut self, app: &App) {
        let ticks_left = app.session().ticks_left();
        let seconds_left = ticks_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
        if std::mem::replace(&mut self.seconds_left, seconds_left) != seconds_left {
            let clock = self.stage.find(".time-left");
            clock.show(ticks_left.is_some()).text(&brief::as_clock(ticks_left.unwrap_or_default()));
        }
        if app.panel() == Panel::Of(Screen::Menu) && !app.is_calm() {
            let at = TITLE_MOTION.offset(app.overlay().age().into()) + vec2(0.0, TITLE_RISE);
            self.title.style("translate", &format!("{}px {}px", at.x, at.y));
        }
    }

    /// Lights the keys of the pad that are down.
    pub fn light_pad(&mut self, app: &App) {
        let held = if app.devices().uses_touch { app.devices().held() } else { Buttons::NONE };
        if std::mem::replace(&mut self.lit_buttons, held) != held {
            for (key, button) in pad::keys(&self.stage) {
                key.flag("data-held", held.has(button));
            }
        }
    }

    fn translate(&mut self, app: &App) {
        let wanted = app.preferences().text_source();
        if std::mem::replace(&mut self.text_source, wanted) != wanted {
            self.root.set("lang", app.preferences().language().tag).translate(app.text());
        }
    }

    /// What the style sheets go by, and the notice.
    fn show_frame(&self, app: &App) {
        let (session, name) = (app.session(), class_of(app.panel()));
        let size = session.run().game.field();
        self.stage
            .set("aria-label", app.text().find("title").unwrap_or(session.setup().game.name))
            .set("data-panel", name)
            .flag("data-menu", session.screen().is_menu())
            .flag("data-focus", app.devices().has_focus)
            .flag("data-steered", session.is_steered())
            .flag("data-wide", size.x > size.y)
            .flag("data-upright", size.x <= size.y * 0.8)
            .flag("data-tapped", matches!(session.run().game.controls().pointer, Pointer::Tap))
            .flag("data-touch", app.devices().uses_touch)
            .flag("data-left-handed", app.preferences().settings().left_handed)
            .flag("data-early", app.panel().is_result() && !session.may_retry());
        for panel in self.stage.all(".panel") {
            panel.show(panel.0.class_list().contains(name));
        }
        // An element with no height of its own takes the shape of its one game.
        let field = app.assignment().game().map(|_| app.assignment().first_setup().field());
        let shape = field.map(|field| (field.x / field.y).to_string());
        self.root.style("--shape", &shape.unwrap_or_default()).flag("data-calm", app.is_calm());

        let is_waiting = app.panel().covers_field() || session.screen() == Screen::Ready;
        self.stage.find(".lacking").show(is_waiting && files::shown_games(app).any(files::lacks_files));
        let notice = app.overlay().notice();
        self.stage.find(".notice").show(!notice.is_empty()).find("p").announce(notice);
    }
}

/// The controls that several panels have.
fn show_shared_controls(stage: &Element, app: &App, is_new_panel: bool) {
    let preferences = app.preferences();
    for button in stage.all("[data-do=mute]") {
        button.press(preferences.is_muted());
    }
    for button in stage.all("[data-do=lab]") {
        button.press(app.lab_view().is_open());
    }
    let next = preferences.language().next();
    for button in stage.all("[data-do=language]") {
        if button.get("lang") != next.tag {
            button.set("lang", next.tag).find("span").text(&Text::name_of(next));
        }
    }
    for button in stage.all("[data-do=take-over]") {
        button.show(app.session().is_watching() && app.session().is_under_way());
    }
    for button in stage.all("[data-do=challenge]") {
        button.show(app.can_challenge());
    }
    if let Some(button) = stage.first(".panel:not([hidden]) [data-do=goals]") {
        goals::show_next_goal(&button, app);
    }
    for button in stage.all("[data-do=resume]") {
        // A replay that has nothing left to show can only be taken over.
        let session = app.session();
        button.show(session.is_under_way() && (!session.is_watching() || session.timeline().has_future()));
    }
    if let Some(field) = stage.first(".panel:not([hidden]) [name=name]") {
        let name = app.name_to_show();
        field.closest("label").inspect(|label| _ = label.show(name.is_some()));
        // Filling in the field again would undo a space or a word that is being typed there.
        if is_new_panel || stage.focused().as_ref() != Some(&field) {
            field.set_value(&name.unwrap_or_default());
        }
    }
    if is_new_panel {
        stage.all("p[role=status]").iter().for_each(|status| _ = status.text(""));
    }
}

fn class_of(panel: Panel) -> &'static str {
    match panel {
        Panel::Of(screen) => screen.name(),
        Panel::Brief => "brief",
        Panel::Settings => "settings",
        Panel::Controls => "controls",
        Panel::Daily => "daily",
        Panel::Goals => "goals",
        Panel::Practice => "practice",
        Panel::Share => "share",
        Panel::Name => "naming",
        Panel::Stopped => "stopped",
    }
}
