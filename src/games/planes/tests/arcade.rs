//! The weapons and enemies, with the figures of rules 1.

use super::start_in_rules_1 as start;
use super::*;
use pickup::Gift;

fn empty_sky(preset: &str, tuning: &str) -> Run {
    cleared(start(preset, &format!("campaign=false;enemy_interval=600;{tuning}"), 1))
}

fn give(run: &mut Run, gift: Gift) {
    let game = run.game_mut::<Planes>();
    game.leave(gift, game.player.at, false);
    idle(run, 1);
}

fn drag(x: i16, y: i16) -> Input {
    Input { drag: [x, y], ..Input::default() }
}

#[test]
fn the_craft_follows_a_drag_exactly_and_stays_in_the_field() {
    let mut run = empty_sky("arcade", "");
    run.tick(drag(-120, -300));
    assert_eq!(planes(&run).player.at, vec2(105.0, 368.0));
    run.tick(drag(i16::MAX, i16::MIN));
    assert_eq!(planes(&run).player.at, vec2(422.0, 28.0));
}

#[test]
fn a_drag_cannot_jump_over_a_bullet() {
    let mut run = empty_sky("arcade", "");
    fire_bullet(&mut run, vec2(60.0, 0.0), Vec2::ZERO);
    run.tick(drag(120, 0));
    assert_eq!(planes(&run).player.lives, 2);
}

#[test]
fn flying_diagonally_is_no_faster_and_tapping_fires_no_faster() {
    let mut run = empty_sky("arcade", "");
    (0..12).for_each(|_| run.tick(Input::press(Buttons::from(CANNON).with(Button::Left).with(Button::Up))));
    assert!((planes(&run).player.velocity.length() - 5.0).abs() < 1e-9);
    assert_eq!(planes(&run).shots.len(), 2 * 2);
}

#[test]
fn each_craft_reaches_what_the_others_miss() {
    let damage_by_craft = |offset| {
        [0, 1, 2].map(|craft| {
            let mut run = empty_sky("arcade", &format!("craft={craft}"));
            place(&mut run, "scout", offset, 100.0);
            shoot(&mut run, CANNON);
            100.0 - healths(&run)[0]
        })
    };
    assert_eq!(damage_by_craft(vec2(0.0, -500.0)), [20.0, 8.5, 18.0]);
    assert_eq!(damage_by_craft(vec2(55.0, -400.0)), [0.0, 8.5, 12.0]);
    assert_eq!(damage_by_craft(vec2(170.0, -500.0)), [0.0, 0.0, 12.0]);
}

#[test]
fn the_choice_of_craft_is_not_a_change_of_tuning() {
    assert!(!Setup::new::<Planes>("arcade").unwrap().tuned("craft=2").unwrap().is_tuned());
}

#[test]
fn only_lightning_reaches_an_enemy_that_is_still_coming_into_view() {
    let is_hurt = |weapon, y: f64| {
        let mut run = start("arcade", "", 1);
        let offset = vec2(0.0, y - planes(&run).player.at.y);
        place(&mut run, "scout", offset, 200.0);
        shoot(&mut run, weapon);
        healths(&run)[0] < 200.0
    };
    assert_eq!([is_hurt(CANNON, 25.0), is_hurt(CANNON, 60.0), is_hurt(LIGHTNING, 0.0)], [false, true, true]);
}

#[test]
fn armour_stops_most_of_the_cannon_and_none_of_the_lightning() {
    let left = [CANNON, LIGHTNING].map(|weapon| {
        let mut run = empty_sky("arcade", "");
        place(&mut run, "ironclad", vec2(0.0, -200.0), 200.0);
        shoot(&mut run, weapon);
        healths(&run)[0].round()
    });
    assert_eq!(left, [194.0, 120.0]);
}

#[test]
fn lightning_jumps_three_times_and_burns_the_bullets_in_its_way() {
    let mut run = empty_sky("arcade", "");
    for nth in 0..5 {
        place(&mut run, "scout", vec2(f64::from(nth) * 50.0, -200.0 - f64::from(nth) * 90.0), 20.0);
    }
    fire_bullet(&mut run, vec2(20.0, -100.0), Vec2::ZERO);
    fire_bullet(&mut run, vec2(-60.0, -100.0), Vec2::ZERO);
    shoot(&mut run, LIGHTNING);
    assert_eq!((planes(&run).enemies.len(), planes(&run).bullets.len()), (1, 1));
}

#[test]
fn lightning_runs_out_while_the_cannon_is_held_and_a_near_miss_recharges_it_once() {
    let mut run = empty_sky("arcade", "shot_speed=1;recharge_time=3600");
    (0..200).for_each(|_| run.tick(Input::hold(Buttons::from(CANNON).with(LIGHTNING))));
    assert_eq!(planes(&run).shots.iter().filter(|shot| shot.weapon.name() == "lightning").count(), 6);

    let before = planes(&run).player.charge;
    fire_bullet(&mut run, vec2(20.0, -20.0), vec2(0.0, 2.0));
    idle(&mut run, 18);
    assert!((planes(&run).player.charge - before - 0.06 - 18.0 / 3600.0).abs() < 1e-9);
}

