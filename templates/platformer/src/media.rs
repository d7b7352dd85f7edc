//! The words, pictures and sounds. Any paint program opens the PNG files.

use stepcade::{Animation, Burst, Color, Sound, Sprite, art};

pub const TEXT: &[(&str, &str)] =
    &[("en", include_str!("../assets/en.properties")), ("zh-CN", include_str!("../assets/zh-CN.properties"))];

pub static FOX: Sprite = Sprite::png("fox", include_bytes!("../assets/fox.png")).grid(4, 2).pixel_art(2);
pub const STAND: Animation = Animation::looping(&[0, 0, 0, 0, 0, 0, 0, 1], 14);
pub const RISING: u32 = 2;
pub const FALLING: u32 = 3;
pub const RUN: Animation = Animation::looping(&[4, 5, 6, 7], 5);

pub static THINGS: Sprite =
    Sprite::png("things", include_bytes!("../assets/things.png")).grid(4, 3).pixel_art(2);
pub const SPIN: Animation = Animation::looping(&[0, 1, 2, 3], 8);
pub const CRAWL: Animation = Animation::looping(&[4, 5], 14);
pub const FLUTTER: Animation = Animation::looping(&[6, 7], 12);
pub const FULL_HEART: u32 = 8;
pub const EMPTY_HEART: u32 = 9;

pub static TILES: Sprite =
    Sprite::png("tiles", include_bytes!("../assets/tiles.png")).grid(4, 2).pixel_art(2);
pub static HILLS: Sprite = Sprite::png("hills", include_bytes!("../assets/hills.png")).pixel_art(2);
pub static CLOUDS: Sprite = Sprite::png("clouds", include_bytes!("../assets/clouds.png")).pixel_art(2);
pub static COVER: Sprite = Sprite::png("cover", include_bytes!("../assets/cover.png")).pixel_art(1);

/// The colour at the foot of the hills.
pub const FOREST: Color = Color::hex(0x3f9f93);
/// The top and the bottom of the sky, for each level.
pub const SKIES: [[Color; 2]; 3] = [
    [Color::hex(0x45b4f0), Color::hex(0xd9f0fc)],
    [Color::hex(0x8a7be8), Color::hex(0xffd9a0)],
    [Color::hex(0x17153d), Color::hex(0x5b4fb8)],
];

pub static SPLASH: Burst =
    Burst::new(&art::PUFF, 10).speed(3.5).gravity(0.15).width(12.0).tint(Color::hex(0x8a7be8));

pub static JUMP: Sound = Sound::new("jump", "triangle volume 25 decay 140 slide 9 glide 110: g4");
pub static CHIME: Sound = Sound::new("coin", "tempo 700\nbell decay 220: a5 e6");
pub static STOMP: Sound = Sound::new("stomp", "triangle volume 30 decay 130 slide -10 glide 90: d4");
pub static OUCH: Sound = Sound::new("ouch", "pulse volume 12 decay 400 slide -14 glide 400: e4-");
pub static FANFARE: Sound = Sound::new("flag", "tempo 440\npulse volume 12: d5 f# a d6--");
pub static TUNE: Sound = Sound::new("tune", include_str!("../assets/tune.sound"));
pub const SOUNDS: &[&Sound] = &[&JUMP, &CHIME, &STOMP, &OUCH, &FANFARE];
