//! Draws Flappy from back to front. It only reads the game, so no frame rate can change a run.

use stepcade::{Color, Rect, Scene, vec2};

use super::course::Pipe;
use super::{Flappy, Tuning, media};

/// The top of the sky, its bottom, and the light that lies over the scenery.
type Light = [Color; 3];
const DAY: Light = [Color::hex(0x45b4f0), Color::hex(0xe4fbf5), Color::hex(0xb84078).alpha(0.0)];
const DUSK: Light = [Color::hex(0x6c7ee0), Color::hex(0xffdc8a), Color::hex(0xb84078).alpha(0.22)];
const NIGHT: Light = [Color::hex(0x2b2f7a), Color::hex(0x9a9af0), Color::hex(0x171560).alpha(0.63)];

pub(super) fn draw(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    let course = &game.course;
    // How far the world still has to move to reach the last tick.
    let lag = course.last_step * scene.lag();
    let scroll = course.distance - lag;

    draw_scenery(darkness(game, tuning), scroll, tuning.ground(), scene);
    for pipe in &course.pipes {
        draw_pipe(pipe, lag, tuning, scene);
    }
    let ground = Rect::new(0.0, tuning.ground(), scene.field().x, tuning.ground_height);
    scene.tiles(&media::GROUND, ground, vec2(-scroll, ground.y));
    draw_bird(game, tuning, scene);
}

pub(super) fn draw_bird(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    if game.crashed {
        draw_falling_bird(game, tuning, scene);
    } else {
        let is_waiting = game.course.distance == 0.0;
        let bob = if is_waiting { scene.wave(0.09) * 5.0 } else { 0.0 };
        let center = scene.blend(game.bird.center_before, game.bird.body.center()) + vec2(0.0, bob);
        let tilt =
            if is_waiting { 0.0 } else { tilt(game.bird.velocity - tuning.gravity * scene.lag(), tuning) };
        let wings = media::WING_CYCLE.frame(scene.time());
        scene.sprite(&media::BIRD, center).width(picture_width(game)).frame(wings).rotate(tilt);
    }
}

/// From 0 by day to 1 at night. The light changes smoothly, by the distance to the next point.
fn darkness(game: &Flappy, tuning: &Tuning) -> f64 {
    if tuning.day_points == 0 {
        return 0.0;
    }
    let spacing = f64::from(tuning.pipe_spacing).max(tuning.pipe_width);
    let next = game.course.pipes.iter().find(|pipe| !pipe.scored);
    let towards_next =
        next.map_or(0.0, |pipe| 1.0 - (pipe.right() - game.bird.body.x) / spacing).clamp(0.0, 1.0);
    let hour = ((f64::from(game.score) + towards_next) / f64::from(tuning.day_points)).fract();
    let (dusk, dawn) = ((hour - 0.25) / 0.25, (1.0 - hour) / 0.2);
    dusk.min(dawn).clamp(0.0, 1.0)
}

/// The further away a layer is, the more slowly it scrolls.
fn draw_scenery(darkness: f64, scroll: f64, ground: f64, scene: &mut Scene) {
    let (to_dusk, to_night) = ((darkness * 2.0).min(1.0), (darkness * 2.0 - 1.0).max(0.0));
    let [top, bottom, wash] =
        [0, 1, 2].map(|part| DAY[part].mix(DUSK[part], to_dusk).mix(NIGHT[part], to_night));
    let field = scene.field();

    scene.sky(top, bottom);
    if darkness < 1.0 {
        scene.sprite(&media::SUN, vec2(field.x * 0.74, ground * (0.24 + 0.7 * darkness)));
    }
    scene.band(&media::CLOUDS, ground * 0.5, scroll * 0.06 + scene.time() * 0.08).alpha(1.0 - 0.7 * to_night);
    scene.band(&media::HILLS, ground + 1.0, scroll * 0.12);
    scene.band(&media::TOWN, ground + 1.0, scroll * 0.25);
    scene.band(&media::BUSHES, ground + 1.0, scroll * 0.55);
    if darkness > 0.0 {
        scene.overlay(wash);
    }
    if to_night > 0.0 {
        scene.band(&media::TOWN_LIGHTS, ground + 1.0, scroll * 0.25).alpha(to_night);
        scene.band(&media::STARS, (ground - 240.0).min(340.0), scroll * 0.02).alpha(to_night);
        scene.sprite(&media::MOON, vec2(field.x * 0.26, ground * (0.3 - 0.08 * to_night))).alpha(to_night);
    }
}

fn draw_pipe(pipe: &Pipe, lag: f64, tuning: &Tuning, scene: &mut Scene) {
    let (shaft, cap) = if pipe.swing > 0.0 {
        (&media::MOVING_PIPE, &media::MOVING_PIPE_CAP)
    } else {
        (&media::PIPE, &media::PIPE_CAP)
    };
    let before = Pipe { age: pipe.age.saturating_sub(1), ..*pipe };
    let (x, gap_top) = (pipe.x + lag, scene.blend(before.gap_top(), pipe.gap_top()));
    let cap_height = cap.size().y * pipe.width / cap.size().x;

    // The upper pipe is the lower one upside down. Each shaft ends halfway into its cap.
    for (is_upper, mouth) in
        [(true, gap_top - cap_height / 2.0), (false, gap_top + pipe.gap + cap_height / 2.0)]
    {
        let (top, bottom) = if is_upper { (0.0, mouth) } else { (mouth, tuning.ground() + 1.0) };
        let area = Rect::new(x, top, pipe.width, bottom - top);
        scene.tiles(shaft, area, vec2(x, mouth)).width(pipe.width).flip_y(is_upper);
        scene.sprite(cap, vec2(area.center().x, mouth)).width(pipe.width).flip_y(is_upper);
    }
}

/// The run is over and the state is still, so the fall is worked out from the time since.
fn draw_falling_bird(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    let (body, time) = (game.bird.body, (scene.idle() - 8.0).max(0.0));
    let resting_y = tuning.ground() - body.h * 0.4;
    let y = (body.center().y - 4.0 * time + 0.4 * time * time).min(resting_y);
    let tilt = (tilt(game.bird.velocity, tuning) + time * 0.08).min(1.4);
    scene.sprite(&media::BIRD_HIT, vec2(body.center().x, y)).width(picture_width(game)).rotate(tilt);
}

/// Beak up after a flap, and down in a dive.
fn tilt(velocity: f64, tuning: &Tuning) -> f64 {
    let share = velocity / tuning.jump_force.abs().max(1.0);
    (0.5 * share + 0.35 * share.max(0.0) * share - 0.1).clamp(-0.45, 1.2)
}

/// Wings and beak stick out beyond the body that can be hit.
fn picture_width(game: &Flappy) -> f64 {
    game.bird.body.w * 64.0 / 52.0
}
