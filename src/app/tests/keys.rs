//! Who gets each key, and what it does on each screen.

use super::*;
use crate::engine::Buttons;

fn running(query: &str) -> App {
    let mut app = open(query);
    steer(&mut app, RunCommand::GoOn);
    wait(&mut app, 1);
    events(&mut app);
    app
}

fn on(control: Control, area: Area, code: &str) -> Key {
    Key { control, area, ..key(code) }
}

#[test]
fn the_page_keeps_what_the_game_has_no_use_for() {
    let mut app = running(CLASSIC);
    for key in [key("Tab"), key("KeyX"), key("F5"), Key { has_modifier: true, ..key("KeyR") }] {
        assert_eq!(press(&mut app, key), KeyUse::Page);
    }
    assert_eq!((press(&mut app, key("ArrowDown")), screen(&app)), (KeyUse::App, Screen::Running));
}

#[test]
fn a_held_key_is_one_press() {
    let mut app = open(CLASSIC);
    let velocities = [Stroke::Down, Stroke::Typed, Stroke::Repeat].map(|stroke| {
        app.key(&Key { stroke, ..key("Space") });
        wait(&mut app, 1);
        app.session().state().player.velocity.y
    });
    assert_eq!(velocities, [-9.5, -9.0, -8.5]);
}

#[test]
fn r_and_m_wait_for_a_pause_and_go_by_letter_or_else_by_position() {
    for spell in [|code| key(code), |code| Key { meaning: "ф".to_owned(), ..key(code) }] {
        let mut app = running(CLASSIC);
        let screens = ["KeyR", "KeyM", "KeyP", "KeyP", "KeyP", "KeyR", "KeyM"].map(|code| {
            press(&mut app, spell(code));
            screen(&app).name()
        });
        assert_eq!(screens, ["running", "running", "paused", "running", "paused", "ready", "menu"]);
    }
    let mut colemak = open(CLASSIC);
    score(&mut colemak, 0);
    press(&mut colemak, Key { meaning: "r".to_owned(), ..key("KeyS") });
    assert_eq!(screen(&colemak), Screen::Ready);
}

#[test]
fn escape_pauses_then_closes_a_dialog_then_gives_the_focus_back() {
    let mut app = running(CLASSIC);
    press(&mut app, key("Escape"));
    menu(&mut app, MenuCommand::OpenSettings);
    assert_eq!(app.panel(), Panel::Settings);
    press(&mut app, key("Escape"));
    assert_eq!((app.panel(), focus_requests(&mut app)), (Panel::Of(Screen::Paused), vec![]));
    press(&mut app, key("Escape"));
    assert_eq!((screen(&app), focus_requests(&mut app)), (Screen::Paused, vec![Focus::Page]));
}

#[test]
fn a_text_field_keeps_its_letters_and_an_enter_that_ends_a_chinese_word() {
    let mut app = open(CLASSIC);
    score(&mut app, 0);
    events(&mut app);
    let typed = |code| on(Control::TextField, Area::Menus, code);
    for key in
        [typed("KeyM"), typed("Space"), typed("ArrowLeft"), Key { is_composing: true, ..typed("Enter") }]
    {
        assert_eq!(press(&mut app, key), KeyUse::Control);
    }
    assert_eq!(["Enter", "ArrowDown"].map(|code| press(&mut app, typed(code))), [KeyUse::App; 2]);
    wait(&mut app, 1);
    assert_eq!(
        (screen(&app), focus_requests(&mut app)),
        (Screen::Over, vec![Focus::Panel, Focus::Toward(vec2(0.0, 1.0))])
    );
}

#[test]
fn a_control_keeps_the_keys_that_work_it_unless_a_person_is_steering() {
    let mut app = running(CLASSIC);
    assert_eq!(press(&mut app, on(Control::Button, Area::Menus, "Space")), KeyUse::App);
    assert_eq!(focus_requests(&mut app), [Focus::Field]);
    press(&mut app, key("KeyP"));
    for (key, key_use) in [
        (on(Control::Button, Area::Menus, "Space"), KeyUse::Control),
        (Key { stroke: Stroke::Repeat, ..on(Control::Button, Area::Menus, "Space") }, KeyUse::App),
        (on(Control::Slider, Area::Menus, "ArrowLeft"), KeyUse::Control),
        (on(Control::Slider, Area::Menus, "ArrowUp"), KeyUse::App),
        (on(Control::Slider, Area::Lab, "ArrowUp"), KeyUse::Control),
    ] {
        assert_eq!(press(&mut app, key.clone()), key_use, "{key:?}");
    }
    assert_eq!(screen(&app), Screen::Paused);
}

