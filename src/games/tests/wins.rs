//! A mod can give a game an end.

use stepcade::Run;

use crate::testing::{assert_goes_on, idle, modded, play, state_json};

fn played_to_the_end(game: &str, text: &str, step: fn(&mut Run, u32)) -> Run {
    let mut run = modded(game, text).start(1);
    while !run.is_over() {
        assert_goes_on(&run);
        assert!(!run.has_won());
        step(&mut run, 1);
    }
    assert_eq!(state_json(&run)["won"], run.has_won());
    run
}

#[test]
fn passing_flappys_last_pipe_wins_and_a_crash_does_not() {
    let text = "pipe.10.y = 300\npipe.2.y = 350\npipe.2.swing = 30\npipe.30.y = 250\npipe.30.spacing = 400";
    let [won, lost] = [play, idle].map(|step| played_to_the_end("flappy", text, step));
    assert_eq!([(won.has_won(), won.score()), (lost.has_won(), lost.score())], [(true, 3), (false, 0)]);
}

#[test]
fn a_winning_stage_of_plane_war_ends_the_run_once_its_boss_is_beaten() {
    let text = "stage.2.wins = true\nboss_rush = true\ntoughness = 0.2";
    let run = played_to_the_end("planes", text, play);
    assert_eq!((run.has_won(), run.state().player.number("stage")), (true, Some(2.0)));
    assert_eq!(run.game.award().map(|(_, trophy)| trophy), Some("trophy.moth"));
    assert!(!played_to_the_end("planes", text, idle).has_won());
}

#[test]
fn a_winning_stage_of_brawler_ends_the_run_with_a_boss_without_one_and_with_no_enemies_at_all() {
    let [with_boss, without, empty] =
        ["stage.1.boss = boar", "stage.1.boss = none", "enemies = 0"].map(|line| {
            played_to_the_end("brawler", &format!("stage.1.wins = on\nstage.1.length = 10\n{line}"), play)
        });
    assert!(with_boss.has_won() && without.has_won() && empty.has_won());
    assert!(with_boss.score() >= without.score() + 300, "the boar's reward");
}

#[test]
fn a_hero_who_falls_to_the_boss_of_a_winning_stage_has_not_won() {
    let text = "first_stage = 3\nboss_rush = on\nenemy.boss-bear.health = 1000\nhealth = 1";
    assert!(!played_to_the_end("brawler", text, play).has_won());
}
