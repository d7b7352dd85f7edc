//! Flappy's pictures, sounds and particles.

use stepcade::assets::{sound, sprite};
use stepcade::{Animation, Burst, Color, Sound, Sprite, art, vec2};

use super::scenery::Land;

/// The words, from `assets/text/*/flappy.properties`. `build.rs` lists those files.
pub const TEXT: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/flappy_text.rs"));

pub static COVER: Sprite = sprite!("flappy/cover");
pub static BIRD: Sprite = sprite!("flappy/bird").frames(8);
pub static BIRD_HIT: Sprite = sprite!("flappy/bird-hit");
pub static PIPE: Sprite = sprite!("flappy/pipe");
pub static PIPE_CAP: Sprite = sprite!("flappy/pipe-cap");
pub static MOVING_PIPE: Sprite = sprite!("flappy/pipe-moving");
pub static MOVING_PIPE_CAP: Sprite = sprite!("flappy/pipe-moving-cap");
pub static CLOUDS: Sprite = sprite!("flappy/clouds");
pub static STARS: Sprite = sprite!("flappy/stars");
pub static SUN: Sprite = sprite!("flappy/sun");
pub static MOON: Sprite = sprite!("flappy/moon");
pub static WIND: Sprite = sprite!("flappy/wind");
pub static ARROW: Sprite = sprite!("flappy/arrow");
pub static FLAG: Sprite = sprite!("flappy/flag").frames(2);
pub static SPROUT: Sprite = sprite!("flappy/look-sprout");
pub static PARTY_HAT: Sprite = sprite!("flappy/look-party-hat");
pub static PROPELLER: Sprite = sprite!("flappy/look-propeller");
pub static WIZARD_HAT: Sprite = sprite!("flappy/look-wizard-hat");
pub static CROWN: Sprite = sprite!("flappy/look-crown");
static FEATHER: Sprite = sprite!("flappy/feather");

/// What a mod can choose from.
pub static CAPS: &[&Sprite] = &[
    &PIPE_CAP,
    &MOVING_PIPE_CAP,
    &sprite!("flappy/mushroom-cap"),
    &sprite!("flappy/column-cap"),
    &sprite!("flappy/jaws-cap"),
    &sprite!("flappy/tunnel-cap"),
    &sprite!("flappy/fan-cap"),
    &sprite!("flappy/clockwork-cap"),
    &sprite!("flappy/waterfall-cap"),
    &sprite!("flappy/crystal-cap"),
];
pub static SHAFTS: &[&Sprite] = &[
    &PIPE,
    &MOVING_PIPE,
    &sprite!("flappy/mushroom"),
    &sprite!("flappy/column"),
    &sprite!("flappy/jaws"),
    &sprite!("flappy/tunnel"),
    &sprite!("flappy/fan"),
    &sprite!("flappy/clockwork"),
    &sprite!("flappy/waterfall"),
    &sprite!("flappy/crystal"),
];
pub static PRIZES: &[&Sprite] = &[&sprite!("flappy/cherry"), &sprite!("flappy/gem"), &sprite!("flappy/star")];

/// In the order in which a run comes to them.
pub static LANDS: [Land; 5] = [
    Land {
        title: "land.town",
        sky: [Color::hex(0x45b4f0), Color::hex(0xe4fbf5)],
        layers: &[
            (sprite!("flappy/hills"), 0.12),
            (sprite!("flappy/town"), 0.25),
            (sprite!("flappy/bushes"), 0.55),
        ],
        lights: Some((sprite!("flappy/town-lights"), 0.25)),
        ground: sprite!("flappy/ground"),
    },
    Land {
        title: "land.desert",
        sky: [Color::hex(0x5fc4e8), Color::hex(0xffeec2)],
        layers: &[(sprite!("flappy/desert-far"), 0.12), (sprite!("flappy/desert-near"), 0.3)],
        lights: None,
        ground: sprite!("flappy/desert-ground"),
    },
    Land {
        title: "land.sea",
        sky: [Color::hex(0x2fa4ee), Color::hex(0xc8f7f4)],
        layers: &[(sprite!("flappy/sea-far"), 0.12), (sprite!("flappy/sea-near"), 0.3)],
        lights: None,
        ground: sprite!("flappy/sea-ground"),
    },
    Land {
        title: "land.snow",
        sky: [Color::hex(0x7f9ff0), Color::hex(0xf4ecff)],
        layers: &[(sprite!("flappy/snow-far"), 0.12), (sprite!("flappy/snow-near"), 0.3)],
        lights: None,
        ground: sprite!("flappy/snow-ground"),
    },
    Land {
        title: "land.sky",
        sky: [Color::hex(0x8a7be8), Color::hex(0xffd9d0)],
        layers: &[(sprite!("flappy/sky-far"), 0.12), (sprite!("flappy/sky-near"), 0.3)],
        lights: None,
        ground: sprite!("flappy/sky-ground"),
    },
];

/// Each with the text key of its name.
pub static MEDALS: [(Sprite, &str); 4] = [
    (sprite!("flappy/medal-bronze"), "medal.bronze"),
    (sprite!("flappy/medal-silver"), "medal.silver"),
    (sprite!("flappy/medal-gold"), "medal.gold"),
    (sprite!("flappy/medal-platinum"), "medal.platinum"),
];

pub const WING_CYCLE: Animation = Animation::looping(&[0, 1, 2, 3, 4, 5, 6, 7], 3);
pub const FLUTTER: Animation = Animation::looping(&[0, 1], 14);

pub static WING_PUFF: Burst =
    Burst::new(&art::PUFF, 3).speed(1.2).drift(vec2(-3.0, 1.2)).life(20).width(14.0);
pub static SPARKLE: Burst = Burst::new(&art::SPARK, 6).speed(4.0).drift(vec2(-1.5, 0.0)).life(24).width(16.0);
pub static FIREWORK: Burst = Burst::new(&art::SPARK, 30).speed(10.0).gravity(0.08).life(55).tint(Color::SUN);
pub static SPORES: Burst =
    Burst::new(&art::PUFF, 8).speed(3.5).drift(vec2(-3.0, 0.0)).life(24).width(14.0).tint(Color::SUN);
pub static FEATHERS: Burst = Burst::new(&FEATHER, 14).speed(7.0).gravity(0.1).life(60).spinning();

pub static TUNE: Sound = sound!("flappy/tune");
pub static FLAP: Sound = sound!("flappy/flap");
pub static NUDGE: Sound = sound!("flappy/nudge");
pub static POINT: Sound = sound!("flappy/point");
pub static MEDAL: Sound = sound!("flappy/medal");
pub static CRASH: Sound = sound!("flappy/crash");
pub static PRIZE: Sound = sound!("flappy/prize");
pub static BOUNCE: Sound = sound!("flappy/bounce");
pub const SOUNDS: &[&Sound] = &[&FLAP, &POINT, &CRASH, &NUDGE, &MEDAL, &PRIZE, &BOUNCE];
