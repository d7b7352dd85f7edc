//! Finds and reads users' files, never taking more of one than its limit.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::grading::deserves_row;

/// Reads at most one byte more than `limit`, which is enough to tell that a file is too large.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read_up_to`], for a file that the command cannot do without.
pub fn read_needed(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    read_up_to(path, limit).map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}

pub fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// A file to verify, or a path that could not be looked into.
pub struct Found {
    pub path: PathBuf,
    pub fault: Option<io::Error>,
}

/// The files at these paths in the order given, and those in a folder, at any depth, in order of name.
pub fn find_all(paths: &[PathBuf]) -> Vec<Found> {
    let mut search = Search::default();
    for path in paths {
        search.visit(path.clone());
    }
    search.found
}

#[derive(Default)]
struct Search {
    found: Vec<Found>,
    /// A link may lead back to a folder that holds it.
    folders_seen: BTreeSet<PathBuf>,
}

impl Search {
    fn visit(&mut self, path: PathBuf) {
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                if let Err(fault) = self.visit_folder(&path) {
                    self.found.push(Found { path, fault: Some(fault) });
                }
            }
            looked_up => self.found.push(Found { path, fault: looked_up.err() }),
        }
    }

    fn visit_folder(&mut self, folder: &Path) -> io::Result<()> {
        if self.folders_seen.insert(folder.canonicalize()?) {
            let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
            for path in entries.collect::<io::Result<BTreeSet<_>>>()? {
                if may_be_handed_in(&path) {
                    self.visit(path);
                }
            }
        }
        Ok(())
    }
}

fn may_be_handed_in(path: &Path) -> bool {
    // Reading a named pipe would wait for ever.
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    !is_special && deserves_row(&path.file_name().unwrap_or_default().to_string_lossy())
}
