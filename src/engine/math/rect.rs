//! Upright rectangles.

use crate::engine::{Vec2, vec2};

/// An upright rectangle, given by its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width.
    pub w: f64,
    /// The height.
    pub h: f64,
}

impl Rect {
    /// From the top left corner and the size.
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Rect {
        Rect { x, y, w, h }
    }

    /// From the centre and the size.
    pub const fn centered(center: Vec2, size: Vec2) -> Rect {
        Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// The right edge.
    pub fn right(self) -> f64 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        vec2(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The same rectangle somewhere else.
    pub fn moved(self, by: Vec2) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// Larger by `x` on the left and right and by `y` above and below; negative amounts shrink it.
    pub fn grown(self, x: f64, y: f64) -> Rect {
        Rect::new(self.x - x, self.y - y, self.w + 2.0 * x, self.h + 2.0 * y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The point of the rectangle that is closest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        vec2(point.x.min(self.right()).max(self.x), point.y.min(self.bottom()).max(self.y))
    }

    /// Whether the two share any area. Edges that only touch do not count.
    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
