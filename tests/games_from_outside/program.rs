//! The source of the built-in games, compiled as a crate of its own. If a game used anything that a student's
//! crate cannot, `cargo test` would fail to build this.

#[path = "../../src/games/brawler/mod.rs"]
mod brawler;
#[path = "../../src/games/flappy/mod.rs"]
mod flappy;
#[path = "../../src/games/planes/mod.rs"]
mod planes;

fn main() -> std::process::ExitCode {
    stepcade::Arcade::empty()
        .with::<flappy::Flappy>()
        .with::<planes::Planes>()
        .with::<brawler::Brawler>()
        .run()
}
