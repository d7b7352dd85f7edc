//! Checks the text of every field against its declaration, and follows names from one row to another.

use std::sync::Arc;

use super::draft::Draft;
use super::key::row_name;
use super::term::{self, Term};
use super::{Call, Cell, CheckedRow, Kind, media};
use crate::engine::Error;
use crate::engine::keep::keep_text;
use crate::engine::text::properties::Entry;
use crate::engine::text::{Faults, is_full_width, nearest};

const LONGEST_LIST: usize = 16;
const LONGEST_WORDS: usize = 40;
/// In one value, with the motions that it names written out.
const MOST_CALLS: usize = 32;
/// How many rows may name each other in a chain.
const LONGEST_CHAIN: usize = 16;

pub(super) struct Checker<'a> {
    draft: &'a Draft<'a>,
    faults: &'a mut Faults,
    /// For each table, for each row.
    checked: Vec<Vec<Option<Arc<CheckedRow>>>>,
    /// The rows that are being checked, each waiting for the next.
    chain: Vec<(usize, usize)>,
}

impl<'a> Checker<'a> {
    pub fn new(draft: &'a Draft<'a>, faults: &'a mut Faults) -> Checker<'a> {
        let checked = draft.rows.iter().map(|rows| vec![None; rows.len()]).collect();
        Checker { draft, faults, checked, chain: Vec::new() }
    }

    /// A field with a fault is left empty, so that the rest can still be checked.
    pub fn row(&mut self, table: usize, index: usize) -> Arc<CheckedRow> {
        if let Some(row) = &self.checked[table][index] {
            return row.clone();
        }
        self.chain.push((table, index));
        let (draft, schema) = (&self.draft.rows[table][index], &self.draft.tables[table]);
        let original = draft.like.as_ref().and_then(|like| {
            let Cell::Row(original) = self.cell(&Kind::Row(schema.name), like) else { return None };
            Some(original)
        });
        let (mut entries, mut cells) = (Vec::new(), Vec::new());
        for (place, (column, own)) in schema.columns.iter().zip(&draft.entries).enumerate() {
            entries.push(own.clone().or_else(|| original.as_ref()?.entries[place].clone()));
            cells.push(match (own, &original, column.default) {
                (Some(entry), ..) => self.cell(&column.form.0, entry),
                (_, Some(original), _) => original.cells[place].clone(),
                (.., Some(default)) => self.default_cell(&column.form.0, column.name, default),
                _ if draft.like.is_some() => Cell::Nothing,
                _ => {
                    let key = format!("{}.{}.{}", schema.name, draft.name, column.name);
                    self.faults.add(draft.line, Error::new("error.mod_required", &[&key]));
                    Cell::Nothing
                }
            });
        }
        self.chain.pop();
        let (name, is_built_in) = (keep_text(&draft.name), draft.is_built_in);
        let row = Arc::new(CheckedRow { name, is_built_in, entries, cells, typed: Default::default() });
        self.checked[table][index].insert(row).clone()
    }

    pub fn default_cell(&mut self, kind: &Kind, name: &str, default: &str) -> Cell {
        self.cell(kind, &Entry { line: 0, key: name.to_owned(), value: default.to_owned() })
    }

    fn cell(&mut self, kind: &Kind, entry: &Entry) -> Cell {
        if self.faults.is_full() {
            return Cell::Nothing;
        }
        let cell = self.whole_value(kind, entry);
        self.faults.note(entry.line, cell).unwrap_or(Cell::Nothing)
    }

    fn whole_value(&mut self, kind: &Kind, entry: &Entry) -> Result<Cell, Error> {
        let (key, written) = (&entry.key, entry.value.trim());
        let fault = |cause| Err(Error::new(cause, &[key, &written, &LONGEST_WORDS]));
        match kind {
            // That is what bytes of another encoding were read as.
            _ if written.contains('\u{fffd}') => Err(Error::new("error.not_utf8", &[])),
            Kind::Words if written.chars().nth(LONGEST_WORDS).is_some() => fault("error.mod_words"),
            Kind::Words => Ok(Cell::Words(keep_text(written))),
            _ if written.is_empty() => fault("error.empty"),
            Kind::Optional(_) if is_none(written) => Ok(Cell::Nothing),
            Kind::Optional(kind) => self.whole_value(kind, entry),
            _ if written.starts_with("data:") || matches!(kind, Kind::Number(_)) => {
                self.terms(kind, entry, key, &[Term { word: written, in_brackets: None }])
            }
            _ if written.starts_with(['"', '\'', '“', '‘']) => fault("error.quotes"),
            _ if written.contains(is_full_width) => fault("error.full_width"),
            _ if written.contains(" #") || written.contains(" //") => fault("error.comment"),
            _ => self.terms(kind, entry, key, &term::read(key, written)?),
        }
    }

    /// `name` is what messages call this part of the entry's value.
    fn terms(&mut self, kind: &Kind, entry: &Entry, name: &str, terms: &[Term]) -> Result<Cell, Error> {
        let fault = |cause| Err(Error::new(cause, &[&name, &entry.value.trim(), &LONGEST_LIST]));
        let mut each =
            |kind| terms.iter().map(|term| self.term(kind, entry, name, term)).collect::<Result<_, _>>();
        match (kind, terms) {
            (Kind::Optional(_), [only]) if is_none(only.word) => Ok(Cell::Nothing),
            (Kind::Optional(kind), _) => self.terms(kind, entry, name, terms),
            (Kind::List(_, 0), [only]) if is_none(only.word) => Ok(Cell::List(Vec::new())),
            (Kind::List(_, least), _) if terms.len() < *least => fault("error.empty"),
            (Kind::List(..), _) if terms.len() > LONGEST_LIST => fault("error.mod_long_list"),
            // A list of one point needs no brackets.
            (Kind::List(kind, _), [Term { in_brackets: None, .. }, _]) if matches!(**kind, Kind::Pair(_)) => {
                Ok(Cell::List(vec![self.terms(kind, entry, name, terms)?]))
            }
            (Kind::List(kind, _), _) | (Kind::Pair(kind), [_, _]) => each(kind).map(Cell::List),
            (_, [Term { word: "", in_brackets: Some(terms) }]) => self.terms(kind, entry, name, terms),
            (Kind::Pair(_), _) => fault("error.mod_pair"),
            (Kind::OneOf { calls, named_in, .. }, [only]) => self.call(&calls(), *named_in, entry, only),
            (Kind::OneOf { name: "Motion", .. }, [_, _, ..]) => fault("error.mod_motions"),
            (Kind::Number(range), [Term { word, in_brackets: None }]) => {
                range.parse_as(name, word).map(Cell::Number)
            }
            (Kind::Words, [Term { word, in_brackets: None }])
                if word.chars().nth(LONGEST_WORDS).is_none() =>
            {
                Ok(Cell::Words(keep_text(word)))
            }
            (Kind::Color, [Term { word, in_brackets: None }]) => media::read_color(name, word),
            (Kind::Picture(all), [Term { word, in_brackets: None }]) => media::read_picture(name, word, all),
            (Kind::Sound(all), [Term { word, in_brackets: None }]) => media::read_sound(name, word, all),
            (Kind::Row(table), [Term { word, in_brackets: None }]) => {
                Ok(self.named_row(table, entry, word)?.map_or(Cell::Nothing, Cell::Row))
            }
            _ => fault("error.mod_one"),
        }
    }

    fn term(&mut self, kind: &Kind, entry: &Entry, name: &str, term: &Term) -> Result<Cell, Error> {
        self.terms(kind, entry, name, std::slice::from_ref(term))
    }

    fn call(
        &mut self,
        calls: &[Call],
        named_in: Option<&str>,
        entry: &Entry,
        term: &Term,
    ) -> Result<Cell, Error> {
        let (names, word): (Vec<_>, _) =
            (calls.iter().map(Call::name).collect(), term.word.to_ascii_lowercase());
        let table =
            named_in.and_then(|name| self.table_of_calls(name)).filter(|_| term.in_brackets.is_none());
        let is_row = table.is_some_and(|table| self.draft.find(table, &word).is_some());
        let Some(call) = names.iter().position(|name| *name == word && !is_row).map(|index| &calls[index])
        else {
            return match table {
                Some(table) if is_row || self.draft.line_that_drops(table, &word).is_some() => {
                    let row = self.named_row(self.draft.tables[table].name, entry, &word)?;
                    Ok(row.and_then(|row| row.cells.first().cloned()).unwrap_or(Cell::Nothing))
                }
                _ => {
                    let rows = table.iter().flat_map(|&table| &self.draft.rows[table]).map(|row| &row.name);
                    let nearest = nearest(&word, &mut names.iter().chain(rows).map(String::as_str));
                    Err(Error::new(
                        "error.mod_choice",
                        &[&entry.key, &term.word, &nearest, &names.join(", ")],
                    ))
                }
            };
        };

        let (terms, arguments) = (term.in_brackets.as_deref().unwrap_or_default(), &call.arguments);
        let takes_a_list = matches!(&arguments[..], [only] if matches!(only.form.0, Kind::List(..)));
        if terms.is_empty() != arguments.is_empty() || !takes_a_list && terms.len() != arguments.len() {
            return Err(Error::new("error.mod_arguments", &[&entry.key, &word, &call.usage()]));
        }
        let cells = arguments.iter().zip(terms.chunks(if takes_a_list { terms.len() } else { 1 })).map(
            |(argument, terms)| {
                self.terms(
                    &argument.form.0,
                    entry,
                    &format!("{}: {word}({})", entry.key, argument.name),
                    terms,
                )
            },
        );
        let cell = Cell::Call(call.variant, cells.collect::<Result<_, _>>()?);
        if cell.count_calls() > MOST_CALLS {
            return Err(Error::new("error.mod_many_parts", &[&entry.key, &MOST_CALLS]));
        }
        Ok(cell)
    }

    /// It gives `None` where the fault lies on another line, and has been noted there.
    fn named_row(
        &mut self,
        kind: &str,
        entry: &Entry,
        written: &str,
    ) -> Result<Option<Arc<CheckedRow>>, Error> {
        let table = self.table_named(kind).unwrap_or_else(|| panic!("the tuning's tables lack \"{kind}\""));
        let name = row_name(written, &self.draft.tables[table]);
        let Some(index) = self.draft.find(table, &name) else {
            let Some(line) = self.draft.line_that_drops(table, &name) else {
                return Err(Error::new(
                    "error.mod_row",
                    &[&kind, &written.trim(), &self.draft.nearest(table, &name)],
                ));
            };
            self.faults.add_once(line, Error::new("error.mod_dropped", &[&kind, &name, &entry.key]));
            return Ok(None);
        };
        if self.chain.contains(&(table, index)) {
            Err(Error::new("error.mod_circle", &[&entry.key, &name]))
        } else if self.chain.len() >= LONGEST_CHAIN {
            Err(Error::new("error.mod_chain", &[&entry.key, &LONGEST_CHAIN]))
        } else {
            Ok(Some(self.row(table, index)))
        }
    }

    /// A game may have a table of that name for something else.
    fn table_of_calls(&self, name: &str) -> Option<usize> {
        let table = self.table_named(name)?;
        let first = &self.draft.tables[table].columns.first()?.form.0;
        matches!(first, Kind::OneOf { named_in, .. } if *named_in == Some(name)).then_some(table)
    }

    fn table_named(&self, name: &str) -> Option<usize> {
        self.draft.tables.iter().position(|table| table.name == name)
    }
}

fn is_none(written: &str) -> bool {
    written.eq_ignore_ascii_case("none")
}
