//! `run --agent` with whole programs, good and bad. They are in Python, and are started by a POSIX shell.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::folder::Folder;

/// No test is about speed, so a busy machine may take its time.
const RUN: &str = "run flappy --preset classic --seed 7 --record run.replay --agent-timeout 60000";
const IMPATIENT: &str = "run flappy --preset classic --seed 7 --record run.replay --agent-timeout 1500";

/// A program that answers ticks 0 to 4 well, and does this from tick 5 on.
fn from_tick_five(folder: &Folder, deed: &str) -> &'static str {
    let start = "import json, os, subprocess, sys, time\nfor line in sys.stdin:\n";
    let good = "    if json.loads(line)['tick'] < 5:\n        print(flush=True)\n        continue\n";
    folder.write("agent.py", format!("{start}{good}    {deed}\n"));
    "env -u PYTHONUNBUFFERED python3 agent.py"
}

/// The command must name the tick and the cause, and save the five good ticks with the cause as their last note.
#[track_caller]
fn assert_fails(line: &str, deed: &str, cause: &str) -> String {
    let folder = Folder::new();
    let (status, state, message) = folder.agent(line, from_tick_five(&folder, deed));
    assert!(status == 2 && state.is_null(), "{message}");
    assert!(
        message.contains("error: between tick 5 and tick 6, the ") && message.contains(cause),
        "{message}"
    );
    assert!(message.len() < 2000, "{} characters", message.len());
    let row = &folder.json("verify run.replay", 0)[0];
    assert!(row["ticks"] == 5 && row["assists"][0] == "bot", "{row}");
    let (tick, note) = folder.notes("run.replay").pop().unwrap();
    assert!(tick == 5 && note.contains(cause), "{note}");
    message
}

/// A process that has ended may stay listed, as a zombie, until its new parent notices.
fn assert_ends(id: &str) {
    let is_alive = || {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        !is_alive()
    });
    assert!(has_ended, "process {id} is still there");
}

#[test]
fn a_program_gets_each_state_and_plays_as_the_same_input_file_does() {
    let folder = Folder::new();
    folder.write(
        "agent.py",
        r#"import json, sys
answers = {0: "PRIMARY", 1: "primary", 29: "primary, left # up again", 30: "+primary\r"}
with open("seen", "w") as seen:
    for line in sys.stdin:
        seen.write(line)
        print(answers.get(json.loads(line)["tick"], ""), flush=True)
print("goodbye", file=sys.stderr)
"#,
    );
    folder.write("inputs", "1 primary\n3\n30 primary left\n31 +primary\n32\n");
    let (status, state, message) = folder.agent(RUN, "python3 agent.py");
    let trace = folder.output("run flappy --preset classic --seed 7 --inputs inputs --trace", 0);
    let (before, last) = trace.trim_end().rsplit_once('\n').unwrap();
    assert_eq!((status, &state, &*message), (0, &serde_json::from_str(last).unwrap(), "goodbye\n"));
    let first = folder.output("run flappy --preset classic --seed 7 --ticks 0", 0);
    assert_eq!(folder.read("seen"), format!("{first}{before}\n"));
    assert_eq!(folder.json("verify run.replay", 0)[0]["checksum"], state["checksum"]);
}

#[test]
fn notes_and_marks_go_into_the_replay_at_the_tick_that_the_program_saw() {
    let folder = Folder::new();
    let agent = from_tick_five(&folder, r"print('@note <b>太低\n@box 1 2 3 4 red\n', flush=True)");
    assert_eq!(folder.agent(&format!("{RUN} --ticks 6"), agent).0, 0);
    assert_eq!(folder.notes("run.replay"), [(5, "<b>太低\n@box 1 2 3 4 red".to_owned())]);
}

#[test]
fn a_crash_shows_the_programs_own_message() {
    assert!(assert_fails(RUN, "1 / 0", "crashed (exit status: 1)").contains("ZeroDivisionError"));
}

