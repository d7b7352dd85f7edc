//! Plane War's pictures, sounds and particles. Those of the craft are in `craft`.

use stepcade::assets::{sound, sprite};
use stepcade::{Animation, Burst, Color, Sound, Sprite, art, vec2};

/// The words, from `assets/text/*/planes.properties`. `build.rs` lists those files.
pub const TEXT: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/planes_text.rs"));

use super::shot::Weapon;

pub static COVER: Sprite = sprite!("planes/cover");
pub static FLAME: Sprite = sprite!("planes/flame").frames(2);
pub static ROTOR: Sprite = sprite!("planes/rotor").frames(3);
pub static PELLET: Sprite = sprite!("planes/pellet");
pub static BOLT: Sprite = sprite!("planes/bolt").frames(2);
pub static BULLET: Sprite = sprite!("planes/bullet").frames(4);
pub static AMMO: Sprite = sprite!("planes/ammo").frames(4);
pub static STAR: Sprite = sprite!("planes/star").frames(3);
pub static GIFT: Sprite = sprite!("planes/gift").frames(4);
pub static CLOUD: Sprite = sprite!("planes/cloud");
pub static BOMB_ICON: Sprite = sprite!("planes/icon-bomb");
pub static LIGHTNING_ICON: Sprite = sprite!("planes/icon-lightning");
pub static DOUBLE: Sprite = sprite!("planes/double");
pub static CLOCK: Sprite = sprite!("planes/icon-clock");
pub static MERIT: Sprite = sprite!("planes/merit").frames(2);
pub static MEDAL: Sprite = sprite!("planes/medal").frames(3);
static FIREBALL: Sprite = sprite!("planes/blast").frames(6);

// What a mod can choose from. An enemy's second frame shows while it is hit.
pub static ENEMIES: &[&Sprite] = &[
    &sprite!("planes/enemy").frames(2),
    &sprite!("planes/fighter"),
    &sprite!("planes/dart"),
    &sprite!("planes/chopper"),
    &sprite!("planes/mine"),
    &sprite!("planes/ironclad"),
    &sprite!("planes/spinner"),
    &sprite!("planes/bomber"),
    &sprite!("planes/courier"),
    &sprite!("planes/turtle"),
    &sprite!("planes/puffer"),
    &sprite!("planes/goldfish"),
    &sprite!("planes/boulder"),
    &sprite!("planes/lancer"),
    &sprite!("planes/serpent"),
    &sprite!("planes/coil"),
    &sprite!("planes/bat"),
    &sprite!("planes/mortar"),
    &sprite!("planes/missile"),
    &sprite!("planes/warden"),
    &sprite!("planes/whale"),
    &sprite!("planes/scorpion"),
    &sprite!("planes/owl"),
    &sprite!("planes/boss-crab"),
    &sprite!("planes/boss-moth"),
    &sprite!("planes/boss-jelly"),
    &sprite!("planes/boss-eye"),
];
pub static LANDS: &[&Sprite] =
    &[&sprite!("planes/land-sea"), &sprite!("planes/land-canyon"), &sprite!("planes/land-city")];
pub static TUNES: &[&Sound] =
    &[&sound!("planes/stage-1"), &sound!("planes/stage-2"), &sound!("planes/stage-3"), &BOSS_TUNE];
pub static CRASHES: &[&Sound] = &[&EXPLODE, &EXPLODE_BIG, &BOMB, &SHIELD, &UPGRADE];

pub const FLICKER: Animation = Animation::looping(&[0, 1], 3);
pub const ROTOR_SPIN: Animation = Animation::looping(&[0, 1, 2], 2);
pub const STAR_SPIN: Animation = Animation::looping(&[0, 0, 1, 2, 1], 5);
pub const ROUND_BULLET: Animation = Animation::looping(&[0, 1], 12);
pub const AIMED_BULLET: Animation = Animation::looping(&[2, 3], 12);

pub const ICE: Color = Color::hex(0xc8f7f4);

