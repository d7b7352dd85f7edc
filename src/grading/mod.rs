//! Judges handed-in replays against an assignment, for the command and for a page alike.

use serde::{Serialize, Serializer};

use crate::engine::Error;
use crate::engine::text::{Text, properties};
use crate::sim::{Assists, GameKind, Replay, Setup, checksum_text, find_game, parse_seed};

/// An assignment as a teacher typed it. What it leaves out is the student's choice, apart from tuning.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Terms<'a> {
    pub game: Option<&'a str>,
    pub preset: Option<&'a str>,
    /// The name and the bytes of a tuning file.
    pub config: Option<(&'a str, &'a [u8])>,
    pub seed: Option<&'a str>,
    pub allow_assists: bool,
}

/// Checked terms. Without any, a replay need only end as it says.
pub(crate) struct Checker<'a> {
    games: &'a [&'static GameKind],
    terms: Terms<'a>,
    game: Option<&'static GameKind>,
    seed: Option<u32>,
    config_keys: Vec<String>,
}

impl<'a> Checker<'a> {
    /// Refuses terms that no replay could meet.
    pub fn new(games: &'a [&'static GameKind], terms: Terms<'a>) -> Result<Checker<'a>, Error> {
        let (config_name, config) = terms.config.unwrap_or_default();
        let entries = properties::read_bytes(config).map_err(|error| error.in_source(&config_name))?;
        let checker = Checker {
            games,
            terms,
            game: terms.game.map(|name| find_game(games, name)).transpose()?,
            seed: terms.seed.map(parse_seed).transpose()?,
            config_keys: entries.into_iter().map(|entry| entry.key).collect(),
        };
        if let Some(game) = checker.game.or_else(|| checker.likeliest_game()) {
            checker.setup(game, terms.preset)?;
        }
        Ok(checker)
    }

    /// The first of the games that know most of the config's keys and the preset.
    fn likeliest_game(&self) -> Option<&'static GameKind> {
        self.games.iter().copied().rev().max_by_key(|game| {
            let keys = game.tunables.iter().filter(|tunable| self.sets(tunable.name)).count();
            (keys, Setup::of(game, self.terms.preset).is_ok())
        })
    }

    fn sets(&self, key: &str) -> bool {
        self.config_keys.iter().any(|written| written.trim().eq_ignore_ascii_case(key))
    }

    fn setup(&self, game: &'static GameKind, preset: Option<&str>) -> Result<Setup, Error> {
        let mut setup = Setup::of(game, preset)?;
        if let Some((name, bytes)) = self.terms.config {
            setup.values = setup.values.with_file(bytes).map_err(|error| error.in_source(&name))?;
        }
        Ok(setup)
    }

    /// Plays the replay in a file again. Of a large file, one byte more than a replay's limit is enough.
    pub fn grade(&self, file: &str, bytes: &[u8]) -> Row {
        let replay = match Replay::from_file(bytes, self.games) {
            Ok(replay) => replay,
            Err(error) => return Row::refused(file, error),
        };
        let is_set = self.terms != Terms::default();
        let played = replay.play();
        let run = played.as_ref().ok();
        let problem = played.as_ref().err().cloned().or_else(|| self.check(&replay).err().filter(|_| is_set));
        Row {
            file: file.to_owned(),
            valid: problem.is_none(),
            game: Some(replay.setup.game.name),
            seed: Some(replay.setup.seed),
            score: run.map(|run| run.score()),
            ticks: run.map(|run| run.ticks()),
            checksum: run.map(|run| checksum_text(run.checksum())),
            tuned: Some(replay.is_tuned() || is_set && replay.setup.is_tuned()),
            assists: replay.assists.names(),
            name: Some(replay.name),
            preset: Some(replay.setup.preset),
            problem,
        }
    }

    /// The first way in which a replay departs from the assignment.
    fn check(&self, replay: &Replay) -> Result<(), Error> {
        let Setup { game, preset, seed, values, .. } = &replay.setup;
        if let Some(wanted) = self.game.filter(|wanted| wanted.name != game.name) {
            return Err(Error::new("error.assigned_game", &[&game.name, &wanted.name]));
        }
        if let Some(wanted) = self.terms.preset.filter(|wanted| !wanted.trim().eq_ignore_ascii_case(preset)) {
            return Err(Error::new("error.assigned_preset", &[preset, &wanted]));
        }
        if let Some(wanted) = self.seed.filter(|wanted| wanted != seed) {
            return Err(Error::new("error.assigned_seed", &[seed, &wanted]));
        }
        // The values are compared, since what a replay says about them is only the client's word.
        let wanted =
            self.setup(game, Some(preset)).map_err(|error| error.within("error.assigned_other", &[]))?;
        let free_key = wanted.choice().map(|choice| choice.key).filter(|key| !self.sets(key));
        for ((tunable, found), wanted) in values.iter().zip(wanted.values.numbers()) {
            if found != *wanted && Some(tunable.name) != free_key {
                return Err(Error::new("error.assigned_value", &[&tunable.name, &found, wanted]));
            }
        }
        if let Some(retune) = replay.retunes.first() {
            return Err(Error::new("error.assigned_retune", &[&retune.key, &retune.from_tick]));
        }
        if replay.assists != Assists::NONE && !self.terms.allow_assists {
            return Err(Error::new("error.assigned_assists", &[&replay.assists.names().join(", ")]));
        }
        Ok(())
    }
}

