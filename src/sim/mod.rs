//! Plays a game with no screen: what a run starts from, the run, its history and its replay.

mod game_kind;
pub(crate) mod replay;
mod run;
mod setup;
mod state;
mod timeline;

pub(crate) use game_kind::{GameKind, find_game};
pub(crate) use replay::{Assists, Replay};
pub use run::Run;
pub use setup::Setup;
pub(crate) use setup::{daily_seed, parse_seed};
pub(crate) use state::{Listed, State};
pub(crate) use timeline::{Mark, Timeline};
