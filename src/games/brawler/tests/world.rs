//! Terrain and spawning, over many seeds.

use stepcade::Random;

use super::route::{ARENA_LENGTH, Site};
use super::terrain::{Group, GroupShape};
use super::*;

#[test]
fn groups_keep_their_lengths_start_from_the_last_height_and_stay_on_the_screen() {
    let tuning = tuning_of(&start("arcade", "", 1));
    let mut seen = Vec::new();
    for seed in 0..200 {
        let (mut terrain, mut random) = (Terrain::new(&tuning), Random::new(seed));
        for _ in 0..200 {
            let Group { site, start, length } = terrain.grow(u32::MAX, &tuning, &mut random);
            let kind = tuning.terrain.iter().find(|kind| Site::Ground(kind.shape) == site);
            assert!(kind.is_none_or(|kind| (kind.shortest..=kind.longest).contains(&length)));
            assert!(!matches!(site, Site::Arena | Site::Ambush(_)) || length == ARENA_LENGTH);
            let rise = f64::from(site == Site::Ground(GroupShape::StepsUp))
                - f64::from(site == Site::Ground(GroupShape::StepsDown));
            for index in start..terrain.indices().end {
                assert_eq!(terrain.top(index - 1) - terrain.top(index), rise * 20.0);
                assert!((200.0..=LOWEST_TOP).contains(&terrain.top(index)));
                assert!(terrain.ledge(index).is_none_or(|ledge| ledge.y >= 200.0));
            }
            if !seen.contains(&(site, length)) {
                seen.push((site, length));
            }
        }
    }
    let lengths =
        |shape| (0..30).filter(|&length| seen.contains(&(Site::Ground(shape), length))).collect::<Vec<_>>();
    assert_eq!(lengths(GroupShape::StepsUp), [3, 4, 5]);
    assert_eq!(lengths(GroupShape::StepsDown), [3, 4, 5]);
    assert_eq!(lengths(GroupShape::Pit), [1, 2]);
    assert_eq!(lengths(GroupShape::Ledge), [4, 5, 6]);
}

fn flat(length: u32) -> Group {
    Group { site: Site::Ground(GroupShape::Flat), start: 0, length }
}

/// The share of 10,000 flat stretches on which a group of this row stands.
fn measured_chance(kind: &Kind, score: u32) -> f64 {
    let mut groups = 0;
    for seed in 0..100 {
        let mut run = start("arcade", "", seed);
        let (tuning, game) = (tuning_of(&run), arrange(&mut run));
        for _ in 0..100 {
            game.enemies.clear();
            game.furnish(flat(6), score, &tuning);
            let members = game.enemies.iter().filter(|enemy| enemy.kind.name == kind.name).count() as u32;
            assert!(members == 0 || members == kind.group);
            groups += members / kind.group;
        }
    }
    f64::from(groups) / 10_000.0
}

#[test]
fn each_row_spawns_at_its_chance_from_its_score_and_never_below() {
    for kind in built_in().enemy_kinds.iter() {
        let measured = measured_chance(kind, kind.from_score);
        assert!((measured - kind.chance).abs() < 0.015, "{}: {measured}", kind.name);
        if let Some(rare_from) = kind.rare_from {
            assert!((measured_chance(kind, rare_from) - kind.chance / 3.0).abs() < 0.015, "{}", kind.name);
        }
        if let Some(below) = kind.from_score.checked_sub(1) {
            assert_eq!(measured_chance(kind, below), 0.0, "{}", kind.name);
        }
    }
}

#[test]
fn no_enemy_is_placed_behind_another_while_there_is_room() {
    for seed in 0..500 {
        let mut run = start("arcade", "", seed);
        let (tuning, game) = (tuning_of(&run), arrange(&mut run));
        game.enemies.clear();
        game.furnish(flat(9), 10_000, &tuning);
        let mut places: Vec<f64> = game.enemies.iter().map(|enemy| enemy.body.center().x).collect();
        places.sort_by(f64::total_cmp);
        assert!(places.windows(2).all(|pair| pair[1] - pair[0] > 44.9), "seed {seed}: {places:?}");
    }
}

#[test]
fn the_athlete_of_rules_1_has_its_stated_figures() {
    let tuning = tuning_of(&start_rules_1("arcade", "", 1));
    let Kind { chance, group, from_score, speed, reward, .. } = **tuning.enemy_kinds.named("athlete");
    assert_eq!((chance, group, from_score, speed, reward), (0.4, 1, 3000, 0.0, 500));
}

#[test]
fn a_new_row_joins_the_game_with_no_other_edit() {
    let snail = ["picture=frog", "speed=0.3", "health=1", "reward=100000", "chance=0.9", "group=3"];
    let mut run = start("arcade", &snail.map(|field| format!("enemy.snail.{field}")).join(";"), 1);
    let mut was_listed = false;
    while run.score() < 100_000 {
        assert!(run.ticks() < 1200 && !run.is_over());
        run.tick(run.bot_input());
        was_listed |= run.game.entities().iter().any(|thing| thing.kind == "snail");
    }
    assert!(was_listed);
}

#[test]
fn no_enemies_leaves_only_the_terrain() {
    let mut run = start("arcade", "enemies=0", 2);
    while run.ticks() < 7000 {
        assert_goes_on(&run);
        run.tick(run.bot_input());
        assert!(run.game.entities().iter().all(|thing| matches!(thing.kind, "ground" | "ledge" | "spring")));
    }
    assert!(game(&run).stage >= 1);
}

#[test]
fn terrain_covers_the_screen_and_the_way_back_ends_at_a_wall() {
    let mut run = on_map("arcade", "", "");
    for input in [Input::hold(Button::Right), Input::hold(Button::Left)] {
        for _ in 0..400 {
            run.tick(input);
            let Brawler { terrain, camera, hero, .. } = game(&run);
            assert!(
                terrain.first <= column_at(camera.x) && terrain.indices().end > column_at(camera.x + FIELD.x)
            );
            assert!(camera.sees(hero.body.rect));
        }
    }
    assert!(game(&run).terrain.first > 10);
    assert_eq!(hero(&run).body.rect.x, game(&run).camera.back);
}