/// Whether a file or folder of this name, found in a folder, is looked at. Students hand in `.replay`, `.txt`
/// and worse. Left out are what systems and editors leave behind, and the teacher's own tuning and table.
pub(crate) fn deserves_row(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_litter = name.starts_with('.') && !name.ends_with(".replay")
        || ["._", "~$"].iter().any(|start| name.starts_with(start))
        || name.ends_with(":zone.identifier")
        || ["__macosx", "thumbs.db", "desktop.ini", "icon\r", "$recycle.bin"].contains(&name.as_str());
    let is_teachers = name.ends_with(".properties") || name.ends_with(".csv");
    !(is_litter || is_teachers)
}

/// The verdict on one file. What could not be read from it, or does not follow from its inputs, is `None`.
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
}

fn in_english<S: Serializer>(problem: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    problem.as_ref().map(Error::to_string).serialize(serializer)
}

impl Row {
    pub const COLUMNS: [&str; 12] = [
        "file", "valid", "name", "game", "preset", "seed", "score", "ticks", "checksum", "tuned", "assists",
        "problem",
    ];

    fn refused(file: &str, problem: Error) -> Row {
        Row { file: file.to_owned(), problem: Some(problem), ..Row::default() }
    }

    /// For a file that the system would not hand over.
    pub fn unreadable(file: &str, cause: &dyn std::fmt::Display) -> Row {
        Row::refused(file, Error::unreadable(cause))
    }

    /// The row as plain text, in the order of [`Row::COLUMNS`].
    pub fn cells(&self, text: &Text) -> [String; 12] {
        fn shown(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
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
        ]
    }
}

/// The rows under a header, for a spreadsheet.
pub(crate) fn to_csv(rows: &[Row], text: &Text) -> String {
    let mut csv = Row::COLUMNS.join(",");
    for row in rows {
        for (index, cell) in row.cells(text).iter().enumerate() {
            let is_number = matches!(Row::COLUMNS[index], "seed" | "score" | "ticks");
            let guard = if !is_number && spreadsheet_would_change(cell) { "'" } else { "" };
            let quote = if cell.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
            csv.extend([
                if index == 0 { "\n" } else { "," },
                quote,
                guard,
                &cell.replace('"', "\"\""),
                quote,
            ]);
        }
    }
    csv.push('\n');
    // Without a byte-order mark, Excel reads all but ASCII in the system's old code page.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

/// Whether text would be run as a formula, or lose digits as a number, as `007` and a long student ID do.
fn spreadsheet_would_change(text: &str) -> bool {
    const DIGITS_SHOWN: usize = 11;
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = text.starts_with(|c: char| c.is_ascii_digit());
    is_formula
        || is_numeric
            && text
                .parse::<f64>()
                .ok()
                .is_some_and(|number| text.len() > DIGITS_SHOWN || number.to_string() != text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::LANGUAGES;
    use crate::testing::all_games;

    fn grade(replay: &Replay, terms: Terms) -> Row {
        Checker::new(all_games(), terms).unwrap().grade("a", replay.to_text().as_bytes())
    }

    fn flappy(tuning: &str) -> Replay {
        Replay::begin(Setup::of(all_games()[0], Some("classic")).unwrap().tuned(tuning).unwrap()).0
    }

    #[test]
    fn a_replay_that_denies_its_tuning_is_found_out() {
        let denying = Replay { starts_tuned: false, ..flappy("pipe_gap=400") };
        let row = grade(&denying, Terms { game: Some("flappy"), ..Terms::default() });
        assert_eq!((row.valid, row.tuned), (false, Some(true)));
        assert_eq!(row.cells(&Text::new(&LANGUAGES[1], &[]))[11], "pipe_gap 的值是 400，但作业要求 150");
    }

    #[test]
    fn a_replay_that_does_not_end_as_it_says_has_no_score() {
        let row = grade(&Replay { checksum: 0, ..flappy("") }, Terms::default());
        assert_eq!((row.valid, row.game, row.score), (false, Some("flappy"), None));
    }

    #[test]
    fn a_negative_score_stays_a_number() {
        let rows = [Row { score: Some(-50), assists: vec!["bot", "slow"], ..Row::default() }];
        assert!(to_csv(&rows, &Text::english()).ends_with("\n,false,,,,,-50,,,,bot slow,\n"));
    }
}
