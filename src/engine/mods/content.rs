//! All the rows of a game's tables: what is built in, with a mod on top.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::check::Checker;
use super::draft::Draft;
use super::key::{self, Key};
use super::{Call, Cell, CheckedRow, Table};
use crate::engine::text::Faults;
use crate::engine::text::properties::{self, Entry, LARGEST_FILE};
use crate::engine::{Checksum, Error};

/// An entry of a mod, with what its key refers to.
pub(crate) type Line = (Key, Arc<Entry>);

/// It is always whole and checked. Public only because [`tuning!`](crate::tuning) names it.
#[doc(hidden)]
pub struct Content {
    tables: Arc<[Table]>,
    built_in: Arc<[Line]>,
    /// One for each key.
    of_mod: Vec<Line>,
    mod_text: String,
    /// One list for each table.
    rows: Vec<Arc<[Arc<CheckedRow>]>>,
    /// Each row's name, such as `enemy.scout`, with bytes for all that it does to a run.
    rules: Vec<(String, Vec<u8>)>,
}

impl Content {
    pub(crate) fn built_in(tables: Vec<Table>, text: &str) -> Result<Content, Error> {
        let (mut lines, mut faults) = (Vec::new(), Faults::default());
        for entry in properties::read(text)? {
            lines.extend(
                faults.note(entry.line, key::read(&entry.key, &tables)).map(|key| (key, entry.into())),
            );
        }
        // It is checked as a mod of nothing, so that its faults have their lines.
        let checked = Content::new(tables.into(), Arc::new([]), last_of_each_key(lines), &mut faults);
        faults.into_result()?;
        Ok(Content::new(
            checked.tables,
            unnumbered(&checked.of_mod).collect(),
            Vec::new(),
            &mut Faults::default(),
        ))
    }

    pub(crate) fn read_key(&self, written: &str) -> Result<Key, Error> {
        key::read(written, &self.tables)
    }

    /// The same with more lines of a mod. If it adds to `faults`, the result must not be used.
    pub(crate) fn with_lines(&self, lines: Vec<Line>, faults: &mut Faults) -> Content {
        let of_mod = last_of_each_key(unnumbered(&self.of_mod).chain(lines).collect());
        let content = Content::new(self.tables.clone(), self.built_in.clone(), of_mod, faults);
        if content.mod_text().len() > LARGEST_FILE {
            faults.add(0, properties::too_large());
        }
        content
    }

    fn new(tables: Arc<[Table]>, built_in: Arc<[Line]>, of_mod: Vec<Line>, faults: &mut Faults) -> Content {
        let draft = Draft::new(&tables, &built_in, &of_mod, faults);
        let (mut checker, mut rows, mut rules) = (Checker::new(&draft, faults), Vec::new(), Vec::new());
        for (index, table) in tables.iter().enumerate() {
            let checked: Arc<[_]> = (0..draft.rows[index].len()).map(|row| checker.row(index, row)).collect();
            let defaults = table.columns.iter().map(|column| {
                column.default.map(|default| checker.default_cell(&column.form.0, column.name, default))
            });
            let defaults: Vec<_> = defaults.collect();
            rules.extend(
                checked
                    .iter()
                    .map(|row| (format!("{}.{}", table.name, row.name), rules_of(row, table, &defaults))),
            );
            rows.push(checked);
        }
        let mod_text = of_mod.iter().map(|(_, entry)| entry.to_string()).collect();
        Content { tables: tables.clone(), built_in, of_mod, mod_text, rows, rules }
    }

    pub(crate) fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// Every set of choices that the tables use, by name.
    pub(crate) fn choices(&self) -> Vec<(&'static str, Vec<Call>)> {
        let mut found = Vec::new();
        self.tables
            .iter()
            .flat_map(|table| &table.columns)
            .for_each(|column| column.form.0.find_choices(&mut found));
        found
    }

    pub(crate) fn rows_of(&self, table: &str) -> &Arc<[Arc<CheckedRow>]> {
        &self.rows
            [self.tables.iter().position(|other| other.name == table).expect("the game has no such table")]
    }

    /// The mod's own lines, with no comments. It is empty if there is no mod.
    pub(crate) fn mod_text(&self) -> &str {
        &self.mod_text
    }

    /// Whether every run comes out the same with both. They may look different.
    pub(crate) fn plays_as(&self, other: &Content) -> bool {
        std::ptr::eq(self, other) || self.rules == other.rules
    }

    /// The first row, such as `enemy.scout`, by which runs with the two may differ. Looks do not count.
    pub(crate) fn first_difference<'a>(&'a self, other: &'a Content) -> Option<&'a str> {
        if self.plays_as(other) {
            return None;
        }
        let only_in =
            |one: &'a Content, other: &Content| one.rules.iter().find(|row| !other.rules.contains(row));
        let out_of_order = || self.rules.iter().zip(&other.rules).find(|(a, b)| a != b).map(|(row, _)| row);
        only_in(self, other)
            .or_else(|| only_in(other, self))
            .or_else(out_of_order)
            .map(|(name, _)| name.as_str())
    }

    /// The same for all content with no such difference.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut sum = Checksum::new();
        self.rules.iter().for_each(|(name, bytes)| _ = sum.bytes(name.as_bytes()).bytes(bytes));
        sum.finish()
    }
}

/// For lines that were read earlier, so that a fault's number always means a line of the file at hand.
fn unnumbered(lines: &[Line]) -> impl Iterator<Item = Line> {
    lines.iter().map(|(key, entry)| (key.clone(), Arc::new(Entry { line: 0, ..Entry::clone(entry) })))
}

/// A later line takes the place of the earlier, since rows come in the order in which they are first named.
fn last_of_each_key(lines: Vec<Line>) -> Vec<Line> {
    let (mut kept, mut places) = (Vec::new(), BTreeMap::new());
    for line in lines {
        let place = *places.entry(line.0.clone()).or_insert(kept.len());
        match kept.get_mut(place) {
            Some(earlier) => *earlier = line,
            None => kept.push(line),
        }
    }
    kept
}

/// Defaults are left out, so that a field that a later release adds changes no fingerprint.
fn rules_of(row: &CheckedRow, table: &Table, defaults: &[Option<Cell>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for ((column, cell), default) in table.columns.iter().zip(&row.cells).zip(defaults) {
        let value = cell.to_bytes();
        if !column.is_looks && default.as_ref().is_none_or(|default| default.to_bytes() != value) {
            bytes.extend([column.name.as_bytes(), b"=", &value].concat());
        }
    }
    bytes
}

impl fmt::Debug for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.mod_text)
    }
}
