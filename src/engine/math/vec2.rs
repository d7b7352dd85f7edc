//! Points and directions. Only operations that give the same bits on every machine are used.

use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

/// A point or a direction in pixels; y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

/// Makes a [`Vec2`].
pub const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin, or standing still.
    pub const ZERO: Vec2 = vec2(0.0, 0.0);

    /// The direction `radians` clockwise from rightward, of length 1. Its `x` is the cosine and its `y`
    /// the sine: use it instead of `f64::sin`, whose last bits differ between a browser and a terminal.
    pub fn from_angle(radians: f64) -> Vec2 {
        let (sin, cos) = libm::sincos(radians);
        vec2(cos, sin)
    }

    /// The angle that [`Vec2::from_angle`] takes.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// The dot product.
    pub fn dot(self, other: Vec2) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// How far it is from another point.
    pub fn distance(self, other: Vec2) -> f64 {
        (self - other).length()
    }

    /// The point `share` of the way to `other`: this one at 0, and that one at 1.
    ///
    /// ```
    /// use stepcade::{Vec2, vec2};
    ///
    /// let mut halfway = Vec2::ZERO.lerp(vec2(6.0, 8.0), 0.5);
    /// assert_eq!(halfway.distance(vec2(6.0, 8.0)), 5.0);
    /// halfway *= 10.0;
    /// assert_eq!(halfway.clamp(Vec2::ZERO, vec2(35.0, 35.0)), vec2(30.0, 35.0));
    /// ```
    pub fn lerp(self, other: Vec2, share: f64) -> Vec2 {
        self + (other - self) * share
    }

    /// With `x` and `y` each kept between those of `min` and `max`.
    pub fn clamp(self, min: Vec2, max: Vec2) -> Vec2 {
        vec2(self.x.min(max.x).max(min.x), self.y.min(max.y).max(min.y))
    }

    /// The same direction at length 1; zero stays zero.
    pub fn direction(self) -> Vec2 {
        let length = self.length();
        if length > 0.0 { self / length } else { Vec2::ZERO }
    }

    /// Turned clockwise.
    pub fn rotated(self, radians: f64) -> Vec2 {
        let turn = Vec2::from_angle(radians);
        vec2(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }
}

impl Add for Vec2 {
    type Output = Vec2;
    fn add(self, other: Vec2) -> Vec2 {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;
    fn sub(self, other: Vec2) -> Vec2 {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Vec2;
    fn mul(self, factor: f64) -> Vec2 {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Vec2;
    fn div(self, divisor: f64) -> Vec2 {
        vec2(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;
    fn neg(self) -> Vec2 {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Vec2) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Vec2) {
        *self = *self - other;
    }
}

impl MulAssign<f64> for Vec2 {
    fn mul_assign(&mut self, factor: f64) {
        *self = *self * factor;
    }
}
