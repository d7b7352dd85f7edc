//! What the programs in `bin` share. `scripts/build` makes a module of each, with the feature `play-only`.

use stepcade::{Arcade, Game};

/// Runs an arcade that has only this game.
pub fn run<G: Game>() -> std::process::ExitCode {
    Arcade::empty().with::<G>().run()
}

/// Smaller than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
