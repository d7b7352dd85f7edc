//! `stepcade grade --run`.
#![cfg(unix)]

use std::process::Command;

use crate::Folder;
use crate::folder::{cells, lacks, zipped};

const ASSIGNMENT: &str = "assignment.game=flappy\nassignment.preset=classic\nassignment.ticks=900\n\
    assignment.full_marks=8\nassignment.hand_in=program\npipe_gap=200\n";
const STARTER: &str = include_str!("../../assets/bots/flappy/bot.py");
const LINE: &str = "hw.properties class --seeds 101,102";

fn class_of(programs: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("hw.properties", ASSIGNMENT);
    programs.iter().for_each(|(name, source)| folder.write(&format!("class/{name}"), source));
    folder
}

fn better() -> String {
    STARTER.replace("(upper[\"h\"] + lower[\"y\"]) / 2", "lower[\"y\"] - 25")
}

fn mean_of(folder: &Folder, program: &str) -> String {
    let score = |seed| {
        folder.agent(&format!("run flappy --config hw.properties --seed {seed}"), program).1["score"]
            .as_f64()
            .unwrap()
    };
    ((score(101) + score(102)) / 2.0).to_string()
}

#[test]
fn a_programs_score_is_its_mean_and_copies_go_by_source() {
    let disguised = better()
        .replace("ahead", "coming")
        .replace("# It flaps", "\n    # I flap")
        .replace("\"kind\"", "'kind'");
    let folder = class_of(&[
        ("a/bot.py", &better()),
        ("b/my project/Bot (1).py.txt", &disguised),
        ("b/my project/plot.py", "import sys"),
        ("c/bot.py", STARTER),
        ("d/bot.py", STARTER),
        ("e/bot.py", "def bot(state):\n    return []"),
        ("f/bot.py", "def bot(state):\n    return []"),
        ("f/bot_a.py", "x"),
        ("f/bot_b.py", "x"),
        ("f/bot_test.py", "bot(None)"),
        ("g/report.pdf", "x"),
        ("h/bot.py", &better().replace(" and bird", " or bird")),
    ]);
    let output = folder.command(&format!("grade {LINE}")).args(["--run", "python3 {}"]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("strangers' code") && message.contains("8 of 8 done"), "{message}");

    let rows = crate::folder::rows_of(&String::from_utf8_lossy(&output.stdout));
    let (best, usual) = (mean_of(&folder, "class/a/bot.py"), mean_of(&folder, "class/c/bot.py"));
    assert_eq!(cells(&rows, "score")[..7], [&best, &best, &usual, &usual, "0", "0", ""]);
    assert_eq!(cells(&rows[..1], "score,grade"), ["7|87"]);
    assert_eq!(cells(&rows, "same_as"), ["b", "a", "", "", "", "", "", ""]);
    assert!(
        rows[2]["notes"].ends_with("the starter, unchanged")
            && rows[6]["problem"].contains("no file ends in .py")
    );
}

