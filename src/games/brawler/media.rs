//! Brawler's pictures, sounds and particles.

use stepcade::assets::{sound, sprite};
use stepcade::{Burst, Color, Sound, Sprite, art, vec2};

/// The words, from `assets/text/*/brawler.properties`. `build.rs` lists those files.
pub const TEXT: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/brawler_text.rs"));

pub static COVER: Sprite = sprite!("brawler/cover");
pub static HERO: Sprite = sprite!("brawler/hero").frames(15);
pub static FIST: Sprite = sprite!("brawler/fist");
pub static MELON: Sprite = sprite!("brawler/melon");
pub static GOLD: Sprite = sprite!("brawler/coin");
pub static CHILLI: Sprite = sprite!("brawler/chilli");
pub static ALERT: Sprite = sprite!("brawler/alert");
pub static JUMP_ICON: Sprite = sprite!("brawler/jump");
pub static CROWN: Sprite = sprite!("brawler/crown");
pub static JEWEL: Sprite = sprite!("brawler/gem");
pub static ARROW: Sprite = sprite!("brawler/arrow");
pub static STALL: Sprite = sprite!("brawler/stall");
pub static GATE: Sprite = sprite!("brawler/gate");
pub static SPRING_PAD: Sprite = sprite!("brawler/spring");
pub static VENT: Sprite = sprite!("brawler/vent");
pub static JET: Sprite = sprite!("brawler/jet").frames(2);
pub static ICE: Sprite = sprite!("brawler/ice");
pub static BEAR: Sprite = sprite!("brawler/bear").frames(5);
pub static IRON_BEAR: Sprite = sprite!("brawler/iron-bear").frames(5);
static POW: Sprite = sprite!("brawler/pow").frames(3);

// What a mod can choose from. An enemy has five frames: two of walking, then winding up, attacking and hurt.
pub static ENEMIES: &[&Sprite] = &[
    &sprite!("brawler/turnip").frames(5),
    &sprite!("brawler/frog").frames(5),
    &sprite!("brawler/wasp").frames(5),
    &sprite!("brawler/knight").frames(5),
    &sprite!("brawler/boar").frames(5),
    &sprite!("brawler/athlete").frames(5),
    &sprite!("brawler/cactus").frames(5),
    &BEAR,
    &sprite!("brawler/dummy").frames(5),
    &sprite!("brawler/pitcher").frames(5),
    &sprite!("brawler/monkey").frames(5),
    &sprite!("brawler/pangolin").frames(5),
    &sprite!("brawler/penguin").frames(5),
    &sprite!("brawler/snowman").frames(5),
    &sprite!("brawler/lantern").frames(5),
    &sprite!("brawler/mantis").frames(5),
    &sprite!("brawler/vulture").frames(5),
    &IRON_BEAR,
];
pub static SHOTS: &[&Sprite] = &[
    &FIST,
    &sprite!("brawler/fire-fist"),
    &MELON,
    &sprite!("brawler/football"),
    &sprite!("brawler/burr"),
    &sprite!("brawler/barrel"),
    &sprite!("brawler/wave"),
    &sprite!("brawler/banana"),
    &sprite!("brawler/sickle"),
    &sprite!("brawler/bomb"),
    &sprite!("brawler/icicle"),
    &sprite!("brawler/ember"),
];
pub static PERKS: &[&Sprite] = &[
    &sprite!("brawler/big-heart"),
    &sprite!("brawler/long-arm"),
    &sprite!("brawler/wings"),
    &sprite!("brawler/boots"),
    &sprite!("brawler/basket"),
    &sprite!("brawler/mirror"),
    &sprite!("brawler/tea"),
    &sprite!("brawler/dragon"),
    &sprite!("brawler/bubble"),
    &sprite!("brawler/dare"),
];
pub static PRIZES: &[&Sprite] = &[&CROWN, &sprite!("brawler/belt"), &sprite!("brawler/badge")];
pub static TUNES: &[&Sound] =
    &[&sound!("brawler/tune"), &sound!("brawler/canyon"), &sound!("brawler/peaks"), &BOSS_TUNE];
pub static CRIES: &[&Sound] = &[&DEFEAT, &SLAM, &KICK, &COIN, &POWER];

// One picture, or one or two frames, for each landscape.
pub static FAR: [Sprite; 3] =
    [sprite!("brawler/forest-far"), sprite!("brawler/canyon-far"), sprite!("brawler/peaks-far")];
