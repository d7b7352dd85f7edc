//! The missions, the tutorial and practice can be done. Deeds are not public, so the modelled players come here.

// These tests need only some of its skills and habits.
#[allow(dead_code)]
#[path = "../../../../tests/players/planes/model.rs"]
mod model;

use std::collections::BTreeMap;

use super::*;
use crate::engine::Span;
use model::{EXPERT, Model, NOVICE, Skill};

/// On the last tick.
fn count_deeds(run: &Run, name: &str) -> u32 {
    run.cues.0.iter().filter(|cue| matches!(cue, Cue::Deed(deed) if *deed == name)).count() as u32
}

/// How often each deed was done in a run, or how far it got.
fn deeds_of(skill: Skill, full_sky: usize, seed: u32) -> BTreeMap<&'static str, u32> {
    let mut run = start("arcade", &format!("craft={}", seed % 3), seed);
    let (mut model, mut deeds) = (Model::new(skill, seed % 3, seed), BTreeMap::new());
    while !run.is_over() {
        // Now and then it does as a mission says, and bombs a full sky.
        let bombs = seed.is_multiple_of(4) && planes(&run).bullets.len() >= full_sky;
        run.tick(model.input(&run).with_press(Buttons::NONE.with_if(BOMB, bombs)));
        for &cue in &run.cues.0 {
            match cue {
                Cue::Deed(deed) => *deeds.entry(deed).or_default() += 1,
                Cue::Reach(deed, level) => _ = deeds.insert(deed, level.max(*deeds.get(deed).unwrap_or(&0))),
                _ => (),
            }
        }
    }
    deeds.insert("score", run.score().max(0) as u32);
    deeds
}

#[test]
fn a_modelled_novice_can_do_the_first_third_of_the_missions_and_an_expert_all() {
    for (skill, full_sky, missions) in [(NOVICE, 12, &Planes::MISSIONS[..8]), (EXPERT, 60, Planes::MISSIONS)]
    {
        let runs: Vec<_> = (0..12).map(|seed| deeds_of(skill, full_sky, seed)).collect();
        for mission in missions {
            let amounts = runs.iter().filter_map(|deeds| deeds.get(mission.deed).copied());
            let best = if mission.span == Span::AllRuns { amounts.sum() } else { amounts.max().unwrap_or(0) };
            assert!(best >= mission.amount, "{mission:?}: {best}");
        }
    }
}

#[test]
fn a_modelled_novice_gets_through_the_tutorial_in_the_first_minute() {
    let finishes = (0..12).filter(|&seed| {
        let (mut run, mut model) = (start("arcade", "", seed), Model::new(NOVICE, 0, seed));
        Planes::TUTORIAL.iter().all(|prompt| {
            let mut times = 0;
            while times < prompt.times && run.ticks() < 3600 && !run.is_over() {
                // It does as it is asked where a button is all that it takes.
                let input = model.input(&run).with_press(Buttons::NONE.with_if(BOMB, prompt.deed == "bomb"));
                run.tick(input);
                times += count_deeds(&run, prompt.deed);
            }
            times >= prompt.times
        })
    });
    let count = finishes.count();
    assert!(count >= 9, "{count}");
}

#[test]
fn nothing_fires_in_the_first_twenty_seconds() {
    for seed in 0..10 {
        let mut run = start("arcade", "", seed);
        make_safe(&mut run);
        idle_until(&mut run, |game| !game.bullets.is_empty());
        assert!(run.ticks() > 20 * 60);
    }
}

#[test]
fn practice_begins_at_its_checkpoint_and_ends_with_that_stage() {
    for checkpoint in Planes::CHECKPOINTS {
        let (mut run, mut met) = (start("endless", checkpoint.tuning, 1), Vec::new());
        let stage = planes(&run).campaign.number;
        make_safe(&mut run);
        while !run.is_over() {
            play(&mut run, 1);
            met.extend(run.cues.0.iter().filter_map(|cue| match cue {
                Cue::Deed(deed) if deed.contains('.') => Some(*deed),
                _ => None,
            }));
        }
        assert!(run.has_won() && planes(&run).campaign.number == stage);
        assert!(met[0] == checkpoint.title || met[1..] == [checkpoint.title], "{met:?}");
    }
}

#[test]
fn a_bullet_that_two_bolts_meet_is_burnt_once() {
    let mut run = empty_stage("");
    fire_bullet(&mut run, vec2(0.0, -200.0), Vec2::ZERO);
    let game = run.game_mut::<Planes>();
    let bolt = Shot::new(shot::Weapon::Lightning, game.bullets[0].at, vec2(0.0, -1.0));
    game.shots.extend([bolt; 2]);
    idle(&mut run, 1);
    assert_eq!(count_deeds(&run, "burnt-bullet"), 1);
}
