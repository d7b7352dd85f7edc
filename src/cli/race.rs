//! `stepcade grade --race`: hands the programs' runs to the grading page, which can race them but cannot run Java.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::{check_writable, unwritable};
use super::{Failure, say};
use crate::grading::{Assignment, Gradebook};
use crate::sim::replay::LONGEST_NAME;
use crate::sim::{Replay, Terms};

pub struct RaceFiles {
    assignment: PathBuf,
    runs: PathBuf,
    seed: u32,
}

impl RaceFiles {
    /// Call it before the programs are run, which takes minutes.
    pub fn prepare(folder: &Path, seed: u32) -> Result<RaceFiles, Failure> {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
        let files =
            RaceFiles { assignment: folder.join("runs.properties"), runs: folder.join("runs.zip"), seed };
        check_writable(&files.assignment)?;
        check_writable(&files.runs)?;
        Ok(files)
    }

    pub fn write(&self, assignment: &Assignment, gradebook: &Gradebook) -> Result<(), Failure> {
        let files = [
            (&self.assignment, asking_for_runs(assignment, self.seed).into_bytes()),
            (&self.runs, zip_of_first_runs(gradebook).map_err(|error| unwritable(&self.runs, &error))?),
        ];
        for (path, bytes) in files {
            fs::write(path, bytes).map_err(|error| unwritable(path, &error))?;
        }
        let [assignment, runs] = [&self.assignment, &self.runs].map(|path| path.display());
        say(&format!("For the race, drop {assignment} and {runs} on verify.html.\n"));
        Ok(())
    }
}

/// The file of an assignment like this one, for which its programs' runs on this seed count.
fn asking_for_runs(assignment: &Assignment, seed: u32) -> String {
    let Terms { game, preset, rules, .. } = assignment.terms();
    let (_, written) = &assignment.checker.config;
    // Of two lines with one key, the later counts. A link may have had these three outside its file.
    let mut file = String::from_utf8_lossy(written).into_owned() + "\n\n";
    for (key, value) in [("game", game), ("preset", preset), ("rules", rules)] {
        file.extend(value.iter().map(|value| format!("assignment.{key} = {value}\n")));
    }
    file += "assignment.hand_in = run\nassignment.assists = bot\nassignment.personal = false\n";
    file + &format!("assignment.seed = {seed}\n")
}

/// The names are inside the replays, where any sign is safe. The files go by their rows in the table.
fn zip_of_first_runs(gradebook: &Gradebook) -> std::io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (row, mark) in (1..).zip(&gradebook.marks) {
        let Some(play) = mark.outcome.plays.first() else { continue };
        let label = if mark.student.name.is_empty() { &mark.student.id } else { &mark.student.name };
        let name: String = label.trim().chars().take(LONGEST_NAME).collect();
        let replay = Replay { name: name.trim_end().to_owned(), ..play.replay.clone() };
        zip.start_file(format!("{row}.replay"), SimpleFileOptions::default())?;
        writeln!(zip, "{}", replay.to_text())?;
    }
    Ok(zip.finish()?.into_inner())
}
