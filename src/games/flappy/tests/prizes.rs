use super::*;

#[test]
fn a_prize_earns_its_points_once_and_does_not_count_as_a_pipe() {
    for (kind, points) in [("cherry", 2), ("gem", 4), ("star", 8)] {
        let lines =
            format!("pipe.1.y = 328\npipe.1.prize = {kind}\nprize.{kind}.depth = -75\npipe.2.y = 328");
        let mut run = floating_through(&lines);
        assert_eq!(times(kind, &drift_to_the_end(&mut run)), 1);
        assert_eq!((run.score(), run.has_won()), (2 + points, true));
        assert_eq!(state_json(&run)["player"]["passed"], 2);
    }
}

#[test]
fn prizes_lie_off_the_middle_of_the_gap_and_after_the_pipes_in_the_state() {
    // The pipe reaches from x = 200 to 272, and its gap from y = 253 to 403.
    for (kind, is_high, place) in [
        ("cherry", false, vec2(371.0, 413.0)),
        ("gem", true, vec2(236.0, 263.0)),
        ("star", true, vec2(371.0, 208.0)),
    ] {
        let lines = format!("pipe.1.y = 328\npipe.1.prize = {kind}\npipe.1.prize_is_high = {is_high}");
        let mut run = floating_through(&format!("{lines}\npipe.2.y = 328\npipe.2.spacing = 220"));
        let things = run.game.entities();
        assert_eq!(
            Vec::from_iter(things.iter().map(|thing| thing.kind)),
            ["pipe", "pipe", "pipe", "pipe", "prize"]
        );
        assert_eq!(things[4].bounds.center(), place);
        drift_to_the_end(&mut run);
        assert_eq!(run.score(), 2, "a bird in the middle misses the {kind}");
    }
}

#[test]
fn a_prize_that_would_be_out_of_the_field_takes_the_other_side() {
    let run = floating_through("pipe.1.y = 120\npipe.1.prize = star\npipe.1.prize_is_high = true");
    assert_eq!(flappy(&run).course.prizes[0].center.y, 120.0 + 75.0 + 45.0);
}

#[test]
fn a_missed_prize_ends_a_streak() {
    let pipes = ["near", "near", "cherry", "near", "none"].iter().zip(1..);
    let lines: String =
        pipes.map(|(prize, n)| format!("pipe.{n}.y = 328\npipe.{n}.prize = {prize}\n")).collect();
    let done = drift_to_the_end(&mut floating_through(&format!("prize.near.depth = -75\n{lines}")));
    let streaks = done.iter().filter(|(name, _)| *name == "streak").filter_map(|&(_, level)| level);
    assert_eq!(Vec::from_iter(streaks), [1, 2, 1]);
}
