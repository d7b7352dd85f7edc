//! A model of a person who plays Brawler. It knows where its own hero is, but sees everything else late, and guesses
//! the rest from how things were moving.

use std::collections::VecDeque;

use stepcade::{Button, Buttons, Input, Random, Rect, Run, RunState, Thing};

/// It thinks again every this many ticks.
pub const GLANCE: u32 = 2;
const SCREEN_WIDTH: f64 = 800.0;
const RUN_SPEED: f64 = 4.6;
/// How long it stands at a stall to read its card.
const READING_TICKS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Skill {
    pub name: &'static str,
    /// How old its picture of the world is, in ticks.
    pub delay: u32,
    /// The standard deviation of its timing, in ticks.
    pub noise: f64,
    /// A lapse, in which its fingers stay as they are, comes this often on average, and lasts so long.
    pub lapse_every: u32,
    pub lapse_ticks: u32,
    /// The ticks from one punch to the next.
    pub punch_every: u32,
    /// The share of the time in which it looks out for attacks, and for things to pick up.
    pub heed: f64,
}

pub const NOVICE: Skill =
    Skill { name: "novice", delay: 22, noise: 5.0, lapse_every: 300, lapse_ticks: 30, punch_every: 16, heed: 0.5 };
pub const AVERAGE: Skill =
    Skill { name: "average", delay: 16, noise: 3.0, lapse_every: 600, lapse_ticks: 24, punch_every: 12, heed: 0.8 };
pub const EXPERT: Skill =
    Skill { name: "expert", delay: 12, noise: 1.5, lapse_every: 1800, lapse_ticks: 16, punch_every: 10, heed: 0.97 };

#[derive(Default)]
struct Wish {
    run: f64,
    jump: bool,
    punch: bool,
    throw: bool,
    drop: bool,
}

pub struct Model {
    skill: Skill,
    random: Random,
    /// What it has been shown, from the oldest, which is what it sees now.
    sights: VecDeque<Vec<Thing>>,
    held: Buttons,
    /// How many ticks too early it acts just now, and whether it is looking out.
    error: f64,
    is_heeding: bool,
    lapse_until: u32,
    jumped_at: u32,
    punched_at: u32,
    thrown_at: u32,
    /// The stall that it has last come to, and when.
    stall: (f64, u32),
    /// Since when it has been after an item without getting one.
    greedy_since: u32,
}

pub fn number(thing: &Thing, name: &str) -> f64 {
    thing.number(name).unwrap_or(0.0)
}

fn is(thing: &Thing, name: &str) -> bool {
    number(thing, name) != 0.0
}

pub fn is_enemy(thing: &Thing) -> bool {
    thing.number("health").is_some()
}

pub fn is_on_screen(thing: &Thing, state: &RunState) -> bool {
    let (left, rect) = (number(&state.player, "camera"), thing.bounds);
    rect.right() > left && rect.x < left + SCREEN_WIDTH && rect.bottom() > 0.0
}

fn gap(one: Rect, other: Rect) -> f64 {
    (one.center().x - other.center().x).abs() - (one.w + other.w) / 2.0
}

/// -1 if `other` is to the left of `one`, else 1.
fn side(one: Rect, other: Rect) -> f64 {
    (other.center().x - one.center().x).signum()
}

impl Model {
    pub fn new(skill: Skill, seed: u32) -> Model {
        Model {
            skill,
            random: Random::new(!seed),
            sights: VecDeque::new(),
            held: Buttons::NONE,
            error: 0.0,
            is_heeding: true,
            lapse_until: 0,
            jumped_at: 0,
            punched_at: 0,
            thrown_at: 0,
            stall: (0.0, 0),
            greedy_since: 0,
        }
    }

