//! A seed is one course, however it is played.

use std::collections::BTreeSet;

use super::arena::Arena;
use super::terrain::Surface;
use super::*;

/// Adds a line for each thing that the course has just placed.
fn note_course(run: &Run, lines: &mut BTreeSet<String>) {
    let Brawler { terrain, enemies, items, market, ambush, arena, .. } = game(run);
    for index in terrain.indices().rev().take(30) {
        let Column { level, is_pit, has_ledge, surface, stage } = terrain.column(index);
        lines.insert(format!("column {index}: {level} {is_pit} {has_ledge} {surface:?} {stage}"));
    }
    for enemy in enemies.iter().filter(|enemy| matches!(enemy.state, State::Asleep | State::Arriving)) {
        let wave = ambush.as_ref().filter(|_| enemy.is_ambusher).map(|ambush| (ambush.waves_sent, arena));
        lines.insert(format!(
            "{} {:?} {} {} {wave:?}",
            enemy.kind.name, enemy.body.rect, enemy.health, enemy.pace
        ));
    }
    for item in items.iter().filter(|item| item.body.mass == 0.0) {
        lines.insert(format!("{:?} {:?}", item.kind, item.body.rect));
    }
    lines.extend(market.stalls.iter().map(|stall| format!("stall {} {:?}", stall.perk.name, stall.rect)));
}

/// All that is placed up to the victory. `meddle` acts before each of the bot's ticks.
fn course_of(seed: u32, meddle: fn(&mut Run)) -> (BTreeSet<String>, i64) {
    let (mut run, mut lines, mut noted) = (start("arcade", "", seed), BTreeSet::new(), (0, None));
    while !run.is_over() {
        assert!(run.ticks() < 100_000, "{}", crate::testing::state_json(&run));
        let world = game(&run);
        let made = (world.terrain.indices().end, world.ambush.as_ref().map(|ambush| ambush.waves_sent));
        if std::mem::replace(&mut noted, made) != made {
            note_course(&run, &mut lines);
        }
        meddle(&mut run);
        play(&mut run, 1);
    }
    assert!(run.has_won());
    (lines, run.score())
}

fn fight_on_the_last_heart(run: &mut Run) {
    let hero = &mut arrange(run).hero;
    (hero.health, hero.safety) = (1, 2);
}

/// Nobody is fought: they fall behind or vanish, and no prize drops.
fn pass_everybody(run: &mut Run) {
    let world = arrange(run);
    world.hero.safety = 2;
    world.enemies.retain(|enemy| !enemy.is_fighting());
}

#[test]
fn a_fighter_and_a_runner_meet_the_same_ground_enemies_waves_items_and_stalls() {
    for seed in 0..4 {
        let (fought, high) = course_of(seed, fight_on_the_last_heart);
        let (passed, low) = course_of(seed, pass_everybody);
        assert!(high > 3 * low && fought.len() > 1800, "{high} {low} {}", fought.len());
        assert_eq!(fought.symmetric_difference(&passed).next(), None, "seed {seed}");
    }
}

#[test]
fn another_seed_is_another_course() {
    let [one, other] = [1, 2].map(|seed| course_of(seed, pass_everybody).0);
    assert!(one.intersection(&other).count() < one.len() / 4);
}

#[test]
fn from_score_goes_by_the_typical_score_of_the_column() {
    let snail = "enemy.snail.chance=1;enemy.snail.from_score=6000";
    for (typical_score, column) in [(60, 100), (200, 30)] {
        let mut run = start("arcade", &format!("{snail};typical_score={typical_score}"), 1);
        arrange(&mut run).score = 1_000_000;
        while !game(&run).enemies.iter().any(|enemy| enemy.kind.name == "snail") {
            assert_goes_on(&run);
            pass_everybody(&mut run);
            play(&mut run, 1);
        }
        let made = game(&run).terrain.indices().end - terrain::FIRST_COLUMNS as i32;
        assert!((column..column + 20).contains(&made), "{made}");
    }
}

#[test]
fn lone_enemies_fill_the_gaps_but_keep_off_landings_springs_and_geysers() {
    let mut run = start("arcade", "ambush.clear=true;first_stage=2;longest_gap=8;enemies=1", 4);
    let mut columns = BTreeSet::new();
    while game(&run).arena == Arena::None {
        assert_goes_on(&run);
        let Brawler { enemies, terrain, .. } = game(&run);
        for enemy in enemies.iter().filter(|enemy| enemy.state == State::Asleep) {
            let index = column_at(enemy.body.center().x);
            assert!(!terrain.column(index).is_pit && terrain.column(index).surface == Surface::Plain);
            columns.insert(index);
        }
        pass_everybody(&mut run);
        play(&mut run, 1);
    }
    let widest = columns.iter().zip(columns.iter().skip(1)).map(|(one, next)| next - one - 1).max();
    // A pit of two columns keeps one before it clear, and two after it.
    assert!((8..=8 + 5).contains(&widest.unwrap()), "{widest:?}");
}
