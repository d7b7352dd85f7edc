//! The verdicts as a table that a spreadsheet opens unchanged.

use super::Row;
use crate::engine::text::{Text, finite_number};

/// The rows under a header, for a spreadsheet.
pub(crate) fn to_csv(rows: &[Row], text: &Text) -> String {
    let mut csv = Row::COLUMNS.join(",");
    for row in rows {
        for (index, cell) in row.cells(text).iter().enumerate() {
            let is_number = matches!(Row::COLUMNS[index], "seed" | "score" | "ticks");
            let guard = if !is_number && spreadsheet_would_change(cell) { "'" } else { "" };
            let quote = if cell.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
            csv.extend([
                if index == 0 { "\n" } else { "," },
                quote,
                guard,
                &cell.replace('"', "\"\""),
                quote,
            ]);
        }
    }
    csv.push('\n');
    // Without a byte-order mark, Excel reads all but ASCII in the system's old code page.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

/// Whether text would be run as a formula, or lose digits as a number, as `007` and a long student ID do.
fn spreadsheet_would_change(text: &str) -> bool {
    const DIGITS_SHOWN: usize = 11;
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = text.starts_with(|c: char| c.is_ascii_digit());
    is_formula
        || is_numeric
            && finite_number(text)
                .is_some_and(|number| text.len() > DIGITS_SHOWN || number.to_string() != text)
}