    /// Plays until the run is over, or for an hour. `watch` gets the state at every glance, and `after_tick` the run.
    pub fn play(&mut self, run: &mut Run, mut watch: impl FnMut(&RunState), mut after_tick: impl FnMut(&Run)) {
        while !run.is_over() && run.ticks() < 216_000 {
            let state = run.state();
            watch(&state);
            let before = self.held;
            self.think(state);
            let buttons = [Button::Primary, Button::Secondary, Button::Special].into_iter();
            let pressed = buttons.filter(|&one| self.held.has(one) && !before.has(one));
            let mut input = pressed.fold(Input::hold(self.held), Input::with_press);
            for _ in 0..GLANCE {
                run.tick(input);
                after_tick(run);
                input = Input::hold(self.held);
            }
        }
    }

    fn think(&mut self, mut state: RunState) {
        let (now, skill) = (state.tick, self.skill);
        let things = std::mem::take(&mut state.entities);
        self.sights.push_back(things.into_iter().filter(|thing| is_on_screen(thing, &state)).collect());
        if self.sights.len() as u32 <= skill.delay / GLANCE {
            return;
        }
        let mut seen = self.sights.pop_front().unwrap();
        if self.random.chance(f64::from(GLANCE) / f64::from(skill.lapse_every)) {
            self.lapse_until = now + skill.lapse_ticks;
        }
        if now < self.lapse_until {
            return;
        }
        if now % 40 == 0 {
            // The sum of three even chances is close to a bell curve.
            self.error = (0..3).map(|_| self.random.between(-1.0, 1.0)).sum::<f64>() * skill.noise;
            self.is_heeding = self.random.chance(skill.heed);
        }
        for thing in &mut seen {
            let mut moved = thing.velocity * f64::from(skill.delay);
            // Falls and leaps are too curved to guess.
            moved.y *= f64::from(is(thing, "hostile") && thing.velocity.x.abs() > 1.0 && thing.kind != "football");
            thing.bounds = thing.bounds.moved(moved);
        }

        let hero = &state.player;
        let mut wish = self.fight(hero, &seen).unwrap_or_else(|| self.wander(hero, &seen, now));
        if self.is_heeding {
            self.dodge(hero, &seen, &mut wish);
        }
        self.mind_the_ground(hero, &seen, &mut wish);
        self.move_fingers(&wish, hero, now);
    }

    fn move_fingers(&mut self, wish: &Wish, hero: &Thing, now: u32) {
        let jumps = wish.jump && is(hero, "standing") && !self.held.has(Button::Primary) && now >= self.jumped_at + 10;
        let punches = wish.punch && now >= self.punched_at + self.skill.punch_every;
        let throws = wish.throw && !punches && now >= self.thrown_at + 120;
        for (does, at) in [(jumps, &mut self.jumped_at), (punches, &mut self.punched_at), (throws, &mut self.thrown_at)] {
            *at = if does { now } else { *at };
        }
        self.held = Buttons::NONE
            .with_if(Button::Left, wish.run < 0.0)
            .with_if(Button::Right, wish.run > 0.0)
            .with_if(Button::Down, wish.drop)
            .with_if(Button::Primary, jumps || self.held.has(Button::Primary) && now < self.jumped_at + 22)
            .with_if(Button::Secondary, punches)
            .with_if(Button::Special, throws);
    }

