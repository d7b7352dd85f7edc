//! Modelled players of Flappy.

mod outlook;
mod person;

use person::{Person, Player, Style};
use stepcade::{Arcade, Setup};

use crate::{on_seeds, quantile};

const NOVICE: Person = Person {
    name: "novice",
    delay: 15,
    noise: 3.5,
    eye: 14.0,
    lapses: 0.02,
    pace: 11,
    style: Style::KeepsToMiddle,
    greed: 0.2,
};
/// A novice with a worse habit and worse timing, so that the start is not gentle to one way of playing only.
const LOW_FLIER: Person = Person { name: "low flier", noise: 4.0, style: Style::HugsLip(20.0), ..NOVICE };
const AVERAGE: Person = Person {
    name: "average",
    delay: 13,
    noise: 2.3,
    eye: 8.0,
    lapses: 0.01,
    pace: 10,
    style: Style::LooksAhead(50),
    greed: 0.4,
};
const EXPERT: Person = Person {
    name: "expert",
    delay: 11,
    noise: 1.3,
    eye: 4.0,
    lapses: 0.002,
    pace: 8,
    style: Style::LooksAhead(70),
    greed: 0.7,
};

/// A run is stopped after half an hour.
const LONGEST_RUN: u32 = 30 * 60 * 60;

/// How a player's runs went.
struct Summary {
    share_of_zeros: f64,
    median_score: i64,
    median_pipes: i64,
    unfinished: usize,
}

fn setup(preset: &str, rules: u32) -> Setup {
    Arcade::new().setup("flappy", preset).unwrap().with_rules(rules).unwrap()
}

/// The scores of a novice, an average player and an expert within a time limit.
pub fn scores_within(setup: &Setup, seed: u32, ticks: u32) -> [i64; 3] {
    [NOVICE, AVERAGE, EXPERT].map(|person| {
        let mut player = Player::new(person, setup, seed);
        crate::assignments::score_within(setup, seed, ticks, |run| player.input(run))
    })
}

/// The replay of one of a class's students, who are novices, average players and experts in turn.
pub fn replay_of_student(setup: &Setup, seed: u32, student: u32) -> String {
    let person = [NOVICE, AVERAGE, EXPERT][student as usize % 3];
    let (mut timeline, mut player) = (setup.record(seed), Player::new(person, setup, student));
    while !timeline.run().is_over() && timeline.run().ticks() < 1800 {
        timeline.record(player.input(timeline.run()));
    }
    timeline.to_replay().to_text()
}

/// Plays each seed to its end, and prints a row of the manual's table.
fn measure(person: Person, preset: &str, rules: u32, seeds: u32) -> Summary {
    let setup = setup(preset, rules);
    let ends = on_seeds(seeds, |seed| {
        let (mut run, mut player) = (setup.start(seed), Player::new(person, &setup, seed));
        while !run.is_over() && run.ticks() < LONGEST_RUN {
            run.tick(player.input(&run));
        }
        let pipes = run.state().player.number("passed").map_or(run.score(), |passed| passed as i64);
        [run.score(), pipes, i64::from(run.ticks() / 60)]
    });
    let spread =
        |column: usize| [0.1, 0.5, 0.9].map(|share| quantile(ends.iter().map(|end| end[column]), share));
    let [[low, median_score, high], [_, median_pipes, _], [_, seconds, _]] = [0, 1, 2].map(spread);
    let share_of_zeros = ends.iter().filter(|[score, ..]| *score == 0).count() as f64 / ends.len() as f64;
    let unfinished = ends.iter().filter(|[.., seconds]| seconds * 60 == i64::from(LONGEST_RUN)).count();
    println!(
        "| `{preset}`, rules {rules} | {} | {:.1} % | {median_score} ({low} to {high}) | {median_pipes} | {seconds} | {unfinished} |",
        person.name,
        100.0 * share_of_zeros
    );
    Summary { share_of_zeros, median_score, median_pipes, unfinished }
}

#[test]
fn a_beginner_seldom_scores_nothing_as_they_often_did_under_rules_1() {
    for person in [NOVICE, LOW_FLIER] {
        let [before, now] = [1, 2].map(|rules| measure(person, "arcade", rules, 100));
        assert!(now.share_of_zeros <= 0.1 && now.median_pipes >= 5, "{}", person.name);
        assert!(before.share_of_zeros > 0.1, "{}", person.name);
    }
}

#[test]
fn each_level_of_skill_scores_twice_as_much_as_the_one_below_and_every_run_ends() {
    let [novice, average, expert] = [NOVICE, AVERAGE, EXPERT].map(|person| measure(person, "arcade", 2, 24));
    assert!(average.median_score >= 2 * novice.median_score);
    assert!(expert.median_score >= 2 * average.median_score);
    assert_eq!([novice.unfinished, average.unfinished, expert.unfinished], [0; 3]);
}

#[test]
fn easy_is_easier_and_hard_is_harder() {
    for person in [NOVICE, AVERAGE] {
        let [easy, arcade, hard] =
            ["easy", "arcade", "hard"].map(|preset| measure(person, preset, 2, 16).median_pipes);
        assert!(easy > arcade && arcade > hard, "{}", person.name);
    }
    assert_eq!(measure(EXPERT, "hard", 2, 8).unfinished, 0);
}

#[test]
fn the_gauntlet_ranks_players_and_puts_the_bot_first() {
    let setup = setup("gauntlet", 2);
    let scores_of_bot = on_seeds(16, |seed| {
        let mut run = setup.start(seed);
        while !run.is_over() && run.ticks() < LONGEST_RUN {
            run.tick(run.bot_input());
        }
        run.score()
    });
    let [low, bot, high] = [0.1, 0.5, 0.9].map(|share| quantile(scores_of_bot.iter().copied(), share));
    println!("| `gauntlet`, rules 2 | the bot | | {bot} ({low} to {high}) | {bot} | | |");
    let [novice, average, expert] =
        [NOVICE, AVERAGE, EXPERT].map(|person| measure(person, "gauntlet", 2, 16).median_score);
    assert!(novice + 10 < average && average + 10 < expert && expert + 10 < bot);
}
