//! What is fixed to the screen. The right-hand corners are left free for the pause button and the pad.

use stepcade::{Color, Rect, Scene, art, vec2};

use super::player::Player;
use super::{Planes, Tuning, banners, media};

pub(super) fn draw(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (field, player) = (scene.field(), &game.player);
    let height = field.y * 0.045;
    scene.number(game.score.points, vec2(field.x / 2.0, height * 0.9), height);

    if tuning.lives > 1 || tuning.campaign {
        for nth in 0..player.lives.max(tuning.lives) {
            let at = vec2(24.0 + f64::from(nth % 3) * 28.0, 28.0 + f64::from(nth / 3) * 25.0);
            scene.sprite(&art::HEART, at).frame((nth >= player.lives).into());
        }
    }
    if tuning.multiplier_limit > 1 {
        let middle = field.x / 2.0;
        scene.text("times", vec2(middle - 48.0, height * 1.85), 20.0, Color::SUN);
        scene.number(game.score.multiplier(tuning).into(), vec2(middle - 31.0, height * 1.85), 24.0);
        scene.bar(
            Rect::new(middle - 14.0, height * 1.85 - 3.0, 66.0, 5.0),
            game.score.progress(),
            Color::SUN,
        );
    }
    for nth in 0..player.bombs {
        scene.sprite(&media::BOMB_ICON, vec2(26.0 + f64::from(nth) * 26.0, field.y - 58.0));
    }
    if tuning.lightning_cost > 0.0 {
        draw_charge(player, Rect::new(42.0, field.y - 29.0, 96.0, 9.0), tuning, scene);
        scene.sprite(&media::LIGHTNING_ICON, vec2(24.0, field.y - 25.0));
    }
    if tuning.campaign && !player.is_down() {
        banners::draw(game, tuning, scene);
    }
}

/// Where lightning can overheat, the bar has a red end behind a notch: a bolt that takes the charge into it does so.
pub(super) fn draw_charge(player: &Player, bar: Rect, tuning: &Tuning, scene: &mut Scene) {
    let color = if player.charge < tuning.lightning_cost { Color::CORAL } else { Color::SUN };
    scene.bar(bar, player.charge, color);
    if tuning.overheat_time > 0 {
        let (left, notch) = (vec2(bar.x, bar.center().y), bar.w * tuning.lightning_cost);
        scene.line(left, left + vec2(notch.min(bar.w * player.charge), 0.0), bar.h, Color::CORAL);
        scene.rect(Rect::new(bar.x + notch, bar.y, bar.h / 2.0, bar.h), Color::INK);
    }
}
