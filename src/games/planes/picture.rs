//! Draws the world from back to front. It only reads the game, so no frame rate can change a run.

use stepcade::{Color, Mover, Rect, Scene, Shape, Sprite, Vec2, art, vec2};

use super::beam::BEAM_WARNING_TICKS;
use super::bullet::Ammo;
use super::campaign::{Part, WRECK_TICKS};
use super::combat::CLOSE_REACH;
use super::enemy::Enemy;
use super::pickup::Gift;
use super::shot::{Shot, Weapon};
use super::{Planes, Tuning, banners, craft_picture, media};

/// How long a muzzle glows before it fires.
const WARNING_TICKS: u32 = 22;

pub(super) fn draw(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    draw_land(game, tuning, scene);
    draw_dawn(game, tuning, scene);
    banners::draw_caption(game, scene);
    for enemy in &game.enemies {
        draw_rings(enemy, game, tuning, scene);
        draw_shadow(enemy.kind.picture, place(&enemy.mover, scene), enemy.kind.size, scene);
    }
    if let Some(wreck) = game.campaign.wreck()
        && let Some(boss) = game.campaign.boss()
        && game.campaign.part_ticks < WRECK_TICKS
    {
        let sinking = vec2(0.0, f64::from(game.campaign.part_ticks) * 0.3);
        scene.sprite(boss.picture, wreck + sinking).fit(boss.size).tint(Color::INK.alpha(0.45));
    }
    for shot in &game.shots {
        draw_shot(shot, place(&shot.mover, scene), tuning, scene);
    }
    for enemy in &game.enemies {
        draw_enemy(enemy, game, tuning, scene);
    }
    for pickup in &game.pickups {
        draw_gift(pickup.gift, place(&pickup.mover, scene), pickup.mover.age, scene);
    }
    if !game.player.is_down() {
        craft_picture::draw(game, tuning, scene);
    }
}

pub(super) fn draw_ahead(tuning: &Tuning, scene: &mut Scene) {
    for stage in tuning.stages.iter() {
        scene.tiles(stage.land, tuning.field(), Vec2::ZERO).width(land_width(tuning));
    }
    for kind in tuning.enemies.iter() {
        draw_shadow(kind.picture, Vec2::ZERO, kind.size, scene);
        for frame in 0..2 {
            scene.sprite(kind.picture, Vec2::ZERO).fit(kind.size).recolor(kind.color).frame(frame);
        }
    }
}

pub(super) fn draw_bullets(game: &Planes, scene: &mut Scene) {
    for bullet in &game.bullets {
        let at = bullet.at - bullet.velocity * scene.lag();
        let pulse = if bullet.is_aimed { media::AIMED_BULLET } else { media::ROUND_BULLET };
        let (picture, frame) = match bullet.ammo {
            Ammo::Bounce => (&media::AMMO, 0),
            Ammo::Curve { turn } => (&media::AMMO, if turn < 0.0 { 1 } else { 2 }),
            Ammo::Shell { fuse, .. } => {
                // A ring closes in on it as its fuse burns down.
                let left = f64::from(fuse.saturating_sub(bullet.age).min(40));
                scene.outline(
                    Shape::Circle(at, 14.0 + left * 0.6),
                    2.5,
                    Color::WHITE.alpha(1.0 - left / 40.0),
                );
                (&media::AMMO, 3)
            }
            _ => (&media::BULLET, pulse.frame(scene.time())),
        };
        scene.sprite(picture, at).frame(frame);
    }
}

pub(super) fn draw_beams(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    for beam in game.beams(tuning) {
        let area = beam.area.moved(-beam.velocity * scene.lag());
        let (top, bottom) = (vec2(area.center().x, area.y), vec2(area.center().x, area.bottom() + 20.0));
        if beam.wait > 0 {
            let nearness = 1.0 - f64::from(beam.wait) / f64::from(BEAM_WARNING_TICKS);
            scene.line(top, bottom, area.w * nearness + 4.0, Color::CORAL.alpha(0.3));
            scene.line(top, bottom, 4.0, Color::hex(0xd63f6a));
            scene.line(top, bottom, 1.5, Color::WHITE);
            scene.circle(top, 3.0 + 8.0 * nearness, Color::WHITE);
        } else {
            let throb = scene.wave(0.3);
            scene.line(top, bottom, area.w + 16.0 + 2.0 * throb, Color::CORAL.alpha(0.3));
            scene.line(top, bottom, area.w + 4.0, Color::INK);
            scene.line(top, bottom, area.w - 1.0, Color::CORAL);
            scene.line(top, bottom, area.w / 2.0 + throb, Color::WHITE);
            scene.sprite(&art::SPARK, top).width(56.0);
        }
    }
}

/// Day breaks during the ending, and stays.
fn draw_dawn(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let risen = match game.campaign.part {
        Part::Ending => (f64::from(game.campaign.part_ticks) / 150.0).min(1.0),
        Part::Won if tuning.ending_time > 0 && game.campaign.is_last_stage(tuning) => 1.0,
        _ => return,
    };
    scene.sky(Color::hex(0xffdf80).alpha(0.9 * risen), Color::CORAL.alpha(0.35 * risen));
}

/// What shows behind an enemy: its dome, and a halo while destroying it would be a close kill.
fn draw_rings(enemy: &Enemy, game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (kind, at) = (&enemy.kind, place(&enemy.mover, scene));
    if kind.dome > 0.0 {
        scene.circle(at, kind.dome, media::ICE.alpha(0.14));
        scene.outline(Shape::Circle(at, kind.dome - 5.0), 10.0, media::ICE.alpha(0.2));
        scene.outline(Shape::Circle(at, kind.dome), 3.0, media::ICE);
    }
    let is_close = enemy.mover.at.distance(game.player.at) < CLOSE_REACH;
    if tuning.close_kills_double && is_close && kind.size.x <= 100.0 {
        scene.outline(Shape::Circle(at, kind.size.x.max(kind.size.y) * 0.6), 3.0, Color::SUN);
    }
}

