//! Sorts the lines of the built-in content and of a mod into rows. Their values are still text.
//!
//! Whatever the order of the lines, `clear` is applied first, then `like`, then the values, and `remove` last.

use std::iter::successors;
use std::sync::Arc;

use super::Table;
use super::content::Line;
use super::key::{self, Key, Part};
use crate::engine::text::properties::Entry;
use crate::engine::text::{Faults, edit_distance, nearest};
use crate::engine::{Error, Tunable};

pub(super) struct DraftRow {
    pub name: String,
    pub is_built_in: bool,
    /// Whether the mod clears its table and writes it out again, as the printout of the built-in content does.
    is_copy: bool,
    /// The first line of the mod that speaks of it, or 0.
    pub line: usize,
    pub like: Option<Arc<Entry>>,
    /// One for each column.
    pub entries: Vec<Option<Arc<Entry>>>,
}

impl DraftRow {
    fn comes_with_the_game(&self) -> bool {
        self.is_built_in || self.is_copy
    }
}

pub(super) struct Draft<'a> {
    pub tables: &'a [Table],
    /// One list for each table.
    pub rows: Vec<Vec<DraftRow>>,
    /// The table and name of each row that the mod drops, with the line that does.
    dropped: Vec<(usize, String, usize)>,
}

impl<'a> Draft<'a> {
    pub fn new(tables: &'a [Table], built_in: &[Line], of_mod: &[Line], faults: &mut Faults) -> Draft<'a> {
        let mut draft =
            Draft { tables, rows: tables.iter().map(|_| Vec::new()).collect(), dropped: Vec::new() };
        for lines in [built_in, of_mod] {
            draft.rows.iter_mut().flatten().for_each(|row| row.is_built_in = true);
            draft.apply(lines, faults);
        }
        for (table, rows) in tables.iter().zip(&mut draft.rows) {
            if table.is_numbered {
                rows.sort_by_key(|row| row.name.parse::<u32>().ok());
            }
        }
        draft.count_rows(faults);
        draft
    }

    pub fn find(&self, table: usize, name: &str) -> Option<usize> {
        self.rows[table].iter().position(|row| row.name == name)
    }

    /// For `crab` that is `boss-crab`, and for `enemy.scout` it is `scout`.
    pub fn nearest(&self, table: usize, written: &str) -> &str {
        let name = written.rsplit('.').find(|word| !word.is_empty()).unwrap_or(written);
        let names = self.rows[table].iter().map(|row| row.name.as_str());
        let longer = names.clone().find(|other| other.split('-').any(|word| word == name));
        names
            .clone()
            .find(|other| *other == name)
            .or(longer)
            .unwrap_or_else(|| nearest(name, &mut names.clone()))
    }

    pub fn line_that_drops(&self, table: usize, name: &str) -> Option<usize> {
        self.dropped.iter().rfind(|(of, dropped, _)| *of == table && dropped == name).map(|&(.., line)| line)
    }

    fn apply(&mut self, lines: &[Line], faults: &mut Faults) {
        let (mut values, mut switches) = (Vec::new(), Vec::new());
        for (key, entry) in lines {
            match key {
                Key::OfRow { table, row, part: part @ (Part::Column(_) | Part::Like) } => {
                    values.push((*table, row, *part, entry));
                }
                _ if !is_on(entry, faults) => (),
                Key::ClearTable(table) => self.drop_rows(*table, entry.line, &|row| row.is_built_in),
                Key::OfRow { table, row, part } => switches.push((*table, row, *part, entry.line)),
            }
        }
        let cleared = self.dropped.clone();
        for &(table, name, part, line) in &switches {
            if part == Part::Clear && self.find(table, name).is_some() {
                self.drop_rows_owned_by(table, name, line, &|row| row.is_built_in);
            }
        }
        // `like` starts a built-in row afresh.
        for &(table, name, ..) in values.iter().filter(|(_, _, part, _)| *part == Part::Like) {
            if let Some(index) = self.find(table, name) {
                self.rows[table][index].entries.fill(None);
            }
        }
        for (table, name, part, entry) in values {
            self.set(table, name, part, entry);
            // Removing built-in rows cannot mend so many, and going on would only take time.
            if self.rows[table].len() > 2 * self.tables[table].most_rows {
                return;
            }
        }
        for (table, name, _) in cleared {
            if let Some(index) = self.find(table, &name) {
                self.rows[table][index].is_copy = true;
            }
        }
        self.find_misspelt_rows(faults);
        for (table, name, part, line) in switches {
            if faults.is_full() || faults.note(line, self.check_switch(table, name, part)).is_none() {
                continue;
            }
            match part {
                Part::Clear => self.drop_rows_owned_by(table, name, line, &|row| row.is_copy),
                _ => self.drop_rows(table, line, &|row| row.name == *name),
            }
        }
    }

    fn set(&mut self, table: usize, name: &str, part: Part, entry: &Arc<Entry>) {
        let (index, rows) = (self.find(table, name), &mut self.rows[table]);
        if index.is_none() {
            let (name, line) = (name.to_owned(), entry.line);
            let entries = vec![None; self.tables[table].columns.len()];
            rows.push(DraftRow { name, is_built_in: false, is_copy: false, line, like: None, entries });
        }
        let index = index.unwrap_or(rows.len() - 1);
        match part {
            Part::Column(column) => rows[index].entries[column] = Some(entry.clone()),
            _ => rows[index].like = Some(entry.clone()),
        }
    }

    fn drop_rows(&mut self, table: usize, line: usize, is_dropped: &dyn Fn(&DraftRow) -> bool) {
        let needed = self.tables[table].needed_rows;
        let dropped = self.rows[table].extract_if(.., |row| is_dropped(row) && !needed.contains(&&*row.name));
        for row in dropped.collect::<Vec<_>>() {
            self.drop_rows_owned_by(table, &row.name, line, &DraftRow::comes_with_the_game);
            self.dropped.push((table, row.name, line));
        }
    }

    fn drop_rows_owned_by(
        &mut self,
        owners_table: usize,
        owner: &str,
        line: usize,
        may_go: &dyn Fn(&DraftRow) -> bool,
    ) {
        let owners = &self.tables[owners_table];
        for (index, table) in self.tables.iter().enumerate() {
            let Some((column, _)) = table.owner().filter(|(_, of)| *of == owners.name) else { continue };
            let is_owned = |row: &&DraftRow| {
                self.entry_of(index, row, column)
                    .is_some_and(|entry| key::row_name(&entry.value, owners) == owner)
            };
            let owned = self.rows[index].iter().filter(|row| may_go(row)).filter(is_owned);
            let names: Vec<_> = owned.map(|row| row.name.clone()).collect();
            self.drop_rows(index, line, &|row| names.contains(&row.name));
        }
    }

    /// The row's own entry for a column, or else that of the row that it is like.
    fn entry_of<'b>(&'b self, table: usize, row: &'b DraftRow, column: usize) -> Option<&'b Entry> {
        let original = |row: &&DraftRow| {
            let name = key::row_name(&row.like.as_ref()?.value, &self.tables[table]);
            Some(&self.rows[table][self.find(table, &name)?])
        };
        // Circles are only refused later.
        successors(Some(row), original)
            .take(self.rows[table].len())
            .find_map(|row| row.entries[column].as_deref())
    }

    /// For a `clear` or a `remove` of one row.
    fn check_switch(&self, table: usize, name: &str, part: Part) -> Result<(), Error> {
        let kind = self.tables[table].name;
        if self.find(table, name).is_none() && self.line_that_drops(table, name).is_none() {
            Err(Error::new("error.mod_row", &[&kind, &name, &self.nearest(table, name)]))
        } else if part == Part::Remove && self.tables[table].needed_rows.contains(&name) {
            Err(Error::new("error.mod_needed", &[&kind, &name]))
        } else {
            Ok(())
        }
    }

    /// `enemy.scuot.health` would make a new enemy that never comes, and nobody would know why.
    fn find_misspelt_rows(&self, faults: &mut Faults) {
        for (table, rows) in self.tables.iter().zip(&self.rows) {
            let is_new = |row: &&DraftRow| !row.comes_with_the_game() && row.like.is_none();
            for row in rows
                .iter()
                .filter(is_new)
                .filter(|row| !row.name.contains(|sign: char| sign.is_ascii_digit()))
            {
                let mut known =
                    rows.iter().filter(|row| row.comes_with_the_game()).map(|row| row.name.as_str());
                let meant = nearest(&row.name, &mut known);
                let slips = edit_distance(&row.name, meant);
                if slips <= 2 && slips * 2 < row.name.len() {
                    faults.add(row.line, Error::new("error.mod_misspelt", &[&table.name, &row.name, &meant]));
                }
            }
        }
    }

    fn count_rows(&self, faults: &mut Faults) {
        for (index, (table, rows)) in self.tables.iter().zip(&self.rows).enumerate() {
            if rows.len() > table.most_rows {
                let line = rows.iter().map(|row| row.line).max().unwrap_or(0);
                faults.add(line, Error::new("error.mod_many_rows", &[&table.name, &table.most_rows]));
            } else if rows.len() < table.least_rows {
                let line = self.dropped.iter().rfind(|(of, ..)| *of == index).map_or(0, |dropped| dropped.2);
                faults.add(line, Error::new("error.mod_few_rows", &[&table.name, &table.least_rows]));
            }
        }
    }
}

/// For a `clear` or a `remove`.
fn is_on(entry: &Entry, faults: &mut Faults) -> bool {
    faults.note(entry.line, Tunable::bool("", "", false).parse_as(&entry.key, &entry.value)) == Some(1.0)
}
