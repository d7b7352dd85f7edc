//! A game as a learning program sees it: a row of numbers that always has the same length.

use crate::engine::{Rect, Vec2};

/// The numbers that [`Game::observe`](crate::Game::observe) gives, each from -1 to 1.
///
/// ```
/// let run = stepcade::Arcade::new().setup("flappy", "classic")?.start(7);
/// let mut observation = stepcade::Observation::default();
/// run.observe(&mut observation);
/// assert_eq!(observation.numbers()[0], 300.0 / 1000.0);
/// # Ok::<(), stepcade::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Observation {
    pub(crate) numbers: Vec<f64>,
    /// Room to sort things in, by their distance.
    nearest: Vec<(f64, Sighting)>,
}

/// A thing's box, its velocity, and one more number from -1 to 1 whose meaning the game chooses.
type Sighting = (Rect, Vec2, f64);

impl Observation {
    /// All that was added, in order.
    pub fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    /// Adds each value over `largest`, kept between -1 and 1.
    pub fn add<T: Into<f64>, const COUNT: usize>(
        &mut self,
        values: [T; COUNT],
        largest: f64,
    ) -> &mut Observation {
        self.numbers.extend_from_slice(&values.map(|value| (value.into() / largest).clamp(-1.0, 1.0)));
        self
    }

    /// Adds eight numbers for each of the `count` things nearest to a point, the nearest first: 1; the way from the
    /// point to its centre, and its size, over 500; its velocity over 20; and the number that comes with it. Where
    /// there are too few things, it adds zeros.
    pub fn add_nearest(&mut self, count: usize, from: Vec2, things: &mut dyn Iterator<Item = Sighting>) {
        self.nearest.clear();
        for thing in things {
            let away = thing.0.nearest(from) - from;
            let distance = away.dot(away);
            self.nearest
                .insert(self.nearest.partition_point(|(other, _)| *other <= distance), (distance, thing));
            self.nearest.truncate(count);
        }
        let end = self.numbers.len() + 8 * count;
        for index in 0..self.nearest.len() {
            let (_, (bounds, velocity, detail)) = self.nearest[index];
            let way = bounds.center() - from;
            self.add([1.0], 1.0).add([way.x, way.y, bounds.w, bounds.h], 500.0);
            self.add([velocity.x, velocity.y], 20.0).add([detail], 1.0);
        }
        self.numbers.resize(end, 0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::vec2;

    #[test]
    fn the_nearest_things_come_first_and_zeros_stand_for_those_that_are_missing() {
        let thing = |x: f64| (Rect::centered(vec2(x, 0.0), vec2(50.0, 100.0)), vec2(-40.0, 2.0), 0.5);
        let mut observation = Observation::default();
        observation.add_nearest(2, Vec2::ZERO, &mut [thing(400.0), thing(-100.0), thing(250.0)].into_iter());
        observation.add_nearest(1, Vec2::ZERO, &mut std::iter::empty());
        let rows: Vec<&[f64]> = observation.numbers().chunks(8).collect();
        assert_eq!(rows[0], [1.0, -0.2, 0.0, 0.1, 0.2, -1.0, 0.1, 0.5]);
        assert_eq!((rows[1][1], rows[2], rows.len()), (0.5, &[0.0; 8][..], 3));
    }
}
