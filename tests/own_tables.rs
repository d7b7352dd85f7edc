//! A student's game with tables of its own, written with the public API alone.

use std::sync::Arc;

use stepcade::mods::{choices, table};
use stepcade::*;

choices! {
    /// What a fruit earns.
    #[derive(Clone, Copy)]
    pub enum Prize {
        /// The score doubles.
        DoubleUp,
        /// So many points.
        Points {
            /// How many.
            count: u32 = 1 in 0..=100;
        },
    }
}

table! {
    /// Something to catch.
    pub struct Fruit in "fruit", rows(1, 3), needs(&["apple"]) {
        /// What catching it earns.
        prize: Prize = "points(1)";
        /// How it falls.
        motion: Motion = "down(10)";
        /// Its colour.
        color: Color = "#ff0000", looks;
    }
}

table! {
    /// Fruit falls in this order.
    pub struct Turn in "turn", numbered {
        /// What falls.
        fruit: Arc<Fruit> = required, owner;
    }
}

tuning! {
    struct Tuning {
        /// Where fruit is caught.
        ground: f64 = 100.0 in 10.0..=500.0, "px";
    }
    tables {
        fruit: Fruit;
        turns: Turn;
    }
}

#[derive(Clone)]
struct Orchard {
    to_come: Vec<Arc<Fruit>>,
    falling: Mover,
    random: Random,
    score: i64,
}

impl Game for Orchard {
    type Tuning = Tuning;
    const NAME: &str = "orchard";
    const RULES: u32 = 2;
    const PRESETS: &[(&str, &str)] = &[("arcade", ""), ("rich", "fruit.apple.prize = points(50)")];
    const CONTENT: &[&str] = &[
        "fruit.apple.prize = points(2)\nturn.1.fruit = apple",
        "fruit.apple.prize = points(3)\nturn.1.fruit = apple\nturn.2.like = 1",
    ];

    fn new(tuning: &Tuning, start: Start) -> Orchard {
        let to_come = tuning.turns.iter().map(|turn| turn.fruit.clone()).collect();
        Orchard { to_come, falling: Mover::new(Vec2::ZERO), random: start.random(), score: 0 }
    }
    fn field(_: &Tuning) -> Vec2 {
        vec2(100.0, 500.0)
    }
    fn tick(&mut self, _: Input, tuning: &Tuning, _: &mut Cues) {
        self.falling.step(&self.to_come[0].motion, Vec2::ZERO, &mut self.random);
        if self.falling.at.y >= tuning.ground {
            self.score += match self.to_come.remove(0).prize {
                Prize::DoubleUp => self.score,
                Prize::Points { count } => count.into(),
            };
            self.falling = Mover::new(Vec2::ZERO);
        }
    }
    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        scene.circle(self.falling.at, 5.0, self.to_come.first().unwrap_or(tuning.fruit.named("apple")).color);
    }
    fn score(&self) -> i64 {
        self.score
    }
    fn is_over(&self) -> bool {
        self.to_come.is_empty()
    }
    fn has_won(&self) -> bool {
        self.is_over() && self.score >= 10
    }
    fn player(&self, _: &Tuning) -> Thing {
        Thing::new(
            self.to_come.first().map_or("nothing", |fruit| fruit.name),
            Shape::Circle(self.falling.at, 5.0),
        )
    }
    fn entities(&self, _: &Tuning) -> Vec<Thing> {
        Vec::new()
    }
}

const MELON: &str =
    "fruit.melon.prize = double_up\nfruit.melon.motion = all(down(5), sway(9, 8))\nturn.9.fruit = melon";

fn orchard(preset: &str) -> Setup {
    Setup::new::<Orchard>(preset).unwrap()
}

/// The score, the ticks and the win of a run, as its replay gives them.
fn outcome(setup: &Setup) -> (i64, u32, bool) {
    let mut timeline = setup.record(1);
    (0..100).for_each(|_| timeline.record(Input::default()));
    let replay = Arcade::empty().with::<Orchard>().read_replay(&timeline.to_replay().to_text());
    let end = replay.unwrap().play().unwrap();
    (end.score(), end.ticks(), end.has_won())
}

#[test]
fn a_mod_or_a_preset_changes_its_rows() {
    assert_eq!(outcome(&orchard("arcade")), (6, 20, false));
    assert_eq!(outcome(&orchard("rich")), (100, 20, true));
    let setup = orchard("arcade").modded(MELON).unwrap();
    assert_eq!(outcome(&setup), (12, 40, true));
    setup.check_determinism(1, 100).unwrap();
    assert_eq!(outcome(&setup.modded("fruit.apple.clear = true").unwrap()), (0, 20, false));
}

#[test]
fn each_version_of_its_rules_has_its_own_content_which_a_replay_keeps() {
    let first = orchard("arcade").with_rules(1).unwrap();
    assert_eq!(outcome(&first), (2, 10, false));
    assert_eq!(outcome(&first.modded(MELON).unwrap()), (4, 30, false));
    assert!(orchard("arcade").with_rules(3).err().unwrap().to_string().ends_with("from 1 to 2"));
}

#[test]
fn its_declarations_check_a_mod() {
    let text = "fruit.apple.prize = points(101)\nfruit.apple.colour = #00ff00\nfruit.apple.remove = true";
    assert_eq!(
        orchard("arcade").modded(text).err().unwrap().to_string(),
        "line 1: fruit.apple.prize: points(count) is 101, which is out of range; it goes from 0 to 100\n\
         line 2: there is no key \"fruit.apple.colour\"; the nearest is \"fruit.apple.color\"\n\
         line 3: the game needs the fruit \"apple\", so it cannot be removed"
    );
}
