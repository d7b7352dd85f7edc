//! What comes of a run.

use super::*;

#[test]
fn each_run_is_told_where_it_stands() {
    let browser = Browser::default();
    let mut app = browser.open(CLASSIC);
    let mut verdict_of = |points| {
        browser.now.set(browser.now.get() + 1);
        score(&mut app, points);
        let verdict = app.verdict();
        menu(&mut app, MenuCommand::Restart);
        verdict
    };
    assert_eq!(
        [2, 1, 0, 3].map(&mut verdict_of),
        [Verdict::Record, Verdict::Place(1), Verdict::NoPlace, Verdict::Record]
    );
    browser.store.is_full.set(true);
    assert_eq!(verdict_of(4), Verdict::NotSaved);

    let mut tuned = browser.open(&format!("{CLASSIC}&tuning=pipe_gap=200"));
    score(&mut tuned, 5);
    assert_eq!((tuned.verdict(), points_on_the_board(&tuned)), (Verdict::NotRanked, vec![3, 2, 1, 0]));
}

#[test]
fn a_name_typed_on_the_result_goes_on_that_score_and_its_replay_and_on_no_earlier_one() {
    let mut app = open(CLASSIC);
    score(&mut app, 1);
    set(&mut app, Setting::Name(" 小明 ".to_owned()));
    set(&mut app, Setting::Name("x".repeat(33)));
    assert_eq!(app.overlay().notice(), "a name may have at most 32 characters");
    menu(&mut app, MenuCommand::Restart);
    set(&mut app, Setting::Name("Tom".to_owned()));

    let [score] = &app.top_scores()[..] else { panic!("not one score") };
    let replay = Replay::from_text(&score.replay, all_games()).unwrap();
    assert_eq!((score.name.as_str(), replay.name(), app.overlay().notice()), ("小明", "小明", ""));
}

#[test]
fn a_score_on_the_leaderboard_is_shared_as_a_file_and_watched() {
    let mut app = open(&format!("{CLASSIC}&seed=7&home=https://school.example/"));
    set(&mut app, Setting::Name("Ann".to_owned()));
    score(&mut app, 1);
    let (replay, end) = (app.replay_text(), app.session().run().checksum());
    for command in [MenuCommand::ShowScores, MenuCommand::Share(WhichRun::Ranked(0)), MenuCommand::SaveReplay]
    {
        menu(&mut app, command);
    }
    let file = Event::SaveFile { name: "Ann-flappy-7.replay".to_owned(), text: format!("{replay}\n") };
    assert!(events(&mut app).contains(&file));
    assert_eq!(app.link("#a").as_deref(), Some("https://school.example/#a"));

    menu(&mut app, MenuCommand::Watch(WhichRun::Ranked(0)));
    play_to_the_end(&mut app);
    assert_eq!((app.session().run().checksum(), points_on_the_board(&app)), (end, vec![1]));
}
