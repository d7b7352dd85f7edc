//! Draws what is fixed to the screen: hearts, melons, score, combo, the boss's health and the stage's name.

use stepcade::{Color, Rect, Scene, art, vec2};

use super::{Brawler, FIELD, Tuning, media};

const BANNER_TICKS: u32 = 150;

pub(super) fn draw(game: &Brawler, tuning: &Tuning, scene: &mut Scene) {
    let (hero, size) = (&game.hero, scene.field());
    // On an upright phone, what stands in the middle goes under the hearts.
    let top = vec2(size.x / 2.0, ((size.y - FIELD.y) * 0.2).min(100.0));
    let row = |place: u32, y: f64| vec2(30.0 + f64::from(place) * 29.0, y);
    for heart in 0..tuning.health {
        scene.sprite(&art::HEART, row(heart, 28.0)).frame(u32::from(heart >= hero.health));
    }
    scene.sprite(&media::MELON, row(0, 62.0)).alpha(if hero.ammo > 0 { 1.0 } else { 0.5 });
    scene.number(hero.ammo.into(), row(1, 63.0), 28.0);
    if hero.power > 0 {
        scene.sprite(&media::CHILLI, row(0, 98.0));
        scene.bar(Rect::new(56.0, 94.0, 76.0, 8.0), share(hero.power, tuning.power_ticks), Color::SUN);
    }
    scene.number(game.score.into(), top + vec2(0.0, 32.0), 42.0);

    if game.combo > 1 {
        let is_fresh = game.combo_left + 4 > tuning.combo_ticks;
        let at = vec2(size.x - 70.0, 110.0 + top.y);
        scene.number(game.combo.into(), at, if is_fresh { 56.0 } else { 42.0 });
        scene.text("combo", at + vec2(0.0, 32.0), 20.0, Color::SUN);
        let bar = Rect::centered(at + vec2(0.0, 52.0), vec2(64.0, 4.0));
        scene.bar(bar, share(game.combo_left, tuning.combo_ticks), Color::SUN);
    }

    if let Some(boss) = game.closed_arena().and_then(|_| game.boss()) {
        let bar = Rect::centered(top + vec2(0.0, 70.0), vec2(320.0, 12.0));
        scene.bar(bar, share(boss.health, boss.full_health), Color::CORAL);
        if boss.attacks_made == 0 {
            let title = if boss.kind.title.is_empty() { boss.kind.name } else { boss.kind.title };
            scene.text(title, top + vec2(0.0, 108.0), 34.0, Color::SUN);
        }
    } else if (1..BANNER_TICKS).contains(&game.stage_age) && hero.health > 0 {
        let name = tuning.stage(game.stage).title;
        let away = f64::from(14_u32.saturating_sub(game.stage_age.min(BANNER_TICKS - game.stage_age)));
        let side = if game.stage_age < BANNER_TICKS / 2 { 1.0 } else { -1.0 };
        scene.text(name, top + vec2(side * away * away * 3.0, 96.0), 34.0, Color::CREAM);
    }
}

fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(part))
}
