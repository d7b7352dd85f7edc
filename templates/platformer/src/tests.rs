//! These play the game with no screen. Run them with `cargo test`.

use super::*;

fn setup() -> Setup {
    Setup::new::<Platformer>("arcade").unwrap()
}

/// The bot only heads right. If you build a level that winds, test it with a list of inputs instead.
#[test]
fn the_bot_gets_through_every_level() {
    let mut run = setup().start(1);
    while !run.is_over() && run.ticks() < 120 * TICKS_PER_SECOND {
        run.tick(run.bot_input());
    }
    let game = run.game::<Platformer>();
    assert!(
        game.has_won,
        "it got to {:?} in level {}, with {} lives",
        game.hero.body,
        game.level.index + 1,
        game.lives
    );
}

#[test]
fn every_level_has_a_flag() {
    for index in 0..LEVELS.len() {
        assert!(Level::load(index).map.find(FLAG).next().is_some(), "level {}", index + 1);
    }
}

#[test]
fn a_held_button_jumps_three_tiles_and_a_tap_less() {
    let [held, tapped] = [Input::hold(Button::Primary), Input::default()].map(|then| {
        let mut run = setup().start(1);
        let ground = run.game::<Platformer>().hero.body.y;
        run.tick(Input::press(Button::Primary));
        let mut highest = 0.0_f64;
        for _ in 0..60 {
            run.tick(then);
            highest = highest.max(ground - run.game::<Platformer>().hero.body.y);
        }
        highest / 32.0
    });
    assert!(held > 3.0 && tapped < 2.0, "{held} and {tapped} tiles");
}

#[test]
fn it_can_be_rewound_and_replayed() {
    setup().check_determinism(1, 600).unwrap();
}
