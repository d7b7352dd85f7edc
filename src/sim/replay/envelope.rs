//! The line of text around a replay's bytes: `stepcade-VERSION-LENGTH-BASE64`.
//!
//! The length lets the reader find the end among other text and tell a replay that was cut short, and the
//! bytes end in a sum that shows one that was altered.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::engine::{Checksum, Error};

const MARKER: &str = "stepcade-";
const NEWEST_VERSION: usize = 2;
/// A header that claims less is more likely part of a date than of a replay.
const SHORTEST_PAYLOAD: usize = 32;
/// The length of the longest text that is read.
pub(crate) const LARGEST_TEXT: usize = 4 * 1024 * 1024;

pub(super) fn wrap(version: usize, mut bytes: Vec<u8>) -> String {
    bytes.extend(sum(&bytes));
    let payload = URL_SAFE_NO_PAD.encode(bytes);
    format!("{MARKER}{version}-{}-{payload}", payload.len())
}

/// Finds the replay in what was saved or pasted: perhaps a link, in quotes, wrapped or with a note around it.
/// Gives the version of its format, and its bytes.
pub(super) fn unwrap(text: &str) -> Result<(usize, Vec<u8>), Error> {
    if text.len() > LARGEST_TEXT {
        return Err(Error::new("error.replay_too_large", &[&(LARGEST_TEXT >> 20)]));
    }
    if text.contains('\0') {
        return Err(Error::new("error.not_utf8", &[]));
    }
    // Mail and chat break long lines, perhaps with `=`, quote them with `>` and add invisible places to break.
    let is_filler =
        |c: char| c.is_whitespace() || matches!(c, '>' | '=' | '\\' | '\u{ad}' | '\u{200b}' | '\u{feff}');
    let joined: String = without_markup(text).chars().filter(|&c| !is_filler(c)).collect();

    // A folder or file named `stepcade-2026-03-01` also looks like a header, so all are tried.
    let (mut found, mut broken) = (None, Vec::new());
    // A word processor capitalises the first letter of a line.
    for (version, length, rest) in joined.split(&MARKER[1..]).skip(1).filter_map(header) {
        match open(version, length, rest).map(|body| (version, body)) {
            // A link in Markdown holds the same replay twice, which is no ambiguity.
            Ok(body) if found.as_ref().is_some_and(|(other, _)| *other != body) => {
                return Err(Error::new("error.replay_several", &[]));
            }
            Ok(body) => found = Some((body, rest)),
            Err(error) if length >= SHORTEST_PAYLOAD => broken.push((length, base64_at_start(rest), error)),
            Err(_) => (),
        }
    }
    // A link's label may be its own start. Any other broken replay may be the one that was meant.
    broken.retain(|(_, start, _)| !found.as_ref().is_some_and(|(_, whole)| whole.starts_with(start)));
    match broken.into_iter().max_by_key(|(length, ..)| *length) {
        Some((.., error)) => Err(error),
        None => found.map(|(body, _)| body).ok_or_else(|| Error::new("error.not_replay", &[])),
    }
}

/// A platform's text box puts tags such as `<br>` and entities such as `&shy;` into a long line.
fn without_markup(text: &str) -> String {
    let without = |text: &str, start: char, end: char, longest: usize| {
        let mut pieces = text.split(start);
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // A replay may itself stand in a tag, as the address of a link.
            match piece.split_once(end).filter(|(inner, _)| inner.len() <= longest && !inner.contains(MARKER))
            {
                Some((_, after)) => plain.push_str(after),
                None => plain.extend([start.encode_utf8(&mut [0; 4]), piece]),
            }
        }
        plain
    };
    without(&without(text, '<', '>', 200), '&', ';', 8)
}

fn base64_at_start(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap_or_default()
}

/// The bytes in the text that follows a header.
fn open(version: usize, length: usize, rest: &str) -> Result<Vec<u8>, Error> {
    if version > NEWEST_VERSION {
        return Err(Error::new("error.replay_newer", &[]));
    }
    let Some(payload) = base64_at_start(rest).get(..length) else {
        return Err(Error::new("error.replay_cut", &[&base64_at_start(rest).len(), &length]));
    };
    let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| altered())?;
    match bytes.split_last_chunk() {
        Some((body, written)) if *written == sum(body) && version > 0 => Ok(body.to_vec()),
        _ => Err(altered()),
    }
}

pub(super) fn altered() -> Error {
    Error::new("error.replay_altered", &[])
}

fn header(after_marker: &str) -> Option<(usize, usize, &str)> {
    let (version, rest) = after_marker.split_once('-')?;
    let (length, rest) = rest.split_once('-')?;
    Some((version.parse().ok()?, length.parse().ok()?, rest))
}

fn sum(bytes: &[u8]) -> [u8; 4] {
    (Checksum::new().bytes(bytes).finish() as u32).to_le_bytes()
}
