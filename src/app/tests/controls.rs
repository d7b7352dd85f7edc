//! Keys and buttons of the player's own choice, and the other settings that help.

use super::*;
use crate::app::input::{Device, Job, Slot};
use crate::engine::Buttons;
use Button::*;
use MenuCommand::*;

const JUMP_KEY: Slot = Slot(Device::Keyboard, Job::Play(Primary));

fn open_slot(app: &mut App, slot: Slot) {
    steer(app, RunCommand::Quit);
    menus(app, [OpenSettings, OpenControls, Remap(slot)]);
}

fn start(app: &mut App) {
    steer(app, RunCommand::Start { seed: None, paused: false });
}

/// The buttons that a key holds in a run.
fn held_by(app: &mut App, code: &str) -> Buttons {
    start(app);
    app.key(&key(code));
    let held = app.devices().held();
    app.key(&Key { stroke: Stroke::Up, ..key(code) });
    held
}

fn push(app: &mut App, index: u32) -> Buttons {
    app.gamepads(&[gamepad_with(index)]);
    let held = app.devices().held();
    app.gamepads(&[Gamepad::default()]);
    held
}

#[test]
fn a_chosen_key_beyond_a_to_z_keeps_its_sign() {
    for sign in ["ß", "µ", "é"] {
        let mut app = Browser::default().open("game=brawler");
        open_slot(&mut app, JUMP_KEY);
        press(&mut app, Key { meaning: sign.to_owned(), ..key("Minus") });
        assert_eq!(app.bindings_of(JUMP_KEY)[0].sign, sign);
    }
}

#[test]
fn a_chosen_key_takes_the_place_of_the_usual_ones_in_that_game_also_on_the_next_visit() {
    let browser = Browser::default();
    let mut app = browser.open("game=brawler");
    open_slot(&mut app, JUMP_KEY);
    assert_eq!(press(&mut app, Key { meaning: "w".to_owned(), ..key("KeyZ") }), KeyUse::App);
    assert_eq!((app.panel(), app.overlay().open_slot()), (Panel::Controls, None));
    assert_eq!(app.bindings_of(JUMP_KEY)[0].sign, "W", "as on a French keyboard");
    let mut app = browser.open("game=brawler");
    assert_eq!(
        ["KeyZ", "Space", "KeyW"].map(|code| held_by(&mut app, code)),
        [Primary.into(), Buttons::NONE, Buttons::NONE]
    );
    assert_eq!(held_by(&mut browser.open("game=planes"), "Space"), Primary.into());

    open_slot(&mut app, JUMP_KEY);
    menu(&mut app, ResetControls);
    assert_eq!(["KeyZ", "Space"].map(|code| held_by(&mut app, code)), [Buttons::NONE, Primary.into()]);
}

#[test]
fn no_key_has_two_jobs_and_no_job_is_left_without_one() {
    let mut app = open("game=brawler");
    for code in ["KeyJ", "KeyA", "KeyP"] {
        open_slot(&mut app, JUMP_KEY);
        press(&mut app, key(code));
        let of_jobs: Vec<_> =
            app.jobs().iter().map(|&job| app.bindings_of(Slot(Device::Keyboard, job))).collect();
        assert!(of_jobs.iter().all(|bindings| !bindings.is_empty()));
        assert_eq!(of_jobs.iter().flatten().filter(|binding| binding.code == code).count(), 1);
    }
    assert_eq!(
        ["Space", "ArrowLeft", "KeyP"].map(|code| held_by(&mut app, code)),
        [Secondary, Left, Primary].map(Buttons::from)
    );
    press(&mut app, key("KeyA"));
    assert_eq!(screen(&app), Screen::Paused);
}

#[test]
fn escape_and_tab_cannot_be_chosen_and_a_shortcut_stays_the_browsers() {
    for (stroke, key_use, goes_on_waiting) in [
        (key("Escape"), KeyUse::App, false),
        (key("Tab"), KeyUse::Page, false),
        (Key { has_modifier: true, ..key("KeyR") }, KeyUse::Page, true),
    ] {
        let mut app = open("game=brawler");
        open_slot(&mut app, JUMP_KEY);
        assert_eq!(
            (press(&mut app, stroke), app.overlay().open_slot().is_some()),
            (key_use, goes_on_waiting)
        );
        assert_eq!((app.panel(), app.is_remapped(Device::Keyboard)), (Panel::Controls, false));
    }
}

