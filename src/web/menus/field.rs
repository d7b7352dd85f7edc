//! Fills in what lies over a field that no panel covers: the hint, the count-in, and who is playing.

use super::keys::{hint, name_of_first_key};
use super::{brief, pad, standing};
use crate::app::flow::Screen;
use crate::app::input::{Device, Job, Slot};
use crate::app::{App, PlayedBy};
use crate::engine::Sprite;
use crate::engine::assets::shared_sprite as sprite;
use crate::web::canvas::Playfield;
use crate::web::dom::Element;

static TAP: Sprite = sprite!("shared/tap").frames(2);

pub(super) fn show(stage: &Element, app: &App, playfield: &mut Playfield) {
    let (text, devices) = (app.text(), app.devices());
    stage.find(".hint b").text(text.get(match (devices.has_focus, devices.uses_touch) {
        (true, _) => "ready",
        (false, true) => "ready.tap",
        (false, false) => "ready.click",
    }));
    stage.find(".hint p").text(&hint(app));
    for (canvas, frame) in stage.all(".hint canvas").iter().zip(0..) {
        playfield.draw_icon(canvas, &TAP, frame, 64.0);
    }
    pad::show(stage, app, playfield);
    if app.session().screen() == Screen::Ready {
        stage.find(".hint").flag("data-warned", app.departure_of_next_run().is_some());
        standing::show_next_run(&stage.find(".ready-notes"), app);
        standing::show_best_run(&stage.find(".ready-notes"), app);
        brief::show_button(&stage.find("[data-do=brief]"), app);
    }
    stage.find("[data-do=skip-tutorial]").show(app.prompt().is_some());
    stage.find(".paused kbd").text(&name_of_first_key(Slot(Device::Keyboard, Job::Pause), app));
    let beat = app.session().beat_of_count_in();
    stage.find(".count-in").show(beat.is_some()).text(&beat.unwrap_or_default().to_string());

    let played_by = match app.session().played_by() {
        _ if app.session().is_watching() => whose_replay(app),
        PlayedBy::Person => what_is_special(app),
        _ => text.get("bot.plays").to_owned(),
    };
    stage.find(".played-by").show(!played_by.is_empty()).find("bdi").text(&played_by);
    let (check, percent) = (stage.find(".played-by label"), app.percent_checked().unwrap_or(100).to_string());
    check.show(app.percent_checked().is_some()).find("progress").set_value(&percent);
    check.find("span").text(&text.fill("replay.checking", &[percent]));

    let is_over = app.session().screen() == Screen::Over;
    stage.find(".bar span").show(is_over || !app.session().is_watching()).text(text.get(if is_over {
        "over"
    } else {
        "paused"
    }));
}

/// What sets a person's run apart, such as "Daily challenge · 70 % speed".
fn what_is_special(app: &App) -> String {
    let (text, session, speed) = (app.text(), app.session(), app.preferences().settings().speed);
    let parts = [
        app.day_of_run().map(|_| text.fill("daily", &[])),
        session.purpose().is_practice().then(|| text.fill("practice", &[])),
        name_of_rival(app)
            .zip(session.ghost())
            .map(|(name, ghost)| text.fill("rival", &[name, ghost.score.to_string()])),
        (speed < 100).then(|| text.fill("settings.speed.slow", &[speed.to_string()])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn name_of_rival(app: &App) -> Option<String> {
    let name = app.session().ghost().filter(|_| !app.session().is_watching())?.replay().name();
    Some(if name.is_empty() { app.text().get("rival.none") } else { name }.to_owned())
}

pub(super) fn whose_replay(app: &App) -> String {
    match app.session().timeline().replay().name() {
        "" => app.text().get("replay").to_owned(),
        name => app.text().fill("replay.by", &[name.to_owned()]),
    }
}
