//! Draws Flappy from back to front. It only reads the game, so no frame rate can change a run.

use stepcade::{Color, Rect, Scene, Sprite, Vec2, art, vec2};

use super::pipe::Pipe;
use super::prize::Prize;
use super::{Flappy, Tuning, media, scenery};

const WATER: Color = Color::hex(0x45b4f0).alpha(0.35);

pub(super) fn draw(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    let course = &game.course;
    // How far the world still has to move to reach the last tick.
    let lag = course.last_step * scene.lag();
    let scroll = course.distance - lag;

    scenery::draw_background(game, scroll, tuning, scene);
    let flagged = scene.best_score().and_then(|best| pipe_that_reaches(best, game));
    for (index, pipe) in course.pipes.iter().enumerate() {
        let gap = gap_in_this_frame(pipe, lag, scene);
        draw_signs(pipe, gap, scene);
        if flagged == Some(index) {
            draw_flag(vec2(gap.center().x, gap.bottom()), scene);
        }
        draw_pipe(pipe, gap, tuning, scene);
    }
    for prize in &course.prizes {
        draw_prize(prize, lag, scene);
    }
    scenery::draw_ground(game, scroll, tuning, scene);
    draw_bird(game, scene.look(), tuning, scene);
}

/// The score, and words for what is new. They go on the ground, where they hide nothing.
pub(super) fn draw_hud(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    let middle = scene.field().x / 2.0;
    scene.number(game.score.into(), vec2(middle, 44.0), 42.0);

    let new_kinds = game.course.pipes.iter().filter(|pipe| pipe.is_new).filter_map(|pipe| pipe.kind.as_ref());
    let new_tower = new_kinds.map(|kind| kind.title).rfind(|title| !title.is_empty());
    let has_just_arrived =
        tuning.land_pipes > 0 && game.passed >= tuning.land_pipes && game.passed % tuning.land_pipes < 2;
    let new_land = has_just_arrived.then(|| scenery::land_at(game.passed, tuning).title);
    if let Some(title) = new_tower.or(new_land).filter(|_| !game.crashed) {
        scene.text(title, vec2(middle, tuning.ground() + tuning.ground_height * 0.28), 22.0, Color::CREAM);
    }
}

pub(super) fn draw_ghost(game: &Flappy, tuning: &Tuning, scene: &mut Scene) {
    draw_bird(game, None, tuning, scene);
}

/// The first pipe by which the run has this score, if it is in view. A prize may jump over the score itself.
fn pipe_that_reaches(best: i64, game: &Flappy) -> Option<usize> {
    if i64::from(game.course.score_out_of_sight) >= best {
        return None;
    }
    let mut score = game.score;
    game.course.pipes.iter().position(|pipe| {
        // A pipe that is still ahead would bring one point more than the pipe before it.
        score += u32::from(pipe.scored.is_none());
        i64::from(pipe.scored.unwrap_or(score)) >= best
    })
}

fn gap_in_this_frame(pipe: &Pipe, lag: f64, scene: &Scene) -> Rect {
    let (before, now) = (pipe.gap_at(pipe.age.saturating_sub(1)), pipe.gap_at(pipe.age));
    Rect::new(
        pipe.x + lag,
        scene.blend(before.top, now.top),
        pipe.width,
        scene.blend(before.height, now.height),
    )
}

fn draw_pipe(pipe: &Pipe, gap: Rect, tuning: &Tuning, scene: &mut Scene) {
    let (shaft, cap, color) = match &pipe.kind {
        Some(kind) => (kind.shaft, kind.picture, kind.color),
        None if pipe.swing > 0.0 => (&media::MOVING_PIPE, &media::MOVING_PIPE_CAP, None),
        None => (&media::PIPE, &media::PIPE_CAP, None),
    };
    // A mod's own picture may be of any proportions.
    let size_of =
        |picture: &Sprite| vec2(gap.w, (picture.size().y * gap.w / picture.size().x).clamp(16.0, 400.0));
    let half_cap = size_of(cap).y / 2.0;

    // The upper pipe is the lower one upside down. Each shaft ends halfway into its cap.
    for (is_upper, mouth) in [(true, gap.y - half_cap), (false, gap.bottom() + half_cap)] {
        let (top, bottom) = if is_upper { (0.0, mouth) } else { (mouth, tuning.ground() + 1.0) };
        let area = Rect::new(gap.x, top, gap.w, bottom - top);
        scene.tiles(shaft, area, vec2(gap.x, mouth)).size(size_of(shaft)).flip_y(is_upper).recolor(color);
        scene.sprite(cap, vec2(gap.center().x, mouth)).size(size_of(cap)).flip_y(is_upper).recolor(color);
    }
}

