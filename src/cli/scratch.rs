//! Puts a student's files into a scratch folder, under names that can do no harm.

use std::fs;
use std::path::{Path, PathBuf};

use crate::grading::{ENDINGS, OwnFile};

/// Writes the program into a folder, with the student's files that lay beside or below it. Gives the program's path.
pub fn lay_out(files: &[OwnFile], program: &OwnFile, folder: &Path) -> std::io::Result<PathBuf> {
    let home = &program.path[..program.path.len() - 1];
    for own in files {
        if let (Some(steps), Ok(bytes)) = (own.path.strip_prefix(home), own.file.bytes()) {
            let path: PathBuf =
                [folder.to_owned(), steps.iter().map(|step| harmless(step)).collect()].iter().collect();
            // A name that this disk refuses is the student's loss only if the program needs that file.
            _ = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, bytes));
        }
    }
    let path = (0..)
        .map(|tries| folder.join("_".repeat(tries) + &harmless(&program.program_name())))
        .find(|path| !path.is_dir());
    let path = path.unwrap_or_default();
    let is_text = ENDINGS.iter().any(|ending| program.has_ending(ending));
    fs::write(
        &path,
        if is_text {
            program.source().into_bytes()
        } else {
            program.file.bytes().unwrap_or_default().to_vec()
        },
    )?;
    Ok(path)
}

/// A name that is short, stays inside its folder, and means nothing to a shell. Its ending is kept.
fn harmless(name: &str) -> String {
    const LONGEST: usize = 60;
    let signs = name
        .trim_start_matches('.')
        .chars()
        .map(|sign| if sign.is_alphanumeric() || "._-".contains(sign) { sign } else { '_' });
    let signs: Vec<char> = signs.collect();
    signs[signs.len().saturating_sub(LONGEST)..].iter().collect::<String>().trim_start_matches('.').to_owned()
}
