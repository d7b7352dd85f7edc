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
    /// What it is, such as `pipe`.
    pub kind: &'static str,
    /// Where it is in the world.
    pub bounds: Rect,
    /// The part of it that can be hit.
    pub shape: Shape,
    /// In pixels a tick.
    pub velocity: Vec2,
    fields: Vec<(&'static str, f64)>,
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

    /// Its numbers in the state, with their names: `x`, `y`, `w`, `h`, `vx`, `vy`, and then its own fields.
    pub fn numbers(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let (Rect { x, y, w, h }, Vec2 { x: vx, y: vy }) = (self.bounds, self.velocity);
        let common = [("x", x), ("y", y), ("w", w), ("h", h), ("vx", vx), ("vy", vy)];
        common.into_iter().chain(self.fields.iter().copied())
    }

    /// One of [`Thing::numbers`], by name.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.numbers().find(|(other, _)| *other == name).map(|(_, number)| number)
    }
}
