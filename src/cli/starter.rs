//! `stepcade starter`: prints a small bot for a student to improve.

use super::output::Destination;
use super::{Failure, Status};
use crate::grading::STARTERS;
use crate::sim::{GameKind, find_game};

/// In the order of [`STARTERS`].
#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    Java,
}

#[derive(clap::Args)]
pub struct Options {
    /// The game's name, such as flappy
    game: String,
    /// Save it as bot.py, bot.js or Bot.java
    #[arg(ignore_case = true)]
    language: Language,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let game = find_game(games, &options.game)?.name;
    let starters = STARTERS.iter().find(|(name, _)| *name == game);
    let (_, starters) =
        starters.ok_or_else(|| format!("{game} has no starters; only the built-in games do"))?;
    // Whoever types the command again by mistake must not lose the bot that the file has become.
    if let Some(path) = options.destination.path().filter(|path| path.exists()) {
        return Err(format!("{} is there already; choose another name, or delete it", path.display()).into());
    }
    options.destination.print(starters[options.language as usize])
}
