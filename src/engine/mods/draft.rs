//! Sorts the lines of the built-in content and of a mod into rows. Their values are still text.
//!
//! The order of a mod's lines does not matter, except that of two with one key the last wins.

use std::rc::Rc;

use super::Table;
use super::key::{self, Key, Part};
use crate::engine::text::properties::Entry;
use crate::engine::text::{Faults, edit_distance, nearest};
use crate::engine::{Error, Tunable};

pub(super) struct DraftRow {
    pub name: String,
    pub is_built_in: bool,
    /// The first line of the mod that speaks of it, or 0.
    pub line: usize,
    pub like: Option<Rc<Entry>>,
    /// One for each column.
    pub entries: Vec<Option<Rc<Entry>>>,
}

pub(super) struct Draft<'a> {
    pub tables: &'a [Table],
    /// One list for each table.
    pub rows: Vec<Vec<DraftRow>>,
    /// The table and name of each row that the mod drops, with the line that does.
    pub dropped: Vec<(usize, String, usize)>,
}

impl<'a> Draft<'a> {
    pub fn new(
        tables: &'a [Table],
        built_in: &[Rc<Entry>],
        of_mod: &[Rc<Entry>],
        faults: &mut Faults,
    ) -> Draft<'a> {
        let mut draft =
            Draft { tables, rows: tables.iter().map(|_| Vec::new()).collect(), dropped: Vec::new() };
        for entries in [built_in, of_mod] {
            draft.rows.iter_mut().flatten().for_each(|row| row.is_built_in = true);
            draft.apply(entries, faults);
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

    pub fn nearest(&self, table: usize, name: &str) -> &str {
        nearest(name, &mut self.rows[table].iter().map(|row| row.name.as_str()))
    }

    fn apply(&mut self, entries: &[Rc<Entry>], faults: &mut Faults) {
        let (mut values, mut switches) = (Vec::new(), Vec::<(Key, &Entry)>::new());
        for entry in entries {
            if faults.is_full() {
                return;
            }
            match faults.note(entry.line, key::read(&entry.key, self.tables)) {
                Some(Key::OfRow { table, row, part: part @ (Part::Column(_) | Part::Like) }) => {
                    values.push((table, row, part, entry));
                }
                Some(key) => {
                    switches.retain(|(_, other)| !other.key.eq_ignore_ascii_case(&entry.key));
                    let switch = Tunable::bool("", "", false).parse_as(&entry.key, &entry.value);
                    switches
                        .extend((faults.note(entry.line, switch) == Some(1.0)).then_some((key, &**entry)));
                }
                None => (),
            }
        }

        for (key, entry) in &switches {
            match key {
                Key::ClearTable(table) => self.drop_rows(*table, entry.line, &|row| row.is_built_in),
                Key::OfRow { table, row, part: Part::Clear } => {
                    self.drop_rows_owned_by(*table, row, entry.line)
                }
                Key::OfRow { .. } => (),
            }
        }
        // `like` comes first, since it starts a built-in row afresh.
        for (table, name, ..) in values.iter().filter(|(_, _, part, _)| *part == Part::Like) {
            if let Some(index) = self.find(*table, name) {
                self.rows[*table][index].entries.fill(None);
            }
        }
        for (table, name, part, entry) in values {
            self.set(table, name, part, entry);
        }
        self.find_misspelt_rows(faults);
        for (key, entry) in &switches {
            if let Key::OfRow { table, row, part } = key {
                faults.note(entry.line, self.check_switch(*table, row, *part));
                if *part == Part::Remove {
                    self.drop_rows(*table, entry.line, &|other| other.name == *row);
                }
            }
        }
    }

    fn set(&mut self, table: usize, name: String, part: Part, entry: &Rc<Entry>) {
        let (index, Table { columns, most_rows, .. }) = (self.find(table, &name), &self.tables[table]);
        let rows = &mut self.rows[table];
        if index.is_none() {
            // One too many is enough for an error, and more would only take time.
            if rows.len() > *most_rows {
                return;
            }
            let entries = vec![None; columns.len()];
            rows.push(DraftRow { name, is_built_in: false, line: entry.line, like: None, entries });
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
            self.drop_rows_owned_by(table, &row.name, line);
            self.dropped.push((table, row.name, line));
        }
    }

    fn drop_rows_owned_by(&mut self, owners_table: usize, owner: &str, line: usize) {
        let owners = &self.tables[owners_table];
        for (index, table) in self.tables.iter().enumerate() {
            let Some((column, _)) = table.owner().filter(|(_, of)| *of == owners.name) else { continue };
            let names_owner = |entry: &Rc<Entry>| key::row_name(&entry.value, owners) == owner;
            self.drop_rows(index, line, &|row| {
                row.is_built_in && row.entries[column].as_ref().is_some_and(names_owner)
            });
        }
    }

    /// For a `clear` or a `remove` of one row.
    fn check_switch(&self, table: usize, name: &str, part: Part) -> Result<(), Error> {
        let kind = self.tables[table].name;
        let was_there = self.dropped.iter().any(|(of, dropped, _)| (*of, &**dropped) == (table, name));
        if self.find(table, name).is_none() && !was_there {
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
            let is_new = |row: &&DraftRow| !row.is_built_in && row.like.is_none();
            for row in rows
                .iter()
                .filter(is_new)
                .filter(|row| !row.name.contains(|sign: char| sign.is_ascii_digit()))
            {
                let built_in = rows.iter().filter(|row| row.is_built_in).map(|row| row.name.as_str());
                let meant = nearest(&row.name, &mut built_in.into_iter());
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
