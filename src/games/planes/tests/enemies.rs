//! Bullets that bounce, curve and burst, beams and domes.

use super::*;

fn fire(ammo: Ammo, offset: Vec2, velocity: Vec2) -> Run {
    let mut run = empty_stage("");
    fire_bullet(&mut run, offset, velocity);
    run.game_mut::<Planes>().bullets[0].ammo = ammo;
    run
}

#[test]
fn a_bullet_bounces_once() {
    let mut run = fire(Ammo::Bounce, vec2(0.0, -300.0), vec2(5.0, 0.0));
    idle(&mut run, 50);
    assert_eq!(planes(&run).bullets[0].velocity, vec2(-5.0, 0.0));
    idle(&mut run, 100);
    assert!(planes(&run).bullets.is_empty());
}

#[test]
fn a_bullet_curves_and_then_flies_off() {
    let mut run = fire(Ammo::Curve { turn: 0.05 }, vec2(0.0, -300.0), vec2(2.0, 0.0));
    idle(&mut run, 110);
    assert!((planes(&run).bullets[0].velocity - vec2(2.0, 0.0).rotated(5.0)).length() < 1e-9);
    idle_until(&mut run, |game| game.bullets.is_empty());
}

#[test]
fn a_shell_bursts_on_time_unless_the_craft_is_too_close_to_dodge() {
    let counts = [(-300.0, 19), (-300.0, 20), (-100.0, 30)].map(|(y, ticks)| {
        let mut run = fire(Ammo::Shell { fuse: 20, pieces: 9 }, vec2(0.0, y), vec2(0.0, 1.0));
        idle(&mut run, ticks);
        planes(&run).bullets.len()
    });
    assert_eq!(counts, [1, 9, 1]);
}

#[test]
fn a_beam_warns_for_a_second_at_any_rate_of_fire_and_then_hits_only_what_is_below_it() {
    for (x, lives) in [(13.0, 2), (15.0, 3)] {
        let mut run = empty_stage("fire_rate=3;safe_time=600");
        place(&mut run, "lancer", vec2(x, -400.0), 100.0);
        let waits = (0..244).map(|_| {
            idle(&mut run, 1);
            assert_eq!(planes(&run).player.lives, if run.ticks() < 75 { 3 } else { lives });
            run.state().entities.iter().find_map(|thing| thing.number("wait")).map(|wait| wait as u32)
        });
        let once = (1..=60).rev().chain([0; 55]);
        assert!(waits.flatten().eq(once.clone().chain(once)));
    }
}

#[test]
fn a_drag_cannot_jump_a_beam_and_a_beam_goes_with_its_enemy() {
    let lives = [100.0, 0.0].map(|health| {
        let mut run = empty_stage("");
        place(&mut run, "lancer", vec2(60.0, -400.0), 100.0);
        idle(&mut run, 80);
        run.game_mut::<Planes>().enemies[0].health = health;
        idle(&mut run, 1);
        run.tick(Input::default().with_drag(vec2(120.0, 0.0)));
        planes(&run).player.lives
    });
    assert_eq!(lives, [2, 3]);
}

#[test]
fn a_dome_stops_the_cannon_for_others_inside_it_and_lets_lightning_through() {
    let damage = |kind, distance: f64, weapon| {
        let mut run = empty_stage("lightning_jumps=0");
        place(&mut run, kind, vec2(0.0, -200.0), 500.0);
        place(&mut run, "warden", vec2(distance, -200.0), 500.0);
        shoot(&mut run, weapon);
        500.0 - healths(&run)[0]
    };
    assert_eq!([damage("scout", 160.0, CANNON), damage("scout", 180.0, CANNON)], [0.0, 20.0]);
    assert_eq!(damage("warden", 160.0, CANNON), 20.0);
    assert_eq!(damage("scout", 160.0, LIGHTNING), tuning_of(&empty_stage("")).lightning_damage);
}

#[test]
fn a_stages_pace_speeds_up_bullets_and_bursts() {
    let [slow, quick] = [1.0, 2.0].map(|pace| {
        let mut run = empty_stage(&format!("stage.1.pace={pace}"));
        place(&mut run, "fighter", vec2(0.0, -600.0), 100.0);
        idle(&mut run, 75);
        (planes(&run).bullets.len(), planes(&run).bullets[0].velocity.y)
    });
    assert_eq!((slow, quick), ((1, 3.6), (2, 7.2)));
}

#[test]
fn a_mid_boss_that_is_not_beaten_leaves_at_no_cost() {
    let wave = "wave.m.stage=1;wave.m.enemy=whale;wave.m.motion=duel";
    let mut run = empty_stage(wave);
    make_safe(&mut run);
    idle(&mut run, 21 * 60);
    assert!(planes(&run).enemies[0].is_mid_boss() && planes(&run).enemies[0].mover.at.y > 150.0);
    idle(&mut run, 4 * 60);
    assert!(planes(&run).enemies.is_empty() && run.score() == 0);
}
