//! What the app's tests share. They play it as a person would, by keys and menu commands.

mod attributes;
mod choices;
mod controls;
mod daily;
mod devices;
mod goals;
mod homework;
mod keys;
mod mods;
mod purposes;
mod random;
mod replays;
mod results;
mod rewinding;
mod rules;
mod session;
mod terms;

use super::flow::Screen;
use super::input::{Area, Control, FieldOnScreen, Gamepad, Key, KeyUse, Place, Pointer, Stroke};
use super::*;
use crate::engine::{Button, Scene, Vec2, vec2};
use crate::sim::{Replay, find_game};
use crate::testing::platform::{Browser, configure, open};
use crate::testing::{all_games, assert_goes_on};

const CLASSIC: &str = "game=flappy&preset=classic";

fn game(name: &str) -> &'static GameKind {
    find_game(all_games(), name).unwrap()
}

fn menu(app: &mut App, command: MenuCommand) {
    app.handle(Command::Menu(command)).unwrap();
}

fn steer(app: &mut App, command: RunCommand) {
    app.handle(Command::Run(command)).unwrap();
}

fn set(app: &mut App, setting: Setting) {
    app.handle(Command::Set(setting)).unwrap();
}

/// A key of an American keyboard going down, while the field has the focus.
fn key(code: &str) -> Key {
    Key {
        stroke: Stroke::Down,
        code: code.to_owned(),
        meaning: code.strip_prefix("Key").unwrap_or(code).to_lowercase(),
        has_modifier: false,
        is_caps_locked: false,
        is_composing: false,
        control: Control::None,
        area: Area::Other,
    }
}

/// Presses a key and lets it go.
fn press(app: &mut App, key: Key) -> KeyUse {
    let key_use = app.key(&key);
    app.key(&Key { stroke: Stroke::Up, ..key });
    key_use
}

/// A gamepad with the button of this index down.
fn gamepad_with(index: u32) -> Gamepad {
    Gamepad { down: 1 << index, ..Gamepad::default() }
}

/// A field that fills the window, pixel for pixel.
const PLAIN: FieldOnScreen =
    FieldOnScreen { corner: Vec2::ZERO, across: vec2(1.0, 0.0), down: vec2(0.0, 1.0) };

fn finger(id: i32, at: Vec2) -> Pointer {
    Pointer { id, is_touch: true, is_left_down: true, is_right_down: false, at, place: Place::Field(PLAIN) }
}

fn tap(app: &mut App) {
    app.pointer_down(finger(1, Vec2::ZERO));
    app.pointer_up(1, true);
}

fn menus<const N: usize>(app: &mut App, commands: [MenuCommand; N]) {
    commands.into_iter().for_each(|command| menu(app, command));
}

/// As the lab's sliders do it.
fn retune(app: &mut App, list: &str) {
    steer(app, RunCommand::Retune(app.session().values().clone().with_list(list).unwrap()));
}

fn assists(app: &App) -> Vec<&'static str> {
    app.session().timeline().replay().assists.names()
}

fn friends_replay(query: &str) -> String {
    let mut friend = open(query);
    score(&mut friend, 1);
    friend.replay_text()
}

fn wait(app: &mut App, ticks: u32) {
    (0..ticks).for_each(|_| app.tick(None));
}

fn events(app: &mut App) -> Vec<Event> {
    std::iter::from_fn(|| app.take_event()).collect()
}

fn focus_requests(app: &mut App) -> Vec<Focus> {
    events(app)
        .into_iter()
        .filter_map(|event| if let Event::Focus(to) = event { Some(to) } else { None })
        .collect()
}

fn screen(app: &App) -> Screen {
    app.session().screen()
}

fn seed(app: &App) -> u32 {
    app.session().setup().seed
}

fn play_to_the_end(app: &mut App) {
    while screen(app) != Screen::Over {
        assert_eq!(screen(app), Screen::Running);
        assert_goes_on(app.session().run());
        app.tick(None);
    }
}

/// From Flappy's ready screen: flaps when the bot would until the run has so many points, falls, and waits
/// for the result's buttons.
fn score(app: &mut App, points: i64) {
    steer(app, RunCommand::GoOn);
    while app.session().run().score() < points {
        assert_goes_on(app.session().run());
        assert_eq!(screen(app), Screen::Running);
        if app.session().run().bot_input().pressed(Button::Primary) {
            press(app, key("Space"));
        }
        app.tick(None);
    }
    play_to_the_end(app);
    wait(app, 30);
}

fn points_on_the_board(app: &App) -> Vec<i64> {
    app.top_scores().iter().map(|score| score.points).collect()
}

/// From the main menu, or any screen that leads there. Gives the seed.
fn play_daily(app: &mut App, name: &str) -> u32 {
    menus(app, [MenuCommand::Leave, MenuCommand::OpenDaily, MenuCommand::PlayDaily(game(name))]);
    seed(app)
}

fn scene_of(app: &App) -> Scene {
    let mut scene = Scene::default();
    app.draw(&mut scene, 1.0, &mut |_| ());
    scene
}
