use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::Folder;

const CLASSIC: &str = "run flappy --preset classic --seed 7";

#[test]
fn a_flap_on_tick_1_gives_the_documented_state() {
    let folder = Folder::new();
    folder.write("flap.txt", "1 primary\n2\n");
    let mut states = folder.json(&format!("{CLASSIC} --inputs flap.txt --ticks 1"), 0);
    let state = states[0].as_object_mut().unwrap();
    assert_eq!(state.remove("checksum").unwrap().as_str().unwrap().len(), 16);
    assert_eq!(state.remove("entities").unwrap()[0]["kind"], "pipe");
    let player = json!({"x": 50, "y": 290.5, "w": 34, "h": 24, "vx": 0, "vy": -9.5});
    let expected = json!({"game": "flappy", "preset": "classic", "seed": 7, "tick": 1, "phase": "running",
        "score": 0, "won": false, "player": player});
    assert_eq!(states, [expected]);
}

#[test]
fn a_trace_has_every_tick_from_1_until_the_run_is_over() {
    let folder = Folder::new();
    let trace = folder.json(&format!("{CLASSIC} --trace"), 0);
    for (state, tick) in trace.iter().zip(1..) {
        assert_eq!(state["tick"], tick);
        assert_eq!(state["phase"], if tick == trace.len() { "over" } else { "running" });
    }
    assert_eq!(folder.json(CLASSIC, 0), trace[trace.len() - 1..]);
    assert_eq!(folder.json(&format!("{CLASSIC} --ticks 0"), 0)[0]["tick"], 0);
    assert_eq!(folder.output(&format!("{CLASSIC} --ticks 0 --trace"), 0), "");
}

#[test]
fn the_bot_plays_ten_minutes_of_the_first_preset_unless_told_otherwise() {
    let state = &Folder::new().json("run flappy --bot --seed 4294967295", 0)[0];
    assert_eq!(
        [&state["preset"], &state["tick"], &state["phase"]],
        [&json!("arcade"), &json!(36000), &json!("running")]
    );
}

#[test]
fn without_a_seed_it_picks_one_and_says_which() {
    let folder = Folder::new();
    let runs = [(); 3].map(|()| folder.json("run flappy --bot --ticks 300", 0));
    assert!(runs[0] != runs[1] || runs[1] != runs[2]);
    assert_eq!(
        folder.json(&format!("run flappy --bot --ticks 300 --seed {}", runs[0][0]["seed"]), 0),
        runs[0]
    );
}

#[test]
fn tuning_reaches_the_run() {
    let folder = Folder::new();
    folder.write("mine.properties", "gravity=2\nbird_x=70");
    let state = &folder.json(&format!("{CLASSIC} --config mine.properties --set gravity=1 --ticks 1"), 0)[0];
    assert_eq!([&state["player"]["x"], &state["player"]["vy"]], [70, 1]);
}

#[test]
fn a_held_button_is_pressed_again_only_after_a_release_or_with_a_plus() {
    let folder = Folder::new();
    folder.write("inputs", "1 primary\n3 primary\n4 +primary\n5\n6 primary");
    let trace = folder.json(&format!("{CLASSIC} --inputs inputs --ticks 7 --trace"), 0);
    let speeds: Vec<f64> = trace.iter().map(|state| state["player"]["vy"].as_f64().unwrap()).collect();
    assert_eq!(speeds, [-9.5, -9.0, -8.5, -9.5, -9.0, -9.5, -9.0]);
}

#[test]
fn inputs_are_read_as_people_type_them() {
    let folder = Folder::new();
    let play = |inputs: &[u8]| {
        folder.write("inputs", inputs);
        folder.output("run flappy --preset remix --seed 1 --inputs inputs --ticks 20 --trace", 0)
    };
    let expected = play(b"1 primary right\n2\n9 left\n");
    assert_ne!(expected, play(b"1 primary\n2\n9 left\n"));
    for typed in [
        "\u{feff}1 Primary RIGHT\r\n2\r\n\r\n9 left\r\n".as_bytes(),
        b"# \xb2\xe2\xca\xd4\n0\n  1\tprimary  right # up\n2 // let go\n09 left",
        b"1: primary, right\r2:\r9: left",
        b"1,\"primary right\"\n2,\n,\n9;left;",
        "1：primary，right\n2\n9\u{3000}left".as_bytes(),
    ] {
        assert_eq!(play(typed), expected, "{}", String::from_utf8_lossy(typed));
    }
}

#[test]
fn bad_inputs_are_refused_with_their_line() {
    let folder = Folder::new();
    for (inputs, cause) in [
        ("1 primary\r\n\r\n5 jump", "line 3: \"jump\" is not a button"),
        ("5 primary\n4", "line 2: tick 4 comes after tick 5"),
        ("5 primary\n5 left", "line 2: tick 5 comes after tick 5"),
        ("primary 1", "line 1: \"primary\" is not a tick"),
        ("-1 primary", "line 1: \"-1\" is not a tick"),
        ("1.5 primary", "line 1: \"1.5\" is not a tick"),
        ("1,000 primary", "line 1: \"000\" is not a button"),
        ("0 primary", "line 1: tick 0 is the start"),
        ("1\0 \0", "this is not UTF-8"),
    ] {
        folder.write("in.txt", inputs);
        folder.assert_refused("run flappy --inputs in.txt", &format!("in.txt: {cause}"));
    }
    folder.write_huge("huge");
    folder.assert_refused("run flappy --inputs huge", "limit of 64 MiB");
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let folder = Folder::new();
    for (options, cause) in [
        ("pong", "no game \"pong\"; choose from flappy"),
        ("flappy --preset brutal", "no preset \"brutal\"; choose from arcade"),
        ("flappy --seed -1", "\"-1\" is not a seed"),
        ("flappy --seed 4294967296", "from 0 to 4294967295"),
        ("flappy --ticks -5", "--ticks"),
        ("flappy --bot --inputs x", "cannot be used with"),
        ("flappy --inputs absent", "cannot read absent"),
        ("flappy --trace --record no/such/folder", "cannot write no/such/folder"),
        ("flappy --name Ann", "--record"),
        ("flappy --record x --name 123456789012345678901234567890123", "at most 32 characters"),
    ] {
        folder.assert_refused(&format!("run {options}"), cause);
    }
}

#[test]
fn a_refused_run_leaves_an_old_recording_alone_and_a_good_one_replaces_it() {
    let folder = Folder::new();
    folder.write("a.replay", "old\n".repeat(1000));
    folder.assert_refused("run flappy --set gravity=99 --record a.replay", "out of range");
    assert_eq!(folder.read("a.replay"), "old\n".repeat(1000));
    folder.output("run flappy --record a.replay", 0);
    assert_eq!(folder.read("a.replay").lines().count(), 1);
}

#[test]
fn a_run_past_the_limit_of_a_replay_says_so() {
    let folder = Folder::new();
    let hover = "--set gravity=0 --set pipe_gap=500 --set gap_y_max=50";
    let output =
        folder.command(&format!("{CLASSIC} {hover} --ticks 1296005 --record a.replay")).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("\"tick\":1296005"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("only its first 1296000 ticks"));
    assert_eq!(folder.json("verify a.replay", 0)[0]["ticks"], 1_296_000);
}

#[test]
fn a_reader_may_leave_early_and_the_recording_is_still_whole() {
    let folder = Folder::new();
    for record in ["", "--record a.replay"] {
        let mut command = folder.command(&format!("{CLASSIC} --bot --trace --ticks 9000 {record}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
    assert_eq!(folder.json("verify a.replay", 0)[0]["ticks"], 9000);
}
