//! What must hold in every preset of the three games.

mod any_mod;
mod content;
mod goals;
mod wins;

use std::collections::BTreeSet;

use stepcade::{Button, Scene, Setup, Vec2};

use crate::engine::Cue;
use crate::engine::draw::{Draw, Effects};
use crate::engine::text::{LANGUAGES, Text};
use crate::sim::Replay;
use crate::sim::draw_halfway;
use crate::testing::all_games;
use crate::testing::{built_in_presets, play};

/// Five minutes: a whole campaign of Plane War, and several bosses of Brawler.
const TICKS: u32 = 18_000;

/// The player's craft changes what fills the screen, so each counts as a preset of its own.
fn every_preset_and_choice() -> Vec<Setup> {
    let mut setups = Vec::new();
    for setup in built_in_presets() {
        let Some(choice) = setup.choice() else {
            setups.push(setup);
            continue;
        };
        let options = (0..choice.pictures.len()).map(|option| format!("{}={option}", choice.key));
        setups.extend(options.map(|option| setup.clone().tuned(&option).unwrap()));
    }
    setups
}

#[test]
fn steady_play_allocates_nothing_in_a_tick_or_a_draw() {
    for (setup, seed) in every_preset_and_choice().iter().flat_map(|setup| [(setup, 1), (setup, 2)]) {
        let (mut run, mut effects, mut scene) = (setup.start(seed), Effects::new(), Scene::default());
        // The first frame makes room for all the others.
        draw_halfway(&run, &mut scene);
        let allocations = allocation_counter::measure(|| {
            while run.ticks() < TICKS && !run.is_over() {
                play(&mut run, 1);
                effects.tick(&run.cues);
                draw_halfway(&run, &mut scene);
                effects.draw(&mut scene, false);
            }
        });
        assert!(run.ticks() > 3000, "too short a run to tell");
        assert_eq!(allocations.count_total, 0, "{} {}, seed {seed}", setup.game.name, setup.preset);
    }
}

#[test]
fn every_word_drawn_is_in_the_text_files_and_every_sound_is_made_ready() {
    for setup in built_in_presets() {
        let (mut run, mut scene, mut keys) = (setup.start(1), Scene::default(), BTreeSet::new());
        while run.ticks() < TICKS && !run.is_over() {
            play(&mut run, 1);
            for cue in &run.cues.0 {
                if let Cue::Sound(sound) = cue {
                    let is_listed = setup.game.sounds.iter().any(|listed| listed.name() == sound.name());
                    assert!(is_listed, "{}", sound.name());
                }
            }
            draw_halfway(&run, &mut scene);
            for draw in &scene.list {
                if let Draw::Text(label) = draw {
                    keys.insert(label.key(&scene).to_owned());
                }
            }
            keys.extend(run.game.award().map(|(_, key)| key.to_owned()));
        }
        let text = Text::new(&LANGUAGES[0], setup.game.text);
        keys.retain(|key| text.find(key).is_none());
        assert!(keys.is_empty(), "{} lacks {keys:?}", setup.game.name);
    }
}

#[test]
fn the_keys_are_those_of_the_manual() {
    use Button::*;
    for setup in built_in_presets() {
        let mut expected = match setup.game.name {
            "flappy" => vec![(Primary, "Space ArrowUp")],
            "planes" => vec![
                (Primary, "Space KeyQ Digit1"),
                (Secondary, "KeyE Digit2"),
                (Special, "KeyB Digit3"),
                (Up, "KeyW ArrowUp"),
            ],
            _ => vec![(Primary, "Space KeyW ArrowUp"), (Secondary, "KeyJ"), (Special, "KeyK")],
        };
        if setup.preset == "remix" {
            expected.push((Up, "KeyW"));
        }
        expected.extend([(Left, "KeyA ArrowLeft"), (Right, "KeyD ArrowRight"), (Down, "KeyS ArrowDown")]);
        let controls = setup.start(0).game.controls();
        for (button, codes) in expected {
            for code in codes.split(' ') {
                assert_eq!(controls.button_of(code), Some(button), "{code} in {}", setup.game.name);
            }
        }
    }
}

#[test]
fn a_recorded_replay_is_written_again_as_the_same_text() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert_eq!(Replay::from_text(&text, all_games()).unwrap().to_text(), text.trim());
    }
}

/// `tests/cli` verifies every recorded replay. This shows that they reach what they are kept for.
#[test]
fn the_recorded_replays_cover_a_campaign_a_boss_drags_and_aimed_throws() {
    let read = |text| Replay::from_text(text, all_games()).unwrap();
    let award = |text| read(text).play().unwrap().game.award().map(|(_, key)| key);
    assert_eq!(award(include_str!("../../../tests/replays/planes-arcade.replay")), Some("trophy.jelly"));
    assert_eq!(award(include_str!("../../../tests/replays/brawler-arcade.replay")), Some("crown"));

    let drags = read(include_str!("../../../tests/replays/planes-drag.replay"));
    assert!(drags.recording.inputs().filter(|input| input.drag() != Vec2::ZERO).count() > 100);
    let clicks = read(include_str!("../../../tests/replays/brawler-aim.replay"));
    assert!(
        clicks
            .recording
            .inputs()
            .filter(|input| input.aim().is_some() && input.pressed(Button::Special))
            .count()
            > 5
    );
}
