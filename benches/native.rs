//! Measures the `stepcade` command from the outside, and the timeline: `cargo bench --bench native`.
//! It prints a name, a value and a unit on each line, with tabs between them.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use stepcade::Arcade;

const FIVE_MINUTES: u32 = 5 * 60 * stepcade::TICKS_PER_SECOND;
/// The longest replay, in which the start of the process hardly counts.
const SIX_HOURS: u32 = 72 * FIVE_MINUTES;
const HALF_AN_HOUR: u32 = 6 * FIVE_MINUTES;
const REPLAYS: u32 = 500;
const ROUNDS: usize = 5;

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("native-bench");
    fs::create_dir_all(folder.join("class")).expect("a folder for the replays");

    // Playing a recording leaves out the bot's thinking, as a step of a learning environment does.
    record(&folder, "classic", 1, SIX_HOURS, "long.replay");
    let seconds = median_seconds(&folder, "verify long.replay");
    println!("flappy_steps\t{:.0}\tsteps/s", f64::from(SIX_HOURS) / seconds);

    let lengths = (0..REPLAYS)
        .zip(["arcade", "classic", "remix"].iter().cycle())
        .map(|(seed, preset)| record(&folder, preset, seed, FIVE_MINUTES, &format!("class/{seed}.replay")));
    let longest = lengths.max().unwrap_or_default();
    println!("verify_{REPLAYS}_replays\t{:.3}\ts", median_seconds(&folder, "verify class"));
    println!("five_minute_replay\t{longest}\tcharacters");

    timeline("flappy", "arcade", "");
    timeline("planes", "endless", "");
    // This bot needs gentler tuning to last half an hour.
    timeline("brawler", "endless", "health=10;safe_ticks=300");
}

/// The memory of a half-hour run's timeline, and the slowest of seeks all over it.
fn timeline(game: &str, preset: &str, tuning: &str) {
    let setup = Arcade::new().setup(game, preset).and_then(|setup| setup.tuned(tuning)).expect("a setup");
    let record = |seed| {
        let mut timeline = setup.record(seed);
        (0..HALF_AN_HOUR).for_each(|_| timeline.record(timeline.run().bot_input()));
        (timeline.run().ticks() == HALF_AN_HOUR).then_some(timeline)
    };
    let mut long_run = None;
    let memory = allocation_counter::measure(|| long_run = (1..=50).find_map(record));
    let mut long_run = long_run.expect("a seed on which the bot lasts");
    // A seek to a whole second plays the longest way from a snapshot. The best of the rounds leaves out
    // the times when another program had the core.
    let seconds = (0..=HALF_AN_HOUR).step_by(stepcade::TICKS_PER_SECOND as usize).map(|tick| {
        let rounds = (0..ROUNDS).map(|_| {
            let start = Instant::now();
            long_run.seek(tick).expect("a recorded tick");
            start.elapsed().as_secs_f64()
        });
        rounds.fold(f64::INFINITY, f64::min)
    });
    println!("{game}_worst_seek\t{:.3}\tms", seconds.fold(0.0, f64::max) * 1000.0);
    println!("{game}_timeline\t{:.2}\tMB", memory.bytes_current as f64 / 1e6);
}

/// Has the bot record a run of Flappy, and returns the length of its replay.
fn record(folder: &Path, preset: &str, seed: u32, ticks: u32, file: &str) -> usize {
    let line = format!("run flappy --bot --preset {preset} --seed {seed} --ticks {ticks} --record {file}");
    assert!(stepcade(folder, &line).contains(r#""phase":"running""#), "the bot crashed: {line}");
    fs::read_to_string(folder.join(file)).expect("the replay").trim_end().len()
}

fn median_seconds(folder: &Path, line: &str) -> f64 {
    let mut seconds = [0.0; ROUNDS].map(|_| {
        let start = Instant::now();
        stepcade(folder, line);
        start.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    seconds[ROUNDS / 2]
}

/// What the command prints. It must succeed.
fn stepcade(folder: &Path, line: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepcade"));
    let output = command.current_dir(folder).args(line.split(' ')).output();
    let output = output.expect("the command starts");
    assert!(output.status.success(), "stepcade {line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
