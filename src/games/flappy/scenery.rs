//! What lies behind the pipes and below them: a land, by day or by night.

use stepcade::{Color, Rect, Scene, Sprite, vec2};

use super::media::{self, LANDS};
use super::{Flappy, Tuning};

pub(super) struct Land {
    /// The text key of its name.
    pub title: &'static str,
    /// The top of the sky by day, and its bottom.
    pub sky: [Color; 2],
    /// From the back, each with how fast it scrolls: the further away, the more slowly.
    pub layers: &'static [(Sprite, f64)],
    /// What shines at night, and how fast that scrolls.
    pub lights: Option<(Sprite, f64)>,
    pub ground: Sprite,
}

/// The top of the sky, its bottom, and the light that lies over the scenery.
type Light = [Color; 3];
const DUSK: Light = [Color::hex(0x6c7ee0), Color::hex(0xffdc8a), Color::hex(0xb84078).alpha(0.22)];
const NIGHT: Light = [Color::hex(0x2b2f7a), Color::hex(0x9a9af0), Color::hex(0x171560).alpha(0.63)];

/// One land fades into the next over this many pixels of flight.
const BORDER: f64 = 140.0;

pub(super) fn land_at(passed: u32, tuning: &Tuning) -> &'static Land {
    &LANDS[passed.checked_div(tuning.land_pipes).unwrap_or(0) as usize % LANDS.len()]
}

/// This land and the one after the next pipe, each with how much of it shows.
fn lands_in_view(game: &Flappy, tuning: &Tuning) -> [(&'static Land, f64); 2] {
    let (land, next) = (land_at(game.passed, tuning), land_at(game.passed + 1, tuning));
    let change = if land.title == next.title { 0.0 } else { nearness_of_next_pipe(game, BORDER) };
    [(land, 1.0 - change), (next, change)]
}

/// From 0, while it is `distance` or more from being passed, to 1 as it is passed.
fn nearness_of_next_pipe(game: &Flappy, distance: f64) -> f64 {
    let next = game.course.pipes.iter().find(|pipe| pipe.scored.is_none());
    next.map_or(0.0, |pipe| 1.0 - (pipe.right() - game.bird.body.x) / distance).clamp(0.0, 1.0)
}

/// From 0 by day to 1 at night. The light changes smoothly, by the distance to the next pipe.
fn darkness(game: &Flappy, tuning: &Tuning) -> f64 {
    if tuning.day_points == 0 {
        return 0.0;
    }
    let towards_next = nearness_of_next_pipe(game, f64::from(tuning.pipe_spacing).max(tuning.pipe_width));
    let hour = ((f64::from(game.passed) + towards_next) / f64::from(tuning.day_points)).fract();
    let (dusk, dawn) = ((hour - 0.25) / 0.25, (1.0 - hour) / 0.2);
    dusk.min(dawn).clamp(0.0, 1.0)
}

pub(super) fn draw_background(game: &Flappy, scroll: f64, tuning: &Tuning, scene: &mut Scene) {
    let (field, ground, darkness) = (scene.field(), tuning.ground(), darkness(game, tuning));
    let lands @ [(land, _), (next, change)] = lands_in_view(game, tuning);
    let day =
        [land.sky[0].mix(next.sky[0], change), land.sky[1].mix(next.sky[1], change), DUSK[2].alpha(0.0)];
    let (to_dusk, to_night) = ((darkness * 2.0).min(1.0), (darkness * 2.0 - 1.0).max(0.0));
    let [top, bottom, wash] =
        [0, 1, 2].map(|part| day[part].mix(DUSK[part], to_dusk).mix(NIGHT[part], to_night));

    scene.sky(top, bottom);
    if darkness < 1.0 {
        scene.sprite(&media::SUN, vec2(field.x * 0.74, ground * (0.24 + 0.7 * darkness)));
    }
    scene.band(&media::CLOUDS, ground * 0.5, scroll * 0.06 + scene.time() * 0.08).alpha(1.0 - 0.7 * to_night);
    for (land, share) in lands.into_iter().filter(|&(_, share)| share > 0.0) {
        for (layer, speed) in land.layers {
            scene.band(layer, ground + 1.0, scroll * speed).alpha(share);
        }
    }
    if darkness > 0.0 {
        scene.overlay(wash);
    }
    if to_night > 0.0 {
        if let Some((lights, speed)) = &land.lights {
            scene.band(lights, ground + 1.0, scroll * speed).alpha(to_night * (1.0 - change));
        }
        scene.band(&media::STARS, (ground - 240.0).min(340.0), scroll * 0.02).alpha(to_night);
        scene.sprite(&media::MOON, vec2(field.x * 0.26, ground * (0.3 - 0.08 * to_night))).alpha(to_night);
    }
}

pub(super) fn draw_ahead(scene: &mut Scene) {
    scene.band(&media::STARS, 0.0, 0.0);
    for land in &LANDS {
        for layer in land.layers.iter().chain(&land.lights).map(|(layer, _)| layer).chain([&land.ground]) {
            scene.band(layer, 0.0, 0.0);
        }
    }
}

pub(super) fn draw_ground(game: &Flappy, scroll: f64, tuning: &Tuning, scene: &mut Scene) {
    let area = Rect::new(0.0, tuning.ground(), scene.field().x, tuning.ground_height);
    let [(land, _), (next, change)] = lands_in_view(game, tuning);
    scene.tiles(&land.ground, area, vec2(-scroll, area.y));
    if change > 0.0 {
        scene.tiles(&next.ground, area, vec2(-scroll, area.y)).alpha(change);
    }
}
