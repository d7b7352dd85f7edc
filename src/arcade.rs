//! The list of games, and the way into the program.

use crate::engine::{Error, Game};
use crate::games::{Brawler, Flappy, Planes};
use crate::sim::{GameKind, Replay, Setup, find_game};

/// The games that a page or the command offers. A program can also look one up by name:
///
/// ```
/// let mut run = stepcade::Arcade::new().setup("flappy", "classic")?.start(7);
/// run.tick(run.bot_input());
/// assert_eq!(run.state().player.kind, "bird");
/// # Ok::<(), stepcade::Error>(())
/// ```
pub struct Arcade {
    games: Vec<&'static GameKind>,
}

impl Arcade {
    /// The built-in games.
    pub fn new() -> Arcade {
        Arcade::empty().with::<Flappy>().with::<Planes>().with::<Brawler>()
    }

    /// No games yet. Those that are left out are not downloaded either.
    pub fn empty() -> Arcade {
        Arcade { games: Vec::new() }
    }

    /// Adds a game to the end of the menu.
    pub fn with<G: Game>(mut self) -> Arcade {
        assert!(self.games.iter().all(|game| game.name != G::NAME), "two games are named {}", G::NAME);
        self.games.push(GameKind::of::<G>());
        self
    }

    /// Each game's name with the names of its presets, in the order of the menu.
    pub fn presets(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        self.games.iter().map(|game| (game.name, game.preset_names())).collect()
    }

    /// A game and one of its presets, by their names. The error lists the names that there are.
    pub fn setup(&self, game: &str, preset: &str) -> Result<Setup, Error> {
        Setup::of(find_game(&self.games, game)?, Some(preset))
    }

    /// Finds a replay of one of these games in a text, such as a link or a saved file.
    pub fn read_replay(&self, text: &str) -> Result<Replay, Error> {
        Replay::from_text(text, &self.games)
    }

    /// Runs the `stepcade` command on these games. Return the result from `main`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run(self) -> std::process::ExitCode {
        self.run_with(std::env::args_os()).into()
    }

    /// Runs the command with these arguments, the first of which is its own name. It gives the exit status.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run_with(&self, arguments: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
        crate::cli::run(arguments.into_iter().collect(), &self.games)
    }

    /// Makes these the games of every `<stepcade-game>` on the page. Return the result from `main`.
    #[cfg(target_arch = "wasm32")]
    pub fn run(self) -> std::process::ExitCode {
        crate::web::install(self.games);
        std::process::ExitCode::SUCCESS
    }

    #[cfg(test)]
    pub(crate) fn games(&self) -> &[&'static GameKind] {
        &self.games
    }
}

impl Default for Arcade {
    fn default() -> Arcade {
        Arcade::new()
    }
}