#[test]
fn presses_that_go_on_through_the_end_do_nothing_and_one_after_a_breath_retries() {
    let ways: [fn(&mut App); 4] = [
        |app| _ = press(app, key("Space")),
        |app| _ = (press(app, key("ArrowDown")), press(app, key("ArrowUp"))),
        tap,
        |app| {
            let down = gamepad_with(0);
            _ = (app.gamepads(&[down]), app.gamepads(&[Gamepad::default()]));
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut app = running(CLASSIC);
        play_to_the_end(&mut app);
        for _ in 0..20 {
            wait(&mut app, 15);
            way(&mut app);
            assert!(!app.session().may_retry() && app.is_moving(), "way {index}");
        }
        assert!(focus_requests(&mut app).iter().all(|focus| *focus == Focus::Field), "way {index}");
        wait(&mut app, 25);
        way(&mut app);
        wait(&mut app, 1);
        assert!(screen(&app) == Screen::Ready || focus_requests(&mut app) == [Focus::Click], "way {index}");
    }
}

#[test]
fn typing_on_a_result_begins_a_name_unless_it_is_a_command_or_a_move() {
    let begins_name = |players_name: &str, points, letter: &str, is_caps_locked: bool| {
        let mut app = open(CLASSIC);
        set(&mut app, Setting::Name(players_name.to_owned()));
        score(&mut app, points);
        let typed = Key {
            meaning: letter.to_owned(),
            is_caps_locked,
            ..key(&format!("Key{}", letter.to_uppercase()))
        };
        press(&mut app, typed);
        focus_requests(&mut app).contains(&Focus::Name) && screen(&app) == Screen::Over
    };
    for letter in ["T", "t", "M", "m", "R", "a", "é"] {
        assert!(begins_name("", 1, letter, false), "{letter}");
        assert_eq!(begins_name("Ann", 1, letter, false), letter != letter.to_lowercase(), "{letter}");
    }
    assert!(
        !begins_name("", 1, "r", false)
            && !begins_name("", 0, "m", false)
            && !begins_name("Ann", 1, "W", true)
    );
}

#[test]
fn a_key_works_by_its_meaning_where_its_position_says_nothing() {
    for (code, meaning, expected) in [
        ("Numpad4", "ArrowLeft", Some(Button::Left)),
        ("Numpad2", "ArrowDown", Some(Button::Down)),
        ("Numpad2", "2", Some(Button::Secondary)),
        ("Numpad1", "End", Some(Button::Primary)),
        ("", " ", Some(Button::Primary)),
        ("Unidentified", "D", Some(Button::Right)),
        ("KeyZ", "w", None),
    ] {
        let mut app = running("game=planes");
        app.key(&Key { meaning: meaning.to_owned(), ..key(code) });
        assert_eq!(app.devices().held(), expected.map_or(Buttons::NONE, Buttons::from), "{code} {meaning}");
        // Num Lock may have been switched in the meantime.
        let meaning = if code.starts_with("Numpad") { "5" } else { meaning };
        app.key(&Key { stroke: Stroke::Up, meaning: meaning.to_owned(), ..key(code) });
        assert_eq!(app.devices().held(), Buttons::NONE);
    }
}

#[test]
fn automatic_fire_holds_only_the_button_that_a_games_controls_name() {
    for (game, is_on, fires) in [("planes", true, true), ("planes", false, false), ("brawler", true, false)] {
        let mut app = open(&format!("game={game}"));
        set(&mut app, Setting::AutoFire(is_on));
        wait(&mut app, 3);
        assert_eq!(screen(&app), Screen::Ready, "it starts no run");
        steer(&mut app, RunCommand::GoOn);
        wait(&mut app, 3);
        let replay = app.session().to_replay("");
        assert_eq!(replay.inputs().map(|input| input.held(Button::Primary)).collect::<Vec<_>>(), [fires; 3]);
    }
}

#[test]
fn the_menus_hear_that_a_key_has_taken_over_a_replay() {
    let mut app = open(CLASSIC);
    score(&mut app, 1);
    menu(&mut app, MenuCommand::Watch(WhichRun::Present));
    wait(&mut app, 5);
    press(&mut app, key("Space"));
    let revision = app.revision();
    wait(&mut app, 1);
    assert!(!app.session().is_watching() && app.revision() != revision);
}
