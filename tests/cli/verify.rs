use std::path::Path;

use serde_json::{Value, json};

use crate::Folder;

/// Records a run, and returns its last state.
fn record(folder: &Folder, file: &str, options: &str) -> Value {
    folder.json(&format!("run {options} --ticks 600 --record {file}"), 0).remove(0)
}

/// Why the one replay on this line is not valid.
#[track_caller]
fn problem(folder: &Folder, line: &str) -> String {
    let row = folder.json(&format!("verify {line}"), 1).remove(0);
    assert_eq!(row["valid"], false);
    row["problem"].as_str().unwrap().to_owned()
}

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// Never record these again: that they still verify is what shows that released replays do.
#[test]
fn the_replays_of_earlier_releases_still_verify() {
    let rows = Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays")).json("verify .", 0);
    let find = |name: &str| rows.iter().find(|row| row["file"].as_str().unwrap().ends_with(name)).unwrap();
    for preset in ["arcade", "classic", "remix"] {
        let row = find(&format!("flappy-{preset}.replay"));
        assert_eq!([&row["game"], &row["preset"]], ["flappy", preset]);
        assert!(row["score"].as_i64() > Some(20));
    }
    for (game, preset) in
        ["planes", "brawler"].into_iter().flat_map(|game| [(game, "arcade"), (game, "classic")])
    {
        let row = find(&format!("{game}-{preset}.replay"));
        assert_eq!([&row["game"], &row["preset"]], [game, preset]);
        assert!(row["score"].as_i64() > Some(1000) && row["tuned"] == false);
    }
    for campaign in ["planes-campaign.replay", "brawler-campaign.replay"].map(find) {
        assert_eq!(json!([campaign["rules"], campaign["won"], campaign["tuned"]]), json!([2, true, false]));
    }
    let retuned = find("flappy-retuned.replay");
    assert_eq!([&retuned["name"], &retuned["tuned"]], [&json!("王小明"), &json!(true)]);
}

#[test]
fn a_row_says_what_the_run_printed() {
    let folder = Folder::new();
    for game in ["flappy", "planes", "brawler"] {
        let state = record(&folder, "a.replay", &format!("{game} --seed 9 --bot --name Zoë"));
        let expected = json!({"file": "a.replay", "valid": true, "name": "Zoë", "game": game, "preset": "arcade",
            "seed": 9, "score": state["score"], "ticks": state["tick"], "checksum": state["checksum"],
            "tuned": false, "assists": ["bot"], "problem": null, "rules": 2, "won": false});
        assert_eq!(folder.json("verify a.replay", 0), [expected]);
    }
}

#[test]
fn folders_are_walked_in_order_and_a_bad_file_is_a_row() {
    let folder = Folder::new();
    record(&folder, "z.replay", "flappy");
    let replay = folder.read("z.replay");
    folder.write("class/b/王小明.txt", format!("\u{feff}作业：{replay}\r\n"));
    folder.write("class/a/deep/ann.replay", &replay);
    folder.write("class/c.replay", &replay[..100]);
    folder.write("class/d.docx", b"PK\x03\x04\0\0");
    folder.write_huge("class/e.replay");
    for skipped in [
        ".DS_Store",
        "__MACOSX/a/x",
        "a/._ann.replay",
        "Thumbs.db",
        ".git/HEAD",
        "marks.csv",
        "hw.properties",
    ] {
        folder.write(&format!("class/{skipped}"), "litter");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.0.join("class/a/loop")).unwrap();

    let rows = folder.json("verify z.replay absent class", 1);
    let expected = [
        ("z.replay", None),
        ("absent", Some("cannot be read")),
        ("class/a/deep/ann.replay", None),
        ("class/b/王小明.txt", None),
        ("class/c.replay", Some("cut short")),
        ("class/d.docx", Some("plain text")),
        ("class/e.replay", Some("limit of 4 MiB")),
    ];
    assert_eq!(rows.len(), expected.len(), "{}", column(&rows, "file"));
    for (row, (file, cause)) in rows.iter().zip(expected) {
        assert_eq!(Path::new(row["file"].as_str().unwrap()), Path::new(file));
        assert_eq!([&row["valid"], &json!(row["score"].is_i64())], [cause.is_none(); 2], "{row}");
        assert!(row["problem"].as_str().unwrap_or_default().contains(cause.unwrap_or_default()), "{row}");
    }
}

#[test]
fn a_replay_that_departs_from_the_assignment_is_not_valid() {
    let folder = Folder::new();
    record(&folder, "a", "flappy --preset classic --seed 7");
    for assignment in
        ["--game flappy", "--preset CLASSIC", "--seed 7", "--game Flappy --preset classic --seed 7"]
    {
        folder.output(&format!("verify a {assignment}"), 0);
    }
    assert_eq!(problem(&folder, "a --game planes"), "the game is flappy, but the assignment is planes");
    assert_eq!(problem(&folder, "a --preset remix"), "the preset is classic, but the assignment is remix");
    assert_eq!(problem(&folder, "a --seed 8"), "the seed is 7, but the assignment is 8");
}

