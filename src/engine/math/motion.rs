//! Movement as a value, which can be combined with others and given to anything.

use std::f64::consts::TAU;

use crate::engine::{Random, Vec2, vec2};

/// A way to move, in pixels and ticks. Most are paths, which [`Motion::offset`] reads at any moment.
/// `Homing` and `Wander` steer, so they need a [`Mover`] to remember the heading.
///
/// ```
/// use stepcade::{Motion, vec2};
///
/// const SINK: Motion = Motion::Line(vec2(0.0, 2.0));
/// const SWAY: Motion = Motion::Sine { swing: vec2(30.0, 0.0), period: 120.0 };
/// const LEAF: Motion = Motion::All(&[SINK, SWAY]);
///
/// assert_eq!(LEAF.offset(30.0), vec2(30.0, 60.0));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Motion {
    /// Straight on, at this velocity.
    Line(Vec2),
    /// Right, up, left and down around a square, while rising.
    Square {
        /// The length of a side.
        side: f64,
        /// The ticks for one round.
        period: f64,
        /// The upward speed of the whole square.
        rise: f64,
    },
    /// To and fro through the start.
    Sine {
        /// The furthest point, which is reached after a quarter of the period.
        swing: Vec2,
        /// The ticks for going both ways and back.
        period: f64,
    },
    /// Round and round.
    Orbit {
        /// The circle's centre, seen from the start.
        center: Vec2,
        /// The ticks for one round: clockwise, or anticlockwise if negative.
        period: f64,
    },
    /// Sets off fast and eases to a stop.
    Glide {
        /// Where it stops, seen from the start.
        to: Vec2,
        /// How long it takes.
        ticks: f64,
    },
    /// Flies ahead, and turns towards a target.
    Homing {
        /// Pixels a tick.
        speed: f64,
        /// The sharpest turn, in radians a tick.
        turn: f64,
    },
    /// Flies ahead, and turns by chance.
    Wander {
        /// Pixels a tick.
        speed: f64,
        /// The sharpest turn, in radians a tick.
        turn: f64,
    },
    /// All of these at once, added up. Those that steer share one heading.
    All(&'static [Motion]),
    /// The first for so many ticks, and from there the second.
    Then(&'static Motion, f64, &'static Motion),
}

impl Motion {
    /// How far the path has led from its start after `age` ticks, which need not be whole. Steering is left out.
    pub fn offset(&self, age: f64) -> Vec2 {
        match *self {
            Motion::Line(velocity) => velocity * age,
            Motion::Square { side, period, rise } => {
                let sides = (age / period).fract() * 4.0;
                let along = |nth: f64| (sides - nth).clamp(0.0, 1.0) * side;
                vec2(along(0.0) - along(2.0), along(3.0) - along(1.0) - rise * age)
            }
            Motion::Sine { swing, period } => swing * Vec2::from_angle(TAU * age / period).y,
            Motion::Orbit { center, period } => center - center.rotated(TAU * age / period),
            Motion::Glide { to, ticks } => {
                let left = (1.0 - age / ticks).max(0.0);
                to * (1.0 - left * left)
            }
            Motion::Homing { .. } | Motion::Wander { .. } => Vec2::ZERO,
            Motion::All(parts) => parts.iter().fold(Vec2::ZERO, |sum, part| sum + part.offset(age)),
            Motion::Then(first, ticks, _) if age <= ticks => first.offset(age),
            Motion::Then(first, ticks, second) => first.offset(ticks) + second.offset(age - ticks),
        }
    }
}

/// Something that follows a [`Motion`], tick by tick.
///
/// ```
/// use stepcade::{Motion, Mover, Random, vec2};
///
/// const CHASE: Motion = Motion::Homing { speed: 4.0, turn: 0.1 };
/// let (mut missile, target) = (Mover::new(vec2(0.0, 0.0)), vec2(200.0, -50.0));
/// let mut random = Random::new(7);
/// while (missile.at - target).length() > 4.0 {
///     missile.step(&CHASE, target, &mut random);
/// }
/// assert!(missile.age < 90);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mover {
    /// Where it is.
    pub at: Vec2,
    /// Its last step.
    pub velocity: Vec2,
    /// The way that it steers, of length 1.
    pub heading: Vec2,
    /// How many steps it has taken.
    pub age: u32,
    /// Whether it follows paths with left and right swapped.
    pub mirrored: bool,
}

impl Mover {
    /// At rest, heading down.
    pub fn new(at: Vec2) -> Mover {
        Mover { at, velocity: Vec2::ZERO, heading: vec2(0.0, 1.0), age: 0, mirrored: false }
    }

    /// Moves on by a tick. Only `Homing` looks at the target, and only `Wander` takes from `random`.
    pub fn step(&mut self, motion: &Motion, target: Vec2, random: &mut Random) {
        self.velocity = self.next_step(motion, self.age.into(), target, random);
        self.at += self.velocity;
        self.age += 1;
    }

    /// Where it was a tick ago, for [`Scene::blend`](crate::Scene::blend) and swept hits.
    pub fn before(&self) -> Vec2 {
        self.at - self.velocity
    }

