//! What a key such as `enemy.sniper.health` refers to.

use super::Table;
use crate::engine::Error;
use crate::engine::text::{is_full_width, is_slip_for, nearest};

const LONGEST_NAME: usize = 32;

/// The numbers are places in the game's list of tables, and in a table's list of columns.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    /// `TABLE.clear` drops the table's built-in rows.
    ClearTable(usize),
    OfRow {
        table: usize,
        row: String,
        part: Part,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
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
    // That is what bytes of another encoding were read as.
    if written.contains('\u{fffd}') {
        return Err(Error::new("error.not_utf8", &[]));
    }
    let key = written.trim().to_ascii_lowercase();
    let words: Vec<&str> = key.splitn(4, '.').collect();
    let Some(index) = tables.iter().position(|table| table.name == words[0]) else {
        return Err(unknown_table(written, &words, tables));
    };
    let table = &tables[index];
    let (row, field) = match (&words[1..], &table.columns[..]) {
        (["clear"], _) => return Ok(Key::ClearTable(index)),
        // The name of a table's only field may be left out.
        ([row], [only]) => (*row, only.name),
        ([row, field], _) => (*row, *field),
        _ => return Err(Error::new("error.mod_key", &[&written, &example_key(table)])),
    };
    let Some((_, part)) = parts_of(table, tables).find(|(name, _)| *name == field) else {
        let fields: Vec<_> = parts_of(table, tables).map(|(name, _)| name).collect();
        let meant = nearest(field, &mut fields.iter().copied());
        let cause = if is_slip_for(field, meant) { "error.key" } else { "error.mod_field" };
        return Err(Error::new(cause, &[&written, &[table.name, row, meant].join("."), &fields.join(", ")]));
    };
    if is_allowed(row, table) {
        Ok(Key::OfRow { table: index, row: row_name(row, table), part })
    } else {
        let cause = if table.is_numbered { "error.mod_number" } else { "error.mod_name" };
        Err(Error::new(cause, &[&written, &table.name, &LONGEST_NAME]))
    }
}

/// Each word that may end a key of the table.
fn parts_of(table: &Table, tables: &[Table]) -> impl Iterator<Item = (&'static str, Part)> {
    let owns_rows = tables.iter().any(|other| other.owner().is_some_and(|(_, owner)| owner == table.name));
    let columns = table.columns.iter().enumerate().map(|(index, column)| (column.name, Part::Column(index)));
    columns
        .chain([("like", Part::Like), ("remove", Part::Remove)])
        .chain(owns_rows.then_some(("clear", Part::Clear)))
}

/// It suggests only a key that there is. The file may well be a mod of another game.
fn unknown_table(written: &str, words: &[&str], tables: &[Table]) -> Error {
    let meant = nearest(words[0], &mut tables.iter().map(|table| table.name));
    let mended = [&[meant], &words[1..]].concat().join(".");
    if !tables.is_empty() && is_slip_for(words[0], meant) && read(&mended, tables).is_ok() {
        return Error::new("error.key", &[&written, &mended]);
    }
    Error::new("error.mod_key", &[&written, &tables.iter().map(example_key).collect::<Vec<_>>().join(", ")])
}

fn example_key(table: &Table) -> String {
    let field = table.columns.iter().find(|column| !column.is_looks).map_or("like", |column| column.name);
    [table.name, if table.is_numbered { "1" } else { "NAME" }, field].join(".")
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