fn place(mover: &Mover, scene: &Scene) -> Vec2 {
    mover.at - mover.velocity * scene.lag()
}

/// A wide field gets a wider map rather than the same islands side by side.
fn land_width(tuning: &Tuning) -> f64 {
    tuning.field().w.min(1000.0)
}

fn draw_land(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (field, campaign, time) = (tuning.field(), &game.campaign, scene.time());
    let (stage, origin, scale) = (&campaign.stage, vec2(0.0, time * 1.1), field.w / 450.0);
    let width = land_width(tuning);

    // A new stage comes in from the top, behind a bank of cloud that hides the join.
    let join = (f64::from(campaign.part_ticks) - scene.lag()) * 9.0 - 120.0;
    let before =
        campaign.stage_before(tuning).filter(|_| campaign.part == Part::Waves && join < field.h + 120.0);
    scene.tiles(stage.land, field, origin).width(width);
    if let Some(before) = before {
        scene
            .tiles(before.land, Rect::new(0.0, join, field.w, (field.h - join).max(0.0)), origin)
            .width(width);
        for nth in 0..tuning.game_width / 70 + 2 {
            scene.sprite(&media::CLOUD, vec2(f64::from(nth) * 70.0, join + f64::from(nth % 3) * 32.0 - 32.0));
        }
    }
    for nth in 0..2 {
        // Each time a cloud has passed, it comes back somewhere else.
        let trips = time * 2.4 / (field.h + 300.0) + f64::from(nth) * 0.45;
        let x = (trips.floor() * 0.62 + f64::from(nth) * 0.8 + 0.1).fract() * field.w;
        let at = vec2(x, trips.fract() * (field.h + 300.0) - 150.0);
        scene.sprite(&media::CLOUD, at).width(200.0 * scale.min(2.0)).alpha(stage.clouds);
    }
}

pub(super) fn draw_shadow(picture: &'static Sprite, at: Vec2, size: Vec2, scene: &mut Scene) {
    scene.sprite(picture, at + vec2(20.0, 36.0)).fit(size * 0.7).tint(Color::INK).alpha(0.16);
}

fn draw_shot(shot: &Shot, at: Vec2, tuning: &Tuning, scene: &mut Scene) {
    let picture = if shot.weapon == Weapon::Cannon { &media::PELLET } else { &media::BOLT };
    let (heading, frame) = (shot.mover.heading, media::FLICKER.frame(shot.mover.age));
    // Turning a sprite is costly, and a slight slant would not show.
    let angle = if heading.y < -0.96 { 0.0 } else { vec2(-heading.y, heading.x).angle() };
    let scale = if tuning.campaign { 1.0 } else { 1.5 };
    scene.sprite(picture, at).scale(scale).frame(frame).rotate(angle).alpha(shot.headroom(tuning) / 30.0);
}

fn draw_enemy(enemy: &Enemy, game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (kind, at, time) = (&enemy.kind, place(&enemy.mover, scene), scene.time());
    // Under steady fire a large enemy would be white all the time, so it only trembles.
    let (is_hit, is_large) = (enemy.hit_ticks > 0, kind.size.x > 100.0);
    let is_just_hit = is_hit && enemy.hit_ticks + 2 > tuning.hit_time;
    let (flash, heading) = (scene.hit_flash(is_just_hit && !is_large), enemy.mover.heading);
    let tremble = vec2(0.0, if is_just_hit { -2.0 } else { 0.0 });
    let angle = if heading.x == 0.0 { 0.0 } else { vec2(heading.y, -heading.x).angle() };
    let stamp = scene.sprite(kind.picture, at + tremble).fit(kind.size).recolor(kind.color);
    stamp.frame(is_hit.into()).tint(flash).rotate(angle + kind.spin * time);

    for &rotor in &kind.rotors {
        scene.sprite(&media::ROTOR, at + rotor).frame(media::ROTOR_SPIN.frame(time));
    }
    if let Some(gift) = enemy.gift.filter(|_| kind.count_phases() == 0 && !enemy.is_boss) {
        draw_gift(gift, at + vec2(0.0, 28.0), 0, scene);
    }
    if !enemy.is_boss
        && !enemy.is_mid_boss()
        && enemy.health < enemy.full_health
        && enemy.full_health >= 100.0
    {
        let bar = Rect::centered(at - vec2(0.0, kind.size.y / 2.0 + 6.0), vec2(44.0, 4.0));
        scene.bar(bar, enemy.health / enemy.full_health, Color::SUN);
    }
    let orders = game.orders(tuning);
    for gun in enemy.guns() {
        let wait = gun.ticks_to_burst(enemy.gun_ticks, orders.rate);
        if wait < WARNING_TICKS && enemy.may_fire_at(orders.target) {
            for &side in gun.sides() {
                let width = f64::from(44 - wait / 6 * 10);
                scene.sprite(&art::SPARK, gun.muzzle_at(at, side)).width(width);
            }
        }
    }
}

fn draw_gift(gift: Gift, at: Vec2, age: u32, scene: &mut Scene) {
    if gift == Gift::Star {
        scene.sprite(&media::STAR, at).frame(media::STAR_SPIN.frame(age));
    } else {
        let halo = f64::from(age % 40);
        scene.outline(Shape::Circle(at, 18.0 + halo * 0.5), 3.0, Color::WHITE.alpha(1.0 - halo / 40.0));
        scene.sprite(&media::GIFT, at).frame(gift as u32);
    }
}
