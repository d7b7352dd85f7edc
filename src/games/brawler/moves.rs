//! The moves that an enemy's attack is made of, and their timing.

use std::sync::Arc;

use stepcade::{Cues, Vec2, vec2};

use super::enemy::{Enemy, State};
use super::shot::{Flight, MOST_SHOTS, Shot};
use super::tables::{Action, ShotKind};
use super::{Tuning, media};

const KICK_TICKS: u32 = 12;
/// The gaps in a rain are wide enough to stand in.
const RAIN_SPACING: f64 = 130.0;
/// How far above the hero a rain begins.
const RAIN_HEIGHT: f64 = 330.0;

stepcade::mods::choices! {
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
        /// Sends a shot straight at the hero.
        Shoot {
            /// What it sends.
            shot: Arc<ShotKind> = "melon";
            /// How fast.
            speed: f64 = 5 in 1.0..=15.0, "px/tick";
        },
        /// Makes shots fall from the sky, on the hero and to both sides.
        Rain {
            /// What falls.
            shot: Arc<ShotKind> = "melon";
            /// How many.
            count: u32 = 3 in 1..=7;
        },
    }
}

impl Enemy {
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
        if self.countdown > self.at_tempo(warning) {
            self.countdown -= 1;
        } else if self.state == State::WindingUp {
            self.countdown = self.countdown.saturating_sub(1);
            if self.countdown == 0 {
                self.attack(self.at_tempo(every), hero, shots, tuning, cues);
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
        let center = self.body.center();
        match next {
            Move::Dash { speed, .. } => self.body.velocity.x = self.facing * speed,
            Move::Dive { speed, .. } => self.body.velocity = (hero - center).direction() * speed,
            Move::Leap { ticks } | Move::Quake { ticks } => {
                self.facing = self.body.side_of(hero.x);
                self.body.launch_at(vec2(hero.x, center.y), ticks.into(), tuning.gravity);
            }
            _ if shots.len() >= MOST_SHOTS => (),
            Move::Kick { ref shot, speed } => {
                shots.push(self.along_the_ground(shot, vec2(self.facing * speed, -4.0)))
            }
            Move::Lob { ref shot, ticks } => {
                let mut lobbed = self.shot(shot, vec2(center.x, self.body.rect.y), Vec2::ZERO);
                lobbed.body.launch_at(hero, ticks.into(), tuning.gravity);
                shots.push(lobbed);
            }
            Move::Shoot { ref shot, speed } => {
                self.facing = self.body.side_of(hero.x);
                shots.push(self.shot(shot, center, (hero - center).direction() * speed));
            }
            Move::Rain { ref shot, count } => shots.extend((1..=count).map(|nth| {
                let across = f64::from(nth / 2) * if nth % 2 == 0 { self.facing } else { -self.facing };
                let start = hero + vec2(across * RAIN_SPACING, -RAIN_HEIGHT);
                Shot { is_rain: true, ..self.shot(shot, start, vec2(0.0, 0.5)) }
            })),
        }
        let is_a_throw = matches!(next, Move::Kick { .. } | Move::Lob { .. } | Move::Shoot { .. });
        cues.sound(if is_a_throw { &media::KICK } else { &media::THROW });
        self.countdown = if self.is_enraged() { every * 2 / 3 } else { every };
        self.attacks_made += 1;
        self.is_wary = false;
        self.enter(State::Attacking);
    }

    fn shot(&self, kind: &Arc<ShotKind>, center: Vec2, velocity: Vec2) -> Shot {
        let mut shot = Shot::new(kind, center, None);
        (shot.body.velocity, shot.is_harmless) = (velocity, self.kind.harmless);
        if let Flight::Boomerang { ticks } = kind.flight {
            shot.drag = velocity.x / f64::from(ticks);
        }
        shot
    }

    fn along_the_ground(&self, kind: &Arc<ShotKind>, velocity: Vec2) -> Shot {
        match kind.flight {
            // It flies level, at the height of the hero's fists.
            Flight::Boomerang { .. } => {
                self.shot(kind, self.body.feet() - vec2(0.0, 28.0), vec2(velocity.x, 0.0))
            }
            _ => self.shot(kind, self.body.feet() - vec2(0.0, kind.size.y / 2.0), velocity),
        }
    }

    pub fn follow_through(&mut self, shots: &mut Vec<Shot>, tuning: &Tuning) {
        let is_done = match self.current_move() {
            Some(Move::Dash { ticks, .. }) => self.age > ticks || self.body.velocity.x == 0.0,
            Some(Move::Dive { ticks, .. }) => self.age > ticks || self.body.is_standing,
            Some(jump @ (Move::Leap { ticks } | Move::Quake { ticks })) => {
                let has_landed = self.age > 1 && self.body.is_standing;
                if has_landed && matches!(jump, Move::Quake { .. }) && shots.len() < MOST_SHOTS {
                    let wave = tuning.shots.named("wave");
                    shots.extend([-5.0, 5.0].map(|speed| self.along_the_ground(wave, vec2(speed, 0.0))));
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
}
