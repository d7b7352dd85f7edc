//! Guesses what a person meant to type.

/// Only so much of a word is compared, so that a long one takes no time.
const LONGEST: usize = 64;

/// The name that is spelt most like `written`, or a dash if there are none.
pub(crate) fn nearest<'a>(written: &str, names: &mut dyn Iterator<Item = &'a str>) -> &'a str {
    names.min_by_key(|name| edit_distance(written, name)).unwrap_or("-")
}

/// Whether more than half of what was written is right, or only two letters are swapped.
pub(crate) fn is_slip_for(written: &str, name: &str) -> bool {
    let slips = edit_distance(written, name);
    slips * 2 < written.len().max(name.len()) || slips <= 2 && written.len() == name.len()
}

/// How many letters must be added, dropped or changed to turn one word into the other.
pub(crate) fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, a) in from.bytes().take(LONGEST).enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (at, b) in to.bytes().enumerate() {
            let best =
                (diagonal + usize::from(!a.eq_ignore_ascii_case(&b))).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[to.len()]
}

/// What a Chinese keyboard types in place of ASCII.
pub(crate) fn is_full_width(c: char) -> bool {
    matches!(c, '\u{ff01}'..='\u{ff5e}' | '。' | '、')
}
