//! `stepcade starter`: prints a small bot for a student to improve.

use super::output::Destination;
use super::{Failure, Status};
use crate::sim::{GameKind, find_game};

/// A game's starters, in the order of [`Language`]. Java's is one file, so that it needs no build tool.
macro_rules! starters {
    ($game:literal) => {
        (
            $game,
            [
                include_str!(concat!("../../assets/bots/", $game, "/bot.py")),
                include_str!(concat!("../../assets/bots/", $game, "/bot.js")),
                concat!(
                    include_str!(concat!("../../assets/bots/", $game, "/Bot.java")),
                    include_str!("../../assets/bots/Stepcade.java")
                ),
            ],
        )
    };
}

const STARTERS: [(&str, [&str; 3]); 3] = [starters!("flappy"), starters!("planes"), starters!("brawler")];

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
