//! Plays a game with no screen: what a run starts from, the run, its history and its replay.

mod determinism;
mod game_kind;
pub(crate) mod replay;
mod run;
mod setup;
mod state;
mod terms;
mod timeline;

#[cfg(test)]
pub(crate) use determinism::draw_halfway;
pub(crate) use game_kind::{GameKind, find_game, under_rules};
pub(crate) use replay::Assists;
pub use replay::Replay;
pub use run::Run;
pub use setup::Setup;
pub(crate) use setup::parse_seed;
pub use state::RunState;
pub(crate) use state::checksum_text;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use terms::HandIn;
pub(crate) use terms::Terms;
pub(crate) use timeline::Mark;
pub use timeline::Timeline;
