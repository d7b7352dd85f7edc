//! What a mod can say about Brawler. The rows that it comes with are in `assets/content/brawler`.

use std::sync::Arc;

use stepcade::mods::table;
use stepcade::{Color, Sound, Sprite, Vec2};

use super::enemy::{Guard, Weakness};
use super::media::{CRIES, ENEMIES, PERKS, PRIZES, SHOTS, TUNES};
use super::moves::Move;
use super::perk::Effect;
use super::scenery::Landscape;
use super::shot::Flight;
use super::terrain::GroupShape;

table! {
    /// A kind of enemy, which turns up by chance or waits in an arena as a boss.
    pub struct Kind in "enemy" {
        /// Its picture, facing right.
        picture: &'static Sprite = "turnip" in ENEMIES, looks;
        /// Paints its picture over, and keeps the light and shade.
        color: Option<Color> = "none", looks;
        /// Plays as it is defeated, in place of the usual sound.
        sound: Option<&'static Sound> = "none" in CRIES, looks;
        /// How many punches defeat it.
        health: u32 = 2 in 1..=1000;
        /// What it does besides walking into the hero.
        attack: Option<Arc<Action>> = "none";
        /// The chance that a group stands on any one flat stretch.
        chance: f64 = 0.3 in 0.0..=1.0;
        /// How many make a group.
        group: u32 = 1 in 1..=8;
        /// The score from which it comes. On a fixed course, that of a typical run counts.
        from_score: u32 = 0 in 0..=1_000_000, "points";
        /// The score from which it comes only a third as often.
        rare_from: Option<u32> = "none" in 0..=1_000_000, "points";
        /// How fast it comes for the hero.
        speed: f64 = 1 in 0.0..=8.0, "px/tick";
        /// The heavier, the faster it falls and the less a blow moves it. At 0 it flies.
        mass: f64 = 1 in 0.0..=5.0;
        /// How high above the ground it stays, if it flies.
        hover: f64 = 125 in 40.0..=220.0, "px";
        /// It backs away from a hero who is nearer than this.
        keeps_away: f64 = 0 in 0.0..=350.0, "px";
        /// What protects it.
        guard: Option<Guard> = "none";
        /// What dazes it. It then has no guard, and blows count double.
        weakness: Option<Weakness> = "none";
        /// How long it stays dazed.
        daze: u32 = 120 in 1..=600, "ticks";
        /// Whether it and its shots are only for practice, and never hurt.
        harmless: bool = false;
        /// What defeating it earns.
        reward: u32 = 50 in 0..=100_000, "points";
        /// The width and height of the part that can be hit.
        size: Vec2 = "36, 42" in 12.0..=200.0, "px";
        /// How much taller than that its picture is.
        overhang: f64 = 24 in 0.0..=100.0, "px", looks;
        /// What it is called when it comes as a boss, if that is not its name.
        title: &'static str = "", looks;
        /// Words for the result of a run that has beaten it as a boss.
        trophy: &'static str = "", looks;
        /// The picture beside those words.
        prize: &'static Sprite = "crown" in PRIZES, looks;
        /// How to beat it, shown when it comes as a boss until it has been dazed.
        hint: &'static str = "", looks;
        /// The attack that a boss changes to at half its health.
        attack_2: Option<Arc<Action>> = "none";
    }
}

table! {
    /// An enemy winds up in plain sight, makes a move, and is then left open.
    pub struct Action in "attack" {
        /// Its moves, which are taken in turn.
        moves: Vec<Move> = "dash(6, 16)";
        /// The time from one attack to the next.
        every: u32 = 120 in 10..=1200, "ticks";
        /// How much of that it spends winding up.
        warning: u32 = 30 in 1..=300, "ticks";
        /// It does not wind up until the hero is this near.
        range: Option<f64> = 200 in 0.0..=800.0, "px";
        /// Whether it goes on through blows, which otherwise interrupt it.
        steady: bool = false;
        /// How long it is left open afterwards, when blows count double.
        recovery: u32 = 30 in 0..=600, "ticks";
    }
}

