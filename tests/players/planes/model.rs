//! A modelled player. It glances at the screen now and then, misjudges what it sees, and its hands come late.

use std::collections::VecDeque;

use stepcade::{Button, Buttons, Input, Random, Rect, Run, RunState, Thing, Vec2, vec2};

/// Times are in ticks.
#[derive(Clone, Copy)]
pub struct Skill {
    /// From seeing to moving.
    pub delay: usize,
    /// From one glance to the next.
    pub glance: u32,
    /// Each glance and each release of a key is up to this much early or late.
    pub noise: u32,
    /// How many of the nearest dangers it follows.
    pub attention: usize,
    /// How far it misjudges a thing's velocity, as a share of its speed.
    pub error: f64,
    /// The mean time between lapses, in which it sees nothing for half a second.
    pub lapse_every: f64,
    /// The chance that it thinks of the bomb when it sees no way out.
    pub bombs: f64,
    /// How far below its prey it likes to be, in pixels.
    pub stand_off: f64,
    pub lightning: Lightning,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lightning {
    /// At armour and at crowds, without a look at the charge.
    Careless,
    /// The same, but it saves some charge for armour, and stops short of overheating.
    Careful,
    Held,
    Never,
}

pub const NOVICE: Skill = Skill {
    delay: 20,
    glance: 14,
    noise: 3,
    attention: 3,
    error: 0.15,
    lapse_every: 600.0,
    bombs: 0.1,
    stand_off: 600.0,
    lightning: Lightning::Careless,
};
pub const AVERAGE: Skill = Skill {
    delay: 15,
    glance: 10,
    noise: 2,
    attention: 6,
    error: 0.1,
    lapse_every: 1500.0,
    bombs: 0.3,
    stand_off: 400.0,
    lightning: Lightning::Careful,
};
pub const EXPERT: Skill = Skill {
    delay: 11,
    glance: 6,
    noise: 1,
    attention: 12,
    error: 0.05,
    lapse_every: 3600.0,
    bombs: 0.7,
    stand_off: 170.0,
    lightning: Lightning::Careful,
};

/// What any player knows after a few runs.
const SPEEDS: [f64; 3] = [5.0, 4.25, 6.0];
const REACHABLE: Rect = Rect::new(28.0, 28.0, 394.0, 744.0);
const ARMOURED: [&str; 5] = ["turtle", "ironclad", "boulder", "coil", "warden"];
const GIFTS: [&str; 4] = ["power", "shield", "bomb", "life"];
const BOLT_COST: f64 = 0.16;
/// How far it thinks ahead of its hands.
const HORIZON: usize = 36;
const COMFORT: f64 = 18.0;
/// The danger of a hit, before it is divided by how soon that comes.
const HIT: f64 = 20_000.0;

/// One tick of what the hands have been told.
#[derive(Clone, Copy, Default)]
struct Order {
    /// Where it believes that the craft will go.
    meant: Vec2,
    buttons: Buttons,
}

/// A danger as it is seen, moved on to the moment when the hands can answer.
struct Danger {
    area: Rect,
    /// It is the area with this much around it.
    radius: f64,
    velocity: Vec2,
    harmless_for: f64,
}

impl Danger {
    fn gap(&self, craft: Vec2, ticks: f64) -> f64 {
        (self.area.moved(self.velocity * ticks).nearest(craft) - craft).length() - self.radius
    }
}

pub struct Model {
    skill: Skill,
    speed: f64,
    random: Random,
    orders: VecDeque<Order>,
    held: Buttons,
    next_glance: u32,
}

impl Model {
    pub fn new(skill: Skill, craft: u32, seed: u32) -> Model {
        let (speed, random) = (SPEEDS[craft as usize], Random::new(!seed));
        Model { skill, speed, random, orders: VecDeque::new(), held: Buttons::NONE, next_glance: 0 }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        if run.ticks() >= self.next_glance {
            let is_lapse = self.random.chance(f64::from(self.skill.glance) / self.skill.lapse_every);
            self.next_glance = run.ticks() + if is_lapse { 30 } else { self.roughly(self.skill.glance) };
            if !is_lapse {
                self.decide(&run.state());
            }
        }
        let held = self.orders.pop_front().unwrap_or_default().buttons.with(Button::Primary);
        let held = held.with_if(Button::Secondary, self.skill.lightning == Lightning::Held);
        let drops_bomb = held.has(Button::Special) && !self.held.has(Button::Special);
        self.held = held;
        Input::hold(held).with_press(Buttons::NONE.with_if(Button::Special, drops_bomb))
    }

    fn roughly(&mut self, ticks: u32) -> u32 {
        (ticks + self.random.whole(0, 2 * self.skill.noise)).saturating_sub(self.skill.noise)
    }

    fn decide(&mut self, state: &RunState) {
        // What the hands do within the delay can no longer be changed.
        self.orders.resize(self.skill.delay, Order::default());
        let now = state.player.bounds.center();
        let from = self.orders.iter().fold(now, |at, order| REACHABLE.nearest(at + order.meant));
        let (dangers, goal) = (self.notice(state, from), self.goal(state, from));

        let directions = [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| vec2(x, y)));
        let moves = directions.flat_map(|direction| [4, 9, 20].map(|ticks| (direction, ticks)));
        let weighed = moves.map(|(direction, ticks)| {
            let place = |when: f64| {
                REACHABLE.nearest(from + direction.direction() * self.speed * when.min(f64::from(ticks)))
            };
            let (danger, off) = (weigh(&dangers, place), place(f64::INFINITY) - goal);
            (danger + off.x.abs() * 0.1 + off.y.abs() * 0.05, danger, direction, ticks)
        });
        let (_, danger, direction, ticks) = weighed.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();

