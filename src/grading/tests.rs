use super::*;
use crate::engine::text::{ENGLISH, LANGUAGES};
use crate::sim::{Replay, Setup};
use crate::testing::{all_games, modded};

fn file(bytes: impl Into<Vec<u8>>) -> File {
    let mut pile = Pile::default();
    pile.add(vec!["a".to_owned()], Ok(bytes.into()));
    pile.files.remove(0)
}

fn grade(replay: &Replay, terms: Wanted) -> Row {
    Checker::new(all_games(), terms).unwrap().row(&file(replay.to_text()))
}

fn flappy(tuning: &str) -> Replay {
    Replay::begin(Setup::of(all_games()[0], Some("classic")).unwrap().tuned(tuning).unwrap()).0
}

#[test]
fn a_replay_that_denies_its_tuning_is_found_out() {
    let denying = Replay { starts_tuned: false, ..flappy("pipe_gap=400") };
    let row = grade(&denying, Wanted { game: Some("flappy"), ..Wanted::default() });
    assert_eq!((row.valid, row.tuned), (false, Some(true)));
    assert_eq!(row.cells(&text_in(&LANGUAGES[1]))[11], "pipe_gap 的值是 400，但作业要求 150");
}

#[test]
fn a_replay_that_does_not_end_as_it_says_has_no_score() {
    let row = grade(&Replay { checksum: 0, ..flappy("") }, Wanted::default());
    assert_eq!((row.valid, row.game, row.score), (false, Some("flappy"), None));
}

#[test]
fn a_negative_score_stays_a_number() {
    let rows = [Row { score: Some(-50), assists: vec!["bot", "slow"], ..Row::default() }];
    assert!(Row::to_csv(&rows, &text_in(ENGLISH)).ends_with("\n,false,,,,,-50,,,,bot slow,,,\n"));
}

#[test]
fn a_checksum_is_guarded_only_if_a_spreadsheet_could_read_it_as_a_number() {
    for (checksum, cell) in
        [("123456789012e003", "'123456789012e003"), ("123456789012e999", "123456789012e999")]
    {
        let rows = [Row { checksum: Some(checksum.to_owned()), ..Row::default() }];
        assert!(Row::to_csv(&rows, &text_in(ENGLISH)).contains(&format!(",{cell},")), "{checksum}");
    }
}

#[test]
fn a_replay_that_denies_its_mod_is_found_out() {
    let denying = Replay { starts_tuned: false, ..flappy("pipe.1.y=300") };
    let row = grade(&denying, Wanted { game: Some("flappy"), ..Wanted::default() });
    assert_eq!((row.valid, row.tuned), (false, Some(true)));
    assert_eq!(row.cells(&text_in(ENGLISH))[11..], ["pipe.1 is not as the assignment has it", "2", "false"]);
}

#[test]
fn a_student_may_change_the_looks_of_the_assignments_mod() {
    let terms = Wanted { config: Some(("hw", b"enemy.scout.health=80")), ..Wanted::default() };
    let is_valid = |text| grade(&Replay::begin(modded("planes", text)).0, terms).valid;
    assert!(is_valid("enemy.scout.health=80\nenemy.scout.picture=dart"));
    assert!(!is_valid("enemy.scout.health=80\nenemy.scout.size=9,9"));
}

#[test]
fn a_replay_is_judged_by_its_own_rules_unless_a_version_is_demanded() {
    let later = all_games()[0].in_a_later_release();
    let replay = Replay::begin(Setup::of(later.with_rules(1).unwrap(), None).unwrap()).0.to_text();
    let problem = |rules| {
        let terms = Wanted { game: Some("flappy"), rules, ..Wanted::default() };
        let row = Checker::new(&[later], terms).unwrap().row(&file(replay.clone()));
        assert_eq!(row.rules, Some(1));
        row.problem.map(|problem| problem.message(&text_in(ENGLISH)))
    };
    assert_eq!([problem(None), problem(Some("1"))], [None, None]);
    assert_eq!(problem(Some("2")).unwrap(), "the rules are version 1, but the assignment is 2");
}
