//! Plays a replay again, and compares it with what the teacher asked for.

use super::Row;
use crate::engine::Error;
use crate::engine::text::properties;
use crate::sim::{Assists, GameKind, Replay, Setup, checksum_text, find_game, parse_seed, under_rules};

/// An assignment as a teacher typed it. What it leaves out is the student's choice, apart from tuning.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Terms<'a> {
    pub game: Option<&'a str>,
    pub rules: Option<&'a str>,
    pub preset: Option<&'a str>,
    /// The name and the bytes of a tuning file.
    pub config: Option<(&'a str, &'a [u8])>,
    pub seed: Option<&'a str>,
    pub allow_assists: bool,
}

/// Checks replays against terms. Without any, a replay need only end as it says.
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
            checker.setup(under_rules(game, terms.rules)?, terms.preset)?;
        }
        Ok(checker)
    }

    /// The first of the games that know most of the config's keys, and then its values and the preset.
    fn likeliest_game(&self) -> Option<&'static GameKind> {
        self.games.iter().copied().min_by_key(|game| {
            let defaults = game.defaults();
            let unknown_keys = self.config_keys.iter().filter(|key| !defaults.has_key(key)).count();
            let faults = self.setup(game, None).err().map_or(0, |error| error.each().len());
            (unknown_keys, faults, Setup::of(game, self.terms.preset).is_err())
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
            rules: Some(replay.setup.game.rules),
            won: run.map(|run| run.has_won()),
        }
    }

    /// The first way in which a replay departs from the assignment.
    fn check(&self, replay: &Replay) -> Result<(), Error> {
        let Setup { game, preset, seed, values, .. } = &replay.setup;
        if let Some(wanted) = self.game.filter(|wanted| wanted.name != game.name) {
            return Err(Error::new("error.assigned_game", &[&game.name, &wanted.name]));
        }
        if let Some(wanted) = self.terms.rules.filter(|wanted| wanted.trim().parse() != Ok(game.rules)) {
            return Err(Error::new("error.assigned_rules", &[&game.rules, &wanted]));
        }
        if let Some(wanted) = self.terms.preset.filter(|wanted| !wanted.trim().eq_ignore_ascii_case(preset)) {
            return Err(Error::new("error.assigned_preset", &[preset, &wanted]));
        }
        if let Some(wanted) = self.seed.filter(|wanted| wanted != seed) {
            return Err(Error::new("error.assigned_seed", &[seed, &wanted]));
        }
        // The values are compared, since what a replay says about them is only the client's word.
        let wanted = self
            .setup(game, Some(preset))
            .map_err(|error| error.each().remove(0).within("error.assigned_other", &[]))?;
        if let Some(row) = values.content().first_difference(wanted.values.content()) {
            return Err(Error::new("error.assigned_mod", &[&row]));
        }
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
