//! The built-in content, and what a mod does to it.

use stepcade::{Run, Scene, Setup};

use crate::engine::draw::Draw;
use crate::engine::{Color, Cue};
use crate::sim::draw_halfway;
use crate::testing::any_mod::{PNG, WAV};
use crate::testing::{assert_goes_on, built_in_presets, idle, modded, play, preset};

/// Replays and assignments rely on released content. Never change these numbers: add a version of the rules.
#[test]
fn the_content_of_each_version_of_the_rules_is_frozen() {
    let fingerprints = |rules| {
        let setups = ["flappy", "planes", "brawler"].map(|game| preset(game, "arcade").with_rules(rules));
        setups.map(|setup| format!("{:016x}", setup.unwrap().values.content().fingerprint()))
    };
    assert_eq!(fingerprints(1), ["cbf29ce484222325", "af81380631e6ecdd", "c937bb7e3825c18e"]);
    assert_eq!(fingerprints(2), ["53275157b06651f9", "da5d9a3c6745d02c", "b2035c24d7d9e862"]);
}

/// `verify` tells by them whether a released replay was tuned. Those of the course projects hold for all rules.
#[test]
fn the_presets_of_rules_1_are_frozen() {
    for line in include_str!("../../../tests/cases/mods/presets-of-rules-1.txt").lines() {
        let [game, name, list] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (newest, first) = (preset(game, name), preset(game, name).with_rules(1).unwrap());
        assert!(first.values.plays_as(&first.game.defaults().with_list(list).unwrap()), "{game} {name}");
        if game != "brawler" && name != "arcade" {
            assert_eq!(newest.values.numbers(), first.values.numbers());
            assert_same_runs(&newest, &first, 6000);
        }
    }
}

#[test]
fn the_presets_of_rules_2_are_frozen() {
    for line in include_str!("../../../tests/cases/mods/presets-of-rules-2.txt").lines() {
        let [game, name, list] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let second = preset(game, name).with_rules(2).unwrap();
        assert_eq!(second.values.numbers(), second.game.defaults().with_list(list).unwrap().numbers());
    }
}

/// The fingerprint leaves out what a row takes from the defaults, and those are just as binding.
#[test]
fn the_defaults_of_released_fields_are_frozen() {
    let mut lines = String::new();
    for game in ["flappy", "planes", "brawler"] {
        for table in preset(game, "arcade").values.content().tables() {
            for column in table.columns.iter().filter(|column| !column.is_looks) {
                lines += &format!(
                    "{game} {}.{} {}\n",
                    table.name,
                    column.name,
                    column.default.unwrap_or("required")
                );
            }
        }
    }
    for released in include_str!("../../../tests/cases/mods/defaults.txt").lines() {
        assert!(lines.lines().any(|line| line == released), "{released}");
    }
}

fn assert_same_runs(one: &Setup, other: &Setup, ticks: u32) {
    let [mut one, mut other] = [one, other].map(|setup| setup.start(3));
    while one.ticks() < ticks && !one.is_over() {
        play(&mut one, 20);
        play(&mut other, 20);
        assert_eq!(one.checksum(), other.checksum(), "at tick {}", one.ticks());
    }
}

#[test]
fn the_printout_of_the_content_is_no_mod() {
    for setup in built_in_presets() {
        let copy = setup.clone().modded(setup.game.content_text()).unwrap();
        assert!(!copy.is_modded() && !copy.is_tuned());
        assert_same_runs(&setup, &copy, 18_000);
    }
}

#[test]
fn pictures_colours_sounds_and_titles_show_but_change_no_run() {
    for (game, enemy) in [("planes", "scout"), ("brawler", "turnip")] {
        let fields = [("picture", PNG), ("color", "#00ff88"), ("sound", WAV)];
        let lines = fields.map(|(field, value)| format!("enemy.{enemy}.{field} = {value}\n"));
        let setup = modded(game, &(lines.concat() + "stage.1.title = <b>Mine</b>"));
        assert!(!setup.is_modded() && !setup.is_tuned());
        assert_same_runs(&preset(game, "arcade"), &setup, 3000);

        let (mut run, mut scene, mut noticed) = (setup.start(3), Scene::default(), [false; 3]);
        while noticed != [true; 3] {
            assert_goes_on(&run);
            play(&mut run, 1);
            draw_halfway(&run, &mut scene);
            for draw in &scene.list {
                noticed[0] |= matches!(draw, Draw::Sprite(stamp)
                    if stamp.sprite.name.starts_with("mod/") && stamp.hue == Some(Color::hex(0x00ff88)));
                noticed[1] |= matches!(draw, Draw::Text(label) if label.key(&scene) == "<b>Mine</b>");
            }
            noticed[2] |= run
                .cues
                .0
                .iter()
                .any(|cue| matches!(cue, Cue::Sound(sound) if sound.name().starts_with("mod/")));
        }
    }
}