pub static BLAST: Burst = Burst::new(&FIREBALL, 1).speed(0.5).life(26);
pub static BIG_BLAST: Burst = Burst::new(&FIREBALL, 5).speed(4.0).life(36).width(96.0);
pub static BOSS_BLAST: Burst = Burst::new(&FIREBALL, 18).speed(12.0).life(55).width(96.0);
pub static DEBRIS: Burst = Burst::new(&art::SPARK, 5).speed(7.0).life(22).width(14.0).tint(Color::CREAM);
pub static GLITTER: Burst = Burst::new(&art::SPARK, 14).speed(8.0).life(32).width(20.0).tint(Color::SUN);
pub static SHARDS: Burst = Burst::new(&art::SPARK, 18).speed(9.0).life(32).width(20.0).tint(ICE);
pub static FIZZLE: Burst = Burst::new(&art::SPARK, 2).speed(3.0).life(16).width(20.0).tint(Color::SUN);
pub static DOUBLED: Burst = Burst::new(&DOUBLE, 1).speed(0.0).life(50);
pub static SMOKE: Burst = Burst::new(&art::PUFF, 2).speed(1.6).drift(vec2(0.0, 2.5)).life(36).width(24.0);
pub static FIREWORKS: [Burst; 3] = [firework(Color::SUN), firework(Color::CORAL), firework(Color::TEAL)];
static SPARK: Burst = Burst::new(&art::SPARK, 1).speed(3.0).life(10).width(20.0).tint(ICE);
static RICOCHET: Burst = Burst::new(&art::PUFF, 1).speed(4.0).drift(vec2(0.0, 4.0)).life(14).width(12.0);
static ARC: Burst = Burst::new(&art::SPARK, 6).speed(7.0).life(16).width(20.0).tint(Color::SUN);

const fn firework(color: Color) -> Burst {
    Burst::new(&art::SPARK, 40).speed(8.0).gravity(0.05).life(70).width(26.0).tint(color)
}

/// What flies off where a shot lands.
pub fn sparks(weapon: Weapon, is_armoured: bool) -> &'static Burst {
    match weapon {
        Weapon::Lightning => &ARC,
        Weapon::Cannon if is_armoured => &RICOCHET,
        Weapon::Cannon => &SPARK,
    }
}

pub static BOSS_TUNE: Sound = sound!("planes/boss");
pub static CANNON: Sound = sound!("planes/cannon");
pub static LIGHTNING: Sound = sound!("planes/lightning");
pub static BOMB: Sound = sound!("planes/bomb");
pub static HIT: Sound = sound!("planes/hit");
pub static EXPLODE: Sound = sound!("planes/explode");
pub static EXPLODE_BIG: Sound = sound!("planes/explode-big");
pub static ENEMY_SHOT: Sound = sound!("planes/enemy-shot");
pub static PICKUP: Sound = sound!("planes/pickup");
pub static UPGRADE: Sound = sound!("planes/upgrade");
pub static SHIELD: Sound = sound!("planes/shield");
pub static HURT: Sound = sound!("planes/hurt");
pub static PENALTY: Sound = sound!("planes/penalty");
pub static WARNING: Sound = sound!("planes/warning");
pub static STAGE_CLEAR: Sound = sound!("planes/stage-clear");
pub static GRAZE: Sound = sound!("planes/graze");
pub static CLOSE_KILL: Sound = sound!("planes/close-kill");
pub static OVERHEAT: Sound = sound!("planes/overheat");
pub static BEAM: Sound = sound!("planes/beam");
pub static VICTORY: Sound = sound!("planes/victory");
#[rustfmt::skip]
pub const SOUNDS: &[&Sound] = &[
    &CANNON, &HIT, &EXPLODE, &LIGHTNING, &PICKUP, &ENEMY_SHOT, &UPGRADE, &PENALTY, &HURT, &BOMB, &SHIELD,
    &CLOSE_KILL, &GRAZE, &OVERHEAT, &EXPLODE_BIG, &WARNING, &STAGE_CLEAR, &BEAM, &VICTORY,
];
