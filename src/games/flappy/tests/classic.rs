//! The figures of the two course projects, and the rules that every preset shares.

use super::*;

/// A weightless bird and a single pipe, whose gap is from `gap_top` to 100 px below.
fn facing_pipe(preset: &str, tuning: &str, x: f64, gap_top: f64) -> Run {
    let mut run = start(preset, &format!("gravity=0;{tuning}"), 1);
    idle(&mut run, 1);
    let pipes = &mut run.game_mut::<Flappy>().course.pipes;
    *pipes = vec![Pipe { x, resting_top: gap_top, gap: 100.0, ..pipes[0].clone() }];
    run
}

#[test]
fn classic_tick_one_flaps_then_adds_gravity_then_moves_then_spawns() {
    let setup = Setup::new::<Flappy>("classic").unwrap();
    let mut run = setup.start(7);
    assert_eq!(run.game.field(), vec2(400.0, 600.0));
    assert_eq!(flappy(&run).bird.body, Rect::new(50.0, 300.0, 34.0, 24.0));
    assert!(run.game.entities().is_empty());

    run.tick(Input::press(FLAP));
    let state = state_json(&run);
    assert_eq!(
        state["player"],
        serde_json::json!({"x": 50, "y": 290.5, "w": 34, "h": 24, "vx": 0, "vy": -9.5})
    );
    let [upper, lower] = [0, 1].map(|half| run.game.entities()[half].bounds);
    assert_eq!((upper.x, upper.y, upper.w), (400.0, 0.0, 60.0));
    assert_eq!((lower.x, lower.y - upper.h, lower.bottom()), (400.0, 150.0, 550.0));
    idle(&mut run, 1);
    assert_eq!(flappy(&run).course.pipes[0].x, 397.0);
}

#[test]
fn classic_pipes_come_every_120_ticks_and_are_50_to_249_tall() {
    let met = pipes_met("classic", 3, 240_000);
    for (index, (tick, pipe)) in met.iter().enumerate() {
        assert_eq!((*tick, pipe.x, pipe.width, pipe.gap), (1 + 120 * index as u32, 400.0, 60.0, 150.0));
    }
    assert_eq!(range_of(met.iter().map(|(_, pipe)| pipe.resting_top)), (50.0, 249.0));
}

#[test]
fn remix_starts_with_the_figures_of_its_table() {
    let mut run = start("remix", "", 1);
    let (bird, first) = (flappy(&run).bird.body, &flappy(&run).course.pipes[0]);
    assert_eq!(run.game.field(), vec2(432.0, 644.0));
    assert_eq!(bird, Rect::centered(vec2(60.0, 300.0), vec2(56.0, 48.0)));
    assert_eq!((first.x + first.width / 2.0, first.width), (350.0, 78.0));
    assert_eq!(run.game.entities()[1].bounds.bottom(), 500.0);
    run.tick(Input::press(FLAP));
    assert_eq!(flappy(&run).bird.velocity, -5.0 + 0.25);
}

#[test]
fn remix_gaps_are_100_to_150_tall_with_centres_from_150_to_329() {
    let met = pipes_met("remix", 5, 200_000);
    assert_eq!(range_of(met.iter().map(|(_, pipe)| pipe.gap)), (100.0, 150.0));
    assert_eq!(range_of(met.iter().map(|(_, pipe)| pipe.resting_top + pipe.gap / 2.0)), (150.0, 329.0));
}

#[test]
fn remix_speeds_up_by_exact_tenths_and_keeps_its_pipes_250_apart() {
    let mut run = start("remix", "", 2);
    while run.score() < 230 {
        let (score, before) = (run.score(), flappy(&run).course.distance);
        run.tick(run.bot_input());
        let course = &flappy(&run).course;
        let factor = (1.0 + 0.1 * (score / 10) as f64).min(3.0);
        assert!(
            !run.is_over() && (course.distance - before - 0.8333 * factor).abs() < 1e-9,
            "at {score} points"
        );
        assert!(course.pipes.windows(2).all(|pair| (pair[1].x - pair[0].x - 250.0).abs() < 1e-6));
    }
}