        let keys = Buttons::NONE
            .with_if(Button::Left, direction.x < 0.0)
            .with_if(Button::Right, direction.x > 0.0)
            .with_if(Button::Up, direction.y < 0.0)
            .with_if(Button::Down, direction.y > 0.0);
        let bombs = danger > HIT / 16.0 && self.random.chance(self.skill.bombs);
        let (release, fires) = (self.roughly(ticks), self.wants_lightning(state, from));
        for tick in 0..ticks.max(release) {
            let buttons = if tick < release { keys } else { Buttons::NONE };
            self.orders.push_back(Order {
                meant: if tick < ticks { direction.direction() * self.speed } else { Vec2::ZERO },
                buttons: buttons
                    .with_if(Button::Secondary, fires && tick < 3)
                    .with_if(Button::Special, bombs && tick < 3),
            });
        }
    }

    /// The things that will soon be nearest.
    fn notice(&mut self, state: &RunState, from: Vec2) -> Vec<Danger> {
        let (delay, error) = (self.skill.delay as f64, self.skill.error);
        let mut dangers = Vec::new();
        for thing in state.entities.iter().filter(|thing| thing.bounds.bottom() > 0.0) {
            let (bounds, is_round) = (thing.bounds, thing.kind == "bullet");
            if is_round || thing.kind == "beam" || is_enemy(thing) {
                let slip = vec2(self.random.between(-error, error), self.random.between(-error, error));
                let velocity = thing.velocity + slip * thing.velocity.length();
                let area = if is_round { Rect::centered(bounds.center(), Vec2::ZERO) } else { bounds };
                dangers.push(Danger {
                    area: area.moved(velocity * delay),
                    radius: if is_round { 10.0 } else { 4.0 },
                    velocity,
                    harmless_for: thing.number("wait").unwrap_or(0.0) - delay - 10.0,
                });
            }
        }
        let nearest = |danger: &Danger| danger.gap(from, 5.0).min(danger.gap(from, 20.0));
        dangers.sort_by_cached_key(|danger| nearest(danger) as i32);
        dangers.truncate(self.skill.attention);
        dangers
    }

    /// A gift, or else a place below the lowest enemy. It keeps back from a sky full of bullets.
    fn goal(&self, state: &RunState, from: Vec2) -> Vec2 {
        let soon = |thing: &Thing| thing.bounds.center() + thing.velocity * (self.skill.delay as f64 + 10.0);
        let things = || state.entities.iter();
        if let Some(gift) = things().find(|thing| GIFTS.contains(&thing.kind) && thing.bounds.y > 330.0) {
            return soon(gift);
        }
        let bullets = things().filter(|thing| thing.kind == "bullet").count() as f64;
        let in_front =
            things().filter(|thing| is_enemy(thing) && (0.0..from.y - 70.0).contains(&soon(thing).y));
        let urgency = |thing: &&Thing| {
            (thing.bounds.y - (soon(thing).x - from.x).abs() / 2.0) as i32
                + 200 * i32::from(thing.kind == "courier")
        };
        in_front.max_by_key(urgency).map_or(vec2(225.0, (200.0 + self.skill.stand_off).min(690.0)), |prey| {
            let room =
                self.skill.stand_off + 15.0 * bullets + if prey.bounds.w > 100.0 { 200.0 } else { 0.0 };
            vec2(soon(prey).x, (prey.bounds.center().y + room).min(690.0))
        })
    }

    fn wants_lightning(&self, state: &RunState, from: Vec2) -> bool {
        let enemies = || state.entities.iter().filter(|thing| is_enemy(thing));
        let is_ahead = |thing: &&Thing| {
            let at = thing.bounds.center() + thing.velocity * self.skill.delay as f64;
            (at.x - from.x).abs() < thing.bounds.w / 2.0 + 12.0 && at.y < from.y
        };
        let meets_armour = enemies().filter(is_ahead).any(|thing| ARMOURED.contains(&thing.kind));
        let meets_crowd = enemies().any(|thing| is_ahead(&thing)) && enemies().count() >= 3;
        let on_their_way =
            self.orders.iter().filter(|order| order.buttons.has(Button::Secondary)).count().div_ceil(3);
        let bolts = state.player.number("charge").unwrap() / BOLT_COST - on_their_way as f64;
        match self.skill.lightning {
            Lightning::Careless => meets_armour || meets_crowd && bolts >= 1.0,
            Lightning::Careful => meets_armour && bolts >= 2.0 || meets_crowd && bolts >= 4.0,
            Lightning::Held | Lightning::Never => false,
        }
    }
}

fn is_enemy(thing: &Thing) -> bool {
    thing.number("health").is_some()
}

/// The nearer and the sooner each danger passes the craft, the worse.
fn weigh(dangers: &[Danger], place: impl Fn(f64) -> Vec2) -> f64 {
    let path: [_; HORIZON / 2] =
        std::array::from_fn(|step| (2 * step + 1) as f64).map(|when| (when, place(when)));
    let worst = |danger: &Danger| {
        let moments = path.iter().filter(|(when, _)| *when >= danger.harmless_for).map(|&(when, craft)| {
            let gap = danger.gap(craft, when);
            let closeness = (1.0 - gap / COMFORT).max(0.0);
            (if gap <= 0.0 { HIT } else { HIT / 20.0 * closeness * closeness }) / (4.0 + when)
        });
        moments.sum::<f64>() / 3.0
    };
    dangers.iter().map(worst).sum()
}
