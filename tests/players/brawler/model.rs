//! A model of a person who plays Brawler. It knows where its own hero is, but sees everything else late, and guesses
//! the rest from how things were moving.

use std::collections::VecDeque;

use stepcade::{Button, Buttons, Input, Random, Run, RunState, Thing};

use super::tactics::Wish;

/// It thinks again every this many ticks.
pub const GLANCE: u32 = 2;
pub const SCREEN_WIDTH: f64 = 800.0;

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

pub const NOVICE: Skill = Skill {
    name: "novice",
    delay: 22,
    noise: 5.0,
    lapse_every: 300,
    lapse_ticks: 30,
    punch_every: 16,
    heed: 0.5,
};
pub const AVERAGE: Skill = Skill {
    name: "average",
    delay: 16,
    noise: 3.0,
    lapse_every: 600,
    lapse_ticks: 24,
    punch_every: 12,
    heed: 0.8,
};
pub const EXPERT: Skill = Skill {
    name: "expert",
    delay: 12,
    noise: 1.5,
    lapse_every: 1800,
    lapse_ticks: 16,
    punch_every: 10,
    heed: 0.97,
};

pub struct Model {
    pub skill: Skill,
    random: Random,
    /// What it has been shown, from the oldest, which is what it sees now.
    sights: VecDeque<Vec<Thing>>,
    held: Buttons,
    /// How many ticks too early it acts just now, and whether it is looking out.
    pub error: f64,
    pub is_heeding: bool,
    lapse_until: u32,
    jumped_at: u32,
    punched_at: u32,
    thrown_at: u32,
    /// The stall that it has last come to, and when.
    pub stall: (f64, u32),
    /// Since when it has been after an item without getting one.
    pub greedy_since: u32,
}

pub fn number(thing: &Thing, name: &str) -> f64 {
    thing.number(name).unwrap_or(0.0)
}

pub fn is(thing: &Thing, name: &str) -> bool {
    number(thing, name) != 0.0
}

pub fn is_enemy(thing: &Thing) -> bool {
    thing.number("health").is_some()
}

pub fn is_on_screen(thing: &Thing, state: &RunState) -> bool {
    let (left, rect) = (number(&state.player, "camera"), thing.bounds);
    rect.right() > left && rect.x < left + SCREEN_WIDTH && rect.bottom() > 0.0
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

    /// Plays until the run is over, or for an hour. `watch` gets the state at every glance.
    pub fn play(&mut self, run: &mut Run, mut watch: impl FnMut(&RunState)) {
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
            moved.y *=
                f64::from(is(thing, "hostile") && thing.velocity.x.abs() > 1.0 && thing.kind != "football");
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
        let jumps = wish.jump
            && is(hero, "standing")
            && !self.held.has(Button::Primary)
            && now >= self.jumped_at + 10;
        let punches = wish.punch && now >= self.punched_at + self.skill.punch_every;
        let throws = wish.throw && !punches && now >= self.thrown_at + 120;
        for (does, at) in
            [(jumps, &mut self.jumped_at), (punches, &mut self.punched_at), (throws, &mut self.thrown_at)]
        {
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
}
