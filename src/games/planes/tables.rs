//! What a mod can say about Plane War. The rows that it comes with are in `assets/content/planes`.

use std::sync::Arc;

use stepcade::mods::table;
use stepcade::{Color, Motion, Shape, Sound, Sprite, Vec2};

use super::bullet::Ammo;
use super::gun::Aim;
use super::media::{CRASHES, ENEMIES, LANDS, TUNES};
use super::pickup::Gift;

table! {
    /// A kind of enemy, from the smallest scout to a boss.
    pub struct Kind in "enemy", needs(&["enemy"]) {
        /// Its picture, facing down.
        picture: &'static Sprite = "enemy" in ENEMIES, looks;
        /// Paints its picture over, and keeps the light and shade.
        color: Option<Color> = "none", looks;
        /// Plays as it is destroyed, in place of the usual blast.
        sound: Option<&'static Sound> = "none" in CRASHES, looks;
        /// How much damage destroys it.
        health: f64 = 20 in 1.0..=100_000.0;
        /// The guns that it fires.
        guns: Vec<Arc<Gun>> = "none";
        /// The width and height that its picture is fitted into.
        size: Vec2 = "56, 56" in 8.0..=300.0, "px";
        /// The part of it that can be hit.
        shape: Shape = "circle(23)";
        /// The share of a cannon shot's damage that it shrugs off.
        armour: f64 = 0 in 0.0..=1.0;
        /// The radius of a dome in which the cannon cannot hurt enemies that have no dome of their own.
        dome: f64 = 0 in 0.0..=300.0, "px";
        /// What destroying it earns.
        points: u32 = 100 in 0..=100_000, "points";
        /// How many stars it leaves behind.
        stars: u32 = 1 in 0..=50;
        /// Whether letting it past costs the penalty.
        must_be_stopped: bool = true;
        /// The guns of a second phase. The phases share its health equally.
        guns_2: Vec<Arc<Gun>> = "none";
        /// The guns of a third phase.
        guns_3: Vec<Arc<Gun>> = "none";
        /// Fired once, as it is destroyed.
        last_volley: Option<Arc<Gun>> = "none";
        /// Turns its picture.
        spin: f64 = 0 in -0.5..=0.5, "rad/tick", looks;
        /// Where rotors spin on top of it, from its centre.
        rotors: Vec<Vec2> = "none" in -150.0..=150.0, "px", looks;
        /// What it is called when it comes as a boss, if that is not its name. In a wave, a title makes it a mid-boss.
        title: &'static str = "", looks;
        /// Words for the result of a run that has beaten it as a boss.
        trophy: &'static str = "", looks;
    }
}

table! {
    /// Every so often a gun fires a burst of volleys, and each volley is a fan of bullets.
    pub struct Gun in "gun", rows(0, 128), needs(&["revenge"]) {
        /// Where it points.
        aim: Aim = "player";
        /// What it fires.
        ammo: Ammo = "plain";
        /// The bullets in a volley.
        bullets: u32 = 1 in 1..=48;
        /// The angle between them; 1.57 is a right angle.
        spread: f64 = 0.25 in 0.0..=3.0, "rad";
        /// Whether to space them evenly all the way round instead.
        ring: bool = false;
        /// How fast they fly.
        speed: f64 = 3.2 in 0.5..=12.0, "px/tick";
        /// The time before the first burst.
        delay: u32 = 40 in 0..=1200, "ticks";
        /// The time from the start of one burst to the next.
        every: u32 = 120 in 1..=1200, "ticks";
        /// The volleys in a burst.
        volleys: u32 = 1 in 1..=32;
        /// The time between them.
        gap: u32 = 8 in 1..=120, "ticks";
        /// Where it is, from the enemy's centre. One that is off the middle has a mirrored twin.
        muzzle: Vec2 = "0, 20" in -150.0..=150.0, "px";
    }
}

table! {
    /// A motion with a name, which waves, bosses and other motions can use.
    pub struct NamedMotion in "motion" {
        /// How it moves.
        path: Motion = "down(2.7)";
    }
}

table! {
    /// Some enemies of one kind, one after another.
    pub struct Wave in "wave", rows(0, 400) {
        /// The stage that it is part of.
        stage: Arc<Stage> = required, owner;
        /// When the first comes, from the start of the stage. Without fixed_course, time hurries while the sky is empty.
        at: f64 = 0 in 0.0..=600.0, "s";
        /// What comes.
        enemy: Arc<Kind> = required;
        /// How each moves, from just above the field. One that is still there after a minute flies away.
        motion: Motion = "down(2.7)";
        /// How many come.
        count: u32 = 1 in 1..=40;
        /// The time between them; 0 sends them side by side.
        gap: u32 = 20 in 0..=600, "ticks";
        /// Where the first enters, as a share of the field's width.
        x: f64 = 0.5 in 0.0..=1.0;
        /// Added to x for each further one.
        step: f64 = 0 in -0.5..=0.5;
        /// Whether each has a mirrored twin.
        twins: bool = false;
        /// Whether the seed may swap its left and right.
        may_mirror: bool = true;
        /// What each leaves behind.
        gift: Option<Gift> = "none";
        /// The seed shuffles the times of a stage's waves that share a group; 0 is no group.
        group: u32 = 0 in 0..=99;
        /// Whether it brings no time of its own to its group. For each spare, the seed leaves one of the group out.
        spare: bool = false;
        /// How far the seed may move it to either side, as a share of the field's width.
        scatter: f64 = 0 in 0.0..=0.5;
        /// Words that show as it comes.
        caption: &'static str = "", looks;
    }
}

table! {
    /// A stage is its waves, and then its boss. The last wins the run, or with the key loops leads to the first.
    pub struct Stage in "stage", numbered, rows(1, 9) {
        /// Its name, on a banner at its start.
        title: &'static str = "", looks;
        /// Whether getting through it wins the run.
        wins: bool = false;
        /// The enemy to beat at its end.
        boss: Option<Arc<Kind>> = "none";
        /// A second boss, which comes when the first is beaten.
        encore: Option<Arc<Kind>> = "none";
        /// How the boss moves. One that leaves the field comes in again.
        boss_motion: Motion = "then(glide(0, 300, 90), 90, sway(90, 420))";
        /// What the boss leaves behind.
        boss_gift: Option<Gift> = "none";
        /// Scales the health of its waves, to keep up with the craft's upgrades.
        toughness: f64 = 1 in 0.1..=10.0, "×";
        /// Scales how fast its bullets fly and how often they come, also those of its boss.
        pace: f64 = 1 in 0.5..=2.0, "×";
        /// The ground below.
        land: &'static Sprite = "land-sea" in LANDS, looks;
        /// How opaque its clouds are.
        clouds: f64 = 0.4 in 0.0..=1.0, looks;
        /// Its music.
        tune: &'static Sound = "stage-1" in TUNES, looks;
    }
}
