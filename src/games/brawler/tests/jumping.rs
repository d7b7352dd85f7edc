//! Each kind of forgiveness, at its boundary. In `classic` the boundary is zero.

use super::hero::APEX_SPEED;
use super::*;

fn is_rising(run: &Run) -> bool {
    hero(run).body.velocity.y < 0.0
}

/// The hero's downward speed after each tick in the air, with jump held for `held` ticks.
fn jump_speeds(preset: &str, held: usize) -> Vec<f64> {
    let mut run = on_map(preset, "", "");
    run.tick(Input::press(JUMP));
    let mut speeds = Vec::new();
    while !hero(&run).body.is_standing {
        assert_goes_on(&run);
        speeds.push(hero(&run).body.velocity.y);
        run.tick(if speeds.len() < held { Input::hold(JUMP) } else { Input::default() });
    }
    speeds
}

#[test]
fn a_jump_works_for_six_ticks_after_an_edge() {
    let jumps_on = |preset, tick: u32| {
        let mut run = on_map(preset, "", "88888");
        until(&mut run, Input::hold(Button::Right), |run| !hero(run).body.is_standing);
        idle(&mut run, tick - 1);
        run.tick(Input::press(JUMP));
        is_rising(&run)
    };
    assert_eq!([1, 6, 7].map(|tick| jumps_on("arcade", tick)), [true, true, false]);
    assert!(!jumps_on("classic", 1));
}

#[test]
fn grace_gives_no_second_jump() {
    let mut run = on_map("arcade", "coyote_ticks=20", "");
    run.tick(Input::press(JUMP));
    let speed = hero(&run).body.velocity.y;
    run.tick(Input::press(JUMP));
    assert_eq!(hero(&run).body.velocity.y, speed + 0.7);
}

#[test]
fn a_jump_pressed_six_ticks_early_is_kept() {
    let is_kept = |preset, early: u32| {
        let mut run = on_map(preset, "", "");
        run.tick(Input::press(JUMP));
        let to_landing = until(&mut run.clone(), Input::hold(JUMP), |run| hero(run).body.is_standing);
        repeat(&mut run, Input::hold(JUMP), to_landing - early);
        run.tick(Input::press(JUMP));
        repeat(&mut run, Input::hold(JUMP), early);
        is_rising(&run)
    };
    assert_eq!([0, 6, 7].map(|early| is_kept("arcade", early)), [true, true, false]);
    assert_eq!([0, 1].map(|early| is_kept("classic", early)), [true, false]);
}

#[test]
fn height_follows_the_hold_until_the_top_of_the_jump() {
    let height = |preset, held| -jump_speeds(preset, held).iter().filter(|&&speed| speed < 0.0).sum::<f64>();
    let rise = jump_speeds("arcade", 99).iter().filter(|&&speed| speed < 0.0).count();
    for held in 1..rise {
        assert!(height("arcade", held) < height("arcade", held + 1), "{held}");
    }
    assert_eq!(height("arcade", rise + 1), height("arcade", 99));
    assert!(height("arcade", 1) > 20.0, "a tap clears a step");
    assert_eq!(height("classic", 1), height("classic", 99));
}

#[test]
fn gravity_is_halved_at_the_apex_and_only_there() {
    for (preset, at_apex) in [("arcade", 0.5), ("classic", 1.0)] {
        let speeds = jump_speeds(preset, 99);
        assert!(speeds.iter().any(|speed| speed.abs() < APEX_SPEED));
        for pair in speeds.windows(2) {
            let usual = if pair[0] > 0.0 { 0.7 * 1.3 } else { 0.7 };
            let expected = if pair[0].abs() < APEX_SPEED { usual * at_apex } else { usual };
            assert!((pair[1] - pair[0] - expected).abs() < 1e-9, "{preset} at {}", pair[0]);
        }
    }
}

#[test]
fn a_corner_missed_by_four_pixels_is_slid_around() {
    let gets_on = |preset, missed_by: f64| {
        let mut run = on_map(preset, "", "000004");
        let body = &mut arrange(&mut run).hero.body;
        (body.rect.x, body.rect.y) = (299.0 - body.rect.w, LOWEST_TOP - 80.0 + missed_by - body.rect.h);
        body.velocity.x = 4.6;
        run.tick(Input::hold(Button::Right));
        hero(&run).body.rect.right() > 300.0 && hero(&run).body.rect.bottom() == LOWEST_TOP - 80.0
    };
    assert_eq!([4.0, 4.01].map(|pixels| gets_on("arcade", pixels)), [true, false]);
    assert_eq!([0.0, 0.01].map(|pixels| gets_on("classic", pixels)), [true, false]);
}

#[test]
fn classic_differs_only_in_the_five_kinds_of_forgiveness() {
    let (arcade, classic) = (start("arcade", "", 1), start("classic", "", 1));
    let changes: Vec<_> =
        classic.values().changes_from(arcade.values()).map(|(key, value)| (key.name, value)).collect();
    assert_eq!(
        changes,
        ["coyote_ticks", "jump_buffer", "jump_cut", "apex_lightness", "corner_slide"].map(|key| (key, 0.0))
    );
}

#[test]
fn running_jumping_and_punching_act_together() {
    let mut run = on_map("arcade", "", "");
    run.tick(Input::press(Buttons::from(Button::Right).with(JUMP).with(PUNCH)));
    assert!(hero(&run).body.velocity.x > 0.0 && is_rising(&run));
    assert_eq!(game(&run).shots[0].kind.name, "fist");
}
