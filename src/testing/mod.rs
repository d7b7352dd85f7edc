//! Checks that every game's tests share.

pub(crate) mod any_mod;
pub(crate) mod clicker;
pub(crate) mod platform;
pub(crate) mod samples;

use std::ops::Range;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::Arcade;
use crate::engine::draw::Draw;
use crate::engine::mods::Content;
use crate::engine::tuning::{Kind, Values};
use crate::engine::{Game, Input, Scene, Stamp, TICKS_PER_SECOND, Tunable};
use crate::sim::{GameKind, Run, Setup, draw_halfway, find_game};

/// Runs a property test on the same cases every time.
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}

/// On how many of the seeds `passes` holds, using every core.
pub(crate) fn count_seeds(seeds: Range<u32>, passes: impl Fn(u32) -> bool + Sync) -> usize {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |first| seeds.clone().skip(first).step_by(threads);
        let passes = &passes;
        let counters: Vec<_> = (0..threads)
            .map(share)
            .map(|seeds| scope.spawn(move || seeds.filter(|&seed| passes(seed)).count()))
            .collect();
        counters.into_iter().map(|counter| counter.join().unwrap()).sum()
    })
}

/// The built-in games.
pub(crate) fn all_games() -> &'static [&'static GameKind] {
    static ARCADE: LazyLock<Arcade> = LazyLock::new(Arcade::new);
    ARCADE.games()
}

pub(crate) fn preset(game: &str, name: &str) -> Setup {
    Setup::of(find_game(all_games(), game).unwrap(), Some(name)).unwrap()
}

/// A game's `arcade` with a mod, which must have no fault.
#[track_caller]
pub(crate) fn modded(game: &str, text: &str) -> Setup {
    preset(game, "arcade").modded(text).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn every_preset(seed: u32) -> Vec<Setup> {
    let presets =
        all_games().iter().flat_map(|&game| game.presets.iter().map(move |preset| (game, preset.0)));
    presets.map(|(game, preset)| Setup { seed, ..Setup::of(game, Some(preset)).unwrap() }).collect()
}

/// The values of a game that has these keys and no tables.
pub(crate) fn defaults_of(tunables: &'static [Tunable]) -> Values {
    Values::defaults(tunables, Content::built_in(Vec::new(), "").unwrap().into())
}

/// A game that a student adds need not have a bot or text files yet, so it is left out.
pub(crate) fn built_in_presets() -> impl Iterator<Item = Setup> {
    every_preset(0).into_iter().filter(|setup| ["flappy", "planes", "brawler"].contains(&setup.game.name))
}

/// For the body of a loop that waits for something to happen in a run. A run that is over stands still, so
/// without this the loop would never end.
#[track_caller]
pub(crate) fn assert_goes_on(run: &Run) {
    const HALF_AN_HOUR: u32 = 30 * 60 * TICKS_PER_SECOND;
    assert!(!run.is_over(), "the run ended first, at tick {}", run.ticks());
    assert!(run.ticks() < HALF_AN_HOUR, "it never happened");
}

/// Plays ticks with no button down.
pub(crate) fn idle(run: &mut Run, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(Input::default()));
}

/// Lets the bot play some ticks.
pub(crate) fn play(run: &mut Run, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(run.bot_input()));
}

/// Each copy of a sprite that the run shows now.
pub(crate) fn stamps_of(name: &str, run: &Run) -> Vec<Stamp> {
    let mut scene = Scene::default();
    draw_halfway(run, &mut scene);
    let stamps = scene.list.into_iter().filter_map(|draw| match draw {
        Draw::Sprite(stamp) | Draw::Tiles(stamp, _) => Some(stamp),
        _ => None,
    });
    stamps.filter(|stamp| stamp.sprite.name == name).collect()
}

pub(crate) fn state_json(run: &Run) -> serde_json::Value {
    serde_json::to_value(run.state()).unwrap()
}

/// Lets the bot play with tunings from all over the allowed ranges, their ends above all, and with another
/// such tuning from halfway. It draws as it goes, and calls `holds` after each tick.
pub(crate) fn any_tuning<G: Game>(cases: u32, ticks: u32, holds: impl Fn(&Run)) {
    let game = GameKind::of::<G>();
    let share = prop_oneof![3 => Just(None), 1 => Just(Some(0.0)), 1 => Just(Some(1.0)), 1 => (0.0..1.0).prop_map(Some)];
    let shares = proptest::collection::vec(share, game.tunables.len());
    check(
        cases,
        (0..game.presets.len(), any::<u32>(), shares.clone(), shares),
        |(preset, seed, first, second)| {
            let mut setup = Setup::of(game, Some(game.presets[preset].0)).unwrap();
            setup.values = within_ranges(&setup.values, &first, true);
            let (mut run, mut scene) = (setup.start(seed), Scene::default());
            while run.ticks() < ticks && !run.is_over() {
                if run.ticks() == ticks / 2 {
                    run.retune(within_ranges(run.values(), &second, false));
                }
                run.tick(run.bot_input());
                let player = run.game.player().bounds;
                assert!(player.x.is_finite() && player.y.is_finite());
                holds(&run);
                if run.ticks() % 16 == 1 || run.is_over() {
                    draw_halfway(&run, &mut scene);
                }
            }
        },
    );
}

fn within_ranges(values: &Values, shares: &[Option<f64>], also_fixed: bool) -> Values {
    values.iter().zip(shares).fold(values.clone(), |values, ((tunable, _), share)| {
        let Some(share) = share.filter(|_| also_fixed || !tunable.is_fixed) else { return values };
        let number = (tunable.min + (tunable.max - tunable.min) * share).min(tunable.max);
        values
            .with_number(tunable.name, if tunable.kind == Kind::Real { number } else { number.round() })
            .unwrap()
    })
}
