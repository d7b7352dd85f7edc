//! Whole runs, played by the bot.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_tuning, check, count_seeds};

const ALL_GROUND: &str = "enemies=0;terrain.spring.from_score=0;terrain.ice.from_score=0";

/// Whether the bot keeps every heart, and covers at least this share of a run with nothing in the way.
fn crosses_unhurt(run: &mut Run, ticks: u32, share: f64) -> bool {
    let (x, health) = (hero(run).body.rect.x, hero(run).health);
    play(run, ticks);
    hero(run).health == health
        && hero(run).body.rect.x - x > tuning_of(run).run_speed * f64::from(ticks) * share
}

#[test]
fn with_no_enemies_the_bot_runs_18000_ticks_unhurt_on_1000_seeds() {
    for preset in ["arcade", "classic"] {
        assert_eq!(
            count_seeds(0..1000, |seed| crosses_unhurt(&mut start(preset, "enemies=0", seed), 18_000, 0.8)),
            1000
        );
    }
}

#[test]
fn terrain_stays_passable_with_any_jump_even_one_changed_during_the_run() {
    let real = |low: f64, high: f64| prop_oneof![Just(low), Just(high), low..high];
    let jump = (real(0.2, 2.0), real(-20.0, -5.0), real(1.0, 2.0), real(1.0, 10.0), 1..=8).prop_map(|(gravity, force, fall, speed, run_up)| {
        format!("{ALL_GROUND};gravity={gravity};jump_force={force};fall_gravity={fall};run_speed={speed};run_up={run_up}")
    });
    check(
        400,
        (any::<u32>(), prop_oneof![Just("arcade"), Just("classic")], jump.clone(), jump),
        |(seed, preset, first, second)| {
            let mut run = start(preset, &first, seed);
            assert!(crosses_unhurt(&mut run, 3000, 0.25));
            // Nothing can save a jump that is already over a pit.
            let is_clear = |run: &Run| {
                (-1..3).all(|near| !game(run).terrain.column(column_at(hero(run).body.rect.x) + near).is_pit)
            };
            while !(hero(&run).body.is_standing && is_clear(&run)) {
                assert_goes_on(&run);
                play(&mut run, 1);
            }
            run.retune(run.values().clone().with_list(&second).unwrap());
            assert!(crosses_unhurt(&mut run, 3000, 0.25));
        },
    );
}

#[test]
fn under_rules_1_the_bot_scores_3000_in_about_a_minute_and_meets_the_athlete_and_the_boss() {
    let (mut ticks_to_3000, mut met_athlete, mut met_boss, mut beat_boss) = (Vec::new(), 0, 0, 0);
    for seed in 0..200 {
        let mut run = start_rules_1("arcade", "", seed);
        let (mut reached, mut athlete, mut boss) = (u32::MAX, false, false);
        let mut progress = (0, 0);
        while run.ticks() < 18_000 && !run.is_over() {
            play(&mut run, 1);
            if run.score() >= 3000 {
                reached = reached.min(run.ticks());
            }
            for enemy in game(&run).enemies.iter().filter(|enemy| enemy.kind.name == "athlete") {
                assert!(run.score() >= 3000);
                athlete |= enemy.is_fighting();
            }
            boss |= game(&run).boss().is_some();
            if run.score() > progress.0 || game(&run).boss().is_some_and(|boss| boss.since_hit == 0) {
                progress = (run.score(), run.ticks());
            }
            assert!(
                run.ticks() - progress.1 < 1200,
                "the bot is stuck on seed {seed} at tick {}",
                run.ticks()
            );
        }
        ticks_to_3000.push(reached);
        met_athlete += u32::from(athlete);
        met_boss += u32::from(boss);
        beat_boss += u32::from(game(&run).stage > 0);
    }
    ticks_to_3000.sort();
    let median = ticks_to_3000[100];
    println!(
        "of 200: {met_athlete} met an athlete, {met_boss} the boss, {beat_boss} beat it; 3,000 by tick {median}"
    );
    assert!((2700..4200).contains(&median));
    assert!(met_athlete >= 180 && met_boss >= 190 && beat_boss >= 160);
}

#[test]
fn the_bot_is_never_stuck_and_can_win_every_preset() {
    for (preset, least_wins) in [("easy", 19), ("arcade", 14), ("classic", 12), ("hard", 8)] {
        let wins = count_seeds(0..20, |seed| {
            let mut run = start(preset, "", seed);
            let mut progress = (0, 0);
            while !run.is_over() {
                play(&mut run, 1);
                if run.score() > progress.0 || game(&run).boss().is_some_and(|boss| boss.since_hit == 0) {
                    progress = (run.score(), run.ticks());
                }
                assert!(
                    run.ticks() - progress.1 < 1800,
                    "stuck on seed {seed} of {preset} at {}",
                    run.ticks()
                );
            }
            run.has_won()
        });
        println!("{preset}: the bot wins {wins} of 20");
        assert!(wins >= least_wins, "{preset}: {wins}");
    }
}

fn assert_bounded(run: &Run) {
    let Brawler { terrain, enemies, shots, items, .. } = game(run);
    assert!(terrain.columns.len() <= 64 && enemies.len() <= 32 && shots.len() <= 64 && items.len() <= 48);
}

#[test]
fn the_count_of_things_stays_bounded_over_an_hour() {
    let mut run = start("endless", "enemies=3;tempo_gain=0", 3);
    for _ in 0..216_000 {
        arrange(&mut run).hero.health = 5;
        play(&mut run, 1);
        assert_bounded(&run);
    }
    assert!(game(&run).stage > 8, "the boss recurs: {}", game(&run).stage);
}

#[test]
fn no_tuning_panics_hangs_or_grows_without_bound() {
    any_tuning::<Brawler>(200, 6000, assert_bounded);
}

#[test]
fn a_clone_goes_on_as_the_original_does() {
    let mut run = start("arcade", "", 9);
    play(&mut run, 2000);
    let (mut clone, mut other) = (run.clone(), run.clone());
    other.tick(Input::press(THROW));
    play(&mut run, 1000);
    play(&mut clone, 1000);
    play(&mut other, 999);
    assert_eq!(run.checksum(), clone.checksum());
    assert_ne!(run.checksum(), other.checksum());
}
