//! Values that have been checked, but are not yet of the game's own types.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use super::Field;
use crate::engine::text::properties::Entry;
use crate::engine::{Color, Sound, Sprite};

/// The value of one field of one row.
#[derive(Clone)]
#[doc(hidden)]
pub enum Cell {
    Nothing,
    Number(f64),
    Words(&'static str),
    Color(Color),
    Picture(&'static Sprite),
    Sound(&'static Sound),
    Row(Arc<CheckedRow>),
    /// The name of a variant, and its values.
    Call(&'static str, Vec<Cell>),
    List(Vec<Cell>),
}

impl Cell {
    pub fn call(&self) -> (&'static str, Cells<'_>) {
        (if let Cell::Call(variant, _) = self { variant } else { "" }, Cells(self.parts()))
    }

    pub(super) fn parts(&self) -> &[Cell] {
        if let Cell::Call(_, parts) | Cell::List(parts) = self { parts } else { &[] }
    }

    pub(super) fn count_calls(&self) -> usize {
        usize::from(matches!(self, Cell::Call(..)))
            + self.parts().iter().map(Cell::count_calls).sum::<usize>()
    }

    /// Bytes that two cells of one field share only if they mean the same. Stored scores are found by them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let own = match self {
            Cell::Nothing | Cell::List(_) => &[][..],
            Cell::Number(number) => &number.to_le_bytes(),
            Cell::Color(color) => &color.0,
            Cell::Words(name) | Cell::Call(name, _) => name.as_bytes(),
            Cell::Picture(sprite) => sprite.name.as_bytes(),
            Cell::Sound(sound) => sound.name().as_bytes(),
            Cell::Row(row) => row.name.as_bytes(),
        };
        let lengths = [own.len() as u8, self.parts().len() as u8];
        [&lengths, own].concat().into_iter().chain(self.parts().iter().flat_map(Cell::to_bytes)).collect()
    }
}

/// Hands out the cells of a row or a call in the order declared.
#[doc(hidden)]
pub struct Cells<'a>(pub(super) &'a [Cell]);

impl Cells<'_> {
    pub fn take<T: Field>(&mut self) -> T {
        T::from_cell(self.0.split_off_first().expect("a checked row has every field"))
    }
}

/// A row with a value for every field.
#[doc(hidden)]
pub struct CheckedRow {
    pub(crate) name: &'static str,
    pub(crate) is_built_in: bool,
    /// Where each value was written, unless it is the default.
    pub(crate) entries: Vec<Option<Arc<Entry>>>,
    pub(super) cells: Vec<Cell>,
    /// The row as the game's own struct, once that has been asked for.
    pub(super) typed: OnceLock<Arc<dyn Any + Send + Sync + RefUnwindSafe>>,
}
