//! Runs the built command in a folder of its own, as a user would.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// An empty folder, named after the running test.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Folder {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    /// With a copy of `tests/cases/hand-ins`.
    pub fn with_cases() -> Folder {
        let (folder, cases) =
            (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/hand-ins"));
        for inner in ["", "forms"] {
            for path in fs::read_dir(cases.join(inner))
                .unwrap()
                .map(|entry| entry.unwrap().path())
                .filter(|path| path.is_file())
            {
                folder.write(path.strip_prefix(&cases).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
            }
        }
        folder
    }

    /// The table of `stepcade grade`, whatever it says on standard error. `more` are arguments with blanks in them.
    #[track_caller]
    pub fn grade(&self, line: &str, more: &[&str]) -> Vec<Row> {
        let output = self.command(&format!("grade {line}")).args(more).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        rows_of(&String::from_utf8(output.stdout).unwrap())
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// A file of zeros that is beyond every limit.
    pub fn write_huge(&self, name: &str) {
        fs::File::create(self.0.join(name)).unwrap().set_len(65 << 20).unwrap();
    }

    /// The command with the words of `line` as its arguments.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stepcade"));
        command.current_dir(&self.0).args(line.split_whitespace());
        command
    }

    /// Lets a program play. Gives the exit status, the last state and the messages.
    pub fn agent(&self, line: &str, agent: &str) -> (i32, Value, String) {
        let output = self.command(line).args(["--agent", agent]).output().unwrap();
        let state = serde_json::from_slice(&output.stdout).unwrap_or_default();
        (output.status.code().unwrap(), state, String::from_utf8_lossy(&output.stderr).into_owned())
    }

    /// The notes of a replay's file.
    pub fn notes(&self, name: &str) -> Vec<(u32, String)> {
        let replay = stepcade::Arcade::new().read_replay(&self.read(name)).unwrap();
        replay.notes().map(|(tick, text)| (tick, text.to_owned())).collect()
    }

    /// What the command prints, given that it ends with this status and no message.
    #[track_caller]
    pub fn output(&self, line: &str, status: i32) -> String {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*message), (Some(status), ""), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str, status: i32) -> Vec<Value> {
        self.output(line, status).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The command must print nothing, name the cause and end with status 2.
    #[track_caller]
    pub fn assert_refused(&self, line: &str, cause: &str) {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }
}

/// A test whose program is missing is skipped. In CI it goes on, and fails.
pub fn lacks(program: &str) -> bool {
    std::env::var_os("CI").is_none() && Command::new(program).arg("--version").output().is_err()
}

/// The cells of a line of CSV, by column.
pub type Row = BTreeMap<String, String>;

pub fn rows_of(table: &str) -> Vec<Row> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Some cells of each row, with `|` between them.
pub fn cells(rows: &[Row], columns: &str) -> Vec<String> {
    rows.iter()
        .map(|row| columns.split(',').map(|column| &*row[column]).collect::<Vec<_>>().join("|"))
        .collect()
}

pub fn zipped<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