#[test]
fn positions_are_not_truncated_to_whole_pixels() {
    let mut run = facing_pipe("remix", "", 400.0, 250.0);
    run.game_mut::<Flappy>().passed = 10;
    idle(&mut run, 60);
    assert!((flappy(&run).course.pipes[0].x - (400.0 - 55.0)).abs() < 0.01);
}

#[test]
fn a_pipe_scores_once_on_crossing_at_any_speed() {
    for speed in [0.8333 * 2.1, 3.0, 7.7, 20.0] {
        let mut run = facing_pipe("classic", &format!("pipe_speed={speed};pipe_interval=600"), 200.0, 260.0);
        let mut crossed = false;
        while let Some(pipe) = flappy(&run).course.pipes.first() {
            assert_goes_on(&run);
            crossed |= pipe.right() - speed < 50.0;
            idle(&mut run, 1);
            assert_eq!(run.score(), i64::from(crossed));
        }
        assert_eq!(run.score(), 1);
    }
}

#[test]
fn the_tick_of_a_crash_scores_nothing() {
    let mut run = facing_pipe("classic", "", -9.0, 260.0);
    run.game_mut::<Flappy>().bird.velocity = 300.0;
    idle(&mut run, 1);
    assert_eq!((run.is_over(), run.score()), (true, 0));
}

#[test]
fn the_ground_keeps_its_distance_from_the_bottom_and_pipes_enter_at_the_right_edge() {
    let mut run = start("classic", "", 1);
    idle(&mut run, 100);
    assert_eq!(run.ticks(), 30, "300 + 24 + n(n + 1) / 4 first reaches 550 at n = 30");

    let mut run = start("classic", "game_width=640;game_height=800", 1);
    idle(&mut run, 1);
    let lower = run.game.entities()[1].bounds;
    assert_eq!((lower.x, lower.bottom()), (640.0, 750.0));
}

#[test]
fn the_ceiling_ends_classic_and_stops_remix() {
    let [classic, remix] = ["classic", "remix"].map(|preset| {
        let mut run = start(preset, "", 1);
        (0..80).for_each(|_| run.tick(Input::press(FLAP)));
        run
    });
    assert_eq!((classic.is_over(), classic.ticks()), (true, 32));
    assert_eq!((remix.is_over(), flappy(&remix).bird.body.y), (false, 0.0));
}

#[test]
fn no_bird_flies_over_a_pipe() {
    let mut run = start("remix", "", 1);
    (0..600).for_each(|_| run.tick(Input::press(Buttons::from(FLAP).with(Button::Up))));
    assert_eq!((run.is_over(), run.score()), (true, 0));
}

#[test]
fn remix_forgives_five_pixels_above_and_below() {
    // The bird reaches from 276 to 324.
    for (gap_top, crashes) in [(281.0, false), (281.5, true), (219.0, false), (218.5, true)] {
        let mut run = facing_pipe("remix", "", 40.0, gap_top);
        idle(&mut run, 1);
        assert_eq!(run.is_over(), crashes, "gap at {gap_top}");
    }
}

#[test]
fn only_remix_nudges_and_it_stays_within_the_field() {
    let mut run = start("remix", "gravity=0", 1);
    let corners =
        [Button::Right, Button::Down, Button::Up, Button::Left, Button::Left, Button::Left].map(|button| {
            run.tick(Input::press(button));
            run.tick(Input::hold(button));
            (flappy(&run).bird.body.x, flappy(&run).bird.body.y)
        });
    assert_eq!(
        corners,
        [(52.0, 276.0), (52.0, 296.0), (52.0, 276.0), (32.0, 276.0), (12.0, 276.0), (0.0, 276.0)]
    );

    let mut run = start("classic", "", 1);
    run.tick(Input::press(Button::Right));
    assert_eq!(flappy(&run).bird.body.x, 50.0);
}
