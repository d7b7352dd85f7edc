//! What is fixed to the screen. The right-hand corners are left free for the pause button and the pad.

use stepcade::{Color, Rect, Scene, Vec2, art, vec2};

use super::campaign::{Part, VICTORY_TICKS, WRECK_TICKS};
use super::{Planes, Tuning, media};

const TITLE_TICKS: u32 = 150;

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
        let color = if player.charge < tuning.lightning_cost { Color::CORAL } else { Color::SUN };
        scene.bar(Rect::new(42.0, field.y - 29.0, 96.0, 9.0), player.charge, color);
        scene.sprite(&media::LIGHTNING_ICON, vec2(24.0, field.y - 25.0));
    }
    if tuning.campaign && player.lives > 0 {
        draw_announcement(game, scene);
    }
}

fn draw_announcement(game: &Planes, scene: &mut Scene) {
    let (campaign, width) = (&game.campaign, scene.field().x);
    let (stage, ticks) = (&campaign.stage, campaign.part_ticks);
    match campaign.part {
        Part::Waves if (1..TITLE_TICKS).contains(&ticks) => {
            let at = draw_banner(ticks, TITLE_TICKS, 96.0, Color::INK, scene);
            scene.text(stage.title, at + vec2(0.0, 16.0), 34.0, Color::CREAM);
            scene.text("stage", at + vec2(-16.0, -24.0), 20.0, Color::SUN);
            scene.number((campaign.number + 1).into(), at + vec2(40.0, -24.0), 24.0);
        }
        Part::Waves | Part::Won => (),
        Part::Warning => {
            let at = draw_banner(ticks, TITLE_TICKS, 96.0, Color::hex(0xd63f6a), scene);
            scene.text("warning", at - vec2(0.0, 18.0), 38.0, Color::SUN);
            if let Some(boss) = &stage.boss {
                let title = if boss.title.is_empty() { boss.name } else { boss.title };
                scene.text(title, at + vec2(0.0, 24.0), 22.0, Color::CREAM);
            }
        }
        Part::Boss => {
            let Some(boss) = game.boss() else { return };
            let (bar, phases) = (Rect::new(40.0, 92.0, width - 80.0, 10.0), boss.kind.count_phases() as u32);
            let filling = f64::from(ticks) / 60.0;
            let color = if boss.hit_ticks > 0 { Color::hex(0xff8a98) } else { Color::CORAL };
            scene.bar(bar, filling.min(boss.health / boss.full_health), color);
            for nth in 1..phases {
                scene.rect(
                    Rect::new(bar.x + bar.w * f64::from(nth) / f64::from(phases) - 1.5, bar.y, 3.0, bar.h),
                    Color::INK,
                );
            }
        }
        Part::Victory { speed_bonus, flawless_bonus, .. } => {
            let Some(ticks) = ticks.checked_sub(WRECK_TICKS) else { return };
            let at = draw_banner(ticks, VICTORY_TICKS - WRECK_TICKS, 150.0, Color::INK, scene);
            scene.text("clear", at - vec2(0.0, 40.0), 36.0, Color::SUN);
            for (name, bonus, y) in
                [("bonus.speed", speed_bonus, 8.0), ("bonus.flawless", flawless_bonus, 44.0)]
            {
                scene.text(name, at + vec2(-66.0, y), 20.0, Color::CREAM);
                scene.number(bonus.into(), at + vec2(80.0, y), 24.0);
            }
        }
    }
}

/// A band across the field that opens and closes. Returns where its words go, as they slide through it.
fn draw_banner(ticks: u32, length: u32, height: f64, color: Color, scene: &mut Scene) -> Vec2 {
    let (field, time) = (scene.field(), f64::from(ticks) - scene.lag());
    let (coming, going) = ((1.0 - time / 18.0).max(0.0), (1.0 - (f64::from(length) - time) / 18.0).max(0.0));
    let (middle, slide) = (vec2(field.x / 2.0, field.y * 0.36), coming * coming - going * going);
    scene
        .rect(Rect::centered(middle, vec2(field.x, height * (1.0 - slide.abs()).max(0.0))), color.alpha(0.6));
    middle + vec2(slide * field.x, 0.0)
}
