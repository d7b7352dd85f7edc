//! Draws what is fixed to the screen: hearts, melons, coins, score, combo, the boss's health and banners.

use stepcade::{Color, Rect, Scene, Vec2, art, vec2};

use super::arena::Arena;
use super::enemy::Enemy;
use super::{Brawler, FIELD, Tuning, media, panels};

const BANNER_TICKS: u32 = 150;
/// Banners go this far down, to leave room above for the arcade's prompts and news.
const BANNER_Y: f64 = 134.0;

pub(super) fn draw(game: &Brawler, tuning: &Tuning, scene: &mut Scene) {
    let size = scene.field();
    // On an upright phone, what stands in the middle goes under the hearts.
    let top = vec2(size.x / 2.0, ((size.y - FIELD.y) * 0.2).min(100.0));
    draw_belongings(game, tuning, scene);
    scene.number(game.score.into(), top + vec2(0.0, 32.0), 42.0);
    if game.hero.health == 0 || game.has_won || panels::draw(game, top, tuning, scene) {
        return;
    }
    if game.combo > 1 {
        draw_combo(game, vec2(size.x - 70.0, if top.y > 0.0 { top.y + 200.0 } else { 110.0 }), tuning, scene);
    }
    match (game.arena, &game.ambush, game.boss()) {
        (Arena::Closed(_), Some(ambush), _) => {
            draw_banner("ambush", game.arena_age, top, Color::CORAL, scene);
            // A dot for each wave. Those that have come are larger, and filled.
            for wave in 0..ambush.kind.waves {
                let at = top + vec2((f64::from(wave) - f64::from(ambush.kind.waves - 1) / 2.0) * 28.0, 68.0);
                let (radius, color) =
                    if wave < ambush.waves_sent { (8.0, Color::CORAL) } else { (4.0, Color::CREAM) };
                scene.circle(at, radius + 2.5, Color::INK);
                scene.circle(at, radius, color);
            }
        }
        (Arena::Closed(_), _, Some(boss)) => draw_boss(boss, top, scene),
        (Arena::None, ..) if game.arena_age < BANNER_TICKS => {
            let at = vec2(size.x - 70.0 + 8.0 * scene.wave(0.15), size.y * 0.46);
            scene.sprite(&media::ARROW, at).width(56.0);
        }
        _ => draw_banner(tuning.stage(game.stage).title, game.stage_age, top, Color::CREAM, scene),
    }
}

fn draw_belongings(game: &Brawler, tuning: &Tuning, scene: &mut Scene) {
    let hero = &game.hero;
    let spacing = (261.0 / f64::from(hero.full_health)).min(29.0);
    for heart in 0..hero.full_health {
        let at = vec2(30.0 + f64::from(heart) * spacing, 28.0);
        scene.sprite(&art::HEART, at).frame(u32::from(heart >= hero.health));
    }
    scene.sprite(&media::MELON, vec2(30.0, 62.0)).alpha(if hero.ammo > 0 { 1.0 } else { 0.5 });
    scene.number(hero.ammo.into(), vec2(59.0, 63.0), 28.0);
    if !tuning.perks.is_empty() {
        scene.sprite(&media::GOLD, vec2(96.0, 62.0));
        let digits = f64::from(hero.coins.max(1).ilog10());
        scene.number(hero.coins.into(), vec2(123.0 + digits * 8.4, 63.0), 28.0);
    }
    let owned = tuning.perks.iter().enumerate().filter(|&(row, _)| hero.perks.owns(row));
    let mut y = 98.0;
    for ((_, perk), nth) in owned.zip(0..) {
        let at = vec2(30.0 + f64::from(nth % 4) * 30.0, 98.0 + f64::from(nth / 4) * 30.0);
        scene.sprite(perk.picture, at).fit(vec2(30.0, 30.0));
        y = at.y + 34.0;
    }
    if hero.power > 0 {
        scene.sprite(&media::CHILLI, vec2(30.0, y));
        scene.bar(Rect::new(56.0, y - 4.0, 76.0, 8.0), share(hero.power, tuning.power_ticks), Color::SUN);
    }
}

fn draw_combo(game: &Brawler, at: Vec2, tuning: &Tuning, scene: &mut Scene) {
    let is_fresh = game.combo_left + 4 > tuning.combo_ticks;
    scene.number(game.combo.into(), at, if is_fresh { 56.0 } else { 42.0 });
    scene.text("combo", at + vec2(0.0, 32.0), 20.0, Color::SUN);
    let bar = Rect::centered(at + vec2(0.0, 52.0), vec2(64.0, 4.0));
    scene.bar(bar, share(game.combo_left, tuning.combo_ticks), Color::SUN);
}

fn draw_boss(boss: &Enemy, top: Vec2, scene: &mut Scene) {
    let bar = Rect::centered(top + vec2(0.0, 70.0), vec2(320.0, 12.0));
    scene.bar(bar, share(boss.health, boss.full_health), Color::CORAL);
    if boss.kind.attack_2.is_some() {
        // Where the second phase begins.
        scene.line(bar.center() - vec2(0.0, 6.0), bar.center() + vec2(0.0, 6.0), 3.0, Color::INK);
    }
    if boss.attacks_made == 0 {
        let title = if boss.kind.title.is_empty() { boss.kind.name } else { boss.kind.title };
        scene.text(title, top + vec2(0.0, BANNER_Y), 34.0, Color::SUN);
    } else if !boss.was_dazed && !boss.kind.hint.is_empty() {
        scene.text(boss.kind.hint, top + vec2(0.0, BANNER_Y - 10.0), 20.0, Color::CREAM);
    }
}

/// Words that slide in from the right, and out to the left.
fn draw_banner(key: &'static str, age: u32, top: Vec2, color: Color, scene: &mut Scene) {
    if (1..BANNER_TICKS).contains(&age) {
        let away = f64::from(14_u32.saturating_sub(age.min(BANNER_TICKS - age)));
        let side = if age < BANNER_TICKS / 2 { 1.0 } else { -1.0 };
        scene.text(key, top + vec2(side * away * away * 3.0, BANNER_Y), 34.0, color);
    }
}

fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(part))
}
