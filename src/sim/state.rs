//! The state that scripts see: one object in JavaScript, one line of JSON from the command.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::engine::Thing;
use crate::sim::{Run, Setup};

#[derive(serde::Serialize)]
pub(crate) struct State<'a> {
    pub game: &'static str,
    pub preset: &'a str,
    pub seed: u32,
    pub tick: u32,
    pub phase: &'static str,
    pub score: i64,
    pub checksum: String,
    pub player: Listed,
    pub entities: Vec<Listed>,
}

impl<'a> State<'a> {
    pub fn new(setup: &'a Setup, run: &Run, phase: &'static str) -> State<'a> {
        let listed = |thing: Thing| Listed { kind: Some(thing.kind), thing };
        State {
            game: setup.game.name,
            preset: &setup.preset,
            seed: setup.seed,
            tick: run.ticks(),
            phase,
            score: run.score(),
            checksum: format!("{:016x}", run.checksum()),
            player: Listed { kind: None, thing: run.game.player() },
            entities: run.game.entities().into_iter().map(listed).collect(),
        }
    }
}

pub(crate) struct Listed {
    /// The player has none.
    pub kind: Option<&'static str>,
    thing: Thing,
}

impl Listed {
    pub fn numbers(&self) -> Vec<(&'static str, f64)> {
        let Thing { bounds, velocity, fields, .. } = &self.thing;
        let common = [
            ("x", bounds.x),
            ("y", bounds.y),
            ("w", bounds.w),
            ("h", bounds.h),
            ("vx", velocity.x),
            ("vy", velocity.y),
        ];
        [&common[..], fields].concat()
    }
}

impl Serialize for Listed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers = self.numbers();
        let mut object =
            serializer.serialize_struct("Thing", usize::from(self.kind.is_some()) + numbers.len())?;
        if let Some(kind) = self.kind {
            object.serialize_field("kind", kind)?;
        }
        for (name, number) in numbers {
            // Whole numbers print as JavaScript prints them: 50, not 50.0.
            match number as i32 {
                whole if f64::from(whole) == number => object.serialize_field(name, &whole)?,
                _ => object.serialize_field(name, &number)?,
            }
        }
        object.end()
    }
}
