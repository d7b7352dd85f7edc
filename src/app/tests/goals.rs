//! Missions, looks, practice and the tutorial.

use super::*;
use crate::testing::clicker::clicker_alone;
use MenuCommand::*;

const FREE: &str = "game=clicker";

fn open_in(browser: &Browser, page: &str) -> App {
    browser.open_with(clicker_alone(), page)
}

/// A letter for each tick: `c` clicks, `s` steps and `.` ends the run. It begins a new run after a result.
fn play(app: &mut App, moves: &str) {
    if screen(app) == Screen::Over {
        menu(app, Restart);
    }
    for letter in moves.chars() {
        press(app, key(["Space", "ArrowLeft", "ArrowDown"]["cs.".find(letter).unwrap()]));
        app.tick(None);
    }
}

fn missions(app: &App) -> Vec<String> {
    let in_words = |Attempt { mission, count }| format!("{} {count}/{}", mission.deed, mission.amount);
    app.missions().into_iter().map(in_words).collect()
}

fn look(app: &App) -> Option<&'static str> {
    scene_of(app).look().map(|picture| picture.name)
}

#[test]
fn each_kind_of_mission_counts_in_its_own_way_and_is_remembered() {
    let browser = Browser::default();
    let mut app = open_in(&browser, FREE);
    play(&mut app, "ccs.");
    play(&mut app, "css.");
    assert_eq!(missions(&app), ["click 2/3", "step 3/4", "score 2/5"]);
    assert_eq!(app.next_goal().unwrap().mission.deed, "step");
    assert_eq!(missions(&open_in(&browser, FREE)), missions(&app));
}

#[test]
fn a_mission_pays_at_once_and_its_place_is_filled_with_the_next_run() {
    let browser = Browser::default();
    let mut app = open_in(&browser, FREE);
    play(&mut app, "cccc");
    assert_eq!(app.news(), Some(News::Mission(&clicker_alone()[0].missions[0])));
    assert_eq!(missions(&app), ["click 3/3", "step 0/4", "score 4/5"]);
    assert_eq!(open_in(&browser, FREE).progress().stars(), 1, "even if the tab is closed now");
    wait(&mut app, 180);
    assert_eq!(app.news(), None);
    play(&mut app, ".");
    assert_eq!(
        (app.stars_of_run(), missions(&app)),
        (1, ["step 0/4", "score 4/5", "click 0/4"].map(String::from).to_vec())
    );
}

#[test]
fn stars_unlock_a_look_which_is_put_on_and_can_be_taken_off() {
    let browser = Browser::default();
    let mut app = open_in(&browser, FREE);
    play(&mut app, "ccc.");
    menu(&mut app, Wear(Some(0)));
    assert_eq!(look(&app), None);
    play(&mut app, "ccccc.");
    assert_eq!((app.progress().stars(), app.look_won_by_run().map(|look| look.name)), (3, Some("heart")));
    menu(&mut app, Wear(Some(1)));
    assert_eq!([look(&app), look(&open_in(&browser, FREE))], [Some("shared/heart"); 2]);
    assert_eq!(look(&open_in(&browser, "game=clicker&seed=7")), None);
    menu(&mut app, Wear(None));
    assert_eq!([look(&app), look(&open_in(&browser, FREE))], [None; 2]);
}

#[test]
fn none_of_it_intrudes_on_a_page_that_sets_anything() {
    let pages = [
        "seed=7",
        "preset=arcade",
        "rules=2",
        "tuning=head_start=1",
        "config=",
        "lab=",
        "practice=",
        "goals=off",
    ];
    for page in pages {
        let browser = Browser::default();
        let mut app = open_in(&browser, &format!("{FREE}&{page}"));
        play(&mut app, "cccc");
        assert_eq!((app.news(), app.prompt(), app.offers_goals()), (None, None, false), "{page}");
        play(&mut app, ".");
        assert!(browser.store.records.borrow().keys().all(|key| !key.contains("progress")), "{page}");
    }
}

