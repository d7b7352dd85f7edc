//! The ready-made assignments tell doing nothing, the starter and good play apart. This prints the table in docs/grading.md.

use std::path::Path;
use std::process::Command;

use stepcade::{Arcade, Input, Run, Setup};

use crate::{brawler, flappy, planes};

const SEEDS_OF_PROGRAMS: [u32; 5] = [101, 102, 103, 104, 105];

pub fn score_within(setup: &Setup, seed: u32, ticks: u32, mut input: impl FnMut(&Run) -> Input) -> i64 {
    let mut run = setup.start(seed);
    while !run.is_over() && run.ticks() < ticks {
        run.tick(input(&run));
    }
    run.score()
}

fn score_of_starter(game: &str, assignment: &Path, seed: u32) -> i64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepcade"));
    command.args([
        "run",
        game,
        "--seed",
        &seed.to_string(),
        "--agent",
        &format!("assets/bots/{game}/bot.py"),
        "--config",
    ]);
    let state: serde_json::Value =
        serde_json::from_slice(&command.arg(assignment).output().unwrap().stdout).unwrap();
    state["score"].as_i64().unwrap()
}

#[test]
fn idling_the_starter_and_good_play_come_out_clearly_apart() {
    type Modelled = fn(&Setup, u32, u32) -> [i64; 3];
    let games: [(&str, Modelled); 3] = [
        ("flappy", flappy::scores_within),
        ("planes", planes::scores_within),
        ("brawler", brawler::scores_within),
    ];
    for ((game, modelled), kind) in games.into_iter().flat_map(|game| [(game, "run"), (game, "program")]) {
        let [path, chinese] =
            ["en", "zh-CN"].map(|tag| format!("assets/text/{tag}/assignments/{game}-{kind}.properties"));
        let figures = |path| {
            let text = std::fs::read_to_string(path).unwrap();
            text.lines()
                .filter(|line| !line.contains(".title") && !line.contains(".instructions"))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let lines = figures(&path);
        assert_eq!(lines, figures(&chinese));
        let number = |key: &str| {
            lines
                .iter()
                .find_map(|line| line.strip_prefix(&format!("assignment.{key} = "))?.parse::<u32>().ok())
        };
        let [ticks, full_marks, rules] = ["ticks", "full_marks", "rules"].map(|key| number(key).unwrap());
        let setup = Arcade::new().setup(game, "arcade").unwrap().with_rules(rules).unwrap();

        let seeds = number("seed").map_or(SEEDS_OF_PROGRAMS.to_vec(), |seed| vec![seed]);
        let scores: Vec<_> = seeds
            .iter()
            .map(|&seed| {
                let [novice, average, expert] = modelled(&setup, seed, ticks);
                let idle = score_within(&setup, seed, ticks, |_| Input::default());
                let bot = score_within(&setup, seed, ticks, Run::bot_input);
                [idle, score_of_starter(game, Path::new(&path), seed), novice, average, expert, bot]
            })
            .collect();
        let grades: [i64; 6] = std::array::from_fn(|player| {
            let sum: i64 = scores.iter().map(|scores| scores[player]).sum();
            (100 * sum / (i64::from(full_marks) * seeds.len() as i64)).clamp(0, 100)
        });
        println!(
            "| `{game}-{kind}` | {full_marks} | {} |",
            grades.map(|grade| grade.to_string()).join(" | ")
        );
        let [idle, starter, _, _, expert, bot] = grades;
        assert!(
            idle == 0 && (15..=45).contains(&starter) && expert >= 90 && bot >= 90,
            "{game}-{kind}: {scores:?}"
        );
    }
}

#[test]
fn no_honest_student_of_a_modelled_class_is_taken_for_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let terms =
        "assignment.game=flappy\nassignment.preset=classic\nassignment.full_marks=20\nassignment.assists=bot";
    std::fs::write(folder.path().join("week.properties"), terms).unwrap();
    let setup = Arcade::new().setup("flappy", "classic").unwrap();
    let replays = crate::on_seeds(300, |student| flappy::replay_of_student(&setup, 7, student));
    for (student, replay) in replays.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{student}.replay")), replay).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepcade"));
    let table = command.current_dir(&folder).args(["grade", "week.properties", "."]).output().unwrap().stdout;
    let rows: Vec<_> = csv::Reader::from_reader(&table[..]).records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), replays.len());
    for row in rows {
        assert_eq!([&row[6], &row[7], &row[8]], ["", "", "with the assists: bot"], "{row:?}");
    }
}
