//! Draws Brawler's world from back to front. It only reads the game.

use stepcade::{Animation, Color, Rect, Scene, Vec2, art, vec2};

use super::body::Body;
use super::enemy::{ARRIVAL_TICKS, Enemy, State};
use super::item::ItemKind;
use super::portrait::{draw_hero, draw_returning_fist, stand};
use super::shot::{Flight, Shot};
use super::terrain::Terrain;
use super::{Brawler, FIELD, Tuning, media, props, scenery, tells, view};

// The frames of every enemy's strip.
const WALK: Animation = Animation::looping(&[0, 1], 10);
const FLUTTER: Animation = Animation::looping(&[0, 1], 3);
const WIND_UP: u32 = 2;
const STRIKE: u32 = 3;
const REEL: u32 = 4;
const ABOUT_TO_STRIKE: Color = Color::CORAL.alpha(0.4);

pub(super) fn draw(game: &Brawler, tuning: &Tuning, scene: &mut Scene) {
    let (lag, area) = (view::lag(game, scene), view::shown_area(game, scene));
    let shown = |body: &Body| Body { rect: body.rect.moved(body.step * -lag), ..*body };

    scenery::draw_backdrop(game, area, tuning, scene);
    scene.look_from(vec2(area.x, area.y));
    props::draw_behind_ground(game, tuning, scene);
    scenery::draw_terrain(&game.terrain, area, tuning, scene);
    props::draw_on_ground(game, area, tuning, scene);
    tells::draw(game, scene);
    for item in game.items.iter().filter(|item| game.camera.sees(item.body.rect.grown(20.0, 0.0))) {
        draw_item(item.kind, shown(&item.body).center(), scene);
    }
    for enemy in game.enemies.iter().filter(|enemy| game.camera.sees(enemy.body.rect.grown(50.0, 0.0))) {
        draw_shadow(shown(&enemy.body).rect, &game.terrain, scene);
        draw_enemy(enemy, shown(&enemy.body), scene);
    }
    draw_shadow(shown(&game.hero.body).rect, &game.terrain, scene);
    draw_hero(&game.hero, shown(&game.hero.body), scene.look(), scene);
    if !game.shots.iter().any(|shot| shot.kind.flight == Flight::Fist) {
        draw_returning_fist(&game.hero, shown(&game.hero.body).center(), scene);
    }
    for shot in &game.shots {
        draw_shot(shot, shown(&shot.body).center(), scene);
    }
    props::draw_prize(game, shown(&game.hero.body).center(), tuning, scene);
}

pub(super) fn draw_ahead(tuning: &Tuning, scene: &mut Scene) {
    for layer in media::FAR.iter().chain(&media::NEAR).chain(&media::GROUND) {
        scene.band(layer, 0.0, 0.0);
    }
    for boss in tuning.stages.iter().filter_map(|stage| stage.boss.as_ref()) {
        let tall = boss.size.y + boss.overhang;
        for facing in [-1.0, 1.0] {
            for tint in [scene.hit_flash(false), scene.hit_flash(true)] {
                for frame in 0..=REEL {
                    let stamp = stand(boss.picture, tall, Vec2::ZERO, facing, 1.0, scene);
                    stamp.frame(frame).recolor(boss.color).tint(tint);
                }
            }
            let stamp = stand(boss.picture, tall, Vec2::ZERO, facing, 1.0, scene);
            stamp.frame(WIND_UP).recolor(boss.color).tint(ABOUT_TO_STRIKE);
        }
    }
}

pub(super) fn draw_ghost(game: &Brawler, _: &Tuning, scene: &mut Scene) {
    let body = game.hero.body;
    let rect = body.rect.moved(body.step * -view::lag(game, scene));
    draw_hero(&game.hero, Body { rect, ..body }, None, scene);
}

/// A narrow picture shows a badge at its edge for each enemy that a wide one would have in view.
pub(super) fn draw_unseen_enemies(game: &Brawler, scene: &mut Scene) {
    const RADIUS: f64 = 20.0;
    let area = view::shown_area(game, scene);
    let is_unseen = |rect: Rect| game.camera.sees(rect) && (rect.x > area.right() || rect.right() < area.x);
    let unseen = game.enemies.iter().filter(|enemy| view::is_threat(enemy) && is_unseen(enemy.body.rect));
    for enemy in unseen.filter(|_| area.w < FIELD.x) {
        let center = enemy.body.center();
        let at = vec2(center.x.clamp(area.x + RADIUS + 4.0, area.right() - RADIUS - 4.0), center.y - 50.0);
        let is_about_to_strike = matches!(enemy.state, State::WindingUp | State::Attacking);
        scene.circle(at, RADIUS + 2.5, Color::INK);
        scene.circle(at, RADIUS, if is_about_to_strike { Color::CORAL } else { Color::CREAM });
        scene
            .sprite(enemy.picture(), at)
            .scale(RADIUS * 1.9 / enemy.picture().size().y)
            .recolor(enemy.kind.color)
            .flip_x(enemy.facing < 0.0);
    }
}

