//! The daily challenge: its course, its best scores, its streak and midnight.

use super::*;
use MenuCommand::*;

const DAY: i64 = 86_400_000;
const TODAY: u32 = 20_878;

fn browser_on(day: u32) -> Browser {
    let browser = Browser::default();
    browser.now.set(i64::from(day) * DAY + 60_000);
    browser
}

fn pass_days(browser: &Browser, days: i64) {
    browser.now.set(browser.now.get() + days * DAY);
}

fn best(app: &App) -> Option<i64> {
    app.daily_best(game("flappy"), app.today()).map(|best| best.points)
}

#[test]
fn it_has_the_released_seed_of_its_game_and_day_until_the_menu() {
    let mut app = browser_on(TODAY).open("");
    assert_eq!(play_daily(&mut app, "flappy"), 3_055_466_385);
    score(&mut app, 1);
    menu(&mut app, Restart);
    assert_eq!(seed(&app), 3_055_466_385);
    assert_ne!(play_daily(&mut app, "planes"), 3_055_466_385);
    menus(&mut app, [Leave, Choose(game("planes")), Play]);
    assert!(matches!(app.session().purpose(), Purpose::FreePlay));
}

#[test]
fn it_is_the_first_preset_with_the_players_craft_and_leaves_their_choices_alone() {
    let browser = browser_on(TODAY);
    let mut app = browser.open("");
    menus(&mut app, [Choose(game("planes")), SelectOption(2), SelectPreset("classic".to_owned())]);
    play_daily(&mut app, "planes");
    let setup = app.session().setup();
    assert_eq!((&*setup.preset, &*setup.tuning_list()), ("arcade", "craft=2"));
    menus(&mut app, [Leave, Choose(game("planes"))]);
    assert_eq!(app.session().next_setup().preset, "classic");
}

#[test]
fn it_keeps_the_best_of_the_day_and_a_streak_until_a_day_is_missed() {
    let browser = browser_on(TODAY);
    let play = |points| {
        let mut app = browser.open("");
        let before = (best(&app), app.daily_streak());
        play_daily(&mut app, "flappy");
        score(&mut app, points);
        let points = app.session().run().score();
        (before, points, (best(&app), app.daily_streak()))
    };
    let (before, first, after) = play(3);
    assert_eq!([before, after], [(None, 0), (Some(first), 1)]);
    assert_eq!(play(1).2, (Some(first), 1));
    pass_days(&browser, 1);
    let (before, second, after) = play(1);
    assert_eq!([before, after], [(None, 1), (Some(second), 2)]);
    pass_days(&browser, 2);
    let (before, third, after) = play(1);
    assert_eq!([before, after], [(None, 0), (Some(third), 1)]);
}

#[test]
fn at_midnight_a_waiting_game_turns_over_and_a_run_stays_that_of_its_day() {
    let browser = browser_on(TODAY);
    let mut app = browser.open("");
    let first = play_daily(&mut app, "flappy");
    let revision = app.revision();
    pass_days(&browser, 1);
    wait(&mut app, 1);
    let second = seed(&app);
    assert!(second != first && app.today() == TODAY + 1 && app.revision() != revision);

    steer(&mut app, RunCommand::GoOn);
    pass_days(&browser, 1);
    score(&mut app, 1);
    assert_eq!((seed(&app), best(&app), app.daily_streak()), (second, None, 1));
    assert!(app.daily_best(game("flappy"), TODAY + 1).is_some());
    menu(&mut app, Restart);
    assert_eq!(seed(&app), play_daily(&mut browser.open(""), "flappy"));
    assert_ne!(seed(&app), second);
}

#[test]
fn slow_motion_counts_and_is_marked_but_other_help_and_other_courses_do_not() {
    let helps: [fn(&mut App); 3] = [
        |app| retune(app, "gravity=0.45"),
        |app| steer(app, RunCommand::Start { seed: Some(7), paused: true }),
        |app| {
            steer(app, RunCommand::Hold);
            steer(app, RunCommand::Step { buttons: Some(Default::default()), bot_answer: None });
        },
    ];
    for help in helps {
        let mut app = browser_on(TODAY).open("");
        play_daily(&mut app, "flappy");
        help(&mut app);
        score(&mut app, 1);
        assert_eq!((best(&app), app.daily_streak()), (None, 0));
    }
    let mut app = browser_on(TODAY).open("");
    set(&mut app, Setting::Speed(50));
    play_daily(&mut app, "flappy");
    steer(&mut app, RunCommand::GoOn);
    app.begin_frame(0.0, Pace::NORMAL);
    score(&mut app, 1);
    assert!(app.daily_best(game("flappy"), TODAY).unwrap().was_slow && app.daily_streak() == 1);
}

#[test]
fn a_page_that_sets_anything_has_none() {
    for page in ["seed=7", CLASSIC, "game=flappy&lab=", "goals=off"] {
        let mut app = open(page);
        play_daily(&mut app, "flappy");
        assert_eq!((app.panel(), app.day_of_run()), (Panel::Of(Screen::Menu), None), "{page}");
    }
}
