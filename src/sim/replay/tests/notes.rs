//! What a bot has said, as a part of format 2.

use super::*;
use crate::engine::{Color, Rect, vec2};
use crate::testing::preset;

/// The built-in bot's run, with this note on every tick.
fn noted(ticks: u32, note: impl Fn(u32) -> String) -> Timeline {
    let mut timeline = preset("flappy", "classic").record(7);
    for tick in 0..ticks {
        timeline.note(&note(tick));
        timeline.record(timeline.run().bot_input());
    }
    timeline
}

#[test]
fn notes_come_back_from_text_and_change_nothing_else() {
    let text = noted(100, |tick| if tick % 40 == 0 { format!("第 {tick} 步\n") } else { String::new() });
    let (replay, plain) =
        (read(&text.to_replay().to_text()).unwrap(), noted(100, |_| String::new()).to_replay());
    assert_eq!(replay.notes().collect::<Vec<_>>(), [(0, "第 0 步"), (40, "第 40 步"), (80, "第 80 步")]);
    assert!(replay.is_same_run(&plain) && replay.play().is_ok());
    assert!(plain.to_text().starts_with("stepcade-1-"));
}

#[test]
fn the_released_sample_keeps_its_notes() {
    let replay = read(include_str!("../../../../tests/replays/flappy-notes.replay")).unwrap();
    assert_eq!(replay.notes.at(1), Some("@line 0 330 420 330 yellow\nflap at y = 310"));
    assert_eq!(replay.notes().count(), 120);
}

#[test]
fn a_talkative_bot_keeps_its_last_notes_and_its_replay_fits_in_a_link() {
    let text = noted(2000, |tick| format!("{tick:1000}")).to_replay().to_text();
    let notes = read(&text).unwrap().notes;
    assert!(text.len() < 750_000, "{}", text.len());
    assert!(notes.at(1999).is_some() && notes.at(1500).is_some() && !notes.has_dropped(1500));
    assert!(notes.at(1400).is_none() && notes.has_dropped(1400));
}

#[test]
fn a_note_that_is_too_long_is_cut_between_two_characters() {
    let replay = noted(1, |_| "鸟".repeat(30_000)).to_replay();
    assert_eq!(replay.notes.at(0), Some(&*"鸟".repeat(LONGEST_NOTE / 3)));
}

#[test]
fn playing_on_from_an_earlier_tick_forgets_what_was_said_from_there() {
    let mut timeline = noted(50, |tick| tick.to_string());
    timeline.seek(20).unwrap();
    assert_eq!(timeline.to_replay().notes().count(), 50);
    timeline.record(Input::NONE);
    assert_eq!(timeline.to_replay().notes().last(), Some((19, "19")));
}

#[test]
fn damaged_notes_are_refused_or_read_without_a_panic() {
    let (_, bytes) =
        super::super::parts::encode(&noted(30, |tick| format!("@point {tick} 5")).to_replay()).unwrap();
    let refused = Cell::new(0);
    check(500, edits(), |edits| match read(&envelope::wrap(2, damage(&bytes, &edits))) {
        Ok(replay) => assert_eq!(read(&replay.to_text()).unwrap().notes().count(), replay.notes().count()),
        Err(_) => refused.set(refused.get() + 1),
    });
    assert!(refused.get() > 0);
}

#[test]
fn a_mark_is_a_name_its_numbers_and_perhaps_a_colour() {
    assert_eq!(read_mark("@point 1.5 -2"), Some((Figure::Point(vec2(1.5, -2.0)), Color::SUN)));
    assert_eq!(
        read_mark("@box  1 2 3 4e1 red"),
        Some((Figure::Box(Rect::new(1.0, 2.0, 3.0, 40.0)), Color::CORAL))
    );
    for line in ["point 1 2", "@point 1", "@point 1 2 3", "@point 1 NaN", "@line 1 2 3 4 pink", "@red", "@"] {
        assert_eq!(read_mark(line), None, "{line}");
    }
}
