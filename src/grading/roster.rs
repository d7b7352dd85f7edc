//! Reads the list of a class: a plain one, Moodle's grading worksheet or Canvas's gradebook.

use std::collections::{BTreeMap, BTreeSet};

use super::owners::is_number;
use super::{decode, text_in};
use crate::engine::Error;
use crate::engine::text::{LANGUAGES, Text, finite_number};

pub(crate) const LARGEST_ROSTER: usize = 16 << 20;

pub(crate) struct Roster {
    /// Every line of the file, the header first. All are equally long.
    pub(super) lines: Vec<Vec<String>>,
    pub(super) members: Vec<Member>,
    pub(super) kind: Kind,
    pub(super) name_columns: Vec<usize>,
}

pub(super) struct Member {
    pub id: String,
    pub name: String,
    /// Its place in [`Roster::lines`].
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Plain,
    Moodle,
    Canvas,
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Roster, Error> {
        if bytes.len() > LARGEST_ROSTER {
            return Err(Error::new("error.hand_in_too_large", &[&(LARGEST_ROSTER >> 20)]));
        }
        let text = decode(bytes);
        if bytes.starts_with(b"PK\x03\x04") || text.contains(['\u{fffd}', '\0']) {
            return Err(Error::new("error.roster_encoding", &[]));
        }
        let (numbers, lines): (Vec<usize>, Vec<Vec<String>>) = lines_of(&text)?.into_iter().unzip();
        if lines.len() < 2 {
            return Err(Error::new("error.roster_empty", &[]));
        }
        let (kind, id_column, name_columns) = layout(&lines)?;
        let (mut members, mut seen) = (Vec::new(), BTreeSet::new());
        for (line, cells) in lines.iter().enumerate().skip(1) {
            let on_line = |error: Error| error.on_line(numbers[line]);
            let id = plain_text(&cells[id_column]);
            // A program that took the ids for numbers writes 101 as 101.0.
            let id = id.strip_suffix(".0").filter(|id| is_number(id)).unwrap_or(id);
            let id = if kind == Kind::Moodle { participant(id).unwrap_or(id) } else { id };
            // Canvas has lines for the points and for how grades are posted.
            if id.is_empty() && kind == Kind::Canvas {
                continue;
            }
            let name: Vec<_> = name_columns.iter().map(|&column| plain_text(&cells[column])).collect();
            if id.is_empty() {
                return Err(on_line(Error::new("error.roster_no_id", &[])));
            } else if id.to_ascii_uppercase().split_once("E+").is_some_and(|(_, power)| is_number(power)) {
                return Err(on_line(Error::new("error.roster_rounded", &[&id])));
            } else if !seen.insert(id.to_lowercase()) {
                return Err(on_line(Error::new("error.roster_twice", &[&id])));
            }
            members.push(Member { id: id.to_owned(), name: name.join(", "), line });
        }
        Ok(Roster { lines, members, kind, name_columns })
    }

    /// The members by each text in their lines of Moodle's worksheet. One of those is the name of their group, under
    /// which Moodle files a group's hand-in.
    pub(super) fn groups(&self) -> BTreeMap<&str, Vec<usize>> {
        let mut groups: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, member) in self.members.iter().enumerate().filter(|_| self.kind == Kind::Moodle) {
            let cells: BTreeSet<_> =
                self.lines[member.line].iter().skip(2).filter(|cell| !cell.is_empty()).collect();
            cells.into_iter().for_each(|cell| groups.entry(cell).or_default().push(index));
        }
        groups
    }
}

/// The titles that a column may have in any language, in small letters.
fn titles(key: &str) -> Vec<String> {
    let of_language =
        |text: Text| text.get(key).split(',').map(|title| title.trim().to_owned()).collect::<Vec<_>>();
    LANGUAGES.iter().map(text_in).flat_map(of_language).collect()
}