#[test]
fn tuning_must_be_the_presets_or_the_assignments() {
    let folder = Folder::new();
    folder.write("hw.properties", "gravity=0.25");
    record(&folder, "plain", "flappy --preset classic");
    record(&folder, "asked", "flappy --preset classic --set gravity=0.25");
    record(&folder, "more", "flappy --preset classic --config hw.properties --set pipe_gap=300");
    assert_eq!(column(&folder.json("verify plain asked", 0), "tuned"), json!([false, true]));
    folder.output("verify asked --config hw.properties", 0);
    assert_eq!(problem(&folder, "asked --game flappy"), "gravity is 0.25, but the assignment is 0.5");
    assert_eq!(
        problem(&folder, "plain --config hw.properties"),
        "gravity is 0.5, but the assignment is 0.25"
    );
    assert_eq!(problem(&folder, "more --config hw.properties"), "pipe_gap is 300, but the assignment is 150");

    folder.write("retuned", include_str!("../replays/flappy-retuned.replay"));
    folder.output("verify retuned asked --allow-assists", 0);
    assert_eq!(
        problem(&folder, "retuned --game flappy --allow-assists"),
        "gravity was changed during the run, at tick 601"
    );
}

#[test]
fn the_craft_is_free_unless_the_config_sets_it() {
    let folder = Folder::new();
    record(&folder, "a", "planes --set craft=2");
    assert_eq!(folder.json("verify a --game planes", 0)[0]["tuned"], false);
    folder.write("hw.properties", "Craft=0");
    assert_eq!(problem(&folder, "a --config hw.properties"), "craft is 2, but the assignment is 0");
    record(&folder, "b", "flappy");
    assert!(problem(&folder, "b --config hw.properties").starts_with("the assignment does not fit"));
}

#[test]
fn an_assist_fails_an_assignment_unless_it_is_allowed() {
    let folder = Folder::new();
    let state = record(&folder, "a", "flappy --bot");
    assert_eq!(problem(&folder, "a --game flappy"), "the run had assists: bot");
    assert_eq!(folder.json("verify a --game flappy", 1)[0]["score"], state["score"]);
    folder.output("verify a --game flappy --allow-assists", 0);
}

#[test]
fn a_mistake_in_the_command_is_not_a_verdict() {
    let folder = Folder::new();
    record(&folder, "a", "flappy");
    folder.write("empty/.DS_Store", "");
    folder.write("typo.properties", "craft=1\ncarft=1");
    for (options, cause) in [
        ("", "<PATH>"),
        ("absent", "cannot read absent"),
        ("empty", "no replays in empty"),
        ("a --game pong", "no game \"pong\""),
        ("a --preset brutal", "no preset \"brutal\""),
        ("a --game planes --preset remix", "planes has no preset"),
        ("a --seed x", "not a seed"),
        ("a --config absent", "cannot read absent"),
        ("a --config typo.properties", "line 2: there is no key \"carft\"; the nearest is \"craft\""),
    ] {
        folder.assert_refused(&format!("verify {options}"), cause);
    }
}

#[test]
fn in_the_table_a_name_stays_text() {
    let folder = Folder::new();
    for (name, cell) in [
        ("Ann", "Ann"),
        ("王小明", "王小明"),
        ("O'Neil, \"Bo\";\nJr", "O'Neil, \"Bo\";\nJr"),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("20260117", "20260117"),
        ("007", "'007"),
        ("2026011712345678", "'2026011712345678"),
    ] {
        let mut command = folder.command("run flappy --seed 5 --record =a.replay");
        assert!(command.arg(format!("--name={name}")).output().unwrap().status.success());
        let table = folder.output("verify =a.replay absent --csv", 1);
        assert_eq!(table.starts_with('\u{feff}'), !name.is_ascii(), "Excel needs the mark for Chinese");

        let mut reader = csv::Reader::from_reader(table.as_bytes());
        let header = "file valid name game preset seed score ticks checksum tuned assists problem rules won";
        assert_eq!(reader.headers().unwrap(), &header.split(' ').collect::<Vec<_>>());
        let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
        let first: Vec<&str> = rows[0].iter().take(7).collect();
        assert_eq!(first, ["'=a.replay", "true", cell, "flappy", "arcade", "5", "0"]);
        assert_eq!((rows.len(), &rows[1][1], &rows[1][6]), (2, "false", ""));
    }
}

#[test]
fn a_run_from_an_input_file_has_the_assist_bot() {
    let folder = Folder::new();
    folder.write("flaps", "1 primary");
    record(&folder, "a", "flappy --inputs flaps");
    assert_eq!(problem(&folder, "a --game flappy"), "the run had assists: bot");
}

#[test]
fn a_replay_is_read_in_the_forms_that_students_send_but_never_when_it_is_cut_short() {
    let rows = Folder::with_cases().json("verify forms", 1);
    assert_eq!(rows.len(), 5);
    for row in rows {
        let is_valid = row["file"].as_str().unwrap().contains("valid-");
        assert_eq!(row["score"], if is_valid { json!(33) } else { Value::Null }, "{row}");
        assert_eq!(
            row["problem"].as_str().is_some_and(|problem| problem.contains("cut short")),
            !is_valid,
            "{row}"
        );
    }
}

#[test]
fn a_zip_is_read_and_a_replay_of_too_much_work_is_one_row() {
    let folder = Folder::with_cases();
    let rows = folder.json("verify slow-six-hours.replay canvas.zip --config week3.properties", 1);
    assert!(rows[0]["problem"].as_str().unwrap().contains("more work than the limit of"), "{}", rows[0]);
    assert_eq!(rows[1]["file"], "canvas.zip/student01_101_9000_flappy.replay");
    assert_eq!(
        column(&rows, "valid"),
        json!([false, true, true, true, false, true, true, false, false, true])
    );
    assert!(problem(&folder, "same-end-a.replay --work-limit 0").contains("limit of 0 million"));
}