#[test]
fn only_the_players_own_play_counts_and_slow_motion_is_that_too() {
    let stars_after = |prepare: fn(&mut App)| {
        let mut app = open_in(&Browser::default(), FREE);
        play(&mut app, "c");
        prepare(&mut app);
        play(&mut app, "ccc.");
        app.progress().stars()
    };
    let slow = stars_after(|app| {
        set(app, Setting::Speed(50));
        app.begin_frame(0.0, Pace::NORMAL);
        assert_eq!(assists(app), ["slow"]);
    });
    let rewound = stars_after(|app| {
        steer(app, RunCommand::Seek(0));
        steer(app, RunCommand::Resume);
    });
    assert_eq!((slow, rewound), (1, 0));

    let mut friend = open_in(&Browser::default(), FREE);
    play(&mut friend, "ccccc.");
    let mut app = open_in(&Browser::default(), &format!("replay={}", friend.replay_text()));
    play_to_the_end(&mut app);
    assert_eq!((app.progress().stars(), app.counts_for_goals()), (0, false));
}

#[test]
fn two_tabs_keep_each_others_stars_and_a_full_store_keeps_them_for_the_visit() {
    let browser = Browser::default();
    let [mut one, mut other] = [FREE; 2].map(|page| open_in(&browser, page));
    play(&mut one, "ccc.");
    play(&mut other, "ssss.");
    assert_eq!(open_in(&browser, FREE).progress().stars(), 2);
    browser.store.leave_room(0);
    play(&mut one, "ccccc.");
    menu(&mut one, Restart);
    assert_eq!((one.progress().stars(), one.next_goal()), (4, None));
}

#[test]
fn the_tutorial_asks_for_one_thing_at_a_time_goes_on_in_the_next_run_and_ends() {
    let browser = Browser::default();
    let mut app = open_in(&browser, FREE);
    let prompt = |app: &App| app.prompt().map(|(prompt, done)| (prompt.deed, done));
    play(&mut app, "sc");
    assert_eq!(prompt(&app), Some(("click", 1)));
    play(&mut app, "c.");
    assert_eq!(app.verdict(), Verdict::Record, "it is an ordinary run");
    let mut app = open_in(&browser, FREE);
    assert_eq!(prompt(&app), Some(("step", 0)));
    play(&mut app, "s");
    assert_eq!((prompt(&app), app.news()), (None, Some(News::TutorialDone)));
    assert_eq!(prompt(&open_in(&browser, FREE)), None);

    menus(&mut app, [Pause, SetTutorial(true)]);
    assert_eq!(prompt(&app), Some(("click", 0)));
    menus(&mut app, [Leave, SelectPreset("classic".to_owned())]);
    assert_eq!(prompt(&app), None);
    menus(&mut app, [SelectPreset("easy".to_owned()), SetTutorial(false)]);
    assert_eq!(prompt(&open_in(&browser, FREE)), None);
}

#[test]
fn a_checkpoint_that_was_reached_can_be_practised_for_no_rank_and_no_star() {
    let browser = Browser::default();
    let mut app = open_in(&browser, FREE);
    let practise =
        [Leave, Choose(clicker_alone()[0]), SelectPreset("easy".to_owned()), OpenPractice, Practise(0)];
    menus(&mut app, practise.clone());
    assert_eq!(app.panel(), Panel::Practice);
    menu(&mut app, Play);
    play(&mut app, "cccc.");
    menus(&mut app, practise);
    assert_eq!((&*app.session().setup().preset, app.session().run().score()), ("easy", 4));
    assert_eq!(app.departure_of_next_run(), None);
    for _ in 0..2 {
        play(&mut app, "cc.");
        assert_eq!((app.session().run().score(), app.verdict()), (6, Verdict::NotRanked));
        assert_eq!(app.departure_of_run(), Some(Departure::Practice));
    }
    menus(&mut app, [Leave, Choose(clicker_alone()[0]), Play]);
    assert_eq!(
        (app.session().run().score(), app.progress().stars(), points_on_the_board(&app)),
        (0, 1, vec![4])
    );
}
