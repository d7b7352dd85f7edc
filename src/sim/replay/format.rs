//! Format 1 of a replay's bytes, in postcard's encoding. Released replays must always open, so a change
//! here is a new version beside this one.

use serde::{Deserialize, Serialize};

use super::envelope::altered;
use super::{Assists, LONGEST_RUN, Notes, Recording, Replay, Retune, check_name};
use crate::engine::Error;
use crate::engine::tuning::Values;
use crate::sim::{GameKind, Setup, find_game};

/// The preset may be one that this release lacks, but its name is shown.
const LONGEST_PRESET: usize = 128;

/// The lists are nested as bytes and read one item at a time, so that no length in a file decides how
/// much memory is taken.
#[derive(Serialize, Deserialize)]
struct Body<'a> {
    game: &'a str,
    rules: u32,
    preset: &'a str,
    /// A [`Setting`] from tick 0 for every key, then one for each later change.
    settings: &'a [u8],
    tuned: bool,
    seed: u32,
    inputs: &'a [u8],
    name: &'a str,
    assists: u8,
    ticks: u32,
    checksum: [u8; 8],
}

/// From this tick, this key has this value. The value's bytes are reversed, which makes round numbers short.
type Setting<'a> = (u32, &'a str, u64);

pub(super) fn encode(replay: &Replay) -> postcard::Result<Vec<u8>> {
    let Replay { setup, recording, .. } = replay;
    let known = setup.values.iter().filter(|(tunable, _)| !replay.later_keys.contains(&tunable.name));
    let at_start = known.map(|(tunable, value)| Retune { from_tick: 0, key: tunable.name, value });
    let settings = at_start.chain(replay.retunes.iter().copied()).try_fold(Vec::new(), |bytes, retune| {
        postcard::to_extend::<Setting, _>(
            &(retune.from_tick, retune.key, retune.value.to_bits().swap_bytes()),
            bytes,
        )
    })?;
    let body = Body {
        game: setup.game.name,
        rules: setup.game.rules,
        preset: &setup.preset,
        settings: &settings,
        tuned: replay.starts_tuned,
        seed: setup.seed,
        inputs: &recording.encode()?,
        name: &replay.name,
        assists: replay.assists.0,
        ticks: recording.ticks(),
        checksum: replay.checksum.to_le_bytes(),
    };
    postcard::to_extend(&body, Vec::new())
}

pub(super) fn decode(bytes: &[u8], games: &[&'static GameKind]) -> Result<Replay, Error> {
    let body: Body = postcard::from_bytes(bytes).map_err(|_| altered())?;
    let game = find_game(games, body.game)?;
    let game = game.with_rules(body.rules).ok().filter(|_| body.assists <= Assists::ALL.0);
    let game = game.ok_or_else(|| Error::new("error.replay_newer", &[]))?;
    if body.ticks > LONGEST_RUN {
        return Err(Error::new("error.replay_too_long", &[]));
    }
    if body.preset.len() > LONGEST_PRESET {
        return Err(altered());
    }
    let Settings { values, later_keys, retunes } = decode_settings(&body, game)?;
    Ok(Replay {
        setup: Setup { game, preset: body.preset.to_owned(), values, seed: body.seed },
        starts_tuned: body.tuned,
        later_keys,
        recording: Recording::decode(body.inputs, body.ticks).ok_or_else(altered)?,
        retunes,
        notes: Notes::default(),
        name: check_name(body.name)?.to_owned(),
        assists: Assists(body.assists),
        checksum: u64::from_le_bytes(body.checksum),
    })
}

struct Settings {
    values: Values,
    later_keys: Vec<&'static str>,
    retunes: Vec<Retune>,
}

/// A key that the replay does not name came later, and has the default that keeps the old behaviour.
fn decode_settings(body: &Body, game: &GameKind) -> Result<Settings, Error> {
    let (mut values, mut retunes) = (game.defaults(), Vec::<Retune>::new());
    let mut later_keys: Vec<_> = game.tunables.iter().map(|tunable| tunable.name).collect();
    let mut bytes = body.settings;
    while !bytes.is_empty() {
        let ((from_tick, key, bits), rest) =
            postcard::take_from_bytes::<Setting>(bytes).map_err(|_| altered())?;
        let newer = |error: Error| error.within("error.replay_newer", &[]);
        let tunable = game.tunables.iter().find(|tunable| tunable.name == key);
        let tunable = tunable.ok_or_else(|| newer(Error::new("error.replay_key", &[&key])))?;
        let value = tunable.check(f64::from_bits(bits.swap_bytes())).map_err(newer)?;
        let earliest = retunes.last().map_or(0, |last| last.from_tick);
        match from_tick {
            0 => {
                values = values.with_number(key, value)?;
                later_keys.retain(|&later| later != key);
            }
            _ if tunable.is_fixed || !(earliest..=body.ticks).contains(&from_tick) => return Err(altered()),
            _ => retunes.push(Retune { from_tick, key: tunable.name, value }),
        }
        bytes = rest;
    }
    Ok(Settings { values, later_keys, retunes })
}
