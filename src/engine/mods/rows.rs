//! A table's rows, as the game reads them.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Cell, Cells, CheckedRow, Content, Field, Form, Kind, Table};

/// A struct made by [`table!`](super::table). The bounds let threads share a `Setup`.
#[doc(hidden)]
pub trait Row: Sized + Send + Sync + RefUnwindSafe + 'static {
    const TABLE: &'static str;
    fn table() -> Table;
    fn from_cells(name: &'static str, cells: Cells) -> Self;
}

/// The rows of one table: the built-in ones that are left, and then the mod's. A numbered table goes by number.
///
/// It works as a slice of `Arc`s, which are shared pointers. Cloning one is how a thing in the game remembers its row.
pub struct Rows<T> {
    rows: Arc<[Arc<T>]>,
    checked: Arc<[Arc<CheckedRow>]>,
}

impl<T: Row> Rows<T> {
    #[doc(hidden)]
    pub fn of(content: &Content) -> Rows<T> {
        let checked = content.rows_of(T::TABLE).clone();
        Rows { rows: checked.iter().map(|row| typed(row)).collect(), checked }
    }

    /// A row that the table `needs`. Panics if there is none of that name.
    pub fn named(&self, name: &str) -> &Arc<T> {
        let index = self.checked.iter().position(|row| row.name == name);
        &self.rows[index.unwrap_or_else(|| panic!("there is no {} \"{name}\"", T::TABLE))]
    }
}

/// Each row is made once, so `Arc::ptr_eq` tells whether two are the same row.
fn typed<T: Row>(row: &CheckedRow) -> Arc<T> {
    let made = row.typed.get_or_init(|| Arc::new(T::from_cells(row.name, Cells(&row.cells))));
    let made: Arc<dyn Any + Send + Sync> = made.clone();
    made.downcast().unwrap_or_else(|_| panic!("two tables are named \"{}\"", T::TABLE))
}

impl<T: Row> Field for Arc<T> {
    type Limits = ();

    fn form((): ()) -> Form {
        Form(Kind::Row(T::TABLE))
    }

    fn from_cell(cell: &Cell) -> Arc<T> {
        let Cell::Row(row) = cell else { unreachable!() };
        typed(row)
    }
}

impl<T> Deref for Rows<T> {
    type Target = [Arc<T>];

    fn deref(&self) -> &[Arc<T>] {
        &self.rows
    }
}

impl<T> Clone for Rows<T> {
    fn clone(&self) -> Rows<T> {
        Rows { rows: self.rows.clone(), checked: self.checked.clone() }
    }
}

impl<T> fmt::Debug for Rows<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.checked.iter().map(|row| row.name)).finish()
    }
}
