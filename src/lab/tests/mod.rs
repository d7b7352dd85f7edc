mod bench;
mod commands;
mod dials;
mod drag;
mod layout;
mod mods;
mod notes;

use super::chart::{self, Path};
use super::forecast::Forecast;
use super::inspector::{self, Inspector};
use super::pacing::Pacing;
use super::trial::{self, Trial};
use super::{diagram, sliders};
use crate::app::flow::{Action, TRANSITIONS};
use crate::app::{Clock, PlayedBy, Session};
use crate::engine::{Button, Input, Rect, Shape, Thing, vec2};
use crate::sim::Setup;
use crate::testing::every_preset;

/// One button, gravity 0.5 and pipes at 3 px a tick.
fn classic() -> Setup {
    every_preset(7).swap_remove(1)
}

/// Paused after some ticks of the bot's.
fn played(setup: Setup, ticks: u32) -> Session {
    let mut session = Session::new(setup, || 7);
    session.start(Some(7), true);
    session.set_played_by(PlayedBy::BuiltInBot);
    (0..ticks).for_each(|_| session.step(None, Input::NONE));
    session.set_played_by(PlayedBy::Person);
    session
}

fn tune(session: &mut Session, list: &str) {
    session.retune(session.values().clone().with_list(list).unwrap());
}

#[test]
fn the_forecast_is_the_path_that_the_recording_takes_even_through_a_change_of_tuning() {
    for setup in every_preset(7) {
        let mut session = played(setup, 150);
        let (tunable, value) = session.values().iter().find(|(tunable, _)| !tunable.is_fixed).unwrap();
        tune(&mut session, &format!("{}={}", tunable.name, value * 1.05));
        session.set_played_by(PlayedBy::BuiltInBot);
        (0..100).for_each(|_| session.step(None, Input::NONE));
        session.seek(100).unwrap();
        let (forecast, origin) = (Forecast::new(session.timeline()), session.run().game.travelled());
        assert_eq!(forecast.path.len(), 121);
        for point in forecast.path {
            let game = &session.run().game;
            assert_eq!(point, game.player().bounds.center() + game.travelled() - origin);
            session.step(None, Input::NONE);
        }
    }
}

#[test]
fn a_slider_bends_the_path_of_the_same_presses_and_moving_it_back_restores_it() {
    let mut session = played(classic(), 0);
    session.step(Some(Input::press(Button::Primary)), Input::NONE);
    (0..30).for_each(|_| session.step(None, Input::NONE));
    session.seek(0).unwrap();
    let mut forecast = Forecast::new(session.timeline());
    let first = forecast.path.clone();
    assert_eq!(first[10] - first[0], vec2(30.0, -100.0 + 0.5 * 55.0));

    tune(&mut session, "gravity=1");
    forecast.update(&session);
    assert_eq!(forecast.path[10] - first[0], vec2(30.0, -100.0 + 55.0));
    assert!(forecast.ends_the_run);

    tune(&mut session, "gravity=0.5");
    forecast.update(&session);
    assert_eq!(forecast.path, first);
}

#[test]
fn after_a_rewind_the_forecast_has_the_tuning_that_play_would_go_on_with() {
    let mut session = played(classic(), 0);
    (0..60).for_each(|_| session.step(None, Input::NONE));
    tune(&mut session, "gravity=0.2");
    session.seek(0).unwrap();
    let mut forecast = Forecast::new(session.timeline());
    let recorded = forecast.path[10].y - forecast.path[0].y;
    forecast.update(&session);
    assert_eq!((recorded, (forecast.path[10].y - forecast.path[0].y).round()), (0.5 * 55.0, 11.0));
}

#[test]
fn a_fixed_key_waits_for_the_next_run_and_costs_no_recording() {
    let mut session = played(classic(), 100);
    session.seek(50).unwrap();
    tune(&mut session, "game_width=500");
    assert_eq!((session.run().game.field().x, session.timeline().recorded_ticks()), (400.0, 100));
    tune(&mut session, "gravity=0.4");
    assert_eq!(session.values().as_list(&classic().values), "gravity=0.4;game_width=500");
    session.act(Action::Restart);
    assert_eq!(session.run().game.field().x, 500.0);
    tune(&mut session, "game_width=600");
    assert_eq!(session.run().game.field().x, 600.0);
}

#[test]
fn a_things_numbers_are_those_of_its_shape_and_not_of_its_picture() {
    let picture = Rect::new(0.0, 0.0, 56.0, 40.0);
    let craft = Thing::new("craft", Shape::Circle(vec2(28.0, 20.0), 4.0)).bounds(picture).field("lives", 3);
    let (names, numbers): (Vec<_>, Vec<_>) = inspector::numbers_of_shape(&craft).into_iter().unzip();
    assert_eq!(names, ["x", "y", "w", "h", "vx", "vy", "lives", "r"]);
    assert_eq!(numbers, [24.0, 16.0, 8.0, 8.0, 0.0, 0.0, 3.0, 4.0]);
    assert_eq!(inspector::other_size_of_picture(&craft).unwrap(), ["56", "40"]);
    assert_eq!(inspector::other_size_of_picture(&Thing::new("pipe", picture)), None);
}

