//! What a game is made of. It knows no game, no app and no browser.

pub mod assets;
mod cues;
pub(crate) mod draw;
mod game;
mod goals;
pub(crate) mod input;
pub(crate) mod keep;
mod math;
pub mod mods;
mod observation;
pub(crate) mod served;
pub(crate) mod sound;
pub(crate) mod text;
mod thing;
mod tiles;
pub(crate) mod tuning;

pub(crate) use cues::Cue;
pub use cues::Cues;
pub use draw::{Align, Animation, Burst, Color, Label, Scene, Sprite, Stamp, art};
pub use game::{Choice, Game, Start, TICKS_PER_SECOND};
pub(crate) use goals::Span;
pub use goals::{Checkpoint, Look, Mission, Prompt};
pub use input::{Button, Buttons, Controls, Hands, Input, Pointer};
pub use math::{Checksum, Grid, Motion, Mover, Random, Rect, Shape, Vec2, vec2};
pub use observation::Observation;
pub use sound::Sound;
pub use text::Error;
pub use thing::Thing;
pub use tiles::{Slide, Tile, TileMap};
pub use tuning::{Numbers, Tunable, Tuning};
