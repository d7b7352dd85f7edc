//! The verdict on one file.

use serde::{Serialize, Serializer};

use super::table::{guarded_csv, shown};
use super::text_in;
use crate::engine::Error;
use crate::engine::text::{ENGLISH, Text};

/// What could not be read from the file, or does not follow from its inputs, is `None`.
#[derive(Default, Serialize)]
pub(crate) struct Row {
    pub file: String,
    pub valid: bool,
    pub name: Option<String>,
    pub game: Option<&'static str>,
    pub preset: Option<String>,
    pub seed: Option<u32>,
    pub score: Option<i64>,
    pub ticks: Option<u32>,
    pub checksum: Option<String>,
    pub tuned: Option<bool>,
    pub assists: Vec<&'static str>,
    #[serde(serialize_with = "in_english")]
    pub problem: Option<Error>,
    pub rules: Option<u32>,
    pub won: Option<bool>,
}

fn in_english<S: Serializer>(problem: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    problem.as_ref().map(|problem| problem.message(&text_in(ENGLISH))).serialize(serializer)
}

impl Row {
    pub const COLUMNS: [&str; 14] = [
        "file", "valid", "name", "game", "preset", "seed", "score", "ticks", "checksum", "tuned", "assists",
        "problem", "rules", "won",
    ];

    pub(super) fn refused(file: &str, problem: Error) -> Row {
        Row { file: file.to_owned(), problem: Some(problem), ..Row::default() }
    }

    pub fn to_csv(rows: &[Row], text: &Text) -> String {
        guarded_csv(&Row::COLUMNS, &["seed", "score", "ticks"], rows.iter().map(|row| row.cells(text).into()))
    }

    /// The row as plain text, in the order of [`Row::COLUMNS`].
    pub fn cells(&self, text: &Text) -> [String; 14] {
        [
            self.file.clone(),
            self.valid.to_string(),
            shown(self.name.as_deref()),
            shown(self.game),
            shown(self.preset.as_deref()),
            shown(self.seed.map(i64::from)),
            shown(self.score),
            shown(self.ticks.map(i64::from)),
            shown(self.checksum.as_deref()),
            shown(self.tuned),
            self.assists.join(" "),
            self.problem.as_ref().map(|problem| problem.message(text)).unwrap_or_default(),
            shown(self.rules.map(i64::from)),
            shown(self.won),
        ]
    }
}
