//! An assignment with `assignment.` keys, as its student meets it.

use super::*;
use MenuCommand::*;

fn page(keys: &str) -> String {
    let usual = "game=flappy;preset=classic;seed=7;full_marks=4".split(';');
    let lines: Vec<_> =
        usual.chain(keys.split_terminator(';')).map(|key| format!("assignment.{key}")).collect();
    format!("mod={}\npipe_gap=180", lines.join("\n"))
}

fn grades(app: &mut App) -> Vec<(u32, bool)> {
    let grade =
        |event| if let Event::Grade { grade, counts, .. } = event { Some((grade, counts)) } else { None };
    events(app).into_iter().filter_map(grade).collect()
}

fn best(app: &App) -> Option<i64> {
    app.best_of_homework().map(|best| best.points)
}

#[test]
fn the_keys_alone_set_the_game_and_win_over_the_attributes() {
    for query in [page(""), page("").replacen("mod", "config", 1), format!("game=planes&seed=9&{}", page(""))]
    {
        let mut app = open(&query);
        assert_eq!((app.panel(), app.overlay().notice()), (Panel::Of(Screen::Ready), ""));
        assert_eq!((&*app.session().setup().preset, seed(&app)), ("classic", 7));
        score(&mut app, 2);
        assert_eq!(grades(&mut app), [(25, true), (50, true), (50, true)]);
        assert_eq!(best(&app), Some(2));
    }
    assert!(open(&page("ticks=soon")).overlay().notice().contains("mod: line 5: assignment.ticks"));
    let workshop = open(&format!("game=flappy&practice=&{}", page("instructions=Fly")));
    assert_eq!((workshop.panel(), &*workshop.session().setup().preset), (Panel::Of(Screen::Ready), "arcade"));
}

#[test]
fn the_time_limit_ends_a_run_whose_replay_is_whole() {
    let browser = Browser::default();
    let mut app = browser.open(&page("ticks=400;assists=bot"));
    steer(&mut app, RunCommand::PlayBy(PlayedBy::BuiltInBot));
    steer(&mut app, RunCommand::GoOn);
    wait(&mut app, 500);
    assert_eq!((screen(&app), app.session().run().ticks()), (Screen::Over, 400));
    let saved = Replay::from_text(&app.best_of_homework().unwrap().replay, all_games()).unwrap();
    assert_eq!(saved.play().unwrap().checksum(), app.session().run().checksum());

    for (tick, expected) in [(399, Screen::Paused), (400, Screen::Over)] {
        steer(&mut app, RunCommand::Seek(tick));
        assert_eq!(screen(&app), expected);
    }
    assert_eq!(best(&browser.open(&page(""))), None, "an assignment without that help does not get the run");
}

#[test]
fn only_the_allowed_assists_count_and_they_stay_off_the_ordinary_leaderboard() {
    let browser = Browser::default();
    let untuned = page("assists=slow").replace("pipe_gap=180", "");
    let mut app = browser.open(&untuned);
    set(&mut app, Setting::Speed(60));
    assert_eq!(app.departure_of_next_run(), None);
    steer(&mut app, RunCommand::GoOn);
    app.session.note_slow_motion();
    score(&mut app, 2);
    assert_eq!((assists(&app), best(&app)), (vec!["slow"], Some(2)));
    assert_eq!(points_on_the_board(&browser.open(CLASSIC)), [0; 0]);

    menu(&mut app, Restart);
    steer(&mut app, RunCommand::Hold);
    steer(&mut app, RunCommand::Step { buttons: None, bot_answer: None });
    score(&mut app, 3);
    assert_eq!((grades(&mut app).pop(), best(&app)), (Some((75, false)), Some(2)));
}

#[test]
fn where_rewinding_is_allowed_the_second_end_of_a_run_is_kept() {
    let mut app = open(&page("assists=rewind"));
    score(&mut app, 1);
    steer(&mut app, RunCommand::Seek(100));
    app.session.drop_future();
    steer(&mut app, RunCommand::Resume);
    score(&mut app, 3);
    assert_eq!(points_on_the_board(&app), [3, 1]);
}

#[test]
fn a_personal_course_follows_the_name_and_keeps_each_students_best_apart() {
    let (browser, link) = (Browser::default(), page("personal=true"));
    let mut app = browser.open(&link);
    assert_eq!((app.panel(), app.departure_of_next_run()), (Panel::Brief, Some(Departure::NoName)));
    press(&mut app, key("KeyM"));
    assert_eq!((app.panel(), focus_requests(&mut app)), (Panel::Brief, vec![Focus::Name]));
    let seeds = ["Bob", "Ann"].map(|name| {
        set(&mut app, Setting::Name(name.to_owned()));
        assert_eq!(app.panel(), Panel::Brief);
        seed(&app)
    });
    assert!(seeds[0] != seeds[1] && !seeds.contains(&7));
    menu(&mut app, Back);
    score(&mut app, 1);
    assert_eq!((best(&app), app.name_to_show()), (Some(1), None));

    let mut later = browser.open(&link);
    assert_eq!((later.panel(), seed(&later), best(&later)), (Panel::Of(Screen::Ready), seeds[1], Some(1)));
    set(&mut later, Setting::Name("Bob".to_owned()));
    assert_eq!((seed(&later), best(&later)), (seeds[0], None));
}

#[test]
fn an_assignment_of_a_program_says_so_and_has_no_run_to_hand_in() {
    let mut app = open(&page("hand_in=program"));
    assert_eq!(app.panel(), Panel::Brief);
    menu(&mut app, Back);
    score(&mut app, 1);
    assert_eq!((app.departure_of_run(), best(&app)), (Some(Departure::NoProgram), None));
}
