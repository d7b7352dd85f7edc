//! Which seed and which tuning each run gets.

use super::*;

/// The seeds of this run, of a retry, and of a run begun from the menus after that.
fn three_seeds(app: &mut App) -> [u32; 3] {
    let first = seed(app);
    steer(app, RunCommand::Hold);
    menu(app, MenuCommand::Restart);
    let retry = seed(app);
    let game = app.session().setup().game;
    for command in [MenuCommand::Leave, MenuCommand::Choose(game), MenuCommand::Play] {
        menu(app, command);
    }
    assert_eq!(screen(app), Screen::Ready);
    [first, retry, seed(app)]
}

#[test]
fn each_run_has_a_new_seed_unless_the_page_names_one() {
    let [first, retry, later] = three_seeds(&mut open(CLASSIC));
    assert!(first != retry && retry != later);
    assert_eq!(three_seeds(&mut open("game=flappy&seed=7")), [7; 3]);
}

#[test]
fn a_scripts_seed_is_for_one_run() {
    let mut app = open("game=flappy&seed=7");
    steer(&mut app, RunCommand::Start { seed: Some(9), paused: true });
    assert_eq!(three_seeds(&mut app), [9, 7, 7]);
}

#[test]
fn a_friends_course_can_be_played_and_is_ranked_until_the_menu() {
    let mut app = open(&format!("replay={}", friends_replay(&format!("{CLASSIC}&seed=42"))));
    play_to_the_end(&mut app);
    assert_eq!((app.verdict(), points_on_the_board(&app)), (Verdict::Watched, vec![]));
    menu(&mut app, MenuCommand::Restart);
    score(&mut app, 2);
    assert_eq!((seed(&app), app.verdict(), points_on_the_board(&app)), (42, Verdict::Record, vec![2]));
    let [_, retry, later] = three_seeds(&mut app);
    assert!(retry == 42 && later != 42);
}

#[test]
fn a_replays_tuning_holds_for_a_retry_and_the_pages_comes_back_in_the_menu() {
    let mut app = open(&format!("{CLASSIC}&tuning=gravity=0.45"));
    steer(&mut app, RunCommand::LoadReplay(friends_replay(&format!("{CLASSIC}&tuning=gravity=0.55"))));
    menu(&mut app, MenuCommand::Restart);
    assert_eq!(app.session().values().numbers()[0], 0.55);
    menu(&mut app, MenuCommand::Leave);
    assert_eq!(app.session().values().numbers()[0], 0.45);
}

#[test]
fn a_race_keeps_the_ghosts_seed_until_the_menu_and_whoever_wins_is_the_next_ghost() {
    let ghosts_score = |app: &App| match app.session().purpose() {
        Purpose::Race(ghost) => ghost.replay().play().unwrap().score(),
        _ => panic!("there is no race"),
    };
    let mut app = open(CLASSIC);
    score(&mut app, 1);
    let course = seed(&app);
    menu(&mut app, MenuCommand::Race);
    assert_eq!((screen(&app), seed(&app), ghosts_score(&app)), (Screen::Ready, course, 1));

    score(&mut app, 3);
    press(&mut app, key("Space"));
    wait(&mut app, 1);
    assert_eq!((screen(&app), ghosts_score(&app)), (Screen::Ready, 3));
    let [_, retry, later] = three_seeds(&mut app);
    assert!(retry == course && later != course);
}

#[test]
fn a_page_that_names_a_game_offers_no_other() {
    let mut app = open("game=planes");
    for command in [MenuCommand::Leave, MenuCommand::Choose(game("flappy")), MenuCommand::Play] {
        menu(&mut app, command);
    }
    assert_eq!(app.session().setup().game.name, "planes");
}

#[test]
fn a_restored_session_has_its_run_and_its_purpose() {
    let mut before = open("");
    let daily = play_daily(&mut before, "flappy");
    steer(&mut before, RunCommand::Hold);
    steer(&mut before, RunCommand::Step { buttons: None, bot_answer: None });
    let mut app = open("");
    app.handle(Command::Restore(Box::new(before.into_session()))).unwrap();
    assert_eq!((app.session().run().ticks(), app.panel()), (1, Panel::Of(Screen::Paused)));
    assert_eq!(three_seeds(&mut app)[..2], [daily; 2]);
}

#[test]
fn a_shared_run_of_any_game_can_be_raced_and_stays_the_ghost() {
    for name in ["flappy", "planes", "brawler"] {
        let mut timeline = crate::testing::preset(name, "arcade").record(42);
        (0..900).for_each(|_| timeline.record(timeline.run().bot_input()));
        let (replay, points) = (timeline.to_replay().named("Ada").unwrap(), timeline.run().score());
        let mut app = open(&format!("replay={}", replay.to_text()));
        wait(&mut app, 10);
        menu(&mut app, MenuCommand::Challenge);
        for _ in 0..2 {
            let ghost = app.session().ghost().unwrap();
            assert_eq!((ghost.replay().name(), ghost.score), ("Ada", points));
            assert_eq!((screen(&app), seed(&app), app.can_challenge()), (Screen::Ready, 42, false));
            assert_eq!(app.departure_of_next_run(), None);
            steer(&mut app, RunCommand::Hold);
            menu(&mut app, MenuCommand::Restart);
        }
        menu(&mut app, MenuCommand::Leave);
        assert!(app.session().ghost().is_none());
    }
}

#[test]
fn beating_a_friend_is_ranked_and_their_score_stays_the_one_to_beat() {
    let mut app = open(&format!("replay={}", friends_replay(&format!("{CLASSIC}&seed=42"))));
    play_to_the_end(&mut app);
    menu(&mut app, MenuCommand::Challenge);
    score(&mut app, 3);
    assert_eq!(app.verdict(), Verdict::Record);
    menu(&mut app, MenuCommand::Restart);
    assert_eq!((app.session().ghost().unwrap().score, scene_of(&app).best_score()), (1, Some(1)));
}

#[test]
fn homework_has_no_challenge() {
    let homework = format!("{CLASSIC}&seed=42");
    assert!(!open(&format!("{homework}&replay={}", friends_replay(&homework))).can_challenge());
}

#[test]
fn a_run_knows_the_best_score_of_its_own_leaderboard_as_it_was_at_the_start() {
    let mut app = open(CLASSIC);
    score(&mut app, 2);
    assert_eq!(scene_of(&app).best_score(), None);
    menu(&mut app, MenuCommand::Restart);
    score(&mut app, 3);
    assert_eq!(scene_of(&app).best_score(), Some(2));
    menus(&mut app, [MenuCommand::Leave, MenuCommand::SelectPreset("remix".to_owned())]);
    menus(&mut app, [MenuCommand::Choose(game("flappy")), MenuCommand::Play]);
    assert_eq!(scene_of(&app).best_score(), None);
}
