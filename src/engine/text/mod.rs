//! Words for people: the languages, their text files, and error messages.

mod error;
mod language;
pub(crate) mod properties;
mod words;

pub use error::Error;
pub(crate) use language::{ENGLISH, LANGUAGES, Language};
pub(crate) use words::Text;
