//! Says whether a run counts, on the leaderboard and for the page's homework, and if not, why not.

use super::brief;
use super::panels::title_of_preset;
use crate::app::{App, Departure, Verdict};
use crate::web::dom::Element;

/// The result's line about homework. `verdict` may have given the reason already.
pub(super) fn show_for_homework(line: &Element, app: &App, verdict: Verdict) {
    let departure = app.departure_of_run();
    line.show(app.assignment().is_homework() && verdict != Verdict::Watched);
    line.flag("data-counts", departure.is_none()).text(&match departure {
        None => match brief::earned(app.session().run().score(), app) {
            Some(earned) => app.text().fill("homework.earns", &[earned]),
            None => app.text().fill("homework.counts", &[]),
        },
        Some(_) if verdict == Verdict::NotRanked => app.text().fill("homework.does_not_count", &[]),
        Some(departure) => app.text().fill("homework.departs", &[in_words(&departure, app)]),
    });
}

/// Warns before a run that cannot count, and offers the way back.
pub(super) fn show_next_run(panel: &Element, app: &App) {
    let (warning, departure) = (panel.find(".departure"), app.departure_of_next_run());
    warning.show(departure.is_some());
    if let Some(departure) = departure {
        let key = if app.assignment().is_homework() { "next.does_not_count" } else { "next.unranked" };
        let needs_name = departure == Departure::NoName;
        warning.find("button").show(!needs_name);
        warning.find("p").text(&app.text().fill(key, &[in_words(&departure, app)]));
    }
}

pub(super) fn show_best_run(panel: &Element, app: &App) {
    let (button, best) = (panel.find("[data-do=save-best]"), app.best_of_homework());
    button.show(best.is_some());
    if let Some(best) = best {
        button.find("span").text(&app.text().fill("homework.save", &[best.points.to_string()]));
    }
}

pub(super) fn in_words(departure: &Departure, app: &App) -> String {
    let text = app.text();
    match departure {
        Departure::Game => text.fill("why.game", &[]),
        Departure::Rules { found, wanted } => text.fill("why.rules", &[found, wanted].map(u32::to_string)),
        Departure::NoName => text.fill("why.no_name", &[]),
        Departure::NoProgram => text.fill("why.no_program", &[]),
        Departure::Practice => text.fill("why.practice", &[]),
        Departure::Speed(percent) => text.fill("why.speed", &[percent.to_string()]),
        Departure::Preset { found, wanted } => {
            text.fill("why.preset", &[found, wanted].map(|preset| title_of_preset(preset, app).to_owned()))
        }
        Departure::Seed { found, wanted } => text.fill("why.seed", &[found, wanted].map(u32::to_string)),
        Departure::Value { key, found, wanted } => {
            text.fill("why.value", &[key.to_string(), found.to_string(), wanted.to_string()])
        }
        Departure::Mod(row) => text.fill("why.mod", std::slice::from_ref(row)),
        Departure::Retune(key) => text.fill("why.retune", &[key.to_string()]),
        Departure::Assist(name) => text.fill(&format!("why.{name}"), &[]),
    }
}