#[test]
fn a_gamepad_plays_by_the_chosen_buttons_and_works_the_menus_by_the_usual_ones() {
    let mut app = open("game=brawler");
    for (job, index) in [(Job::Play(Primary), 5), (Job::Pause, 1)] {
        open_slot(&mut app, Slot(Device::Gamepad, job));
        push(&mut app, index);
        assert_eq!((app.panel(), app.overlay().open_slot()), (Panel::Controls, None));
    }
    events(&mut app);
    push(&mut app, 0);
    assert_eq!(focus_requests(&mut app), [Focus::Click]);
    start(&mut app);
    assert_eq!([5, 0, 9].map(|index| push(&mut app, index)), [Primary.into(), Buttons::NONE, Buttons::NONE]);
    let screens = [1, 1].map(|index| (push(&mut app, index), screen(&app)).1);
    assert_eq!(screens, [Screen::Paused, Screen::Running]);
}

#[test]
fn only_the_jobs_that_a_game_has_are_listed() {
    let count = |page| open(page).jobs().len();
    assert_eq!(
        ["game=flappy", "game=flappy&preset=remix", "game=planes", "game=brawler"].map(count),
        [2, 6, 8, 7]
    );
}

#[test]
fn a_lower_speed_slows_only_a_persons_run_and_is_an_assist() {
    let ticks_in_a_second = |app: &mut App| {
        (0..60).map(|frame| app.begin_frame(f64::from(frame) * 1000.0 / 60.0, Pace::NORMAL)).sum::<u32>()
    };
    for (played_by, ticks, slow) in [(PlayedBy::Person, 42, true), (PlayedBy::BuiltInBot, 60, false)] {
        let mut app = open("game=planes");
        set(&mut app, Setting::Speed(70));
        steer(&mut app, RunCommand::PlayBy(played_by));
        start(&mut app);
        assert_eq!((ticks_in_a_second(&mut app), assists(&app) == ["slow"]), (ticks, slow));
    }
}

#[test]
fn homework_warns_of_a_lower_speed_and_offers_the_way_back() {
    let browser = Browser::default();
    let mut free = browser.open("");
    set(&mut free, Setting::Speed(10));
    let mut app = browser.open("game=flappy&seed=7");
    assert_eq!(
        [free.departure_of_next_run(), app.departure_of_next_run()],
        [None, Some(Departure::Speed(50))]
    );
    menu(&mut app, ResetSetup);
    assert_eq!(app.departure_of_next_run(), None);
}

#[test]
fn sensitivity_scales_a_drag_and_decides_how_far_a_stick_must_tilt() {
    let mut app = open("game=planes");
    set(&mut app, Setting::Drag(150));
    start(&mut app);
    let before = app.session().state().player.bounds.x;
    app.pointer_down(finger(1, vec2(100.0, 100.0)));
    app.pointer_move(finger(1, vec2(140.0, 100.0)));
    app.tick(None);
    assert_eq!(app.session().state().player.bounds.x - before, 60.0);

    let moves = [(0, 0.6), (50, 0.35), (50, 0.45), (100, 0.2)].map(|(percent, tilt)| {
        set(&mut app, Setting::Stick(percent));
        app.gamepads(&[Gamepad { is_standard: true, stick: vec2(tilt, 0.0), ..Gamepad::default() }]);
        app.devices().held().has(Right)
    });
    assert_eq!(moves, [false, false, true, true]);
}

#[test]
fn stored_controls_open_whole() {
    let browser = Browser::default();
    browser
        .store
        .records
        .replace(serde_json::from_str(include_str!("../../../tests/saved/format-1-goals.json")).unwrap());
    let mut app = browser.open("game=brawler");
    assert_eq!(
        ["KeyQ", "Enter", "KeyA"].map(|code| held_by(&mut app, code)),
        [Primary, Primary, Left].map(Buttons::from)
    );
    push(&mut app, 8);
    assert_eq!(screen(&app), Screen::Paused);
}
