//! `finish-page`, which a game's `Trunk.toml` runs after each build: adds what its `index.html` loads.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value};

use super::folder::{Folder, languages, must_replace, source_text, source_under};
use crate::cli::lab_page::BUNDLE;
use crate::cli::{Failure, SUCCESS, Status};
use crate::sim::GameKind;

pub fn run(games: &[&'static GameKind]) -> Result<Status, Failure> {
    let page =
        PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("only Trunk runs this; try trunk serve")?);
    let core = Folder::read(&page.join("core"))?;
    let (glue, wasm) = core.find(".js").zip(core.find(".wasm")).ok_or("Trunk has left no module in core/")?;

    let mut files = Folder::default();
    let script = script_with(str::from_utf8(glue)?, wasm)?;
    // The builder and `--open` know it by the second name.
    for name in ["stepcade.js", BUNDLE] {
        files.add(name, script.as_str());
    }
    // A game may bring an icon or a style sheet of its own.
    for file in ["page.js", "page.css", "icon.svg"].into_iter().filter(|file| !page.join(file).exists()) {
        files.add(file, source_text(&format!("www/{file}")));
    }
    // After each change the page reloads, and a menu of one game would only be in the way.
    if let [game] = games {
        let tag = format!("<stepcade-game game=\"{}\">", game.name);
        files
            .add("index.html", fs::read_to_string(page.join("index.html"))?.replace("<stepcade-game>", &tag));
    }
    files.write(&page)?;
    fs::remove_dir_all(page.join("core"))?;
    Ok(SUCCESS)
}

/// The element with the game inside it, as one plain script, which even a page on a disk may load.
fn script_with(glue: &str, wasm: &[u8]) -> Result<String, Failure> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(wasm)?;
    let (gzipped, start) = (STANDARD.encode(gzip.finish()?), source_text("www/bundle/own-core.js"));
    let element = with_words("www/stepcade.js", "loader")?;
    let element = must_replace(&element, "globalThis.STEPCADE_START_BUNDLED_CORE", "startOwnCore");
    Ok(format!("(() => {{\n{glue}\nconst GZIPPED_CORE = \"{gzipped}\";\n{start}\n{element}}})();\n"))
}

/// One of our scripts, with each language's words of a page written into it. English fills their gaps.
pub fn with_words(script: &str, page: &str) -> Result<String, Failure> {
    let mut all = Map::new();
    for tag in languages() {
        let mut words = Map::new();
        for path in ["en", tag].map(|tag| format!("assets/text/{tag}/pages/{page}.json")) {
            for (_, file) in source_under(&path) {
                words.append(&mut serde_json::from_slice(file)?);
            }
        }
        all.insert(tag.to_owned(), Value::Object(words));
    }
    // In ASCII, because a script is read in the encoding of whichever page loads it.
    let escape =
        |unit: u16| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
    let json: String = Value::Object(all).to_string().encode_utf16().map(escape).collect();
    Ok(must_replace(source_text(script), "globalThis.STEPCADE_TEXT", &json))
}
