//! What the player has chosen stays chosen.

use super::*;
use crate::engine::Scene;
use crate::engine::draw::Draw;
use MenuCommand::*;

fn chosen(app: &App) -> String {
    let setup = app.session().next_setup();
    format!("{} {} {}", setup.game.name, setup.preset, setup.tuning_list())
}

/// Flappy's classic with less gravity, and then Plane War's Wasp.
fn choose_in_two_games(app: &mut App) {
    menus(app, [Choose(game("flappy")), SelectPreset("classic".to_owned())]);
    retune(app, "gravity=0.4");
    menus(app, [Back, Choose(game("planes")), SelectOption(2), Back]);
}

#[test]
fn pointing_at_a_card_changes_only_the_demo() {
    let mut app = open("");
    menus(&mut app, [Choose(game("planes")), SelectOption(2), Back, PointAt(game("brawler"))]);
    assert_eq!(
        (app.session().shown_run().state().game, &*chosen(&app)),
        ("brawler", "planes arcade craft=2")
    );
    menu(&mut app, Choose(game("planes")));
    assert!(app.session().shown_run().state().game == "planes");
}

#[test]
fn each_game_keeps_its_mode_craft_and_tuning_also_after_a_reload() {
    let browser = Browser::default();
    let mut first = browser.open("");
    choose_in_two_games(&mut first);
    for mut app in [first, browser.open("")] {
        assert_eq!(app.session().demo_game().name, "planes");
        menu(&mut app, ShowScores);
        assert_eq!(chosen(&app), "planes arcade craft=2");
        menus(&mut app, [Back, Choose(game("flappy"))]);
        assert_eq!(chosen(&app), "flappy classic gravity=0.4");
        assert!(app.departure_of_next_run().is_some(), "the player is told that it is tuned");
        menus(&mut app, [Back, Choose(game("planes"))]);
    }
    menus(&mut browser.open(""), [Choose(game("flappy")), ResetSetup]);
    let mut app = browser.open("");
    menu(&mut app, Choose(game("flappy")));
    assert_eq!(chosen(&app), "flappy classic ");
}

#[test]
fn earlier_choices_reach_neither_a_script_nor_a_page_that_asks_for_something() {
    let browser = Browser::default();
    choose_in_two_games(&mut browser.open(""));
    let mut scripted = browser.open("");
    steer(&mut scripted, RunCommand::Start { seed: None, paused: true });
    assert_eq!(chosen(&scripted), "flappy arcade ");
    for page in ["game=flappy", "seed=7", "preset=arcade"] {
        let mut app = browser.open(page);
        menus(&mut app, [Leave, Choose(game("flappy"))]);
        assert_eq!(chosen(&app), "flappy arcade ", "{page}");
    }
}

#[test]
fn a_friends_tuning_is_not_remembered_as_the_players() {
    let browser = Browser::default();
    let mut app =
        browser.open(&format!("replay={}", friends_replay(&format!("{CLASSIC}&tuning=gravity=0.55"))));
    retune(&mut app, "pipe_gap=200");
    steer(&mut app, RunCommand::Quit);
    assert_eq!((screen(&app), &*chosen(&app)), (Screen::Menu, "flappy classic "));
    assert!(browser.store.records.borrow().is_empty());
}

#[test]
fn the_demo_shows_plane_wars_bullets() {
    let (mut app, mut scene) = (open(""), Scene::default());
    menu(&mut app, PointAt(game("planes")));
    let bullet_in_view = |app: &App| {
        let things = app.session().shown_run().state().entities;
        things.into_iter().find(|thing| thing.kind == "bullet").map(|bullet| bullet.bounds.center())
    };
    let bullet = (0..3000).find_map(|_| {
        wait(&mut app, 1);
        bullet_in_view(&app)
    });
    let bullet = bullet.unwrap();
    app.session().draw(&mut scene, 1.0, true, false, &mut |_| ());
    assert!(
        scene
            .list
            .iter()
            .any(|draw| matches!(draw, Draw::Sprite(stamp) if (stamp.at - bullet).length() < 0.01))
    );
}
