//! The shape of a run: ambushes, tallies, the victory, practice and goals.

use std::collections::BTreeMap;

use super::arena::{ENDING_TICKS, TALLY_TICKS};
use super::item::ItemKind;
use super::*;
use crate::engine::Span;

/// Shuts the hero into the first ambush.
fn ambushed(tuning: &str) -> Run {
    let mut run = start("arcade", &format!("stage.1.opening=none;ambush.glade.at=0;{tuning}"), 1);
    until(&mut run, Input::hold(Button::Right), |run| game(run).closed_arena().is_some());
    run
}

/// Removes each wave as it comes, until the way is free. Returns who was in them.
fn waves_of(run: &mut Run) -> Vec<Vec<&'static str>> {
    let mut waves = Vec::new();
    while game(run).closed_arena().is_some() {
        assert!(run.ticks() < 2000);
        let wave: Vec<_> = arrange(run).enemies.drain(..).map(|enemy| enemy.kind.name).collect();
        waves.extend((!wave.is_empty()).then_some(wave));
        idle(run, 1);
    }
    waves
}

#[test]
fn an_ambush_sends_growing_waves_and_ends_with_a_heart_and_a_gem() {
    let mut run = ambushed("ambush.glade.waves=3;ambush.glade.enemies=frog, wasp, boar");
    let expected = [vec!["frog", "wasp"], vec!["boar", "frog", "wasp"], vec!["boar", "frog", "wasp", "boar"]];
    assert_eq!(waves_of(&mut run), expected);
    assert_eq!(deeds(&run), ["ambush", "flawless-ambush"]);
    let prizes: Vec<_> = game(&run).items.iter().map(|item| item.kind).collect();
    assert_eq!(prizes[..2], [ItemKind::Health, ItemKind::Gem]);
}

#[test]
fn an_ambush_with_no_list_takes_those_that_come_by_chance_there() {
    assert_eq!(waves_of(&mut ambushed("enemy.boar.from_score=0")), [vec!["boar"; 2], vec!["boar"; 3]]);
    assert_eq!(waves_of(&mut ambushed("enemy.turnip.remove=true")).len(), 0);
}

#[test]
fn an_ambusher_bars_the_way_and_does_no_harm_while_it_appears() {
    let mut run = ambushed("ambush.glade.enemies=cactus;enemy.cactus.attack=none");
    until(&mut run, Input::default(), |run| !game(run).enemies.is_empty());
    arrange(&mut run).hero.body.rect.x = enemy(&run).body.rect.x;
    assert_eq!(until(&mut run, Input::default(), |run| hero(run).health == 4), enemy::ARRIVAL_TICKS);
    arrange(&mut run).hero.safety = 1000;
    repeat(&mut run, Input::hold(Button::Right), 400);
    assert_eq!(Some(hero(&run).body.rect.right() - FIELD.x), game(&run).closed_arena());
}

fn with_boss_beaten(stage: u32, tuning: &str) -> Run {
    let mut run = in_arena(stage, tuning);
    let world = arrange(&mut run);
    world.enemies.clear();
    world.tally = Tally { defeats: 70, best_combo: 20, hits_taken: 4, hits_before_arena: 3 };
    idle(&mut run, 1);
    run
}

#[test]
fn the_tally_pays_for_defeats_the_best_combo_and_few_hits_and_then_opens_the_way() {
    let mut run = with_boss_beaten(1, "");
    assert_eq!((run.score(), deeds(&run)), (70 * 10 + 20 * 30 + 6 * 400, vec!["clear"]));
    assert_eq!(until(&mut run, Input::default(), |run| game(run).closed_arena().is_none()), TALLY_TICKS);
    assert_eq!(game(&run).tally.defeats, 0);
}

#[test]
fn the_third_boss_wins_the_run_unless_it_is_endless() {
    let [mut won, mut endless] = ["", "endless=true"].map(|tuning| with_boss_beaten(3, tuning));
    let score = won.score();
    idle(&mut won, ENDING_TICKS - 1);
    assert!(!won.is_over());
    idle(&mut won, 1);
    assert_eq!((won.has_won(), won.score() - score), (true, 5000));
    assert_eq!(won.game.award().map(|(_, key)| key), Some("crown"));
    idle(&mut endless, ENDING_TICKS);
    assert!(!endless.is_over() && game(&endless).closed_arena().is_none());
}

#[test]
fn practice_is_one_stage_or_one_boss_and_ends_with_it() {
    let bosses = ["boss.mantis", "boss.vulture", "boss.bear"];
    for (checkpoint, nth) in goals::CHECKPOINTS.iter().zip(0..) {
        let (mut run, mut done) = (start("arcade", checkpoint.tuning, 1), Vec::new());
        while !run.is_over() {
            assert!(run.ticks() < 30_000);
            arrange(&mut run).hero.heal();
            play(&mut run, 1);
            done.extend(deeds(&run).into_iter().filter(|deed| *deed == "ambush" || bosses.contains(deed)));
        }
        let ambushes = if checkpoint.title.starts_with("stage") { 2 } else { 0 };
        assert_eq!(done, [vec!["ambush"; ambushes], vec![bosses[nth / 2]]].concat());
        assert!(run.has_won());
    }
}

#[test]
fn every_mission_and_prompt_is_done_by_a_bot_that_cannot_be_hurt() {
    let (mut most, mut all) = (BTreeMap::new(), BTreeMap::new());
    for seed in 0..8 {
        let (mut run, mut counts) = (start("hard", "", seed), BTreeMap::new());
        while !run.is_over() {
            assert!(run.ticks() < 100_000);
            arrange(&mut run).hero.safety = 2;
            play(&mut run, 1);
            for cue in &run.cues.0 {
                match *cue {
                    Cue::Deed(deed) => *counts.entry(deed).or_insert(0) += 1,
                    Cue::Reach(deed, level) => {
                        _ = counts.insert(deed, level.max(*counts.get(deed).unwrap_or(&0)))
                    }
                    _ => (),
                }
            }
        }
        counts.insert("score", run.score() as u32);
        for (deed, count) in counts {
            most.insert(deed, count.max(*most.get(deed).unwrap_or(&0)));
            *all.entry(deed).or_insert(0) += count;
        }
    }
    for mission in goals::MISSIONS {
        let counts = if mission.span == Span::AllRuns { &all } else { &most };
        assert!(counts.get(mission.deed) >= Some(&mission.amount), "{mission:?}");
    }
    assert!(goals::TUTORIAL.iter().all(|prompt| all.contains_key(prompt.deed)));
}
