//! How a stage and a run end.

use super::*;
use crate::testing::stamps_of;
use tally::Medal;

/// Gives the boss's name.
fn beat_boss(run: &mut Run) -> &'static str {
    idle_until(run, |game| game.campaign.part == Part::Boss);
    let boss = &mut run.game_mut::<Planes>().enemies[0];
    boss.health = 0.0;
    let name = boss.kind.name;
    idle(run, 1);
    name
}

#[test]
fn the_last_boss_has_an_encore_and_then_an_ending_that_pays_for_each_life() {
    let mut run = start("arcade", "boss_rush=true", 1);
    assert_eq!([(); 4].map(|()| beat_boss(&mut run)), ["boss-crab", "boss-moth", "boss-jelly", "boss-eye"]);
    idle(&mut run, 400);
    let before = run.score();
    idle_until(&mut run, |game| game.campaign.part == Part::Ending);
    assert_eq!((planes(&run).player.lives, run.score() - before), (5, 5 * 25_000));
    idle(&mut run, 419);
    assert!(!run.is_over());
    idle(&mut run, 1);
    assert!(run.has_won() && run.is_over());
    assert_eq!(run.game.award().map(|(_, trophy)| trophy), Some("trophy.eye"));
}

#[test]
fn endless_goes_on_to_a_harder_first_stage() {
    let mut run = start("endless", "boss_rush=true", 1);
    let first = [(); 5].map(|()| {
        idle_until(&mut run, |game| game.campaign.part == Part::Boss);
        (healths(&run)[0], beat_boss(&mut run))
    });
    assert_eq!(first[4], (first[0].0 * 1.375, "boss-crab"));
}

#[test]
fn a_stage_that_a_mod_adds_comes_before_the_victory() {
    let mut run = start("arcade", "boss_rush=true;first_stage=3;stage.4.boss=bomber", 1);
    assert_eq!([(); 3].map(|()| beat_boss(&mut run)), ["boss-jelly", "boss-eye", "bomber"]);
    idle_until(&mut run, Planes::has_won);
}

#[test]
fn a_boss_that_is_stalled_gets_away_and_the_run_is_lost() {
    for preset in ["arcade", "easy", "hard", "endless"] {
        let mut run = start(preset, "", 1);
        make_safe(&mut run);
        idle_until(&mut run, |game| game.campaign.part == Part::Boss);
        let limit = tuning_of(&run).boss_time;
        idle(&mut run, limit + 149);
        assert!(!run.is_over() && planes(&run).enemies.is_empty());
        idle(&mut run, 1);
        assert!(run.is_over() && !run.has_won() && run.game.award().is_none());
    }
}

#[test]
fn the_tally_adds_up_to_the_stages_points() {
    let (mut run, mut before) = (start("easy", "", 1), 0);
    let tuning = tuning_of(&run);
    for stage in 1..=2 {
        while !matches!(planes(&run).campaign.part, Part::Victory { .. }) {
            assert_goes_on(&run);
            play(&mut run, 1);
        }
        play(&mut run, 500);
        let lines: Vec<_> = planes(&run).tally_lines(&tuning).collect();
        assert_eq!(lines.iter().map(|line| line.points).sum::<i64>(), run.score() - before);
        assert!(lines.len() == 5 && (60..=100).contains(&lines[0].count) && lines[0].points > 0);
        assert_eq!(stamps_of("planes/medal", &run).len(), 1);
        idle_until(&mut run, |game| game.campaign.number == stage);
        before = run.score();
    }
}

#[test]
fn gold_takes_all_five_merits_and_silver_three() {
    let medals = [(50, 30, false), (49, 29, false), (49, 29, true)].map(|(close_kills, grazes, is_hit)| {
        let mut run = start("arcade", "boss_rush=true", 1);
        let tally = &mut run.game_mut::<Planes>().tally;
        (tally.close_kills.count, tally.grazes.count) = (close_kills, grazes);
        if is_hit {
            hit_player(&mut run);
        }
        beat_boss(&mut run);
        assert_eq!(planes(&run).tally.hits.points, if is_hit { 0 } else { 10_000 });
        assert_eq!(planes(&run).tally.quick_win.points, 3599 * 15);
        planes(&run).medal(&tuning_of(&run))
    });
    assert!(medals == [Medal::Gold, Medal::Silver, Medal::Bronze]);
}

#[test]
fn every_text_key_in_the_tables_has_its_words() {
    let english = crate::engine::text::properties::read(Planes::TEXT[0].1).unwrap();
    for run in [start("arcade", "", 1), start_in_rules_1("arcade", "", 1)] {
        let tuning = tuning_of(&run);
        let keys = tuning.enemies.iter().flat_map(|kind| [kind.title, kind.trophy]);
        let keys = keys.chain(tuning.stages.iter().map(|stage| stage.title));
        for key in keys.chain(tuning.waves.iter().map(|wave| wave.caption)).filter(|key| !key.is_empty()) {
            assert!(english.iter().any(|entry| entry.key == key), "{key}");
        }
    }
}
