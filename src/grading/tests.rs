use super::*;
use crate::engine::text::{LANGUAGES, Text};
use crate::sim::{Replay, Setup};
use crate::testing::all_games;

fn grade(replay: &Replay, terms: Terms) -> Row {
    Checker::new(all_games(), terms).unwrap().grade("a", replay.to_text().as_bytes())
}

fn flappy(tuning: &str) -> Replay {
    Replay::begin(Setup::of(all_games()[0], Some("classic")).unwrap().tuned(tuning).unwrap()).0
}

#[test]
fn a_replay_that_denies_its_tuning_is_found_out() {
    let denying = Replay { starts_tuned: false, ..flappy("pipe_gap=400") };
    let row = grade(&denying, Terms { game: Some("flappy"), ..Terms::default() });
    assert_eq!((row.valid, row.tuned), (false, Some(true)));
    assert_eq!(row.cells(&Text::new(&LANGUAGES[1], &[]))[11], "pipe_gap 的值是 400，但作业要求 150");
}

#[test]
fn a_replay_that_does_not_end_as_it_says_has_no_score() {
    let row = grade(&Replay { checksum: 0, ..flappy("") }, Terms::default());
    assert_eq!((row.valid, row.game, row.score), (false, Some("flappy"), None));
}

#[test]
fn a_negative_score_stays_a_number() {
    let rows = [Row { score: Some(-50), assists: vec!["bot", "slow"], ..Row::default() }];
    assert!(to_csv(&rows, &Text::english()).ends_with("\n,false,,,,,-50,,,,bot slow,,,\n"));
}

#[test]
fn a_checksum_is_guarded_only_if_a_spreadsheet_could_read_it_as_a_number() {
    for (checksum, cell) in
        [("123456789012e003", "'123456789012e003"), ("123456789012e999", "123456789012e999")]
    {
        let rows = [Row { checksum: Some(checksum.to_owned()), ..Row::default() }];
        assert!(to_csv(&rows, &Text::english()).contains(&format!(",{cell},")), "{checksum}");
    }
}
