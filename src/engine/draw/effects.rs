//! Particles, pop-ups, shake and flash. They have a random stream of their own, apart from the game's.

use std::f64::consts::TAU;

use crate::engine::{Color, Cue, Cues, Random, Scene, Sprite, Vec2, vec2};

/// The fewest ticks between two flashes. More than three a second can set off a seizure.
const FLASH_GAP: u32 = 30;

/// A kind of particle burst. Declare it as a `static`, and set it off with [`Cues::burst`].
///
/// ```
/// use stepcade::{Burst, Color, art};
///
/// static SPARKS: Burst = Burst::new(&art::SPARK, 8).speed(4.0).gravity(0.1).tint(Color::SUN);
/// ```
#[derive(Debug)]
pub struct Burst {
    sprite: &'static Sprite,
    count: u32,
    speed: f64,
    drift: Vec2,
    gravity: f64,
    life: f64,
    width: f64,
    spins: bool,
    tint: Color,
}

impl Burst {
    /// Particles that fly apart, slow down and shrink. A sprite with several frames plays them instead.
    pub const fn new(sprite: &'static Sprite, count: u32) -> Burst {
        let width = sprite.size().x;
        Burst {
            sprite,
            count,
            speed: 3.0,
            drift: Vec2::ZERO,
            gravity: 0.0,
            life: 30.0,
            width,
            spins: false,
            tint: Color::CLEAR,
        }
    }

    /// The highest starting speed, in pixels a tick.
    pub const fn speed(self, speed: f64) -> Burst {
        Burst { speed, ..self }
    }

    /// A starting velocity that they all share.
    pub const fn drift(self, drift: Vec2) -> Burst {
        Burst { drift, ..self }
    }

    /// Added to their downward speed every tick.
    pub const fn gravity(self, gravity: f64) -> Burst {
        Burst { gravity, ..self }
    }

    /// The longest life, in ticks.
    pub const fn life(self, ticks: u32) -> Burst {
        Burst { life: ticks as f64, ..self }
    }

    /// Their width in pixels.
    pub const fn width(self, width: f64) -> Burst {
        Burst { width, ..self }
    }

    /// Makes them tumble.
    pub const fn spinning(self) -> Burst {
        Burst { spins: true, ..self }
    }

    /// Their colour.
    pub const fn tint(self, tint: Color) -> Burst {
        Burst { tint, ..self }
    }
}

struct Particle {
    burst: &'static Burst,
    at: Vec2,
    velocity: Vec2,
    spin: f64,
    age: f64,
    life: f64,
}

struct Popup {
    points: i64,
    at: Vec2,
    age: f64,
}

const MOST_PARTICLES: usize = 240;
const MOST_POPUPS: usize = 24;
const POPUP_LIFE: f64 = 45.0;
const DRAG: f64 = 0.94;

/// The effects that are playing.
pub(crate) struct Effects {
    random: Random,
    particles: Vec<Particle>,
    popups: Vec<Popup>,
    shake_size: f64,
    /// Where the shake has pushed the picture.
    pub shake: Vec2,
    /// Ticks since the last flash began.
    flash_age: u32,
}

impl Effects {
    pub fn new() -> Effects {
        Effects {
            random: Random::new(0),
            particles: Vec::with_capacity(MOST_PARTICLES),
            popups: Vec::with_capacity(MOST_POPUPS),
            shake_size: 0.0,
            shake: Vec2::ZERO,
            flash_age: FLASH_GAP,
        }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.popups.clear();
        (self.shake_size, self.shake, self.flash_age) = (0.0, Vec2::ZERO, FLASH_GAP);
    }

