//! The course that chance makes.

use super::*;

fn kind_of(pipe: &Pipe) -> &'static str {
    pipe.kind.as_ref().map_or("", |kind| kind.name)
}

#[test]
fn the_course_is_the_same_whether_or_not_prizes_are_caught() {
    for (preset, seed) in [("arcade", 1), ("arcade", 2), ("easy", 3), ("hard", 4)] {
        let (mut greedy, mut cautious) = (start(preset, "", seed), start(preset, "", seed));
        let mut prizes_seen = 0;
        while flappy(&greedy).passed < 170 {
            assert_goes_on(&greedy);
            play(&mut greedy, 1);
            // This bot is not shown the prizes, and so catches them only by chance.
            let mut blind = cautious.clone();
            blind.game_mut::<Flappy>().course.prizes.clear();
            cautious.tick(blind.bot_input());

            let [one, other] = [&greedy, &cautious].map(|run| {
                let ahead = run
                    .game
                    .entities()
                    .into_iter()
                    .filter(|thing| thing.kind == "pipe" || thing.bounds.x > 150.0);
                ahead.map(|thing| (thing.kind, thing.bounds)).collect::<Vec<_>>()
            });
            assert_eq!(one, other, "{preset} at tick {}", greedy.ticks());
            prizes_seen += usize::from(one.iter().any(|(kind, _)| *kind == "prize"));
        }
        assert!(prizes_seen > 0 && greedy.score() > cautious.score() + 20, "{preset}");
    }
}

#[test]
fn arcade_starts_with_six_wide_mushrooms_and_then_narrows_and_speeds_up() {
    let met = pipes_met("arcade", 1, 9000);
    assert!((30..=31).contains(&met[0].0), "90 px of open sky at 3 px a tick");
    assert!(met[..6].iter().all(|(_, pipe)| pipe.is_springy()));
    assert!(met[6..].iter().all(|(_, pipe)| !pipe.is_springy()));
    for (made, (_, pipe)) in met.iter().enumerate().filter(|(_, (_, pipe))| pipe.kind.is_none()) {
        let least = 150.0 + 120.0 * 18.0 / (18.0 + made as f64);
        assert!((least - 1e-9..=least + 20.0 + 1e-9).contains(&pipe.gap), "pipe {made}");
    }
    let tuning: Tuning = start("arcade", "", 1).values().typed();
    assert_eq!(
        [0, 4, 5, 100, 500].map(|passed| (tuning.speed_at(passed) * 100.0).round()),
        [300.0, 300.0, 306.0, 420.0, 420.0]
    );
}

#[test]
fn each_kind_first_comes_within_a_row_of_its_turn_on_every_seed() {
    let tuning: Tuning = start("arcade", "", 1).values().typed();
    for seed in 0..10 {
        let met = pipes_met("arcade", seed, 13_000);
        for kind in tuning.towers.iter() {
            let first = met.iter().position(|(_, pipe)| kind_of(pipe) == kind.name).unwrap() as u32;
            assert!((kind.from..kind.from + 4).contains(&first), "{} at {first}", kind.name);
        }
    }
}

#[test]
fn kinds_come_again_by_their_weights() {
    let kinds = "tower.clear = true\ntower.rare.weight = 1\ntower.common.weight = 3\ntower.once.weight = 0";
    let tuning: Tuning = modded("flappy", kinds).start(1).values().typed();
    let mut planner = planner::Planner::new(&tuning, stepcade::Random::new(1));
    let names: Vec<_> = (0..10_000).map(|made| kind_of(&planner.next(0.0, made, made, &tuning).0)).collect();
    let count = |name| names.iter().filter(|&&other| other == name).count();
    // 40 % of the pipes are of some kind.
    assert!(count("rare").abs_diff(1000) < 100 && count("common").abs_diff(3000) < 150);
    assert_eq!(count("once"), 1);
}

#[test]
fn stairs_step_one_way_and_a_slalom_by_turns() {
    for (kind, spacing, steps) in
        [("stairs", 150.0, [50.0, 50.0, 50.0]), ("slalom", 220.0, [80.0, -80.0, 80.0])]
    {
        let met = pipes_met("arcade", 1, 13_000);
        let row: Vec<_> = met.iter().filter(|(_, pipe)| kind_of(pipe) == kind).take(4).collect();
        let middle = |place: usize| row[place].1.resting_top + row[place].1.gap / 2.0;
        let way = (middle(1) - middle(0)).signum();
        assert_eq!([1, 2, 3].map(|place| ((middle(place) - middle(place - 1)) * way).round()), steps);

        let mut run = start("arcade", "", 1);
        play(&mut run, row[1].0);
        let [.., first, second] = &flappy(&run).course.pipes[..] else { panic!("no row") };
        assert_eq!((second.x - first.x).round(), spacing);
    }
}

#[test]
fn the_gauntlet_has_plain_pipes_each_a_pixel_narrower() {
    let met = pipes_met("gauntlet", 1, 7000);
    assert!(met.len() > 90);
    for (made, (_, pipe)) in met.iter().enumerate() {
        assert_eq!((pipe.gap, pipe.stands_still(), kind_of(pipe)), (220.0 - made as f64, true, ""));
    }
}

#[test]
fn arcade_of_rules_1_has_no_kinds_and_no_prizes() {
    let mut run = Setup::new::<Flappy>("arcade").unwrap().with_rules(1).unwrap().start(1);
    while run.score() < 40 {
        assert_goes_on(&run);
        play(&mut run, 1);
        let Flappy { course, passed, score, .. } = flappy(&run);
        assert!(passed == score && course.prizes.is_empty());
        assert!(course.pipes.iter().all(|pipe| pipe.kind.is_none() && (150.0..=185.0).contains(&pipe.gap)));
    }
}
