//! `stepcade mod`: prints what a game comes with, as a mod to start from.

use super::output::Destination;
use super::tuning::GameOptions;
use super::{Failure, Status, reference};
use crate::sim::GameKind;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Print Markdown tables of every field's meaning, range and default instead
    #[arg(long)]
    reference: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<Status, Failure> {
    let game = options.game.resolve(games)?;
    options.destination.print(&if options.reference {
        reference::of_tables(game)
    } else {
        game.content_text().to_owned()
    })
}
