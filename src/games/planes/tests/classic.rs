use serde_json::json;

use super::*;
use crate::testing::{stamps_of, state_json};

#[test]
fn it_starts_with_the_figures_of_its_table() {
    let setup = Setup::new::<Planes>("classic").unwrap();
    let mut run = setup.start(7);
    assert_eq!(run.game.field(), vec2(1000.0, 1000.0));
    assert_eq!(run.game.player().bounds, Rect::new(450.0, 800.0, 80.0, 80.0));

    run.tick(Input::press(Buttons::from(CANNON).with(LIGHTNING)));
    let state = state_json(&run);
    assert_eq!([0, 1, 2].map(|nth| &state["entities"][nth]["kind"]), ["enemy", "cannon", "lightning"]);
    assert_eq!([&state["entities"][0]["health"], &state["entities"][0]["vy"]], [&json!(120), &json!(2.5)]);

    let before = run.game.entities();
    assert!(before[1..].iter().all(|shot| shot.bounds.center() == vec2(490.0, 800.0)), "at the nose");
    idle(&mut run, 60);
    for ((before, after), per_second) in before.iter().zip(run.game.entities()).zip([150.0, -200.0, -200.0]) {
        assert!((after.bounds.center() - before.bounds.center() - vec2(0.0, per_second)).length() < 1e-9);
    }
}

#[test]
fn an_enemy_comes_every_two_seconds_at_100_to_899() {
    let mut run = start("classic", "", 3);
    let mut lefts = Vec::new();
    for tick in 0..120 * 6000 {
        idle(&mut run, 1);
        let arrivals = &mut run.game_mut::<Planes>().enemies;
        assert_eq!(arrivals.len(), usize::from(tick % 120 == 0));
        lefts.extend(arrivals.drain(..).map(|enemy| enemy.shape().bounds().x as u32));
    }
    assert_eq!((lefts.iter().min(), lefts.iter().max()), (Some(&100), Some(&899)));
}

#[test]
fn three_cannon_shots_or_two_of_lightning_destroy_an_enemy_for_100_points() {
    for (weapon, left) in [(CANNON, &[80.0, 40.0][..]), (LIGHTNING, &[60.0])] {
        let mut run = empty_sky("classic", "");
        place(&mut run, "enemy", vec2(0.0, -150.0), 120.0);
        for &health in left {
            shoot(&mut run, weapon);
            assert_eq!((healths(&run), run.score()), (vec![health], 0));
        }
        shoot(&mut run, weapon);
        idle(&mut run, 200);
        assert_eq!((healths(&run), run.score()), (vec![], 100));
    }
}

#[test]
fn a_shot_hurts_only_the_first_enemy_in_its_way() {
    for speed in [3.3, 200.0] {
        for (weapon, left) in [(CANNON, 80.0), (LIGHTNING, 60.0)] {
            let mut run = empty_sky("classic", &format!("shot_speed={speed}"));
            for offset in [vec2(0.0, -190.0), vec2(-20.0, -150.0), vec2(20.0, -150.0), vec2(100.0, -100.0)] {
                place(&mut run, "enemy", offset, 120.0);
            }
            shoot(&mut run, weapon);
            assert_eq!(healths(&run), [120.0, left, 120.0, 120.0]);
        }
    }
}

#[test]
fn a_shot_is_not_wasted_on_an_enemy_that_another_has_just_destroyed() {
    let mut run = empty_sky("classic", "shot_speed=200");
    place(&mut run, "enemy", vec2(0.0, -150.0), 40.0);
    place(&mut run, "enemy", vec2(0.0, -400.0), 120.0);
    run.tick(Input::press(Buttons::from(CANNON).with(LIGHTNING)));
    idle(&mut run, 5);
    assert_eq!((healths(&run), run.score()), (vec![60.0], 100));
}

#[test]
fn no_shot_passes_through_at_the_highest_speeds() {
    for distance in 170..840 {
        let mut run = empty_sky("classic", "shot_speed=200;enemy_speed=30");
        let (tuning, game) = (tuning_of(&run), run.game_mut::<Planes>());
        game.add_enemy(tuning.enemies.named("enemy"), game.player.at - vec2(0.0, distance.into()), 120.0);
        shoot(&mut run, CANNON);
        assert_eq!(healths(&run), [80.0], "from {distance} px");
    }
}

#[test]
fn every_press_fires_and_holding_fires_at_a_steady_rate() {
    for (input, shots) in [(Input::press(CANNON), 60), (Input::hold(CANNON), 4)] {
        let mut run = empty_sky("classic", "");
        (0..60).for_each(|_| run.tick(input));
        assert_eq!(planes(&run).shots.len(), shots);
    }
}

#[test]
fn an_enemy_shows_its_hit_picture_for_half_a_second() {
    let mut run = empty_sky("classic", "");
    place(&mut run, "enemy", vec2(0.0, -150.0), 120.0);
    shoot(&mut run, CANNON);
    let ticks_shown = (0..100).filter(|_| {
        let shows_hit = stamps_of("planes/enemy", &run).iter().any(|stamp| stamp.frame == 1);
        idle(&mut run, 1);
        shows_hit
    });
    assert_eq!(ticks_shown.count(), 30);
}

#[test]
fn touching_an_enemy_ends_the_run_and_wins_nothing() {
    let mut run = empty_sky("classic", "");
    place(&mut run, "enemy", vec2(80.0, 0.0), 120.0);
    idle(&mut run, 1);
    assert!(!run.is_over());
    run.tick(Input::hold(Button::Right));
    assert_eq!((run.is_over(), run.score()), (true, 0));
    assert!(matches!(run.cues.0[..], [Cue::Touch(..), Cue::Hurt, ..]));
}

#[test]
fn an_enemy_that_gets_past_costs_nothing() {
    let mut run = start("classic", "enemy_x_max=100", 1);
    idle(&mut run, 1200);
    assert_eq!((run.is_over(), run.score(), planes(&run).enemies.len()), (false, 0, 3));
}
