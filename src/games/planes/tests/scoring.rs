//! The cost of lightning, and the points for taking risks.

use super::*;

/// The ticks on which the cannon and the lightning fire.
fn firing_ticks(tuning: &str, ticks: u32, holds_lightning: fn(u32) -> bool) -> [Vec<u32>; 2] {
    let (mut run, mut fired) = (empty_stage(tuning), [Vec::new(), Vec::new()]);
    for tick in 0..ticks {
        run.tick(Input::hold(Buttons::from(CANNON).with_if(LIGHTNING, holds_lightning(tick))));
        for (ticks, weapon) in fired.iter_mut().zip(["cannon", "lightning"]) {
            let is_new = |shot: &Shot| shot.mover.age == 0 && shot.weapon.name() == weapon;
            ticks.extend(planes(&run).shots.iter().any(is_new).then_some(tick));
        }
    }
    fired
}

#[test]
fn a_bolt_silences_the_cannon_for_a_moment() {
    assert_eq!(firing_ticks("", 30, |tick| tick == 7), [vec![0, 6, 21, 27], vec![7]]);
}

#[test]
fn the_last_bolt_overheats_both_weapons_and_stops_the_recharge() {
    let [cannon, lightning] = firing_ticks("", 180, |_| true);
    assert_eq!((cannon, lightning), (vec![0, 160, 166, 172], vec![0, 12, 24, 36, 48, 60, 172]));
}

#[test]
fn a_graze_scores_once_and_by_the_multiplier() {
    let mut run = empty_stage("");
    run.game_mut::<Planes>().score.streak = 24;
    fire_bullet(&mut run, vec2(30.0, -60.0), vec2(0.0, 2.0));
    fire_bullet(&mut run, vec2(-34.0, -60.0), vec2(0.0, 2.0));
    idle(&mut run, 60);
    assert_eq!((run.score(), planes(&run).tally.grazes.count), (3 * 25, 1));
}

#[test]
fn grazes_give_no_points_once_a_boss_has_lasted_a_minute() {
    let scores = [3500, 3600].map(|ticks| {
        let mut run = start("arcade", "boss_rush=true", 1);
        idle_until(&mut run, |game| game.campaign.part == Part::Boss);
        run.game_mut::<Planes>().campaign.part_ticks = ticks;
        fire_bullet(&mut run, vec2(30.0, 0.0), Vec2::ZERO);
        idle(&mut run, 1);
        run.score()
    });
    assert_eq!(scores, [25, 0]);
}

#[test]
fn a_close_kill_is_worth_double_and_says_so() {
    let results = [-185.0, -195.0].map(|y| {
        let mut run = empty_stage("");
        place(&mut run, "fighter", vec2(0.0, y), 0.0);
        idle(&mut run, 1);
        let is_badge =
            |cue: &Cue| matches!(cue, Cue::Burst(burst, _) if std::ptr::eq(*burst, &media::DOUBLED));
        (run.score(), run.cues.0.iter().any(is_badge))
    });
    assert_eq!(results, [(400, true), (200, false)]);
}
