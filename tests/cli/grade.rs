//! `stepcade grade` on handed-in runs.

use stepcade::{Arcade, Input};

use crate::Folder;
use crate::folder::{cells, rows_of, zipped};

const WEEK: &str = include_str!("../cases/hand-ins/week3.properties");

/// A person's run that scores 33 on the week's assignment.
fn good(folder: &Folder) -> String {
    folder.read("forms/valid-word-breaks.html")
}

#[test]
fn each_platforms_zip_gives_the_right_marks() {
    let folder = Folder::with_cases();
    let expected = cells(&rows_of(&folder.read("expected.csv")), "id,score");
    for platform in ["moodle", "canvas", "blackboard"] {
        let rows = folder.grade(&format!("week3.properties {platform}.zip --roster roster.csv"), &[]);
        assert_eq!(cells(&rows, "id,score"), expected, "{platform}");
        assert_eq!(cells(&rows, "student"), cells(&rows_of(&folder.read("roster.csv")), "student"));
        assert_eq!(
            cells(&rows, "grade,passed,same_as,notes").join(" "),
            "100|true|104| 50|true|| 20|false|| 100|true|101| 0|false|| 0|false|| 100|true|| 0|false||"
        );
        let problems = cells(&rows, "problem");
        assert_eq!(problems[..4].concat() + &problems[6], "");
        assert_eq!(problems[4], "flappy.replay: the run had assists: bot");
        assert!(problems[5].ends_with("but the assignment is 7") && problems[7] == "nothing was handed in");
        assert!(rows[2]["file"].contains("homework.zip/"));

        let without_roster = folder.grade(&format!("week3.properties {platform}.zip --lang zh"), &[]);
        let mut found = cells(&without_roster, "id,score");
        found.sort();
        assert_eq!(found, expected[..7], "{platform}");
        let third = without_roster.iter().find(|row| row["id"] == "103").unwrap();
        assert_eq!(third["student"], if platform == "canvas" { "student03" } else { "学生 03" });
        assert!(cells(&without_roster, "problem").concat().contains("作业"));
    }
}

