//! `stepcade tuning`, and the options that it shares with `stepcade run`.

use std::path::PathBuf;

use super::output::Destination;
use super::{Failure, Status, files, reference};
use crate::engine::Error;
use crate::engine::text::properties::LARGEST_FILE;
use crate::sim::{GameKind, Setup, Terms, find_game, under_rules};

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
    /// A tuning file or a mod, which overrides the preset; an assignment also gives the defaults of other options
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// One value, which overrides the preset and the file; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl SetupOptions {
    /// The preset, then the file, then each `--set`. The terms are empty unless the file is an assignment.
    pub fn resolve(&self, games: &[&'static GameKind]) -> Result<(Setup, Terms), Failure> {
        let bytes = self
            .config
            .as_ref()
            .map(|path| files::read_needed(path, LARGEST_FILE))
            .transpose()?
            .unwrap_or_default();
        let in_config = |error: Error| error.in_source(&self.config.clone().unwrap_or_default().display());
        let terms = Terms::read(&bytes, games).map_err(in_config)?.unwrap_or_default();
        let game = find_game(games, &self.game.game)?;
        if let Some(other) = terms.game.as_ref().filter(|other| !other.eq_ignore_ascii_case(game.name)) {
            return Err(format!("the assignment is for {other}, not for {}", game.name).into());
        }
        let game = under_rules(game, self.game.rules.as_deref().or(terms.rules.as_deref()))?;
        let setup = Setup::of(game, self.preset.as_deref().or(terms.preset.as_deref()))?
            .modded(bytes)
            .map_err(in_config)?;
        // Together, since one line of a mod may need another.
        Ok((setup.tuned(&self.set.join("\n")).map_err(|error| error.in_source(&"--set"))?, terms))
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
    let (setup, _) = options.setup.resolve(games)?;
    options.destination.print(&if options.reference {
        reference::of_tuning(setup.game)?
    } else {
        setup.values.to_string()
    })
}
