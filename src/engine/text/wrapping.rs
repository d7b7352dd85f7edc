//! Breaks a paragraph into lines.

/// These may not begin a line of Chinese or Japanese, and those may not end one.
const CLOSING: &str = "，。、；：！？）》」』】”’…ー,.;:!?)%";
const OPENING: &str = "（《「『【“‘(";

/// Splits off as many words as fit in a line, and at least one. Gives the line and the rest.
pub(crate) fn first_line<'a>(paragraph: &'a str, fits: &dyn Fn(&str) -> bool) -> (&'a str, &'a str) {
    let neighbours = paragraph.chars().zip(paragraph.char_indices().skip(1));
    let breaks = neighbours.filter(|&(before, (_, after))| may_break(before, after)).map(|(_, (at, _))| at);
    let mut ends = breaks.chain([paragraph.len()]);
    let first = ends.next().unwrap_or_default();
    let end = ends.take_while(|&end| fits(paragraph[..end].trim_end())).last().unwrap_or(first);
    (paragraph[..end].trim_end(), &paragraph[end..])
}

fn may_break(before: char, after: char) -> bool {
    let needs_no_space = |sign| matches!(sign, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let is_between_words = before == ' ' || needs_no_space(before) || needs_no_space(after);
    is_between_words && after != ' ' && !CLOSING.contains(after) && !OPENING.contains(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut rest: &str, width: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let (line, after) = first_line(rest, &|line| line.chars().count() <= width);
            lines.push(line);
            rest = after;
        }
        lines
    }

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        assert_eq!(
            lines("Jump on  the unstoppable slime !", 8),
            ["Jump on", "the", "unstoppable", "slime !"]
        );
        assert_eq!(
            lines("跳上平台，再按（下）键。Level 20", 4),
            ["跳上平", "台，再按", "（下）", "键。", "Level", "20"]
        );
        assert_eq!(lines("short", 80), ["short"]);
    }
}