/// The header and the lines below it that are not blank, each with its number in the file.
fn lines_of(text: &str) -> Result<Vec<(usize, Vec<String>)>, Error> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let is_blank =
        |line: &str| line.starts_with("sep=") || line.split(SEPARATORS).all(|cell| cell.trim().is_empty());
    // A school's list may have its own title above the header.
    let first_lines = || text.split_inclusive(['\n', '\r']).take(20);
    let line_with = |key| {
        let titles = titles(key);
        let is_title = |cell: &str| titles.contains(&cell.trim().trim_matches('"').to_lowercase());
        first_lines().position(|line| line.split(SEPARATORS).any(is_title))
    };
    let above = line_with("roster.id").or_else(|| line_with("roster.student")).unwrap_or(0);
    let (above, text) = text.split_at(first_lines().take(above).map(str::len).sum());

    // Excel separates with semicolons where a number has a decimal comma, and with tabs in "Unicode Text".
    let header = text.split(['\n', '\r']).find(|line| !is_blank(line)).unwrap_or_default();
    let unquoted: String = header.split('"').step_by(2).collect();
    let delimiter =
        [b'\t', b';', b','].into_iter().max_by_key(|&sign| unquoted.matches(char::from(sign)).count());
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));

    let mut lines: Vec<(usize, Vec<String>)> = Vec::new();
    for (record, number) in reader.from_reader(text.as_bytes()).records().zip(above.lines().count() + 1..) {
        let mut cells: Vec<String> =
            record.map_err(|cause| Error::unreadable(&cause))?.iter().map(String::from).collect();
        while cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        if is_blank(&cells.join(",")) {
            continue;
        }
        let width = lines.first().map_or(cells.len(), |(_, header)| header.len());
        if cells.len() > width {
            return Err(Error::new("error.roster_wide", &[&cells.len(), &width]).on_line(number));
        }
        cells.resize(width, String::new());
        lines.push((number, cells));
    }
    Ok(lines)
}

/// What kind of list it is, the column of the ids, and those of the names.
fn layout(lines: &[Vec<String>]) -> Result<(Kind, usize, Vec<usize>), Error> {
    let header = &lines[0];
    let column = |title: &str| header.iter().position(|cell| cell.trim().to_lowercase() == title);
    let column_of = |key| titles(key).iter().find_map(|title| column(title));
    let (id, name) = (column_of("roster.id"), column_of("roster.student"));

    let is_canvas = column("section").is_some() && header.iter().any(|title| canvas_title(title).is_some());
    if let Some(id) = column("id").filter(|id| (1..=2).contains(id) && is_canvas) {
        return Ok((Kind::Canvas, id, (0..id).collect()));
    }
    // Moodle translates its header, so its worksheet is known by the first cells, such as "Participant 101".
    // In German their title is "ID", but no plain roster has one like "Last modified (grade)" too.
    let is_moodle = header.len() >= 6
        && (id != Some(0) || header.iter().any(|title| title.contains('(')))
        && lines[1..].iter().all(|cells| participant(&cells[0]).is_some());
    if is_moodle {
        // The names come next, unless marking is anonymous. A text that many lines share is a status.
        let are_names = lines.len() > 2
            && lines[1..].iter().map(|cells| &cells[1]).collect::<BTreeSet<_>>().len() * 2 > lines.len();
        return Ok((Kind::Moodle, 0, name.or(are_names.then_some(1)).into_iter().collect()));
    }
    match id.or(name) {
        Some(id) if name.is_some() => Ok((Kind::Plain, id, name.into_iter().collect())),
        Some(id) => Ok((
            Kind::Plain,
            id,
            ["roster.last_name", "roster.first_name"].into_iter().filter_map(column_of).collect(),
        )),
        None => Err(Error::new("error.roster_columns", &[&header.join(", ")])),
    }
}

/// The number in "Participant 101".
fn participant(cell: &str) -> Option<&str> {
    let number = cell.trim().trim_start_matches(|sign: char| sign.is_alphabetic() || "/ ".contains(sign));
    (is_number(number) && number.len() < cell.trim().len()).then_some(number)
}

/// The title in "Week 3 (5123)".
pub(super) fn canvas_title(header: &str) -> Option<&str> {
    let (title, id) = header.trim().strip_suffix(')')?.rsplit_once(" (")?;
    is_number(id).then_some(title)
}

/// Without what keeps a number as text in a spreadsheet: `'007` or `="007"`.
fn plain_text(cell: &str) -> &str {
    let cell = cell.trim();
    let in_formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    in_formula.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

/// Such as `20.00`, `20,00` or `1,000.00`. Points have at most two decimals.
pub(super) fn points(cell: &str) -> Option<f64> {
    let (whole, part) =
        cell.trim().rsplit_once(['.', ',']).filter(|(_, part)| part.len() <= 2).unwrap_or((cell.trim(), "0"));
    finite_number(&format!("{}.{part}", whole.replace(['.', ','], ""))).filter(|_| !whole.is_empty())
}
