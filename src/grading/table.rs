//! Writes tables that a spreadsheet opens unchanged.

use crate::engine::text::finite_number;

/// The first line is the header. The cells of all columns but `numbers` are kept as text.
pub(super) fn guarded_csv(
    columns: &[&str],
    numbers: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let guard =
        |(cell, column): (String, &&str)| if numbers.contains(column) { cell } else { as_text(&cell) };
    let mut lines = vec![columns.iter().map(ToString::to_string).collect()];
    lines.extend(rows.map(|row| row.into_iter().zip(columns).map(guard).collect()));
    csv(&lines)
}

pub(super) fn csv(lines: &[Vec<String>]) -> String {
    // In some countries Excel splits at semicolons, so those are quoted too. The csv crate would leave them bare.
    let quoted = |cell: &String| match cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.clone(),
    };
    let csv: String =
        lines.iter().map(|line| line.iter().map(quoted).collect::<Vec<_>>().join(",") + "\n").collect();
    // Without a byte-order mark, Excel reads all but ASCII in the system's old code page.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

/// Puts an apostrophe before text that would be run as a formula, or lose digits as `007` and a long ID do.
pub(super) fn as_text(text: &str) -> String {
    const DIGITS_SHOWN: usize = 11;
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let loses_digits = text.starts_with(|c: char| c.is_ascii_digit())
        && finite_number(text).is_some_and(|number| text.len() > DIGITS_SHOWN || number.to_string() != text);
    if is_formula || loses_digits { format!("'{text}") } else { text.to_owned() }
}

/// With at most two decimals.
pub(super) fn rounded(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

/// Nothing is an empty cell.
pub(super) fn shown(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