#[test]
fn a_hit_takes_the_shield_or_else_a_life_and_an_upgrade_and_gives_a_moment_of_safety() {
    let mut run = empty_sky("arcade", "");
    let carried =
        |run: &Run| (planes(run).player.has_shield, planes(run).player.lives, planes(run).player.power);
    [Gift::Shield, Gift::Power].into_iter().for_each(|gift| give(&mut run, gift));
    assert_eq!(carried(&run), (true, 3, 2));
    hit_player(&mut run);
    (0..149).for_each(|_| hit_player(&mut run));
    assert_eq!(carried(&run), (false, 3, 2));
    hit_player(&mut run);
    assert_eq!(carried(&run), (false, 2, 1));
    (0..299).for_each(|_| hit_player(&mut run));
    assert_eq!((carried(&run), run.is_over()), ((false, 1, 1), false));
    hit_player(&mut run);
    assert!(run.is_over());
}

#[test]
fn a_gift_with_no_room_is_worth_points() {
    let mut run = empty_sky("arcade", "power=4;bombs=5;lives=6");
    [Gift::Power, Gift::Bomb, Gift::Life, Gift::Shield, Gift::Shield]
        .into_iter()
        .for_each(|gift| give(&mut run, gift));
    assert_eq!(run.score(), 4 * 500);
}

#[test]
fn a_bomb_hurts_every_enemy_once_and_turns_bullets_into_stars() {
    let mut run = empty_sky("arcade", "bombs=1");
    place(&mut run, "scout", vec2(150.0, -600.0), 1000.0);
    place(&mut run, "ironclad", vec2(-150.0, 0.0), 700.0);
    fire_bullet(&mut run, vec2(0.0, -300.0), Vec2::ZERO);
    (0..120).for_each(|_| run.tick(Input::press(BOMB)));
    assert_eq!((healths(&run), planes(&run).player.bombs), (vec![400.0, 100.0], 0));
    assert_eq!((planes(&run).bullets.len(), run.score()), (0, 20));
}

#[test]
fn a_mine_bursts_into_a_ring_unless_the_craft_is_too_close_to_dodge() {
    let rings = [-300.0, -90.0].map(|y| {
        let mut run = empty_sky("arcade", "");
        place(&mut run, "mine", vec2(0.0, y), 1.0);
        shoot(&mut run, LIGHTNING);
        planes(&run).bullets.len()
    });
    assert_eq!(rings, [8, 0]);
}

#[test]
fn a_streak_multiplies_points_and_an_enemy_that_gets_past_costs_both() {
    let mut run = empty_sky("arcade", "");
    (0..13).for_each(|_| place(&mut run, "scout", vec2(150.0, -600.0), 0.0));
    idle(&mut run, 1);
    assert_eq!(run.score(), 12 * 100 + 200);

    place(&mut run, "scout", vec2(0.0, 160.0), 20.0);
    place(&mut run, "mine", vec2(0.0, 160.0), 20.0);
    idle(&mut run, 1);
    assert_eq!((run.score(), planes(&run).score.streak), (1200, 9));
    assert!(matches!(run.cues.0[..], [Cue::Popup(-200, _), Cue::Sound(_)]));
}

#[test]
fn every_wave_shows_itself_and_leaves_if_nobody_shoots() {
    let tuning = tuning_of(&start("arcade", "", 1));
    for (stage, number) in tuning.stages.iter().zip(1..) {
        let mut run = start("arcade", &format!("first_stage={number}"), number);
        run.game_mut::<Planes>().player.safe_ticks = u32::MAX;
        let mut seen = std::collections::BTreeSet::new();
        while planes(&run).campaign.part == Part::Waves {
            assert_goes_on(&run);
            idle(&mut run, 1);
            let on_screen = |enemy: &&Enemy| Rect::new(10.0, 100.0, 430.0, 400.0).overlaps(enemy.trail());
            seen.extend(planes(&run).enemies.iter().filter(on_screen).map(|enemy| enemy.id));
            assert!(run.ticks() < 80 * 60, "an enemy stays in {}", stage.title);
        }
        let waves = tuning.waves.iter().filter(|wave| wave.stage.name == stage.name);
        let written: u32 = waves.map(|wave| wave.count * (1 + u32::from(wave.twins))).sum();
        assert_eq!(seen.len(), written as usize, "{}", stage.title);
    }
}

#[test]
fn no_boss_can_be_beaten_by_standing_still() {
    for number in 1..=3 {
        for x in [28, 130, 197, 394] {
            let mut run = start("arcade", &format!("boss_rush=true;first_stage={number};player_x={x}"), 1);
            (0..6000).for_each(|_| run.tick(Input::hold(CANNON)));
            assert!(run.is_over() && planes(&run).campaign.number == number - 1, "boss {number} from {x}");
        }
    }
}

#[test]
fn the_second_loop_is_tougher_and_quicker() {
    let [first, second] = [1, 4].map(|number| {
        let mut run = start("arcade", &format!("boss_rush=true;first_stage={number}"), 1);
        while planes(&run).bullets.is_empty() {
            assert_goes_on(&run);
            idle(&mut run, 1);
        }
        (healths(&run)[0], planes(&run).bullets[0].velocity.length())
    });
    assert!(second.0 == first.0 * 1.25 && (second.1 - first.1 * 1.25).abs() < 1e-9);
}