    /// Takes on the nearest enemy. It has read the hints that come with the bosses.
    fn fight(&mut self, hero: &Thing, seen: &[Thing]) -> Option<Wish> {
        let me = hero.bounds;
        let matters = |enemy: &&Thing| {
            let range = if side(me, enemy.bounds) > 0.0 { 320.0 } else { 110.0 };
            is_enemy(enemy) && (is(hero, "locked") || gap(me, enemy.bounds) < range && !is_pit_behind(me, enemy, seen))
        };
        let enemy = seen.iter().filter(matters).min_by_key(|enemy| gap(me, enemy.bounds) as i32)?;
        let (it, gap, side) = (enemy.bounds, gap(me, enemy.bounds), side(me, enemy.bounds));
        let is_facing = number(hero, "facing") == side;
        let turn = if is_facing { 0.0 } else { side };
        let (is_above, is_below) = (it.bottom() < me.center().y - 14.0, it.y > me.center().y + 22.0);
        let to_middle = (number(hero, "camera") + SCREEN_WIDTH / 2.0 - me.center().x).signum();
        let is_guarded = is(enemy, "guarded") && !is(hero, "power");
        let misjudged = self.error * RUN_SPEED;
        let mut wish = match enemy.kind {
            "boss-vulture" if is_above => Wish { run: if gap < 100.0 { to_middle } else { turn }, ..Wish::default() },
            "boss-bear" if is_guarded => Wish { run: if gap < 130.0 { -side } else { turn }, ..Wish::default() },
            "knight" | "boss-mantis" if is_guarded => {
                let is_over_it = gap < -me.w;
                Wish { run: if is_over_it { 0.0 } else { side }, jump: gap < 85.0 + misjudged, ..Wish::default() }
            }
            // Off its head, or down a step.
            _ if is_below && gap < 30.0 && is(hero, "standing") => Wish { run: 1.0, ..Wish::default() },
            _ => Wish {
                run: if gap > 56.0 + misjudged.min(10.0) { side } else { turn },
                jump: is_above && gap < 80.0 + misjudged && !is(enemy, "attacking"),
                punch: is_facing && !is_above && gap < 90.0 + misjudged.max(-20.0),
                ..Wish::default()
            },
        };
        wish.drop = is_below;
        wish.throw = self.is_heeding && is_facing && number(enemy, "health") > 2.0 && (110.0..300.0).contains(&gap);
        Some(wish)
    }

    /// With nobody to fight, it shops, picks things up or runs on.
    fn wander(&mut self, hero: &Thing, seen: &[Thing], now: u32) -> Wish {
        let me = hero.bounds;
        let is_here = |stall: &&Thing| stall.number("price").is_some() && gap(me, stall.bounds) < -me.w;
        if let Some(stall) = seen.iter().find(is_here) {
            if stall.bounds.x > self.stall.0 {
                self.stall = (stall.bounds.x, now);
            }
            let can_pay = number(stall, "price") <= number(hero, "coins") && !is(stall, "owned");
            let has_read = now > self.stall.1 + READING_TICKS;
            let buys = has_read && can_pay && stall.kind != "dare";
            return Wish { run: f64::from(has_read && !buys), punch: buys, ..Wish::default() };
        }
        let is_wanted = |item: &&Thing| {
            let (it, is_treat) = (item.bounds, matches!(item.kind, "health" | "gem"));
            let is_item = is_treat || self.is_heeding && matches!(item.kind, "coin" | "ammo" | "power");
            let is_near = gap(me, it) < if is_treat { 220.0 } else { 110.0 };
            let is_over_ground = ground_at(it.center().x, seen).is_some();
            is_item && is_near && is_over_ground && (is_treat || it.y > me.y - 130.0) && !is_pit_behind(me, item, seen)
        };
        let item = seen.iter().filter(is_wanted).min_by_key(|item| gap(me, item.bounds) as i32);
        if item.is_none() {
            self.greedy_since = now;
        }
        match item.filter(|_| now < self.greedy_since + 180).map(|item| item.bounds) {
            Some(it) => Wish {
                run: if gap(me, it) < -12.0 { 0.0 } else { side(me, it) },
                jump: it.bottom() < me.y && it.y > me.y - 130.0 && gap(me, it) < 40.0,
                drop: it.y > me.bottom(),
                ..Wish::default()
            },
            None => Wish { run: f64::from(!is(hero, "locked")), ..Wish::default() },
        }
    }

