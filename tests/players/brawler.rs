//! Modelled players of Brawler.

mod model;
mod tactics;

use std::collections::BTreeSet;

use model::{AVERAGE, EXPERT, Model, NOVICE, Skill, is_enemy, is_on_screen, number};
use stepcade::{Arcade, Button, Buttons, Input, Run, RunState, Setup, Thing};

use crate::{on_seeds, quantile};

const MINUTE: u32 = 3600;

/// A way to play that is no model of a person.
type Pattern = fn(&Run) -> Input;

fn setup(preset: &str) -> Setup {
    Arcade::new().setup("brawler", preset).unwrap()
}

/// What is measured of one run.
#[derive(Default)]
struct Outcome {
    score: i64,
    ticks: u32,
    stage: u32,
    is_over: bool,
    has_won: bool,
    /// Each kind of thing that has been on the screen, and the tick at which the last of them first was.
    kinds: BTreeSet<&'static str>,
    last_new: u32,
    /// The columns that the hero has reached, and at how many of them no enemy was on the screen just then.
    columns: u32,
    empty_columns: u32,
}

impl Outcome {
    fn watch(&mut self, state: &RunState) {
        let mut has_enemy = false;
        for thing in state.entities.iter().filter(|thing| is_on_screen(thing, state)) {
            has_enemy |= is_enemy(thing);
            if self.kinds.insert(thing.kind) {
                self.last_new = state.tick;
            }
        }
        if state.player.bounds.x > f64::from(self.columns + 5) * 60.0 {
            self.columns += 1;
            self.empty_columns += u32::from(!has_enemy);
        }
        self.stage = number(&state.player, "stage") as u32;
    }

    fn end(self, run: &Run) -> Outcome {
        Outcome {
            score: run.score(),
            ticks: run.ticks(),
            is_over: run.is_over(),
            has_won: run.has_won(),
            ..self
        }
    }
}

/// The scores of a novice, an average player and an expert within a time limit.
pub fn scores_within(setup: &Setup, seed: u32, ticks: u32) -> [i64; 3] {
    [NOVICE, AVERAGE, EXPERT].map(|skill| {
        let mut score = 0;
        let watch = |state: &RunState| score = if state.tick <= ticks { state.score } else { score };
        Model::new(skill, seed).play(&mut setup.start(seed), watch);
        score
    })
}

fn modelled(setup: &Setup, skill: Skill, count: u32) -> Vec<Outcome> {
    let outcomes = on_seeds(count, |seed| {
        let (mut run, mut outcome) = (setup.start(seed), Outcome::default());
        Model::new(skill, seed).play(&mut run, |state| outcome.watch(state));
        outcome.end(&run)
    });
    print_row(skill.name, &outcomes);
    outcomes
}

/// Plays for at most so many ticks.
fn scripted(name: &str, setup: &Setup, count: u32, ticks: u32, input: Pattern) -> Vec<Outcome> {
    let outcomes = on_seeds(count, |seed| {
        let (mut run, mut outcome) = (setup.start(seed), Outcome::default());
        while !run.is_over() && run.ticks() < ticks {
            if run.ticks() % model::GLANCE == 0 {
                outcome.watch(&run.state());
            }
            run.tick(input(&run));
        }
        outcome.end(&run)
    });
    print_row(name, &outcomes);
    outcomes
}

fn median<T: Ord>(outcomes: &[Outcome], of: impl Fn(&Outcome) -> T) -> T {
    quantile(outcomes.iter().map(of), 0.5)
}

fn percent(outcomes: &[Outcome], holds: impl Fn(&Outcome) -> bool) -> usize {
    100 * outcomes.iter().filter(|outcome| holds(outcome)).count() / outcomes.len()
}

fn percent_empty(outcomes: &[Outcome]) -> u32 {
    let total = |of: fn(&Outcome) -> u32| outcomes.iter().map(of).sum::<u32>();
    100 * total(|one| one.empty_columns) / total(|one| one.columns)
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    let score = |share| quantile(outcomes.iter().map(|one| one.score), share);
    let minutes = |of: fn(&Outcome) -> u32| f64::from(median(outcomes, of)) / f64::from(MINUTE);
    let past = |stage| percent(outcomes, |one| one.stage > stage);
    print!(
        "| {name} | {} ({} to {}) | {:.1} ",
        score(0.5),
        score(0.25),
        score(0.75),
        minutes(|one| one.ticks)
    );
    print!("| {} % | {} % | {} % ", past(1), past(2), percent(outcomes, |one| one.has_won));
    println!("| {:.1} | {} % |", minutes(|one| one.last_new), percent_empty(outcomes));
}

