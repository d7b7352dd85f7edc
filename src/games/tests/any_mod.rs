//! No mod that is allowed breaks a game. To try many more: `FUZZ_SEEDS=5000 cargo test --lib any_mod`.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use stepcade::{Random, Run, Scene, Setup, Vec2, vec2};

use crate::engine::draw::{Draw, Effects};
use crate::sim::{Replay, draw_halfway};
use crate::testing::any_mod::any_mod;
use crate::testing::{all_games, preset};

/// Runs a check for each seed, and names the one that fails.
fn for_seeds(usual_count: u32, mut check: impl FnMut(u32)) {
    let count = std::env::var("FUZZ_SEEDS").map_or(usual_count, |count| count.parse().unwrap());
    for seed in 0..count {
        assert!(catch_unwind(AssertUnwindSafe(|| check(seed))).is_ok(), "with seed {seed}");
    }
}

/// The most that there may be of everything together, terrain and the player's own shots too.
fn most_things(game: &str) -> usize {
    match game {
        "flappy" => 100,
        "planes" => 4700,
        _ => 500,
    }
}

fn is_finite(point: Vec2) -> bool {
    point.x.is_finite() && point.y.is_finite()
}

fn assert_sound(run: &Run, scene: &mut Scene) {
    let state = run.state();
    assert!(state.entities.len() <= most_things(state.game), "{} things", state.entities.len());
    assert!(!state.won || run.is_over());
    for thing in state.entities.iter().chain([&state.player]) {
        assert!(thing.numbers().all(|(_, number)| number.is_finite()), "{thing:?}");
    }
    draw_halfway(run, scene);
    for draw in &scene.list {
        let [place, size] = match *draw {
            Draw::Sprite(ref stamp) | Draw::Tiles(ref stamp, _) => [stamp.at, stamp.size],
            Draw::Rect(rect, _) => [rect.center(), vec2(rect.w, rect.h)],
            Draw::Circle { center, radius, .. } => [center, vec2(radius, radius)],
            Draw::Line { from, to, .. } => [from, to],
            Draw::Text { .. } | Draw::Sky { .. } => continue,
        };
        assert!(is_finite(place) && is_finite(size), "{place:?} {size:?}");
    }
}

/// The bot plays, and the run is then played again from its replay. Gives the run at its end.
fn assert_playable(setup: &Setup, seed: u32, ticks: u32) -> Run {
    let (mut timeline, mut scene, mut effects) = (setup.record(seed), Scene::default(), Effects::new());
    while timeline.run().ticks() < ticks && !timeline.run().is_over() {
        timeline.record(timeline.run().bot_input());
        effects.tick(&timeline.run().cues);
        if timeline.run().ticks() % 16 == 1 || timeline.run().is_over() {
            assert_sound(timeline.run(), &mut scene);
        }
    }
    let text = timeline.to_replay().to_text();
    let replay = Replay::from_text(&text, all_games()).unwrap();
    assert_eq!(replay.play().unwrap().checksum(), timeline.run().checksum());
    assert!(replay.setup.values.plays_as(&setup.values) && replay.to_text() == text);
    timeline.run().clone()
}

/// Most wild mods would end a run at once, or never get to a boss. So they take turns with `tunings` that help.
fn play_many_mods(game: &str, count: u32, tunings: &[&str]) {
    let mut endings = BTreeSet::new();
    for_seeds(count, |seed| {
        let setup = preset(game, if seed % 8 == 7 { "classic" } else { "arcade" });
        let text = any_mod(&setup.values, seed);
        let setup = setup.modded(text).unwrap_or_else(|error| panic!("{error}"));
        let setup = setup.tuned(tunings[seed as usize % tunings.len()]).unwrap();
        let end = assert_playable(&setup, seed, 2000);
        endings.insert((end.is_over(), end.has_won()));
        setup.check_determinism(seed, 300).unwrap();
    });
    assert_eq!(endings.len(), 3, "some runs must go on, some be lost and some be won: {endings:?}");
}

#[test]
fn of_flappy_plays() {
    play_many_mods("flappy", 100, &["", "gravity=0.4;jump_force=-7;pipe_speed=2;pipe_gap=400"]);
}

#[test]
fn of_plane_war_plays() {
    let hardy = "lives=6;safe_time=600;cannon_damage=500";
    let frail =
        "lives=1;bombs=0;player_core=60;player_speed=1;cannon_damage=1;lightning_damage=1;fire_rate=3";
    play_many_mods("planes", 60, &["", frail, hardy, &format!("{hardy};boss_rush=true;toughness=0.1")]);
}

#[test]
fn of_brawler_plays() {
    let hardy = "health=10;safe_ticks=300;stage_length=30";
    let one_boss = "boss_rush=true;boss_health=0.1;first_stage=1;endless=false;stage.1.wins=true";
    play_many_mods("brawler", 100, &["", hardy, &format!("{hardy};{one_boss}")]);
}

/// The slips of a person who edits: a piece is lost, or lands somewhere else, or a sign is typed.
fn damaged(text: &str, random: &mut Random) -> Vec<u8> {
    const SIGNS: &[u8] = b"().,=:#-\\ \n\t\x0009e\xff";
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.whole(1, 3) {
        let [at, from] = [(); 2].map(|()| random.whole(0, bytes.len() as u32) as usize);
        let piece = from..(from + random.whole(1, 30) as usize).min(bytes.len());
        match random.whole(0, 2) {
            0 => _ = bytes.drain(piece),
            1 => _ = bytes.splice(at..at, bytes[piece].to_vec()),
            _ => bytes.insert(at, SIGNS[random.whole(0, SIGNS.len() as u32 - 1) as usize]),
        }
    }
    bytes
}

#[test]
fn that_is_damaged_plays_or_is_refused_with_its_lines() {
    let mut accepted = 0;
    for_seeds(900, |seed| {
        let setup = preset(["flappy", "planes", "brawler"][seed as usize % 3], "arcade");
        let text =
            if seed % 2 == 0 { setup.game.content_text().to_owned() } else { any_mod(&setup.values, seed) };
        match setup.modded(damaged(&text, &mut Random::new(seed))) {
            Ok(setup) => {
                assert_playable(&setup, seed, 200);
                accepted += 1;
            }
            Err(error) => {
                for fault in error.to_string().split('\n') {
                    let is_of_file = fault.contains("UTF-8") || fault.contains("more faults");
                    assert!(
                        (fault.starts_with("line ") || is_of_file) && !fault.contains("error."),
                        "{fault}"
                    );
                }
            }
        }
    });
    assert!(accepted > 30, "only {accepted} got as far as the game");
}
