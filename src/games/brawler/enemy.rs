//! How any row of the enemy table behaves: approach, wind up, attack, recover. The attacks are in `moves`.

use std::sync::Arc;

use stepcade::mods::choices;
use stepcade::{Cues, Sprite, Vec2, vec2};

use super::body::{Body, Footing};
use super::moves::Move;
use super::shot::Shot;
use super::tables::{Action, Kind};
use super::terrain::{Terrain, column_at};
use super::{Tuning, media};

const REEL_TICKS: u32 = 20;
/// How long an enemy of an ambush takes to appear.
pub(super) const ARRIVAL_TICKS: u32 = 50;

choices! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Guard {
        /// Stops fists from the front, except while it recovers from its own attack.
        Shield,
        /// Hurts a hero who lands on it.
        Spikes,
        /// Has spikes, and stops fists from all sides unless it is dazed. A boss loses that at half its health.
        Armour,
    }
}

choices! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Weakness {
        /// The hero lands on it.
        Stomp,
        /// The third of three quick punches.
        Uppercut,
        /// A shot that is punched back, which then flies straight at it.
        Parry,
        /// It dashes into a wall.
        Wall,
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
    /// Appearing in an ambush. It can neither hurt nor be hurt yet.
    Arriving,
    /// Knocked senseless by its weakness.
    Dazed,
}

#[derive(Clone)]
pub(super) struct Enemy {
    pub kind: Arc<Kind>,
    /// Whether it is the one that holds an arena shut.
    pub is_boss: bool,
    /// Whether it came in a wave of an ambush.
    pub is_ambusher: bool,
    pub body: Body,
    /// -1 for left and 1 for right.
    pub facing: f64,
    pub health: u32,
    pub full_health: u32,
    /// Multiplies its speed, so that a group spreads out and later stages are harder.
    pub pace: f64,
    /// Divides the times of its attack.
    tempo: f64,
    pub state: State,
    /// Ticks in this state.
    pub age: u32,
    /// Ticks until the next attack.
    pub countdown: u32,
    pub attacks_made: u32,
    pub since_hit: u32,
    /// A boss cannot be dazed again until it has had its turn to attack.
    pub is_wary: bool,
    pub was_dazed: bool,
}

impl Enemy {
    pub fn new(kind: &Arc<Kind>, feet: Vec2, health: u32, pace: f64, tempo: f64) -> Enemy {
        let lift = if kind.mass == 0.0 { kind.hover } else { kind.size.y / 2.0 };
        let mut enemy = Enemy {
            kind: kind.clone(),
            is_boss: false,
            is_ambusher: false,
            body: Body::new(feet - vec2(0.0, lift), kind.size, kind.mass),
            facing: -1.0,
            health,
            full_health: health,
            pace,
            tempo,
            state: State::Asleep,
            age: 0,
            countdown: 0,
            attacks_made: 0,
            since_hit: u32::MAX,
            is_wary: false,
            was_dazed: false,
        };
        enemy.countdown =
            enemy.action().map_or(0, |action| enemy.at_tempo(action.every.min(action.warning + 30)));
        enemy
    }

    pub fn enter(&mut self, state: State) {
        (self.state, self.age) = (state, 0);
    }

    pub fn action(&self) -> Option<&Action> {
        self.kind.attack_2.as_deref().filter(|_| self.is_enraged()).or(self.kind.attack.as_deref())
    }

    /// How long it takes over something for which the table gives `ticks`.
    pub fn at_tempo(&self, ticks: u32) -> u32 {
        (f64::from(ticks) / self.tempo).ceil() as u32
    }

