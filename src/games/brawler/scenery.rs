//! Draws the three landscapes: sky, two layers of parallax, and the terrain.

use stepcade::{Color, Rect, Scene, vec2};

use super::terrain::{COLUMN_WIDTH, Terrain, column_at};
use super::{Brawler, FIELD, Tuning, media};

stepcade::mods::choices! {
    /// In the order of their pictures and colours.
    #[derive(Clone, Copy)]
    pub enum Landscape {
        /// Green hills by day.
        Forest,
        /// Red rocks at dusk.
        Canyon,
        /// Snow at night.
        Peaks,
    }
}

/// The top and the bottom of each sky.
const SKIES: [[Color; 2]; 3] = [
    [Color::hex(0x58c4ee), Color::hex(0xf1fcdc)],
    [Color::hex(0x8a62c9), Color::hex(0xffd98a)],
    [Color::hex(0x1d1c52), Color::hex(0x6f7fd6)],
];
/// The colour in which each ground's picture ends.
const BEDROCK: [Color; 3] = [Color::hex(0xa96c4c), Color::hex(0x9c4253), Color::hex(0x363473)];
/// How far past the picture's edge the ground goes, so that a shake uncovers nothing.
const SHAKE_ROOM: f64 = 20.0;
const FADE_TICKS: f64 = 50.0;

fn landscape(stage: u32, tuning: &Tuning) -> usize {
    tuning.stage(stage).landscape as usize
}

/// Draws in the screen's coordinates; `area` is the part of the world that shows.
pub(super) fn draw_backdrop(game: &Brawler, area: Rect, tuning: &Tuning, scene: &mut Scene) {
    let (old, new) = (landscape(game.stage.saturating_sub(1), tuning), landscape(game.stage, tuning));
    let fade = if old == new { 1.0 } else { (f64::from(game.stage_age) / FADE_TICKS).min(1.0) };
    scene.sky(SKIES[old][0].mix(SKIES[new][0], fade), SKIES[old][1].mix(SKIES[new][1], fade));
    for (landscape, alpha) in [(old, 2.0 - 2.0 * fade), (new, fade * 2.0)] {
        if alpha > 0.0 {
            scene
                .sprite(&media::ORB, vec2(area.w * 0.7375, 130.0 - area.y * 0.7))
                .frame(landscape as u32)
                .alpha(alpha);
            scene.band(&media::FAR[landscape], 360.0 - area.y, area.x * 0.12).alpha(alpha);
            scene.band(&media::NEAR[landscape], FIELD.y - area.y, area.x * 0.4).alpha(alpha);
        }
    }
}

pub(super) fn draw_terrain(terrain: &Terrain, area: Rect, tuning: &Tuning, scene: &mut Scene) {
    let seen = column_at(area.x) - 1..column_at(area.right()) + 2;
    let mut start = seen.start;
    for index in seen.clone() {
        // Columns of one height are drawn as one block.
        let is_same = |other: i32| {
            terrain.ground(other) == terrain.ground(index)
                && terrain.column(other).stage == terrain.column(index).stage
        };
        if index + 1 == seen.end || !is_same(index + 1) {
            draw_block(terrain, start, index + 1, area.bottom(), tuning, scene);
            start = index + 1;
        }
    }
    for index in seen {
        let x = f64::from(index) * COLUMN_WIDTH;
        let (left, right) = (terrain.ground(index - 1), terrain.ground(index));
        if left != right {
            let (top, bottom) =
                (left.min(right) + 1.5, left.max(right).min(area.bottom() + SHAKE_ROOM) + 1.5);
            scene.line(vec2(x, top), vec2(x, bottom), 3.0, Color::INK);
        }
        if let Some(ledge) = terrain.ledge(index) {
            scene.sprite(&media::LEDGE, ledge.center() + vec2(0.0, 3.0));
        }
    }
}

fn draw_block(terrain: &Terrain, start: i32, end: i32, bottom: f64, tuning: &Tuning, scene: &mut Scene) {
    let (x, top) = (f64::from(start) * COLUMN_WIDTH, terrain.top(start));
    let width = f64::from(end - start) * COLUMN_WIDTH;
    let column = terrain.column(start);
    if column.is_pit {
        // The deeper, the darker.
        for depth in [16.0, 32.0, 48.0] {
            scene.rect(Rect::new(x, top + depth, width, FIELD.y), Color::INK.alpha(0.4));
        }
        scene.rect(Rect::new(x, FIELD.y, width, bottom + SHAKE_ROOM - FIELD.y), Color::INK);
        return;
    }
    let landscape = landscape(column.stage, tuning);
    for index in start..end {
        // Scrambling the index scatters plants and stones, the same way on every frame.
        let scatter = (index as u32).wrapping_mul(0x9e37_79b9).rotate_left(7).wrapping_mul(0x85eb_ca6b) >> 29;
        if scatter < 2 {
            let center =
                vec2((f64::from(index) + 0.5) * COLUMN_WIDTH, top + 2.0 - media::PROPS.size().y / 2.0);
            scene.sprite(&media::PROPS, center).frame(landscape as u32 * 2 + scatter);
        }
    }
    let origin = vec2(f64::from(start - start.rem_euclid(2)) * COLUMN_WIDTH, top);
    let (ground, depth) = (&media::GROUND[landscape], bottom - top);
    if depth > ground.size().y {
        let bedrock = top + ground.size().y - 20.0;
        scene.rect(Rect::new(x, bedrock, width, bottom + SHAKE_ROOM - bedrock), BEDROCK[landscape]);
    }
    scene.tiles(ground, Rect::new(x, top, width, depth.min(ground.size().y)), origin);
}
