//! `stepcade tuning`, and the options that it shares with `stepcade run`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::Output;
use super::{Failure, files};
use crate::engine::text::properties::LARGEST_FILE;
use crate::engine::tuning::Kind;
use crate::engine::{Error, Tunable};
use crate::sim::{GameKind, Setup, find_game};

#[derive(clap::Args)]
pub struct SetupOptions {
    /// The game's name, such as flappy
    game: String,
    /// The values to start from, such as classic [default: the game's first, arcade]
    #[arg(long, value_name = "P")]
    preset: Option<String>,
    /// A properties file, which overrides the preset
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// One value, which overrides the preset and the file; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl SetupOptions {
    /// The preset, then the file, then each `--set`.
    pub fn resolve(&self, games: &[&'static GameKind]) -> Result<Setup, Failure> {
        let mut setup = Setup::of(find_game(games, &self.game)?, self.preset.as_deref())?;
        if let Some(path) = &self.config {
            let bytes = files::read_needed(path, LARGEST_FILE)?;
            setup.values =
                setup.values.with_file(&bytes).map_err(|error| error.in_source(&path.display()))?;
        }
        for pair in &self.set {
            setup = setup.tuned(pair).map_err(|error| error.in_source(&"--set"))?;
        }
        Ok(setup)
    }
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupOptions,
    /// Print a Markdown table of every key's meaning, range and value in each preset instead
    #[arg(long, conflicts_with_all = ["preset", "config", "set"])]
    reference: bool,
}

pub fn run(options: &Options, games: &[&'static GameKind]) -> Result<ExitCode, Failure> {
    let setup = options.setup.resolve(games)?;
    let mut output = Output::new();
    output.print(&if options.reference { reference(setup.game)? } else { setup.values.to_string() })?;
    output.finish()?;
    Ok(ExitCode::SUCCESS)
}

fn reference(game: &'static GameKind) -> Result<String, Error> {
    let presets = game.presets.iter().map(|&(name, _)| Setup::of(game, Some(name)));
    let presets = presets.collect::<Result<Vec<Setup>, Error>>()?;

    let mut header = ["Key", "Meaning", "Range", "Unit"].map(String::from).to_vec();
    header.extend(presets.iter().map(|setup| format!("`{}`", setup.preset)));
    let mut table = table_row(&header) + &table_row(&vec!["---".to_owned(); header.len()]);
    for (index, tunable) in game.tunables.iter().enumerate() {
        let meaning = tunable.description.replace('|', "\\|");
        let mut cells = vec![format!("`{}`", tunable.name), meaning, range(tunable), tunable.unit.to_owned()];
        cells.extend(presets.iter().map(|setup| match (tunable.kind, setup.values.numbers()[index]) {
            (Kind::Switch, number) => (number != 0.0).to_string(),
            (_, number) => number.to_string(),
        }));
        table += &table_row(&cells);
    }
    Ok(table)
}

fn range(tunable: &Tunable) -> String {
    let Tunable { min, max, .. } = tunable;
    let range = match tunable.kind {
        Kind::Real => format!("{min} to {max}"),
        Kind::Whole => format!("{min} to {max}, whole"),
        Kind::Switch => "true or false".to_owned(),
    };
    if tunable.is_fixed { range + ", fixed" } else { range }
}

fn table_row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    #[test]
    fn the_manual_lists_every_key_of_every_game() {
        const MARKER: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test --lib the_manual -->\n";
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tuning.md");
        let page = fs::read_to_string(path).unwrap();
        let mut current = page.split_once(MARKER).unwrap().0.to_owned() + MARKER;
        for game in crate::testing::all_games() {
            current += &format!("\n### `{}`\n\n{}", game.name, super::reference(game).unwrap());
        }
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(path, current).unwrap();
        } else {
            assert!(
                page == current,
                "docs/tuning.md is stale; run UPDATE_DOCS=1 cargo test --lib the_manual"
            );
        }
    }
}
