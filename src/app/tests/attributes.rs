//! What the page's attributes do, at first and when they change.

use super::*;

fn errors(app: &mut App) -> Vec<String> {
    events(app)
        .into_iter()
        .filter_map(|event| if let Event::Error(text) = event { Some(text) } else { None })
        .collect()
}

#[test]
fn at_first_every_fault_is_named_and_the_rest_plays() {
    let mut app = open("game=planes&preset=x&seed=y&tuning=z=1&lab=hitbox&lang=tlh");
    let messages = errors(&mut app);
    let sources: Vec<&str> = messages.iter().map(|message| message.split(':').next().unwrap()).collect();
    assert_eq!(sources, ["lang", "seed", "preset", "tuning", "lab"]);
    assert_eq!(app.overlay().notice(), messages.join("\n"));
    assert_eq!((screen(&app), app.session().state().game), (Screen::Ready, "planes"));
}

#[test]
fn later_a_bad_value_or_one_that_is_not_about_the_run_leaves_it_alone() {
    let mut app = open(CLASSIC);
    steer(&mut app, RunCommand::GoOn);
    wait(&mut app, 5);
    for (more, is_bad) in
        [("seed=-1", true), ("lang=zh", false), ("replay=hello", true), ("lab=&muted=", false)]
    {
        app.handle(configure(&format!("{CLASSIC}&{more}"))).unwrap();
        assert_eq!(
            (errors(&mut app).len() == 1, app.overlay().notice().is_empty()),
            (is_bad, !is_bad),
            "{more}"
        );
        assert_eq!((screen(&app), app.session().run().ticks()), (Screen::Running, 5), "{more}");
    }
    app.handle(configure(&format!("{CLASSIC}&seed=8"))).unwrap();
    assert_eq!((screen(&app), seed(&app)), (Screen::Ready, 8));
}

#[test]
fn the_players_own_switches_hold_until_the_attribute_changes() {
    let switches = |app: &App| {
        (app.preferences().language().tag, app.preferences().is_muted(), app.lab_view().is_open())
    };
    let page = "lang=en&muted=&lab=timeline";
    let mut app = open(page);
    assert_eq!(switches(&app), ("en", true, true));
    for command in [MenuCommand::NextLanguage, MenuCommand::ToggleMute, MenuCommand::ToggleLab] {
        menu(&mut app, command);
    }
    let chosen = switches(&app);
    assert!(chosen.0 != "en" && !chosen.1 && !chosen.2);
    app.handle(configure(&format!("{page}&seed=1"))).unwrap();
    assert_eq!(switches(&app), chosen);

    app.handle(configure("muted=0&lab=false")).unwrap();
    assert_eq!(switches(&app), chosen);
    app.handle(configure(page)).unwrap();
    assert_eq!(switches(&app), ("en", true, true));
}

#[test]
fn the_page_hears_of_the_language_at_first_and_of_each_new_phase_once() {
    let mut app = open("game=flappy&lang=zh");
    steer(&mut app, RunCommand::Start { seed: None, paused: false });
    steer(&mut app, RunCommand::Start { seed: None, paused: false });
    for command in [MenuCommand::Pause, MenuCommand::Leave, MenuCommand::ShowScores] {
        menu(&mut app, command);
    }
    let mut told = events(&mut app);
    told.retain(|event| matches!(event, Event::Language(_) | Event::Phase(_)));
    assert_eq!(
        told,
        [Event::Language("zh-CN"), Event::Phase("running"), Event::Phase("paused"), Event::Phase("menu")]
    );
}

#[test]
fn a_list_of_tools_is_read_as_people_write_it() {
    assert_eq!(Tools::parse(" "), Ok(Tools::ALL));
    let tools = Tools::parse("Bot, timeline，bot").unwrap();
    assert_eq!(tools.names(), ["timeline", "bot"]);
    assert!(tools.has(Tool::Bot) && !tools.has(Tool::Loop));
    assert!(Tools::parse("timeline,hitbox").unwrap_err().to_string().contains("\"hitbox\""));
}

#[test]
fn a_pause_leaves_the_field_in_view_for_a_script_or_an_open_lab_only() {
    for (lab, by_script, panel) in [
        ("", false, Panel::Of(Screen::Paused)),
        ("", true, Panel::Stopped),
        ("&lab=tuning", false, Panel::Stopped),
    ] {
        let mut app = open(&format!("{CLASSIC}{lab}"));
        steer(&mut app, RunCommand::GoOn);
        steer(&mut app, if by_script { RunCommand::Hold } else { RunCommand::Pause });
        assert_eq!(app.panel(), panel);
        menu(&mut app, MenuCommand::ShowPanel);
        assert_eq!(app.panel(), Panel::Of(Screen::Paused));
    }
}

#[test]
fn a_run_that_is_stepped_to_its_end_shows_its_result_unless_the_lab_is_open() {
    for (lab, panel) in [("", Panel::Of(Screen::Over)), ("&lab=timeline", Panel::Stopped)] {
        let mut app = open(&format!("{CLASSIC}{lab}"));
        steer(&mut app, RunCommand::Hold);
        (0..100).for_each(|_| steer(&mut app, RunCommand::Step { buttons: None, bot_answer: None }));
        assert_eq!((screen(&app), app.panel()), (Screen::Over, panel));
    }
}
