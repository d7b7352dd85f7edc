//! Fills in the panels that come after a run: its result, the leaderboard, and sharing a replay.

use std::cmp::Ordering;

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::field::{name_of_rival, whose_replay};
use super::panels::{show_games, show_presets, title_of_preset};
use super::{daily, standing};
use crate::app::{App, Purpose, Verdict};
use crate::engine::art::DIGITS;
use crate::web::canvas::Playfield;
use crate::web::dom::{Element, object};

const MINUS_FRAME: u32 = 10;

pub(super) fn show_result(stage: &Element, app: &App, playfield: &mut Playfield) {
    let (panel, text, run) = (stage.find(".over"), app.text(), app.session().run());
    let points = run.score().to_string();
    let digits = panel.find(".score").set("aria-label", &points).rows(points.len());
    for (canvas, sign) in digits.iter().zip(points.chars()) {
        playfield.draw_icon(canvas, &DIGITS, sign.to_digit(10).unwrap_or(MINUS_FRAME), 64.0);
    }
    let ending = if run.has_won() { "won" } else { "over" };
    panel.find("h2").text(text.get(if run.is_over() { ending } else { "brief.time_up" }));
    stage.find(".spoken").announce(&text.fill(&format!("{ending}.spoken"), &[points]));

    let figure = panel.find(".award");
    figure.show(run.game.award().is_some());
    if let Some((picture, name)) = run.game.award() {
        playfield.draw_icon(&figure.find("canvas"), picture, 0, 96.0);
        figure.find("span").text(text.get(name));
    }
    let against_ghost = outcome_of_race(app);
    panel.find(".rival").show(against_ghost.is_some()).text(against_ghost.as_deref().unwrap_or_default());
    panel.find("[data-do=race]").show(app.can_race() && against_ghost.is_none() && !app.can_challenge());
    panel.find("[data-do=challenge]").flag("data-first", app.can_challenge());
    panel.find("[data-do=restart]").set("class", if app.can_challenge() { "" } else { "main" });
    // The leaderboard is one of the menus, and going there would end the daily or a friend's race.
    let is_of_one_course = matches!(
        app.session().purpose(),
        Purpose::Daily { .. } | Purpose::FriendsCourse { .. } | Purpose::Challenge(_)
    );
    panel.find("[data-do=scores]").show(!is_of_one_course);
    daily::show_on_result(&panel.find("[data-do=daily]"), app);
    panel.find("[value=linked]").show(app.linked_replay().is_some());
    let verdict = app.verdict();
    panel.find(".verdict").text(&in_words(verdict, app)).flag("data-record", verdict == Verdict::Record);
    standing::show_for_homework(&panel.find(".standing"), app, verdict);
    standing::show_best_run(&panel, app);
}

fn outcome_of_race(app: &App) -> Option<String> {
    let (name, lead) = (name_of_rival(app)?, app.session().run().score() - app.session().ghost()?.score);
    let key = match lead.cmp(&0) {
        Ordering::Greater => "rival.beaten",
        Ordering::Equal => "rival.tied",
        Ordering::Less => "rival.ahead",
    };
    Some(app.text().fill(key, &[name, lead.abs().to_string()]))
}

fn in_words(verdict: Verdict, app: &App) -> String {
    let (text, best) = (app.text(), app.top_scores().first().map_or(0, |best| best.points).to_string());
    match verdict {
        Verdict::Record => text.fill("over.record", &[]),
        Verdict::Place(place) => text.fill("over.place", &[(place + 1).to_string(), best]),
        Verdict::NoPlace => text.fill("best", &[best]),
        Verdict::NotSaved => text.fill("over.not_saved", &[]),
        Verdict::SavedWithoutReplay => text.fill("over.no_replay", &[]),
        Verdict::NotRanked => {
            let reason = app.departure_of_run().map(|departure| standing::in_words(&departure, app));
            text.fill("over.unranked", &[reason.unwrap_or_default()])
        }
        Verdict::Watched => whose_replay(app),
    }
}

pub(super) fn show_leaderboard(panel: &Element, app: &App) {
    let (scores, language, versions) =
        (app.top_scores(), app.preferences().language(), app.rules_with_scores());
    show_games(panel, app);
    for (tab, &rules) in
        panel.find(".rules").show(versions.len() > 1).rows(versions.len()).iter().zip(&versions)
    {
        let key = if rules == app.session().setup().game.newest_rules {
            "scores.newest_rules"
        } else {
            "scores.rules"
        };
        tab.set("value", &rules.to_string()).press(rules == app.rules_of_board());
        tab.text(&app.text().fill(key, &[rules.to_string()]));
    }
    show_presets(panel, app);
    panel.find("[data-do=race]").show(app.can_race());
    standing::show_best_run(panel, app);
    let is_homework = app.assignment().is_homework();
    let only = panel.find(".only");
    only.show(is_homework || app.session().setup().is_modded());
    only.text(app.text().get(if is_homework { "scores.homework" } else { "scores.mod" }));
    let preset = &app.session().next_setup().preset;
    let play = if preset == app.preset_of_board() { "play" } else { "scores.play" };
    panel.find(".main span").text(&app.text().fill(play, &[title_of_preset(preset, app).to_owned()]));
    panel.find(".empty").show(scores.is_empty());

    let rows = panel.find("ol").show(!scores.is_empty()).rows(scores.len());
    let date_style = object(&[("dateStyle", "medium".into())]);
    for (place, (row, score)) in rows.iter().zip(&scores).enumerate() {
        row.flag("data-latest", app.is_latest_score(score)).flag("data-medal", place < 3 && score.points > 0);
        row.find("bdi").text(if score.name.is_empty() { app.text().get("name.none") } else { &score.name });
        row.find("b").text(&score.points.to_string());
        let date =
            Date::new(&JsValue::from(score.time as f64)).to_locale_date_string(language.tag, &date_style);
        row.find("small").text(&String::from(date));
        row.all("button").iter().for_each(|button| _ = button.set("value", &place.to_string()));
        row.all(".plain").iter().for_each(|button| _ = button.show(!score.replay.is_empty()));
        row.find(".who").set("title", app.text().get("name.give"));
        row.translate(app.text());
    }
}

pub(super) fn show_share(panel: &Element, app: &App) {
    let replay = app.overlay().shared_replay().unwrap_or_default();
    let link = app.link(&format!("#replay={replay}"));
    panel.find(".link").show(link.is_some());
    panel.find("[name=link]").set_value(&link.unwrap_or_default());
    panel.find("[name=text]").set_value(replay);
    if let Some(file) = app.overlay().saved_as() {
        panel.find("[role=status]").announce(&app.text().fill("share.saved", &[file.to_owned()]));
    }
}