    fn dodge(&self, hero: &Thing, seen: &[Thing], wish: &mut Wish) {
        let me = hero.bounds;
        let delay = f64::from(self.skill.delay);
        for thing in seen {
            let (gap, side) = (gap(me, thing.bounds), side(me, thing.bounds));
            let closing = (hero.velocity.x - thing.velocity.x) * side;
            let arrives_in = if closing > 1.0 { gap / closing - self.error } else { f64::INFINITY };
            if is(thing, "hostile") && thing.velocity.x == 0.0 {
                // It is coming straight down.
                if gap < 10.0 {
                    wish.run = -side;
                } else if gap < 34.0 && wish.run == side {
                    wish.run = 0.0;
                }
            } else if is(thing, "hostile") && thing.bounds.bottom() > me.y - 60.0 && arrives_in < 24.0 {
                if thing.kind != "wave" && number(hero, "facing") == side {
                    *wish = Wish { punch: arrives_in < 12.0, ..Wish::default() };
                } else {
                    wish.jump |= arrives_in < 12.0;
                }
            } else if is(thing, "dash") && number(thing, "facing") == -side && number(thing, "health") > 3.0 {
                // The weak ones are punched before they get here.
                let wait = if is(thing, "winding_up") { number(thing, "attack_in") - delay } else { 0.0 };
                let arrives_in = wait + gap / number(thing, "dash") - self.error;
                let is_steady = thing.kind.starts_with("boss") || matches!(thing.kind, "boar" | "pangolin");
                if is_steady && arrives_in < 26.0 {
                    let run = if is(hero, "standing") || wait > 0.0 { 0.0 } else { side };
                    *wish = Wish { run, jump: arrives_in < 15.0, ..Wish::default() };
                }
            } else if is(thing, "attacking") && thing.velocity.y != 0.0 && gap < 150.0 {
                // Out from under a leap or a dive: the way that it has come is clear.
                let is_diving = matches!(thing.kind, "wasp" | "boss-vulture");
                let way = thing.velocity.x.signum();
                wish.run = if is_diving { way } else { -way };
                wish.jump = false;
            }
        }
    }

    fn mind_the_ground(&self, hero: &Thing, seen: &[Thing], wish: &mut Wish) {
        let me = hero.bounds;
        for geyser in seen.iter().filter(|thing| thing.kind == "geyser" && self.is_heeding) {
            let (gap, side) = (gap(me, geyser.bounds), side(me, geyser.bounds));
            if number(geyser, "attack_in") < 45.0 && gap < 40.0 {
                wish.run = if gap < 4.0 { -side } else if wish.run == side { 0.0 } else { wish.run };
            }
        }
        let ground = |ahead: f64| ground_at(me.center().x + ahead, seen);
        if !is(hero, "standing") {
            // Over a pit, or close to one, it keeps going the way that it is.
            let way = if hero.velocity.x < 0.0 { -1.0 } else { 1.0 };
            if ground(0.0).is_none() || hero.velocity.x.abs() > 3.0 && ground(way * 30.0).is_none() {
                wish.run = way;
            }
        } else if wish.run != 0.0 {
            let is_wall_near = ground(wish.run * 44.0).is_some_and(|top| top < me.bottom());
            let is_pit_near = ground(wish.run * (14.0 + self.error * RUN_SPEED)).is_none() || ground(0.0).is_none();
            wish.jump |= is_wall_near || is_pit_near;
            if ground(wish.run * 70.0).is_none() || is_pit_near {
                (wish.punch, wish.jump) = (false, is_pit_near);
            }
        }
    }
}

/// The y of the ground at `x`, unless there is a pit.
pub fn ground_at(x: f64, seen: &[Thing]) -> Option<f64> {
    let is_under = |thing: &&Thing| thing.kind == "ground" && (thing.bounds.x..thing.bounds.right()).contains(&x);
    seen.iter().find(is_under).map(|ground| ground.bounds.y)
}

/// Nobody jumps back over a pit for something that they have passed.
fn is_pit_behind(hero: Rect, thing: &Thing, seen: &[Thing]) -> bool {
    let way_back = (0..).map(|step| hero.x - f64::from(step) * 30.0).take_while(|&x| x > thing.bounds.x);
    way_back.into_iter().any(|x| ground_at(x, seen).is_none())
}
