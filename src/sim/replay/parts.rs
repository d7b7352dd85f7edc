//! Format 2 of a replay's bytes: a list of parts, each a tag and its bytes.
//!
//! A later release can add a part without a format 3. It takes an odd tag if the run cannot be played without the
//! part, and an even one if an older release may skip it.

use super::envelope::altered;
use super::{Notes, Replay, format};
use crate::engine::Error;
use crate::sim::GameKind;

/// All of format 1.
const RUN: u32 = 1;
/// The lines of a mod.
const MOD: u32 = 3;
/// What a bot has said about its ticks.
const NOTES: u32 = 2;

type Part<'a> = (u32, &'a [u8]);

/// Gives the version of the format too. A replay that needs no other part is left in format 1, which every release reads.
pub(super) fn encode(replay: &Replay) -> postcard::Result<(usize, Vec<u8>)> {
    let (run, mod_text) = (format::encode(replay)?, replay.setup.values.content().mod_text());
    let notes = if replay.notes.is_empty() { Vec::new() } else { replay.notes.encode()? };
    if mod_text.is_empty() && notes.is_empty() {
        return Ok((1, run));
    }
    let parts: [Part; 3] = [(RUN, &run), (MOD, mod_text.as_bytes()), (NOTES, &notes)];
    let mut needed = parts.iter().filter(|(_, bytes)| !bytes.is_empty());
    Ok((2, needed.try_fold(Vec::new(), |bytes, part| postcard::to_extend(part, bytes))?))
}

pub(super) fn decode(mut bytes: &[u8], games: &[&'static GameKind]) -> Result<Replay, Error> {
    let (mut run, mut mod_text, mut notes) = (None, None, None);
    while !bytes.is_empty() {
        let ((tag, part), rest) = postcard::take_from_bytes::<Part>(bytes).map_err(|_| altered())?;
        let earlier = match tag {
            RUN => run.replace(part),
            MOD => mod_text.replace(part),
            NOTES => notes.replace(part),
            _ if tag % 2 == 0 => None,
            _ => return Err(Error::new("error.replay_newer", &[])),
        };
        if earlier.is_some() {
            return Err(altered());
        }
        bytes = rest;
    }
    let mut replay = format::decode(run.ok_or_else(altered)?, games)?;
    if let Some(notes) = notes {
        replay.notes = Notes::decode(notes, replay.recording.ticks()).ok_or_else(altered)?;
    }
    // The mod was checked when the run was played, so a fault means a key or a range that came later.
    let modded = replay.setup.modded(mod_text.unwrap_or_default());
    replay.setup = modded.map_err(|error| error.each().remove(0).within("error.replay_newer", &[]))?;
    Ok(replay)
}
