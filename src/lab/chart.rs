//! Lines for the lab's charts, as the `d` of an SVG path.

use std::fmt::Write;

use crate::engine::{Vec2, vec2};

#[derive(Default)]
pub(crate) struct Path(pub String);

impl Path {
    /// A command of the path, such as `M` or `L`, and a point in whole units.
    pub fn add(&mut self, command: &str, point: Vec2) -> &mut Path {
        _ = write!(self.0, "{command}{} {}", point.x.round() as i32, point.y.round() as i32);
        self
    }
}

/// The height of a chart's `viewBox`, whose width is its number of samples.
pub(crate) const HEIGHT: f64 = 1000.0;

/// A line through the values, one a unit from the left, with `top` and `bottom` at those edges.
pub(crate) fn line(values: &[f64], top: f64, bottom: f64) -> String {
    let mut path = Path::default();
    for (index, value) in values.iter().enumerate() {
        path.add(if index == 0 { "M" } else { "L" }, vec2(index as f64, level(*value, top, bottom)));
    }
    path.0
}

/// An upright stroke for each value, from 0 at the bottom edge to `top`.
pub(crate) fn bars(values: &[f64], top: f64) -> String {
    let mut path = Path::default();
    for (index, value) in values.iter().enumerate() {
        path.add("M", vec2(index as f64, HEIGHT)).add("L", vec2(index as f64, level(*value, top, 0.0)));
    }
    path.0
}

/// The size of the largest value, or `least` if that is more.
pub(crate) fn reach(values: &[f64], least: f64) -> f64 {
    values.iter().fold(least, |reach, value| reach.max(value.abs()))
}

/// Adds a value to the end, and forgets the oldest beyond `most`.
pub(crate) fn push(values: &mut Vec<f64>, value: f64, most: usize) {
    if values.len() >= most {
        values.remove(0);
    }
    values.push(value);
}

/// A number as a person wants to read it: to two decimals at most.
pub(crate) fn rounded(number: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

fn level(value: f64, top: f64, bottom: f64) -> f64 {
    ((value - top) / (bottom - top)).clamp(0.0, 1.0) * HEIGHT
}
