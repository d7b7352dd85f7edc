//! The list of games, and the way into the program.

use crate::engine::Game;
use crate::sim::GameKind;

/// The games that a page or the command offers.
pub struct Arcade {
    games: Vec<&'static GameKind>,
}

impl Arcade {
    /// The built-in games.
    pub fn new() -> Arcade {
        crate::games::add_to(Arcade::empty())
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

    /// Runs the `stepcade` command on these games. Return the result from `main`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run(self) -> std::process::ExitCode {
        crate::cli::run(&self.games)
    }

    /// Makes these the games of every `<stepcade-game>` on the page. Return the result from `main`.
    #[cfg(target_arch = "wasm32")]
    pub fn run(self) -> std::process::ExitCode {
        crate::web::install(self.games);
        std::process::ExitCode::SUCCESS
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn games(&self) -> &[&'static GameKind] {
        &self.games
    }
}

impl Default for Arcade {
    fn default() -> Arcade {
        Arcade::new()
    }
}
