//! How a game describes what is in it to bots, the lab and the command.

use crate::engine::{Rect, Shape, Vec2};

/// The player or an entity, as seen from outside the game.
///
/// ```
/// use stepcade::{Shape, Thing, vec2};
///
/// Thing::new("ball", Shape::Circle(vec2(80.0, 40.0), 6.0)).velocity(vec2(2.0, -3.0)).field("bounces", 4);
/// ```
#[derive(Clone, Debug)]
pub struct Thing {
    pub(crate) kind: &'static str,
    pub(crate) bounds: Rect,
    pub(crate) shape: Shape,
    pub(crate) velocity: Vec2,
    pub(crate) fields: Vec<(&'static str, f64)>,
}

impl Thing {
    /// A thing at rest, with the very shape that the game tests for hits.
    pub fn new(kind: &'static str, shape: impl Into<Shape>) -> Thing {
        let shape = shape.into();
        Thing { kind, bounds: shape.bounds(), shape, velocity: Vec2::ZERO, fields: Vec::new() }
    }

    /// Its `x`, `y`, `w` and `h` in the state, where they are not those of its shape.
    pub fn bounds(self, bounds: Rect) -> Thing {
        Thing { bounds, ..self }
    }

    /// Its velocity in pixels a tick.
    pub fn velocity(self, velocity: Vec2) -> Thing {
        Thing { velocity, ..self }
    }

    /// One more number for the state, such as `health`.
    pub fn field(mut self, name: &'static str, value: impl Into<f64>) -> Thing {
        self.fields.push((name, value.into()));
        self
    }
}
