//! Transforms, as the six numbers that a canvas takes.

use std::f64::consts::PI;

use super::values::unsupported;
use crate::engine::text::finite_number;
use crate::engine::{Error, Vec2};

pub(super) type Matrix = [f64; 6];

pub(super) const fn shift(x: f64, y: f64) -> Matrix {
    [1.0, 0.0, 0.0, 1.0, x, y]
}

pub(super) fn product([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix) -> Matrix {
    [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f]
}

/// Reads a list such as `translate(4 2) rotate(30)`.
pub(super) fn read(written: &str) -> Result<Matrix, Error> {
    let mut steps = written.split(')').map(str::trim).filter(|step| !step.is_empty());
    steps.try_fold(shift(0.0, 0.0), |matrix, step| {
        Ok(product(matrix, matrix_of(step).ok_or_else(|| unsupported(&format!("{step})")))?))
    })
}

/// Reads one step of a transform, such as `rotate(30`.
fn matrix_of(step: &str) -> Option<Matrix> {
    let (name, numbers) = step.split_once('(')?;
    let numbers = numbers.split([' ', ',']).filter(|number| !number.is_empty());
    let numbers: Vec<f64> = numbers.map(finite_number).collect::<Option<_>>()?;
    let rotation = |degrees: f64, x: f64, y: f64| {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(degrees * PI / 180.0);
        [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y]
    };
    Some(match (name.trim_matches([' ', ',']), &numbers[..]) {
        ("translate", &[x]) => shift(x, 0.0),
        ("translate", &[x, y]) => shift(x, y),
        ("scale", &[both]) => [both, 0.0, 0.0, both, 0.0, 0.0],
        ("scale", &[x, y]) => [x, 0.0, 0.0, y, 0.0, 0.0],
        ("rotate", &[degrees]) => rotation(degrees, 0.0, 0.0),
        ("rotate", &[degrees, x, y]) => rotation(degrees, x, y),
        ("matrix", &[a, b, c, d, e, f]) => [a, b, c, d, e, f],
        _ => return None,
    })
}
