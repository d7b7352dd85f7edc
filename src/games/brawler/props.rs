//! Draws what stands on the ground: gates, stalls, springs, geysers and ice, and the crowd that cheers a win.

use stepcade::{Color, Rect, Scene, Vec2, art, vec2};

use super::fixtures::{BUBBLING_TICKS, ERUPTION_TICKS, Geyser};
use super::market::Stall;
use super::portrait::stand;
use super::terrain::{Surface, column_at};
use super::{Brawler, FIELD, Tuning, media};

/// How long a gate takes to rise out of the ground.
const GATE_TICKS: f64 = 12.0;
const CROWD_SIZE: usize = 12;

/// These rise out of the ground, which is drawn over them.
pub(super) fn draw_behind_ground(game: &Brawler, tuning: &Tuning, scene: &mut Scene) {
    let Some(left) = game.closed_arena() else { return };
    let floor = game.terrain.top(column_at(left));
    let is_new = game.last_tally.is_none() && game.ending_age(tuning).is_none();
    let risen = if is_new { (f64::from(game.arena_age) / GATE_TICKS).min(1.0) } else { 1.0 };
    for (x, is_right) in [(left + 2.0, false), (left + FIELD.x - 2.0, true)] {
        scene.sprite(&media::GATE, vec2(x, floor + media::GATE.size().y * (0.52 - risen))).flip_x(is_right);
    }
    if let Some(age) = game.ending_age(tuning) {
        draw_crowd(f64::from(age), vec2(left + FIELD.x / 2.0, floor), tuning, scene);
    }
}

/// The enemies come back one by one for a curtain call, and hop.
fn draw_crowd(age: f64, middle: Vec2, tuning: &Tuning, scene: &mut Scene) {
    let cast = tuning.enemy_kinds.iter().filter(|kind| kind.chance > 0.0).take(CROWD_SIZE);
    for (kind, nth) in cast.zip(0..) {
        let side = if nth % 2 == 0 { -1.0 } else { 1.0 };
        let sunk = (1.0 - (age - f64::from(nth) * 8.0) / 20.0).clamp(0.0, 1.0);
        let hop = Vec2::from_angle(scene.time() * 0.11 + f64::from(nth) * 1.3).y.abs() * 20.0;
        let height = hop + if kind.mass == 0.0 { 70.0 } else { 0.0 };
        let feet = middle + vec2(side * (60.0 + f64::from(nth / 2) * 56.0), sunk * 260.0 - height);
        if sunk < 1.0 {
            stand(kind.picture, kind.size.y + kind.overhang, feet, -side, 1.0, scene)
                .frame(u32::from(hop > 10.0))
                .recolor(kind.color);
        }
    }
}

/// In the celebration, the boss's prize comes down on the hero.
pub(super) fn draw_prize(game: &Brawler, hero: Vec2, tuning: &Tuning, scene: &mut Scene) {
    let (Some(age), Some(boss)) = (game.ending_age(tuning), &tuning.stage(game.stage).boss) else { return };
    let to_go = (1.0 - f64::from(age) / 120.0).max(0.0);
    let at = hero - vec2(0.0, 70.0 + to_go * to_go * 500.0 + 3.0 * scene.wave(0.08));
    scene.circle(at, 36.0 + 2.0 * scene.wave(0.1), Color::CREAM.alpha(0.35));
    scene.sprite(boss.prize, at).fit(vec2(52.0, 52.0));
}

pub(super) fn draw_on_ground(game: &Brawler, area: Rect, tuning: &Tuning, scene: &mut Scene) {
    for geyser in game.geysers(tuning) {
        draw_geyser(geyser, scene);
    }
    for index in column_at(area.x) - 1..=column_at(area.right()) + 1 {
        let foot = game.terrain.middle(index);
        match game.terrain.column(index).surface {
            Surface::Spring => _ = scene.sprite(&media::SPRING_PAD, foot - vec2(0.0, 11.0)),
            Surface::Geyser => _ = scene.sprite(&media::VENT, foot - vec2(0.0, 5.0)),
            Surface::Ice => _ = scene.sprite(&media::ICE, foot + vec2(0.0, 13.0)),
            Surface::Plain => (),
        }
    }
    for stall in game.market.stalls.iter().filter(|stall| game.camera.sees(stall.rect.grown(20.0, 0.0))) {
        draw_stall(stall, game, scene);
    }
}

fn draw_geyser(geyser: Geyser, scene: &mut Scene) {
    let foot = vec2(geyser.jet.center().x, geyser.jet.bottom());
    if geyser.erupts_in() == 0 {
        // It shoots up in the first ticks, and sinks in the last.
        let height =
            (f64::from(geyser.until_rest.min(ERUPTION_TICKS + 1 - geyser.until_rest)) / 4.0).min(1.0);
        let frame = (scene.time() / 6.0) as u32;
        scene
            .sprite(&media::JET, foot - vec2(0.0, media::JET.size().y / 2.0 * height))
            .stretch(1.0, height)
            .frame(frame);
    } else if geyser.erupts_in() < BUBBLING_TICKS {
        for (across, delay) in [(-9.0, 0.0), (8.0, 7.0), (0.0, 14.0)] {
            let rise = (scene.time() + delay) % 21.0;
            scene
                .sprite(&art::PUFF, foot + vec2(across, -12.0 - rise * 1.4))
                .width(16.0)
                .alpha(1.4 - rise / 21.0);
        }
        scene.sprite(&media::ALERT, foot - vec2(0.0, 62.0));
    }
}

fn draw_stall(stall: &Stall, game: &Brawler, scene: &mut Scene) {
    let foot = vec2(stall.rect.center().x, stall.rect.bottom());
    scene.sprite(&media::STALL, foot - vec2(0.0, media::STALL.size().y / 2.0 - 2.0));
    if game.hero.perks.owns(stall.row) {
        return;
    }
    let is_chosen = game.market.stall_at(&game.hero).is_some_and(|chosen| chosen.row == stall.row);
    let (at, swell) = (foot + vec2(0.0, -88.0 + 2.0 * scene.wave(0.08)), if is_chosen { 1.15 } else { 1.0 });
    scene.circle(at, 27.0 * swell, Color::CREAM.alpha(if is_chosen { 0.9 } else { 0.45 }));
    scene.sprite(stall.perk.picture, at).fit(vec2(48.0, 48.0)).stretch(swell, swell);
    // The price is under the ground's edge, where the hero cannot hide it.
    let digits = f64::from(stall.perk.price.max(1).ilog10() + 1);
    scene.sprite(&media::GOLD, foot + vec2(-digits * 8.4 - 2.0, 28.0));
    scene.number(stall.perk.price.into(), foot + vec2(14.0, 29.0), 28.0);
}
