//! A fingerprint of a run's state.

use crate::engine::{Random, Rect, Vec2};

/// Sums up gameplay fields, so that two machines can tell whether they played the same run.
/// It is FNV-1a over little-endian bytes; stored replays depend on that.
#[derive(Clone, Debug)]
pub struct Checksum(u64);

impl Checksum {
    pub(crate) fn new() -> Checksum {
        Checksum(0xcbf2_9ce4_8422_2325)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Checksum {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        self
    }

    /// Adds a number, a counter or a flag.
    pub fn number(&mut self, number: impl Into<f64>) -> &mut Checksum {
        // Adding zero turns -0 into 0: `min` and `max` may return either, depending on the machine.
        self.bytes(&(number.into() + 0.0).to_le_bytes())
    }

    /// Adds several numbers, as [`Checksum::number`] would one by one.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Into<f64>>) -> &mut Checksum {
        numbers.into_iter().fold(self, Checksum::number)
    }

    /// Adds a position or a velocity.
    pub fn point(&mut self, point: Vec2) -> &mut Checksum {
        self.number(point.x).number(point.y)
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, rect: Rect) -> &mut Checksum {
        self.number(rect.x).number(rect.y).number(rect.w).number(rect.h)
    }

    /// Adds how far a random stream has got.
    pub fn random(&mut self, random: &Random) -> &mut Checksum {
        self.number(random.peek())
    }

    pub(crate) fn finish(&self) -> u64 {
        self.0
    }
}
