//! Fills in missions, looks, practice, and the band over the field that coaches a run.

use super::keys::{device_in_hand, name_of_first_key};
use crate::app::flow::Screen;
use crate::app::input::{Job, Slot};
use crate::app::{App, Attempt, News};
use crate::engine::{Mission, Span};
use crate::web::canvas::Playfield;
use crate::web::dom::Element;

/// The button that leads to all goals. On a result it also tells what the run has won.
pub(super) fn show_next_goal(button: &Element, app: &App) {
    let (text, next) = (app.text(), app.next_goal());
    let is_choosing = app.session().screen().is_menu() && app.offers_goals();
    let has_missions = !app.progress().game.missions.is_empty();
    button.show(has_missions && (is_choosing || app.counts_for_goals()));
    let heading = match (app.look_won_by_run(), app.stars_of_run()) {
        (Some(look), _) => text.fill("missions.look", &[text.fill(&format!("look.{}", look.name), &[])]),
        (None, 0) => text.fill(if next.is_some() { "missions.next" } else { "missions" }, &[]),
        (None, 1) => text.fill("missions.star", &[]),
        (None, stars) => text.fill("missions.stars", &[stars.to_string()]),
    };
    button.flag("data-done", app.stars_of_run() > 0).find("b").text(&heading);
    button.find(".meter").show(next.is_some());
    button.find(":scope>small").show(next.is_some());
    match next {
        Some(attempt) => show_attempt(button, attempt, app),
        None => _ = button.find("span>span").text(text.get("missions.all_done")),
    }
}

pub(super) fn show(panel: &Element, app: &App, playfield: &mut Playfield) {
    let (text, progress, attempts) = (app.text(), app.progress(), app.missions());
    let (stars, looks) = (progress.stars(), progress.game.looks);
    panel.find(".head .stars span").text(&format!("{stars}/{}", progress.game.missions.len()));
    panel.find(".empty").show(attempts.is_empty());
    for (row, attempt) in panel.find("ul").rows(attempts.len()).iter().zip(attempts) {
        show_attempt(row.flag("data-done", attempt.is_done()), attempt, app);
        let how = text.find(&format!("mission.{}.how", attempt.mission.deed));
        row.find("span>small").show(how.is_some()).text(how.unwrap_or_default());
    }

    let tabs = panel.find(".looks").show(!looks.is_empty()).find(".tabs").rows(1 + looks.len());
    // The first tab is for no look.
    for (tab, index) in tabs.iter().zip([None].into_iter().chain((0..).map(Some))) {
        let look = index.map(|index| &looks[index]);
        let price = look.map(|look| look.stars).filter(|&price| price > stars);
        tab.set("value", &index.map(|index| index.to_string()).unwrap_or_default())
            .flag("disabled", price.is_some());
        tab.press(look.map(|look| look.name) == progress.look().map(|look| look.name));
        let name = text.fill(&format!("look.{}", look.map_or("none", |look| look.name)), &[]);
        tab.find("span").show(price.is_none()).text(&name);
        tab.find(".stars").show(price.is_some()).find("span").text(&price.unwrap_or_default().to_string());
        tab.label(&price.map_or(name.clone(), |price| text.fill("looks.locked", &[name, price.to_string()])));
        tab.find("canvas").show(look.is_some());
        if let Some(look) = look {
            playfield.draw_icon(&tab.find("canvas"), look.picture, 0, 56.0);
        }
    }
}

pub(super) fn show_practice(panel: &Element, app: &App) {
    let checkpoints = app.progress().game.checkpoints;
    for (index, (button, checkpoint)) in
        panel.find(".checkpoints").rows(checkpoints.len()).iter().zip(checkpoints).enumerate()
    {
        let is_reached = app.progress().has_reached(checkpoint);
        button.set("value", &index.to_string()).flag("disabled", !is_reached).find("svg").show(!is_reached);
        button.find("span").text(app.text().get(checkpoint.title));
    }
}

/// News goes before the tutorial's prompt, which comes back after it.
pub(super) fn show_coach(band: &Element, app: &App) {
    let (text, news, device) = (app.text(), app.news(), device_in_hand(app));
    let prompt = app.prompt().filter(|_| news.is_none());
    let words = match (news, prompt) {
        (Some(News::Mission(mission)), _) => in_words(mission, app),
        (Some(News::TutorialDone), _) => text.fill("tutorial.done", &[]),
        (None, Some((prompt, _))) => {
            let of_touch = text.find(&format!("tutorial.{}.touch", prompt.deed)).filter(|_| device.is_none());
            of_touch.map_or_else(|| text.fill(&format!("tutorial.{}", prompt.deed), &[]), String::from)
        }
        (None, None) => String::new(),
    };
    band.show(app.session().screen() == Screen::Running && !words.is_empty())
        .flag("data-done", news.is_some());
    band.find("b").announce(&words);
    band.find("svg").show(matches!(news, Some(News::Mission(_))));
    let buttons = prompt.map_or(&[][..], |(prompt, _)| prompt.buttons);
    let name = |&button| Some(name_of_first_key(Slot(device?, Job::Play(button)), app));
    let names: Vec<_> = buttons.iter().filter_map(name).collect();
    for (key, name) in band.find(".keys").show(!names.is_empty()).rows(names.len()).iter().zip(names) {
        key.announce(&name);
    }
    let count = prompt
        .filter(|(prompt, _)| prompt.times > 1)
        .map(|(prompt, done)| format!("{done}/{}", prompt.times));
    band.find("small").show(count.is_some()).announce(&count.unwrap_or_default());
}

fn show_attempt(row: &Element, Attempt { mission, count }: Attempt, app: &App) {
    row.find("span>span").text(&in_words(mission, app));
    row.find(":scope>small").text(&format!("{count}/{}", mission.amount));
    row.find(".meter").style("--done", &(f64::from(count) / f64::from(mission.amount)).to_string());
}

fn in_words(mission: &Mission, app: &App) -> String {
    let (text, key) = (app.text(), format!("mission.{}", mission.deed));
    let of_amount = text.find(&format!("{key}.{}", mission.amount));
    let words = of_amount.map_or_else(|| text.fill(&key, &[mission.amount.to_string()]), String::from);
    if mission.span == Span::OneRun && mission.amount > 1 {
        text.fill("missions.in_one_run", &[words])
    } else {
        words
    }
}
