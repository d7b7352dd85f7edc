//! `stepcade new`: makes the crate of a game from a template.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Folder, source_text};
use super::templates::Template;
use crate::cli::{Failure, SUCCESS, Status, say};

/// Cargo has its own use for these, and Windows for the last four.
const TAKEN_NAMES: &str = "stepcade build deps examples incremental test aux con nul prn";

#[derive(clap::Args)]
pub struct Options {
    /// A folder that is new or empty. The game takes its name
    path: PathBuf,
    /// What to start from
    #[arg(long, value_name = "TEMPLATE", default_value = "first", ignore_case = true)]
    from: Template,
    /// Where the crate takes Stepcade from: a folder, or a git URL [default: a copy in its folder engine/]
    #[arg(long, value_name = "PATH-OR-URL")]
    engine: Option<String>,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let (path, shown) = (&options.path, options.path.display());
    let is_hidden =
        |entry: &fs::DirEntry| [".git", ".DS_Store"].iter().any(|name| entry.file_name() == *name);
    if path.is_file()
        || fs::read_dir(path).is_ok_and(|entries| entries.flatten().any(|entry| !is_hidden(&entry)))
    {
        return Err(format!("{shown} is there already; give a folder that is new or empty").into());
    }
    let name = name_of(&std::path::absolute(path)?);
    let (game, start) = options.from.game_and_start(&name);

    let mut files = Folder::default();
    let (engine, manual) = match &options.engine {
        Some(place) => (dependency_on(place.trim())?, "docs/make-a-game.md"),
        None => (add_engine(&mut files), "engine/docs/make-a-game.md"),
    };
    options.from.add_to(&mut files);
    // The lock file gives the libraries that Stepcade is tested with, and the wasm-bindgen that fits them.
    for file in ["Cargo.lock", "clippy.toml", "rustfmt.toml"] {
        files.copy(file, file);
    }
    files.copy("templates/shared/Trunk.toml", "Trunk.toml");
    // The engine's place comes last, so that braces in a path stay as they are.
    let blanks = [
        ("{name}", &*name),
        ("{game}", game),
        ("{start}", start),
        ("{manual}", manual),
        ("{engine}", &engine),
    ];
    for file in ["Cargo.toml", "index.html", "README.md", ".gitignore"] {
        let template = source_text(&format!("templates/shared/{}.template", file.trim_start_matches('.')));
        files.add(
            file,
            blanks.iter().fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value)),
        );
    }
    files.write(path)?;
    say(&format!(
        "Made the game {game} in {shown}. In that folder:\n\n    \
         trunk serve              plays it at http://localhost:8080\n    \
         cargo test               tests it\n    \
         cargo run -- publish     writes its site\n\n\
         Begin with {start}. README.md says what to install.\n"
    ));
    Ok(SUCCESS)
}

/// The folder's name, as far as Cargo and a URL allow: `My Game!` gives `my-game`.
fn name_of(folder: &Path) -> String {
    let written = folder.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words = written.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if name.is_empty() {
        "my-game".to_owned()
    } else if name.starts_with(|sign: char| sign.is_ascii_digit())
        || TAKEN_NAMES.split(' ').any(|taken| taken == name)
    {
        format!("game-{name}")
    } else {
        name
    }
}

/// What `Cargo.toml` says of a Stepcade that lies elsewhere. TOML quotes a text as JSON does.
fn dependency_on(place: &str) -> Result<String, Failure> {
    if place.contains("://") {
        return Ok(format!("git = {}", serde_json::to_string(place.trim_start_matches("git+"))?));
    }
    let manifest = fs::read_to_string(Path::new(place).join("Cargo.toml")).unwrap_or_default();
    if !manifest.lines().any(|line| line == "name = \"stepcade\"") {
        return Err(format!(
            "--engine {place} is neither a folder with Stepcade's Cargo.toml nor a git URL that begins like https:// or ssh://"
        )
        .into());
    }
    Ok(format!("path = {}", serde_json::to_string(&std::path::absolute(place)?)?))
}

/// Gives what `Cargo.toml` says of that copy.
fn add_engine(files: &mut Folder) -> String {
    files.copy("", "engine/");
    // These name parts of the repository that the copy lacks.
    let is_needed = |part: &&str| {
        !["[workspace]", "[[bench]]", "[[example]]", "[[test]]"].iter().any(|name| part.contains(name))
    };
    let parts: Vec<&str> = source_text("Cargo.toml").split("\n\n").filter(is_needed).collect();
    files.add("engine/Cargo.toml", parts.join("\n\n"));
    "path = \"engine\"".to_owned()
}
