use super::*;
use crate::sim::GameKind;
use crate::sim::replay::{LARGEST_TEXT, LONGEST_RUN};
use crate::testing::samples::*;

/// Records a run with changes of tuning, some on the ticks of snapshots. Then it goes back to each tick,
/// plays on, and returns the first from which things came out differently.
fn first_unfaithful_tick(setup: Setup, ticks: u32) -> Option<u32> {
    let mut timeline = Timeline::new(setup);
    let mut sums = vec![timeline.run().checksum()];
    while timeline.run().ticks() < ticks && !timeline.run().is_over() {
        if [0, 45, 119, 120, 121, 300].contains(&timeline.run().ticks()) {
            retune_a_little(&mut timeline);
        }
        timeline.record(timeline.run().bot_input());
        sums.push(timeline.run().checksum());
    }
    assert!(timeline.recorded_ticks() > 121, "the run is too short to show anything");
    let is_as_played =
        |timeline: &Timeline| timeline.run().checksum() == sums[timeline.run().ticks() as usize];
    (0..=timeline.recorded_ticks()).find(|&tick| {
        timeline.seek(tick).unwrap();
        let arrives = timeline.run().ticks() == tick && is_as_played(&timeline);
        while timeline.follow() {}
        !arrives || timeline.has_future() || !is_as_played(&timeline)
    })
}

fn set_worth(timeline: &mut Timeline, worth: f64) {
    timeline.retune(timeline.run().values().clone().with_number("worth", worth).unwrap()).unwrap();
}

/// The ticks and the score of the exported replay, which must be valid.
fn exported(timeline: &Timeline) -> (u32, i64) {
    let file = timeline.to_replay().to_text() + "\r\n";
    let run = Replay::from_text(&file, &[GameKind::of::<Tally>()]).unwrap().play().unwrap();
    (run.ticks(), run.score())
}

#[test]
fn rewinding_to_any_tick_and_going_on_gives_the_same_checksum() {
    for setup in every_preset(11) {
        let name = format!("{} {}", setup.game.name, setup.preset);
        assert_eq!(first_unfaithful_tick(setup, 600), None, "{name}");
    }
}

#[test]
fn a_game_that_is_not_deterministic_fails_that_check() {
    assert_eq!(first_unfaithful_tick(tally("is_broken=false"), 200), None);
    assert_eq!(first_unfaithful_tick(tally("is_broken=true"), 200), Some(0));
}

#[test]
fn playing_on_from_the_past_is_like_never_having_gone_further() {
    for setup in every_preset(2) {
        let (mut rewound, mut straight) = (Timeline::new(setup.clone()), Timeline::new(setup));
        play_until(&mut rewound, 250);
        retune_a_little(&mut rewound);
        play_until(&mut rewound, 500);
        rewound.seek(130).unwrap();
        play_until(&mut rewound, 400);
        play_until(&mut straight, 400);
        straight.add_assist(Assists::REWIND);
        assert_eq!(rewound.to_replay().to_text(), straight.to_replay().to_text());
        assert_eq!(rewound.marks(), straight.marks());
    }
}

#[test]
fn a_seek_brings_back_the_tuning_of_its_tick_and_loses_nothing() {
    let mut timeline = Timeline::new(tally(""));
    play_until(&mut timeline, 10);
    set_worth(&mut timeline, 5.0);
    play_until(&mut timeline, 20);
    for (tick, worth, score) in [(10, 1.0, 10), (11, 5.0, 15), (0, 1.0, 0), (20, 5.0, 60)] {
        timeline.seek(tick).unwrap();
        assert_eq!((timeline.run().values().numbers()[0], timeline.run().score()), (worth, score));
        assert_eq!(exported(&timeline), (20, 60));
    }
    assert_eq!(timeline.replay().assists, Assists::NONE);
    assert!(timeline.seek(21).unwrap_err().to_string().contains("from 0 to 20"));
}

#[test]
fn dragging_a_slider_while_paused_leaves_one_change_and_a_fixed_key_none() {
    let mut timeline = Timeline::new(tally(""));
    play_until(&mut timeline, 10);
    for worth in [2.0, 3.0, 4.0] {
        set_worth(&mut timeline, worth);
    }
    assert_eq!(exported(&timeline), (10, 10));
    assert!(
        timeline.retune(tally("is_broken=true").values).unwrap_err().to_string().contains("cannot change")
    );
    play_until(&mut timeline, 11);
    assert_eq!(timeline.replay().retunes, [Retune { from_tick: 11, key: "worth", value: 4.0 }]);
}

#[test]
fn a_loaded_replay_stands_at_its_start_with_its_marks() {
    for setup in every_preset(4) {
        let mut played = Timeline::new(setup);
        play_until(&mut played, 900);
        let mut loaded = Timeline::of(played.to_replay()).unwrap();
        assert_eq!((loaded.run().ticks(), loaded.marks()), (0, played.marks()));
        loaded.seek(played.recorded_ticks()).unwrap();
        assert_eq!(loaded.run().checksum(), played.run().checksum());
    }
}

#[test]
fn a_run_of_over_six_hours_goes_on_unrecorded() {
    let mut timeline = Timeline::new(tally(""));
    play_until(&mut timeline, LONGEST_RUN);
    assert!(!timeline.is_past_recording());
    set_worth(&mut timeline, 2.0);
    play_until(&mut timeline, LONGEST_RUN + 100);
    assert!(timeline.is_past_recording());
    assert_eq!(timeline.run().score(), i64::from(LONGEST_RUN) + 200);
    assert_eq!(exported(&timeline), (LONGEST_RUN, LONGEST_RUN.into()));

    assert!(timeline.history.snapshots.len() <= History::MOST_SNAPSHOTS);
    for tick in [LONGEST_RUN, 1, 777_777] {
        timeline.seek(tick).unwrap();
        assert_eq!(timeline.run().score(), i64::from(tick));
    }
}

#[test]
fn a_run_that_fills_a_replay_goes_on_unrecorded() {
    let mut timeline = Timeline::new(tally(""));
    let mut score = 0;
    while !timeline.is_past_recording() {
        assert!(timeline.run().ticks() < LONGEST_RUN, "the replay never fills");
        score = timeline.run().score();
        let far = 20_000 + (timeline.run().ticks() % 100) as i16;
        timeline.record(Input { drag: [far, -far], aim: Some([far, far]), ..Input::NONE });
    }
    assert!(timeline.to_replay().to_text().len() > LARGEST_TEXT / 100 * 99);
    assert_eq!(exported(&timeline), (timeline.run().ticks() - 1, score));
}
