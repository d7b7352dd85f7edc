//! What a key such as `enemy.sniper.health` refers to.

use super::Table;
use crate::engine::Error;
use crate::engine::text::{is_full_width, nearest};

const LONGEST_NAME: usize = 32;

/// The numbers are places in the game's list of tables, and in a table's list of columns.
pub(super) enum Key {
    /// `TABLE.clear` drops the table's built-in rows.
    ClearTable(usize),
    OfRow {
        table: usize,
        row: String,
        part: Part,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Column(usize),
    /// Copies another row.
    Like,
    /// Drops the built-in rows that belong to this one.
    Clear,
    Remove,
}

pub(super) fn read(written: &str, tables: &[Table]) -> Result<Key, Error> {
    if written.contains(is_full_width) {
        return Err(Error::new("error.full_width_key", &[&written]));
    }
    let key = written.trim().to_ascii_lowercase();
    let words: Vec<&str> = key.splitn(4, '.').collect();
    let unknown = |instead: &[&str]| Error::new("error.key", &[&written, &instead.join(".")]);
    let Some(index) = tables.iter().position(|table| table.name == words[0]) else {
        let table = nearest(words[0], &mut tables.iter().map(|table| table.name));
        return Err(unknown(&[&[table], &words[1..]].concat()));
    };
    let table = &tables[index];
    let (row, field) = match (&words[1..], &table.columns[..]) {
        (["clear"], _) => return Ok(Key::ClearTable(index)),
        // The name of a table's only field may be left out.
        ([row], [only]) => (*row, only.name),
        ([row, field], _) => (*row, *field),
        _ => return Err(Error::new("error.mod_key", &[&written, &table.name])),
    };
    let owns_rows = tables.iter().any(|other| other.owner().is_some_and(|(_, owner)| owner == table.name));
    let columns = table.columns.iter().enumerate().map(|(index, column)| (column.name, Part::Column(index)));
    let mut parts = columns
        .chain([("like", Part::Like), ("remove", Part::Remove)])
        .chain(owns_rows.then_some(("clear", Part::Clear)));
    let Some((_, part)) = parts.clone().find(|(name, _)| *name == field) else {
        return Err(unknown(&[table.name, row, nearest(field, &mut parts.by_ref().map(|(name, _)| name))]));
    };
    let row = row_name(row, table);
    if is_allowed(&row, table) {
        Ok(Key::OfRow { table: index, row, part })
    } else {
        let cause = if table.is_numbered { "error.mod_number" } else { "error.mod_name" };
        Err(Error::new(cause, &[&written, &table.name, &LONGEST_NAME]))
    }
}

/// The one way of writing a row's name: in small letters, and a number with no zeros in front.
pub(super) fn row_name(written: &str, table: &Table) -> String {
    let number = written.trim().parse::<u32>().ok().filter(|_| table.is_numbered);
    number.map_or_else(|| written.trim().to_ascii_lowercase(), |number| number.to_string())
}

fn is_allowed(name: &str, table: &Table) -> bool {
    if table.is_numbered {
        return name.parse::<u32>().is_ok();
    }
    let has_only_letters =
        name.chars().all(|sign| sign.is_alphabetic() || sign.is_ascii_digit() || "-_".contains(sign));
    has_only_letters && (1..=LONGEST_NAME).contains(&name.chars().count()) && name != "none"
}
