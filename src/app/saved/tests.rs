use std::cell::RefCell;

use super::*;
use crate::sim::{Replay, Setup};
use crate::testing::all_games;
use crate::testing::clicker::clicker_alone;
use crate::testing::platform::Memory;

/// The length of the replays that `enter` makes up.
const LONG: usize = 23_000;

fn classic() -> Setup {
    Setup::of(all_games()[0].with_rules(1).unwrap(), Some("classic")).unwrap()
}

fn ordinary() -> Board {
    Board::ordinary(&classic())
}

fn new_score(board: &Board, points: i64, time: i64, length: usize) -> Score {
    let mut score = Score::new(board, &Replay::begin(classic()).0, points, time, 0);
    score.replay = "x".repeat(length);
    score
}

fn enter(boards: &mut Leaderboards, store: &Memory, points: i64, time: i64) {
    boards.enter(store, &ordinary(), &new_score(&ordinary(), points, time, LONG));
}

fn points(boards: &Leaderboards, store: &Memory, board: &Board) -> Vec<i64> {
    boards.top(store, board).iter().map(|score| score.points).collect()
}

/// Each row as the next visit finds it: its points, and whether it has a replay.
fn stored_rows(store: &Memory) -> Vec<(i64, bool)> {
    let scores = Leaderboards::default().top(store, &ordinary());
    scores.iter().map(|score| (score.points, !score.replay.is_empty())).collect()
}

fn settings(store: &Memory) -> Settings {
    let mut saved = SavedSettings::default();
    saved.catch_up(store);
    saved.now
}

/// A store with no room left, which holds these scores.
fn full_of(all_points: impl IntoIterator<Item = i64>) -> (Leaderboards, Memory) {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    all_points.into_iter().for_each(|points| enter(&mut boards, &store, points, points));
    store.leave_room(0);
    (boards, store)
}

#[test]
fn a_board_keeps_the_best_ten_and_a_tie_goes_to_the_earlier() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    (0..12).for_each(|points| enter(&mut boards, &store, points, points));
    enter(&mut boards, &store, 2, 20);
    enter(&mut boards, &store, 11, 21);
    assert_eq!(points(&boards, &store, &ordinary()), [11, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!((boards.top(&store, &ordinary())[0].time, store.keys().len()), (11, 10));
    assert_eq!(boards.top(&store, &Board::ordinary(&Setup::of(all_games()[0], None).unwrap())), []);
}

#[test]
fn an_assignments_runs_stay_however_many_better_ones_are_played_elsewhere() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    let tuned = |list| Board::of_assignment(&classic().tuned(list).unwrap(), None);
    let weeks = [Board::of_assignment(&classic(), Some(7)), tuned("gravity=0.4"), tuned("gravity=0.6")];
    for (week, time) in weeks.iter().zip(1..) {
        boards.enter(&store, week, &new_score(week, time, time, 1));
    }
    assert_eq!(points(&boards, &store, &ordinary()), [1]);
    for points in 20..40 {
        enter(&mut boards, &store, points, points);
        boards.enter(&store, &weeks[2], &new_score(&weeks[2], points, points, 1));
    }
    assert_eq!(weeks.map(|week| points(&boards, &store, &week).pop()), [Some(1), Some(2), Some(30)]);
    assert_eq!(store.keys().len(), 10 + 1 + 1 + 10);
}

#[test]
fn two_tabs_keep_each_others_scores_and_settings() {
    let store = Memory::default();
    let (mut one, mut other) = (Leaderboards::default(), Leaderboards::default());
    enter(&mut one, &store, 3, 1);
    enter(&mut other, &store, 5, 2);
    assert_eq!(points(&one, &store, &ordinary()), [5, 3]);

    let (mut one, mut other) = (SavedSettings::default(), SavedSettings::default());
    one.change(&store, |settings| settings.music = 10);
    other.change(&store, |settings| settings.name = "=1+1 小明".into());
    assert_eq!(settings(&store), Settings { music: 10, name: "=1+1 小明".into(), ..Settings::default() });
}

