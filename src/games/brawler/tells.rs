//! Marks that say where an attack will go. Each of a boss's moves has its own, so that it can be read at a glance.

use stepcade::{Color, Scene, Shape, Vec2, vec2};

use super::enemy::{Enemy, State, Weakness};
use super::moves::Move;
use super::terrain::column_at;
use super::{Brawler, FIELD, media};

pub(super) fn draw(game: &Brawler, scene: &mut Scene) {
    for shot in game.shots.iter().filter(|shot| shot.is_raining()) {
        draw_landing_place(game, shot.body.center().x, 18.0, scene);
    }
    let Some(boss) = game.boss() else { return };
    if boss.can_be_dazed_by(Weakness::Stomp) && boss.state == State::Approaching {
        let overhead =
            boss.body.feet() - vec2(0.0, boss.kind.size.y + boss.kind.overhang + 4.0 * scene.wave(0.15));
        scene.sprite(&media::ARROW, overhead).width(28.0).rotate(std::f64::consts::FRAC_PI_2);
    }
    let (hero, center) = (game.hero.body.center(), boss.body.center());
    match (boss.state, boss.current_move()) {
        (State::WindingUp, Some(Move::Dash { speed, ticks })) => {
            draw_track(game, boss, speed * f64::from(ticks), scene)
        }
        (State::WindingUp, Some(Move::Leap { .. } | Move::Quake { .. })) => {
            draw_landing_place(game, hero.x, boss.body.rect.w / 2.0, scene);
        }
        (State::Attacking, Some(Move::Leap { ticks } | Move::Quake { ticks })) => {
            let landing = center.x + boss.body.velocity.x * f64::from(ticks.saturating_sub(boss.age));
            draw_landing_place(game, landing, boss.body.rect.w / 2.0, scene);
        }
        (State::WindingUp, Some(Move::Dive { .. })) => {
            let way = (hero - center).direction();
            for step in 2..(hero.distance(center) / 44.0).min(20.0) as u32 {
                draw_arrow(center + way * (f64::from(step) * 44.0), scene).rotate(way.angle());
            }
        }
        // What it is about to throw shows in a bubble.
        (
            State::WindingUp,
            Some(
                Move::Kick { shot, .. }
                | Move::Lob { shot, .. }
                | Move::Shoot { shot, .. }
                | Move::Rain { shot, .. },
            ),
        ) => {
            let at = center + vec2(boss.facing * (boss.body.rect.w / 2.0 + 42.0), -30.0);
            scene.circle(at, 24.0, Color::CREAM.alpha(0.85));
            scene.outline(Shape::Circle(at, 24.0), 3.0, Color::CORAL);
            scene.sprite(shot.picture, at).fit(vec2(34.0, 34.0)).recolor(shot.color);
        }
        _ => (),
    }
}

/// Arrows along the ground, as far as a dash will go.
fn draw_track(game: &Brawler, boss: &Enemy, length: f64, scene: &mut Scene) {
    let start = boss.body.center().x + boss.facing * boss.body.rect.w / 2.0;
    for step in 1..=(length.min(FIELD.x) / 44.0) as u32 {
        let x = start + boss.facing * f64::from(step) * 44.0;
        draw_arrow(vec2(x, game.terrain.top(column_at(x)) - 16.0), scene).flip_x(boss.facing < 0.0);
    }
}

fn draw_arrow(at: Vec2, scene: &mut Scene) -> &mut stepcade::Stamp {
    scene.sprite(&media::ARROW, at).width(28.0).recolor(Some(Color::CORAL)).alpha(0.8)
}

/// A bar on the ground, with an arrow that points at it.
fn draw_landing_place(game: &Brawler, x: f64, half_width: f64, scene: &mut Scene) {
    let (at, half) = (vec2(x, game.terrain.top(column_at(x)) + 3.0), vec2(half_width, 0.0));
    scene.line(at - half, at + half, 12.0, Color::INK);
    scene.line(at - half, at + half, 7.0, Color::CORAL);
    draw_arrow(at + vec2(0.0, -24.0 + 3.0 * scene.wave(0.25)), scene).rotate(std::f64::consts::FRAC_PI_2);
}
