//! Fills in the panels that come before and during a run.

use super::{LOGO, TAP};
use crate::app::flow::Screen;
use crate::app::session::Pilot;
use crate::engine::text::Text;
use crate::engine::{Button, Pointer};
use crate::sim::GameKind;
use crate::web::attributes::Assignment;
use crate::web::cabinet::Cabinet;
use crate::web::dom::Part;
use crate::web::games;

impl Cabinet {
    /// The controls that several panels have.
    pub(super) fn render_shared_controls(&mut self, is_new: bool) {
        let stage = &self.menus.stage;
        stage.set("aria-label", self.text.find("title").unwrap_or(self.session.setup().game.name));
        for button in stage.all("[data-do=mute]") {
            button.press(self.is_muted);
        }
        for button in stage.all("[data-do=lab]") {
            button.press(self.lab.is_open());
        }
        let next = self.language.next();
        for button in stage.all("[data-do=language]") {
            button.set("value", next.tag).set("lang", next.tag).find("span").text(&Text::name_of(next));
        }
        if is_new {
            stage.all("[name=name]").iter().for_each(|field| _ = field.set_value(&self.settings.name));
            stage.all("[role=status]").iter().for_each(|status| _ = status.text(""));
        }
    }

    /// A page that names a game offers no other.
    pub(super) fn offered_games(&self) -> Vec<&'static GameKind> {
        self.assignment
            .as_ref()
            .and_then(Assignment::game)
            .map_or_else(|| games().to_vec(), |game| vec![game])
    }

    pub(super) fn render_main_menu(&mut self) {
        let (panel, games) = (self.menus.stage.find(".menu"), self.offered_games());
        self.playfield.portray(&panel.find(".logo"), &LOGO, 0, 400.0);
        for (card, game) in panel.find(".cards").rows(games.len()).iter().zip(games) {
            let text = Text::new(self.language, game.text);
            card.set("value", game.name).flag("data-first", game.name == self.session.next_setup().game.name);
            card.find("b").text(text.find("title").unwrap_or(game.name));
            card.find("small").text(text.find("about").unwrap_or_default());
            let picture = card.find("canvas");
            picture.show(game.cover.is_some());
            game.cover.inspect(|cover| self.playfield.portray(&picture, cover, 0, 160.0));
        }
    }

    pub(super) fn render_choice(&mut self) {
        let (panel, setup) = (self.menus.stage.find(".choice"), self.session.next_setup().clone());
        panel.find("h2").text(self.text.find("title").unwrap_or(setup.game.name));
        self.render_presets(&panel);
        panel
            .find(".preset-about")
            .text(self.text.find(&format!("preset.{}.about", setup.preset)).unwrap_or_default());
        panel.find(".how").text(self.hint());

        let (choice, group) = ((setup.game.choice)(&setup.values), panel.find(".options"));
        let current =
            choice.and_then(|choice| setup.values.iter().find(|(tunable, _)| tunable.name == choice.key));
        group.show(current.is_some());
        if let (Some(choice), Some((tunable, current))) = (choice, current) {
            group.find("legend").text(self.text.get(choice.key));
            let options = group.find(".tabs").rows(choice.pictures.len());
            for ((option, picture), value) in options.iter().zip(choice.pictures).zip(tunable.min as i32..) {
                option.set("value", &value.to_string()).press(f64::from(value) == current);
                option.find("span").text(self.text.get(&format!("{}.{value}", choice.key)));
                self.playfield.portray(&option.find("canvas"), picture, 0, 64.0);
            }
            group.find("p").text(
                self.text.find(&format!("{}.{}.about", choice.key, current as i32)).unwrap_or_default(),
            );
        }

        panel.find(".daily").show(self.assignment.as_ref().and_then(Assignment::seed).is_none());
        panel.find("[name=daily]").check(self.menus.is_daily);
        let best = self.top_scores().first().map(|best| self.text.fill("best", &[best.points.to_string()]));
        panel.find(".best").show(best.is_some()).text(&best.unwrap_or_default());
    }

    pub(super) fn render_presets(&self, panel: &Part) {
        let setup = self.session.next_setup();
        for (tab, &(name, _)) in
            panel.find(".presets").rows(setup.game.presets.len()).iter().zip(setup.game.presets)
        {
            let title = self.text.find(&format!("preset.{name}")).unwrap_or(name);
            tab.set("value", name).press(name == setup.preset).text(title);
        }
    }

    /// How to play, with the device in hand.
    fn hint(&self) -> &str {
        let key = if self.player.uses_touch { "hint.touch" } else { "hint.keys" };
        self.text
            .find(&format!("preset.{}.{key}", self.session.setup().preset))
            .unwrap_or_else(|| self.text.get(key))
    }

    /// What lies over a bare field: the hint, the pad, and who is playing.
    pub(super) fn render_field(&mut self) {
        let (stage, run) = (self.menus.stage.clone(), self.session.run());
        stage.find(".hint b").text(self.text.get(match (self.player.has_focus, self.player.uses_touch) {
            (true, _) => "ready",
            (false, true) => "ready.tap",
            (false, false) => "ready.click",
        }));
        stage.find(".hint p").text(self.hint());
        for (canvas, frame) in stage.all(".hint canvas").iter().zip(0..) {
            self.playfield.portray(canvas, &TAP, frame, 64.0);
        }

        let (controls, name) = (run.game.controls(), &self.session.timeline().replay().name);
        for key in stage.all(".pad [data-button]") {
            let Ok(button) = Button::named(&key.get("data-button")) else { continue };
            key.show(controls.pad.contains(&button))
                .set("aria-label", self.text.get(&format!("button.{}", button.name())));
            if let Some(canvas) = key.first("canvas") {
                let icon = controls.icons.iter().find(|(of, _)| *of == button);
                key.flag("data-icon", icon.is_some());
                icon.inspect(|(_, icon)| self.playfield.portray(&canvas, icon, 0, 48.0));
            }
        }

        let pilot = match self.session.pilot() {
            _ if self.session.is_watching() && name.is_empty() => self.text.get("replay").to_owned(),
            _ if self.session.is_watching() => self.text.fill("replay.by", std::slice::from_ref(name)),
            Pilot::Person => String::new(),
            _ => self.text.get("bot.plays").to_owned(),
        };
        stage.find(".pilot").show(!pilot.is_empty()).text(&pilot);
        let is_over = self.session.screen() == Screen::Over;
        stage.find(".bar span").text(self.text.get(if is_over { "over" } else { "paused" }));
        stage.find(".bar [data-do=resume]").show(!is_over);
    }

    pub(super) fn render_settings(&mut self) {
        let (panel, settings) = (self.menus.stage.find(".settings"), &self.settings);
        panel.find("[name=music]").set_value(&settings.music.to_string());
        panel.find("[name=effects]").set_value(&settings.effects.to_string());
        panel.find("[name=calm]").check(self.is_calm()).flag("disabled", self.is_calm() && !settings.calm);
        panel.find("[name=auto_fire]").check(settings.auto_fire);
        let may_fire = self.session.screen() == Screen::Menu
            || self.session.run().game.controls().pointer == Pointer::Drag;
        panel.find(".auto-fire").show(may_fire);
    }
}
