//! The bot. It sees only what is on screen, and tries flights through the pipes until one survives.

use stepcade::{Hands, vec2};

use super::pipe::Gap;
use super::prize::{self, Prize};
use super::{Flappy, Tuning};

/// How many ticks ahead it looks.
const HORIZON: usize = 96;
/// How many flaps it imagines before it gives up, which bounds its time on an impossible course.
const PATIENCE: u32 = 20_000;
/// How many dead ends it remembers.
const MEMORY: usize = 1024;

pub(super) fn should_flap(game: &Flappy, tuning: &Tuning) -> bool {
    let bird = Flight { tick: 0, y: game.bird.body.y, velocity: game.bird.velocity };
    // It goes for the next prize, unless no flight by way of that survives.
    let is_ahead = |prize: &&Prize| prize.has_entered(tuning) && prize.center.x > game.bird.body.x;
    let prize = game.course.prizes.iter().find(is_ahead);
    if let Some(tick) = prize.and_then(|_| Search::new(game, prize, tuning).next_flap(bird, 0)) {
        return tick == 0;
    }
    let mut search = Search::new(game, None, tuning);
    search.next_flap(bird, 0).map_or_else(|| search.likes_to_flap(bird), |tick| tick == 0)
}

/// Where the bird's top edge may be on one of the coming ticks, and how low it likes to go.
#[derive(Clone, Copy)]
struct Slice {
    highest: f64,
    lowest: f64,
    comfort: f64,
}

/// An imagined bird, about to fly through the slice `tick`.
#[derive(Clone, Copy)]
struct Flight {
    tick: usize,
    y: f64,
    velocity: f64,
}

struct Search<'a> {
    corridor: [Slice; HORIZON],
    tuning: &'a Tuning,
    patience: u32,
    /// Flaps known to fail, by tick and height. Most searches meet none, and are spared clearing it.
    dead_ends: Option<[u32; MEMORY]>,
}