    pub fn is_steady(&self) -> bool {
        self.action().is_some_and(|action| action.steady)
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.state, State::Asleep | State::Arriving | State::Defeated)
    }

    fn is_on_guard(&self) -> bool {
        matches!(self.state, State::Approaching | State::WindingUp | State::Attacking)
    }

    pub fn hurts_to_touch(&self) -> bool {
        self.is_on_guard() && !self.kind.harmless
    }

    /// Whether blows count double.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Recovering | State::Dazed)
    }

    pub fn has_spikes(&self) -> bool {
        matches!(self.kind.guard, Some(Guard::Spikes | Guard::Armour))
    }

    pub fn has_armour(&self) -> bool {
        self.kind.guard == Some(Guard::Armour) && self.state != State::Dazed && !self.is_enraged()
    }

    /// Whether it is about to walk into another walker. Queueing keeps each of them in sight.
    pub fn is_behind(&self, other: &Enemy) -> bool {
        let ahead = (other.body.center().x - self.body.center().x) * self.facing;
        let walks = other.is_fighting() && other.kind.speed > 0.0 && other.facing == self.facing;
        walks && ahead > 0.0 && self.body.rect.grown(6.0, 0.0).overlaps(other.body.rect)
    }

    /// Whether its guard would stop a fist flying this way.
    pub fn blocks(&self, heading: f64) -> bool {
        self.has_armour()
            || self.kind.guard == Some(Guard::Shield) && self.is_on_guard() && heading != self.facing
    }

    pub fn is_enraged(&self) -> bool {
        self.is_boss && self.health * 2 <= self.full_health
    }

    /// A bear in armour is seen to throw it off.
    pub fn picture(&self) -> &'static Sprite {
        let is_stripped = self.is_enraged() && std::ptr::eq(self.kind.picture, &media::IRON_BEAR);
        if is_stripped { &media::BEAR } else { self.kind.picture }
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
            State::Arriving if self.age < ARRIVAL_TICKS => return,
            State::Arriving => self.enter(State::Approaching),
            State::Defeated => {
                self.body.fall(tuning.gravity);
                return self.body.fly();
            }
            State::Approaching => self.approach(hero, terrain),
            State::Attacking => self.follow_through(shots, tuning),
            State::WindingUp => self.slow_down(),
            State::Recovering | State::Reeling => {
                self.slow_down();
                let recovery = self.action().map_or(0, |action| self.at_tempo(action.recovery));
                if self.age >= if self.state == State::Reeling { REEL_TICKS } else { recovery } {
                    self.enter(State::Approaching);
                }
            }
            State::Dazed => {
                self.slow_down();
                if self.age >= self.at_tempo(self.kind.daze) {
                    self.interrupt(State::Approaching, REEL_TICKS);
                }
            }
        }
        self.body.fall(tuning.gravity);
        let is_walking = self.state == State::Approaching && self.body.is_standing;
        let fall_speed = self.body.velocity.y;
        let has_met_wall = self.body.travel(terrain, Footing::GROUND_ONLY);
        if has_met_wall {
            self.meet_wall(cues);
        }
        if has_met_wall && is_walking {
            // A hop takes it up a step.
            self.body.velocity.y = -(60.0 * tuning.gravity * self.body.mass).sqrt();
        }
        if self.is_boss && self.body.is_standing && fall_speed > 8.0 {
            cues.sound(&media::SLAM);
            cues.burst(&media::SMOKE, self.body.feet());
            cues.shake(12.0);
        }
    }

    pub fn meet_wall(&mut self, cues: &mut Cues) {
        let is_dashing =
            self.state == State::Attacking && matches!(self.current_move(), Some(Move::Dash { .. }));
        if is_dashing && self.can_be_dazed_by(Weakness::Wall) {
            cues.sound(&media::SLAM);
            self.daze(cues);
        }
    }

    fn approach(&mut self, hero: Vec2, terrain: &Terrain) {
        let center = self.body.center();
        // A shield turns round slowly, which leaves time to hit its back.
        if self.kind.guard != Some(Guard::Shield) || self.age % 45 == 1 {
            self.facing = self.body.side_of(hero.x);
        }
        let flies = self.body.mass == 0.0;
        let (distance, half_width) = ((hero.x - center.x).abs(), self.body.rect.w / 2.0);
        let near_enough = (half_width + if flies { 120.0 } else { 36.0 }).max(self.kind.keeps_away + 20.0);
        let backs_away = distance < self.kind.keeps_away;
        let way = if backs_away { -self.facing } else { self.facing };
        let is_at_pit = !flies && terrain.column(column_at(center.x + way * half_width)).is_pit;
        let stands = is_at_pit || distance < near_enough && !backs_away;
        let speed = if stands { 0.0 } else { way * self.kind.speed * self.pace };
        self.body.velocity.x += (speed - self.body.velocity.x) * 0.2;
        if flies {
            self.body.velocity.y = (terrain.top(column_at(center.x)) - self.kind.hover - center.y) * 0.04;
        }
    }

    pub fn slow_down(&mut self) {
        if self.body.mass == 0.0 {
            self.body.velocity *= 0.85;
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
        } else if !self.is_steady() && self.state != State::Dazed {
            self.body.velocity = push / self.body.mass.max(1.0);
            self.interrupt(State::Reeling, REEL_TICKS);
        }
    }

    /// Breaks off what it is doing. Its next wind-up is a whole one, and at least `pause` ticks away.
    pub fn interrupt(&mut self, state: State, pause: u32) {
        let wait = self.action().map_or(0, |action| self.at_tempo(action.warning) + pause);
        self.countdown = self.countdown.max(wait);
        // Even a flier drops while it is dazed.
        self.body.mass = if state == State::Dazed { self.kind.mass.max(1.0) } else { self.kind.mass };
        self.enter(state);
    }

    pub fn can_be_dazed_by(&self, weakness: Weakness) -> bool {
        self.kind.weakness == Some(weakness)
            && self.is_fighting()
            && self.state != State::Dazed
            && !self.is_wary
    }

    pub fn daze(&mut self, cues: &mut Cues) {
        (self.is_wary, self.was_dazed) = (self.is_boss, true);
        self.body.velocity = vec2(-self.facing * 2.0, -5.0);
        self.interrupt(State::Dazed, 0);
        cues.sound(&media::DAZE);
        cues.burst(&media::SPARKS, self.body.center());
        cues.shake(8.0);
        cues.deed("daze");
    }
}
