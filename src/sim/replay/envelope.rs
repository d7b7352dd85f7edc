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
    check_size(text.len())?;
    if text.contains('\0') {
        return Err(Error::new("error.not_utf8", &[]));
    }
    // Mail and chat break long lines, perhaps with `=`, quote them with `>` and add invisible places to break.
    let is_filler =
        |c: char| c.is_whitespace() || matches!(c, '>' | '=' | '\\' | '\u{ad}' | '\u{200b}' | '\u{feff}');
    let joined: String = text.chars().filter(|&c| !is_filler(c)).collect();

    // A folder or file named `stepcade-2026-03-01` also looks like a header, so all are tried. If none is
    // whole, the one that claims to be longest is the replay.
    let (mut found, mut fault, mut longest) = (None, Error::new("error.not_replay", &[]), SHORTEST_PAYLOAD);
    // A word processor capitalises the first letter of a line.
    for (version, length, rest) in joined.split(&MARKER[1..]).skip(1).filter_map(header) {
        match open(version, length, rest).map(|body| (version, body)) {
            // A link in Markdown holds the same replay twice, which is no ambiguity.
            Ok(body) if found.as_ref().is_some_and(|other| *other != body) => {
                return Err(Error::new("error.replay_several", &[]));
            }
            Ok(body) => found = Some(body),
            Err(error) if length >= longest => (fault, longest) = (error, length),
            Err(_) => (),
        }
    }
    found.ok_or(fault)
}

/// The bytes in the text that follows a header.
fn open(version: usize, length: usize, rest: &str) -> Result<Vec<u8>, Error> {
    if version > NEWEST_VERSION {
        return Err(Error::new("error.replay_newer", &[]));
    }
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let Some(payload) = rest.as_bytes().get(..length) else {
        return Err(Error::new("error.replay_cut", &[&rest.bytes().take_while(is_base64).count(), &length]));
    };
    let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| altered())?;
    match bytes.split_last_chunk() {
        Some((body, written)) if *written == sum(body) && version > 0 => Ok(body.to_vec()),
        _ => Err(altered()),
    }
}

pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > LARGEST_TEXT {
        return Err(Error::new("error.replay_too_large", &[&(LARGEST_TEXT >> 20)]));
    }
    Ok(())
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