table! {
    /// Whatever is punched, thrown or kicked through the air, by either side.
    pub struct ShotKind in "shot", needs(&["fist", "uppercut", "fire-fist", "melon", "wave"]) {
        /// Its picture, facing right.
        picture: &'static Sprite = "melon" in SHOTS, looks;
        /// Paints its picture over, and keeps the light and shade.
        color: Option<Color> = "none", looks;
        /// How it travels.
        flight: Flight = "burst(0)";
        /// The heavier, the faster it falls.
        mass: f64 = 1 in 0.0..=3.0;
        /// The longest that it lasts.
        life: u32 = 240 in 1..=600, "ticks";
        /// What it takes from an enemy. The hero always loses one heart.
        damage: u32 = 3 in 0..=100;
        /// The velocity that it gives to a mass of 1, when it flies to the right.
        push: Vec2 = "5, -8" in -20.0..=20.0, "px/tick";
        /// Whether it gets past a shield.
        beats_shields: bool = true;
        /// The width and height of the part that hits.
        size: Vec2 = "24, 24" in 4.0..=120.0, "px";
        /// How much wider than that its picture is.
        overhang: f64 = 6 in 0.0..=60.0, "px", looks;
    }
}

table! {
    /// A group of columns that the ground is made of. Flat ground lies between the others.
    pub struct GroupKind in "terrain", needs(&["flat", "steps-up", "steps-down", "pit", "ledge"]) {
        /// What it is.
        shape: GroupShape = "flat";
        /// How often it follows flat ground, against the weights of the others.
        weight: u32 = 1 in 0..=100;
        /// Its smallest length.
        shortest: u32 = 3 in 1..=30, "columns";
        /// Its largest length. No pit is wider than the hero can jump.
        longest: u32 = 6 in 1..=30, "columns";
        /// The score from which it comes. On a fixed course, that of a typical run counts.
        from_score: u32 = 0 in 0..=1_000_000, "points";
    }
}

table! {
    /// A stretch of ground with an arena at its end. The last leads to the first.
    pub struct Stage in "stage", numbered, rows(1, 12) {
        /// Its name, on a banner at its start.
        title: &'static str = "", looks;
        /// Its sky and ground.
        landscape: Landscape = "forest", looks;
        /// Its music, up to the boss.
        tune: &'static Sound = "tune" in TUNES, looks;
        /// Its length up to the arena. The usual one is the number `stage_length`.
        length: Option<u32> = "none" in 10..=1000, "columns";
        /// The enemy that waits in the arena.
        boss: Option<Arc<Kind>> = "none";
        /// Whether getting through it wins the run.
        wins: bool = false;
        /// Enemies that stand in a row on level ground, when a run starts in this stage.
        opening: Vec<Arc<Kind>> = "none";
        /// How many perks the market after its arena offers.
        stalls: u32 = 0 in 0..=4;
    }
}

table! {
    /// A place where the way is barred until every wave of enemies is beaten.
    pub struct AmbushKind in "ambush" {
        /// The stage that it is in.
        stage: Arc<Stage> = required, owner;
        /// How far into the stage it lies. Beyond the stage's length it never comes.
        at: u32 = 100 in 0..=1000, "columns";
        /// How many waves come.
        waves: u32 = 3 in 1..=6;
        /// How many enemies make its first wave. Each later wave has one more.
        size: u32 = 3 in 1..=8;
        /// Who comes, in turn. With none, they are drawn from those that come by chance in that place.
        enemies: Vec<Arc<Kind>> = "none";
    }
}

table! {
    /// Something that coins buy at a market, and that lasts for the rest of the run.
    pub struct Perk in "perk" {
        /// Its picture.
        picture: &'static Sprite = "big-heart" in PERKS, looks;
        /// What it is called, if that is not its name.
        title: &'static str = "", looks;
        /// What it does, in a few words.
        about: &'static str = "", looks;
        /// What it costs, in coins.
        price: u32 = 50 in 0..=999;
        /// What it does.
        effects: Vec<Effect> = "hearts(1)";
    }
}
