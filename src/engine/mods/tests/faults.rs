//! A bad mod gets the line, the cause and the nearest name.

use super::*;
use crate::engine::text::{LANGUAGES, Text};
use crate::testing::any_mod::PNG;

/// A bad line of a mod of Plane War, and words of its message.
const BAD_LINES: &[(&str, &str)] = &[
    ("enmy.scout.health = 5", r#"no key "enmy.scout.health"; the nearest is "enemy.scout.health""#),
    ("enemies.scout.health = 5", r#"the nearest is "enemy.scout.health""#),
    ("enemy.scout.helth = 5", r#"no key "enemy.scout.helth"; the nearest is "enemy.scout.health""#),
    ("enemy.scout.hp = 5", "last part is one of picture, color, sound, health, guns"),
    ("pipe.1.y = 300", "looks like stage.1.wins, wave.NAME.stage, enemy.NAME.health"),
    ("enemy.big one.health = 5", "has no spaces, and looks like enemy.NAME.health"),
    ("enemy.a\\ .health = 5", "a name has up to 32 letters"),
    ("enemy.none.health = 5", r#"is not "none""#),
    ("stage.one.wins = true", "goes by a whole number, such as stage.1"),
    ("enemy。scout.health = 5", "full-width"),
    ("player.speed = 5", r#"the nearest is "player_speed""#),
    ("player_speed5.5", r#"the nearest is "player_speed""#),
    (
        "enemy.scuot.health = 5",
        r#"no enemy "scuot"; the nearest is "scout". For a new one, add enemy.scuot.like"#,
    ),
    ("enemy.ace.like = figther", r#"no enemy "figther"; the nearest is "fighter""#),
    ("stage.1.boss = crab", r#"the nearest is "boss-crab""#),
    ("stage.1.boss = enemy.dart", r#"the nearest is "dart""#),
    ("enemy.ace.like =", "enemy.ace.like has no value"),
    ("enemy.ace.like = ｄａｒｔ", "full-width"),
    ("enemy.scout.guns = revenge, revnge", r#"no gun "revnge"; the nearest is "revenge""#),
    ("wave.sea-99.remove = true", r#"no wave "sea-99"; the nearest is "sea-9""#),
    ("stage.4.clear = true", r#"no stage "4""#),
    ("stage.1.clear = maybe", "true or false"),
    ("enemy.enemy.remove = true", r#"the game needs the enemy "enemy""#),
    ("enemy.scout.remove = true", r#"removes the enemy "scout", which wave.sea-1.enemy still uses"#),
    ("motion.snake.remove = true", r#"removes the motion "snake", which wave.sea-2.motion still uses"#),
    ("stage.clear = true", r#"at least 1 of "stage""#),
    ("enemy.dart.like = dart", "circle"),
    ("motion.mad = all(down(1), mad)", "circle"),
    ("enemy.scout.health =", "enemy.scout.health has no value"),
    ("enemy.scout.health = 0", "enemy.scout.health is 0, which is out of range; it goes from 1 to 100000"),
    ("enemy.scout.health = NaN", "not a number"),
    ("enemy.scout.health = 1,5", "no comma"),
    ("wave.sea-1.at = 2s", "no unit"),
    ("wave.sea-1.count = 2.5", "whole number"),
    ("wave.sea-1.enemy = \"dart\"", "leave out the quotes"),
    ("wave.sea-1.enemy = dart # fast", "a comment must be on a line of its own"),
    ("wave.sea-1.enemy = dart, mine", "takes a single value"),
    ("wave.sea-1.gift = sheild", r#"no "sheild"; the nearest is "shield". Choose from power, shield, bomb"#),
    ("wave.sea-1.motion = dwon(2)", r#"no "dwon"; the nearest is "down""#),
    ("wave.sea-1.motion = down 2", r#"the nearest is "down""#),
    ("wave.sea-1.motion = snkae", r#"the nearest is "snake""#),
    ("wave.sea-1.motion = down(2), sway(9, 99)", "put them inside all(…)"),
    ("wave.sea-1.motion = all(down(2) sway(9, 99))", "lacks a comma"),
    ("wave.sea-1.motion = all(down(2)", "brackets do not match"),
    ("wave.sea-1.motion = down(2))", "brackets do not match"),
    ("wave.sea-1.motion = down（2）", "full-width"),
    ("wave.sea-1.motion = sway(60)", "write sway as sway(swing, period)"),
    ("wave.sea-1.motion = sway(60, 0)", "wave.sea-1.motion: sway(period) is 0, which is out of range"),
    ("enemy.scout.size = 40", "two numbers"),
    ("enemy.scout.color = red", "not a colour such as #ff8800"),
    ("enemy.scout.picture = fihgter", r#"the nearest is "fighter""#),
    ("enemy.scout.picture = https://example.org/a.png", "data: URL"),
    ("enemy.scout.picture = data:image/svg+xml;base64,PHN2Zy8+", "PNG"),
    ("enemy.scout.sound = data:audio/mpeg;base64,SUQz", "WAV"),
];

#[test]
fn each_kind_of_fault_has_its_line_and_its_cause() {
    for (line, words) in BAD_LINES {
        let text = format!("# Mine\nlives = 2\n{line}\nenemy.mine.points = 1");
        assert_fault("planes", &text, words);
        assert_fault("planes", &text, "line 3: ");
    }
}

#[test]
fn each_is_told_in_chinese_too() {
    for (line, _) in BAD_LINES {
        let error = preset("planes", "arcade").modded(line).err().unwrap();
        let message = error.message(&Text::new(&LANGUAGES[1], &[]));
        assert!(
            message.starts_with("第 1 行") && !message.contains(['{', '}']) && !message.contains("error."),
            "{message}"
        );
    }
}

#[test]
fn all_faults_come_at_once_in_the_order_of_their_lines() {
    let text = "wave.a.enemy = sniper\nlives = 99\nenemy.scout.helth = 1\nenemy.dart.stars = 1\nstage.1.boss_motion = up";
    let faults = faults_of("planes", text);
    let lines: Vec<_> = faults.iter().map(|fault| fault.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["line 1", "line 1", "line 2", "line 3", "line 5"], "{faults:#?}");
    assert!(faults[0].contains("wave.a.stage is missing") && faults[1].contains(r#"no enemy "sniper""#));
}

#[test]
fn a_fault_is_told_once_however_many_rows_use_its_row() {
    assert_fault("planes", "motion.dive = down(99)", "line 1: ");
    assert_fault("planes", "enemy.a1.health = x\nenemy.a2.like = a1\nenemy.a3.like = a2", "line 1: ");
}

#[test]
fn a_misspelt_row_is_noticed_in_a_copy_of_the_content_too() {
    let copy = preset("brawler", "arcade").game.content_text();
    let text = copy.replace("enemy.turnip.speed", "enemy.turnpi.speed");
    assert_fault("brawler", &text, r#"no enemy "turnpi"; the nearest is "turnip""#);
}

#[test]
fn no_line_of_an_earlier_mod_is_blamed() {
    let earlier = modded("planes", "\n\n\ngun.a1.like = a2\ngun.a2.gap = 1");
    let message = earlier.modded("gun.a2.like = a1").err().unwrap().to_string();
    assert!(message.contains("circle") && !message.contains("line 4"), "{message}");
}

#[test]
fn a_picture_that_is_cut_short_and_a_name_in_another_encoding_are_refused() {
    assert_fault("planes", &format!("enemy.scout.picture = {}", &PNG[..PNG.len() - 20]), "whole PNG");
    for line in [&b"enemy.\xc4\xf1.health = 1"[..], b"stage.1.title = \xc4\xf1"] {
        assert!(faults_of("planes", line)[0].starts_with("line 1: this is not UTF-8"));
    }
}

#[test]
fn a_key_of_a_table_is_no_single_value() {
    let refusal = |key| preset("flappy", "arcade").values.with_text(key, "300").unwrap_err().to_string();
    assert!(refusal("pipe.1.y").contains("a key of a mod") && refusal("pipe.1.z").contains("no key"));
}
