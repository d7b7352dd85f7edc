//! Reads one value as people type it, or says what is wrong with it.

use super::{Kind, Tunable};
use crate::engine::Error;
use crate::engine::text::{finite_number, is_full_width};

impl Tunable {
    /// `name` is what an error calls the value.
    pub(crate) fn parse_as(&self, name: &str, written: &str) -> Result<f64, Error> {
        let written = written.trim();
        let is_any = |words: [&str; 3]| {
            self.kind == Kind::Switch && words.iter().any(|word| word.eq_ignore_ascii_case(written))
        };
        if is_any(["true", "on", "yes"]) {
            return Ok(1.0);
        }
        if is_any(["false", "off", "no"]) {
            return Ok(0.0);
        }
        let number =
            java_number(written).ok_or_else(|| Error::new(self.fault_of(written), &[&name, &written]))?;
        self.check_as(name, number)
    }

    pub(crate) fn check(&self, number: f64) -> Result<f64, Error> {
        self.check_as(self.name, number)
    }

    fn check_as(&self, name: &str, number: f64) -> Result<f64, Error> {
        if self.kind == Kind::Switch && number != 0.0 && number != 1.0 {
            Err(Error::new("error.not_switch", &[&name, &number]))
        } else if !(self.min..=self.max).contains(&number) {
            Err(Error::new("error.range", &[&name, &number, &self.min, &self.max]))
        } else if self.kind == Kind::Whole && number.fract() != 0.0 {
            Err(Error::new("error.not_whole", &[&name, &number]))
        } else {
            // Adding zero turns -0 into 0.
            Ok(number + 0.0)
        }
    }

    /// The key of the message that tells the writer what to change.
    fn fault_of(&self, written: &str) -> &'static str {
        let after_digits = written.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        let starts_with_number = after_digits.len() < written.len();
        if written.is_empty() {
            "error.empty"
        } else if written.starts_with(['"', '\'', '“', '‘']) {
            "error.quotes"
        } else if written.contains(['#', '!']) || written.contains("//") {
            "error.comment"
        } else if written.contains(is_full_width) {
            "error.full_width"
        } else if starts_with_number && after_digits.starts_with(',') {
            "error.comma"
        } else if self.kind == Kind::Switch {
            "error.not_switch"
        } else if starts_with_number && !after_digits.is_empty() {
            "error.unit"
        } else {
            "error.not_number"
        }
    }
}

/// A finite decimal number. It may end in Java's `f` or `d`, and have the minus that slides use.
fn java_number(written: &str) -> Option<f64> {
    let digits = written.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(written);
    let plain: String = digits.chars().map(|sign| if sign == '−' { '-' } else { sign }).collect();
    finite_number(&plain)
}
