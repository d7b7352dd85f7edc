//! A mod on the page, dropped on the game or in a friend's replay, and the leaderboard that its runs enter.

use super::*;
use MenuCommand::*;

const COURSE: &str = "pipe.1.y=300\npipe.2.y=280\npipe.3.y=300\n";
const OTHER_COURSE: &str = "pipe.1.y=300\npipe.2.y=200\n";

fn page_with(course: &str) -> String {
    format!("{CLASSIC}&mod={course}")
}

/// As the lab does with a file.
fn drop_file(app: &mut App, text: &str) {
    steer(app, RunCommand::Retune(app.session().values().clone().with_file(text.as_bytes()).unwrap()));
}

fn mod_in_play(app: &App) -> &str {
    app.session().run().values().content().mod_text()
}

/// Flaps when the bot would, until this tick or the end.
fn play_well(app: &mut App, tick: u32) {
    steer(app, RunCommand::GoOn);
    while app.session().run().ticks() < tick && screen(app) == Screen::Running {
        if app.session().run().bot_input().pressed(Button::Primary) {
            press(app, key("Space"));
        }
        app.tick(None);
    }
}

fn win(app: &mut App) {
    play_well(app, 2000);
    assert!(app.session().state().won);
    wait(app, 30);
}

#[test]
fn the_order_is_config_then_mod_then_tuning_and_only_a_mod_sets_no_homework() {
    let app =
        open(&format!("{CLASSIC}&config={COURSE}gravity=1&mod=pipe.2.y=2\npipe.3.y=2&tuning=pipe.3.y=3"));
    assert_eq!(
        (mod_in_play(&app), app.session().values().numbers()[0]),
        ("pipe.1.y=300\npipe.2.y=2\npipe.3.y=3\n", 1.0)
    );
    assert!(app.assignment().is_homework() && !open(&page_with(COURSE)).assignment().is_homework());
}

#[test]
fn a_bad_mod_is_told_with_all_its_faults_and_changes_nothing() {
    let bad = page_with("gravity=1\npipe.1.y=300\npipe.2.z=1\npipe.3.y=x");
    let app = open(&bad);
    let places: Vec<_> = app.overlay().notice().lines().map(|line| &line[..11]).collect();
    assert_eq!(places, ["mod: line 3", "mod: line 4"]);
    assert!(!app.session().setup().is_tuned());

    let mut app = open(&page_with(COURSE));
    play_well(&mut app, 50);
    app.handle(configure(&bad)).unwrap();
    assert_eq!((screen(&app), app.session().run().ticks(), mod_in_play(&app)), (Screen::Running, 50, COURSE));
    assert!(open(&format!("mod={COURSE}")).overlay().notice().contains("need a game"));
}

#[test]
fn rules_are_a_version_that_the_game_has() {
    let app = open("game=planes&rules=1");
    assert_eq!((app.session().setup().game.rules, app.overlay().notice()), (1, ""));
    for written in ["0", "99", "one"] {
        let app = open(&format!("game=planes&rules={written}"));
        assert!(app.overlay().notice().starts_with(&format!("rules: planes has no rules \"{written}\"")));
        assert_eq!(screen(&app), Screen::Ready);
    }
}

#[test]
fn a_win_is_told_to_the_page_and_is_the_best_of_that_mod_alone() {
    let browser = Browser::default();
    let mut app = browser.open(&page_with(COURSE));
    win(&mut app);
    let told = |event: &Event| matches!(event, Event::Over { has_won: true, is_ranked: false, .. });
    assert!(events(&mut app).iter().any(told));
    assert_eq!((app.verdict(), app.departure_of_run()), (Verdict::Record, None));
    win(&mut browser.open(&page_with(OTHER_COURSE)));
    score(&mut browser.open(CLASSIC), 1);

    let reworded = page_with(&format!("# The same\npipe.3.swing = 0\n{COURSE}"));
    let pages = [CLASSIC, &page_with(OTHER_COURSE), &reworded, &format!("{CLASSIC}&config={COURSE}")];
    assert_eq!(pages.map(|page| points_on_the_board(&browser.open(page))), [[1], [2], [3], [3]]);
}

