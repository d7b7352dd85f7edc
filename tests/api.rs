//! The public API, as another crate sees it.

use stepcade::games::{Brawler, Flappy, Planes};
use stepcade::{Arcade, Button, Error, Input, Replay, RunState, Setup, vec2};

#[test]
fn every_game_and_preset_is_found_by_name_and_a_wrong_name_lists_the_right_ones() {
    let arcade = Arcade::new();
    assert_eq!(
        arcade.presets()[0],
        ("flappy", vec!["arcade", "classic", "remix", "easy", "hard", "gauntlet"])
    );
    for (game, presets) in arcade.presets() {
        for preset in presets {
            let state = arcade.setup(game, preset).unwrap().start(9).state();
            assert_eq!((state.game, state.preset.as_str(), state.seed, state.tick), (game, preset, 9, 0));
        }
    }
    let refusal = |game, preset| arcade.setup(game, preset).err().unwrap().to_string();
    assert!(refusal("pong", "arcade").ends_with("choose from flappy, planes, brawler"));
    assert!(refusal("planes", "remix").ends_with("choose from arcade, classic, easy, hard, endless"));
}

#[test]
fn an_arcade_of_one_game_knows_no_other() {
    let arcade = Arcade::empty().with::<Brawler>();
    assert!(arcade.setup("brawler", "classic").is_ok() && arcade.setup("flappy", "classic").is_err());
    assert!(arcade.read_replay(include_str!("replays/brawler-aim.replay")).is_ok());
    assert!(arcade.read_replay(include_str!("replays/flappy-classic.replay")).is_err());
}

#[test]
fn the_state_has_the_numbers_of_the_manual_in_rust_and_as_json() {
    let mut run = Arcade::new().setup("flappy", "classic").unwrap().start(7);
    run.tick(Input::press(Button::Primary));
    let state = run.state();
    assert_eq!((state.player.bounds.y, state.player.number("vy")), (290.5, Some(-9.5)));
    assert_eq!((state.entities[0].kind, state.entities[0].number("health")), ("pipe", None));

    let json = serde_json::to_string(&state).unwrap();
    assert!(json.contains(r#""player":{"x":50,"y":290.5,"w":34,"h":24,"vx":0,"vy":-9.5}"#), "{json}");
    assert!(json.contains(&format!(r#""checksum":"{:016x}""#, run.checksum())));
}

#[test]
fn a_drag_moves_the_craft_and_an_aim_steers_a_throw() {
    let mut run = Setup::new::<Planes>("classic").unwrap().start(1);
    let before = run.state().player.bounds.center();
    run.tick(Input::default().with_drag(vec2(-5.9, -3.0)));
    assert_eq!(run.state().player.bounds.center() - before, vec2(-5.0, -3.0));

    let [left, right] = [0.0, 700.0].map(|x| {
        let mut run = Setup::new::<Brawler>("arcade").unwrap().start(1);
        run.tick(Input::press(Button::Special).with_aim(vec2(x, 200.0)));
        run.state().entities.iter().find(|thing| thing.kind == "melon").unwrap().velocity.x
    });
    assert!(left < 0.0 && right > 0.0, "{left}, {right}");
}

#[test]
fn a_stored_replay_is_read_and_its_inputs_make_the_same_run_again() {
    let arcade = Arcade::new();
    let stored = arcade.read_replay(include_str!("replays/planes-drag.replay")).unwrap();
    let end = stored.play().unwrap().state();

    let mut timeline = arcade.setup(end.game, &end.preset).unwrap().with_rules(1).unwrap().record(end.seed);
    stored.inputs().for_each(|input| timeline.record(input));
    let text = timeline.to_replay().named(" 小明 ").unwrap().to_text();
    let again = arcade.read_replay(&text).unwrap();
    let mut ticks = 0;
    assert_eq!(again.play_watched(&mut |_| ticks += 1).unwrap().checksum(), end.checksum);
    assert_eq!((again.name(), ticks), ("小明", end.tick));
    assert!(again.named(&"x".repeat(33)).is_err());
}

#[test]
fn threads_can_share_a_setup_also_with_a_mod() {
    fn is_shareable<T: Send + Sync + std::panic::RefUnwindSafe>() {}
    is_shareable::<(Arcade, Setup, Replay, RunState, Error, Flappy, Planes, Brawler)>();

    let setup = Setup::new::<Planes>("arcade").unwrap().modded("enemy.scout.health = 80").unwrap();
    let play = || {
        let mut run = setup.start(1);
        (0..600).for_each(|_| run.tick(run.bot_input()));
        run.checksum()
    };
    assert_eq!(std::thread::scope(|scope| scope.spawn(play).join().unwrap()), play());
}
