//! Fingerprints that are equal for copies. They only point a person at a pair: no grade depends on them.
//!
//! Checksums would not do. Two honest runs that hit the same pipe can end in the very same state.

use std::collections::BTreeMap;

use crate::engine::{Checksum, Input};
use crate::sim::Replay;

/// Two people can time fewer presses alike by chance.
const LEAST_PRESSES: u32 = 8;
/// A run with so many presses of another's, to the tick, was copied and played on from there.
const PRESSES_OF_A_START: u32 = 20;
/// A drag is a new input on every tick, but no new decision.
const TICKS_BETWEEN_PRESSES: u32 = 6;
/// There are few ways to write a program that is shorter, in words and signs.
const LEAST_TOKENS: usize = 24;
/// The words of the three languages that nobody can rename, and that change what a program does.
const OWN_WORDS: &str = "abs all and any break continue elif else false False for if in is len max min not null None or \
    return sorted sum true True while";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Print {
    Whole(u64),
    Start(u64),
}

/// None for a run that is too short to tell.
pub(super) fn prints_of_inputs(replay: &Replay) -> Vec<Print> {
    let (mut sum, mut prints) = (Checksum::new(), Vec::new());
    let (mut before, mut presses, mut next_press) = (Input::NONE, 0, 0);
    sum.number(replay.setup.seed);
    for (input, tick) in replay.inputs().zip(1_u32..) {
        if input != before.carried_on() {
            sum.bytes(&postcard::to_allocvec(&(tick, input)).unwrap_or_default());
        }
        if input.is_new() && tick >= next_press {
            (presses, next_press) = (presses + 1, tick + TICKS_BETWEEN_PRESSES);
            prints.extend((presses == PRESSES_OF_A_START).then(|| Print::Start(sum.finish())));
        }
        before = input;
    }
    prints.extend((presses >= LEAST_PRESSES).then(|| Print::Whole(sum.finish())));
    prints
}

/// It stays the same when comments, layout or the names of variables and functions are changed.
pub(super) fn print_of_source(source: &str, is_python: bool) -> Option<Print> {
    let source = without_java_helper(source);
    let (tokens, mut sum) = (tokens(&source, is_python), Checksum::new());
    let mut names = BTreeMap::new();
    for (index, token) in tokens.iter().enumerate() {
        // A field such as `.x` says what the program does. Other names are numbered as they come.
        let is_name = token.starts_with(|sign: char| sign.is_alphabetic() || sign == '_');
        let is_own_word = OWN_WORDS.split(' ').any(|word| word == *token);
        if is_name && !is_own_word && (index == 0 || tokens[index - 1] != ".") {
            let next = names.len() as u32;
            sum.number(*names.entry(token).or_insert(next));
        } else {
            sum.bytes(token.trim_matches(['"', '\'']).as_bytes());
        }
    }
    (tokens.len() >= LEAST_TOKENS).then(|| Print::Whole(sum.finish()))
}

/// That class comes with the starter, and differs between releases.
fn without_java_helper(source: &str) -> String {
    let Some((before, helper)) = source.split_once("\nclass Stepcade {") else { return source.to_owned() };
    [before, helper.split_once("\n}").map_or("", |(_, after)| after)].concat()
}

/// The words, numbers, quoted texts and signs of a program.
fn tokens(source: &str, is_python: bool) -> Vec<&str> {
    let comments: &[(&str, &str)] = if is_python {
        &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")]
    } else {
        &[("//", "\n"), ("/*", "*/")]
    };
    let is_of_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let up_to = |skipped: usize, end: &str| {
            rest[skipped..].find(end).map_or(rest.len(), |at| skipped + at + end.len())
        };
        let comment = comments.iter().find(|(start, _)| rest.starts_with(start));
        let length = match comment {
            Some((start, end)) => up_to(start.len(), end),
            None if first == '"' || first == '\'' => up_to(1, &rest[..1]),
            None if is_of_word(first) => rest.find(|sign| !is_of_word(sign)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        if comment.is_none() && first != ';' {
            tokens.push(&rest[..length]);
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::programs::STARTERS;

    #[test]
    fn a_java_starter_with_another_releases_helper_is_still_the_starter() {
        let starter = STARTERS[0].1[2];
        let print_with = |from, to| print_of_source(&starter.replacen(from, to, 1), false);
        assert_eq!(print_with("60 * 1024", "30 * 1024"), print_of_source(starter, false));
        assert_ne!(print_with("330", "300"), print_of_source(starter, false));
    }
}
