//! What each kind of tower does.

use super::*;

/// One tower of a kind, whose gap has its centre at `y`.
fn facing(kind: &str, y: f64) -> Run {
    floating_through(&format!("pipe.1.tower = {kind}\npipe.1.y = {y}"))
}

/// The ranges of the top of a kind's gap and of its bottom, from its first tick on.
fn reach_of(kind: &str, y: f64) -> [(f64, f64); 2] {
    let run = facing(kind, y);
    let gaps = (0..400).map(|age| flappy(&run).course.pipes[0].gap_at(age));
    [range_of(gaps.clone().map(|gap| gap.top)), range_of(gaps.map(|gap| gap.top + gap.height))]
}

#[test]
fn a_lift_moves_its_whole_gap_32_pixels_each_way() {
    assert_eq!(reach_of("lift", 300.0), [(215.0 - 32.0, 215.0 + 32.0), (385.0 - 32.0, 385.0 + 32.0)]);
}

#[test]
fn jaws_draw_back_45_pixels_each_and_never_close_on_the_middle() {
    assert_eq!(reach_of("jaws", 300.0), [(230.0 - 45.0, 230.0), (370.0, 370.0 + 45.0)]);
}

#[test]
fn clockwork_slides_130_pixels_from_the_side_with_more_room_and_its_state_says_so() {
    for (y, shift) in [(400.0, 130.0), (200.0, -130.0)] {
        let mut run =
            floating_through(&format!("first_pipe_x = 420\npipe.1.tower = clockwork\npipe.1.y = {y}"));
        let seen = |run: &Run| {
            let upper = &run.game.entities()[0];
            (upper.bounds.bottom() + 165.0 / 2.0, upper.number("shift"))
        };
        idle(&mut run, 20);
        assert_eq!(seen(&run), (y - shift, Some(shift)));
        idle(&mut run, 22);
        assert_eq!(seen(&run), (y, Some(0.0)));
    }
}

#[test]
fn wind_carries_the_bird_only_while_it_is_in_the_gap() {
    // The tower is 132 wide and the bird 44, so at 3 px a tick they overlap for 58 ticks.
    for (kind, y, strength, wind) in
        [("fan", 270.0, 1.0, -2.0), ("waterfall", 390.0, 1.0, 2.2), ("fan", 270.0, 0.5, -1.0)]
    {
        let mut run = floating_through(&format!(
            "pipe.1.tower = {kind}\npipe.1.y = {y}\npipe.1.gap = 220\nwind_strength = {strength}"
        ));
        idle(&mut run, 22);
        assert_eq!(flappy(&run).bird.body.y, 310.0);
        drift_to_the_end(&mut run);
        let bird = &flappy(&run).bird;
        assert!(run.has_won() && bird.velocity == 0.0, "{kind}");
        assert!((bird.body.y - 310.0 - 58.0 * wind).abs() < 1e-9, "{kind}: {}", bird.body.y);
    }
}

#[test]
fn a_mushroom_throws_the_bird_up_like_a_flap_and_down_gently() {
    for (velocity, afterwards) in [(8.0, -8.4), (-8.0, 2.1)] {
        let mut run = facing("mushroom", 328.0);
        idle(&mut run, 23);
        run.game_mut::<Flappy>().bird.velocity = velocity;
        while !deeds(&run).any(|(name, _)| name == "bounce") {
            assert_goes_on(&run);
            idle(&mut run, 1);
        }
        assert_eq!(flappy(&run).bird.velocity, afterwards);
    }
}

#[test]
fn a_mushrooms_stalk_is_hard_from_40_pixels_below_its_top() {
    // The part of the bird that can be hit reaches down to 342, and the gap is 150 high.
    for (top, crashes) in [(302.0, false), (301.0, true)] {
        let mut run = facing("mushroom", top - 75.0);
        idle(&mut run, 23);
        assert_eq!(run.is_over(), crashes, "top at {top}");
    }
}

#[test]
fn wind_against_a_ceiling_that_only_stops_the_bird_does_not_end_the_run() {
    let mut run =
        floating_through("bird_y = 0\ntower.mushroom.wind = -5\npipe.1.tower = mushroom\npipe.1.y = 0");
    drift_to_the_end(&mut run);
    assert!(run.has_won());
}

#[test]
fn a_wide_tower_leaves_as_much_sky_as_a_plain_one_and_its_room_too() {
    let run = floating_through(
        "game_width = 1200\npipe.1.y = 300\npipe.2.y = 300\npipe.2.tower = tunnel\npipe.3.y = 300",
    );
    let pipes = &flappy(&run).course.pipes;
    assert_eq!(pipes[1].width, 300.0);
    assert_eq!([1, 2].map(|next| pipes[next].x - pipes[next - 1].right()), [270.0 - 72.0 + 30.0; 2]);
}