#[test]
fn a_link_says_the_same_as_a_file() {
    let folder = Folder::with_cases();
    let of_file = folder.grade("week3.properties moodle.zip", &[]);
    let with_mod = format!(
        "https://example.org/embed.html?lang=en#mod={}&game=flappy",
        WEEK.replace('\n', "%0A").replace(' ', "+")
    );
    let with_parameters =
        "index.html?game=flappy&preset=classic&seed=7&tuning=pipe_gap%3D150#mod=assignment.full_marks%3D20";
    folder.write("link.txt", format!("\u{feff}{with_mod}\r\n"));
    folder.write(
        "utf16.properties",
        format!("\u{feff}{WEEK}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for assignment in [&with_mod, with_parameters, "link.txt", "utf16.properties"] {
        assert_eq!(folder.grade(&format!("{assignment} moodle.zip"), &[]), of_file, "{assignment}");
    }
    folder.assert_refused(&format!("grade {} moodle.zip", &with_mod[..with_mod.len() - 13]), "cut short");
    folder.assert_refused("grade index.html?game=flappy&config=w.properties moodle.zip", "give that file");
}

#[test]
fn a_folder_is_a_student_and_so_is_a_loose_file_however_the_class_was_packed() {
    let folder = Folder::with_cases();
    let files = [
        ("101/deep/a.replay", good(&folder)),
        ("Student 02/a.txt", "hello".into()),
        ("103.txt", good(&folder)),
    ];
    files.iter().for_each(|(name, text)| folder.write(&format!("class/{name}"), text));
    folder.write("class/104 someone.zip", zipped([("work/a.replay", good(&folder))]));
    folder.write("class/marks.csv", "the teacher's");
    folder
        .write("class.zip", zipped(files.iter().map(|(name, text)| (format!("week 3/class/{name}"), text))));
    let expected = ["101|33", "102|", "103|33", "104|33"];
    assert_eq!(
        cells(&folder.grade("week3.properties class/ --roster roster.csv", &[]), "id,score")[..4],
        expected
    );
    assert_eq!(
        cells(&folder.grade("week3.properties class.zip --roster roster.csv", &[]), "id,score")[..3],
        expected[..3]
    );
    assert_eq!(
        cells(&folder.grade("week3.properties class", &[]), "id"),
        ["101", "103", "104 someone", "Student 02"]
    );

    folder.write("a/flappy.replay", good(&folder));
    folder.write("b/flappy.replay", good(&folder));
    assert_eq!(folder.grade("week3.properties a/flappy.replay b/flappy.replay", &[]).len(), 2);
    folder.write("downloads/submissions.zip", std::fs::read(folder.0.join("canvas.zip")).unwrap());
    assert_eq!(
        cells(&folder.grade("week3.properties downloads", &[]), "id").join(" "),
        "101 102 103 104 105 106 107"
    );
}

#[test]
fn students_stay_apart_when_they_are_given_one_by_one_or_lie_in_a_folder_within_a_folder() {
    let folder = Folder::with_cases();
    for id in [101, 102] {
        folder.write(&format!("b/class/{id}/week3/f.replay"), good(&folder));
        folder.write(
            &format!("{id}.zip"),
            zipped([("hw/f.replay", good(&folder)), ("README.txt", "hi".into())]),
        );
    }
    folder.write("b/notes.txt", "the teacher's");
    for given in ["b", "b/class/101 b/class/102", "101.zip 102.zip"] {
        for roster in ["", "--roster roster.csv"] {
            let rows = folder.grade(&format!("week3.properties {given} {roster}"), &[]);
            assert_eq!(cells(&rows, "id,score")[..2], ["101|33", "102|33"], "{given} {roster}");
        }
    }

    let loose = [
        "Annie-flappy-102.replay",
        "ann_2026_03_02.replay",
        "ann_2026_12_25.replay",
        "bob_2026_12_25.replay",
    ];
    loose.iter().for_each(|name| folder.write(&format!("loose/{name}"), good(&folder)));
    let rows = folder.grade("week3.properties loose --roster roster.csv", &[]);
    assert_eq!(cells(&rows, "score").join(","), ",,,,,,,,33,33,33,33");
}

#[test]
fn the_other_names_that_platforms_give_are_understood() {
    let folder = Folder::with_cases();
    let names = [
        "Ann_Lee_11_assignsubmission_file_my_run.replay",
        "Bo Chen_12_assignsubmission_onlinetext/onlinetext.html",
        "Participant_13_assignsubmission_file_/a.replay",
        "_LATE_14_9000_a.replay",
        "leeann_15_text.html",
        "Week_3_a_lee_attempt_2026-03-02-10-15-00_a.replay",
    ];
    let mut files = names.map(|name| (name, good(&folder))).to_vec();
    files.push(("Week_3_a_lee_attempt_2026-03-02-10-15-00.txt", "姓名：李安 (a_lee)\n".into()));
    files.push((
        "Week_3_b_attempt_2026-03-02-10-15-00.txt",
        format!("Name: B (b)\nSubmission Field:\n{}", good(&folder)),
    ));
    folder.write("all.zip", zipped(files));
    assert_eq!(
        cells(&folder.grade("week3.properties all.zip", &[]), "id,student,score"),
        [
            "11|Ann_Lee|33",
            "12|Bo Chen|33",
            "13|Participant|33",
            "a_lee|李安|33",
            "b|B|33",
            "14||33",
            "15|leeann|33"
        ]
    );
}

#[test]
fn one_bad_file_is_one_row_and_nothing_leaves_the_zip() {
    let folder = Folder::with_cases();
    let nested = (0..3).fold(zipped([("a.replay", good(&folder))]), |inner, _| zipped([("in.zip", inner)]));
    let megabytes = vec![0; 4 << 20];
    let hand_ins = [
        (
            "a/bomb.zip",
            zipped((0..9).map(|index| (index.to_string(), &megabytes))),
            "36 MiB, which is more than the limit of 32",
        ),
        ("b/many.zip", zipped((0..2001).map(|index| (index.to_string(), ""))), "2001 files"),
        ("c/deep.zip", nested, "more than 3 zips"),
        ("d/cut.zip", zipped([("a", "b")])[..40].to_vec(), "cannot be read"),
        ("e/film.mp4", vec![0; 5 << 20], "limit of 4 MiB"),
        ("f/slow.replay", folder.read("slow-six-hours.replay").into(), "but the assignment is flappy"),
        ("g/cut.txt", folder.read("forms/cut-short-after-an-older-try.txt").into(), "cut short"),
        ("h/out.zip", zipped([("../../escaped.replay", good(&folder))]), ""),
    ];
    folder.write("class.zip", zipped(hand_ins.iter().map(|(name, bytes, _)| (name, bytes))));
    let rows = folder.grade("week3.properties class.zip", &[]);
    assert_eq!(rows.len(), hand_ins.len());
    for (row, (_, _, cause)) in rows.iter().zip(&hand_ins) {
        assert!(row["problem"].contains(cause) && row["score"].is_empty() != cause.is_empty(), "{row:?}");
    }
    assert!(!folder.0.join("escaped.replay").exists() && !folder.0.join("../escaped.replay").exists());
}

#[test]
fn a_longer_run_is_scored_at_the_time_limit_and_only_the_allowed_assists_count() {
    let folder = Folder::with_cases();
    folder.write("short.properties", format!("{WEEK}assignment.ticks=600\nassignment.assists=slow\n"));
    let at_limit = Arcade::new().read_replay(&good(&folder)).unwrap().go_on().map(|mut timeline| {
        timeline.seek(600).unwrap();
        timeline.run().score()
    });
    let rows = folder.grade("short.properties canvas.zip", &[]);
    assert_eq!([&rows[0]["score"], &rows[4]["score"]], [&at_limit.unwrap().to_string(), ""]);
    folder.write("bots.properties", format!("{WEEK}assignment.assists=bot\n"));
    assert_eq!(folder.grade("bots.properties canvas.zip", &[])[4]["notes"], "with the assists: bot");
}

#[test]
fn copies_go_by_inputs_and_a_short_run_accuses_nobody() {
    let folder = Folder::with_cases();
    let setup = Arcade::new().setup("flappy", "classic").unwrap().with_rules(1).unwrap();
    let run_of = |ticks: u32| {
        let mut timeline = setup.record(7);
        (0..ticks).for_each(|_| timeline.record(timeline.run().bot_input()));
        (0..200).for_each(|_| timeline.record(Input::default()));
        timeline.to_replay().to_text()
    };
    for (student, ticks) in [("a", 100), ("b", 100), ("c", 1500), ("d", 1500), ("e", 2000)] {
        folder.write(&format!("class/{student}/run.replay"), run_of(ticks));
    }
    for student in ["same-end-a", "same-end-b"] {
        folder.write(&format!("class/{student}/run.replay"), folder.read(&format!("{student}.replay")));
    }
    folder.write("bots.properties", format!("{WEEK}assignment.assists=bot, step\n"));
    let rows = folder.grade("bots.properties class", &[]);
    assert_eq!(cells(&rows, "same_as"), ["", "", "d", "c", "", "", ""]);
    assert!(rows[4]["notes"].ends_with("begins with the same inputs as c d"));
    assert_eq!(cells(&rows[5..], "score,notes"), ["4|with the assists: step"; 2]);
}

#[test]
fn a_personal_course_counts_for_its_own_student_alone() {
    let folder = Folder::with_cases();
    folder.write(
        "own.properties",
        format!("{WEEK}assignment.personal=true\nassignment.assists=bot\nassignment.ticks=600\n"),
    );
    for (id, name, more) in [
        (101, "student 01", ""),
        (102, "Student 01", ""),
        (103, "Nick", ""),
        (104, "104", "--seed 7"),
        (105, "", ""),
    ] {
        folder.write(&format!("class/{id}/.keep"), "");
        let mut command = folder.command(&format!(
            "run flappy --config own.properties --bot --record class/{id}/a.replay {more}"
        ));
        assert!(command.arg(format!("--name={name}")).output().unwrap().status.success());
    }
    let rows = folder.grade("own.properties class --roster roster.csv", &[]);
    assert_eq!(
        rows[..5].iter().map(|row| !row["score"].is_empty()).collect::<Vec<_>>(),
        [true, false, true, false, false]
    );
    for (index, words) in [
        (1, "another student's course"),
        (2, "under the name \"Nick\""),
        (3, "not the one for"),
        (4, "no name"),
    ] {
        assert!(cells(&rows, "problem,notes")[index].contains(words), "{:?}", rows[index]);
    }
    assert!(!rows[0]["notes"].contains("name"));
}

#[test]
fn a_students_text_stays_text_in_the_table() {
    let folder = Folder::with_cases();
    folder.write("class.zip", zipped([("=1+1/@a.txt", "x"), ("007/b;c.txt", "x")]));
    assert_eq!(
        cells(&folder.grade("week3.properties class.zip", &[]), "id,student"),
        ["'007|'007", "'=1+1|'=1+1"]
    );
    assert!(folder.grade("week3.properties class.zip", &[])[1]["problem"].starts_with("'@a.txt"));
}

#[test]
fn a_mistake_of_the_teachers_makes_no_table() {
    let folder = Folder::with_cases();
    folder.write("mod.properties", "pipe_gap=180");
    folder.write("unmarked.properties", "assignment.game=flappy");
    folder.write("typo.properties", format!("{WEEK}pipe_gab=1"));
    folder.write("cut.zip", &std::fs::read(folder.0.join("moodle.zip")).unwrap()[..2000]);
    folder.write("empty/.DS_Store", "");
    for (line, cause) in [
        ("absent moodle.zip", "cannot read absent"),
        ("mod.properties moodle.zip", "assignment.game is missing"),
        ("unmarked.properties moodle.zip", "assignment.full_marks is missing"),
        ("typo.properties moodle.zip", "line 6: there is no key \"pipe_gab\""),
        ("moodle.zip week3.properties", "UTF-8"),
        ("week3.properties moodle.zip absent", "cannot read absent"),
        ("week3.properties cut.zip --roster roster.csv", "cut.zip: the zip cannot be read"),
        ("week3.properties empty", "no hand-ins"),
        ("week3.properties moodle.zip --output no/marks.csv", "cannot write"),
        ("week3.properties moodle.zip --seeds 1", "--run"),
    ] {
        folder.assert_refused(&format!("grade {line}"), cause);
    }
    folder.assert_refused("run planes --config week3.properties", "the assignment is for flappy");
}
