//! The built-in games. They are written against the public API alone, as a game of your own is.
//!
//! ```no_run
//! use stepcade::{Arcade, games::Flappy};
//!
//! fn main() -> std::process::ExitCode {
//!     Arcade::empty().with::<Flappy>().run()
//! }
//! ```

mod brawler;
mod flappy;
mod planes;
#[cfg(test)]
mod tests;

pub use brawler::Brawler;
pub use flappy::Flappy;
pub use planes::Planes;
