//! Hit shapes, and the one question asked of them: do these two overlap?

use crate::engine::{Rect, Vec2, vec2};

/// The part of a thing that can be hit.
///
/// ```
/// use stepcade::{Rect, Shape, Vec2, vec2};
///
/// // A body and a pair of wings, around the craft's own centre.
/// static CRAFT: [Shape; 2] = [Shape::Circle(Vec2::ZERO, 10.0), Shape::Rect(Rect::new(-30.0, -4.0, 60.0, 8.0))];
///
/// let craft = Shape::Group(vec2(100.0, 100.0), &CRAFT);
/// assert!(craft.overlaps(&Shape::Circle(vec2(128.0, 100.0), 3.0)));
/// assert!(!craft.overlaps(&Shape::Circle(vec2(128.0, 110.0), 3.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A centre and a radius.
    Circle(Vec2, f64),
    /// An upright rectangle.
    Rect(Rect),
    /// A position, and several shapes placed relative to it.
    Group(Vec2, &'static [Shape]),
}

impl Shape {
    /// The same shape somewhere else.
    pub fn moved(&self, by: Vec2) -> Shape {
        match *self {
            Shape::Circle(center, radius) => Shape::Circle(center + by, radius),
            Shape::Rect(rect) => Shape::Rect(rect.moved(by)),
            Shape::Group(at, parts) => Shape::Group(at + by, parts),
        }
    }

    /// The smallest rectangle around the shape.
    pub fn bounds(&self) -> Rect {
        match *self {
            Shape::Circle(center, radius) => Rect::centered(center, vec2(radius, radius) * 2.0),
            Shape::Rect(rect) => rect,
            Shape::Group(at, parts) => {
                parts.iter().map(Shape::bounds).reduce(Rect::union).unwrap_or_default().moved(at)
            }
        }
    }

    /// Whether the two share any area. Edges that only touch do not count.
    pub fn overlaps(&self, other: &Shape) -> bool {
        match (*self, *other) {
            (Shape::Rect(a), Shape::Rect(b)) => a.overlaps(b),
            (Shape::Circle(a, radius_a), Shape::Circle(b, radius_b)) => is_within(a - b, radius_a + radius_b),
            (Shape::Circle(center, radius), Shape::Rect(rect))
            | (Shape::Rect(rect), Shape::Circle(center, radius)) => {
                is_within(rect.nearest(center) - center, radius)
            }
            (Shape::Group(at, parts), shape) | (shape, Shape::Group(at, parts)) => {
                parts.iter().any(|part| part.moved(at).overlaps(&shape))
            }
        }
    }
}

fn is_within(offset: Vec2, distance: f64) -> bool {
    offset.dot(offset) < distance * distance
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Shape {
        Shape::Rect(rect)
    }
}
