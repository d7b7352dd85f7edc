//! Draws the hero.

use stepcade::{Animation, Color, Scene, Shape, Sprite, Stamp, Vec2, vec2};

use super::body::Body;
use super::hero::{Attack, Hero};
use super::media;

// The frames of the hero's strip.
const IDLE: Animation = Animation::looping(&[0, 1], 18);
const RUN: Animation = Animation::looping(&[2, 3, 4, 5, 6, 7], 4);
const RISE: u32 = 8;
const FALL: u32 = 9;
/// The four attacks follow in their own order.
const FIRST_ATTACK: u32 = 10;
const HURT: u32 = 14;

/// For each frame: where the top of the head is, from the feet, and how far it tilts in radians.
const HEAD: [(Vec2, f64); 15] = [
    (vec2(2.0, -57.0), 0.00),
    (vec2(5.0, -55.0), 0.09),
    (vec2(7.0, -56.0), 0.07),
    (vec2(8.0, -55.0), 0.10),
    (vec2(6.0, -60.0), 0.05),
    (vec2(7.0, -56.0), 0.07),
    (vec2(8.0, -55.0), 0.10),
    (vec2(6.0, -60.0), 0.05),
    (vec2(-4.0, -56.0), -0.17),
    (vec2(9.0, -55.0), 0.21),
    (vec2(11.0, -54.0), 0.07),
    (vec2(16.0, -54.0), 0.07),
    (vec2(-5.0, -56.0), -0.31),
    (vec2(9.0, -54.0), 0.07),
    (vec2(-15.0, -54.0), -0.52),
];

/// A character's picture goes this far below its feet.
const SOLE: f64 = 3.0;

/// Draws a character on its feet, `tall` pixels high. `height` squashes or stretches it, keeping its bulk.
pub(super) fn stand<'a>(
    picture: &'static Sprite,
    tall: f64,
    feet: Vec2,
    facing: f64,
    height: f64,
    scene: &'a mut Scene,
) -> &'a mut Stamp {
    let center = feet - vec2(0.0, (tall / 2.0 - SOLE) * height);
    scene
        .sprite(picture, center)
        .scale(tall / picture.size().y)
        .stretch(1.0 / height, height)
        .flip_x(facing < 0.0)
}

pub(super) fn draw_hero(hero: &Hero, body: Body, hat: Option<&'static Sprite>, scene: &mut Scene) {
    let time = scene.time();
    if hero.health == 0 {
        // The run is over and the state is still, so the tumble is worked out from the time since.
        let since = (scene.idle() - 10.0).max(0.0);
        let flight = vec2(-hero.facing * 1.5 * since, 0.3 * since * since - 10.0 * since);
        stand(&media::HERO, media::HERO.size().y, body.feet() + flight, hero.facing, 1.0, scene)
            .frame(HURT)
            .rotate(-hero.facing * since * 0.12);
        return;
    }
    let frame = match body.velocity {
        _ if hero.stun > 0 => HURT,
        _ if hero.is_attacking() => FIRST_ATTACK + hero.attack as u32,
        Vec2 { y, .. } if !body.is_standing => {
            if y < 1.0 {
                RISE
            } else {
                FALL
            }
        }
        Vec2 { x, .. } if x.abs() > 0.5 => RUN.frame(time),
        _ => IDLE.frame(time),
    };
    let squash = f64::from(8_u32.saturating_sub(hero.since_landing)) * 0.03;
    let stretch = (-body.velocity.y - 6.0).clamp(0.0, 8.0) * 0.025;
    // The glow flickers as the power runs out.
    if hero.power > 90 || hero.power % 16 > 7 {
        let (center, radius) = (body.center() - vec2(0.0, 4.0), 44.0 + 3.0 * scene.wave(0.4));
        scene.circle(center, radius, Color::CREAM.alpha(0.3));
        scene.outline(Shape::Circle(center, radius), 4.0, Color::SUN);
    }
    let is_faint = hero.stun == 0 && hero.safety % 12 > 5;
    let flash = scene.hit_flash(hero.stun > 10);
    let (height, alpha) = (1.0 + stretch - squash, if is_faint { 0.45 } else { 1.0 });
    let stamp = stand(&media::HERO, media::HERO.size().y, body.feet(), hero.facing, height, scene);
    stamp.frame(frame).tint(flash).alpha(alpha);
    if let Some(hat) = hat {
        let (head, tilt) = HEAD[frame as usize];
        let middle = head + vec2(0.0, -12.0).rotated(tilt);
        let at = body.feet() + vec2(middle.x * hero.facing / height, middle.y * height);
        scene.sprite(hat, at).width(44.0).flip_x(hero.facing < 0.0).rotate(tilt * hero.facing).alpha(alpha);
    }
    if hero.perks.has_bubble() {
        let (center, radius) = (body.center() - vec2(0.0, 6.0), 42.0 + scene.wave(0.1));
        scene.circle(center, radius, Color::TEAL.alpha(0.15));
        scene.outline(Shape::Circle(center, radius), 2.5, Color::WHITE.alpha(0.8));
    }
}

/// A fist that has hit is out of play, but should be seen through the hit-stop and on its way back.
pub(super) fn draw_returning_fist(hero: &Hero, center: Vec2, scene: &mut Scene) {
    if hero.is_attacking() && hero.attack != Attack::Throw && hero.stun == 0 {
        let reach = 56.0 - f64::from(hero.since_attack.saturating_sub(5)) * 6.0;
        let lift = if hero.attack == Attack::Uppercut { -16.0 } else { 2.0 };
        scene
            .sprite(&media::FIST, center + vec2(hero.facing * reach, lift))
            .width(36.0)
            .flip_x(hero.facing < 0.0);
    }
}
