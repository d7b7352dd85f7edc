//! Missions, looks, checkpoints and tutorials: each has its words, and goes by a deed that its game reports.

use std::collections::BTreeSet;

use crate::engine::Cue;
use crate::engine::text::{LANGUAGES, Text};
use crate::sim::GameKind;
use crate::testing::{all_games, preset};

fn built_in_games() -> impl Iterator<Item = &'static GameKind> {
    all_games().iter().copied().take(3)
}

#[test]
fn every_goal_has_its_words_in_every_language() {
    for (game, language) in built_in_games().flat_map(|game| LANGUAGES.iter().map(move |one| (game, one))) {
        let missions = game.missions.iter().map(|mission| format!("mission.{}", mission.deed));
        let looks = game.looks.iter().map(|look| format!("look.{}", look.name));
        let prompts = game.tutorial.iter().map(|prompt| format!("tutorial.{}", prompt.deed));
        let checkpoints = game.checkpoints.iter().map(|checkpoint| checkpoint.title.to_owned());
        let text = Text::new(language, game.text);
        for key in missions.chain(looks).chain(prompts).chain(checkpoints) {
            assert!(text.find(&key).is_some(), "{} lacks {key} in {}", game.name, language.tag);
        }
    }
}

#[test]
fn no_mission_comes_twice_and_the_stars_pay_for_every_look() {
    for game in built_in_games() {
        for (index, mission) in game.missions.iter().enumerate() {
            assert!(!game.missions[..index].contains(mission), "{mission:?}");
        }
        assert!(game.looks.is_sorted_by_key(|look| look.stars));
        assert!(game.looks.iter().all(|look| (1..=game.missions.len()).contains(&(look.stars as usize))));
    }
}

#[test]
fn the_bot_unlocks_every_checkpoint_and_each_can_be_played() {
    for game in built_in_games().filter(|game| !game.checkpoints.is_empty()) {
        let mut deeds = BTreeSet::new();
        for seed in 1..=3 {
            let mut run = preset(game.name, "easy").start(seed);
            while !run.is_over() && run.ticks() < 72_000 {
                run.tick(run.bot_input());
                deeds.extend(run.cues.0.iter().filter_map(|cue| match cue {
                    Cue::Deed(deed) => Some(*deed),
                    _ => None,
                }));
            }
        }
        for checkpoint in game.checkpoints {
            assert!(deeds.contains(checkpoint.title), "{checkpoint:?}");
            preset(game.name, "arcade").tuned(checkpoint.tuning).unwrap().check_determinism(1, 600).unwrap();
        }
    }
}
