//! Each limit in `docs/mods.md` holds exactly. Those of live things are in the games' tests.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

/// The mod for `limit` is accepted, and that for one more is refused with these words.
#[track_caller]
fn assert_limit(game: &str, limit: usize, words: &str, mod_for: impl Fn(usize) -> String) {
    modded(game, &mod_for(limit));
    assert_fault(game, &mod_for(limit + 1), words);
}

#[test]
fn of_size() {
    assert_limit("flappy", 256 * 1024, "limit of 256 KiB", |size| {
        format!("pipe.1.y=1{}", " ".repeat(size - 10))
    });
}

#[test]
fn of_size_holds_for_two_mods_together() {
    let half = |pipe| format!("pipe.{pipe}.y={}", "0".repeat(140_000));
    assert!(modded("flappy", &half(1)).modded(half(2)).err().unwrap().to_string().contains("256 KiB"));
}

#[test]
fn of_faults() {
    let bad_pipes = |count| (0..count).map(|nth| format!("pipe.{nth}.y = x\n")).collect::<String>();
    assert_eq!(faults_of("flappy", bad_pipes(49)).len(), 49);
    let faults = faults_of("flappy", bad_pipes(400));
    assert_eq!((faults.len(), &*faults[50]), (51, "there may be more faults than these 50"));
}

#[test]
fn of_brackets() {
    let nested = |depth| format!("motion.a1 = {}down(1{}", "all(".repeat(depth - 1), ")".repeat(depth));
    assert_limit("planes", 8, "more than 8 brackets", nested);
    assert_fault("planes", &nested(50_000), "more than 8 brackets");
}

#[test]
fn of_a_list() {
    assert_limit("planes", 16, "more than 16 items", |count| {
        format!("enemy.scout.guns = {}", "revenge,".repeat(count))
    });
}

#[test]
fn of_calls_counts_the_motions_that_are_named() {
    assert_limit("planes", 32, "more than 32 parts", |calls| {
        format!(
            "motion.a1 = all({})\nmotion.a2 = all(a1, {})",
            "dive,".repeat(16),
            "dive,".repeat(calls - 18)
        )
    });
}

#[test]
fn of_names_and_titles_count_characters() {
    assert_limit("planes", 32, "up to 32 letters", |length| {
        format!("enemy.{}.health = 1", "鸟".repeat(length))
    });
    assert_limit("planes", 40, "limit of 40 characters", |length| {
        format!("stage.1.title = {}", "鸟".repeat(length))
    });
}

#[test]
fn of_a_chain_holds_only_for_rows_that_name_later_ones() {
    let links = |rows: usize, step: fn(usize) -> [usize; 2]| {
        (1..rows)
            .map(step)
            .map(|[row, original]| format!("pipe.{row}.like = {original}\n"))
            .collect::<String>()
    };
    assert_limit("flappy", 16, "chain of more than 16", |rows| {
        links(rows, |nth| [nth, nth + 1]) + &format!("pipe.{rows}.y=9")
    });
    assert_eq!(
        names(&modded("flappy", &(links(500, |nth| [nth + 1, nth]) + "pipe.1.y=9")), "pipe").len(),
        500
    );
}

#[test]
fn of_rows_count_those_that_are_built_in() {
    for (game, table, limit) in [
        ("flappy", "pipe", 500),
        ("planes", "stage", 9),
        ("planes", "wave", 400),
        ("planes", "enemy", 64),
        ("planes", "gun", 128),
        ("planes", "motion", 64),
        ("brawler", "enemy", 64),
        ("brawler", "attack", 64),
        ("brawler", "shot", 64),
        ("brawler", "terrain", 64),
        ("brawler", "stage", 12),
    ] {
        let built_in = names(&preset(game, "arcade"), table);
        let field = built_in.first().map_or("y = 9".to_owned(), |row| format!("like = {row}"));
        assert_limit(game, limit, &format!("at most {limit} of \"{table}\""), |count| {
            (built_in.len()..count).map(|nth| format!("{table}.{}.{field}\n", nth + 1)).collect()
        });
    }
}

#[test]
fn of_rows_do_not_count_those_that_are_removed() {
    let stages = |count: usize| {
        let line = |nth| format!("stage.{nth}.{} = true\n", if nth <= 3 { "remove" } else { "wins" });
        (1..=3 + count).map(line).collect::<String>()
    };
    assert_limit("planes", 9, "at most 9", stages);
    assert_eq!(names(&modded("planes", &stages(9)), "stage").len(), 9);
    assert_fault("planes", &stages(5000), "at most 9");
}

#[test]
fn of_a_pictures_side() {
    assert_limit("brawler", 1024, "1024 by 1024", |side| {
        let png =
            [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"[..], &(side as u32).to_be_bytes(), b"IEND"].concat();
        format!("enemy.frog.picture = data:image/png;base64,{}", STANDARD.encode(png))
    });
}

#[test]
fn what_is_kept_until_exit_is_kept_only_once() {
    let name = || *names(&modded("planes", "enemy.kept.health = 1"), "enemy").last().unwrap();
    assert!(std::ptr::eq(name(), name()));
}