fn everybody(preset: &str, count: u32) -> [Vec<Outcome>; 3] {
    println!("\n{preset}");
    let outcomes = [NOVICE, AVERAGE, EXPERT].map(|skill| modelled(&setup(preset), skill, count));
    assert!(outcomes.iter().flatten().all(|one| one.is_over), "a model is stuck");
    outcomes
}

#[test]
fn on_normal_skill_shows_and_something_new_comes_after_ten_minutes() {
    let [novice, average, expert] = everybody("arcade", 25);
    let bot = scripted("bot", &setup("arcade"), 5, 60 * MINUTE, Run::bot_input);
    let [low, middle, high] = [&novice, &average, &expert].map(|all| median(all, |one| one.score));
    assert!(2 * middle > 3 * low && 2 * high > 3 * middle, "{low} {middle} {high}");
    assert!(percent(&novice, |one| one.has_won) < 10 && percent(&expert, |one| one.has_won) > 50);
    assert!(median(&expert, |one| one.last_new) >= 10 * MINUTE);
    assert!([&novice, &average, &expert, &bot].iter().all(|all| percent_empty(all) <= 20));
}

#[test]
fn on_easy_a_novice_gets_far() {
    let [novice, average, _] = everybody("easy", 5);
    assert!(percent(&novice, |one| one.stage == 3) >= 60 && percent(&average, |one| one.has_won) >= 80);
}

#[test]
fn on_hard_only_an_expert_does() {
    let [_, average, expert] = everybody("hard", 15);
    assert!(percent(&average, |one| one.has_won) < 10 && percent(&expert, |one| one.stage == 3) >= 25);
}

#[test]
fn every_endless_run_ends_the_bots_too() {
    println!("\nendless");
    let expert = modelled(&setup("endless"), EXPERT, 3);
    let bot = scripted("bot", &setup("endless"), 5, 60 * MINUTE, Run::bot_input);
    assert!(expert.iter().chain(&bot).all(|one| one.is_over && !one.has_won));
    assert!(expert.iter().chain(&bot).any(|one| one.stage > 3));
}

/// The same measures, to compare with.
#[test]
fn under_rules_1_twice_as_much_was_empty_and_all_was_seen_in_three_minutes() {
    println!("\nrules 1");
    let first = setup("arcade").with_rules(1).unwrap();
    let average = modelled(&first, AVERAGE, 8);
    let bot = scripted("bot", &first, 8, 5 * MINUTE, Run::bot_input);
    assert!(percent_empty(&average) >= 40 && percent_empty(&bot) >= 40);
    assert!(median(&bot, |one| one.last_new) < 3 * MINUTE);
}

/// Runs to the right with jump held, for the whole height of each jump.
fn run_right(jumps: bool) -> Input {
    let held = Buttons::from(Button::Right).with(Button::Primary);
    Input::hold(held).with_press(Buttons::NONE.with_if(Button::Primary, jumps))
}

fn hurdle(run: &Run) -> Input {
    run_right(run.ticks().is_multiple_of(8))
}

/// Jumps at each pit, step and enemy, with no delay at all.
fn slip_past(run: &Run) -> Input {
    let RunState { player, entities, .. } = run.state();
    let hero = player.bounds;
    let ground = tactics::ground_at(hero.right() + 6.0, &entities);
    let is_in_the_way =
        |thing: &Thing| is_enemy(thing) && (0.0..70.0).contains(&(thing.bounds.x - hero.right()));
    run_right(ground.is_none_or(|top| top < hero.bottom()) || entities.iter().any(is_in_the_way))
}

#[test]
fn running_past_everything_or_mashing_punch_gets_nowhere() {
    println!("\nwithout looking");
    let patterns: [(&str, Pattern); 4] = [
        ("jumps all the way", hurdle),
        ("jumps past everything", slip_past),
        ("jumps and mashes", |run| mash(hurdle(run), run)),
        ("mashes", |run| mash(slip_past(run), run)),
    ];
    for (name, input) in patterns {
        let outcomes = scripted(name, &setup("arcade"), 6, 6 * MINUTE, input);
        assert!(
            outcomes.iter().all(|one| one.stage < 3) && median(&outcomes, |one| one.score) < 20_000,
            "{name}"
        );
    }
}

/// Punches as fast as a finger can. Where the way is barred, it runs from wall to wall.
fn mash(input: Input, run: &Run) -> Input {
    let turns_back = run.ticks() % 400 < 200 && number(&run.state().player, "locked") == 1.0;
    let input = if turns_back { Input::hold(Button::Left) } else { input };
    if run.ticks().is_multiple_of(8) { input.with_press(Button::Secondary) } else { input }
}