/// Shows where a body will come down.
fn draw_shadow(rect: Rect, terrain: &Terrain, scene: &mut Scene) {
    let center = rect.center().x;
    let floor = terrain.floor_under(Rect::new(center, 0.0, 1.0, 0.0), rect.bottom() - 1.0);
    let half = rect.w * (0.5 - (floor - rect.bottom()) / 800.0);
    if half > 0.0 && floor + 1.0 >= rect.bottom() {
        scene.line(
            vec2(center - half, floor + 5.0),
            vec2(center + half, floor + 5.0),
            6.0,
            Color::INK.alpha(0.25),
        );
    }
}

fn draw_enemy(enemy: &Enemy, body: Body, scene: &mut Scene) {
    let time = scene.time();
    let (frame, height) = match enemy.state {
        State::Asleep | State::Approaching => {
            (if body.mass == 0.0 { FLUTTER } else { WALK }.frame(time + enemy.pace * 99.0), 1.0)
        }
        State::WindingUp => (WIND_UP, 1.0 - f64::from(enemy.age.min(20)) * 0.005),
        State::Attacking => (STRIKE, 1.0),
        State::Recovering | State::Reeling | State::Defeated => (REEL, 1.0),
        State::Dazed => (REEL, 0.92 + 0.03 * scene.wave(0.15)),
        State::Arriving => (WIND_UP, 1.0),
    };
    let is_just_hit = enemy.since_hit < 3;
    let tremble = if is_just_hit { 3.0 } else { f64::from(enemy.state == State::WindingUp) * 1.5 };
    let tint = match enemy.state {
        _ if is_just_hit => scene.hit_flash(true),
        State::WindingUp if enemy.countdown < 12 => ABOUT_TO_STRIKE,
        _ if enemy.is_enraged() => Color::CORAL.alpha(0.2),
        _ => scene.hit_flash(false),
    };
    let spin =
        if enemy.state == State::Defeated { f64::from(enemy.age) * body.velocity.x * 0.025 } else { 0.0 };
    let feet = body.feet() + vec2(tremble * scene.wave(2.0), 0.0);
    let tall = enemy.kind.size.y + enemy.kind.overhang;
    let arrived =
        if enemy.state == State::Arriving { f64::from(enemy.age) / f64::from(ARRIVAL_TICKS) } else { 1.0 };
    stand(enemy.picture(), tall, feet, enemy.facing, height, scene)
        .frame(frame)
        .recolor(enemy.kind.color)
        .tint(tint)
        .alpha(0.25 + 0.75 * arrived)
        .rotate(spin);

    let overhead = vec2(body.center().x, body.rect.bottom() - tall);
    match enemy.state {
        State::WindingUp => {
            let pop = 1.0 + f64::from(6_u32.saturating_sub(enemy.age)) * 0.1;
            scene.sprite(&media::ALERT, overhead - vec2(0.0, 14.0)).stretch(pop, pop);
        }
        // Circling stars say that it is open.
        State::Recovering | State::Dazed if !enemy.has_armour() => {
            let width = (body.rect.w * 0.4).max(20.0);
            for star in [0.0, 2.1, 4.2] {
                let turn = Vec2::from_angle(time * 0.15 + star);
                scene
                    .sprite(&art::SPARK, overhead + vec2(turn.x * width, turn.y * 5.0 + 4.0))
                    .width(16.0)
                    .tint(Color::SUN);
            }
        }
        _ if enemy.health > 0 && enemy.health < enemy.full_health && !enemy.is_boss => {
            let share = f64::from(enemy.health) / f64::from(enemy.full_health);
            scene.bar(Rect::centered(overhead, vec2(32.0, 4.0)), share, Color::CORAL);
        }
        _ => (),
    }
}

fn draw_shot(shot: &Shot, center: Vec2, scene: &mut Scene) {
    let kind = &shot.kind;
    let is_upright = matches!(kind.flight, Flight::Fist | Flight::Slide) || shot.is_raining();
    if shot.is_heros() {
        let trail = shot.body.velocity * f64::from(shot.age.min(4));
        scene.line(center - trail, center, kind.size.x * 0.55, Color::WHITE.alpha(0.5));
    }
    let spin = if is_upright { 0.0 } else { scene.time() * shot.heading() * 0.2 };
    scene
        .sprite(kind.picture, center)
        .width(kind.size.x + kind.overhang)
        .recolor(kind.color)
        .flip_x(shot.heading() < 0.0)
        .rotate(spin);
}

fn draw_item(kind: ItemKind, center: Vec2, scene: &mut Scene) {
    if kind == ItemKind::Coin {
        let turn = scene.wave(0.07).abs();
        scene.sprite(&media::GOLD, center).stretch(0.3 + 0.7 * turn, 1.0);
    } else {
        let center = center + vec2(0.0, 3.0 * scene.wave(0.1) - 6.0);
        scene.circle(center, 22.0, Color::WHITE.alpha(0.45));
        scene.sprite([&art::HEART, &media::MELON, &media::CHILLI, &media::JEWEL][kind as usize - 1], center);
    }
}