#[test]
fn a_program_that_ends_early_is_told_that_it_needs_a_loop() {
    assert_fails(RUN, "break", "needs a loop");
}

#[test]
fn a_stray_print_is_quoted_and_told_where_to_go() {
    assert_fails(RUN, r"print('y is 300\nprimary', flush=True)", "\"y is 300\" in place of buttons");
    assert_fails(RUN, r"print('x' * 9000, flush=True)", "standard error");
    assert_fails(RUN, r"os.write(1, b'\xff\x1b[2J\n')", "\"\u{fffd}\u{fffd}[2J\"");
    assert_fails(RUN, r"print('\nprimary', flush=True)", "more than one answer");
    assert_fails(RUN, "print('@point 1', flush=True)", "@point X Y");
}

#[test]
fn a_flood_is_cut_off_with_or_without_line_breaks() {
    assert_fails(RUN, "while True: print('x' * 99, end='')", "too much for one tick");
    assert_fails(RUN, "while True: print('@note again')", "too much for one tick");
    assert_fails(RUN, "while True: print('primary')", "more than one answer");
}

#[test]
fn a_missing_flush_is_named() {
    let message = assert_fails(IMPATIENT, "print('primary')", "flush=True");
    assert!(message.contains("within 1500 ms, and") && !message.contains("slow to start"), "{message}");
}

#[test]
fn a_late_first_answer_is_told_its_real_time_and_that_it_may_be_a_slow_start() {
    let (status, _, message) = Folder::new().agent("run flappy --agent-timeout 1", "sleep 600");
    assert!(status == 2 && message.contains("no answer within 5001 ms of being started"), "{message}");
    assert!(message.lines().nth(1).unwrap().contains("only have been slow to start"), "{message}");
}

#[test]
fn a_missing_answer_or_line_break_is_named() {
    assert_fails(IMPATIENT, "pass", "an empty one for no button");
    assert_fails(IMPATIENT, "print('primary', end='', flush=True)", "use println");
}

#[test]
fn an_endless_loop_is_stopped_with_all_that_it_has_started() {
    let deed =
        "print(os.getpid(), subprocess.Popen(['sleep', '600']).pid, file=sys.stderr)\n    while True: pass";
    let message = assert_fails(IMPATIENT, deed, "a loop that never ends");
    message.lines().next().unwrap().split(' ').for_each(assert_ends);
}

#[test]
fn a_program_that_stays_after_a_good_run_is_stopped_too() {
    let folder = Folder::new();
    let (status, _, id) = folder.agent(RUN, "echo $$ >&2; while read -r state; do echo; done; sleep 600");
    assert_eq!(status, 0);
    assert_ends(&id);
}

#[test]
fn an_interrupt_stops_the_program_and_saves_the_run() {
    let folder = Folder::new();
    let agent = from_tick_five(&folder, "print(os.getpid(), file=sys.stderr); time.sleep(600)");
    let mut command = folder.command(RUN).args(["--agent", agent]).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(command.stderr.take().unwrap()).lines().map(Result::unwrap);
    let id = lines.next().unwrap();
    assert!(Command::new("kill").args(["-INT", &command.id().to_string()]).status().unwrap().success());
    assert!(lines.next().unwrap().contains("interrupted"));
    assert_eq!(command.wait().unwrap().code(), Some(2));
    assert_eq!(folder.json("verify run.replay", 0)[0]["ticks"], 5);
    assert_ends(&id);
}

#[test]
fn a_wrong_command_or_option_is_refused() {
    let folder = Folder::new();
    for (agent, cause) in
        [("no-such-program", "was not found"), (" ", "is empty"), ("bto.py", "cannot read bto.py")]
    {
        let (status, _, message) = folder.agent(RUN, agent);
        assert!(status == 2 && message.contains(cause), "{message}");
    }
    folder.assert_refused("run flappy --agent true --bot", "cannot be used with");
    folder.assert_refused("run flappy --agent true --agent-timeout 0", "--agent-timeout");
    folder.assert_refused("run flappy --open --site nowhere", "stepcade.bundle.js");
}