impl<'a> Search<'a> {
    fn new(game: &Flappy, prize: Option<&Prize>, tuning: &'a Tuning) -> Search<'a> {
        let floor = tuning.ground() - game.bird.body.h - 0.01;
        let open_sky = Slice { highest: 0.0, lowest: floor, comfort: floor * 0.6 };
        let mut search =
            Search { corridor: [open_sky; HORIZON], tuning, patience: PATIENCE, dead_ends: None };
        search.survey(game);
        if let Some(prize) = prize {
            search.aim_for(prize, game);
        }
        search.allow_for_wind(game);
        search
    }

    /// Narrows the corridor wherever a pipe will be.
    fn survey(&mut self, game: &Flappy) {
        let (tuning, body) = (self.tuning, game.bird.body);
        let flap_height = tuning.jump_force * tuning.jump_force / (2.0 * tuning.gravity.max(0.01));
        let (mut now, mut travelled) = (0, 0.0);

        for (pipe, passed) in game.course.pipes.iter().filter(|pipe| pipe.scored.is_none()).zip(game.passed..)
        {
            let speed = tuning.speed_at(passed);
            let tick_after = |distance: f64| (now + ((distance - travelled) / speed) as usize).min(HORIZON);
            // The margins cover the rounding by which this differs from the game's own sums.
            let (enters, leaves) =
                (tick_after(pipe.x - body.right() - 1e-6), tick_after(pipe.right() - body.x + 1e-6));
            let gap_at = |tick: usize| {
                let Gap { top, height } = pipe.gap_at(pipe.age + tick as u32 + 1);
                let (highest, lowest) = (top - tuning.bird_grace, top + height + tuning.bird_grace - body.h);
                // Flapping from here keeps the whole hop in the middle of the gap.
                Slice { highest, lowest, comfort: ((highest + lowest + flap_height) / 2.0).min(lowest) }
            };

            let mouth = gap_at(enters);
            self.corridor[now..].iter_mut().for_each(|slice| slice.comfort = mouth.comfort);
            if enters == HORIZON {
                return;
            }
            for (slice, tick) in self.corridor[enters..leaves].iter_mut().zip(enters..) {
                let gap = if pipe.stands_still() { mouth } else { gap_at(tick) };
                *slice = Slice { lowest: gap.lowest.min(slice.lowest), ..gap };
            }
            // A bird that is too low to climb to the gap is lost already. Saying so ends bad flights early.
            let mut within_reach = mouth.lowest;
            for slice in self.corridor[..enters].iter_mut().rev() {
                within_reach -= tuning.jump_force;
                slice.lowest = slice.lowest.min(within_reach);
            }
            let next = (leaves + 1).min(HORIZON);
            (now, travelled) = (next, travelled + speed * (next - now) as f64);
        }
    }

    /// Narrows the corridor to the prize, on the tick on which that is level with the bird.
    fn aim_for(&mut self, prize: &Prize, game: &Flappy) {
        let body = game.bird.body;
        let tick = (prize.center.x - body.center().x) / self.tuning.speed_at(game.passed);
        if let Some(slice) = self.corridor.get_mut(tick as usize) {
            slice.highest = slice.highest.max(prize.center.y - prize::RADIUS - body.h + 1.0);
            slice.lowest = slice.lowest.min(prize.center.y + prize::RADIUS - 1.0);
        }
    }

    /// Wind that carries the bird up is the same as a corridor that sinks, so the flights need not know of it.
    fn allow_for_wind(&mut self, game: &Flappy) {
        let step = vec2(self.tuning.speed_at(game.passed), 0.0);
        for pipe in game.course.pipes.iter().filter(|pipe| pipe.wind != 0.0) {
            let (mut body, mut drift) = (game.bird.body, 0.0);
            for Slice { highest, lowest, comfort } in &mut self.corridor {
                body = body.moved(step);
                drift += if pipe.is_beside(body) { pipe.wind } else { 0.0 };
                (*highest, *lowest, *comfort) = (*highest - drift, *lowest - drift, *comfort - drift);
            }
        }
    }

    /// The tick of the next flap, from `earliest` on, of a flight that survives; `HORIZON` if it needs none.
    fn next_flap(&mut self, start: Flight, earliest: usize) -> Option<usize> {
        // First it glides, and tries each flap that it likes.
        let (mut bird, mut first_liked) = (start, None);
        loop {
            if bird.tick == HORIZON {
                return Some(HORIZON);
            }
            if bird.tick >= earliest && self.likes_to_flap(bird) {
                first_liked.get_or_insert(bird.tick);
                if self.survives_flap(bird) {
                    return Some(bird.tick);
                }
            }
            let slice = self.corridor[bird.tick];
            bird = self.glided(bird, 1);
            if bird.y < slice.highest {
                // No flap brings it any lower.
                return None;
            } else if bird.y > slice.lowest {
                break;
            }
        }
        // Then it tries the earlier flaps, the latest first.
        (earliest..first_liked.unwrap_or(bird.tick))
            .rev()
            .find(|&tick| self.survives_flap(self.glided(start, tick - start.tick)))
    }

    fn glided(&self, bird: Flight, ticks: usize) -> Flight {
        let (gravity, time) = (self.tuning.gravity, f64::from(ticks as u32));
        let y = bird.y + (bird.velocity + gravity * (time + 1.0) / 2.0) * time;
        Flight { tick: bird.tick + ticks, y, velocity: bird.velocity + gravity * time }
    }

    fn likes_to_flap(&self, bird: Flight) -> bool {
        self.glided(bird, 1).y > self.corridor[bird.tick].comfort
    }

    fn survives_flap(&mut self, bird: Flight) -> bool {
        // After a flap only the tick and the height matter, so the same one need not be tried twice.
        let flap = (bird.y * 4.0) as u32 * HORIZON as u32 + bird.tick as u32 + 1;
        let slot = (flap.wrapping_mul(0x9e37_79b1) >> 16) as usize % MEMORY;
        if self.patience == 0 || self.dead_ends.as_ref().is_some_and(|known| known[slot] == flap) {
            return false;
        }
        self.patience -= 1;
        let flapped = Flight { velocity: self.tuning.jump_force, ..bird };
        let survives = self.next_flap(flapped, bird.tick + Hands::PRESS_INTERVAL as usize).is_some();
        if !survives {
            self.dead_ends.get_or_insert([0; MEMORY])[slot] = flap;
        }
        survives
    }
}
