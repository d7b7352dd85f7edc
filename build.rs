//! Lists files for the compiler: the folders of `assets/text/`, so that a new language is one new folder, and all
//! that the command hands out.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The text that every game needs. Each other `.properties` file is a game's own, or the grader's.
const SHARED_FILES: [&str; 3] = ["arcade", "errors", "lab"];

/// The engine as `stepcade new` copies it, which includes the templates and the pages that `publish` writes.
const CARRIED: &str = "Cargo.toml Cargo.lock build.rs clippy.toml rustfmt.toml LICENSE-APACHE LICENSE-MIT \
    assets docs src templates python/stepcade/_bot_file.py python/stepcade/lab.html www";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let text = Path::new("assets/text");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let mut tags = names_in(text, Path::is_dir)?;
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    // For src/engine/text/language.rs.
    let languages = tags.iter().map(|tag| {
        let files = SHARED_FILES.iter().filter_map(|name| include(tag, name));
        format!("Language {{ tag: {tag:?}, files: {} }}", list(files))
    });
    fs::write(output.join("languages.rs"), list(languages))?;

    let is_served = env::var_os("CARGO_FEATURE_SERVED").is_some();
    if is_served {
        copy_sprites(&output)?;
    }

    // For each game's `Game::TEXT`.
    for file in names_in(&text.join("en"), Path::is_file)? {
        let Some(name) = file.strip_suffix(".properties") else { continue };
        let is_compiled_in = !(is_served && Path::new("assets/sprites").join(name).is_dir());
        let files = tags.iter().filter(|_| is_compiled_in);
        let files = files.filter_map(|tag| Some(format!("({tag:?}, {})", include(tag, name)?)));
        fs::write(output.join(format!("{name}_text.rs")), list(files))?;
    }

    // For src/cli/own_game/folder.rs. A wasm build has no command.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target != "wasm32") {
        let mut paths = Vec::new();
        for path in CARRIED.split(' ') {
            println!("cargo::rerun-if-changed={path}");
            add_files(path, &mut paths)?;
        }
        paths.sort();
        let files = paths.iter().map(|path| {
            format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})))")
        });
        fs::write(output.join("carried.rs"), list(files))?;
    }
    Ok(())
}

/// The compiler takes a served sprite's size from a copy, so that a change to the picture itself compiles nothing.
fn copy_sprites(output: &Path) -> io::Result<()> {
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed=src/games");
    if is_release {
        println!("cargo::rerun-if-changed=assets/sprites");
    }
    let mut paths = Vec::new();
    add_files("assets/sprites", &mut paths)?;
    for path in paths {
        let copy = output.join(&path);
        fs::create_dir_all(copy.parent().unwrap_or(output))?;
        fs::copy(path, copy)?;
    }
    Ok(())
}

fn add_files(path: &str, paths: &mut Vec<String>) -> io::Result<()> {
    if Path::new(path).is_file() {
        paths.push(path.to_owned());
    } else if path != "docs/images" {
        // Editors and file managers leave hidden files behind.
        for name in names_in(Path::new(path), Path::exists)?.iter().filter(|name| !name.starts_with('.')) {
            add_files(&format!("{path}/{name}"), paths)?;
        }
    }
    Ok(())
}

fn names_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let wanted = entries.iter().filter(|entry| is_wanted(&entry.path()));
    Ok(wanted.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
}

/// The Rust that compiles a text file in. A language that is half done may lack the file.
fn include(tag: &str, name: &str) -> Option<String> {
    let path = format!("assets/text/{tag}/{name}.properties");
    let code = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))");
    Path::new(&path).exists().then_some(code)
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(", "))
}
