//! Format 2, which carries a mod.

use super::*;
use crate::testing::{modded, preset};

const COURSE: &str = "pipe.1.y=300\npipe.2.y=260\n";

fn modded_flappy() -> Replay {
    sample(modded("flappy", COURSE), 600)
}

fn text_of(parts: &[(u32, &[u8])]) -> String {
    envelope::wrap(2, parts.iter().flat_map(|part| postcard::to_extend(part, Vec::new()).unwrap()).collect())
}

#[test]
fn a_run_without_notes_needs_it_only_for_a_mod() {
    let tuned = sample(modded("flappy", "gravity = 0.4"), 100).to_text();
    assert!(tuned.starts_with("stepcade-1-"));

    let written =
        sample(modded("flappy", "# Not for the teacher\npipe.1.y = 300\ngravity = 0.4\npipe.2.y: 260"), 600);
    let replay = read(&written.to_text()).unwrap();
    assert!(written.to_text().starts_with("stepcade-2-") && replay.is_tuned());
    assert_eq!((replay.setup.values.content().mod_text(), replay.setup.values.numbers()[0]), (COURSE, 0.4));
    assert!(!replay.retunes.is_empty() && replay.play().unwrap().has_won());
}

#[test]
fn a_mod_of_looks_alone_travels_too_and_is_no_tuning() {
    let setup = modded("planes", "enemy.scout.color = #00ff00");
    let replay = read(&setup.record(1).to_replay().to_text()).unwrap();
    assert_eq!(
        (replay.setup.values.content().mod_text(), replay.is_tuned()),
        ("enemy.scout.color=#00ff00\n", false)
    );
}

#[test]
fn the_largest_mod_fits() {
    let text = format!("pipe.1.y={}\n", "0".repeat(256 * 1024 - 10));
    let replay = read(&sample(modded("flappy", &text), 100).to_text()).unwrap();
    assert_eq!((replay.setup.values.content().mod_text(), replay.play().unwrap().ticks()), (&*text, 100));
}

#[test]
fn a_part_from_a_later_release_is_skipped_if_its_tag_is_even_and_refused_if_it_is_odd() {
    let replay = modded_flappy();
    let run = format::encode(&replay).unwrap();
    assert_eq!(text_of(&[(1, &run), (3, COURSE.as_bytes())]), replay.to_text());
    let with_part = |tag| text_of(&[(tag, b"later"), (3, COURSE.as_bytes()), (1, &run)]);
    assert_eq!(read(&with_part(1000)).unwrap().to_text(), replay.to_text());
    assert_refused(&with_part(5), "newer release");
}

#[test]
fn parts_that_are_missing_double_or_cut_are_refused() {
    let run = format::encode(&modded_flappy()).unwrap();
    let (run, course) = ((1, &run[..]), (3, COURSE.as_bytes()));
    for parts in [
        &[course, (2, &[0; 40])][..],
        &[run, run, course],
        &[run, course, course],
        &[(1, &run.1[..99]), course],
    ] {
        assert_refused(&text_of(parts), "altered");
    }
    let (_, bytes) = super::super::parts::encode(&modded_flappy()).unwrap();
    assert_refused(&envelope::wrap(2, bytes[..bytes.len() - 1].to_vec()), "altered");
}

#[test]
fn a_run_does_not_end_as_it_says_with_another_mod_or_none() {
    let run = format::encode(&sample(modded("flappy", COURSE), 100)).unwrap();
    for parts in [&[(1, &run[..])][..], &[(1, &run), (3, b"pipe.1.y=301\npipe.2.y=260")]] {
        assert!(read(&text_of(parts)).unwrap().play().is_err());
    }
}

#[test]
fn a_mod_with_a_key_of_a_later_release_says_so_in_one_line() {
    let run = format::encode(&sample(preset("flappy", "arcade"), 100)).unwrap();
    let message = read(&text_of(&[(1, &run), (3, b"pipe.1.wind=1\npipe.2.wind=1")])).err().unwrap();
    assert!(message.contains("newer release") && message.contains("pipe.1.wind") && !message.contains('\n'));
}

#[test]
fn damaged_parts_under_a_right_sum_are_refused_or_played_without_a_panic() {
    let sniper = include_str!("../../../../tests/cases/mods/planes.properties");
    let (_, bytes) = super::super::parts::encode(&sample(modded("planes", sniper), 120)).unwrap();
    let played = Cell::new(0);
    check(1500, edits(), |edits| {
        let Ok(replay) = read(&envelope::wrap(2, damage(&bytes, &edits))) else { return };
        assert!(read(&replay.to_text()).unwrap().is_same_run(&replay));
        let mut run = replay.setup.start(replay.setup.seed);
        while run.ticks() < 120 && replay.advance(&mut run) {}
        played.set(played.get() + 1);
    });
    assert!(played.get() > 0, "no case got as far as the game");
}
