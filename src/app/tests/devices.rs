//! Pointers, the gamepad, the focus and time.

use super::*;
use crate::app::input::{Gamepad, Place, Pointer};
use crate::engine::{Buttons, Input, Scene, Vec2, vec2};
use crate::testing::built_in_presets;

fn finger(id: i32, at: Vec2) -> Pointer {
    Pointer { id, is_touch: true, is_left_down: true, is_right_down: false, place: Place::Field(at) }
}

fn last_input(app: &mut App) -> Input {
    wait(app, 1);
    app.session().to_replay("").inputs().last().unwrap()
}

#[test]
fn a_finger_on_a_game_with_no_focus_plays_only_if_it_does_not_scroll() {
    for (is_lifted, expected) in [(true, Screen::Running), (false, Screen::Ready)] {
        let mut app = open(CLASSIC);
        app.set_focus(false);
        assert!(!app.pointer_down(finger(1, Vec2::ZERO)));
        wait(&mut app, 1);
        app.pointer_up(1, is_lifted);
        wait(&mut app, 1);
        assert_eq!(screen(&app), expected);
    }
}

#[test]
fn the_first_of_two_fingers_steers() {
    let mut app = open("game=planes");
    steer(&mut app, RunCommand::GoOn);
    assert!(
        app.pointer_down(finger(1, vec2(100.0, 100.0))) && app.pointer_down(finger(2, vec2(300.0, 100.0)))
    );
    app.pointer_move(finger(1, vec2(104.0, 97.0)));
    app.pointer_move(finger(2, vec2(250.0, 100.0)));
    assert_eq!(last_input(&mut app), Input::press(Button::Primary).with_drag(vec2(4.0, -3.0)));
}

#[test]
fn a_right_click_throws_at_its_point_and_a_thumb_may_slide_over_the_pad() {
    let mut app = open("game=brawler");
    let at = vec2(500.0, 120.0);
    app.pointer_down(Pointer { is_touch: false, is_left_down: false, is_right_down: true, ..finger(1, at) });
    app.pointer_up(1, true);
    assert_eq!(last_input(&mut app), Input::press(Button::Special).with_aim(at));

    let thumb = |button| Pointer { place: Place::Pad(button), ..finger(2, at) };
    app.pointer_down(thumb(Some(Button::Left)));
    assert_eq!(last_input(&mut app), Input::press(Button::Left));
    for button in [Some(Button::Right), None] {
        app.pointer_move(thumb(button));
        assert_eq!(last_input(&mut app), button.map_or(Input::NONE, Input::press));
    }
}

#[test]
fn a_gamepads_button_that_worked_a_menu_does_not_start_the_run() {
    let mut app = open("");
    let down = Gamepad { buttons: Button::Primary.into(), is_start_down: false };
    menu(&mut app, MenuCommand::Choose(game("flappy")));
    assert!(app.gamepad(down));
    assert_eq!(focus_requests(&mut app), [Focus::Click]);
    menu(&mut app, MenuCommand::Play);

    let start = Gamepad { buttons: Buttons::NONE, is_start_down: true };
    let screens = [down, start, start, Gamepad::default(), start].map(|gamepad| {
        app.gamepad(gamepad);
        wait(&mut app, 1);
        screen(&app).name()
    });
    assert_eq!(screens, ["ready", "running", "running", "running", "paused"]);
}

#[test]
fn leaving_pauses_a_person_and_lets_their_keys_go_but_a_bot_plays_on() {
    let ways: [fn(&mut App); 2] = [|app| app.set_focus(false), |app| app.set_visible(false)];
    for leave in ways {
        for (played_by, expected) in
            [(PlayedBy::Person, Screen::Paused), (PlayedBy::BuiltInBot, Screen::Running)]
        {
            let mut app = open("game=planes");
            steer(&mut app, RunCommand::PlayBy(played_by));
            app.key(&key("ArrowLeft"));
            wait(&mut app, 1);
            leave(&mut app);
            assert_eq!((screen(&app), app.devices().held()), (expected, Buttons::NONE));
        }
    }
}

#[test]
fn the_time_of_a_pause_is_not_made_up_for() {
    let mut app = open(CLASSIC);
    steer(&mut app, RunCommand::GoOn);
    assert_eq!([0.0, 50.0].map(|ms| app.begin_frame(ms, Pace::NORMAL)), [1, 3]);
    steer(&mut app, RunCommand::Pause);
    assert!(!app.is_moving());
    steer(&mut app, RunCommand::Resume);
    assert_eq!(app.begin_frame(9000.0, Pace::NORMAL), 1);
}

/// A third of the way through a campaign.
const TICKS: u32 = 6000;

/// Ticks and draws as the page does, until the run stops. Returns how many ticks allocated.
fn allocating_ticks(app: &mut App, scene: &mut Scene) -> u32 {
    let mut count = 0;
    while screen(app) == Screen::Running && app.session().run().ticks() < TICKS {
        let revision = app.revision();
        let allocations = allocation_counter::measure(|| {
            app.tick(None);
            while app.take_event().is_some() {}
            app.session().draw(scene, 0.5, false, &mut |_| ());
        });
        assert!(
            app.revision() == revision || screen(app) != Screen::Running,
            "the menus are filled in again"
        );
        count += u32::from(allocations.count_total > 0);
    }
    count
}

#[test]
fn an_app_allocates_only_to_record() {
    for setup in built_in_presets() {
        let name = format!("game={}&preset={}&seed=1", setup.game.name, setup.preset);
        let (mut app, mut scene) = (open(&name), Scene::default());
        steer(&mut app, RunCommand::PlayBy(PlayedBy::BuiltInBot));
        steer(&mut app, RunCommand::GoOn);
        app.session().draw(&mut scene, 0.5, false, &mut |_| ());
        let recording = allocating_ticks(&mut app, &mut scene);
        let ticks = app.session().run().ticks();
        // A snapshot for rewinding every two seconds, and a few lists that double in length.
        assert!(ticks > 3000 && recording <= ticks / 120 + 24, "{recording} of {ticks} ticks in {name}");

        let replay = app.replay_text();
        steer(&mut app, RunCommand::LoadReplay(replay));
        steer(&mut app, RunCommand::Resume);
        let watching = allocating_ticks(&mut app, &mut scene);
        assert_eq!((app.session().run().ticks(), watching), (ticks, 0), "{name}");
    }
}
