use super::*;
use crate::sim::draw_halfway;
use crate::testing::{any_tuning, count_seeds};

#[test]
fn the_bot_survives_18000_ticks_on_1000_seeds_of_each_preset_but_the_gauntlet() {
    for preset in ["arcade", "classic", "remix", "easy", "hard"] {
        let survivors = count_seeds(0..1000, |seed| {
            let mut run = start(preset, "", seed);
            let mut last_press = None;
            while run.ticks() < 18_000 && !run.is_over() {
                let input = run.bot_input();
                if input.pressed(FLAP) {
                    assert!(last_press.replace(run.ticks()).is_none_or(|last| run.ticks() - last >= 8));
                }
                run.tick(input);
            }
            !run.is_over() && run.score() > 50
        });
        assert_eq!(survivors, 1000, "{preset}");
    }
}

#[test]
fn the_bot_catches_most_prizes() {
    let (mut run, mut caught, mut missed) = (start("arcade", "", 1), 0, 0);
    while flappy(&run).passed < 300 {
        assert_goes_on(&run);
        let leaving = flappy(&run).course.prizes.len();
        play(&mut run, 1);
        let catches = deeds(&run).filter(|&(name, _)| name == "prize").count();
        caught += catches;
        missed += leaving.saturating_sub(flappy(&run).course.prizes.len() + catches);
    }
    assert!(caught > 30 && caught > missed, "{caught} caught, {missed} missed");
}

#[test]
fn the_gauntlet_ends_every_run_of_the_bot_once_the_gaps_are_narrow() {
    let ended = count_seeds(0..20, |seed| {
        let mut run = start("gauntlet", "", seed);
        play(&mut run, 18_000);
        run.is_over() && (100..160).contains(&run.score())
    });
    assert_eq!(ended, 20);
}

#[test]
fn the_bot_wins_the_example_mods() {
    let examples = [
        (include_str!("../../../../assets/mods/flappy/moon.properties"), 12),
        (include_str!("../../../../assets/mods/flappy/switchback.properties"), 18),
    ];
    for (text, pipes) in examples {
        for rules in [1, 2] {
            let setup = Setup::new::<Flappy>("arcade").unwrap().with_rules(rules).unwrap();
            let mut run = setup.modded(text).unwrap().start(1);
            play(&mut run, 6000);
            assert_eq!((run.has_won(), run.score()), (true, pipes), "rules {rules}");
        }
    }
}

#[test]
fn no_tuning_in_range_panics_hangs_or_piles_up_pipes() {
    any_tuning::<Flappy>(300, 400, |run| assert!(flappy(run).course.pipes.len() < 1100));
}

#[test]
fn ticking_and_drawing_allocate_nothing() {
    let (mut run, mut scene) = (start("arcade", "", 1), Scene::default());
    draw_halfway(&run, &mut scene);
    let allocations = allocation_counter::measure(|| {
        while flappy(&run).passed < 170 {
            assert_goes_on(&run);
            play(&mut run, 1);
            draw_halfway(&run, &mut scene);
        }
    });
    assert_eq!(allocations.count_total, 0);
}