#[test]
fn a_line_from_a_newer_release_stays_in_every_kind_of_record() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    let mut change_all = |number: u32| {
        SavedSettings::default().change(&store, |settings| settings.music = number);
        Choices::default().note(&classic().tuned(&format!("gravity={number}")).unwrap(), Some(&store));
        let score = new_score(&ordinary(), 1, 1, 1).named(&number.to_string(), all_games());
        boards.enter(&store, &ordinary(), &score);
    };
    change_all(1);
    store.records.borrow_mut().values_mut().for_each(|record| *record += "\nstars=3");
    change_all(2);
    let is_right = |record: &&String| record.contains("=2\n") && field(record, "stars") == Some("3");
    assert_eq!(store.records.borrow().values().filter(is_right).count(), 3);
}

#[test]
fn in_a_full_store_a_record_takes_the_room_of_the_row_that_it_pushes_out() {
    let (mut boards, store) = full_of(11..=20);
    enter(&mut boards, &store, 50, 21);
    assert_eq!(stored_rows(&store), [50, 20, 19, 18, 17, 16, 15, 14, 13, 12].map(|points| (points, true)));
}

#[test]
fn the_lowest_beaten_rows_give_up_their_replays_and_keep_their_scores() {
    let (mut boards, store) = full_of([1, 2, 3, 9]);
    boards.enter(&store, &ordinary(), &new_score(&ordinary(), 5, 10, LONG * 3 / 2));
    assert_eq!(stored_rows(&store), [(9, true), (5, true), (3, true), (2, false), (1, false)]);
}

#[test]
fn beaten_runs_of_mods_make_room_for_any_score_and_each_mod_keeps_its_best() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    let mods =
        [200, 300].map(|y| Board::of_assignment(&classic().modded(format!("pipe.1.y={y}")).unwrap(), None));
    for (board, points, time) in [(0, 9, 1), (0, 1, 2), (0, 2, 5), (1, 1, 3), (1, 2, 4)] {
        boards.enter(&store, &mods[board], &new_score(&mods[board], points, time, LONG));
    }
    store.leave_room(0);
    enter(&mut boards, &store, 5, 10);
    assert_eq!(stored_rows(&store), [(5, true)]);
    let has_replay =
        |board| boards.top(&store, board).iter().map(|run| !run.replay.is_empty()).collect::<Vec<_>>();
    assert_eq!(mods.each_ref().map(has_replay), [vec![true, true, false], vec![true, false]]);
}

#[test]
fn a_replay_that_cannot_fit_costs_the_others_nothing_and_its_score_is_kept() {
    let (mut boards, store) = full_of([1, 2]);
    store.leave_room(200);
    let record = new_score(&ordinary(), 5, 10, LONG * 3);
    boards.enter(&store, &ordinary(), &record);
    assert_eq!(stored_rows(&store), [(5, false), (2, true), (1, true)]);
    assert_eq!((boards.kept(&record), &boards.top(&store, &ordinary())[0]), (Kept::WithoutReplay, &record));
}

