//! Draws the tally after a stage, a line at a time.

use stepcade::{Color, Rect, Scene, Sprite, Vec2, art, vec2};

use super::tally::{self, Line, Topic};
use super::{Planes, Tuning, media};

const WIDTH: f64 = 396.0;
const HEAD_HEIGHT: f64 = 96.0;
const LINE_HEIGHT: f64 = 50.0;
const FOOT_HEIGHT: f64 = 104.0;
const NIGHT: Color = Color::hex(0x2b2757);
const LILAC: Color = Color::hex(0xc4bbff);

/// `time` is the ticks since it appeared.
pub(super) fn draw(game: &Planes, time: f64, tuning: &Tuning, scene: &mut Scene) {
    let lines = game.tally_lines(tuning).count() as f64;
    let size = vec2(WIDTH, HEAD_HEIGHT + lines * LINE_HEIGHT + FOOT_HEIGHT);
    let middle = vec2(0.5 + super::banners::slide(time, tuning.tally_time), 0.45);
    let card = Rect::centered(vec2(middle.x * scene.field().x, middle.y * scene.field().y), size);
    draw_rounded(card.grown(3.0, 3.0), 21.0, Color::INK, scene);
    draw_rounded(card, 18.0, NIGHT, scene);
    scene.text("clear", vec2(card.center().x, card.y + 38.0), 36.0, Color::SUN);
    scene.text(game.campaign.stage.title, vec2(card.center().x, card.y + 74.0), 20.0, LILAC);

    // Each line takes a beat to count up from nothing.
    let beats = time / f64::from(tally::beat_ticks(tuning));
    let (mut y, mut progress) = (card.y + HEAD_HEIGHT + LINE_HEIGHT / 2.0, beats - 1.0);
    for line in game.tally_lines(tuning) {
        scene.line(vec2(card.x + 32.0, y), vec2(card.right() - 32.0, y), 42.0, Color::INK);
        if progress >= 0.0 {
            draw_line(&line, vec2(card.x, y), progress.min(1.0), scene);
        }
        (y, progress) = (y + LINE_HEIGHT, progress - 1.0);
    }
    if progress >= 0.0 {
        let (progress, y) = (progress.min(1.0), card.bottom() - FOOT_HEIGHT / 2.0);
        let swell = 1.0 + (1.0 - 3.0 * progress).max(0.0);
        let medal = game.medal(tuning) as u32;
        scene.sprite(&media::MEDAL, vec2(card.x + 84.0, y)).frame(medal).stretch(swell, swell);
        scene.text("tally.total", vec2(card.x + 256.0, y - 24.0), 20.0, LILAC);
        scene.number(share_of(game.points_of_stage(), progress), vec2(card.x + 256.0, y + 14.0), 42.0);
    }
}

fn draw_line(line: &Line, left: Vec2, progress: f64, scene: &mut Scene) {
    let (icon, name, unit): (&Sprite, _, _) = match line.topic {
        Topic::ShotDown => (media::ENEMIES[0], "tally.shot-down", Some("percent")),
        Topic::CloseKills => (&media::DOUBLE, "tally.close-kills", None),
        Topic::Grazes => (&media::BULLET, "tally.grazes", None),
        Topic::QuickWin => (&media::CLOCK, "tally.time-left", Some("seconds")),
        Topic::Hits => (&art::HEART, "tally.hits", None),
    };
    let at = |x: f64| left + vec2(x, 0.0);
    scene.sprite(icon, at(34.0)).fit(vec2(32.0, 32.0));
    scene.text(name, at(116.0), 20.0, Color::CREAM);
    draw_number_up_to(share_of(line.count.into(), progress), at(226.0), scene);
    if let Some(unit) = unit {
        scene.text(unit, at(238.0), 18.0, Color::CREAM);
    }
    draw_number_up_to(share_of(line.points, progress), at(346.0), scene);
    scene.sprite(&media::MERIT, at(365.0)).frame((line.has_merit && progress == 1.0).into());
}

fn share_of(number: i64, share: f64) -> i64 {
    (number as f64 * share) as i64
}

/// Numbers that end at one place are easy to compare.
fn draw_number_up_to(number: i64, right: Vec2, scene: &mut Scene) {
    const HEIGHT: f64 = 22.0;
    let signs = number.unsigned_abs().checked_ilog10().unwrap_or(0) + 1 + u32::from(number < 0);
    scene.number(number, right - vec2(f64::from(signs) * HEIGHT * 0.3, 0.0), HEIGHT);
}

/// A thick outline has round corners.
fn draw_rounded(rect: Rect, radius: f64, color: Color, scene: &mut Scene) {
    let inner = rect.grown(-radius, -radius);
    scene.outline(inner.into(), 2.0 * radius, color);
    scene.rect(inner, color);
}
