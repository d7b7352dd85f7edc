//! Flappy's pictures, sounds and particles.

use stepcade::assets::{sound, sprite};
use stepcade::{Animation, Burst, Color, Sound, Sprite, art, vec2};

/// The words, from `assets/text/*/flappy.properties`. `build.rs` lists those files.
pub const TEXT: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/flappy_text.rs"));

pub static COVER: Sprite = sprite!("flappy/cover");
pub static BIRD: Sprite = sprite!("flappy/bird").frames(8);
pub static BIRD_HIT: Sprite = sprite!("flappy/bird-hit");
pub static PIPE: Sprite = sprite!("flappy/pipe");
pub static PIPE_CAP: Sprite = sprite!("flappy/pipe-cap");
pub static MOVING_PIPE: Sprite = sprite!("flappy/pipe-moving");
pub static MOVING_PIPE_CAP: Sprite = sprite!("flappy/pipe-moving-cap");
pub static GROUND: Sprite = sprite!("flappy/ground");
pub static BUSHES: Sprite = sprite!("flappy/bushes");
pub static TOWN: Sprite = sprite!("flappy/town");
pub static TOWN_LIGHTS: Sprite = sprite!("flappy/town-lights");
pub static HILLS: Sprite = sprite!("flappy/hills");
pub static CLOUDS: Sprite = sprite!("flappy/clouds");
pub static STARS: Sprite = sprite!("flappy/stars");
pub static SUN: Sprite = sprite!("flappy/sun");
pub static MOON: Sprite = sprite!("flappy/moon");
static FEATHER: Sprite = sprite!("flappy/feather");

/// Each with the text key of its name.
pub static MEDALS: [(Sprite, &str); 4] = [
    (sprite!("flappy/medal-bronze"), "medal.bronze"),
    (sprite!("flappy/medal-silver"), "medal.silver"),
    (sprite!("flappy/medal-gold"), "medal.gold"),
    (sprite!("flappy/medal-platinum"), "medal.platinum"),
];

pub const WING_CYCLE: Animation = Animation::looping(&[0, 1, 2, 3, 4, 5, 6, 7], 3);

pub static WING_PUFF: Burst =
    Burst::new(&art::PUFF, 3).speed(1.2).drift(vec2(-3.0, 1.2)).life(20).width(14.0);
pub static SPARKLE: Burst = Burst::new(&art::SPARK, 6).speed(4.0).drift(vec2(-1.5, 0.0)).life(24).width(16.0);
pub static FIREWORK: Burst = Burst::new(&art::SPARK, 30).speed(10.0).gravity(0.08).life(55).tint(Color::SUN);
pub static FEATHERS: Burst = Burst::new(&FEATHER, 14).speed(7.0).gravity(0.1).life(60).spinning();

pub static TUNE: Sound = sound!("flappy/tune");
pub static FLAP: Sound = sound!("flappy/flap");
pub static NUDGE: Sound = sound!("flappy/nudge");
pub static POINT: Sound = sound!("flappy/point");
pub static MEDAL: Sound = sound!("flappy/medal");
pub static CRASH: Sound = sound!("flappy/crash");
pub const SOUNDS: &[&Sound] = &[&FLAP, &POINT, &CRASH, &NUDGE, &MEDAL];