#[test]
fn a_score_that_beats_nothing_in_a_full_store_lasts_for_the_visit() {
    let (mut boards, store) = full_of([5]);
    enter(&mut boards, &store, 1, 10);
    assert_eq!((points(&boards, &store, &ordinary()), stored_rows(&store)), (vec![5, 1], vec![(5, true)]));

    let mut saved = SavedSettings::default();
    saved.change(&store, |settings| settings.calm = true);
    saved.catch_up(&store);
    assert!(saved.now.calm);
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    let (mut boards, store) = (Leaderboards::default(), Memory::default());
    enter(&mut boards, &store, 1, 1);
    store.set(&store.keys()[0], "rubbish 1");
    (2..20).for_each(|points| enter(&mut boards, &store, points, points));
    for rubbish in ["rubbish 2", "rubbish 3"] {
        store.set("stepcade.1.settings", rubbish);
        SavedSettings::default().change(&store, |settings| settings.calm = true);
    }
    assert!(settings(&store).calm);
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
        ..Settings::default()
    };
    assert_eq!(settings(&store), expected);

    let [score] = &Leaderboards::default().top(&store, &ordinary())[..] else { panic!("not one score") };
    assert_eq!((score.name.as_str(), score.time), ("小明 <b>", 1_798_200_000_000));
    let replay = Replay::from_text(&score.replay, all_games()).unwrap();
    assert_eq!(replay.play().unwrap().score(), score.points);
    let on_seed =
        |seed| points(&Leaderboards::default(), &store, &Board::of_assignment(&classic(), Some(seed)));
    assert_eq!([on_seed(replay.setup.seed), on_seed(replay.setup.seed + 1)], [vec![59], vec![]]);
}

#[test]
fn the_optional_records_and_lines_of_format_1_open_whole() {
    let records = serde_json::from_str(include_str!("../../../tests/saved/format-1-optional.json")).unwrap();
    let store = Memory { records: RefCell::new(records), ..Memory::default() };
    let (choices, planes) = (Choices::load(&store), Setup::of(all_games()[1], Some("arcade")).unwrap());
    assert_eq!((choices.game(), choices.preset("flappy")), (Some("planes"), Some("classic")));
    assert_eq!(choices.tuned(planes).tuning_list(), "craft=2");

    let homework = Board::of_assignment(&classic().tuned("pipe_gap=180").unwrap(), Some(7));
    assert_eq!(points(&Leaderboards::default(), &store, &homework), [12]);
    assert_eq!(stored_rows(&store), [(31, false)]);
}

fn store_with_goals() -> Memory {
    let records = serde_json::from_str(include_str!("../../../tests/saved/format-1-goals.json")).unwrap();
    Memory { records: RefCell::new(records), ..Memory::default() }
}

#[test]
fn the_goals_and_the_later_settings_of_format_1_open_whole() {
    let (store, games) = (store_with_goals(), all_games());
    let Settings { speed, drag, stick, left_handed, .. } = settings(&store);
    assert_eq!((speed, drag, stick, left_handed), (70, 150, 20, true));
    let of_rules_2 = Board::ordinary(&classic().with_rules(2).unwrap());
    assert_eq!(
        (points(&Leaderboards::default(), &store, &of_rules_2), stored_rows(&store)),
        (vec![17], vec![])
    );

    let progress = Progress::load(clicker_alone()[0], &store);
    let counts: Vec<_> = progress.game.missions.iter().map(|mission| progress.count(mission)).collect();
    assert_eq!(
        (counts, progress.look().unwrap().name, progress.prompts_done()),
        (vec![3, 2, 5, 0], "heart", 1)
    );
    assert!(progress.has_reached(&progress.game.checkpoints[0]));

    let dailies = Dailies::load(&store);
    assert_eq!([20816, 20817, 20818].map(|today| dailies.streak(today)), [4, 4, 0]);
    assert_eq!(dailies.best(games[0], 20816), Some(DailyBest { points: 23, was_slow: false }));
    assert_eq!(dailies.best(games[1], 20815), Some(DailyBest { points: 9100, was_slow: true }));
}

#[test]
fn a_line_of_those_that_makes_no_sense_costs_no_other() {
    let store = store_with_goals();
    for record in store.records.borrow_mut().values_mut() {
        *record =
            record.replace("speed=70", "speed=7").replace("step/4=2", "step/4=-1").replace("20816 23", "x");
    }
    assert_eq!((settings(&store).speed, settings(&store).drag), (100, 150));
    assert_eq!(Progress::load(clicker_alone()[0], &store).stars(), 2);
    let dailies = Dailies::load(&store);
    assert_eq!((dailies.best(all_games()[0], 20816), dailies.streak(20816)), (None, 4));
}
