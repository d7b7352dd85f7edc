//! Modelled players of Plane War, and ways to play it blind.

mod blind;
mod model;

use std::collections::BTreeSet;

use stepcade::{Arcade, Input, Run, Setup, TICKS_PER_SECOND};

use crate::{on_seeds, quantile};
use model::{AVERAGE, EXPERT, Lightning, Model, NOVICE, Skill};

/// Two hours. No run may last so long.
const MOST_TICKS: u32 = 2 * 3600 * TICKS_PER_SECOND;

struct Outcome {
    score: i64,
    seconds: u32,
    stage: u32,
    has_won: bool,
    /// The second at which it last met a kind of thing for the first time.
    last_news: u32,
}

/// The seeds take the three craft in turn.
fn setup_for(preset: &str, seed: u32) -> Setup {
    Arcade::new().setup("planes", preset).unwrap().tuned(&format!("craft={}", seed % 3)).unwrap()
}

fn play(setup: &Setup, seed: u32, mut input: impl FnMut(&Run) -> Input) -> Outcome {
    let (mut run, mut met, mut last_news) = (setup.start(seed), BTreeSet::new(), 0);
    while !run.is_over() {
        assert!(run.ticks() < MOST_TICKS, "seed {seed} does not end");
        run.tick(input(&run));
        if run.ticks().is_multiple_of(TICKS_PER_SECOND) {
            let known = met.len();
            met.extend(run.state().entities.iter().map(|thing| thing.kind));
            last_news = if met.len() > known { run.ticks() / TICKS_PER_SECOND } else { last_news };
        }
    }
    let stage = run.state().player.number("stage").unwrap() as u32;
    let seconds = run.ticks() / TICKS_PER_SECOND;
    Outcome { score: run.score(), seconds, stage, has_won: run.has_won(), last_news }
}

/// The scores of a novice, an average player and an expert within a time limit.
pub fn scores_within(setup: &Setup, seed: u32, ticks: u32) -> [i64; 3] {
    [NOVICE, AVERAGE, EXPERT].map(|skill| {
        let mut model = Model::new(skill, 0, seed);
        crate::assignments::score_within(setup, seed, ticks, |run| model.input(run))
    })
}

/// One player's runs in one preset.
struct Row(Vec<Outcome>);

impl Row {
    /// Plays and prints it. With no skill, the bot plays.
    fn measure(preset: &str, player: &str, skill: Option<Skill>, seeds: u32) -> Row {
        let row = Row(on_seeds(seeds, |seed| {
            let mut model = skill.map(|skill| Model::new(skill, seed % 3, seed));
            let input = |run: &Run| model.as_mut().map_or_else(|| run.bot_input(), |model| model.input(run));
            play(&setup_for(preset, seed), seed, input)
        }));
        let [low, middle, high] = [0.1, 0.5, 0.9].map(|share| row.score(share) / 1000);
        let [length, last_news] = [row.median(|run| run.seconds), row.median(|run| run.last_news)]
            .map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
        let (stage, wins) = (row.median(|run| run.stage), row.wins());
        println!(
            "| `{preset}` | {player} | {middle} ({low} to {high}) | {length} | {stage} | {wins} % | {last_news} |"
        );
        row
    }

    fn score(&self, share: f64) -> i64 {
        quantile(self.0.iter().map(|run| run.score), share)
    }

    fn median(&self, figure: fn(&Outcome) -> u32) -> u32 {
        quantile(self.0.iter().map(figure), 0.5)
    }

    /// In per cent.
    fn wins(&self) -> usize {
        100 * self.0.iter().filter(|run| run.has_won).count() / self.0.len()
    }
}

fn measure_each_skill(preset: &str, seeds: u32) -> [Row; 3] {
    [("novice", NOVICE), ("average", AVERAGE), ("expert", EXPERT)]
        .map(|(name, skill)| Row::measure(preset, name, Some(skill), seeds))
}

#[test]
fn skills_end_clearly_apart_and_a_winner_meets_something_new_after_eight_minutes() {
    let [novice, average, expert] = measure_each_skill("arcade", 12);
    assert!(novice.score(0.9) < average.score(0.1) && average.score(0.9) < expert.score(0.1));
    assert!(novice.wins() == 0 && (20..=80).contains(&average.wins()) && expert.wins() >= 90);
    assert!(novice.median(|run| run.seconds) >= 120);
    assert!(average.0.iter().chain(&expert.0).all(|run| !run.has_won || run.last_news >= 8 * 60));
}

#[test]
fn a_novice_can_win_easy_and_it_takes_an_expert_to_win_hard() {
    let [novice, ..] = measure_each_skill("easy", 6);
    let [_, average, expert] = measure_each_skill("hard", 6);
    assert!(novice.wins() >= 50 && average.wins() <= 20 && expert.wins() >= 50);
}

#[test]
fn endless_ends_for_everyone_and_later_with_more_skill() {
    let lengths = measure_each_skill("endless", 3).map(|row| row.median(|run| run.seconds));
    assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2]);
    assert!(Row::measure("endless", "bot", None, 1).median(|run| run.stage) > 3);
}

#[test]
fn lightning_pays_only_for_one_who_picks_the_moment() {
    let [careful, held, never] =
        [("picks", Lightning::Careful), ("holds", Lightning::Held), ("never fires", Lightning::Never)].map(
            |(how, lightning)| {
                let name = format!("average, {how} lightning");
                Row::measure("arcade", &name, Some(Skill { lightning, ..AVERAGE }), 9).score(0.5)
            },
        );
    assert!(held < never && never * 5 < careful * 4);
}

#[test]
fn the_bot_wins_at_every_level() {
    for preset in ["easy", "arcade", "hard"] {
        assert!(Row::measure(preset, "bot", None, 6).wins() >= 95);
    }
}

#[test]
fn no_blind_pattern_gets_past_the_second_stage() {
    let stages = on_seeds(3, |seed| {
        let (setup, mut stages) = (setup_for("arcade", seed), Vec::new());
        for steering in blind::every_steering() {
            for weapons in blind::every_use_of_weapons() {
                let outcome = play(&setup, seed, |run| blind::input(steering, weapons, run.ticks()));
                assert!(outcome.stage <= 2, "seed {seed}: {steering:?} with {weapons:?}");
                stages.push(outcome.stage);
            }
        }
        stages
    })
    .concat();
    let in_the_second = stages.iter().filter(|&&stage| stage == 2).count();
    println!("Of {} blind runs, {in_the_second} end in stage 2 and the rest in stage 1.", stages.len());
}
