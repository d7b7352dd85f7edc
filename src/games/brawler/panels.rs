//! Draws what there is to read between stages: the tally, a stall's card and the victory.

use stepcade::{Color, Rect, Scene, Shape, Vec2, vec2};

use super::arena::{Arena, VICTORY_POINTS};
use super::hero::Hero;
use super::market::Stall;
use super::tally::Tally;
use super::{Brawler, Tuning};

/// It fits an upright phone.
const WIDTH: f64 = 420.0;
const NIGHT: Color = Color::hex(0x2b2757);
const LILAC: Color = Color::hex(0xc4bbff);
/// The tally's lines come one after another.
const LINE_TICKS: u32 = 30;

/// Draws under the score, which is at `top`. Returns whether there was anything to draw.
pub(super) fn draw(game: &Brawler, top: Vec2, tuning: &Tuning, scene: &mut Scene) -> bool {
    let top = top + vec2(0.0, 74.0);
    if let Some(age) = game.ending_age(tuning) {
        draw_victory(age, top, tuning.stage(game.stage).boss.as_ref().map_or("", |boss| boss.trophy), scene);
    } else if let Some(tally) = &game.last_tally {
        draw_tally(tally, if let Arena::Won(_) = game.arena { game.arena_age } else { u32::MAX }, top, scene);
    } else if let Some(stall) = game.market.stall_at(&game.hero) {
        draw_card(stall, &game.hero, top, scene);
    } else {
        return false;
    }
    true
}

/// Thick lines with round ends give it round corners.
fn draw_panel(top: Vec2, height: f64, scene: &mut Scene) {
    let rect = Rect::new(top.x - WIDTH / 2.0, top.y, WIDTH, height);
    for (width, color) in [(26.0, Color::INK), (21.0, LILAC), (16.0, NIGHT)] {
        scene.outline(Shape::Rect(rect), width, color);
    }
    scene.rect(rect, NIGHT);
}

fn draw_tally(tally: &Tally, age: u32, top: Vec2, scene: &mut Scene) {
    // The boss's fall is seen first.
    let Some(lines_shown) = (age / LINE_TICKS).checked_sub(1) else { return };
    draw_panel(top, 124.0, scene);
    scene.text("tally", top + vec2(0.0, 16.0), 26.0, Color::SUN);
    for ((key, count, points), nth) in tally.lines().into_iter().zip(0..lines_shown.min(3)) {
        let line = top + vec2(0.0, 50.0 + f64::from(nth) * 29.0);
        scene.text(key, line - vec2(115.0, 0.0), 20.0, Color::CREAM);
        scene.number(count.into(), line + vec2(30.0, 0.0), 28.0);
        draw_bonus(points, line + vec2(150.0, 0.0), scene);
    }
}

fn draw_bonus(points: u32, at: Vec2, scene: &mut Scene) {
    let digits = f64::from(points.max(1).ilog10() + 1);
    scene.text("plus", at - vec2(digits * 8.4 + 4.0, 0.0), 22.0, Color::SUN);
    scene.number(points.into(), at + vec2(8.0, 0.0), 28.0);
}

fn draw_card(stall: &Stall, hero: &Hero, top: Vec2, scene: &mut Scene) {
    let perk = &stall.perk;
    draw_panel(top, 80.0, scene);
    let title = if perk.title.is_empty() { perk.name } else { perk.title };
    scene.text(title, top + vec2(0.0, 14.0), 24.0, Color::SUN);
    scene.text(perk.about, top + vec2(0.0, 43.0), 19.0, Color::CREAM);
    let (advice, color) = match stall.can_sell_to(hero) {
        true => ("stall.buy", Color::TEAL),
        false if hero.perks.owns(stall.row) => ("stall.owned", LILAC),
        false => ("stall.dear", Color::CORAL),
    };
    scene.text(advice, top + vec2(0.0, 69.0), 19.0, color);
}

fn draw_victory(age: u32, top: Vec2, trophy: &'static str, scene: &mut Scene) {
    let drop = f64::from(20_u32.saturating_sub(age));
    scene.text("victory", top + vec2(0.0, 24.0 - drop * drop + 3.0 * scene.wave(0.06)), 56.0, Color::SUN);
    if age > 60 {
        scene.text(trophy, top + vec2(0.0, 72.0), 22.0, Color::CREAM);
        draw_bonus(VICTORY_POINTS, top + vec2(0.0, 104.0), scene);
    }
}
