//! The types that a table's fields may have. Motions, shapes and media have files of their own.

use std::ops::RangeInclusive;

use super::{Cell, Cells, Form, Kind};
use crate::engine::{Tunable, Vec2, vec2};

/// A type that a field of a [`table!`](super::table) may have.
///
/// | Type | After `in` | A mod writes |
/// | --- | --- | --- |
/// | `f64`, `u32` | the range | `2.5` |
/// | `bool` | | `true` |
/// | [`Vec2`] | the range of both numbers | `0, 20` |
/// | `&'static str` | | any words, or a key of the game's text |
/// | [`Color`](crate::Color) | | `#ff8800` |
/// | `&'static Sprite`, `&'static Sound` | a slice of those to choose from | `fighter`, or a file as a `data:` URL |
/// | [`Motion`](crate::Motion) | | `all(down(2), sway(60, 80))` |
/// | [`Shape`](crate::Shape) | | `circle(20), rectangle(-30, -4, 60, 8)` |
/// | an enum from [`choices!`](super::choices) | | `spin(0.03)` |
/// | `Arc` of another table's struct | | that row's name |
/// | `Option` of any of these | as for that | that, or `none` |
/// | `Vec` of any of these | as for that | up to 16 between commas, or `none` |
pub trait Field: Sized + 'static {
    #[doc(hidden)]
    type Limits;
    #[doc(hidden)]
    fn form(limits: Self::Limits) -> Form;
    #[doc(hidden)]
    fn from_cell(cell: &Cell) -> Self;
}

impl Field for f64 {
    type Limits = RangeInclusive<f64>;

    fn form(range: RangeInclusive<f64>) -> Form {
        Form(Kind::Number(Tunable::f64("", "", *range.start(), *range.start(), *range.end(), "")))
    }

    fn from_cell(cell: &Cell) -> f64 {
        if let Cell::Number(number) = cell { *number } else { 0.0 }
    }
}

impl Field for u32 {
    type Limits = RangeInclusive<u32>;

    fn form(range: RangeInclusive<u32>) -> Form {
        Form(Kind::Number(Tunable::u32("", "", *range.start(), *range.start(), *range.end(), "")))
    }

    fn from_cell(cell: &Cell) -> u32 {
        f64::from_cell(cell) as u32
    }
}

impl Field for bool {
    type Limits = ();

    fn form((): ()) -> Form {
        Form(Kind::Number(Tunable::bool("", "", false)))
    }

    fn from_cell(cell: &Cell) -> bool {
        f64::from_cell(cell) != 0.0
    }
}

impl Field for Vec2 {
    type Limits = RangeInclusive<f64>;

    fn form(range: RangeInclusive<f64>) -> Form {
        Form(Kind::Pair(Box::new(f64::form(range).0)))
    }

    fn from_cell(cell: &Cell) -> Vec2 {
        let mut numbers = Cells(cell.parts());
        vec2(numbers.take(), numbers.take())
    }
}

impl Field for &'static str {
    type Limits = ();

    fn form((): ()) -> Form {
        Form(Kind::Words)
    }

    fn from_cell(cell: &Cell) -> &'static str {
        if let Cell::Words(words) = cell { words } else { "" }
    }
}

impl<T: Field> Field for Option<T> {
    type Limits = T::Limits;

    fn form(limits: T::Limits) -> Form {
        Form(Kind::Optional(Box::new(T::form(limits).0)))
    }

    fn from_cell(cell: &Cell) -> Option<T> {
        (!matches!(cell, Cell::Nothing)).then(|| T::from_cell(cell))
    }
}

impl<T: Field> Field for Vec<T> {
    type Limits = T::Limits;

    fn form(limits: T::Limits) -> Form {
        Form(Kind::List(Box::new(T::form(limits).0), 0))
    }

    fn from_cell(cell: &Cell) -> Vec<T> {
        cell.parts().iter().map(T::from_cell).collect()
    }
}
