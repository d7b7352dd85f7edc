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

    /// [`Rect::new`] with two [`Vec2`].
    ///
    /// ```
    /// use stepcade::{Rect, vec2};
    ///
    /// let button = Rect::at(vec2(10.0, 20.0), vec2(80.0, 30.0));
    /// assert_eq!((button.top_left(), button.size()), (vec2(10.0, 20.0), vec2(80.0, 30.0)));
    /// assert!(button.contains(vec2(10.0, 20.0)) && !button.contains(vec2(90.0, 20.0)));
    /// ```
    pub const fn at(top_left: Vec2, size: Vec2) -> Rect {
        Rect::new(top_left.x, top_left.y, size.x, size.y)
    }

    /// From the centre and the size.
    pub const fn centered(center: Vec2, size: Vec2) -> Rect {
        Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// The corner at `x` and `y`.
    pub fn top_left(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The width and the height.
    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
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
        point.clamp(self.top_left(), vec2(self.right(), self.bottom()))
    }

    /// Whether the point is in it. The right and the bottom edge belong to its neighbours.
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether the two share any area. Edges that only touch do not count.
    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
