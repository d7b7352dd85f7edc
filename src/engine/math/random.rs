//! Chance that a seed decides.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// A stream of random numbers that is the same for the same seed on every machine.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Starts the stream of a seed. A game gets its own from [`Start::random`](crate::Start::random).
    pub fn new(seed: u32) -> Random {
        // Multiplying spreads neighbouring seeds, whose first numbers would otherwise be alike.
        Random(Pcg32::new(u64::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15), 0x5743_ade5))
    }

    /// A real number from `low` up to, but not including, `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (f64::from(self.0.next_u32()) / 4_294_967_296.0)
    }

    /// A whole number from `low` to `high`, both included; `low` if `high` is smaller.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        let choices = u64::from(high.saturating_sub(low)) + 1;
        low + ((u64::from(self.0.next_u32()) * choices) >> 32) as u32
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// The next number, without taking it: enough to tell two streams apart.
    pub(crate) fn peek(&self) -> u32 {
        self.0.clone().next_u32()
    }
}
