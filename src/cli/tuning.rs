//! `stepcade tuning`, and the options that it shares with `stepcade run`.

use std::path::PathBuf;

use super::output::Destination;
use super::{Failure, Status, files, reference};
use crate::engine::Error;
use crate::engine::text::properties::LARGEST_FILE;
use crate::sim::{GameKind, Setup, find_game, under_rules};

#[derive(clap::Args)]
pub struct GameOptions {
    /// The game's name, such as flappy
    game: String,
    /// The version of the game's rules [default: the newest]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rules: Option<String>,
}

impl GameOptions {
    pub fn resolve(&self, games: &[&'static GameKind]) -> Result<&'static GameKind, Error> {
        under_rules(find_game(games, &self.game)?, self.rules.as_deref())
    }
}

#[derive(clap::Args)]
pub struct SetupOptions {
    #[command(flatten)]
    game: GameOptions,
    /// The values to start from, such as classic [default: the game's first, arcade]
    #[arg(long, value_name = "P")]
    preset: Option<String>,
    /// A tuning file or a mod, which overrides the preset
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// One value, which overrides the preset and the file; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl SetupOptions {
    /// The preset, then the file, then each `--set`.
    pub fn resolve(&self, games: &[&'static GameKind]) -> Result<Setup, Failure> {
        let mut setup = Setup::of(self.game.resolve(games)?, self.preset.as_deref())?;
        if let Some(path) = &self.config {
            let bytes = files::read_needed(path, LARGEST_FILE)?;
            setup = setup.modded(bytes).map_err(|error| error.in_source(&path.display()))?;
        }
        // Together, since one line of a mod may need another.
        Ok(setup.tuned(&self.set.join("\n")).map_err(|error| error.in_source(&"--set"))?)
    }
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupOptions,
    /// Print a Markdown table of every key's meaning, range and value in each preset instead
    #[arg(long, conflicts_with_all = ["preset", "config", "set"])]
    reference: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let setup = options.setup.resolve(games)?;
    options.destination.print(&if options.reference {
        reference::of_tuning(setup.game)?
    } else {
        setup.values.to_string()
    })
}
