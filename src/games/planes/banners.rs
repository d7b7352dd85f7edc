//! The words and bars that tell which part of the campaign this is.

use stepcade::{Color, Rect, Scene, TICKS_PER_SECOND, Vec2, art, vec2};

use super::campaign::{BANNER_TICKS, PAR_TICKS, Part, WRECK_TICKS};
use super::enemy::Enemy;
use super::{Planes, Tuning, media, tally_card};

const ALARM: Color = Color::hex(0xd63f6a);
const CAPTION_TICKS: u32 = 190;
/// The middle of a boss's health bar, and the room for a clock at its right end.
const HEALTH_Y: f64 = 97.0;
const CLOCK_WIDTH: f64 = 64.0;

pub(super) fn draw(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (campaign, ticks) = (&game.campaign, game.campaign.part_ticks);
    let time = f64::from(ticks) - scene.lag();
    match campaign.part {
        Part::Waves if (1..BANNER_TICKS).contains(&ticks) => {
            let at = draw_band(time, BANNER_TICKS, 96.0, Color::INK, scene);
            scene.text(campaign.stage.title, at + vec2(0.0, 16.0), 34.0, Color::CREAM);
            scene.text("stage", at + vec2(-16.0, -24.0), 20.0, Color::SUN);
            scene.number((campaign.number + 1).into(), at + vec2(40.0, -24.0), 24.0);
        }
        Part::Waves => {
            if let Some(mid_boss) = game.enemies.iter().find(|enemy| enemy.is_mid_boss()) {
                draw_health(mid_boss, 0.0, scene);
            }
        }
        Part::Warning => {
            let at = draw_band(time, BANNER_TICKS, 96.0, ALARM, scene);
            scene.text("warning", at - vec2(0.0, 18.0), 38.0, Color::SUN);
            if let Some(boss) = campaign.boss() {
                let title = if boss.title.is_empty() { boss.name } else { boss.title };
                scene.text(title, at + vec2(0.0, 24.0), 22.0, Color::CREAM);
            }
        }
        Part::Boss => match game.boss() {
            Some(boss) if tuning.boss_time > 0 => {
                draw_health(boss, CLOCK_WIDTH, scene);
                draw_clock(ticks, tuning, scene);
            }
            Some(boss) => draw_health(boss, 0.0, scene),
            None => (),
        },
        Part::Victory { .. } if ticks >= WRECK_TICKS => {
            tally_card::draw(game, time - f64::from(WRECK_TICKS), tuning, scene);
        }
        Part::Ending => draw_ending(game, time, tuning, scene),
        Part::Escape => {
            let at = draw_band(time, BANNER_TICKS, 96.0, ALARM, scene);
            scene.text("time-up", at - vec2(0.0, 18.0), 38.0, Color::SUN);
            scene.text("got-away", at + vec2(0.0, 24.0), 22.0, Color::CREAM);
        }
        _ => (),
    }
}

/// A wave's caption lies under the enemies, so that it hides nothing.
pub(super) fn draw_caption(game: &Planes, scene: &mut Scene) {
    let shown = game.course.waves.iter().filter(|dealt| !dealt.wave.caption.is_empty()).find_map(|dealt| {
        let ticks = game.course.ticks.checked_sub(dealt.start? + 1)?;
        (ticks < CAPTION_TICKS).then_some((dealt.wave.caption, ticks))
    });
    if let Some((caption, ticks)) =
        shown.filter(|_| game.campaign.part == Part::Waves && !game.player.is_down())
    {
        let (field, slide) = (scene.field(), slide(f64::from(ticks) - scene.lag(), CAPTION_TICKS));
        let middle = vec2(field.x / 2.0, field.y * 0.5);
        scene.rect(Rect::centered(middle, vec2(field.x, 46.0 * (1.0 - slide.abs()))), Color::INK.alpha(0.35));
        scene.text(caption, middle + vec2(slide * field.x, 0.0), 24.0, Color::CREAM);
    }
}

fn draw_health(boss: &Enemy, room_on_the_right: f64, scene: &mut Scene) {
    let bar = Rect::new(40.0, HEALTH_Y - 5.0, scene.field().x - 80.0 - room_on_the_right, 10.0);
    let phases = boss.kind.count_phases() as u32;
    let filling = f64::from(boss.mover.age) / 60.0;
    let color = if boss.hit_ticks > 0 { Color::hex(0xff8a98) } else { Color::CORAL };
    scene.bar(bar, filling.min(boss.health / boss.full_health), color);
    for nth in 1..phases {
        let x = bar.x + bar.w * f64::from(nth) / f64::from(phases);
        scene.rect(Rect::new(x - 1.5, bar.y, 3.0, bar.h), Color::INK);
    }
}

/// It counts down to the end of the quick win, and then to the boss's escape.
fn draw_clock(ticks: u32, tuning: &Tuning, scene: &mut Scene) {
    let at = vec2(scene.field().x - CLOCK_WIDTH, HEALTH_Y);
    let is_quick = ticks < PAR_TICKS && tuning.boss_time > PAR_TICKS;
    let end = if is_quick { PAR_TICKS } else { tuning.boss_time };
    scene.sprite(&media::CLOCK, at - vec2(12.0, 0.0)).fit(vec2(26.0, 26.0));
    scene.number(end.saturating_sub(ticks).div_ceil(TICKS_PER_SECOND).into(), at + vec2(22.0, 0.0), 22.0);
    if !is_quick {
        scene.text("escapes", at + vec2(-4.0, 26.0), 18.0, Color::SUN);
    }
}

fn draw_ending(game: &Planes, time: f64, tuning: &Tuning, scene: &mut Scene) {
    let at = draw_band(time, tuning.ending_time, 250.0, Color::INK, scene);
    scene.text("victory", at + vec2(0.0, -68.0 + 3.0 * scene.wave(0.08)), 60.0, Color::SUN);
    scene.text("victory.about", at - vec2(0.0, 14.0), 22.0, Color::CREAM);
    // The lives that are left come one by one, each with its points.
    let lives = game.player.lives;
    let shown = ((time / 30.0) as u32).saturating_sub(1).min(lives);
    for nth in 0..shown {
        let x = (f64::from(nth) - f64::from(lives - 1) / 2.0) * 40.0;
        scene.sprite(&art::HEART, at + vec2(x, 34.0)).width(36.0);
    }
    if shown > 0 && tuning.life_bonus > 0 {
        scene.number((shown * tuning.life_bonus).into(), at + vec2(0.0, 80.0), 34.0);
    }
}

/// From 1 as something comes in from the right, through 0 while it stays, to -1 as it leaves on the left.
pub(super) fn slide(time: f64, length: u32) -> f64 {
    let (coming, going) = (1.0 - time / 18.0, 1.0 - (f64::from(length) - time) / 18.0);
    let (coming, going) = (coming.clamp(0.0, 1.0), going.clamp(0.0, 1.0));
    coming * coming - going * going
}

/// A band across the field that opens and closes. Returns where its words go, as they slide through it.
fn draw_band(time: f64, length: u32, height: f64, color: Color, scene: &mut Scene) -> Vec2 {
    let (field, slide) = (scene.field(), slide(time, length));
    let middle = vec2(field.x / 2.0, field.y * 0.36);
    scene.rect(Rect::centered(middle, vec2(field.x, height * (1.0 - slide.abs()))), color.alpha(0.6));
    middle + vec2(slide * field.x, 0.0)
}
