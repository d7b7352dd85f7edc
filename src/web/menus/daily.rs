//! Fills in the daily challenge: its card in the main menu, its panel, and its line on a result.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::panels::{show_cover, title_of};
use crate::app::App;
use crate::sim::GameKind;
use crate::web::canvas::Playfield;
use crate::web::dom::{Element, object};

const MILLISECONDS_A_DAY: f64 = 24.0 * 60.0 * 60.0 * 1000.0;
const DAYS_IN_VIEW: u32 = 7;

pub(super) fn show_card(card: &Element, app: &App) {
    if !app.offers_goals() {
        card.show(false);
        return;
    }
    card.show(true).find(".leaf span").text(&date(app.today(), ("month", "short"), app));
    card.find(".leaf b").text(&Date::new(&midnight(app.today())).get_utc_date().to_string());
    let results = results(app);
    card.find("small").text(if results.is_empty() { app.text().get("daily.about") } else { &results });
}

pub(super) fn show(panel: &Element, app: &App, playfield: &mut Playfield) {
    let (text, games, today) = (app.text(), app.assignment().offered_games(), app.today());
    panel.find(".date").text(&text.fill("daily.date", &[date(today, ("dateStyle", "full"), app)]));
    for (row, &game) in panel.find(".dailies").rows(games.len()).iter().zip(games) {
        row.set("value", game.name).flag("data-first", game == app.session().setup().game);
        row.find("b").text(&title_of(game, app));
        let best = best_of(game, today, app).map(|best| text.fill("daily.best", &[best]));
        row.find("small").text(best.as_deref().unwrap_or(text.get("daily.not_played")));
        show_cover(row, game, 96.0, playfield);
    }
    // A streak that does not have today yet ends with yesterday.
    let is_played = app.has_played_todays_daily();
    let streak = u32::from(!is_played)..app.daily_streak() + u32::from(!is_played);
    for (leaf, days_ago) in panel.find("ol").rows(DAYS_IN_VIEW as usize).iter().zip((0..DAYS_IN_VIEW).rev()) {
        leaf.flag("data-done", streak.contains(&days_ago));
        leaf.find("span").text(&date(today.saturating_sub(days_ago), ("weekday", "narrow"), app));
    }
    panel.find(".streak b").text(&streak_in_words(app).unwrap_or_else(|| text.fill("daily.no_streak", &[])));

    let line = text.fill("daily.share", &[date(today, ("dateStyle", "medium"), app), results(app)]);
    let line = format!("{line} {}", app.link("").unwrap_or_default());
    panel.find(".line").show(is_played).find("input").set_value(line.trim());
}

pub(super) fn show_on_result(button: &Element, app: &App) {
    let day = app.day_of_run().filter(|_| !app.session().is_watching());
    let best = day.and_then(|day| best_of(app.session().setup().game, day, app));
    let parts = [best.map(|best| app.text().fill("daily.best", &[best])), streak_in_words(app)];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    let words = if parts.is_empty() { app.text().fill("daily", &[]) } else { parts.join(" · ") };
    button.show(day.is_some()).find("span").text(&words);
}

/// Today's best scores and the streak, such as "Flappy 23 · 4-day streak".
fn results(app: &App) -> String {
    let of_game =
        |game: &&GameKind| Some(format!("{} {}", title_of(game, app), best_of(game, app.today(), app)?));
    let parts = app.assignment().offered_games().iter().filter_map(of_game).chain(streak_in_words(app));
    parts.collect::<Vec<_>>().join(" · ")
}

fn best_of(game: &GameKind, day: u32, app: &App) -> Option<String> {
    let best = app.daily_best(game, day)?;
    let points = best.points.to_string();
    Some(if best.was_slow { app.text().fill("daily.slow", &[points]) } else { points })
}

fn streak_in_words(app: &App) -> Option<String> {
    (app.daily_streak() > 0).then(|| app.text().fill("daily.streak", &[app.daily_streak().to_string()]))
}

/// Takes one option of `Intl.DateTimeFormat`. The day is the player's own already, so no time zone may shift it.
fn date(day: u32, (option, value): (&str, &str), app: &App) -> String {
    let options = object(&[(option, value.into()), ("timeZone", "UTC".into())]);
    Date::new(&midnight(day)).to_locale_date_string(app.preferences().language().tag, &options).into()
}

fn midnight(day: u32) -> JsValue {
    (f64::from(day) * MILLISECONDS_A_DAY).into()
}
