//! A [`Shape`] as a mod writes it: one part, or several between commas.

use super::{Cell, Field, Form, Kind, choices};
use crate::engine::keep::keep;
use crate::engine::{Rect, Shape, Vec2, vec2};

choices! {
    enum Part {
        /// A circle around the centre.
        Circle {
            /// Its radius.
            radius: f64 = 20 in 1.0..=300.0, "px";
        },
        /// A circle off the centre.
        CircleAt {
            /// How far to the right.
            x: f64 = 0 in -300.0..=300.0, "px";
            /// How far down.
            y: f64 = 20 in -300.0..=300.0, "px";
            /// Its radius.
            radius: f64 = 20 in 1.0..=300.0, "px";
        },
        /// An upright rectangle.
        Rectangle {
            /// Its left edge, from the centre.
            left: f64 = "-30" in -300.0..=300.0, "px";
            /// Its top edge, from the centre.
            top: f64 = "-10" in -300.0..=300.0, "px";
            /// Its width.
            width: f64 = 60 in 1.0..=600.0, "px";
            /// Its height.
            height: f64 = 20 in 1.0..=600.0, "px";
        },
    }
}

impl Field for Shape {
    type Limits = ();

    fn form((): ()) -> Form {
        Form(Kind::List(Box::new(Part::form(()).0), 1))
    }

    fn from_cell(cell: &Cell) -> Shape {
        let shape = |part| match Part::from_cell(part) {
            Part::Circle { radius } => Shape::Circle(Vec2::ZERO, radius),
            Part::CircleAt { x, y, radius } => Shape::Circle(vec2(x, y), radius),
            Part::Rectangle { left, top, width, height } => Shape::Rect(Rect::new(left, top, width, height)),
        };
        match cell.parts() {
            [only] => shape(only),
            parts => Shape::Group(
                Vec2::ZERO,
                keep::<Vec<_>>(&cell.to_bytes(), || parts.iter().map(shape).collect()),
            ),
        }
    }
}
