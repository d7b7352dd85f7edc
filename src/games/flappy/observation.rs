//! The numbers that a learning program sees. docs/gymnasium.md lists them, and trained programs rely on their order.

use stepcade::Observation;

use super::{Flappy, Tuning};

/// Stands in for a gap that is not on screen yet: far away, and in the middle of the sky.
const DISTANCE_OF_NO_PIPE: f64 = 500.0;
const GAP_OF_NO_PIPE: (f64, f64) = (200.0, 400.0);

pub(super) fn observe(game: &Flappy, tuning: &Tuning, observation: &mut Observation) {
    let bird = game.bird.body;
    observation.add([bird.y], 1000.0).add([game.bird.velocity, tuning.speed_at(game.passed)], 20.0);

    let mut ahead = game.course.pipes.iter().filter(|pipe| pipe.right() >= bird.x);
    for pipe in [ahead.next(), ahead.next()] {
        let (distance, (top, bottom), wind) =
            pipe.map_or((DISTANCE_OF_NO_PIPE, GAP_OF_NO_PIPE, 0.0), |pipe| {
                let gap = pipe.gap_at(pipe.age);
                (pipe.right() - bird.x, (gap.top, gap.top + gap.height), pipe.wind)
            });
        observation.add([distance, bird.y - top, bottom - bird.bottom()], 500.0).add([wind], 20.0);
    }
}
