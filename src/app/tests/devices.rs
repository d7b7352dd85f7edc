//! Pointers, the gamepad, the focus and time.

use super::*;
use crate::engine::{Buttons, Input, Scene};
use crate::testing::built_in_presets;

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
    let down = gamepad_with(0);
    menu(&mut app, MenuCommand::Choose(game("flappy")));
    assert!(app.gamepads(&[down]));
    assert_eq!(focus_requests(&mut app), [Focus::Click]);
    menu(&mut app, MenuCommand::Play);

    let start = gamepad_with(9);
    let screens = [down, start, start, Gamepad::default(), start].map(|gamepad| {
        app.gamepads(&[gamepad]);
        wait(&mut app, 1);
        screen(&app).name()
    });
    assert_eq!(screens, ["ready", "running", "running", "running", "paused"]);
}

#[test]
fn a_drag_follows_the_finger_however_the_field_is_moved_scaled_or_turned_meanwhile() {
    let mut app = open("game=planes");
    steer(&mut app, RunCommand::GoOn);
    app.pointer_down(finger(1, vec2(100.0, 100.0)));
    let mut at = vec2(100.0, 100.0);
    for (across, down, expected) in [
        (vec2(2.0, 0.0), vec2(0.0, 2.0), vec2(4.0, 0.0)),
        (vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(-8.0, 0.0)),
        (vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -8.0)),
        (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO),
    ] {
        at += vec2(8.0, 0.0);
        let place = Place::Field(FieldOnScreen { corner: at * 3.0, across, down });
        app.pointer_move(Pointer { place, ..finger(1, at) });
        assert_eq!(last_input(&mut app).drag(), expected);
    }
}

#[test]
fn axes_steer_only_once_they_have_shown_that_they_rest_in_the_middle() {
    let left_and_up = Buttons::from(Button::Left).with(Button::Up);
    let (pushed, middle) = (vec2(-1.0, -1.0), Vec2::ZERO);
    for (is_standard, positions, expected) in [
        (false, [pushed, middle, pushed], Buttons::NONE),
        (true, [pushed, pushed, pushed], left_and_up),
        (false, [middle, pushed, pushed], left_and_up),
    ] {
        let mut app = open("game=planes");
        for stick in positions {
            app.gamepads(&[Gamepad { is_standard, stick, ..Gamepad::default() }]);
        }
        assert_eq!(app.devices().held(), expected, "{is_standard} {positions:?}");
    }
}

#[test]
fn unplugging_the_gamepad_pauses_only_if_it_is_what_the_player_uses() {
    let (used, spare) = (Gamepad::default(), Gamepad { index: 1, ..Gamepad::default() });
    for (goes_to_keys, left, expected) in
        [(false, spare, Screen::Paused), (false, used, Screen::Running), (true, spare, Screen::Running)]
    {
        let mut app = open("game=planes");
        app.gamepads(&[gamepad_with(14), spare]);
        wait(&mut app, 1);
        app.gamepads(&[used, spare]);
        if goes_to_keys {
            press(&mut app, key("KeyA"));
        }
        app.gamepads(&[left]);
        assert_eq!(screen(&app), expected);
    }
}

#[test]
fn every_move_that_has_a_key_can_be_made_by_touch_and_both_hints_name_it() {
    for setup in built_in_presets() {
        let app = open(&format!("game={}&preset={}", setup.game.name, setup.preset));
        let (controls, text) = (app.session().run().game.controls(), app.text());
        let hint = |device| {
            text.find(&format!("preset.{}.hint.{device}", setup.preset))
                .or(text.find(&format!("hint.{device}")))
        };
        // The buttons that matter are those that change a run.
        let matters = |&button: &Button| {
            let checksums = [Input::NONE, Input::press(button)].map(|input| {
                let (mut run, mut sums) = (setup.start(1), Vec::new());
                while run.ticks() < 3000 && !run.is_over() {
                    run.tick(run.bot_input());
                    let mut fork = run.clone();
                    fork.tick(input);
                    sums.push(fork.checksum());
                }
                sums
            });
            checksums[0] != checksums[1]
        };
        for button in Button::ALL.into_iter().filter(matters) {
            let is_direction = Input::press(button).direction() != Vec2::ZERO;
            let is_on_field = match controls.pointer {
                crate::Pointer::Tap => button == Button::Primary,
                crate::Pointer::Drag => button == Button::Primary || is_direction,
                crate::Pointer::Aim(..) => false,
            };
            assert!(is_on_field || controls.pad.contains(&button), "{} {button:?}", setup.game.name);
            // A game with one button leaves it unnamed.
            let name = text.get(&format!("button.{}", button.name())).to_lowercase();
            for device in ["keys", "touch"].into_iter().filter(|_| !is_direction && name.len() > 1) {
                assert!(hint(device).unwrap().contains(&name), "{} {device} {name}", setup.preset);
            }
        }
    }
}

#[test]
fn a_wide_game_fills_an_upright_screen_for_a_finger_but_not_for_a_mouse() {
    let picture = |game: &str, is_touch, space| {
        let (mut app, mut scene) = (open(&format!("game={game}")), Scene::default());
        app.set_space(space);
        app.set_touch(is_touch);
        app.session().draw(&mut scene, 0.5, false, false, &mut |_| ());
        scene.field()
    };
    let (upright, sideways) = (vec2(400.0, 800.0), vec2(800.0, 400.0));
    assert_eq!(picture("brawler", true, upright), vec2(480.0, 960.0));
    assert_eq!(
        [picture("brawler", false, upright), picture("brawler", true, sideways)],
        [vec2(800.0, 450.0); 2]
    );
    assert_eq!(picture("flappy", true, upright), picture("flappy", false, sideways));
}

#[test]
fn a_lasting_loss_of_speed_is_an_assist_that_the_player_is_told_of_and_a_hitch_is_none() {
    let assists_after = |frames: &[(f64, u32)]| {
        let (mut app, mut now) = (open("game=flappy&tuning=gravity=0;pipe_speed=0.1"), 0.0);
        steer(&mut app, RunCommand::GoOn);
        for &(milliseconds, count) in frames {
            for _ in 0..count {
                now += milliseconds;
                let ticks = app.begin_frame(now, Pace::NORMAL);
                wait(&mut app, ticks);
            }
        }
        assert_eq!(screen(&app), Screen::Running);
        assert_eq!(app.overlay().notice().contains("too slowly"), !assists(&app).is_empty());
        assists(&app)
    };
    assert_eq!(assists_after(&[(1000.0, 4)]), ["slow"]);
    assert_eq!(assists_after(&[(200.0, 25)]), ["slow"]);
    assert_eq!(assists_after(&[(100.0, 100)]), [""; 0]);
    assert_eq!(
        assists_after(&[(16.7, 5), (20_000.0, 1), (16.7, 300), (3000.0, 1), (16.7, 300), (900.0, 1)]),
        [""; 0]
    );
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
            app.session().draw(scene, 0.5, false, false, &mut |_| ());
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
        app.session().draw(&mut scene, 0.5, false, false, &mut |_| ());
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
