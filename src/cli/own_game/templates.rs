//! The files that each template starts with. Most are in `templates/`; Flappy's are the built-in game's own.

use super::folder::{Folder, languages, must_replace, source_text, source_under};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Template {
    /// About 30 lines: tap balloons
    First,
    /// Levels written as text, pixel art and a camera
    Platformer,
    /// A copy of the built-in game
    Flappy,
}

impl Template {
    pub fn add_to(self, files: &mut Folder) {
        match self {
            Template::First => files.copy("templates/first/", ""),
            Template::Platformer => files.copy("templates/platformer/", ""),
            Template::Flappy => add_flappy(files),
        }
    }

    /// The name of its game in a crate of this name, and the file to read first.
    pub fn game_and_start(self, name: &str) -> (&str, &str) {
        if self == Template::Flappy { ("flappy", "src/flappy/mod.rs") } else { (name, "src/main.rs") }
    }
}

fn add_flappy(files: &mut Folder) {
    files.copy("src/games/flappy/", "src/flappy/");
    // Our tests look inside the engine, which no other crate can. The template has tests of its own.
    files.0.retain(|path, _| !path.starts_with("src/flappy/tests/"));
    files.copy("templates/flappy/", "");
    for kind in ["content", "sounds", "sprites", "tuning"] {
        let folder = format!("assets/{kind}/flappy/");
        files.copy(&folder, &folder);
    }

    let mut list = String::new();
    for tag in languages() {
        let path = format!("assets/text/{tag}/flappy.properties");
        if source_under(&path).next().is_some() {
            files.copy(&path, &path);
            list += &format!("    ({tag:?}, include_str!(\"../../{path}\")),\n");
        }
    }
    let media = must_replace(source_text("src/games/flappy/media.rs"), " `build.rs` lists those files.", "");
    let listed_by_build_script = r#"include!(concat!(env!("OUT_DIR"), "/flappy_text.rs"))"#;
    files.add("src/flappy/media.rs", must_replace(&media, listed_by_build_script, &format!("&[\n{list}]")));
}
