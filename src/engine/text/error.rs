//! Why something was refused, in any language.

use std::fmt::{self, Display};

use crate::engine::text::Text;

/// Bad input, with its cause. It displays in English; a page shows it in the player's language.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// Keys in `assets/text/*/errors.properties` with their arguments: first where, last why.
    parts: Vec<(&'static str, Vec<String>)>,
    /// The line of the file that it lies on, or 0.
    line: usize,
    /// The other faults of the same file.
    others: Vec<Error>,
}

/// An argument may be the user's own text, of any length.
const LONGEST_ARGUMENT: usize = 200;

impl Error {
    pub(crate) fn new(key: &'static str, arguments: &[&dyn Display]) -> Error {
        Error { parts: Vec::new(), line: 0, others: Vec::new() }.within(key, arguments)
    }

    /// One error that has a line of message for each of these.
    pub(crate) fn all(errors: Vec<Error>) -> Option<Error> {
        let mut errors = errors.into_iter();
        errors.next().map(|first| Error { others: errors.collect(), ..first })
    }

    /// The opposite of [`Error::all`].
    pub(crate) fn each(mut self) -> Vec<Error> {
        let mut all = std::mem::take(&mut self.others);
        all.insert(0, self);
        all
    }

    /// The key of its cause.
    #[cfg(any(feature = "grader", not(target_arch = "wasm32")))]
    pub(crate) fn key(&self) -> &'static str {
        self.parts.last().map_or("", |(key, _)| key)
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// Line 0 is no line.
    pub(crate) fn on_line(self, line: usize) -> Error {
        if line == 0 { self } else { Error { line, ..self }.within("error.line", &[&line]) }
    }

    /// For a file that the system or the network would not hand over.
    pub(crate) fn unreadable(cause: &dyn Display) -> Error {
        Error::new("error.unreadable", &[cause])
    }

    /// Says where the error lies, such as on which line.
    pub(crate) fn within(mut self, key: &'static str, arguments: &[&dyn Display]) -> Error {
        self.parts
            .insert(0, (key, arguments.iter().map(|argument| printable(&argument.to_string())).collect()));
        self.others = self.others.into_iter().map(|other| other.within(key, arguments)).collect();
        self
    }

    /// Names the file, attribute or option that the error lies in.
    pub(crate) fn in_source(self, name: &dyn Display) -> Error {
        self.within("error.source", &[name])
    }

    /// The message without where the error lies.
    pub(crate) fn cause(&self, text: &Text) -> String {
        self.parts.last().map(|(key, arguments)| text.fill(key, arguments)).unwrap_or_default()
    }

    pub(crate) fn message(&self, text: &Text) -> String {
        let parts: Vec<String> =
            self.parts.iter().map(|(key, arguments)| text.fill(key, arguments)).collect();
        let own = parts.join(text.get("error.separator"));
        self.others.iter().fold(own, |lines, other| format!("{lines}\n{}", other.message(text)))
    }
}

/// A user's text, short enough for a message and with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let mut shown: String =
        text.chars().take(LONGEST_ARGUMENT).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST_ARGUMENT).is_some() {
        shown.push('…');
    }
    shown
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(&Text::english()))
    }
}

impl std::error::Error for Error {}