    /// Ages what is playing by a tick, then starts what the cues ask for.
    pub fn tick(&mut self, cues: &Cues) {
        self.particles.retain_mut(|particle| {
            particle.velocity = particle.velocity * DRAG + vec2(0.0, particle.burst.gravity);
            particle.at += particle.velocity;
            particle.age += 1.0;
            particle.age < particle.life
        });
        self.popups.retain_mut(|popup| {
            popup.age += 1.0;
            popup.age < POPUP_LIFE
        });
        self.shake_size = (self.shake_size * 0.88 - 0.1).max(0.0);
        self.flash_age = self.flash_age.saturating_add(1);

        for &cue in &cues.0 {
            match cue {
                Cue::Burst(burst, at) => self.throw(burst, at),
                Cue::Popup(points, at) => self.pop_up(points, at),
                Cue::Shake(pixels) => self.shake_size = self.shake_size.max(pixels),
                Cue::Flash if self.flash_age >= FLASH_GAP => self.flash_age = 0,
                _ => (),
            }
        }
        self.shake = vec2(self.random.between(-1.0, 1.0), self.random.between(-1.0, 1.0)) * self.shake_size;
    }

    /// Two numbers in one place could not be read, so a fresh one there takes the points as well.
    fn pop_up(&mut self, points: i64, at: Vec2) {
        let is_in_the_way = |other: &&mut Popup| {
            let apart = other.at - at;
            other.age < POPUP_LIFE * 0.7
                && apart.x.abs() < 60.0
                && apart.y.abs() < 26.0
                && (other.points < 0) == (points < 0)
        };
        if let Some(other) = self.popups.iter_mut().find(is_in_the_way) {
            (other.points, other.age) = (other.points.saturating_add(points), other.age.min(10.0));
        } else if self.popups.len() < MOST_POPUPS {
            self.popups.push(Popup { points, at, age: 0.0 });
        }
    }

    fn throw(&mut self, burst: &'static Burst, at: Vec2) {
        for _ in 0..(burst.count as usize).min(MOST_PARTICLES - self.particles.len()) {
            let direction = Vec2::from_angle(self.random.between(0.0, TAU));
            self.particles.push(Particle {
                burst,
                at,
                velocity: direction * burst.speed * self.random.between(0.35, 1.0) + burst.drift,
                spin: if burst.spins { self.random.between(-0.25, 0.25) } else { 0.0 },
                age: 0.0,
                life: burst.life * self.random.between(0.7, 1.0),
            });
        }
    }

    pub fn draw(&self, scene: &mut Scene, calm: bool) {
        for particle in &self.particles {
            let (burst, spent) = (particle.burst, particle.age / particle.life);
            let at = particle.at - particle.velocity * scene.lag();
            let stamp = scene.sprite(burst.sprite, at).tint(burst.tint).rotate(particle.spin * particle.age);
            if burst.sprite.frames > 1 {
                stamp.width(burst.width).frame((spent * f64::from(burst.sprite.frames)) as u32);
            } else {
                // Shrinking in a few fixed sizes keeps each particle a plain, cheap copy.
                stamp
                    .width(burst.width * ((1.0 - spent * spent) * 5.0).ceil() / 5.0)
                    .alpha((1.0 - spent) * 3.0);
            }
        }
        for popup in &self.popups {
            let left = 1.0 - scene.blend(popup.age, popup.age + 1.0) / POPUP_LIFE;
            let at = popup.at - vec2(0.0, 40.0 * (1.0 - left * left * left));
            let tint = if popup.points < 0 { Color::CORAL.alpha(0.6) } else { Color::CLEAR };
            scene.digits(popup.points, true, at, 22.0, |digit| _ = digit.alpha(left * 3.0).tint(tint));
        }
        let flash = 0.7 - 0.07 * f64::from(self.flash_age);
        if flash > 0.0 && !calm {
            scene.overlay(Color::WHITE.alpha(flash));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_flashes_at_most_twice_a_second() {
        let (mut effects, cues) = (Effects::new(), Cues(vec![Cue::Flash]));
        let flashes = (0..60).filter(|_| (effects.tick(&cues), effects.flash_age == 0).1);
        assert_eq!(flashes.collect::<Vec<_>>(), [0, 30]);
    }

    #[test]
    fn popups_in_one_place_add_up_but_a_penalty_stays_apart() {
        let mut effects = Effects::new();
        for (points, x) in [(55, 100.0), (60, 130.0), (-200, 100.0), (10, 300.0)] {
            effects.pop_up(points, vec2(x, 50.0));
        }
        assert_eq!(effects.popups.iter().map(|popup| popup.points).collect::<Vec<_>>(), [115, -200, 10]);
    }
}
