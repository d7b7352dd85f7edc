//! A model of a person who plays Flappy. It sees the screen late, works out where the bird must be by now, decides
//! when to flap, and misses that moment by a little.

use std::collections::VecDeque;

use stepcade::{Button, Input, Random, Run, RunState, Setup};

use super::outlook::{Moment, outlook};

#[derive(Clone, Copy)]
pub struct Person {
    pub name: &'static str,
    /// How old the picture is that it acts on, in ticks.
    pub delay: usize,
    /// The standard deviation of a flap's timing, in ticks.
    pub noise: f64,
    /// The standard deviation of its judgement of the bird's height, in pixels.
    pub eye: f64,
    /// The share of flaps that come a further 4 to 10 ticks late.
    pub lapses: f64,
    /// The fewest ticks between two flaps.
    pub pace: u32,
    pub style: Style,
    /// The share of prizes that it goes for.
    pub greed: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Flaps when it sinks to this many pixels above the next lower pipe, however wide the gap is.
    HugsLip(f64),
    /// Flaps when it sinks to the line from which a hop is in the middle of the next gap.
    KeepsToMiddle,
    /// Also times each flap for what comes in this many ticks, and allows for wind and arrows.
    LooksAhead(u32),
}

/// A flap that is this near can no longer be called off.
const COMMITMENT: u32 = 9;
/// How far ahead a rule of thumb looks.
const SHORT_SIGHT: u32 = 20;
/// It thinks again this often.
const THOUGHT: u32 = 4;

pub struct Player {
    person: Person,
    random: Random,
    gravity: f64,
    jump: f64,
    /// The height at which it flies while no tower is in sight.
    home: f64,
    /// The picture before the one that it acts on, that one, and all since.
    pictures: VecDeque<RunState>,
    flaps: Vec<u32>,
    next_flap: Option<u32>,
    next_thought: u32,
    wants_prize: bool,
    /// How wrong it is about the bird's height, until the next flap.
    misjudgement: f64,
}

/// The bird as the player imagines it.
#[derive(Clone, Copy)]
struct Imagined {
    y: f64,
    velocity: f64,
    since_flap: u32,
}

impl Player {
    pub fn new(person: Person, setup: &Setup, seed: u32) -> Player {
        // It has the feel of the bird from earlier runs.
        let mut trial = setup.start(seed);
        let home = trial.state().player.bounds.center().y;
        let [first, second] = [Input::press(Button::Primary), Input::default()].map(|input| {
            trial.tick(input);
            trial.state().player.velocity.y
        });
        Player {
            person,
            random: Random::new(!seed),
            gravity: second - first,
            jump: 2.0 * first - second,
            home,
            pictures: VecDeque::from([setup.start(seed).state()]),
            flaps: Vec::new(),
            // A run begins with a flap.
            next_flap: Some(0),
            next_thought: 0,
            wants_prize: false,
            misjudgement: 0.0,
        }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        self.pictures.push_back(run.state());
        if self.pictures.len() > self.person.delay + 2 {
            self.pictures.pop_front();
        }
        if !self.pictures[1].entities.iter().any(|thing| thing.kind == "prize") {
            self.wants_prize = self.random.chance(self.person.greed);
        }
        let now = run.ticks();
        if self.next_flap.is_none() && now >= self.next_thought {
            let wait = self.intended_wait(now);
            self.next_thought = now + wait.saturating_sub(COMMITMENT).min(THOUGHT);
            if wait <= COMMITMENT {
                self.next_flap = Some((f64::from(now + wait) + self.timing_error()).round() as u32);
            }
        }
        if self.next_flap.take_if(|tick| *tick <= now).is_none() {
            return Input::default();
        }
        self.flaps.push(now);
        self.misjudgement = self.bell() * self.person.eye;
        Input::press(Button::Primary)
    }

    fn timing_error(&mut self) -> f64 {
        let lapse = if self.random.chance(self.person.lapses) { self.random.between(4.0, 10.0) } else { 0.0 };
        self.bell() * self.person.noise + lapse
    }

