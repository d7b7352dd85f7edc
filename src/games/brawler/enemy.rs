//! How any row of the enemy table behaves: approach, wind up, attack, recover.

use std::sync::Arc;

use stepcade::mods::choices;
use stepcade::{Cues, Vec2, vec2};

use super::body::{Body, Footing};
use super::shot::{MOST_SHOTS, Shot};
use super::tables::{Action, Kind, ShotKind};
use super::terrain::{Terrain, column_at};
use super::{Tuning, media};

/// How high above the ground a weightless enemy hovers.
const HOVER_HEIGHT: f64 = 125.0;
const REEL_TICKS: u32 = 20;
const KICK_TICKS: u32 = 12;

choices! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Guard {
        /// Stops fists from the front, except while it recovers from its own attack.
        Shield,
        /// Hurts a hero who lands on it.
        Spikes,
    }
}

choices! {
    #[derive(Clone)]
    pub enum Move {
        /// Rushes straight ahead.
        Dash {
            /// How fast.
            speed: f64 = 6 in 1.0..=15.0, "px/tick";
            /// For how long.
            ticks: u32 = 16 in 1..=120, "ticks";
        },
        /// Flies at the place where the hero was.
        Dive {
            /// How fast.
            speed: f64 = 7 in 1.0..=15.0, "px/tick";
            /// For how long.
            ticks: u32 = 32 in 1..=120, "ticks";
        },
        /// Jumps to where the hero was.
        Leap {
            /// The time in the air.
            ticks: u32 = 42 in 10..=120, "ticks";
        },
        /// Leaps, and lands with a shock wave to each side.
        Quake {
            /// The time in the air.
            ticks: u32 = 48 in 10..=120, "ticks";
        },
        /// Sends a shot straight ahead.
        Kick {
            /// What it sends.
            shot: Arc<ShotKind> = "melon";
            /// How fast.
            speed: f64 = 5 in 1.0..=15.0, "px/tick";
        },
        /// Sends a shot in an arc to where the hero was.
        Lob {
            /// What it sends.
            shot: Arc<ShotKind> = "melon";
            /// The time in the air.
            ticks: u32 = 58 in 10..=180, "ticks";
        },
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// Not yet on the screen.
    Asleep,
    Approaching,
    WindingUp,
    Attacking,
    Recovering,
    Reeling,
    /// Flying off the screen, and bowling over whoever is in the way.
    Defeated,
}

#[derive(Clone)]
pub(super) struct Enemy {
    pub kind: Arc<Kind>,
    /// Whether it is the one that holds an arena shut.
    pub is_boss: bool,
    pub body: Body,
    /// -1 for left and 1 for right.
    pub facing: f64,
    pub health: u32,
    pub full_health: u32,
    /// Multiplies its speed, so that a group spreads out and later stages are harder.
    pub pace: f64,
    pub state: State,
    /// Ticks in this state.
    pub age: u32,
    /// Ticks until the next attack.
    pub countdown: u32,
    pub attacks_made: u32,
    pub since_hit: u32,
}

impl Enemy {
    pub fn new(kind: &Arc<Kind>, feet: Vec2, health: u32, pace: f64) -> Enemy {
        let lift = if kind.mass == 0.0 { HOVER_HEIGHT } else { kind.size.y / 2.0 };
        Enemy {
            kind: kind.clone(),
            is_boss: false,
            body: Body::new(feet - vec2(0.0, lift), kind.size, kind.mass),
            facing: -1.0,
            health,
            full_health: health,
            pace,
            state: State::Asleep,
            age: 0,
            countdown: kind.attack.as_ref().map_or(0, |action| action.every.min(action.warning + 30)),
            attacks_made: 0,
            since_hit: u32::MAX,
        }
    }

    pub fn enter(&mut self, state: State) {
        (self.state, self.age) = (state, 0);
    }

    fn action(&self) -> Option<&Action> {
        self.kind.attack.as_deref()
    }

    pub fn is_steady(&self) -> bool {
        self.action().is_some_and(|action| action.steady)
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.state, State::Asleep | State::Defeated)
    }

    pub fn hurts_to_touch(&self) -> bool {
        matches!(self.state, State::Approaching | State::WindingUp | State::Attacking)
    }

    /// Whether it is about to walk into another walker. Queueing keeps each of them in sight.
    pub fn is_behind(&self, other: &Enemy) -> bool {
        let ahead = (other.body.center().x - self.body.center().x) * self.facing;
        let walks = other.is_fighting() && other.kind.speed > 0.0 && other.facing == self.facing;
        walks && ahead > 0.0 && self.body.rect.grown(6.0, 0.0).overlaps(other.body.rect)
    }

    /// Whether its shield would stop a fist flying this way.
    pub fn blocks(&self, heading: f64) -> bool {
        self.kind.guard == Some(Guard::Shield) && self.hurts_to_touch() && heading != self.facing
    }

    /// The move that it is making, or else the one that it will make next.
    pub fn current_move(&self) -> Option<Move> {
        let moves = &self.action()?.moves;
        let turn = self.attacks_made - u32::from(self.state == State::Attacking);
        moves.get(turn as usize % moves.len().max(1)).cloned()
    }

    /// Counts down to the next attack, and makes it.
    pub fn keep_time(&mut self, hero: Vec2, shots: &mut Vec<Shot>, tuning: &Tuning, cues: &mut Cues) {
        let can_attack = |action: &&Action| self.is_fighting() && !action.moves.is_empty();
        let Some(&Action { every, warning, range, .. }) = self.action().filter(can_attack) else { return };
        let is_in_range = range.is_none_or(|range| (hero.x - self.body.center().x).abs() <= range);
        if self.countdown > warning {
            self.countdown -= 1;
        } else if self.state == State::WindingUp {
            self.countdown = self.countdown.saturating_sub(1);
            if self.countdown == 0 {
                self.attack(every, hero, shots, tuning, cues);
            }
        } else if self.state == State::Approaching && is_in_range {
            self.facing = self.body.side_of(hero.x);
            self.countdown = self.countdown.saturating_sub(1);
            self.enter(State::WindingUp);
            cues.sound(&media::TELEGRAPH);
        }
    }

    fn attack(&mut self, every: u32, hero: Vec2, shots: &mut Vec<Shot>, tuning: &Tuning, cues: &mut Cues) {
        let Some(next) = self.current_move() else { return };
        match next {
            Move::Dash { speed, .. } => self.body.velocity.x = self.facing * speed,
            Move::Dive { speed, .. } => self.body.velocity = (hero - self.body.center()).direction() * speed,
            Move::Leap { ticks } | Move::Quake { ticks } => {
                self.facing = self.body.side_of(hero.x);
                self.body.launch_at(vec2(hero.x, self.body.center().y), ticks.into(), tuning.gravity);
            }
            _ if shots.len() >= MOST_SHOTS => (),
            Move::Kick { ref shot, speed } => {
                shots.push(self.along_the_ground(shot, vec2(self.facing * speed, -4.0)))
            }
            Move::Lob { ref shot, ticks } => {
                let mut lobbed = Shot::new(shot, vec2(self.body.center().x, self.body.rect.y), false);
                lobbed.body.launch_at(hero, ticks.into(), tuning.gravity);
                shots.push(lobbed);
            }
        }
        cues.sound(if matches!(next, Move::Kick { .. } | Move::Lob { .. }) {
            &media::KICK
        } else {
            &media::THROW
        });
        self.countdown = if self.is_enraged() { every * 2 / 3 } else { every };
        self.attacks_made += 1;
        self.enter(State::Attacking);
    }

    pub fn is_enraged(&self) -> bool {
        self.is_boss && self.health * 2 <= self.full_health
    }

    fn along_the_ground(&self, kind: &Arc<ShotKind>, velocity: Vec2) -> Shot {
        let mut shot = Shot::new(kind, self.body.feet() - vec2(0.0, kind.size.y / 2.0), false);
        shot.body.velocity = velocity;
        shot
    }

    pub fn advance(
        &mut self,
        hero: Vec2,
        terrain: &Terrain,
        shots: &mut Vec<Shot>,
        tuning: &Tuning,
        cues: &mut Cues,
    ) {
        self.age = self.age.saturating_add(1);
        self.since_hit = self.since_hit.saturating_add(1);
        match self.state {
            State::Asleep => return,
            State::Defeated => {
                self.body.fall(tuning.gravity);
                return self.body.fly();
            }
            State::Approaching => self.approach(hero, terrain),
            State::Attacking => self.follow_through(shots, tuning),
            State::WindingUp => self.slow_down(),
            State::Recovering | State::Reeling => {
                self.slow_down();
                let recovery = self.action().map_or(0, |action| action.recovery);
                if self.age >= if self.state == State::Reeling { REEL_TICKS } else { recovery } {
                    self.enter(State::Approaching);
                }
            }
        }
        self.body.fall(tuning.gravity);
        let is_walking = self.state == State::Approaching && self.body.is_standing;
        let fall_speed = self.body.velocity.y;
        if self.body.travel(terrain, Footing::GROUND_ONLY) && is_walking {
            // A hop takes it up a step.
            self.body.velocity.y = -(60.0 * tuning.gravity * self.body.mass).sqrt();
        }
        if self.is_boss && self.body.is_standing && fall_speed > 8.0 {
            cues.sound(&media::SLAM);
            cues.burst(&media::SMOKE, self.body.feet());
            cues.shake(12.0);
        }
    }

    fn approach(&mut self, hero: Vec2, terrain: &Terrain) {
        let center = self.body.center();
        // A shield turns round slowly, which leaves time to hit its back.
        if self.kind.guard != Some(Guard::Shield) || self.age % 45 == 1 {
            self.facing = self.body.side_of(hero.x);
        }
        let flies = self.body.mass == 0.0;
        let is_near = (hero.x - center.x).abs() < self.body.rect.w / 2.0 + if flies { 120.0 } else { 36.0 };
        let is_at_pit =
            !flies && terrain.column(column_at(center.x + self.facing * self.body.rect.w / 2.0)).is_pit;
        let speed = if is_near || is_at_pit { 0.0 } else { self.facing * self.kind.speed * self.pace };
        self.body.velocity.x += (speed - self.body.velocity.x) * 0.2;
        if flies {
            self.body.velocity.y = (terrain.top(column_at(center.x)) - HOVER_HEIGHT - center.y) * 0.04;
        }
    }

    fn follow_through(&mut self, shots: &mut Vec<Shot>, tuning: &Tuning) {
        let is_done = match self.current_move() {
            Some(Move::Dash { ticks, .. }) => self.age > ticks || self.body.velocity.x == 0.0,
            Some(Move::Dive { ticks, .. }) => self.age > ticks || self.body.is_standing,
            Some(jump @ (Move::Leap { ticks } | Move::Quake { ticks })) => {
                let has_landed = self.age > 1 && self.body.is_standing;
                if has_landed && matches!(jump, Move::Quake { .. }) && shots.len() < MOST_SHOTS {
                    shots
                        .extend([-5.0, 5.0].map(|speed| {
                            self.along_the_ground(tuning.shots.named("wave"), vec2(speed, 0.0))
                        }));
                }
                has_landed || self.age > ticks * 2
            }
            _ => {
                self.slow_down();
                self.age > KICK_TICKS
            }
        };
        if is_done {
            self.body.velocity.x *= 0.4;
            self.enter(State::Recovering);
        }
    }

    fn slow_down(&mut self) {
        if self.body.mass == 0.0 {
            self.body.velocity = self.body.velocity * 0.85;
        } else if self.body.is_standing {
            self.body.velocity.x *= 0.8;
        }
    }

    /// Takes a blow that would give `push` to a mass of 1.
    pub fn suffer(&mut self, damage: u32, push: Vec2) {
        self.health = self.health.saturating_sub(damage);
        self.since_hit = 0;
        if self.health == 0 {
            self.body.velocity = vec2(push.x * 0.6 + 5.0_f64.copysign(push.x), -6.5);
            self.body.mass = 1.0;
            self.enter(State::Defeated);
        } else if !self.is_steady() {
            self.body.velocity = push / self.body.mass.max(1.0);
            self.countdown =
                self.countdown.max(self.action().map_or(0, |action| action.warning + REEL_TICKS));
            self.enter(State::Reeling);
        }
    }
}
