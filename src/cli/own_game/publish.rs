//! `cargo run -- publish`: builds a game's site, with a single file, the builder and the page that grades.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::folder::{Folder, languages, must_replace, source_text};
use super::page::with_words;
use crate::cli::lab_page::BUNDLE;
use crate::cli::{Failure, SUCCESS, Status, say};

/// What `embed.html`, `builder.html` and `verify.html` load from `www/`, by the start of its path.
const PAGE_FILES: &str = "embed.html builder/ verify/ race/ pack/ code/closed code/downloads.js code/explain.js \
    code/referee.js dom.js fetch-ok.js language.js mod-files.js page-text.js site-header.js site.css ticks.js";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to. Files of your own in it are kept [default: site]
    #[arg(long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    // The pages must come from the very Stepcade that the game is built with, so it is the game's command that runs.
    let game = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let has_hook = |game: &PathBuf| {
        fs::read_to_string(game.join("Trunk.toml")).is_ok_and(|text| text.contains("finish-page"))
    };
    let game = game
        .filter(has_hook)
        .ok_or("run this as `cargo run -- publish`, in a folder that `stepcade new` has made")?;
    let output = options.output.clone().unwrap_or_else(|| game.join("site"));
    if output.is_file() || (output.join("index.html").exists() && !output.join(BUNDLE).exists()) {
        return Err(
            format!("{} holds something else; give another folder with --output", output.display()).into()
        );
    }

    let mut site = trunk_build(&game)?;
    add_grader(&mut site, &game)?;
    add_pages(&mut site)?;
    site.write(&output)?;
    say(&format!(
        "Wrote {}:\n\n    \
         index.html         the game\n    \
         standalone.html    the same in one file\n    \
         builder.html       makes homework and SCORM packages of it\n    \
         verify.html        grades its replays\n\n\
         The last two need a web server, such as `python -m http.server` in that folder.\n",
        output.display()
    ));
    Ok(SUCCESS)
}

/// Builds the `index.html` of a folder, and gives what Trunk has made of it.
fn trunk_build(folder: &Path) -> Result<Folder, Failure> {
    let built = tempfile::tempdir()?;
    let mut trunk = Command::new("trunk");
    let status = trunk.args(["build", "--release", "--dist"]).arg(built.path()).current_dir(folder).status();
    match status {
        Ok(status) if status.success() => Folder::read(built.path()),
        Ok(_) => Err("Trunk could not build the game, and says why above; nothing was written".into()),
        Err(error) => {
            Err(format!("cannot start trunk: {error}; `cargo install --locked trunk` installs it").into())
        }
    }
}

/// The game once more, with the feature that reads zips and rosters. No player downloads that.
fn add_grader(site: &mut Folder, game: &Path) -> Result<(), Failure> {
    let link =
        r#"<link data-trunk rel="rust" href="../../Cargo.toml" data-cargo-features="stepcade/grader">"#;
    let (mut page, place) = (Folder::default(), game.join("target/grader-page"));
    page.add("index.html", format!("<html><head>{link}</head><body></body></html>"));
    page.add("Trunk.toml", "[build]\nfilehash = false\n");
    page.write(&place)?;
    let built = trunk_build(&place)?;
    for (ending, path) in [(".js", "grader/grader.js"), (".wasm", "grader/grader_bg.wasm")] {
        site.add(path, built.find(ending).ok_or("Trunk has left no module for grading")?);
    }
    Ok(())
}

fn add_pages(site: &mut Folder) -> Result<(), Failure> {
    PAGE_FILES.split(' ').for_each(|start| site.copy(&format!("www/{start}"), start));
    site.0.retain(|path, _| !path.ends_with(".d.ts"));
    site.copy("assets/sprites/shared/logo.svg", "logo.svg");
    for tag in languages() {
        site.copy(&format!("assets/text/{tag}/pages/"), &format!("text/{tag}/pages/"));
    }
    let (platform, gradebook) =
        (source_text("www/pack/platform.js"), with_words("www/pack/gradebook.js", "gradebook")?);
    site.add("pack/gradebook.js", format!("(() => {{\n{platform}\n{gradebook}}})();\n"));

    // The mark hides what leads to pages that only the arcade has.
    let marked = |page| must_replace(source_text(page), "<html ", "<html data-own-game ");
    site.add("verify.html", marked("www/verify.html"));
    let script = format!("data-script=\"{BUNDLE}\"");
    site.add(
        "builder.html",
        must_replace(&marked("www/builder.html"), "data-script=\"stepcade.js\"", &script),
    );
    site.add("standalone.html", single_file(site));
    Ok(())
}

/// The game's own page, with the four files that it loads inside it.
fn single_file(site: &Folder) -> String {
    let text = |path: &str| String::from_utf8_lossy(&site.0[path]);
    let icon = format!("\"data:image/svg+xml;base64,{}\"", STANDARD.encode(&site.0["icon.svg"]));
    let mut page = text("index.html").replace("\"icon.svg\"", &icon);
    page = page.replace(
        r#"<link rel="stylesheet" href="page.css">"#,
        &format!("<style>{}</style>", text("page.css")),
    );
    let mut scripts = String::new();
    for file in ["stepcade.js", "page.js"] {
        page = page.replace(&format!("<script src=\"{file}\" defer></script>"), "");
        // These would end the script early. They can only stand in a text or a comment, where an escape does no harm.
        let script = text(file).replace("</script", "\\x3c/script").replace("<!--", "\\x3c!--");
        scripts += &format!("<script>{script}</script>\n");
    }
    page.replace("</body>", &format!("{scripts}</body>"))
}
