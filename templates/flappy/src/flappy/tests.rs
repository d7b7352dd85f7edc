//! These play the game with no screen. Run them with `cargo test`, and change them when you change a rule.

use stepcade::{Button, Input, Setup};

use super::Flappy;

fn setup(preset: &str) -> Setup {
    Setup::new::<Flappy>(preset).unwrap()
}

#[test]
fn a_flap_lifts_the_bird_and_without_one_it_crashes() {
    let mut run = setup("arcade").start(7);
    let start = run.game::<Flappy>().bird.body.y;
    run.tick(Input::press(Button::Primary));
    assert!(run.game::<Flappy>().bird.body.y < start);

    for _ in 0..600 {
        run.tick(Input::default());
    }
    assert!(run.game::<Flappy>().crashed);
}

#[test]
fn the_bot_passes_ten_pipes_in_a_minute() {
    for seed in 1..=5 {
        let mut run = setup("arcade").start(seed);
        for _ in 0..3600 {
            run.tick(run.bot_input());
        }
        assert!(run.game::<Flappy>().passed >= 10, "on seed {seed}");
    }
}

#[test]
fn it_can_be_rewound_and_replayed() {
    setup("arcade").check_determinism(7, 600).unwrap();
}
