//! Fills in the panels that come before a run.

use super::keys::hint;
use super::{daily, standing};
use crate::app::App;
use crate::engine::Sprite;
use crate::engine::assets::shared_sprite as sprite;
use crate::sim::GameKind;
use crate::web::canvas::Playfield;
use crate::web::dom::Element;

static LOGO: Sprite = sprite!("shared/logo");

pub(super) fn show_main_menu(panel: &Element, app: &App, playfield: &mut Playfield) {
    playfield.draw_icon(&panel.find(".logo"), &LOGO, 0, 400.0);
    let games = app.assignment().offered_games();
    panel.flag("data-many", games.len() > 3);
    for (card, &game) in panel.find(".cards").rows(games.len()).iter().zip(games) {
        let text = game.text_in(app.preferences().language());
        card.set("value", game.name).flag("data-first", game == app.session().demo_game());
        card.find("b").text(text.find("title").unwrap_or(game.name));
        card.find("small").text(text.find("about").unwrap_or_default());
        let stars = if app.offers_goals() { app.progress_in(game).stars() } else { 0 };
        card.find(".stars").show(stars > 0).find("span").text(&stars.to_string());
        show_cover(card, game, 160.0, playfield);
    }
    daily::show_card(&panel.find(".today"), app);
}

pub(super) fn show_cover(card: &Element, game: &GameKind, widest: f64, playfield: &mut Playfield) {
    let picture = card.find("canvas");
    picture.show(game.cover.is_some());
    if let Some(cover) = game.cover {
        playfield.draw_icon(&picture, cover, 0, widest);
    }
}

pub(super) fn title_of(game: &GameKind, app: &App) -> String {
    game.text_in(app.preferences().language()).find("title").unwrap_or(game.name).to_owned()
}

pub(super) fn show_choice(panel: &Element, app: &App, playfield: &mut Playfield) {
    let (text, setup) = (app.text(), app.session().next_setup());
    panel.find("h2").text(text.find("title").unwrap_or(setup.game.name));
    show_presets(panel, app);
    panel
        .find(".preset-about")
        .text(text.find(&format!("preset.{}.about", setup.preset)).unwrap_or_default());
    show_options(&panel.find(".options"), app, playfield);
    standing::show_next_run(panel, app);
    panel.find(".how").text(&hint(app));
    panel.find("[data-do=practice]").show(app.offers_practice());
    panel.find(".aims").show(panel.first(".aims>:not([hidden])").is_some());
    let best = app.top_scores().first().map(|best| text.fill("best", &[best.points.to_string()]));
    panel.find(".best").show(best.is_some()).text(&best.unwrap_or_default());
}

pub(super) fn show_games(panel: &Element, app: &App) {
    let games = app.assignment().offered_games();
    let tabs =
        panel.find(".games").show(games.len() > 1 && app.session().screen().is_menu()).rows(games.len());
    for (tab, &game) in tabs.iter().zip(games) {
        tab.set("value", game.name).press(game == app.session().setup().game);
        tab.text(&title_of(game, app));
    }
}

/// The levels of difficulty share the first preset's tab, and have a row of their own under it.
pub(super) fn show_presets(panel: &Element, app: &App) {
    let (game, chosen) = (app.session().next_setup().game, app.preset_of_board());
    let (levels, first, mut modes) = (game.levels(), game.presets[0].0, game.preset_names());
    modes.retain(|&name| name == first || !levels.contains(&name));
    let is_level = levels.contains(&chosen);
    for (tab, name) in panel.find(".presets").rows(modes.len()).iter().zip(modes) {
        let value = if name == first && is_level { chosen } else { name };
        tab.set("value", value).press(value == chosen).text(title_of_preset(name, app));
    }
    for (tab, &name) in
        panel.find(".levels").show(is_level && levels.len() > 1).rows(levels.len()).iter().zip(&levels)
    {
        let title = if name == first { app.text().get("level.normal") } else { title_of_preset(name, app) };
        tab.set("value", name).press(name == chosen).text(title);
    }
}

pub(super) fn title_of_preset<'a>(preset: &'a str, app: &'a App) -> &'a str {
    app.text().find(&format!("preset.{preset}")).unwrap_or(preset)
}

/// What the player picks before a run, such as a craft.
fn show_options(group: &Element, app: &App, playfield: &mut Playfield) {
    let (text, setup) = (app.text(), app.session().next_setup());
    let found = setup.choice().and_then(|choice| {
        let (tunable, value) = setup.values.iter().find(|(tunable, _)| tunable.name == choice.key)?;
        Some((choice, tunable.min as i32, value as i32))
    });
    group.show(found.is_some());
    let Some((choice, lowest, chosen)) = found else { return };
    group.find("legend").text(text.get(choice.key));
    let options = group.find(".tabs").rows(choice.pictures.len());
    for ((option, picture), value) in options.iter().zip(choice.pictures).zip(lowest..) {
        option.set("value", &value.to_string()).press(value == chosen);
        option.find("span").text(text.get(&format!("{}.{value}", choice.key)));
        playfield.draw_icon(&option.find("canvas"), picture, 0, 64.0);
    }
    group.find("p").text(text.find(&format!("{}.{chosen}.about", choice.key)).unwrap_or_default());
}
