//! These play the game with no screen. Run them with `cargo test`.

use super::*;

fn setup() -> Setup {
    Setup::new::<Pop>("arcade").unwrap()
}

#[test]
fn only_a_tap_on_the_balloon_pops_it() {
    let mut run = setup().start(7);
    let balloon = run.game::<Pop>().balloon;

    run.tick(Input::default().with_aim(balloon));
    run.tick(Input::tap_at(balloon + vec2(100.0, 0.0)));
    assert_eq!(run.score(), 0);

    run.tick(Input::tap_at(balloon));
    assert_eq!(run.score(), 1);
}

#[test]
fn the_bot_wins_and_doing_nothing_loses() {
    let (mut bot, mut idle) = (setup().start(7), setup().start(7));
    for _ in 0..60 * TICKS_PER_SECOND {
        bot.tick(bot.bot_input());
        idle.tick(Input::default());
    }
    assert!(bot.has_won());
    assert!(idle.is_over() && !idle.has_won());
}

#[test]
fn it_can_be_rewound_and_replayed() {
    setup().check_determinism(7, 600).unwrap();
}
