//! Fills in the panels that come after a run: its result, the leaderboard, and sharing a replay.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::RECORD;
use crate::app::saved::Score;
use crate::engine::art::DIGITS;
use crate::engine::text::Text;
use crate::web::cabinet::Cabinet;
use crate::web::dom::object;
use crate::web::pick_seed;
use crate::web::storage::LocalStore;

const MINUS_FRAME: u32 = 10;

impl Cabinet {
    pub fn top_scores(&self) -> Vec<Score> {
        self.leaderboards.top(&LocalStore, self.session.setup())
    }

    /// Enters the run that has just ended under the last name used, so that leaving at once loses nothing.
    pub fn enter_score(&mut self) {
        let score =
            Score::new(self.session.setup(), self.session.run().score(), Date::now() as i64, pick_seed());
        let is_positive = score.points > 0;
        (self.menus.entry, self.menus.is_entry_current) = (Some((score, None)), true);
        self.rename_entry();
        if is_positive && matches!(self.menus.entry, Some((_, Some(0)))) {
            self.audio.play(&RECORD);
        }
    }

    pub(super) fn rename_entry(&mut self) {
        if let Some((mut score, _)) = self.menus.entry.clone().filter(|_| self.menus.is_entry_current) {
            (score.name, score.replay) = (self.settings.name.clone(), self.replay_text());
            let place = self.leaderboards.enter(&LocalStore, self.session.setup(), &score);
            self.menus.entry = Some((score, place));
        }
    }

    pub(super) fn render_over(&mut self) {
        let (panel, points) = (self.menus.stage.find(".over"), self.session.run().score().to_string());
        let (score, spoken) =
            (panel.find(".score"), self.text.fill("over.spoken", std::slice::from_ref(&points)));
        for (canvas, sign) in score.set("aria-label", &points).rows(points.len()).iter().zip(points.chars()) {
            self.playfield.portray(canvas, &DIGITS, sign.to_digit(10).unwrap_or(MINUS_FRAME), 64.0);
        }
        let status = self.menus.stage.find(".spoken");
        if status.0.text_content().as_ref() != Some(&spoken) {
            status.text(&spoken);
        }

        let (award, figure) = (self.session.run().game.award(), panel.find(".award"));
        figure.show(award.is_some());
        if let Some((picture, name)) = award {
            self.playfield.portray(&figure.find("canvas"), picture, 0, 96.0);
            figure.find("span").text(self.text.get(name));
        }
        panel.find("[data-do=race]").show(self.best_replay().is_some());
        let (verdict, is_record) = self.verdict();
        panel.find(".verdict").text(&verdict).flag("data-record", is_record);
        panel.find(".name").show(!self.session.is_watching());
    }

    /// Where the run stands, and whether it is a record.
    fn verdict(&self) -> (String, bool) {
        let (text, replay) = (&self.text, self.session.timeline().replay());
        let best = self.top_scores().first().map_or(0, |best| best.points).to_string();
        let words = match self.menus.entry.as_ref().filter(|_| self.menus.is_entry_current) {
            Some((score, _)) if !self.leaderboards.is_saved(score) => text.fill("over.not_saved", &[]),
            Some((score, Some(0))) if score.points > 0 => return (text.fill("over.record", &[]), true),
            Some((score, Some(place))) if score.points > 0 => {
                text.fill("over.place", &[(place + 1).to_string(), best])
            }
            Some(_) => text.fill("best", &[best]),
            None if !self.session.is_watching() => text.fill("over.unranked", &[]),
            None if replay.name.is_empty() => text.fill("replay", &[]),
            None => text.fill("replay.by", std::slice::from_ref(&replay.name)),
        };
        (words, false)
    }

    pub(super) fn render_leaderboard(&mut self) {
        let (panel, games, scores) =
            (self.menus.stage.find(".leaderboard"), self.offered_games(), self.top_scores());
        for (tab, game) in panel.find(".games").show(games.len() > 1).rows(games.len()).iter().zip(games) {
            tab.set("value", game.name).press(game.name == self.session.setup().game.name);
            tab.text(Text::new(self.language, game.text).find("title").unwrap_or(game.name));
        }
        self.render_presets(&panel);
        panel.find("[data-do=race]").show(self.best_replay().is_some());
        panel.find(".empty").show(scores.is_empty());
        let day = object(&[("dateStyle", "medium".into())]);
        for (place, (row, score)) in
            panel.find("ol").show(!scores.is_empty()).rows(scores.len()).iter().zip(&scores).enumerate()
        {
            row.flag("data-latest", self.menus.entry.as_ref().is_some_and(|(entry, _)| entry.is(score)));
            row.find("bdi").text(if score.name.is_empty() {
                self.text.get("name.none")
            } else {
                &score.name
            });
            row.find("b").text(&score.points.to_string());
            let date =
                Date::new(&JsValue::from(score.time as f64)).to_locale_date_string(self.language.tag, &day);
            row.find("small").text(&String::from(date));
            row.all("button").iter().for_each(|button| _ = button.set("value", &place.to_string()));
            row.translate(&self.text);
        }
    }

    pub(super) fn render_share(&mut self, replay: &str) {
        let (panel, link) = (self.menus.stage.find(".share"), self.link(&format!("#replay={replay}")));
        panel.find(".link").show(link.is_some());
        panel.find("[name=link]").set_value(&link.unwrap_or_default());
        panel.find("[name=text]").set_value(replay);
    }

    /// The address of the arcade with a query or a fragment, if the page knows where the arcade is.
    pub fn link(&self, ending: &str) -> Option<String> {
        self.home.as_ref().map(|home| format!("{home}{ending}"))
    }
}
