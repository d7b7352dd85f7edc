//! What the lines of a mod mean.

use super::*;

#[test]
fn values_are_read_as_their_writer_meant_them() {
    for (plain, written) in [
        ("enemy.scout.health=80", "Enemy.SCOUT.Health : 8e1f"),
        ("enemy.scout.health=80", "enemy.scout.health=5\nenemy.scout.health=80"),
        ("enemy.scout.guns=revenge", "enemy.scout.guns = Revenge ,"),
        ("enemy.scout.size=40,50", "enemy.scout.size = ( 40, 50.0 )"),
        ("enemy.fighter.guns=none", "enemy.fighter.guns = NONE"),
        ("stage.1.wins=true", "stage.1.wins = no\nstage.01.wins = yes"),
        ("motion.dive.path=all(down(-2),bob(9,99))", "motion.dive = All( Down (−2), \\\n  bob(9, 99), )"),
        ("wave.sea-2.motion=down(2.7)", "wave.sea-2.motion = dive"),
    ] {
        assert!(play_alike(plain, written) && !play_alike(plain, ""), "{written}");
    }
}

#[test]
fn a_list_of_one_point_needs_no_brackets() {
    for written in ["3, -8", "(3, -8)"] {
        let setup = modded("planes", &format!("enemy.scout.rotors = {written}"));
        let mut run = setup.start(1);
        crate::testing::idle(&mut run, 100);
        assert_eq!(crate::testing::stamps_of("planes/rotor", &run).len(), 1);
    }
}

#[test]
fn like_copies_the_row_as_the_mod_leaves_it_wherever_the_line_stands() {
    let spelt_out = "gun.revenge.bullets=5\ngun.mine.bullets=5\ngun.mine.speed=2.2\ngun.mine.gap=3";
    assert!(play_alike("gun.mine.gap=3\ngun.mine.like=revenge\ngun.revenge.bullets=5", spelt_out));
}

#[test]
fn like_starts_a_built_in_row_afresh() {
    let spelt_out = "gun.fighter-shot.speed=2.2\ngun.fighter-shot.delay=40\ngun.fighter-shot.every=120";
    assert!(play_alike("gun.fighter-shot.like=revenge", spelt_out));
}

#[test]
fn new_rows_come_last_and_numbered_ones_by_number() {
    let setup =
        modded("planes", "enemy.狙击手.health=9\nenemy.ace.health=9\nstage.10.wins=on\nstage.0.wins=on");
    assert!(names(&setup, "enemy").ends_with(&["boss-jelly", "狙击手", "ace"]));
    assert_eq!(names(&setup, "stage"), ["0", "1", "2", "3", "10"]);
}

#[test]
fn clearing_a_table_leaves_the_mods_rows_and_those_that_the_game_needs() {
    let setup = modded(
        "brawler",
        "shot.pea.damage=1\nshot.clear=true\nattack.clear=on\nenemy.clear=1\nstage.clear=1\nstage.7.wins=1",
    );
    assert_eq!(names(&setup, "shot"), ["fist", "uppercut", "fire-fist", "melon", "wave", "pea"]);
    assert_eq!((names(&setup, "enemy").len(), names(&setup, "stage")), (0, vec!["7"]));
}

#[test]
fn a_stages_built_in_waves_go_when_it_is_cleared_or_removed() {
    let copy = preset("planes", "arcade").game.content_text();
    for (line, stages) in [("stage.1.clear = true", 3), ("stage.1.remove = true", 2)] {
        for text in [line, &[copy, line].concat()] {
            let setup = modded("planes", text);
            let waves = names(&setup, "wave");
            assert!(waves.len() > 20 && !waves.iter().any(|name| name.starts_with("sea-")), "{waves:?}");
            assert_eq!(names(&setup, "stage").len(), stages);
        }
    }
}

#[test]
fn a_switch_that_is_off_does_nothing() {
    assert!(play_alike("stage.1.clear=true\nstage.01.clear=false\nenemy.clear=no\nenemy.scout.remove=0", ""));
}

#[test]
fn a_row_that_is_deleted_from_a_copy_of_the_content_is_gone() {
    let lines = preset("planes", "arcade").game.content_text().lines();
    let copy = lines.filter(|line| !line.starts_with("wave.sea-2.")).collect::<Vec<_>>().join("\n");
    assert!(play_alike(&copy, "wave.sea-2.remove = true") && !play_alike(&copy, ""));
}

#[test]
fn a_second_mod_goes_on_top_of_the_first_and_the_same_one_again_adds_nothing() {
    let first = "enemy.ace.health=9\nenemy.ace.points=1\n";
    let setup = modded("planes", first).modded(first).unwrap();
    assert_eq!(setup.values.content().mod_text(), first);
    let setup = setup.tuned("enemy.ACE.health = 7;wave.sea-1.enemy=ace").unwrap();
    assert_eq!(
        setup.values.content().mod_text(),
        "enemy.ACE.health=7\nenemy.ace.points=1\nwave.sea-1.enemy=ace\n"
    );
}

#[test]
fn the_fingerprint_follows_what_a_mod_does_and_not_how_it_is_written() {
    let fingerprint = |text| modded("flappy", text).values.content().fingerprint();
    let plain = fingerprint("pipe.1.y=300\npipe.2.y=200");
    assert_eq!(fingerprint("# Mine\npipe.2.y=2e2\npipe.1.swing=0\npipe.1.y=300"), plain);
    assert_ne!(fingerprint("pipe.1.y=200\npipe.2.y=300"), plain);
}
