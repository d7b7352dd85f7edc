//! Draws the player's craft, and what shows around it.

use stepcade::{Color, Rect, Scene, Shape, Vec2, vec2};

use super::combat::{BLAST_TICKS, GLOW_TICKS, GRAZE_REACH};
use super::player::Player;
use super::{Planes, Tuning, hud, media, picture};

pub(super) fn draw(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let (player, size, time) = (&game.player, tuning.player_size, scene.time());
    let (picture, at) = (&player.craft.picture, place(player, scene));
    let (scale, wave) = (size * 1.1 / picture.size().x, scene.wave(0.25));

    picture::draw_shadow(picture, at, picture.size() * scale, scene);
    if player.glow_ticks > 0 {
        let strength = (2.0 * f64::from(player.glow_ticks) / f64::from(GLOW_TICKS)).min(1.0);
        let radius = tuning.player_core + GRAZE_REACH + 6.0;
        scene.circle(at, radius, Color::SUN.alpha(0.3 * strength));
        scene.outline(Shape::Circle(at, radius), 3.0, Color::CREAM.alpha(strength));
    }
    scene
        .sprite(&media::FLAME, at + vec2(0.0, 37.0 * scale))
        .width(16.0 * scale)
        .frame(media::FLICKER.frame(time));
    draw_hull(game, tuning, scene);
    if let Some(look) = scene.look() {
        // It rides on the tail, clear of the dot that can be hit.
        let seat = at + vec2(0.0, 23.0 * scale).rotated(player.bank * 0.12);
        scene.sprite(look, seat).width(30.0 * scale).rotate(player.bank * 0.3);
    }
    if tuning.player_core < size / 4.0 {
        scene.circle(at, tuning.player_core + 1.5, Color::INK);
        scene.circle(at, tuning.player_core - 0.5, Color::WHITE);
    }
    if player.has_shield {
        let radius = size * 0.7 + wave;
        scene.circle(at, radius, media::ICE.alpha(0.2));
        scene.outline(Shape::Circle(at, radius), 3.0, media::ICE);
    }
    draw_heat(player, at, tuning, scene);
    if player.blast_ticks > 0 {
        let left = (f64::from(player.blast_ticks) + scene.lag()) / f64::from(BLAST_TICKS + 1);
        let radius = (1.0 - left) * tuning.field().h * 1.2;
        scene.outline(Shape::Circle(at, radius), 50.0 * left, Color::CREAM.alpha(0.7));
        scene.outline(Shape::Circle(at, radius * 0.7), 24.0 * left, Color::SUN.alpha(0.7));
    }
}

/// The craft alone, which is all that a ghost shows.
pub(super) fn draw_hull(game: &Planes, tuning: &Tuning, scene: &mut Scene) {
    let player = &game.player;
    if player.is_down() {
        return;
    }
    let alpha = if player.safe_ticks > 0 { 0.6 + 0.25 * scene.wave(0.25) } else { 1.0 };
    let hull = scene.sprite(&player.craft.picture, place(player, scene));
    hull.width(tuning.player_size * 1.1).stretch(1.0 - player.bank.abs() * 0.2, 1.0);
    hull.rotate(player.bank * 0.12).alpha(alpha);
    if player.hot_ticks > 0 {
        hull.tint(Color::CORAL.alpha(0.5));
    }
}

fn place(player: &Player, scene: &Scene) -> Vec2 {
    player.at - player.velocity * scene.lag()
}

/// A player's eyes are on the craft, so the charge shows there too while it is not full.
fn draw_heat(player: &Player, at: Vec2, tuning: &Tuning, scene: &mut Scene) {
    if tuning.overheat_time > 0 && player.charge < 1.0 {
        let below = vec2(at.x, (at.y + tuning.player_size * 0.9).min(tuning.field().h - 6.0));
        hud::draw_charge(player, Rect::centered(below, vec2(48.0, 4.0)), tuning, scene);
    }
    if player.hot_ticks > 0 {
        scene.text("overheated", tuning.inside(at - vec2(0.0, 52.0), 70.0), 22.0, Color::SUN);
    }
}
