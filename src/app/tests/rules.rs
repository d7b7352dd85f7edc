//! Scores and replays of an earlier version of the rules.

use super::*;
use MenuCommand::*;

fn with_an_old_score() -> (Browser, App) {
    let browser = Browser::default();
    score(&mut browser.open("game=flappy&rules=1"), 2);
    let mut app = browser.open("");
    menu(&mut app, ShowScores);
    (browser, app)
}

fn rules(app: &App) -> u32 {
    app.session().setup().game.rules
}

#[test]
fn old_scores_are_where_they_were_stored_and_are_shown_apart() {
    let (browser, mut app) = with_an_old_score();
    assert!(
        browser.store.records.borrow().keys().any(|key| key.starts_with("stepcade.1.score/flappy/arcade/"))
    );
    assert_eq!((points_on_the_board(&app), app.rules_with_scores()), (vec![], vec![2, 1]));
    menu(&mut app, SelectRules(1));
    assert_eq!((points_on_the_board(&app), app.can_race()), (vec![2], false));
    menu(&mut app, SelectPreset("classic".to_owned()));
    assert_eq!((app.rules_of_board(), app.rules_with_scores()), (2, vec![2]));
}

#[test]
fn an_old_score_can_be_watched_and_the_next_run_has_the_newest_rules() {
    let (_, mut app) = with_an_old_score();
    menus(&mut app, [SelectRules(1), Watch(WhichRun::Ranked(0))]);
    play_to_the_end(&mut app);
    assert_eq!((rules(&app), app.session().run().score(), app.verdict()), (1, 2, Verdict::Record));
    menu(&mut app, Restart);
    assert_eq!((rules(&app), app.departure_of_next_run()), (2, None));
}

#[test]
fn taking_over_an_old_replay_keeps_its_numbers() {
    let (_, mut app) = with_an_old_score();
    menus(&mut app, [SelectRules(1), Watch(WhichRun::Ranked(0)), TakeOver]);
    play_to_the_end(&mut app);
    assert!(!app.session().is_watching() && !app.session().timeline().replay().is_tuned());
}

#[test]
fn a_friends_old_link_is_played_by_its_rules_and_ranked_with_them() {
    let mut app = open(&format!("replay={}", friends_replay("game=flappy&rules=1&seed=42")));
    menu(&mut app, Challenge);
    assert_eq!(app.departure_of_next_run(), None);
    score(&mut app, 2);
    assert_eq!((rules(&app), app.verdict(), app.counts_for_goals()), (1, Verdict::Record, false));
    menu(&mut app, ShowScores);
    assert_eq!((rules(&app), points_on_the_board(&app)), (2, vec![]));
}

#[test]
fn homework_names_other_rules_as_the_reason() {
    let homework = format!("{CLASSIC}&seed=7");
    let mut app = open(&format!("{homework}&rules=1"));
    steer(&mut app, RunCommand::LoadReplay(friends_replay(&homework)));
    menu(&mut app, Restart);
    assert_eq!(app.departure_of_next_run(), Some(Departure::Rules { found: 2, wanted: 1 }));
    menu(&mut app, ResetSetup);
    assert_eq!((rules(&app), app.departure_of_next_run()), (1, None));
}
