//! Finds and reads users' files, never taking more of one than its limit.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::engine::Error;
use crate::grading::{Pile, is_litter};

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

/// Better to find out before the work than after it. What the file holds stays until then.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let was_there = path.exists();
    OpenOptions::new().create(true).append(true).open(path).map_err(|error| unwritable(path, &error))?;
    if !was_there {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// The files at these paths in the order given, and those in a folder or a zip, at any depth, in order of name.
pub fn gather(paths: &[PathBuf]) -> Pile {
    let mut search = Search::default();
    for path in paths {
        // Without a slash at its end, as a shell adds to a folder.
        search.visit(path, vec![path.components().collect::<PathBuf>().display().to_string()]);
    }
    search.pile
}

#[derive(Default)]
struct Search {
    pile: Pile,
    /// A link may lead back to a folder that holds it.
    folders_seen: BTreeSet<PathBuf>,
}

impl Search {
    fn visit(&mut self, path: &Path, steps: Vec<String>) {
        let content = match path.is_dir() {
            true => self.visit_folder(path, &steps).err().map(Err),
            false => Some(read_up_to(path, Pile::limit_for(&steps))),
        };
        if let Some(content) = content {
            self.pile.add(steps, content.map_err(|cause| Error::unreadable(&cause)));
        }
    }

    fn visit_folder(&mut self, folder: &Path, steps: &[String]) -> io::Result<()> {
        if self.folders_seen.insert(folder.canonicalize()?) {
            let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
            for path in entries.collect::<io::Result<BTreeSet<_>>>()? {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                // Reading a named pipe would wait for ever.
                let is_special =
                    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
                if !is_special && !is_litter(&name) {
                    self.visit(&path, [steps, &[name]].concat());
                }
            }
        }
        Ok(())
    }
}
