//! A game with one of every kind of goal, which a test can play without any skill.

use std::sync::LazyLock;

use crate::engine::*;
use crate::sim::GameKind;

crate::tuning! {
    pub(crate) struct Tuning {
        /// The score at the start.
        head_start: u32 = 0 in 0..=100, "points", fixed;
    }
}

/// Space is a `click` and a point, Left is a `step`, and Down ends the run.
#[derive(Clone)]
pub(crate) struct Clicker {
    score: u32,
    is_over: bool,
}

pub(crate) fn clicker_alone() -> &'static [&'static GameKind] {
    static GAMES: LazyLock<[&GameKind; 1]> = LazyLock::new(|| [GameKind::of::<Clicker>()]);
    &*GAMES
}

impl Game for Clicker {
    type Tuning = Tuning;
    const NAME: &str = "clicker";
    const RULES: u32 = 2;
    const PRESETS: &[(&str, &str)] = &[("arcade", ""), ("classic", ""), ("easy", "")];
    const MISSIONS: &[Mission] = &[
        Mission::in_one_run("click", 3),
        Mission::in_all_runs("step", 4),
        Mission::reach("score", 5),
        Mission::in_one_run("click", 4),
    ];
    const LOOKS: &[Look] = &[Look::new("heart", 2, &art::HEART), Look::new("spark", 4, &art::SPARK)];
    const CHECKPOINTS: &[Checkpoint] = &[Checkpoint::new("halfway", "head_start=4")];
    const TUTORIAL: &[Prompt] =
        &[Prompt::new("click", 2, &[Button::Primary]), Prompt::new("step", 1, &[Button::Left])];

    fn new(tuning: &Tuning, _: Start) -> Clicker {
        Clicker { score: tuning.head_start, is_over: false }
    }

    fn field(_: &Tuning) -> Vec2 {
        vec2(400.0, 600.0)
    }

    fn tick(&mut self, input: Input, _: &Tuning, cues: &mut Cues) {
        if input.pressed(Button::Primary) {
            self.score += 1;
            cues.deed("click");
            if self.score == 4 {
                cues.deed("halfway");
            }
        }
        if input.pressed(Button::Left) {
            cues.deed("step");
        }
        self.is_over = input.pressed(Button::Down);
    }

    fn draw(&self, _: &Tuning, _: &mut Scene) {}

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn player(&self, _: &Tuning) -> Thing {
        Thing::new("finger", Shape::Circle(Vec2::ZERO, 1.0))
    }

    fn entities(&self, _: &Tuning) -> Vec<Thing> {
        Vec::new()
    }
}