#[test]
fn a_program_in_another_language_than_the_commands_gets_no_grade() {
    let folder = class_of(&[
        ("a/Bot.java", "class Bot {}"),
        ("b/bot.js", "function bot() {}"),
        ("b/plot.py", "import sys"),
        ("c/report.pdf", "x"),
    ]);
    let output = folder.command(&format!("grade {LINE}")).args(["--run", "python3 {}"]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("a language that was not run: 2;"), "{message}");
    let rows = crate::folder::rows_of(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(cells(&rows, "grade,passed"), ["|", "|", "0|false"]);
    assert!(rows[1]["problem"].starts_with("bot.js was not run"), "{:?}", rows[1]);
}

#[test]
fn a_program_that_fails_is_one_row_with_its_reason() {
    let late = better().replace("    bird =", "    if state['tick'] == 600: 1 / 0\n    bird =");
    let programs = [
        ("a/bot.py", "def bot(state)\n    return []", "bot.py: line 1: SyntaxError"),
        ("b/bot.py", "def bot(state):\n    return [state['seed']]", "KeyError: 'seed'"),
        ("c/bot.py", "def bot(state):\n    return [state['checksum']]", "KeyError: 'checksum'"),
        (
            "d/bot.py",
            "import sys\nfor line in sys.stdin:\n    while True: print('@note x')",
            "printed too much",
        ),
        (
            "e/bot.py",
            &late,
            "failed on 2 of 2 courses, and keeps what it had scored by then; first at tick 600",
        ),
        (
            "f/bot.py",
            "import time\ndef bot(state):\n    time.sleep(0.4 * state['tick'])\n    return []",
            "more than 3 s over one run",
        ),
    ];
    let folder = class_of(&programs.map(|(name, source, _)| (name, source)));
    let rows = folder.grade(&format!("{LINE} --run-timeout 3"), &["--run", "python3 {}"]);
    for (row, (_, _, cause)) in rows.iter().zip(programs) {
        assert!(row["problem"].contains(cause) && !row["problem"].contains("stepcade-"), "{row:?}");
    }
    assert_eq!(cells(&rows, "score"), ["", "", "", "", "4", "0"]);
}

#[test]
fn a_slow_start_costs_no_grade() {
    // Longer than the 7 s that `stepcade run` allows.
    let folder =
        class_of(&[("a/bot.py", STARTER), ("b/bot.py", &format!("import time\ntime.sleep(7.5)\n{STARTER}"))]);
    let rows =
        cells(&folder.grade("hw.properties class --seeds 101", &["--run", "python3 {}"]), "score,problem");
    assert!(rows[0] == rows[1] && rows[1].ends_with('|'), "{rows:?}");
}

#[test]
fn a_start_has_a_limit_of_its_own_and_uses_none_of_the_seeds_time() {
    let folder = class_of(&[
        ("a/bot.py", "import time\ntime.sleep(2.1)\ndef bot(state):\n    return []"),
        ("b/bot.py", "import time\ndef bot(state):\n    time.sleep(600)"),
    ]);
    let rows = folder.grade(&format!("{LINE} --run-timeout 2"), &["--run", "python3 {}"]);
    assert_eq!(cells(&rows[..1], "score,problem"), ["0|"]);
    assert!(rows[1]["problem"].contains("no answer within 7000 ms of being started"), "{rows:?}");
}

#[test]
fn a_program_has_its_own_files_in_a_scratch_folder_and_its_name_never_reaches_the_shell() {
    let folder = class_of(&[]);
    let uses_files = "import helper\nopen('left', 'x').write(open('weights.csv').read())\nbot = helper.play";
    folder.write(
        "class.zip",
        zipped([
            ("a_1_90_bot.py", uses_files),
            ("a_1_91_helper.py", &better().replace("def bot", "mark_line = print\ndef play")),
            ("a_1_92_weights.csv", "1"),
            ("b_2_93_bot';touch $HOME`x`.py", STARTER),
        ]),
    );
    folder.write("scratch/.keep", "");
    let mut command = folder.command("grade hw.properties class.zip --seeds 101,102");
    let output =
        command.env("TMPDIR", folder.0.join("scratch")).args(["--run", "python3 \"{}\""]).output().unwrap();
    let rows = crate::folder::rows_of(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(cells(&rows, "id,problem"), ["1|", "2|"]);
    assert!(!folder.0.join("left").exists());
    assert_eq!(std::fs::read_dir(folder.0.join("scratch")).unwrap().count(), 1);
}

#[test]
fn the_bare_placeholder_runs_each_language_and_a_script_of_the_teachers_is_found() {
    if lacks("java") || lacks("node") {
        return;
    }
    let folder =
        class_of(&[("a/bot.py", STARTER), ("b/bot.js", include_str!("../../assets/bots/flappy/bot.js"))]);
    folder.write("class/c/Bot.java", folder.output("starter flappy java", 0));
    folder.write("class/d/Bot.java", "class Bot { int x = }");
    let rows = folder.grade(LINE, &["--run", "{}"]);
    let usual = format!("{}|", mean_of(&folder, "class/a/bot.py"));
    assert_eq!(cells(&rows, "score,problem")[..3], [&*usual; 3]);
    assert!(rows[3]["problem"].contains("Bot.java:1: error:"), "{:?}", rows[3]);

    for command in
        ["python3 -X utf8 {} 2>/dev/null", "node --no-warnings {}", "javac *.java && java Bot # {}"]
    {
        assert_eq!(
            cells(&folder.grade(LINE, &["--run", command]), "score,problem")
                .iter()
                .filter(|row| **row == usual)
                .count(),
            1
        );
    }
    let mut without_java = folder.command(&format!("grade {LINE} --run {{}}"));
    assert_eq!(without_java.env("STEPCADE_JAVA", "no-java").output().unwrap().status.code(), Some(2));

    folder.write("wrap.sh", "exec \"$@\"");
    assert_eq!(folder.grade(LINE, &["--run", "sh ./wrap.sh python3 {}"])[0], rows[0]);
}

#[test]
fn no_program_runs_unasked_and_a_wrong_command_makes_no_table() {
    let folder = class_of(&[("a/bot.py", STARTER)]);
    folder.assert_refused("grade hw.properties class", "only run with --run");
    folder.assert_refused("grade hw.properties class --run python3", "needs {}");
    folder.assert_refused("grade hw.properties class --run {} --seeds 1,x", "not a seed");
    let output = folder.command("grade hw.properties class").args(["--run", "pythn {}"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("pythn {} cannot even play the starter"));
}

#[test]
fn the_manuals_recipe_keeps_a_program_from_the_teachers_files_and_the_network() {
    // A container may forbid the namespaces that bubblewrap needs.
    let works = Command::new("bwrap").args(["--unshare-all", "--ro-bind", "/", "/", "true"]).output();
    if !works.is_ok_and(|output| output.status.success()) {
        return eprintln!("skipped: bubblewrap cannot run here");
    }
    let folder = class_of(&[("good/bot.py", &better())]);
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (secret, port) = (folder.0.join("hw.properties"), listener.local_addr().unwrap().port());
    for (student, line) in [
        ("reads", format!("open({secret:?})")),
        ("sends", format!("import socket; socket.create_connection(('127.0.0.1', {port}))")),
        ("writes", format!("open({:?}, 'w')", folder.0.join("marks.csv"))),
    ] {
        folder.write(&format!("class/{student}/bot.py"), format!("{line}\n{}", better()));
    }
    let manual = include_str!("../../docs/grading.md");
    let script = manual.split("```sh\n").find(|block| block.starts_with("# confine.sh")).unwrap();
    folder.write("confine.sh", script.split("```").next().unwrap());
    let plays = |command| {
        folder
            .grade(LINE, &["--run", command])
            .iter()
            .map(|row| row["problem"].is_empty())
            .collect::<Vec<_>>()
    };
    assert_eq!(plays("sh ./confine.sh python3 {}"), [true, false, false, false]);
    assert!(!folder.0.join("marks.csv").exists());
    assert_eq!(plays("python3 {}"), [true; 4], "without the recipe, each of them gets through");
}

#[test]
fn the_files_for_a_race_give_each_student_the_first_seeds_score() {
    let long_name = "Maria del Carmen de los Santos y García";
    let folder = class_of(&[
        (&format!("{long_name}/bot.py"), &better()),
        ("broken/bot.py", "def bot(state)"),
        ("王小明/bot.py", STARTER),
    ]);
    let link = "index.html?game=flappy&preset=remix&seed=7#mod=pipe_gap%3D200%0Aassignment.full_marks%3D8\
        %0Aassignment.ticks%3D900";
    for assignment in ["hw.properties", link] {
        let line = format!("{assignment} class --seeds 101,102 --race week/race");
        let marks = folder.grade(&line, &["--run", "python3 {}"]);
        let first_score =
            |row: usize| marks[row]["notes"].split([':', ',', ';']).nth(1).unwrap().trim().to_owned();

        let rows = folder.grade("week/race/runs.properties week/race/runs.zip", &[]);
        assert_eq!(
            cells(&rows, "id,student,score,problem"),
            [
                format!("1|Maria del Carmen de los Santos y|{}|", first_score(0)),
                format!("3|王小明|{}|", first_score(2))
            ]
        );
    }
    let output = folder.command(&format!("grade {LINE} --race hw.properties --run {{}}")).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("cannot write hw.properties") && !message.contains("Playing"), "{message}");
    assert_eq!(folder.read("hw.properties"), ASSIGNMENT);
}
