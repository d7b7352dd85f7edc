//! Measures mods that are as heavy as the limits allow: `cargo bench --bench mods`.

use std::time::Instant;

use stepcade::{Arcade, Button, Buttons, Input, Setup};

const LARGEST_FILE: usize = 256 * 1024;
const TICKS: u32 = 1200;
const ROUNDS: usize = 2;

fn main() {
    println!("playing\tmost things\tmean tick, ms\tslowest tick, ms\tslowest answer of the bot, ms");
    play(
        "flappy",
        "crowded",
        &numbered(500, |nth| format!("pipe.{nth}.y=300\npipe.{nth}.gap=500\npipe.{nth}.spacing=48\n")),
    );
    play("planes", "built in", "");
    play("planes", "crowded", &crowded_sky("circle(9)"));
    play("planes", "crowded, with near misses", &crowded_sky(FAR_APART));
    play("planes", "the same, with the slowest shots", &(crowded_sky(FAR_APART) + SLOWEST_SHOTS));
    play("brawler", "crowded", &crowded_ground());

    println!("\nreading 256 KiB\tms");
    let motion = "all(".to_owned() + &"then(down(1),1,down(1)),".repeat(10) + ")";
    read("longest motions", |nth| format!("wave.w{nth}.like=sea-1\nwave.w{nth}.motion={motion}\n"), 240);
    read("one key again and again", |_| "wave.sea-1.at=1\n".to_owned(), usize::MAX);
    read("too many rows", |nth| format!("wave.w{nth}.at=1\n"), usize::MAX);
    read("rows that are not there", |nth| format!("stage.{nth}.clear=1\n"), usize::MAX);
    read("no mod at all", |_| "a.b\n".to_owned(), usize::MAX);
}

fn numbered(count: usize, lines_for: impl Fn(usize) -> String) -> String {
    (1..=count).map(lines_for).collect()
}

const SLOWEST_SHOTS: &str =
    "shot_speed=1\npower=4\ncannon_interval=3\nevery_press_fires=true\ngame_height=1280\nplayer_y=1200\n";

/// Shots pass between the parts of this shape, and are tried against it on every tick.
const FAR_APART: &str = "circle_at(290,290,9),circle_at(-290,-290,9)";

/// The most enemies, each with the most guns and motions.
fn crowded_sky(shape: &str) -> String {
    let (guns, motion) = ("storm,".repeat(16), "sway(1,99),".repeat(14));
    let waves = numbered(9, |nth| format!("wave.w{nth}.like=all\n"));
    format!(
        "lives=6\nsafe_time=600\nplayer_core=1\ncraft=2\nstage.1.clear=true\n\
        enemy.scout.health=100000\nenemy.scout.shape={shape}\nenemy.scout.guns={guns}\n\
        gun.storm.bullets=48\ngun.storm.every=1\ngun.storm.gap=1\ngun.storm.muzzle=9,9\ngun.storm.aim=sway(1,99)\n\
        wave.all.stage=1\nwave.all.enemy=scout\nwave.all.count=40\nwave.all.gap=0\n\
        wave.all.motion=all(glide(0,500,99),all({motion}),all({motion}))\n{waves}"
    )
}

/// The most enemies, which all throw as often as they can.
fn crowded_ground() -> String {
    "health=10\nsafe_ticks=300\nenemy.turnip.chance=1\nenemy.turnip.group=8\nenemy.turnip.health=1000\n\
    attack.lunge.moves=kick(barrel,1)\nattack.lunge.every=10\nattack.lunge.warning=1\nattack.lunge.range=none\n\
    attack.lunge.recovery=0\nattack.lunge.steady=true\nshot.barrel.life=600\n"
        .to_owned()
        + &numbered(47, |nth| format!("enemy.e{nth}.like=turnip\n"))
}

fn arcade_of(game: &str) -> Setup {
    Arcade::new().setup(game, "arcade").expect("a game")
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Of several tries, the fastest is the one that no other program disturbed.
fn fastest(mut measure: impl FnMut() -> f64) -> f64 {
    (0..ROUNDS).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

fn play(game: &str, name: &str, text: &str) {
    let mut run = arcade_of(game).modded(text).expect("a mod").start(1);
    let (mut most_things, mut total, mut slowest, mut slowest_bot) = (0, 0.0, 0.0, 0.0);
    while run.ticks() < TICKS && !run.is_over() {
        let mut input = Input::default();
        slowest_bot = fastest(|| milliseconds(|| input = run.bot_input())).max(slowest_bot);
        if game == "planes" {
            input = Input::press(Buttons::from(Button::Primary).with(Button::Secondary));
        }
        let time = fastest(|| {
            let mut copy = run.clone();
            milliseconds(|| copy.tick(input))
        });
        run.tick(input);
        (total, slowest) = (total + time, time.max(slowest));
        most_things = run.state().entities.len().max(most_things);
    }
    let mean = total / f64::from(run.ticks());
    println!("{game}, {name}\t{most_things}\t{mean:.3}\t{slowest:.3}\t{slowest_bot:.3}");
}

/// A mod of Plane War, with the lines for 1 to `count` again and again until the file is full.
fn read(name: &str, lines_for: impl Fn(usize) -> String, count: usize) {
    let mut text = String::new();
    for lines in (1..=count).cycle().map(lines_for) {
        if text.len() + lines.len() > LARGEST_FILE {
            break;
        }
        text += &lines;
    }
    let setup = arcade_of("planes");
    println!(
        "{name}\t{:.1}",
        fastest(|| milliseconds(|| _ = setup.clone().modded(&text).map(|setup| setup.start(1))))
    );
}