    /// The sum of twelve even chances is close to a bell curve with a standard deviation of 1.
    fn bell(&mut self) -> f64 {
        (0..12).map(|_| self.random.between(-0.5, 0.5)).sum()
    }

    /// In how many ticks it means to flap.
    fn intended_wait(&self, now: u32) -> u32 {
        let (picture, person) = (&self.pictures[1], self.person);
        let foresight = if let Style::LooksAhead(ticks) = person.style { ticks } else { 0 };
        let late = now - picture.tick;
        let moments = outlook(
            [&self.pictures[0], picture],
            late + foresight.max(SHORT_SIGHT),
            self.home,
            foresight > 0,
            self.wants_prize,
        );
        let (past, coming) = moments.split_at(late as usize);

        let (y, velocity) = (picture.player.bounds.center().y, picture.player.velocity.y);
        let mut bird = Imagined { y: y + self.misjudgement, velocity, since_flap: 0 };
        for (tick, moment) in (picture.tick..).zip(past) {
            bird = self.moved(bird, self.flaps.binary_search(&tick).is_ok(), moment);
        }
        bird.since_flap = self.flaps.last().map_or(0, |last| now - last);

        let earliest = person.pace.saturating_sub(bird.since_flap);
        if foresight > 0 {
            return earliest
                + self.safest(&Vec::from_iter(
                    (earliest..foresight).map(|wait| self.worry(bird, wait, coming)),
                ));
        }
        for (wait, moment) in (0..).zip(coming) {
            if wait >= earliest && self.is_low(bird, moment) {
                return wait;
            }
            bird = self.moved(bird, false, moment);
        }
        SHORT_SIGHT
    }

    fn moved(&self, bird: Imagined, flaps: bool, moment: &Moment) -> Imagined {
        let velocity = if flaps { self.jump } else { bird.velocity } + self.gravity;
        Imagined {
            y: bird.y + velocity + moment.wind,
            velocity,
            since_flap: if flaps { 1 } else { bird.since_flap + 1 },
        }
    }

    /// Its rule of thumb for when to flap.
    fn is_low(&self, bird: Imagined, moment: &Moment) -> bool {
        let line = match (self.person.style, moment.gap) {
            (Style::HugsLip(margin), Some((_, lowest))) => lowest - margin,
            _ => moment.aim + self.jump * self.jump / (4.0 * self.gravity),
        };
        bird.y + bird.velocity > line
    }

    /// How bad the coming ticks look with a flap after `wait`, and the rule of thumb from then on.
    fn worry(&self, mut bird: Imagined, wait: u32, coming: &[Moment]) -> f64 {
        const COMFORTABLE_ROOM: f64 = 50.0;
        let (mut squeeze, mut astray, mut has_prize) = (0.0_f64, 0.0, false);
        for (tick, moment) in (0..).zip(coming) {
            let by_rule = tick > wait && bird.since_flap >= self.person.pace && self.is_low(bird, moment);
            bird = self.moved(bird, tick == wait || by_rule, moment);
            if let Some((highest, lowest)) = moment.gap.filter(|_| moment.is_in_gap) {
                let room = (bird.y - highest).min(lowest - bird.y);
                // What is further off can still be put right.
                let urgency = 1.0 - 0.5 * f64::from(tick) / coming.len() as f64;
                squeeze = squeeze.max(urgency * (1.0 - room / COMFORTABLE_ROOM));
            }
            astray += (bird.y - moment.aim).abs() / coming.len() as f64;
            has_prize |= moment.prize.is_some_and(|y| (y - bird.y).abs() < 22.0);
        }
        squeeze * squeeze * squeeze + astray / 1000.0 - if has_prize { 0.3 } else { 0.0 }
    }

    /// It knows that it is imprecise, and so picks a wait whose neighbours are good too.
    fn safest(&self, worries: &[f64]) -> u32 {
        let spread = (1.5 * self.person.noise).round() as usize;
        let around = |wait: usize| -> f64 {
            (wait..=wait + 2 * spread)
                .map(|at| worries[at.saturating_sub(spread).min(worries.len() - 1)])
                .sum()
        };
        (0..worries.len()).min_by(|&one, &other| around(one).total_cmp(&around(other))).unwrap() as u32
    }
}
