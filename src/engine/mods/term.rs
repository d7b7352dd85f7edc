//! Reads a value such as `all(down(2), sway(60, 80))` into its parts, without knowing what they mean.

use crate::engine::Error;

/// How many brackets may be open at once.
const DEEPEST: usize = 8;

/// A number, a name, `name(…)` or `(…)`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term<'a> {
    pub word: &'a str,
    pub in_brackets: Option<Vec<Term<'a>>>,
}

/// The terms between commas.
pub(crate) fn read<'a>(key: &str, written: &'a str) -> Result<Vec<Term<'a>>, Error> {
    let mut rest = written;
    match read_list(&mut rest, 0) {
        Ok(terms) if rest.is_empty() => Ok(terms),
        Ok(_) => Err(if rest.starts_with(')') { "error.mod_brackets" } else { "error.mod_comma" }),
        Err(cause) => Err(cause),
    }
    .map_err(|cause| Error::new(cause, &[&key, &written, &DEEPEST]))
}

/// Reads up to the first thing that does not belong to the list. An error is the key of its message.
fn read_list<'a>(rest: &mut &'a str, depth: usize) -> Result<Vec<Term<'a>>, &'static str> {
    if depth > DEEPEST {
        return Err("error.mod_deep");
    }
    let mut terms = Vec::new();
    loop {
        let word;
        (word, *rest) = rest.split_at(rest.find(['(', ')', ',']).unwrap_or(rest.len()));
        let mut term = Term { word: word.trim(), in_brackets: None };
        if skip(rest, '(') {
            term.in_brackets = Some(read_list(rest, depth + 1)?);
            if !skip(rest, ')') {
                return Err(if rest.is_empty() { "error.mod_brackets" } else { "error.mod_comma" });
            }
        }
        // A comma after the last term is harmless.
        let has_more = skip(rest, ',');
        if has_more || !term.word.is_empty() || term.in_brackets.is_some() {
            terms.push(term);
        }
        if !has_more {
            return Ok(terms);
        }
    }
}

fn skip(rest: &mut &str, sign: char) -> bool {
    rest.strip_prefix(sign).map(|after| *rest = after.trim_start()).is_some()
}
