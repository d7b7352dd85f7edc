//! The state that programs see: a struct in Rust, an object in JavaScript, a line of JSON from the command.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::engine::Thing;

/// What a run looks like from outside its game. [`Run::state`](crate::Run::state) makes one. With serde, it is
/// the JSON that `stepcade run` prints.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct RunState {
    /// The game's name.
    pub game: &'static str,
    /// The preset that the run started from.
    pub preset: String,
    /// The run's seed.
    pub seed: u32,
    /// How many ticks have been played.
    pub tick: u32,
    /// `running` or `over`. On a page it may also be `menu`, `ready` or `paused`.
    pub phase: &'static str,
    /// The score so far.
    pub score: i64,
    /// Whether the run has ended in a win.
    pub won: bool,
    /// [`Run::checksum`](crate::Run::checksum). JSON has it in hexadecimal, as its numbers are too small for it.
    #[serde(serialize_with = "write_checksum")]
    pub checksum: u64,
    /// The player.
    #[serde(serialize_with = "write_player")]
    pub player: Thing,
    /// Everything else that takes part in play.
    #[serde(serialize_with = "write_entities")]
    pub entities: Vec<Thing>,
}

#[cfg(not(target_arch = "wasm32"))]
impl RunState {
    /// For a program that is being graded. With the seed or the checksum, it could work out the course ahead.
    pub(crate) fn without_seed(&self) -> impl Serialize {
        #[derive(serde::Serialize)]
        struct Seen<'a> {
            game: &'a str,
            preset: &'a str,
            tick: u32,
            phase: &'a str,
            score: i64,
            won: bool,
            #[serde(serialize_with = "write_player")]
            player: &'a Thing,
            #[serde(serialize_with = "write_entities")]
            entities: &'a [Thing],
        }
        let RunState { game, ref preset, tick, phase, score, won, ref player, ref entities, .. } = *self;
        Seen { game, preset, tick, phase, score, won, player, entities }
    }
}

/// A checksum as people and scripts see it.
pub(crate) fn checksum_text(checksum: u64) -> String {
    format!("{checksum:016x}")
}

fn write_checksum<S: Serializer>(checksum: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    checksum_text(*checksum).serialize(serializer)
}

fn write_player<S: Serializer>(thing: &Thing, serializer: S) -> Result<S::Ok, S::Error> {
    WrittenThing { thing, shows_kind: false }.serialize(serializer)
}

fn write_entities<S: Serializer>(things: &[Thing], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(things.iter().map(|thing| WrittenThing { thing, shows_kind: true }))
}

struct WrittenThing<'a> {
    thing: &'a Thing,
    shows_kind: bool,
}

impl Serialize for WrittenThing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let length = usize::from(self.shows_kind) + self.thing.numbers().count();
        let mut object = serializer.serialize_struct("Thing", length)?;
        if self.shows_kind {
            object.serialize_field("kind", self.thing.kind)?;
        }
        for (name, number) in self.thing.numbers() {
            // Whole numbers print as JavaScript prints them: 50, not 50.0.
            match number as i32 {
                whole if f64::from(whole) == number => object.serialize_field(name, &whole)?,
                _ => object.serialize_field(name, &number)?,
            }
        }
        object.end()
    }
}
