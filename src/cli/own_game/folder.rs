//! Files in memory. A command gathers all of them first, so that a fault leaves no half-made folder behind.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::cli::Failure;
use crate::cli::files::unwritable;

/// Stepcade's own source, by path. The command carries it, so that nobody needs a clone. `build.rs` lists it.
static SOURCE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

/// The files whose paths begin so, each with the rest of its path.
pub fn source_under(start: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    SOURCE.iter().filter_map(move |&(path, bytes)| Some((path.strip_prefix(start)?, bytes)))
}

pub fn source_text(path: &str) -> &'static str {
    let found = SOURCE.iter().find(|(other, _)| *other == path);
    found.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).unwrap_or_else(|| panic!("{path} is not carried"))
}

/// The tag of each language, English first.
pub fn languages() -> impl Iterator<Item = &'static str> {
    crate::engine::text::LANGUAGES.iter().map(|language| language.tag)
}

/// Stepcade's own files are changed with this, so that a test fails when one no longer fits.
pub fn must_replace(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "expected {old} in a carried file");
    text.replace(old, new)
}

/// Contents by path, with `/` between folders.
#[derive(Default)]
pub struct Folder(pub BTreeMap<String, Vec<u8>>);

impl Folder {
    pub fn read(path: &Path) -> Result<Folder, Failure> {
        let unreadable = |error| format!("cannot read {}: {error}", path.display());
        let mut folder = Folder::default();
        for entry in fs::read_dir(path).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                Folder::read(&entry.path())?
                    .0
                    .into_iter()
                    .for_each(|(inner, bytes)| folder.add(&format!("{name}/{inner}"), bytes));
            } else {
                folder.add(&name, fs::read(entry.path()).map_err(unreadable)?);
            }
        }
        Ok(folder)
    }

    pub fn add(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), content.into());
    }

    /// Adds each file of Stepcade's source whose path begins with `from`, with `to` in place of that.
    pub fn copy(&mut self, from: &str, to: &str) {
        source_under(from).for_each(|(rest, bytes)| self.add(&format!("{to}{rest}"), bytes));
    }

    /// The file whose path ends so.
    pub fn find(&self, ending: &str) -> Option<&[u8]> {
        self.0.iter().find(|(path, _)| path.ends_with(ending)).map(|(_, bytes)| bytes.as_slice())
    }

    pub fn write(&self, root: &Path) -> Result<(), Failure> {
        for (path, bytes) in &self.0 {
            let path = root.join(path);
            let made = fs::create_dir_all(path.parent().unwrap_or(root));
            made.and_then(|()| fs::write(&path, bytes)).map_err(|error| unwritable(&path, &error))?;
        }
        Ok(())
    }
}