    fn next_step(&mut self, motion: &Motion, age: f64, target: Vec2, random: &mut Random) -> Vec2 {
        let along_path = match *motion {
            Motion::Homing { speed, turn } => {
                self.turn_towards((target - self.at).direction(), turn);
                return self.heading * speed;
            }
            Motion::Wander { speed, turn } => {
                self.heading = self.heading.rotated(random.between(-turn, turn));
                return self.heading * speed;
            }
            Motion::All(parts) => {
                return parts
                    .iter()
                    .fold(Vec2::ZERO, |sum, part| sum + self.next_step(part, age, target, random));
            }
            Motion::Then(first, ticks, _) if age < ticks => {
                return self.next_step(first, age, target, random);
            }
            Motion::Then(_, ticks, second) => return self.next_step(second, age - ticks, target, random),
            // The difference of two offsets would be off in the last bits.
            Motion::Line(velocity) => velocity,
            _ => motion.offset(age + 1.0) - motion.offset(age),
        };
        if self.mirrored { vec2(-along_path.x, along_path.y) } else { along_path }
    }

    fn turn_towards(&mut self, wanted: Vec2, sharpest: f64) {
        if sharpest == 0.0 || wanted == Vec2::ZERO {
            return;
        }
        let is_clockwise = self.heading.x * wanted.y > self.heading.y * wanted.x;
        let turned = self.heading.rotated(if is_clockwise { sharpest } else { -sharpest });
        let would_overshoot = self.heading.dot(wanted) >= self.heading.dot(turned);
        self.heading = if would_overshoot { wanted } else { turned };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SINK: Motion = Motion::Line(vec2(0.0, 2.0));
    const SQUARE: Motion = Motion::Square { side: 40.0, period: 80.0, rise: 0.5 };
    const ORBIT: Motion = Motion::Orbit { center: vec2(50.0, 0.0), period: 100.0 };
    const GLIDE: Motion = Motion::Glide { to: vec2(8.0, 100.0), ticks: 20.0 };

    fn assert_near(actual: Vec2, expected: Vec2) {
        assert!((actual - expected).length() < 1e-9, "{actual:?} is not {expected:?}");
    }

    fn followed(mut mover: Mover, motion: &Motion, ticks: u32, seed: u32) -> Mover {
        let mut random = Random::new(seed);
        (0..ticks).for_each(|_| mover.step(motion, vec2(300.0, 0.0), &mut random));
        mover
    }

    #[test]
    fn a_square_passes_its_corners_while_it_rises() {
        let corners = [20.0, 40.0, 60.0, 80.0, 90.0].map(|age| SQUARE.offset(age));
        let expected = [(40.0, -10.0), (40.0, -60.0), (0.0, -70.0), (0.0, -40.0), (20.0, -45.0)];
        assert_eq!(corners, expected.map(|(x, y)| vec2(x, y)));
    }

    #[test]
    fn an_orbit_goes_clockwise_around_its_centre() {
        assert_near(ORBIT.offset(25.0), vec2(50.0, -50.0));
        assert_near(ORBIT.offset(50.0), vec2(100.0, 0.0));
        assert_near(ORBIT.offset(100.0), Vec2::ZERO);
    }

    #[test]
    fn one_motion_takes_over_where_another_stopped() {
        let visit = Motion::Then(&GLIDE, 50.0, &SINK);
        let expected = [vec2(6.0, 75.0), vec2(8.0, 100.0), vec2(8.0, 120.0)];
        assert_eq!([10.0, 40.0, 60.0].map(|age| visit.offset(age)), expected);
    }

    #[test]
    fn a_mover_keeps_to_the_path_or_to_its_mirror_image() {
        let motion = Motion::All(&[SQUARE, ORBIT, Motion::Then(&GLIDE, 50.0, &SINK)]);
        let (start, end) = (Mover::new(Vec2::ZERO), motion.offset(333.0));
        assert_near(followed(start, &motion, 333, 0).at, end);
        assert_near(followed(Mover { mirrored: true, ..start }, &motion, 333, 0).at, vec2(-end.x, end.y));
    }

    #[test]
    fn homing_turns_no_faster_than_allowed_and_then_flies_straight_at_the_target() {
        let motion = Motion::Homing { speed: 3.0, turn: 0.1 };
        let early = followed(Mover::new(Vec2::ZERO), &motion, 5, 0);
        assert_near(early.velocity, vec2(0.0, 3.0).rotated(-0.5));
        let late = followed(early, &motion, 40, 0);
        assert_near(late.heading, (vec2(300.0, 0.0) - late.at).direction());
    }

    #[test]
    fn wandering_keeps_its_speed_and_follows_from_the_seed() {
        let motion = Motion::Wander { speed: 2.0, turn: 0.3 };
        let [one, again, other] = [1, 1, 2].map(|seed| followed(Mover::new(Vec2::ZERO), &motion, 500, seed));
        assert!(one.at == again.at && one.at != other.at);
        assert!((one.velocity.length() - 2.0).abs() < 1e-9);
    }
}
