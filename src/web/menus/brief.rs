//! Shows an assignment's terms: in the brief, on the button that opens it, and as the time that is left.

use super::{settings, standing};
use crate::app::App;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::text::Text;
use crate::sim::{Assists, Terms};
use crate::web::dom::Element;

pub(super) fn show(panel: &Element, app: &App) {
    let (Some(terms), text) = (app.assignment().terms(), app.text()) else { return };
    panel.find("h2").text(if terms.title.is_empty() { text.get("brief") } else { &terms.title });
    panel.find(".instructions").show(!terms.instructions.is_empty()).text(&terms.instructions);
    let facts = facts(terms, text);
    for (row, fact) in panel.find("ul").rows(facts.len()).iter().zip(&facts) {
        row.text(fact);
    }
    panel.find(".personal").show(terms.is_personal);
    let slider = panel.find(".speed").show(terms.assists.has(Assists::SLOW)).find("input");
    settings::show_percent(&slider, app.preferences().settings().speed, app);

    let best = app.best_of_homework().and_then(|best| earned(best.points, app));
    let line = panel.find(".so-far");
    line.show(best.is_some()).text(&text.fill("brief.best", best.as_slice()));
    standing::show_best_run(panel, app);
    panel.find(".main").flag("disabled", app.lacks_name());
    // The focus starts in the name field if that is needed, and else on the button.
    panel.find("[name=name]").flag("data-first", app.lacks_name());
}

fn facts(terms: &Terms, text: &Text) -> Vec<String> {
    let marks = terms.full_marks.map(u64::from).zip(terms.score_to_pass());
    let allowed: Vec<_> =
        terms.assists.names().iter().map(|name| text.fill(&format!("brief.{name}"), &[])).collect();
    let facts = [
        marks.map(|(full, pass)| text.fill("brief.marks", &[full.to_string(), pass.to_string()])),
        terms.ticks.map(|ticks| text.fill("brief.time", &[as_clock(ticks)])),
        (!allowed.is_empty()).then(|| text.fill("brief.allowed", &[allowed.join(" · ")])),
        Some(text.fill(if terms.asks_for_program() { "brief.program" } else { "brief.run" }, &[])),
    ];
    facts.into_iter().flatten().collect()
}

/// What a score is worth, such as "60 %, a pass".
pub(super) fn earned(score: i64, app: &App) -> Option<String> {
    let terms = app.assignment().terms()?;
    let grade = terms.grade(score as f64)?;
    let key = if grade >= terms.pass_mark { "brief.passes" } else { "brief.fails" };
    Some(app.text().fill(key, &[grade.to_string(), terms.score_to_pass()?.to_string()]))
}

pub(super) fn show_button(button: &Element, app: &App) {
    let goal = app.assignment().terms().and_then(|terms| terms.full_marks).map(|marks| marks.to_string());
    let key = if goal.is_some() { "brief.goal" } else { "brief" };
    button.show(app.has_brief()).find("span").text(&app.text().fill(key, goal.as_slice()));
}

/// Such as `1:05`. A second that has begun counts as whole.
pub(super) fn as_clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
