//! Whatever happens in whatever order, these things hold.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::input::{Device, Job, Slot};
use crate::app::saved::Progress;
use crate::engine::{Input, Scene};
use crate::sim::Assists;
use crate::testing::check;

#[derive(Clone, Debug)]
enum Step {
    Configure(String),
    Menus(Vec<MenuCommand>),
    Set(Setting),
    Run(RunCommand),
    Key(Key),
    PointerDown(Pointer),
    PointerMove(Pointer),
    PointerUp(i32, bool),
    Gamepad(Option<Gamepad>),
    /// A list of changes, which may be a mod.
    Retune(&'static str),
    Focus(bool),
    Visible(bool),
    Wait(u32),
    /// Plays Flappy well for so many ticks, so that there are scores and ghosts.
    PlayWell(u32),
}

fn any_page(replay: &str) -> impl Strategy<Value = String> + use<> {
    let friends_link = format!("replay={replay}");
    let courses = [
        "",
        CLASSIC,
        "seed=7",
        "game=flappy&rules=1",
        "game=flappy&seed=7&tuning=gravity=0.4",
        "game=flappy&preset=classic&mod=pipe.1.y=300",
        "mod=assignment.game=flappy\nassignment.personal=1\nassignment.assists=rewind,slow\nassignment.full_marks=3",
        "game=planes",
        "game=brawler",
        "seed=x",
    ];
    let courses: Vec<String> = courses.into_iter().map(String::from).chain([friends_link]).collect();
    let extras = select(vec!["", "", "lab=", "lab=hitboxes", "lang=zh", "muted="]);
    (select(courses), extras).prop_map(|(course, extra)| format!("{course}&{extra}"))
}

/// Single commands, and a few ways through the menus that single ones would seldom find.
fn any_menus() -> impl Strategy<Value = Vec<MenuCommand>> {
    use MenuCommand::*;
    let mut single =
        vec![Play, Pause, Resume, Restart, ShowScores, Leave, Back, ShowPanel, DismissNotice, Race];
    single.extend([
        OpenBrief,
        OpenSettings,
        SaveReplay,
        Copy(ShareForm::Text),
        ToggleLab,
        ToggleMute,
        NextLanguage,
    ]);
    single.extend([ResetSetup, TakeOver, SaveBest, Name(0), ToggleFullscreen, Watch(WhichRun::Linked)]);
    single.extend([SelectOption(1), SelectOption(9), SelectRules(1), SelectRules(9), OpenDaily, OpenGoals]);
    single.extend([Wear(Some(0)), Wear(None), OpenPractice, Practise(0), SetTutorial(false), Challenge]);
    single.extend([OpenControls, ResetControls, Copy(ShareForm::Daily)]);
    single.extend(["classic", "remix", "easy", "?"].map(|preset| SelectPreset(preset.to_owned())));
    single.extend(
        [WhichRun::Present, WhichRun::Ranked(0)].into_iter().flat_map(|which| [Share(which), Watch(which)]),
    );
    single.extend(all_games().iter().flat_map(|&game| [PointAt(game), Choose(game), SelectGame(game)]));
    let ways = vec![
        vec![Pause, Leave, OpenDaily, PlayDaily(game("flappy"))],
        vec![Pause, Leave, Choose(game("planes")), OpenPractice],
        vec![Pause, Leave, Choose(game("planes")), Practise(0)],
        vec![
            Pause,
            ShowPanel,
            OpenSettings,
            OpenControls,
            Remap(Slot(Device::Keyboard, Job::Play(Button::Left))),
        ],
        vec![Pause, ShowPanel, OpenSettings, OpenControls, Remap(Slot(Device::Gamepad, Job::Pause))],
        vec![Pause, Leave, ShowScores, SelectRules(1), Watch(WhichRun::Ranked(0)), Challenge],
        vec![Pause, Leave, Choose(game("flappy")), Play],
        vec![Pause, Leave, ShowScores, Race],
        vec![ShowScores, Name(0)],
        vec![ShowScores, SelectPreset("remix".to_owned()), Watch(WhichRun::Ranked(0))],
        vec![Pause, ShowPanel, OpenSettings],
    ];
    prop_oneof![3 => select(single).prop_map(|command| vec![command]), 1 => select(ways)]
}

fn any_run_command(replay: &str) -> impl Strategy<Value = RunCommand> + use<> {
    use RunCommand::*;
    let tune = |key: &str, value: &str| Tune(vec![(key.to_owned(), value.to_owned())]);
    let mut commands = vec![Pause, Resume, GoOn, Hold, TakeOver, Quit, Seek(0), Seek(20), Seek(9999)];
    commands.extend([tune("gravity", "0.6"), tune("game_width", "500"), tune("gravty", "1")]);
    commands.extend([LoadReplay(replay.to_owned()), LoadReplay("hello".to_owned())]);
    commands
        .extend([PlayedBy::Person, PlayedBy::Person, PlayedBy::BuiltInBot, PlayedBy::PagesBot].map(PlayBy));
    commands.extend(
        [None, Some(Input::press(Button::Primary))].map(|buttons| Step { buttons, bot_answer: None }),
    );
    commands.extend([(None, false), (Some(3), true)].map(|(seed, paused)| Start { seed, paused }));
    select(commands)
}

fn any_key() -> impl Strategy<Value = Key> {
    let codes = vec!["Space", "Enter", "Escape", "KeyP", "KeyR", "KeyM", "ArrowUp", "ArrowLeft", "MetaLeft"];
    let strokes = vec![Stroke::Down, Stroke::Down, Stroke::Repeat, Stroke::Up];
    let controls = vec![Control::None, Control::None, Control::Button, Control::TextField, Control::Slider];
    (select(codes), select(strokes), select(controls), select(vec![Area::Menus, Area::Lab]))
        .prop_map(|(code, stroke, control, area)| Key { stroke, control, area, ..key(code) })
}

fn any_step(replay: &str) -> impl Strategy<Value = Step> + use<> {
    let button = || select(Button::ALL.to_vec());
    let pointer = || {
        let at = (-50.0..900.0, -50.0..900.0).prop_map(|(x, y)| vec2(x, y));
        let place =
            prop_oneof![Just(Place::Field(PLAIN)), proptest::option::of(button()).prop_map(Place::Pad)];
        (0..2, any::<[bool; 3]>(), at, place).prop_map(
            |(id, [is_touch, is_left_down, is_right_down], at, place)| Pointer {
                id,
                is_touch,
                is_left_down,
                is_right_down,
                at,
                place,
            },
        )
    };
    let gamepad = select(vec![0, 0, 1, 2, 9, 9, 12, 14, 31]).prop_map(gamepad_with);
    let names = ["小明".to_owned(), "x".repeat(40)].map(Setting::Name);
    let settings = [Setting::Music(500), Setting::AutoFire(true), Setting::Calm(true), Setting::Drag(0)]
        .into_iter()
        .chain(names);
    prop_oneof![
        1 => any_page(replay).prop_map(Step::Configure),
        10 => any_menus().prop_map(Step::Menus),
        1 => select(settings.collect::<Vec<_>>()).prop_map(Step::Set),
        4 => any_run_command(replay).prop_map(Step::Run),
        6 => any_key().prop_map(Step::Key),
        2 => prop_oneof![
            pointer().prop_map(Step::PointerDown),
            pointer().prop_map(Step::PointerMove),
            (0..2, any::<bool>()).prop_map(|(id, is_lifted)| Step::PointerUp(id, is_lifted)),
        ],
        2 => proptest::option::of(gamepad).prop_map(Step::Gamepad),
        1 => select(vec!["gravity=0.4", "gravity=0.5", "pipe.1.y=280;pipe.2.y=300"]).prop_map(Step::Retune),
        1 => prop_oneof![any::<bool>().prop_map(Step::Focus), any::<bool>().prop_map(Step::Visible)],
        5 => (1..90_u32).prop_map(Step::Wait),
        3 => (200..300_u32).prop_map(Step::PlayWell),
    ]
}

/// All that a player or a page can see of it.
fn snapshot(app: &App) -> String {
    let session = app.session();
    let state = serde_json::to_string(&session.state()).unwrap();
    format!("{state} {:?} {} {}", app.panel(), session.next_setup().values, app.replay_text())
}

/// What the menus are filled in from.
fn looks_of(app: &App) -> String {
    let (session, devices) = (app.session(), app.devices());
    let switches = [session.is_watching(), session.may_retry(), devices.has_focus, devices.uses_touch];
    format!("{:?} {switches:?} {:?} {}", app.panel(), app.lab_view(), app.overlay().notice())
}

fn take(app: &mut App, step: Step) {
    match step {
        Step::Configure(query) => app.handle(configure(&query)).unwrap(),
        Step::Menus(commands) => commands.into_iter().for_each(|command| menu(app, command)),
        Step::Set(setting) => set(app, setting),
        Step::Run(command) => {
            let before = snapshot(app);
            if app.handle(Command::Run(command)).is_err() {
                assert_eq!(snapshot(app), before, "a command that was refused changed something");
            }
        }
        Step::Key(key) => _ = app.key(&key),
        Step::PointerDown(pointer) => _ = app.pointer_down(pointer),
        Step::PointerMove(pointer) => app.pointer_move(pointer),
        Step::PointerUp(id, is_lifted) => app.pointer_up(id, is_lifted),
        Step::Gamepad(gamepad) => _ = app.gamepads(gamepad.as_slice()),
        Step::Retune(list) => {
            if let Ok(values) = app.session().values().clone().with_list(list) {
                steer(app, RunCommand::Retune(values));
            }
        }
        Step::Focus(has_focus) => app.set_focus(has_focus),
        Step::Visible(is_visible) => app.set_visible(is_visible),
        Step::Wait(ticks) => wait(app, ticks),
        Step::PlayWell(_) if app.session().setup().game.name != "flappy" => (),
        Step::PlayWell(ticks) => {
            steer(app, RunCommand::GoOn);
            for _ in 0..ticks {
                if app.session().is_steered() && app.session().run().bot_input().pressed(Button::Primary) {
                    press(app, key("Space"));
                }
                app.tick(None);
            }
        }
    }
}

fn assert_sound(app: &App) {
    let session = app.session();
    assert_eq!(screen(app) == Screen::Over, session.run().is_over());
    match app.panel() {
        Panel::Of(of) => assert_eq!(of, screen(app)),
        Panel::Stopped => assert!(matches!(screen(app), Screen::Paused | Screen::Over)),
        Panel::Settings | Panel::Controls | Panel::Goals | Panel::Share => {
            assert_ne!(screen(app), Screen::Running)
        }
        Panel::Daily => assert!(matches!(screen(app), Screen::Menu | Screen::Over)),
        Panel::Practice => assert_eq!(screen(app), Screen::Choice),
        Panel::Brief => assert_eq!(screen(app), Screen::Ready),
        Panel::Name => assert_eq!(screen(app), Screen::Leaderboard),
    }
    if screen(app).is_menu() {
        assert!(!session.purpose().ends_in_the_menus() && !session.has_passing_setup());
        assert!(app.assignment().offered_games().contains(&session.next_setup().game));
    }
    assert_eq!(session.setup().game, session.next_setup().game);
    if app.panel().is_result() && app.verdict() == Verdict::NotRanked {
        assert!(app.departure_of_run().is_some(), "the result would give no reason");
    }
    if let Some(pages_seed) = app.assignment().seed() {
        assert_eq!(session.purpose().seed(), Some(pages_seed));
    }
    if let Some(fixed) = session.purpose().seed().filter(|_| screen(app) == Screen::Ready) {
        assert_eq!(seed(app), fixed);
    }
    if app.assignment().is_homework() {
        assert!(!app.offers_goals() && app.prompt().is_none() && app.news().is_none());
    }
    app.draw(&mut Scene::default(), 0.5, &mut |_| ());
}

/// Whatever is on a leaderboard is a person's own run of the preset, the page's tuning or a mod, and its replay proves its score.
fn assert_scores_are_earned(browser: &Browser) -> usize {
    let records = browser.store.records.borrow();
    let scores = records.iter().filter(|(key, _)| key.contains(".score/") || key.contains(".tuned/"));
    let mut count = 0;
    for (key, record) in scores {
        let replay = Replay::from_text(record, all_games()).unwrap();
        let end = replay.play().unwrap();
        let (has_terms, mut allowed) = (record.contains(";assists=rewind,slow\n"), Assists::NONE);
        [Assists::REWIND, Assists::SLOW]
            .into_iter()
            .filter(|_| has_terms)
            .for_each(|assist| allowed.add(assist));
        assert!(end.is_over() && record.starts_with(&format!("score={}\n", end.score())));
        assert!(
            end.score() > 0 && replay.retunes.is_empty() && replay.assists.without(allowed) == Assists::NONE
        );
        assert_eq!(replay.is_tuned() || has_terms, key.contains(".tuned/"));
        if replay.setup.is_modded() {
            let (tuning, fingerprint) =
                (replay.setup.tuning_list(), replay.setup.values.content().fingerprint());
            assert!(record.contains(&tuning) && record.contains(&format!("mod={fingerprint:016x}\n")));
        } else {
            assert!(!replay.is_tuned() || record.contains(&format!(";{}\n", replay.setup.tuning_list())));
        }
        let rules = if replay.setup.game.rules == 1 { "" } else { "@2" };
        assert!(key.contains(&format!("/{}{rules}/{}/", replay.setup.game.name, replay.setup.preset)));
        count += 1;
    }
    count
}

#[test]
fn any_commands_and_inputs_in_any_order_leave_a_sound_app() {
    let mut friend = open(&format!("{CLASSIC}&seed=42"));
    score(&mut friend, 1);
    let replay = friend.replay_text();
    let reached = RefCell::new(BTreeSet::new());

    check(300, (any_page(&replay), proptest::collection::vec(any_step(&replay), 1..80)), |(page, steps)| {
        let (browser, planes) = (Browser::default(), game("planes"));
        Progress::load(planes, &*browser.store).reach(&planes.checkpoints[0], &*browser.store);
        let mut app = browser.open(&page);
        events(&mut app);
        let mut told_phase = screen(&app).phase();
        for step in steps {
            let (revision, looks) = (app.revision(), looks_of(&app));
            take(&mut app, step);
            assert_sound(&app);
            assert!(
                looks_of(&app) == looks || app.revision() != revision,
                "the menus would show the old state"
            );
            for event in events(&mut app) {
                if let Event::Phase(phase) = event {
                    assert_ne!(std::mem::replace(&mut told_phase, phase), phase);
                }
            }
            assert_eq!(told_phase, screen(&app).phase());
            let purpose = std::mem::discriminant(app.session().purpose());
            reached.borrow_mut().extend([format!("{:?}", app.panel()), format!("purpose {purpose:?}")]);
        }
        assert!(Replay::from_text(&app.replay_text(), all_games()).unwrap().play().is_ok());
        if assert_scores_are_earned(&browser) > 0 {
            reached.borrow_mut().insert("a score".to_owned());
        }

        // Nobody is ever stuck: from anywhere, these keys lead to the main menu, even if M has become a move.
        for code in ["Escape", "Escape", "Escape", "KeyM"] {
            // On a result that still wants a name, M would be its first letter.
            set(&mut app, Setting::Name("Ann".to_owned()));
            press(&mut app, key(code));
        }
        assert_eq!(app.panel(), Panel::Of(Screen::Menu));
    });
    assert_eq!(reached.borrow().len(), 16 + 7 + 1, "every panel, every purpose and a score: {reached:?}");
}
