//! Words for people: the languages, their text files, and error messages.

mod error;
mod faults;
mod language;
pub(crate) mod properties;
mod spelling;
mod words;
mod wrapping;

pub use error::Error;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use error::printable;
pub(crate) use faults::Faults;
pub(crate) use language::{ENGLISH, LANGUAGES, Language};
pub(crate) use spelling::{edit_distance, is_full_width, is_slip_for, nearest};
pub(crate) use words::Text;
pub(crate) use wrapping::first_line;

/// Reads a number such as `-1.5e3`. Rust's own `parse` would also take `inf`, `NaN` and `1e999`.
pub(crate) fn finite_number(written: &str) -> Option<f64> {
    written.parse().ok().filter(|number: &f64| number.is_finite())
}