#[test]
fn a_dropped_mod_has_the_board_that_it_has_on_a_page() {
    let (browser, text) = (Browser::default(), format!("{COURSE}pipe_gap=170"));
    let mut app = browser.open(CLASSIC);
    drop_file(&mut app, &text);
    assert_eq!(app.departure_of_next_run(), None);
    win(&mut app);
    assert_eq!((app.verdict(), points_on_the_board(&app)), (Verdict::Record, vec![3]));
    assert_eq!(
        [CLASSIC, &page_with(&text)].map(|page| points_on_the_board(&browser.open(page))),
        [vec![], vec![3]]
    );
}

#[test]
fn all_craft_share_the_board_of_a_dropped_mod() {
    let mut app = open("game=planes");
    drop_file(&mut app, "stage.1.clear=on\nstage.1.boss=none\nstage.1.wins=on");
    for craft in [0, 2] {
        menus(&mut app, [Leave, Choose(game("planes")), SelectOption(craft), Play]);
        steer(&mut app, RunCommand::GoOn);
        play_to_the_end(&mut app);
    }
    assert_eq!(points_on_the_board(&app), [10_000; 2]);
}

#[test]
fn a_mod_of_looks_alone_is_ranked_as_any_run() {
    let browser = Browser::default();
    let mut app = browser.open("game=planes&preset=classic&seed=1&mod=enemy.enemy.color=#00ff00");
    steer(&mut app, RunCommand::GoOn);
    app.key(&key("Space"));
    play_to_the_end(&mut app);
    assert!(events(&mut app).iter().any(|event| matches!(event, Event::Over { is_ranked: true, .. })));
    assert_eq!(
        points_on_the_board(&browser.open("game=planes&preset=classic")),
        [app.session().run().score()]
    );
}

#[test]
fn a_mod_that_is_dropped_on_homework_does_not_count_for_it() {
    let mut app = open(&format!("{CLASSIC}&seed=7"));
    drop_file(&mut app, COURSE);
    let why = Some(Departure::Mod("pipe.1".to_owned()));
    assert_eq!(app.departure_of_next_run(), why);
    win(&mut app);
    assert!(app.departure_of_run() == why && app.best_of_homework().is_none());
    menus(&mut app, [Restart, ResetSetup]);
    assert_eq!((mod_in_play(&app), app.departure_of_next_run()), ("", None));
}

#[test]
fn a_mod_that_is_dropped_during_a_run_waits_for_the_next() {
    let mut app = open(CLASSIC);
    play_well(&mut app, 50);
    drop_file(&mut app, COURSE);
    score(&mut app, 1);
    assert_eq!((mod_in_play(&app), app.verdict()), ("", Verdict::Record));
    menu(&mut app, Restart);
    assert_eq!((mod_in_play(&app), points_on_the_board(&app)), (COURSE, vec![]));
}

#[test]
fn a_dropped_mod_stays_whole_with_its_game_and_preset_until_the_page_is_left() {
    let browser = Browser::default();
    let mut app = browser.open("");
    let shown = |app: &App| (mod_in_play(app).to_owned(), app.session().values().numbers()[0] == 0.3);
    let (whole, none) = ((COURSE.to_owned(), true), (String::new(), false));
    menu(&mut app, Choose(game("flappy")));
    drop_file(&mut app, &format!("{COURSE}gravity=0.3"));
    menu(&mut app, SelectPreset("classic".to_owned()));
    assert_eq!(shown(&app), none);
    menu(&mut app, SelectPreset("arcade".to_owned()));
    assert_eq!(shown(&app), whole);
    menus(&mut app, [Leave, Choose(game("brawler"))]);
    assert_eq!(shown(&app), none);
    menus(&mut app, [Leave, Choose(game("flappy")), Play]);
    assert_eq!(shown(&app), whole);

    let mut later = browser.open("");
    menus(&mut later, [Choose(game("flappy")), Play]);
    assert_eq!(shown(&later), none);
}