pub static NEAR: [Sprite; 3] =
    [sprite!("brawler/forest-near"), sprite!("brawler/canyon-near"), sprite!("brawler/peaks-near")];
pub static GROUND: [Sprite; 3] =
    [sprite!("brawler/forest-ground"), sprite!("brawler/canyon-ground"), sprite!("brawler/peaks-ground")];
pub static ORB: Sprite = sprite!("brawler/orb").frames(3);
pub static PROPS: Sprite = sprite!("brawler/props").frames(6);
pub static LEDGE: Sprite = sprite!("brawler/ledge");

pub static DUST: Burst = Burst::new(&art::PUFF, 5).speed(2.0).drift(vec2(0.0, -0.4)).life(18).width(16.0);
pub static SMOKE: Burst = Burst::new(&art::PUFF, 9).speed(4.5).life(26).width(30.0);
pub static IMPACT: Burst = Burst::new(&POW, 1).speed(0.0).life(12);
pub static SPARKS: Burst = Burst::new(&art::SPARK, 6).speed(8.0).life(20).width(16.0).tint(Color::SUN);
pub static CLANG: Burst = Burst::new(&art::SPARK, 5).speed(6.0).life(14).width(16.0);
pub static OUCH: Burst = Burst::new(&art::SPARK, 10).speed(8.0).life(28).tint(Color::CORAL);
pub static PULP: Burst =
    Burst::new(&art::PUFF, 18).speed(8.0).gravity(0.2).life(30).width(24.0).tint(Color::CORAL);
pub static GLITTER: Burst = Burst::new(&art::SPARK, 5).speed(3.0).life(20).width(16.0).tint(Color::SUN);
pub static SPRAY: Burst = Burst::new(&art::PUFF, 12).speed(7.0).life(22).width(16.0).tint(Color::TEAL);
pub static FIREWORKS: [Burst; 3] = [rocket(Color::SUN), rocket(Color::CORAL), rocket(Color::TEAL)];
pub static FIREWORK: Burst = Burst::new(&art::SPARK, 40).speed(16.0).gravity(0.1).life(70).tint(Color::SUN);

const fn rocket(color: Color) -> Burst {
    Burst::new(&art::SPARK, 24).speed(9.0).gravity(0.06).life(60).tint(color)
}

pub static BOSS_TUNE: Sound = sound!("brawler/boss");
pub static JUMP: Sound = sound!("brawler/jump");
pub static LAND: Sound = sound!("brawler/land");
pub static PUNCH: Sound = sound!("brawler/punch");
pub static THROW: Sound = sound!("brawler/throw");
pub static HIT: Sound = sound!("brawler/hit");
pub static DEFEAT: Sound = sound!("brawler/defeat");
pub static HURT: Sound = sound!("brawler/hurt");
pub static COIN: Sound = sound!("brawler/coin");
pub static HEAL: Sound = sound!("brawler/heal");
pub static POWER: Sound = sound!("brawler/power");
pub static KICK: Sound = sound!("brawler/kick");
pub static TELEGRAPH: Sound = sound!("brawler/telegraph");
pub static SLAM: Sound = sound!("brawler/slam");
pub static WARNING: Sound = sound!("brawler/warning");
pub static OVER: Sound = sound!("brawler/over");
pub static AMBUSH: Sound = sound!("brawler/ambush");
pub static DAZE: Sound = sound!("brawler/daze");
pub static ROAR: Sound = sound!("brawler/roar");
pub static POP: Sound = sound!("brawler/pop");
pub static SPRING: Sound = sound!("brawler/spring");
pub static STEAM: Sound = sound!("brawler/steam");
pub static GEM: Sound = sound!("brawler/gem");
pub static BUY: Sound = sound!("brawler/buy");
pub static CLEAR: Sound = sound!("brawler/clear");
pub static VICTORY: Sound = sound!("brawler/victory");
pub const SOUNDS: &[&Sound] = &[
    &JUMP, &LAND, &PUNCH, &THROW, &HIT, &DEFEAT, &HURT, &COIN, &HEAL, &POWER, &KICK, &TELEGRAPH, &SLAM,
    &WARNING, &OVER, &AMBUSH, &DAZE, &ROAR, &POP, &SPRING, &STEAM, &GEM, &BUY, &CLEAR, &VICTORY,
];
