//! Turns what follows `--agent` into a command.
//!
//! A `bot.py` or `bot.js` has only a function, and does not read or print lines. So a small runner is put in front of
//! it, which does. Any other command is left as it is.

use std::io::Write;
use std::path::Path;

use tempfile::TempPath;

use crate::cli::{Failure, files};

/// Only so much of a file is searched for its function.
const LARGEST_BOT: usize = 1024 * 1024;

struct Language {
    ending: &'static str,
    /// What runs such a file, unless an environment variable names another.
    program: &'static str,
    variable: &'static str,
    /// What that program may be called, without its version.
    names: &'static [&'static str],
    /// The ending and the text of the runner.
    runner: Option<(&'static str, &'static str)>,
}

const LANGUAGES: [Language; 3] = [
    Language {
        ending: ".py",
        program: if cfg!(windows) { "py" } else { "python3" },
        variable: "STEPCADE_PYTHON",
        names: &["python", "py", "pypy"],
        runner: Some((".py", include_str!("../../../python/stepcade/_bot_file.py"))),
    },
    Language {
        ending: ".js",
        program: "node",
        variable: "STEPCADE_NODE",
        names: &["node", "nodejs"],
        runner: Some((
            ".cjs",
            concat!(
                include_str!("../../../www/code/runners/bot-file.js"),
                include_str!("../../../www/code/runners/in-node.js")
            ),
        )),
    },
    Language { ending: ".java", program: "java", variable: "STEPCADE_JAVA", names: &["java"], runner: None },
];

impl Language {
    fn of_file(name: &str) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| name.to_lowercase().ends_with(language.ending))
    }

    /// Takes a word of a command, such as `/usr/bin/python3.11`.
    fn run_by(word: &str) -> Option<&'static Language> {
        let name = word.rsplit(['/', '\\']).next().unwrap_or_default().trim_matches(['"', '\'']);
        let without_version =
            name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|language| language.names.contains(&without_version))
    }

    /// Writes the runner, unless the file is a whole program. One that `is_alone` needs it even with no function.
    fn runner_for(
        &self,
        file: &Path,
        is_alone: bool,
        folder: Option<&Path>,
    ) -> Result<Option<TempPath>, Failure> {
        let source = String::from_utf8_lossy(&files::read_needed(file, LARGEST_BOT)?).into_owned();
        let is_needed = !reads_input(&source) && (is_alone || defines_bot(&source));
        self.runner.filter(|_| is_needed).map(|runner| write_runner(runner, folder)).transpose()
    }
}

/// The ending of the files that a word of a command runs, if it names Python, Node or Java.
pub fn ending_run_by(word: &str) -> Option<&'static str> {
    Language::run_by(word).map(|language| language.ending)
}

pub struct Launch {
    pub command: String,
    /// The runner's file, which is deleted with this.
    _runner: Option<TempPath>,
}

impl Launch {
    /// The words that play a file after its interpreter: its path, behind a runner if it has only a function.
    /// The runner goes beside the file, since a confined program may see no other folder.
    pub fn after_interpreter(file: &Path) -> Result<Launch, Failure> {
        let name = file.to_string_lossy();
        let runner = Language::of_file(&name)
            .map_or(Ok(None), |language| language.runner_for(file, false, file.parent()))?;
        let words = runner.iter().map(|path| quoted(&path.to_string_lossy())).chain([quoted(&name)]);
        Ok(Launch { command: words.collect::<Vec<_>>().join(" "), _runner: runner })
    }

    /// Any runner goes into the scratch folder, if there is one.
    pub fn of(typed: &str, scratch: Option<&Path>) -> Result<Launch, Failure> {
        let (program, file) = split_off_file(typed.trim());
        if file.is_empty() && program.is_empty() {
            return Err("--agent is empty; give a file such as bot.py, or a command".into());
        }
        let as_typed = Launch { command: typed.to_owned(), _runner: None };
        let Some(language) = Language::of_file(file) else { return Ok(as_typed) };
        let is_alone = program.is_empty();
        let is_interpreted = is_interpreter(program) && Path::new(file).is_file();
        if !is_alone && !is_interpreted {
            return Ok(as_typed);
        }

        let runner = language.runner_for(Path::new(file), is_alone, scratch)?;
        if !is_alone && runner.is_none() {
            return Ok(as_typed);
        }
        let usual =
            std::env::var(language.variable).map_or(language.program.to_owned(), |path| quoted(&path));
        let mut words = vec![if is_alone { usual } else { program.to_owned() }];
        words.extend(runner.iter().map(|path| quoted(&path.to_string_lossy())));
        words.push(quoted(file));
        Ok(Launch { command: words.join(" "), _runner: runner })
    }
}

/// What comes before the last word, and that word without its quotes. A file's whole name may have blanks.
fn split_off_file(command: &str) -> (&str, &str) {
    let (before, file) = match command.chars().next_back() {
        _ if Path::new(command).is_file() => ("", command),
        Some(quote @ ('"' | '\'')) => {
            command[..command.len() - 1].rsplit_once(quote).unwrap_or((command, ""))
        }
        _ => command.rsplit_once(' ').unwrap_or(("", command)),
    };
    (before.trim_end(), file)
}

/// Whether the file that follows would be run by Python or Node, and not be an argument of some script.
fn is_interpreter(program: &str) -> bool {
    let last = program.split_whitespace().rfind(|word| !word.starts_with('-')).unwrap_or_default();
    Language::run_by(last).is_some_and(|language| language.runner.is_some())
}

fn defines_bot(source: &str) -> bool {
    let starts = ["defbot(", "functionbot(", "constbot=", "letbot=", "varbot=", "bot="];
    source.lines().any(|line| {
        let joined = line.replace([' ', '\u{feff}'], "");
        starts.iter().any(|start| joined.trim_start_matches("export").starts_with(start))
    })
}

/// A file that reads the states by itself is a whole program.
fn reads_input(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split('#').next()?.split("//").next());
    code.any(|line| {
        [".stdin", "import stdin", " input()", "(input()", "=input()", "Sync(0"]
            .iter()
            .any(|sign| line.contains(sign))
    })
}

fn write_runner((ending, text): (&str, &str), scratch: Option<&Path>) -> Result<TempPath, Failure> {
    let folder = scratch.map_or_else(std::env::temp_dir, Path::to_owned);
    let mut file = tempfile::Builder::new().prefix("stepcade-runner-").suffix(ending).tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

/// A path as one word for the shell.
pub fn quoted(path: &str) -> String {
    if cfg!(windows) { format!("\"{path}\"") } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
