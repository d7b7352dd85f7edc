use std::cell::RefCell;

use super::*;
use crate::sim::{Replay, Setup};
use crate::testing::all_games;
use crate::testing::platform::Memory;

fn setup(preset: &str) -> Setup {
    Setup::of(all_games()[0], Some(preset)).unwrap()
}

fn enter(boards: &mut Leaderboards, store: &Memory, points: i64, time: i64) -> Option<usize> {
    boards.enter(store, &setup("classic"), &Score::new(&setup("classic"), points, time, 0))
}

fn points(boards: &Leaderboards, store: &Memory) -> Vec<i64> {
    boards.top(store, &setup("classic")).iter().map(|score| score.points).collect()
}

#[test]
fn a_board_keeps_the_best_ten_and_a_tie_goes_to_the_earlier() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    for points in 0..12 {
        assert_eq!(enter(&mut boards, &store, points, points), Some(0));
    }
    assert_eq!(enter(&mut boards, &store, 2, 20), None);
    assert_eq!(enter(&mut boards, &store, 11, 21), Some(1));
    assert_eq!(points(&boards, &store), [11, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(store.keys().len(), 10);
    assert_eq!(boards.top(&store, &setup("arcade")), []);
}

#[test]
fn two_tabs_keep_each_others_scores_and_settings() {
    let store = Memory::default();
    let (mut one, mut other) = (Leaderboards::default(), Leaderboards::default());
    enter(&mut one, &store, 3, 1);
    enter(&mut other, &store, 5, 2);
    assert_eq!(points(&one, &store), [5, 3]);

    let (mut one, mut other) = (Settings::load(&store), Settings::load(&store));
    one.change(&store, &|settings| settings.music = 10);
    other.change(&store, &|settings| settings.name = "=1+1 小明".into());
    assert_eq!(Settings::load(&store), Settings { music: 10, ..other });
}

#[test]
fn a_full_store_loses_nothing_and_new_scores_last_for_the_visit() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    (1..=10).for_each(|points| _ = enter(&mut boards, &store, points, points));
    store.is_full.set(true);
    assert_eq!(enter(&mut boards, &store, 50, 11), Some(0));
    assert_eq!(enter(&mut boards, &store, 0, 12), None);
    assert_eq!(points(&boards, &store)[..2], [50, 10]);
    assert_eq!(points(&Leaderboards::default(), &store), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    enter(&mut boards, &store, 1, 1);
    store.set(&store.keys()[0], "rubbish 1");
    (2..20).for_each(|points| _ = enter(&mut boards, &store, points, points));
    for rubbish in ["rubbish 2", "rubbish 3"] {
        store.set("stepcade.1.settings", rubbish);
        Settings::load(&store).change(&store, &|settings| settings.calm = true);
    }
    assert!(Settings::load(&store).calm);
    assert_eq!(store.records.borrow().values().filter(|record| record.starts_with("rubbish")).count(), 3);
}

#[test]
fn what_format_1_stored_opens_whole() {
    let records = serde_json::from_str(include_str!("../../../tests/saved/format-1.json")).unwrap();
    let store = Memory { records: RefCell::new(records), ..Memory::default() };
    let expected = Settings {
        name: "小明 <b>".into(),
        language: "zh-CN".into(),
        muted: true,
        music: 30,
        effects: 100,
        calm: true,
        auto_fire: true,
    };
    assert_eq!(Settings::load(&store), expected);

    let [score] = &Leaderboards::default().top(&store, &setup("classic"))[..] else {
        panic!("not one score")
    };
    assert_eq!((score.name.as_str(), score.time), ("小明 <b>", 1_798_200_000_000));
    let replay = Replay::from_text(&score.replay, all_games()).unwrap();
    assert_eq!(replay.play().unwrap().score(), score.points);
}
