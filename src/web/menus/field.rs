//! Fills in what lies over a field that no panel covers: the hint, the pad, and who is playing.

use crate::app::flow::Screen;
use crate::app::{App, PlayedBy};
use crate::engine::assets::sprite;
use crate::engine::{Button, Sprite};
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
    stage.find(".hint p").text(hint(app));
    for (canvas, frame) in stage.all(".hint canvas").iter().zip(0..) {
        playfield.draw_icon(canvas, &TAP, frame, 64.0);
    }
    show_pad(stage, app, playfield);

    let played_by = match app.session().played_by() {
        _ if app.session().is_watching() => whose_replay(app),
        PlayedBy::Person => String::new(),
        _ => text.get("bot.plays").to_owned(),
    };
    stage.find(".played-by").show(!played_by.is_empty()).text(&played_by);
    let is_over = app.session().screen() == Screen::Over;
    stage.find(".bar span").text(text.get(if is_over { "over" } else { "paused" }));
    stage.find(".bar [data-do=resume]").show(!is_over);
}

/// How to play, with the device in hand.
pub(super) fn hint(app: &App) -> &str {
    let key = if app.devices().uses_touch { "hint.touch" } else { "hint.keys" };
    let of_preset = app.text().find(&format!("preset.{}.{key}", app.session().setup().preset));
    of_preset.unwrap_or_else(|| app.text().get(key))
}

pub(super) fn whose_replay(app: &App) -> String {
    match app.session().timeline().replay().name() {
        "" => app.text().get("replay").to_owned(),
        name => app.text().fill("replay.by", &[name.to_owned()]),
    }
}

pub(super) fn pad_keys(stage: &Element) -> impl Iterator<Item = (Element, Button)> {
    let keys = stage.all(".pad [data-button]").into_iter();
    keys.filter_map(|key| Button::named(&key.get("data-button")).ok().map(|button| (key, button)))
}

fn show_pad(stage: &Element, app: &App, playfield: &mut Playfield) {
    let controls = app.session().run().game.controls();
    for (key, button) in pad_keys(stage) {
        key.show(controls.pad.contains(&button));
        key.set("aria-label", app.text().get(&format!("button.{}", button.name())));
        let Some(canvas) = key.first("canvas") else { continue };
        let icon = controls.icons.iter().find(|(of, _)| *of == button);
        key.flag("data-icon", icon.is_some());
        if let Some((_, icon)) = icon {
            playfield.draw_icon(&canvas, icon, 0, 48.0);
        }
    }
}
