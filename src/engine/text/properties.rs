//! Reads the syntax of `java.util.Properties`.

use std::fmt::{self, Display, Write};

use crate::engine::Error;

/// The size of the largest file that is read.
pub(crate) const LARGEST_FILE: usize = 256 * 1024;

const BLANKS: [char; 3] = [' ', '\t', '\x0c'];

/// One `key=value`, with the line on which it starts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub line: usize,
    pub key: String,
    pub value: String,
}

/// A line that reads as this entry again, if its key is a plain one.
impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}=", self.key.trim())?;
        for sign in self.value.trim().chars() {
            match sign {
                '\\' | '\0'..' ' => write!(formatter, "\\u{:04x}", u32::from(sign))?,
                _ => formatter.write_char(sign)?,
            }
        }
        formatter.write_char('\n')
    }
}

pub(crate) fn too_large() -> Error {
    Error::new("error.file_too_large", &[&(LARGEST_FILE / 1024)])
}

/// Reads a user's file. Only a comment may be in another encoding than UTF-8, since it is skipped.
pub(crate) fn read_bytes(bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    if bytes.len() > LARGEST_FILE {
        return Err(too_large());
    }
    read(&String::from_utf8_lossy(bytes))
}

/// The entries in the order written.
pub(crate) fn read(text: &str) -> Result<Vec<Entry>, Error> {
    if text.contains('\0') {
        return Err(Error::new("error.not_utf8", &[]));
    }
    let text = text.replace("\r\n", "\n");
    // A byte-order mark also turns up in the middle, where two files were joined.
    let mut lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches(is_indent)).zip(1..);
    let mut entries = Vec::new();
    while let Some((first, line)) = lines.next() {
        if first.is_empty() || first.starts_with(['#', '!']) {
            continue;
        }
        let (mut logical, mut last) = (first.to_owned(), first);
        while continues(last) {
            logical.pop();
            last = lines.next().map_or("", |(next, _)| next);
            logical.push_str(last);
        }
        let (key, value) = split(&logical);
        let unescaped = |text| unescape(text).ok_or_else(|| Error::new("error.escape", &[]).on_line(line));
        entries.push(Entry { line, key: unescaped(key)?, value: unescaped(value)? });
    }
    Ok(entries)
}

fn is_indent(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// A line goes on if it ends in a backslash that is not itself escaped.
fn continues(line: &str) -> bool {
    line.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// The key ends at the first `=`, `:` or blank that is not escaped.
fn split(line: &str) -> (&str, &str) {
    let mut escaped = false;
    let end = line.find(|c| {
        let ends = !escaped && (c == '=' || c == ':' || BLANKS.contains(&c));
        escaped = !escaped && c == '\\';
        ends
    });
    let (key, rest) = line.split_at(end.unwrap_or(line.len()));
    let rest = rest.trim_start_matches(BLANKS);
    (key, rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start_matches(BLANKS))
}

fn unescape(text: &str) -> Option<String> {
    // Java's escapes are UTF-16, so one character may take two of them.
    let mut units = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let plain = match (c, if c == '\\' { chars.next() } else { None }) {
            (_, Some('u')) => {
                units.push(
                    (0..4).try_fold(0, |unit, _| Some(unit * 16 + chars.next()?.to_digit(16)? as u16))?,
                );
                continue;
            }
            (_, Some('t')) => '\t',
            (_, Some('n')) => '\n',
            (_, Some('r')) => '\r',
            (_, Some('f')) => '\x0c',
            (_, Some(other)) | (other, None) => other,
        };
        units.extend_from_slice(plain.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(text: &str) -> Vec<String> {
        read(text)
            .unwrap()
            .iter()
            .map(|entry| format!("{}:{}|{}", entry.line, entry.key, entry.value))
            .collect()
    }

    #[test]
    fn follows_javas_rules() {
        assert_eq!(pairs("a=1\rb : 2\r\n\n c 3\nd"), ["1:a|1", "2:b|2", "4:c|3", "5:d|"]);
        assert_eq!(pairs("a\\=b\\ c=\\u4e2d\\ud83d\\ude00\\t"), ["1:a=b c|中😀\t"]);
        assert_eq!(pairs("a=1\\\n  2\\\\\nb==\\"), ["1:a|12\\", "3:b|="]);
        assert_eq!(pairs("# a comment does not go on \\\na=1"), ["2:a|1"]);
    }

    #[test]
    fn names_what_it_cannot_read() {
        assert!(read("\na=\\u12").unwrap_err().to_string().starts_with("line 2: \\u must"));
        assert!(read_bytes(b"\xff\xfea\0=\x001\0").unwrap_err().to_string().contains("UTF-8"));
        assert!(read_bytes(&vec![b'#'; LARGEST_FILE]).is_ok());
        assert!(read_bytes(&vec![b'#'; LARGEST_FILE + 1]).unwrap_err().to_string().contains("256 KiB"));
    }
}
