//! Prizes: extra points, for leaving the safe line.

use std::sync::Arc;

use stepcade::{Cues, Shape, Thing, Vec2, vec2};

use super::pipe::Pipe;
use super::tables::PrizeKind;
use super::{Flappy, Tuning, media};

pub(super) const RADIUS: f64 = 13.0;
/// The least distance from the ceiling and the ground.
const MARGIN: f64 = 56.0;

#[derive(Clone)]
pub(super) struct Prize {
    pub center: Vec2,
    pub kind: Arc<PrizeKind>,
}

impl Prize {
    /// By the upper or the lower edge of a pipe's gap. It takes the other if it would not fit in the field.
    pub fn by(pipe: &Pipe, kind: Arc<PrizeKind>, is_high: bool, tuning: &Tuning) -> Prize {
        let (high, low) = (pipe.resting_top - kind.depth, pipe.resting_top + pipe.gap + kind.depth);
        let lowest = tuning.ground() - MARGIN;
        let is_high = if is_high { high >= MARGIN } else { low > lowest };
        let y = if is_high { high } else { low };
        Prize { center: vec2(pipe.right() + kind.behind, y.clamp(MARGIN, lowest)), kind }
    }

    pub fn has_entered(&self, tuning: &Tuning) -> bool {
        self.center.x - RADIUS < f64::from(tuning.game_width)
    }

    pub fn has_left(&self) -> bool {
        // Its glow is wider than it is.
        self.center.x < -2.0 * RADIUS
    }

    pub fn shape(&self) -> Shape {
        Shape::Circle(self.center, RADIUS)
    }

    pub fn thing(&self, velocity: Vec2) -> Thing {
        Thing::new("prize", self.shape()).velocity(velocity).field("points", self.kind.points)
    }
}

impl Flappy {
    pub(super) fn collect_prizes(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let body = Shape::Rect(self.bird.body);
        while let Some(index) = self.course.prizes.iter().position(|prize| prize.shape().overlaps(&body)) {
            let prize = self.course.prizes.remove(index);
            cues.touch(body, prize.shape());
            self.feats.collect(&prize, cues);
            self.earn(prize.kind.points, &media::PRIZE, prize.center, tuning, cues);
        }
    }
}