/// Shows which way the wind blows in a gap, and which way the gap is about to slide.
fn draw_signs(pipe: &Pipe, gap: Rect, scene: &mut Scene) {
    let wind = pipe.wind;
    if wind != 0.0 {
        let stream = gap.grown(-6.0, 8.0);
        scene.rect(stream, if wind > 0.0 { WATER } else { Color::WHITE.alpha(0.25) });
        let origin = vec2(stream.x, scene.time() * wind * 1.5);
        scene
            .tiles(&media::WIND, stream, origin)
            .width(stream.w / (stream.w / 100.0).ceil().max(2.0))
            .flip_y(wind > 0.0);
    }
    let shift = pipe.shift_to_come(pipe.age);
    if shift != 0.0 {
        let at = gap.center() + vec2(0.0, 6.0 * scene.wave(0.25));
        scene.sprite(&media::ARROW, at).flip_y(shift > 0.0).alpha(shift.abs() / 12.0);
    }
}

fn draw_flag(foot: Vec2, scene: &mut Scene) {
    let flutter = media::FLUTTER.frame(scene.time());
    scene.sprite(&media::FLAG, foot + vec2(14.0, -22.0)).frame(flutter);
    scene.text("flag", foot + vec2(0.0, -66.0), 20.0, Color::SUN);
}

fn draw_prize(prize: &Prize, lag: f64, scene: &mut Scene) {
    let (at, pulse) = (prize.center + vec2(lag, 0.0), scene.wave(0.12));
    scene.circle(at, 23.0 + 2.0 * pulse, Color::CREAM.alpha(0.35));
    scene.sprite(prize.kind.picture, at).fit(vec2(36.0, 36.0)).recolor(prize.kind.color);
    scene.sprite(&art::SPARK, at + vec2(16.0, -16.0)).width(14.0).alpha(0.6 + pulse);
}

fn draw_bird(game: &Flappy, hat: Option<&'static Sprite>, tuning: &Tuning, scene: &mut Scene) {
    let (picture, (center, tilt)) = if game.crashed {
        (&media::BIRD_HIT, falling_pose(game, tuning, scene))
    } else {
        (&media::BIRD, flying_pose(game, tuning, scene))
    };
    // Wings and beak stick out beyond the body that can be hit.
    let width = game.bird.body.w * 64.0 / 52.0;
    let wings = media::WING_CYCLE.frame(scene.time());
    scene.sprite(picture, center).width(width).frame(wings).rotate(tilt);
    if let Some(hat) = hat {
        let head = center + (vec2(-0.12, -0.53) * width).rotated(tilt);
        scene.sprite(hat, head).width(width * 0.62).rotate(tilt - 0.3);
    }
}

/// The bird's centre and tilt.
fn flying_pose(game: &Flappy, tuning: &Tuning, scene: &Scene) -> (Vec2, f64) {
    let center = scene.blend(game.bird.center_before, game.bird.body.center());
    let is_waiting = game.course.distance == 0.0;
    if is_waiting {
        (center + vec2(0.0, scene.wave(0.09) * 5.0), 0.0)
    } else {
        (center, tilt(game.bird.velocity - tuning.gravity * scene.lag(), tuning))
    }
}

/// The run is over and the state is still, so the fall is worked out from the time since.
fn falling_pose(game: &Flappy, tuning: &Tuning, scene: &Scene) -> (Vec2, f64) {
    let (body, time) = (game.bird.body, (scene.idle() - 8.0).max(0.0));
    let resting_y = tuning.ground() - body.h * 0.4;
    let y = (body.center().y - 4.0 * time + 0.4 * time * time).min(resting_y);
    (vec2(body.center().x, y), (tilt(game.bird.velocity, tuning) + time * 0.08).min(1.4))
}

/// Beak up after a flap, and down in a dive.
fn tilt(velocity: f64, tuning: &Tuning) -> f64 {
    let share = velocity / tuning.jump_force.abs().max(1.0);
    (0.5 * share + 0.35 * share.max(0.0) * share - 0.1).clamp(-0.45, 1.2)
}
