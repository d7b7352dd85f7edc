//! Mods, versions of the rules, and `--output`.

use std::path::Path;

use serde_json::json;

use crate::Folder;

const COURSE: &str = include_str!("../cases/mods/flappy.properties");

/// Never record these again: they show that released replays of format 2 still verify.
#[test]
fn a_replay_with_a_mod_verifies_with_nothing_beside_it() {
    let folder = Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays"));
    for game in ["flappy", "planes", "brawler"] {
        assert!(folder.read(&format!("{game}-mod.replay")).starts_with("stepcade-2-"));
        let row = folder.json(&format!("verify {game}-mod.replay"), 0).remove(0);
        assert_eq!(
            json!([row["game"], row["tuned"], row["won"], row["rules"]]),
            json!([game, true, true, 1])
        );
    }
}

#[test]
fn rules_1_has_the_presets_that_its_replays_were_played_with() {
    let folder = Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays"));
    let files =
        ["flappy", "planes", "brawler"].map(|game| format!("{game}-arcade.replay {game}-classic.replay"));
    folder.output(&format!("verify flappy-remix.replay {} --rules 1 --allow-assists", files.join(" ")), 0);
}

#[test]
fn what_mod_prints_plays_as_the_game_does_and_passes_for_it() {
    let folder = Folder::new();
    for game in ["flappy", "planes", "brawler"] {
        folder.write("copy", folder.output(&format!("mod {game}"), 0));
        let run = format!("run {game} --seed 5 --bot --ticks 6000");
        assert_eq!(folder.output(&format!("{run} --config copy --record a"), 0), folder.output(&run, 0));
        assert_eq!(folder.json(&format!("verify a --game {game} --allow-assists"), 0)[0]["tuned"], false);
    }
}

#[test]
fn the_examples_in_the_manual_are_won_by_the_bot() {
    let folder = Folder::new();
    for (game, page) in [
        ("flappy", include_str!("../../docs/mods/flappy.md")),
        ("planes", include_str!("../../docs/mods/planes.md")),
        ("brawler", include_str!("../../docs/mods/brawler.md")),
    ] {
        folder.write("example", page.split("```").nth(1).unwrap().strip_prefix("properties").unwrap());
        assert_eq!(folder.json(&format!("run {game} --config example --bot --seed 1"), 0)[0]["won"], true);
    }
}

#[test]
fn a_run_meets_an_assignment_only_with_its_mod() {
    let folder = Folder::new();
    folder.write("course", COURSE);
    folder.write("reworded", "pipe.2.gap=180\npipe.2.y=260\npipe.1.y=300.0");
    for (file, options) in [
        ("asked", "reworded"),
        ("eased", "course --set pipe.2.gap=400"),
        ("short", "course --set pipe.2.remove=1"),
    ] {
        folder.output(&format!("run flappy --seed 1 --record {file} --config {options}"), 0);
    }
    folder.output("run flappy --seed 1 --record plain", 0);
    let problems = |options: &str| {
        let rows = folder.json(&format!("verify asked eased short plain {options}"), 1);
        rows.iter()
            .map(|row| row["problem"].as_str().map_or("", |problem| &problem[..6]).to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(problems("--config course"), ["", "pipe.2", "pipe.2", "pipe.1"]);
    assert_eq!(problems("--game flappy"), ["pipe.1", "pipe.1", "pipe.1", ""]);
    folder.output("verify asked eased short plain", 0);
}

#[test]
fn with_no_game_named_a_bad_config_is_judged_by_the_game_that_it_is_for() {
    let folder = Folder::new();
    folder.output("run flappy --record a", 0);
    for (config, cause) in [
        ("craft = 9", "craft is 9, which is out of range"),
        ("gun.revenge.speed = 99", "it goes from 0.5 to 12"),
        ("enemy.snail.like = turnip\nenemy.snail.health = 0", "it goes from 1 to 1000\n"),
    ] {
        folder.write("bad", config);
        folder.assert_refused("verify a --config bad", cause);
    }
}

#[test]
fn every_fault_of_a_mod_has_a_line_and_nothing_is_written() {
    let folder = Folder::new();
    folder.write("bad", "pipe.1.y = 300\npipe.1.gpa = 99\npipe.2.y = high");
    folder.assert_refused(
        "run flappy --config bad --record a --output b",
        "error: bad: line 2: there is no key \"pipe.1.gpa\"; the nearest is \"pipe.1.gap\"\nerror: bad: line 3: ",
    );
    assert!(!folder.0.join("a").exists() && !folder.0.join("b").exists());
}

#[test]
fn tuning_prints_a_mod_so_that_it_loads_again() {
    let folder = Folder::new();
    let printed = folder.output("tuning planes --set wave.a.stage=2 --set wave.a.enemy=dart", 0);
    assert!(printed.ends_with("game_height=800\nwave.a.stage=2\nwave.a.enemy=dart\n"));
    folder.write("all", &printed);
    assert_eq!(folder.output("tuning planes --preset classic --config all", 0), printed);
}

const EVERY_COMMAND: [&str; 7] = [
    "run flappy --seed 1",
    "run flappy --seed 1 --trace",
    "tuning flappy",
    "mod planes",
    "mod brawler --reference",
    "verify a",
    "verify a --csv",
];

#[test]
fn output_writes_what_would_be_printed() {
    let folder = Folder::new();
    folder.output("run flappy --record a --name 小明", 0);
    for line in EVERY_COMMAND {
        assert_eq!(folder.output(&format!("{line} --output out"), 0), "");
        assert_eq!(folder.read("out"), folder.output(line, 0));
        folder.assert_refused(&format!("{line} --output absent/out"), "cannot write absent/out");
    }
}

#[test]
fn rules_are_a_version_that_the_game_has() {
    let folder = Folder::new();
    folder.output("run flappy --rules 1 --record a", 0);
    for line in EVERY_COMMAND {
        assert!(!folder.output(&format!("{line} --rules 1"), 0).is_empty());
        for bad in ["0", "99", "new", "-1"] {
            folder.assert_refused(&format!("{line} --rules {bad}"), &format!("has no rules \"{bad}\""));
        }
    }
}
