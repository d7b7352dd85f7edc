//! The seed decides the course, and play does not.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Where each enemy of the waves was, by its stage, its tick of arrival, its place in that tick and its age.
type Sightings = BTreeMap<(u32, u32, usize, u32), (&'static str, Vec2)>;

fn watch(mut run: Run, input: impl Fn(&Run) -> Input) -> Sightings {
    let (mut sightings, mut arrivals) = (Sightings::new(), BTreeMap::new());
    make_safe(&mut run);
    while !run.is_over() {
        run.tick(input(&run));
        let game = run.game_mut::<Planes>();
        game.enemies.iter_mut().filter(|enemy| enemy.is_boss).for_each(|boss| boss.health -= 4.0);
        for (place, enemy) in game.enemies.iter().filter(|enemy| enemy.mover.age == 0).enumerate() {
            let tick = if enemy.is_boss { u32::MAX - enemy.kind.points } else { game.campaign.part_ticks };
            arrivals.insert(enemy.id, (game.campaign.number, tick, place));
        }
        // Darts and missiles fly at the craft.
        let is_on_course =
            |enemy: &&Enemy| enemy.mover.age == 0 || !["dart", "missile"].contains(&enemy.kind.name);
        for enemy in game.enemies.iter().filter(|enemy| enemy.mover.age % 40 == 0).filter(is_on_course) {
            let (stage, tick, place) = arrivals[&enemy.id];
            sightings.insert((stage, tick, place, enemy.mover.age), (enemy.kind.name, enemy.mover.at));
        }
    }
    assert!(run.has_won());
    sightings
}

fn dealt(stage: u32, seed: u32, tuning: &Tuning) -> Vec<(u32, &'static str)> {
    let course = Course::new(Random::new(seed), stage, tuning);
    let mut waves: Vec<_> =
        course.waves.iter().filter_map(|dealt| Some((dealt.start?, dealt.wave.name))).collect();
    waves.sort();
    waves
}

#[test]
fn a_bot_and_a_craft_that_never_fires_meet_the_same_enemies_on_the_same_ticks_and_paths() {
    for seed in 0..3 {
        let idle = watch(start("arcade", "", seed), |_| Input::default());
        let busy = watch(start("hard", "craft=2;bomb_damage=0;lightning_damage=1", seed), Run::bot_input);
        let arrivals = |all: &Sightings| all.keys().filter(|key| key.3 == 0).copied().collect::<Vec<_>>();
        assert!(arrivals(&idle).len() > 700 && arrivals(&idle) == arrivals(&busy));
        assert!(busy.iter().all(|(key, sighting)| idle.get(key).is_none_or(|other| other == sighting)));
        assert!(busy.iter().any(|(key, (kind, _))| *kind == "mine" && key.3 >= 80));
    }
}

#[test]
fn practice_has_the_waves_of_the_whole_run() {
    let mut whole = start("arcade", "stage.1.clear=true;stage.1.boss=none", 9);
    idle_until(&mut whole, |game| game.campaign.number == 1);
    let times = |run: &Run| planes(run).course.waves.iter().map(|dealt| dealt.start).collect::<Vec<_>>();
    assert_eq!(times(&whole), times(&start("arcade", "first_stage=2", 9)));
}

#[test]
fn seeds_deal_other_waves_in_another_order_at_the_same_times_and_of_like_worth() {
    let tuning = tuning_of(&start("arcade", "", 1));
    for stage in 0..3 {
        let deals: Vec<_> = (0..200).map(|seed| dealt(stage, seed, &tuning)).collect();
        for pair in deals.windows(2) {
            let slots = || pair[0].iter().zip(&pair[1]);
            assert!(pair[0].len() == pair[1].len() && slots().all(|(one, other)| one.0 == other.0));
            assert!(slots().filter(|(one, other)| one.1 != other.1).count() > pair[0].len() * 2 / 5);
        }
        let casts: BTreeSet<BTreeSet<_>> =
            deals.iter().map(|deal| deal.iter().map(|wave| wave.1).collect()).collect();
        assert!(casts.len() > 180);

        let worth = |&(_, name): &(u32, &str)| {
            let wave = tuning.waves.named(name);
            wave.count * (1 + u32::from(wave.twins)) * wave.enemy.points
        };
        let worths = || deals.iter().map(|deal| deal.iter().map(worth).sum::<u32>());
        assert!(worths().max().unwrap() * 100 <= worths().min().unwrap() * 102);
    }
}

#[test]
fn on_every_seed_each_kind_is_first_met_at_the_same_time_and_by_itself() {
    let tuning = tuning_of(&start("arcade", "", 1));
    let first_meetings = |seed| {
        let waves =
            (0..3).flat_map(|stage| dealt(stage, seed, &tuning).into_iter().map(move |wave| (stage, wave)));
        let mut met = BTreeSet::new();
        let firsts = waves.map(|(stage, (tick, name))| (stage, tick, tuning.waves.named(name).enemy.name));
        firsts.filter(|&(.., kind)| kind != "coil" && met.insert(kind)).collect::<Vec<_>>()
    };
    let firsts = first_meetings(0);
    assert!(firsts.windows(2).all(|pair| pair[0].0 < pair[1].0 || pair[1].1 - pair[0].1 >= 5 * 60));
    assert!(firsts.len() == 22 && (1..100).all(|seed| first_meetings(seed) == firsts));
}

#[test]
fn a_mods_own_wave_comes_just_as_it_says_among_the_shuffled_ones() {
    let lines =
        "enemy.x1.like=fighter;enemy.x1.health=77;wave.w.stage=1;wave.w.enemy=x1;wave.w.at=12.5;wave.w.x=0.2";
    for seed in 0..5 {
        let mut run = start("arcade", &format!("{lines};wave.w.may_mirror=false"), seed);
        play(&mut run, 751);
        let last = planes(&run).enemies.last().unwrap();
        assert_eq!((last.kind.name, last.mover.age, last.mover.at.x, last.health), ("x1", 0, 90.0, 77.0));
    }
}

#[test]
fn scatter_moves_a_wave_no_further_than_it_says() {
    let places = (0..40).map(|seed| {
        let mut run = start("arcade", "wave.sea-1.at=0;wave.sea-1.scatter=0.2", seed);
        idle(&mut run, 1);
        planes(&run).enemies[0].mover.at.x as u32
    });
    let places: BTreeSet<_> = places.collect();
    assert!(places.len() > 30 && places.iter().all(|x| (135..=315).contains(x)));
}

#[test]
fn every_wave_shows_itself_and_leaves_soon_if_nobody_shoots() {
    for number in 1..=3 {
        let mut run = start("arcade", &format!("first_stage={number}"), number);
        make_safe(&mut run);
        let mut seen = BTreeSet::new();
        while planes(&run).campaign.part == Part::Waves {
            idle(&mut run, 1);
            let on_screen = |enemy: &&Enemy| Rect::new(10.0, 100.0, 430.0, 400.0).overlaps(enemy.trail());
            seen.extend(planes(&run).enemies.iter().filter(on_screen).map(|enemy| enemy.id));
            assert!(run.ticks() < 165 * 60);
        }
        assert_eq!(seen.len(), planes(&run).enemies_sent as usize);
    }
}
