use std::collections::BTreeSet;

use super::*;
use crate::testing::{any_tuning, count_seeds};

fn count_things(run: &Run) -> usize {
    let game = planes(run);
    game.shots.len() + game.enemies.len() + game.bullets.len() + game.pickups.len()
}

#[test]
fn in_rules_1_the_bot_beats_the_first_boss_on_at_least_36_of_40_seeds() {
    let wins = count_seeds(0..40, |seed| {
        let mut run = start_in_rules_1("arcade", &format!("craft={}", seed % 3), seed);
        let has_won = |run: &Run| matches!(planes(run).campaign.part, Part::Victory { .. });
        while !has_won(&run) && !run.is_over() && run.ticks() < 9000 {
            run.tick(run.bot_input());
        }
        has_won(&run)
    });
    assert!(wins >= 36, "{wins}");
}

#[test]
fn in_rules_1_the_bot_finishes_the_campaign_in_each_craft_meeting_every_kind_phase_and_tune() {
    for craft in 0..3 {
        let mut run = start_in_rules_1("arcade", &format!("craft={craft}"), craft);
        let (mut met, mut tunes, mut trophies) = (BTreeSet::new(), Vec::new(), Vec::new());
        while planes(&run).campaign.lap(&tuning_of(&run)) == 0 {
            run.tick(run.bot_input());
            assert!(!run.is_over() && run.ticks() < 20_000);
            met.extend(planes(&run).enemies.iter().map(|enemy| (enemy.kind.name, enemy.phase)));
            tunes.extend(planes(&run).music().and_then(|tune| tune.name().strip_prefix("planes/")));
            trophies.extend(run.game.award().map(|(_, name)| name));
        }
        tunes.dedup();
        trophies.dedup();
        assert_eq!(met.len(), 9 + 3 * 3, "nine kinds, and three phases of three bosses");
        assert_eq!(tunes.join(" "), "stage-1 boss stage-1 stage-2 boss stage-2 stage-3 boss stage-3 stage-1");
        assert_eq!(trophies, ["trophy.crab", "trophy.moth", "trophy.jelly"]);
    }
}

#[test]
fn the_bot_lasts_five_minutes_in_classic() {
    for seed in 0..10 {
        let mut run = start("classic", "", seed);
        play(&mut run, 18_000);
        assert!(!run.is_over() && run.score() > 5000, "seed {seed}: {} at {}", run.score(), run.ticks());
    }
}

#[test]
fn things_do_not_pile_up_over_an_hour() {
    for (preset, tuning, limit) in [("endless", "craft=2;boss_time=0", 700), ("classic", "", 40)] {
        let mut run = start(preset, tuning, 1);
        run.game_mut::<Planes>().player.safe_ticks = u32::MAX;
        for tick in 0..60 * 60 * 60 {
            let sweep = if tick / 70 % 2 == 0 { Button::Left } else { Button::Right };
            run.tick(Input::hold(Buttons::from(CANNON).with(LIGHTNING).with(sweep)));
            assert!(count_things(&run) < limit, "{preset}: {} at {tick}", count_things(&run));
        }
        assert!(!run.is_over() && (preset == "classic" || planes(&run).campaign.lap(&tuning_of(&run)) > 1));
    }
}

#[test]
fn a_clone_goes_on_exactly_as_the_original() {
    let mut run = start("arcade", "craft=2;first_stage=2", 5);
    play(&mut run, 700);
    let mut clone = run.clone();
    for _ in 0..1500 {
        let before = run.checksum();
        run.tick(run.bot_input());
        clone.tick(clone.bot_input());
        assert!(run.checksum() == clone.checksum() && run.checksum() != before);
    }
}

#[test]
fn no_tuning_in_range_panics_hangs_or_piles_up_things() {
    // The most shots: seven every third tick, crawling up the tallest field.
    any_tuning::<Planes>(120, 1500, |run| assert!(count_things(run) < 3800));
}

#[test]
fn no_tick_of_a_whole_campaign_allocates() {
    for craft in 0..3 {
        let mut run = start("arcade", &format!("craft={craft}"), 1);
        while !run.is_over() {
            let allocations = allocation_counter::measure(|| play(&mut run, 1));
            assert_eq!(allocations.count_total, 0, "craft {craft} at tick {}", run.ticks());
        }
        assert!(run.has_won());
    }
}