#[test]
fn the_pages_mod_holds_for_every_preset() {
    let browser = Browser::default();
    let mut app = browser.open(&page_with(COURSE));
    menus(&mut app, [Leave, Choose(game("flappy")), SelectPreset("arcade".to_owned()), Play]);
    assert_eq!(app.session().setup().preset, "arcade");
    win(&mut app);
    assert_eq!(
        (points_on_the_board(&app), points_on_the_board(&browser.open("game=flappy"))),
        (vec![3], vec![])
    );
}

#[test]
fn changing_only_the_mod_shows_the_same_tick_with_the_change() {
    let mut app = open(&page_with(COURSE));
    play_well(&mut app, 150);
    let before = app.session().state();
    app.handle(configure(&page_with(&COURSE.replace("280", "250")))).unwrap();
    let after = app.session().state();
    assert_eq!((after.tick, after.seed, after.player.bounds), (150, before.seed, before.player.bounds));
    assert_eq!(before.entities[2].bounds.h - after.entities[2].bounds.h, 30.0);
    assert_eq!((app.panel(), assists(&app)), (Panel::Stopped, vec!["rewind"]));

    win(&mut app);
    assert_eq!(app.verdict(), Verdict::NotRanked);
    assert!(Replay::from_text(&app.replay_text(), all_games()).unwrap().play().unwrap().has_won());
}

#[test]
fn a_change_that_ends_the_run_sooner_pauses_a_second_before_that_end() {
    let mut app = open(&page_with(COURSE));
    play_well(&mut app, 250);
    app.handle(configure(&page_with("pipe.1.y=0"))).unwrap();
    let end = app.session().timeline().recorded_ticks();
    assert_eq!((screen(&app), app.session().run().ticks()), (Screen::Paused, end - 60));
    assert!(end < 250 && !events(&mut app).iter().any(|event| matches!(event, Event::Over { .. })));
}

#[test]
fn no_number_of_an_earlier_mod_outlives_its_change() {
    let mut app = open(&page_with("gravity=0.4"));
    retune(&mut app, "pipe_gap=200");
    play_well(&mut app, 20);
    app.handle(configure(&page_with("gravity=0.45"))).unwrap();
    menus(
        &mut app,
        [
            Leave,
            Choose(game("flappy")),
            SelectPreset("arcade".to_owned()),
            SelectPreset("classic".to_owned()),
        ],
    );
    assert_eq!(app.session().values().numbers()[0], 0.45);
}

#[test]
fn a_friends_mod_can_be_watched_taken_over_played_and_raced_until_the_menu() {
    let mut friend = open(&page_with(COURSE));
    win(&mut friend);
    let browser = Browser::default();
    let mut app = browser.open(&format!("replay={}", friend.replay_text()));
    play_to_the_end(&mut app);
    assert_eq!((app.session().state().won, app.verdict()), (true, Verdict::Watched));

    menu(&mut app, Watch(WhichRun::Linked));
    wait(&mut app, 10);
    menu(&mut app, TakeOver);
    play_to_the_end(&mut app);
    assert_eq!((mod_in_play(&app), app.verdict()), (COURSE, Verdict::NotRanked));

    menu(&mut app, Restart);
    score(&mut app, 1);
    assert_eq!(app.verdict(), Verdict::Record);
    menu(&mut app, Race);
    assert!(matches!(app.session().purpose(), Purpose::Race(_)));
    win(&mut app);
    assert_eq!((seed(&app), points_on_the_board(&app)), (seed(&friend), vec![3, 1]));

    menus(&mut app, [Leave, Choose(game("flappy")), Play]);
    assert_eq!((mod_in_play(&app), points_on_the_board(&app), app.can_race()), ("", vec![], false));
}

#[test]
fn the_pages_mod_comes_back_after_a_replay_with_another() {
    let mut app = open(&page_with(COURSE));
    for (page, course) in [(page_with(OTHER_COURSE), OTHER_COURSE), (CLASSIC.to_owned(), "")] {
        steer(&mut app, RunCommand::LoadReplay(friends_replay(&page)));
        menu(&mut app, Restart);
        assert_eq!(mod_in_play(&app), course);
        score(&mut app, 1);
        menus(&mut app, [Leave, Choose(game("flappy")), Play]);
        assert_eq!((mod_in_play(&app), points_on_the_board(&app)), (COURSE, vec![]));
    }
}