#[test]
fn the_inspector_shows_the_same_past_after_a_seek_as_it_did_live() {
    for setup in every_preset(7) {
        let (mut session, mut live) = (played(setup, 0), Inspector::default());
        session.set_played_by(PlayedBy::BuiltInBot);
        for tick in 1..=600 {
            session.step(None, Input::NONE);
            live.follow(&session);
            if tick % 100 == 0 && tick > 100 {
                let mut sought = Inspector::default();
                sought.follow(&session);
                assert_eq!((&sought.heights, &sought.velocities), (&live.heights, &live.velocities));
                assert_eq!((sought.touch, sought.heights.len()), (live.touch, inspector::PLOT_TICKS));
            }
        }
    }
}

#[test]
fn a_crash_shows_its_pair_and_the_tick_before_does_not() {
    let (mut session, mut inspector) = (played(classic(), 0), Inspector::default());
    (0..100).for_each(|_| session.step(None, Input::NONE));
    inspector.follow(&session);
    let (tick, [player, _]) = inspector.touch.unwrap();
    assert_eq!((tick, player), (session.run().ticks(), session.run().game.player().shape));
    session.seek(tick - 1).unwrap();
    inspector.follow(&session);
    assert_eq!(inspector.touch, None);
}

#[test]
fn a_chosen_thing_is_followed_until_it_is_gone() {
    let (mut session, mut inspector) = (played(classic(), 50), Inspector::default());
    let lower = session.run().game.entities()[1].bounds;
    inspector.choose_at(lower.center(), session.run());
    session.set_played_by(PlayedBy::BuiltInBot);
    let mut chosen_after = |ticks| {
        for _ in 0..ticks {
            session.step(None, Input::NONE);
            inspector.follow(&session);
        }
        inspector.chosen(session.run())
    };
    assert_eq!(chosen_after(40).bounds, lower.moved(vec2(-120.0, 0.0)));
    assert_eq!(chosen_after(100).kind, "bird");

    let ring = [1, 1, 1, -1].map(|steps| {
        inspector.choose_next(steps, session.run());
        inspector.chosen(session.run()).kind
    });
    assert_eq!(ring, ["pipe", "pipe", "bird", "pipe"]);
}

/// The ticks and the pictures of ten seconds on a real display of 60 Hz.
fn ten_seconds(pacing: &mut Pacing) -> (u32, usize) {
    let mut clock = Clock::new();
    let frames: Vec<u32> = (0..600)
        .filter_map(|frame| {
            pacing
                .advance(f64::from(frame) * 1000.0 / 60.0, &mut |ms| (clock.advance(ms, 1.0), clock.blend()))
        })
        .collect();
    (frames.iter().sum(), frames.len())
}

#[test]
fn a_simulated_display_changes_the_frames_but_not_the_ticks() {
    for (rate, pictures) in [(10.0, 100), (45.0, 450), (60.0, 600), (144.0, 600)] {
        let mut pacing = Pacing::default();
        pacing.rate = Some(rate);
        let (ticks, drawn) = ten_seconds(&mut pacing);
        assert!(ticks.abs_diff(600) <= 6 && drawn.abs_diff(pictures) <= 1, "{rate} Hz: {ticks}, {drawn}");
        assert!(pacing.frame_ms.iter().all(|ms| (ms - 1000.0 / rate).abs() < 1e-6));
    }
}

#[test]
fn a_short_stall_is_caught_up_and_a_long_one_is_lost() {
    for (lag_ms, most_ticks, loses_time) in [(0.0, 1.0, false), (100.0, 6.0, false), (300.0, 8.0, true)] {
        let mut pacing = Pacing::default();
        pacing.lag_ms = lag_ms;
        let (ticks, _) = ten_seconds(&mut pacing);
        assert_eq!((chart::reach(&pacing.ticks, 0.0), ticks < 590), (most_ticks, loses_time));
        assert_eq!(pacing.loses_time(), loses_time);
    }
}

#[test]
fn a_trial_scores_each_seed_as_a_run_of_its_own_would() {
    // This bot gives up at a different time on each seed.
    let bot =
        |run: &crate::Run, seed: u32| if run.ticks() < seed * 400 { run.bot_input() } else { Input::NONE };
    let mut trial = Trial::new(classic(), PlayedBy::PagesBot);
    while !trial.is_done() {
        trial.tick(bot(&trial.run, trial.setup.seed));
    }
    let alone = (1..=20).map(|seed| {
        let mut run = classic().start(seed);
        (0..trial::LONGEST_TICKS).for_each(|_| run.tick(bot(&run, seed)));
        run.score()
    });
    assert_eq!(trial.scores, alone.collect::<Vec<_>>());
    assert_eq!(trial.survivals, 3);
}

#[test]
fn no_label_of_the_diagram_hides_another_that_shows_with_it() {
    let label = |transition| diagram::arrow(transition, &mut Path::default());
    for (index, &one) in TRANSITIONS.iter().enumerate() {
        for &other in TRANSITIONS[..index]
            .iter()
            .filter(|other| other.0 == one.0 || other.0 == one.2 || other.2 == one.0)
        {
            let apart = label(one) - label(other);
            assert!(apart.x.abs() > 160.0 || apart.y.abs() > 56.0, "{one:?} {other:?}");
        }
    }
}

#[test]
fn charts_stay_within_their_box() {
    assert_eq!(chart::line(&[0.0, 5.0, 20.0], 10.0, 0.0), "M0 1000L1 500L2 0");
    assert_eq!(chart::bars(&[1.0], 4.0), "M0 1000L0 750");
    assert_eq!([-0.001, 0.1 + 0.2, 3.0].map(chart::rounded), ["0", "0.3", "3"]);
}
