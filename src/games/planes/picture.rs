//! Draws the world from back to front. It only reads the game, so no frame rate can change a run.

use stepcade::{Color, Mover, Rect, Scene, Shape, Sprite, Vec2, art, vec2};

use super::campaign::{Part, WRECK_TICKS};
use super::combat::BLAST_TICKS;
use super::enemy::Enemy;
use super::pickup::Gift;
use super::shot::{Shot, Weapon};
use super::{Planes, Tuning, media};

/// How long a muzzle glows before it fires.
const WARNING_TICKS: u32 = 22;

pub(super) fn draw(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    draw_land(game, tuning, scene);
    for enemy in &game.enemies {
        draw_shadow(enemy.kind.picture, place(&enemy.mover, scene), enemy.kind.size, scene);
    }
    if let Part::Victory { wreck: Some(wreck), .. } = game.campaign.part
        && let Some(boss) = &game.campaign.stage.boss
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
    if game.player.lives > 0 {
        draw_player(game, tuning, scene);
    }
}

pub(super) fn draw_bullets(game: &Planes, scene: &mut Scene) {
    for bullet in &game.bullets {
        let pulse = if bullet.is_aimed { media::AIMED_BULLET } else { media::ROUND_BULLET };
        let (at, frame) = (bullet.at - bullet.velocity * scene.lag(), pulse.frame(scene.time()));
        scene.sprite(&media::BULLET, at).frame(frame);
    }
}

fn place(mover: &Mover, scene: &Scene) -> Vec2 {
    mover.at - mover.velocity * scene.lag()
}

fn draw_land(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (field, campaign, time) = (tuning.field(), &game.campaign, scene.time());
    let (stage, origin, scale) = (&campaign.stage, vec2(0.0, time * 1.1), field.w / 450.0);
    // A wide field gets a wider map rather than the same islands side by side.
    let width = field.w.min(1000.0);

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

fn draw_shadow(picture: &'static Sprite, at: Vec2, size: Vec2, scene: &mut Scene) {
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
    if !enemy.is_boss && enemy.health < enemy.full_health && enemy.full_health >= 100.0 {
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

fn draw_player(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (player, size, time) = (&game.player, tuning.player_size, scene.time());
    let (picture, at) = (&player.craft.picture, player.at - player.velocity * scene.lag());
    let scale = size * 1.1 / picture.size().x;
    let wave = scene.wave(0.25);
    let alpha = if player.safe_ticks > 0 { 0.6 + 0.25 * wave } else { 1.0 };

    draw_shadow(picture, at, picture.size() * scale, scene);
    scene
        .sprite(&media::FLAME, at + vec2(0.0, 37.0 * scale))
        .width(16.0 * scale)
        .frame(media::FLICKER.frame(time));
    scene
        .sprite(picture, at)
        .width(size * 1.1)
        .stretch(1.0 - player.bank.abs() * 0.2, 1.0)
        .rotate(player.bank * 0.12)
        .alpha(alpha);
    if tuning.player_core < size / 4.0 {
        scene.circle(at, tuning.player_core + 1.5, Color::INK);
        scene.circle(at, tuning.player_core - 0.5, Color::WHITE);
    }
    if player.has_shield {
        let radius = size * 0.7 + wave;
        scene.circle(at, radius, media::ICE.alpha(0.2));
        scene.outline(Shape::Circle(at, radius), 3.0, media::ICE);
    }
    if player.blast_ticks > 0 {
        let left = (f64::from(player.blast_ticks) + scene.lag()) / f64::from(BLAST_TICKS + 1);
        let radius = (1.0 - left) * tuning.field().h * 1.2;
        scene.outline(Shape::Circle(at, radius), 50.0 * left, Color::CREAM.alpha(0.7));
        scene.outline(Shape::Circle(at, radius * 0.7), 24.0 * left, Color::SUN.alpha(0.7));
    }
}
