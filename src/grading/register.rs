//! Finds students by what they are called. A label that fits two students finds neither.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Student;
use super::owners::is_number;

/// `None` stands for several students.
type Index = BTreeMap<String, Option<usize>>;

#[derive(Default)]
pub(super) struct Register {
    ids: Index,
    /// Excel drops the zeros at the start of an id.
    short_ids: Index,
    names: Index,
    /// Each name with its other words first, as in "Lee, Ann" and in Canvas's `leeann`.
    turned_names: Index,
}

impl Register {
    pub fn of(students: &[Student]) -> Register {
        let mut register = Register::default();
        for (student, Student { id, name, .. }) in students.iter().enumerate() {
            let add = |index: &mut Index, key: String| {
                if !key.is_empty() {
                    let only = index.entry(key).or_insert(Some(student));
                    *only = only.filter(|&other| other == student);
                }
            };
            add(&mut register.ids, id.to_lowercase());
            add(&mut register.short_ids, short_id(id));
            let words = words_of(name);
            add(&mut register.names, words.concat());
            for first in 1..words.len() {
                add(&mut register.turned_names, words[first..].concat() + &words[..first].concat());
            }
        }
        register
    }

    pub fn by_id(&self, id: &str) -> Option<usize> {
        *self.ids.get(&id.to_lowercase()).or_else(|| self.short_ids.get(&short_id(id)))?
    }

    pub fn by_name(&self, name: &str) -> Option<usize> {
        let name = words_of(name).concat();
        *self.names.get(&name).or_else(|| self.turned_names.get(&name))?
    }

    pub fn by_either(&self, label: &str) -> Option<usize> {
        self.by_id(label).or_else(|| self.by_name(label))
    }
}

/// Whether two names have a word in common. One that is not known fits any.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let (one, other) = (words_of(one), words_of(other));
    let is_within = |words: &[String], name: &[String]| words.iter().any(|word| name.concat().contains(word));
    one.is_empty() || other.is_empty() || is_within(&one, &other) || is_within(&other, &one)
}

fn short_id(id: &str) -> String {
    if is_number(id) { id.trim_start_matches('0').to_owned() } else { String::new() }
}

/// In small letters and without accents, which systems write in different ways or leave out.
fn words_of(name: &str) -> Vec<String> {
    let plain: String =
        name.nfkd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase).collect();
    plain
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
