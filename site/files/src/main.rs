//! Trunk runs this before each build. It writes `core/GAME.json`, which has a game's files by their paths in `assets/`.
//!
//! It is a Rust program because `trunk serve` must not need Node.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let core = Path::new(&env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this program")?).join("core");
    fs::create_dir_all(&core)?;
    // What all games share is compiled in.
    for game in names_in("sprites").iter().filter(|name| *name != "shared") {
        let in_folder =
            |folder: String| names_in(&folder).into_iter().map(move |file| format!("{folder}/{file}"));
        let texts = names_in("text").into_iter().map(|tag| format!("text/{tag}/{game}.properties"));
        let paths =
            in_folder(format!("sprites/{game}")).chain(in_folder(format!("sounds/{game}"))).chain(texts);

        let mut files = BTreeMap::new();
        for path in paths.filter(|path| is_used(path) && asset(path).is_file()) {
            let text = fs::read_to_string(asset(&path)).map_err(|error| format!("assets/{path}: {error}"))?;
            files.insert(path, text);
        }
        if !files.is_empty() {
            fs::write(core.join(format!("{game}.json")), serde_json::to_string(&files)?)?;
        }
    }
    Ok(())
}

/// Editors leave other files behind.
fn is_used(path: &str) -> bool {
    !path.contains("/.") && [".svg", ".sound", ".properties"].iter().any(|ending| path.ends_with(ending))
}

fn asset(path: &str) -> PathBuf {
    Path::new("assets").join(path)
}

/// A game may have no folder of sounds.
fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(asset(folder)).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}