fn healths_of(kind: &str, run: &Run) -> Vec<f64> {
    let things = run.state().entities.into_iter().filter(|thing| thing.kind == kind);
    things.filter_map(|thing| thing.number("health")).collect()
}

#[test]
fn planned_pipes_are_the_whole_course() {
    let setup =
        preset("flappy", "classic").modded(include_str!("../../../tests/cases/mods/flappy.properties"));
    let (mut run, mut gaps) = (setup.unwrap().start(1), Vec::new());
    while !run.is_over() {
        assert_goes_on(&run);
        play(&mut run, 1);
        if let [.., upper, lower] = &run.state().entities[..] {
            gaps.push((upper.bounds.bottom(), lower.bounds.y));
        }
    }
    gaps.dedup();
    assert_eq!((gaps, run.score(), run.has_won()), (vec![(225.0, 375.0), (170.0, 350.0)], 2, true));
}

#[test]
fn a_cleared_stage_of_plane_war_has_only_the_mods_waves_also_in_a_copy_of_the_content() {
    let sniper = include_str!("../../../tests/cases/mods/planes.properties");
    let copy = preset("planes", "arcade").game.content_text();
    for text in [sniper.to_owned(), [copy, sniper].concat(), [sniper, copy].concat()] {
        let mut run = modded("planes", &text).start(1);
        idle(&mut run, 60);
        assert!(run.state().entities.is_empty());
        idle(&mut run, 120);
        assert_eq!(healths_of("sniper", &run), [80.0; 3]);
        let things = run.state().entities;
        assert!(things.iter().all(|thing| ["sniper", "bullet"].contains(&thing.kind)), "{things:?}");
        assert!(things[0].velocity.y == 2.0 && things[0].velocity.x != 0.0);
    }
}

#[test]
fn a_new_enemy_of_brawler_comes_with_its_own_health() {
    let mut run = modded("brawler", include_str!("../../../tests/cases/mods/brawler.properties")).start(1);
    while healths_of("snail", &run).is_empty() {
        assert_goes_on(&run);
        play(&mut run, 1);
    }
    assert_eq!(healths_of("snail", &run), [7.0; 2], "in pairs, like turnips");
}

#[test]
fn no_more_come_while_the_field_is_full() {
    let most_of = |kind: &str, setup: Setup, step: fn(&mut Run, u32)| {
        let mut run = setup.start(1);
        let counts = (0..1500).map(|_| {
            step(&mut run, 1);
            run.state().entities.iter().filter(|thing| thing.kind == kind).count()
        });
        counts.max().unwrap()
    };
    let waves = (1..=9).map(|nth| format!("wave.w{nth}.like = swarm\n")).collect::<String>();
    let swarm = "stage.1.clear = on\nwave.swarm.stage = 1\nwave.swarm.enemy = fighter\nwave.swarm.count = 40\n\
        wave.swarm.motion = glide(0, 99, 9)\ngun.fighter-shot.bullets = 48\nlives = 6\nsafe_time = 600\n";
    let planes = modded("planes", &(waves + swarm));
    assert_eq!(["fighter", "bullet"].map(|kind| most_of(kind, planes.clone(), idle)), [300, 400]);
    let of_two_parts = planes.tuned("enemy.fighter.shape = circle(9), circle(9)").unwrap();
    assert_eq!(most_of("fighter", of_two_parts, idle), 150);

    let herds = (1..=9).map(|nth| format!("enemy.e{nth}.like = turnip\n")).collect::<String>();
    let brawler = modded("brawler", &(herds + "enemy.turnip.chance = 1\nenemy.turnip.group = 8"));
    let mut run = brawler.start(1);
    let enemies = (0..600).map(|_| {
        play(&mut run, 1);
        run.state().entities.iter().filter(|thing| thing.number("health").is_some()).count()
    });
    assert_eq!(enemies.max(), Some(31), "and one place is kept for a boss");
}

#[test]
fn an_enemy_of_plane_war_that_would_stay_for_ever_does_not_hold_up_its_stage() {
    let text = "stage.1.clear = on\nstage.1.boss = none\nstage.1.wins = on\n\
        wave.a.stage = 1\nwave.a.enemy = scout\nwave.a.motion = glide(0, 99, 9)";
    let mut run = modded("planes", text).start(1);
    idle(&mut run, 3600);
    assert_eq!(healths_of("scout", &run).len(), 1);
    idle(&mut run, 700);
    assert!(run.has_won());
}
