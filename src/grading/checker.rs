//! Plays a replay again, and compares it with what the teacher asked for.

use super::{File, Row, decode};
use crate::engine::Error;
use crate::engine::text::properties;
use crate::sim::{
    Assists, GameKind, Replay, Run, Setup, Terms, checksum_text, find_game, parse_seed, under_rules,
};

/// In millions of things in play, summed over the ticks. Unlike a limit of time, it is the same on every machine.
pub(crate) const USUAL_WORK_LIMIT: u32 = 20;
/// Counting the things takes longer than a tick does.
const TICKS_A_COUNT: u32 = 64;

/// What a teacher typed. What it leaves out is the config's to say, and else the student's, apart from tuning.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    pub game: Option<&'a str>,
    pub rules: Option<&'a str>,
    pub preset: Option<&'a str>,
    /// The name and the bytes of a tuning file, a mod or an assignment.
    pub config: Option<(&'a str, &'a [u8])>,
    pub seed: Option<&'a str>,
    pub allow_assists: bool,
}

/// Checks replays against what is wanted. If nothing is, a replay need only end as it says.
pub(crate) struct Checker {
    games: Vec<&'static GameKind>,
    pub terms: Terms,
    pub work_limit: u32,
    is_set: bool,
    game: Option<&'static GameKind>,
    /// Its name and its bytes.
    pub config: (String, Vec<u8>),
    config_keys: Vec<String>,
}

impl Checker {
    /// Refuses what no replay could meet.
    pub fn new(games: &[&'static GameKind], wanted: Wanted) -> Result<Checker, Error> {
        let (config_name, config) = wanted.config.unwrap_or_default();
        let in_config = |error: Error| error.in_source(&config_name);
        let entries = properties::read_bytes(config).map_err(in_config)?;
        let of_config = Terms::read(config, games).map_err(in_config)?;
        let has_terms = of_config.is_some();
        let mut terms = of_config.unwrap_or_default();
        for (term, typed) in [
            (&mut terms.game, wanted.game),
            (&mut terms.rules, wanted.rules),
            (&mut terms.preset, wanted.preset),
        ] {
            *term = term.take().or(typed.map(String::from));
        }
        terms.seed = terms.seed.or(wanted.seed.map(parse_seed).transpose()?);
        if wanted.allow_assists {
            terms.assists = Assists::ALL;
        }
        let mut checker = Checker {
            games: games.to_vec(),
            work_limit: USUAL_WORK_LIMIT,
            is_set: wanted.config.is_some()
                || wanted.game.or(wanted.rules).or(wanted.preset).or(wanted.seed).is_some(),
            game: terms.game.as_deref().map(|name| find_game(games, name)).transpose()?,
            config: (config_name.to_owned(), config.to_vec()),
            config_keys: entries.into_iter().map(|entry| entry.key).collect(),
            terms,
        };
        let setup = checker.setup_to_play()?;
        if has_terms && checker.game.is_some() {
            // Its students play the first preset, unless it names another.
            checker.terms.preset = Some(setup.preset);
        }
        Ok(checker)
    }

    /// What a program plays.
    pub fn setup_to_play(&self) -> Result<Setup, Error> {
        let game = self.game.or_else(|| self.likeliest_game()).expect("the arcade has no games");
        self.setup(under_rules(game, self.terms.rules.as_deref())?, self.terms.preset.as_deref())
    }

    /// The first of the games that know most of the config's keys, and then its values and the preset.
    fn likeliest_game(&self) -> Option<&'static GameKind> {
        self.games.iter().copied().min_by_key(|game| {
            let defaults = game.defaults();
            let unknown_keys = self.config_keys.iter().filter(|key| !defaults.has_key(key)).count();
            let faults = self.setup(game, None).err().map_or(0, |error| error.each().len());
            (unknown_keys, faults, Setup::of(game, self.terms.preset.as_deref()).is_err())
        })
    }

    fn sets(&self, key: &str) -> bool {
        self.config_keys.iter().any(|written| written.trim().eq_ignore_ascii_case(key))
    }

    pub fn setup(&self, game: &'static GameKind, preset: Option<&str>) -> Result<Setup, Error> {
        let (name, bytes) = &self.config;
        Setup::of(game, preset)?.modded(bytes).map_err(|error| error.in_source(name))
    }

    pub fn read(&self, file: &File) -> Result<Replay, Error> {
        Replay::from_text(&decode(file.bytes()?), &self.games)
    }

    /// The verdict on one file. A replay that departs from what is wanted keeps its score.
    pub fn row(&self, file: &File) -> Row {
        let replay = match self.read(file) {
            Ok(replay) => replay,
            Err(error) => return Row::refused(&file.shown_path(), error),
        };
        let played = self.play(&replay);
        let run = played.as_ref().ok();
        let problem = played.as_ref().err().cloned().or_else(|| self.check(&replay).err());
        Row {
            file: file.shown_path(),
            valid: problem.is_none(),
            game: Some(replay.setup.game.name),
            seed: Some(replay.setup.seed),
            score: run.map(|run| run.score()),
            ticks: run.map(|run| run.ticks()),
            checksum: run.map(|run| checksum_text(run.checksum())),
            tuned: Some(replay.is_tuned() || self.is_set && replay.setup.is_tuned()),
            assists: replay.assists.names(),
            name: Some(replay.name),
            preset: Some(replay.setup.preset),
            problem,
            rules: Some(replay.setup.game.rules),
            won: run.map(|run| run.has_won()),
        }
    }

    /// The run at its end, or at the time limit if it goes on beyond that.
    pub fn play(&self, replay: &Replay) -> Result<Run, Error> {
        let last_tick = self.terms.ticks.unwrap_or(u32::MAX);
        let (mut work, most_work) = (0, u64::from(self.work_limit) * 1_000_000);
        let run = replay.play_while(&mut |run| {
            if run.ticks() % TICKS_A_COUNT == 0 {
                work += u64::from(TICKS_A_COUNT) * (1 + run.game.entities().len() as u64);
            }
            work <= most_work && run.ticks() < last_tick
        });
        if work > most_work {
            return Err(Error::new("error.work", &[&self.work_limit, &run.ticks()]));
        }
        let is_cut_off = run.ticks() == last_tick && replay.recording.ticks() > last_tick;
        if is_cut_off { Ok(run) } else { replay.check_end(&run).map(|()| run) }
    }

    /// The first way in which a replay departs from what is wanted.
    pub fn check(&self, replay: &Replay) -> Result<(), Error> {
        let (Setup { game, preset, seed, values, .. }, terms) = (&replay.setup, &self.terms);
        if !self.is_set {
            return Ok(());
        }
        if let Some(wanted) = self.game.filter(|wanted| wanted.name != game.name) {
            return Err(Error::new("error.assigned_game", &[&game.name, &wanted.name]));
        }
        if let Some(wanted) = terms.rules.as_ref().filter(|wanted| wanted.trim().parse() != Ok(game.rules)) {
            return Err(Error::new("error.assigned_rules", &[&game.rules, &wanted]));
        }
        if let Some(wanted) =
            terms.preset.as_ref().filter(|wanted| !wanted.trim().eq_ignore_ascii_case(preset))
        {
            return Err(Error::new("error.assigned_preset", &[preset, &wanted]));
        }
        if terms.is_personal && replay.name.is_empty() {
            return Err(Error::new("error.assigned_name", &[]));
        }
        match terms.seed_for(&replay.name).filter(|wanted| wanted != seed) {
            Some(_) if terms.is_personal => return Err(Error::new("error.assigned_course", &[&replay.name])),
            Some(wanted) => return Err(Error::new("error.assigned_seed", &[seed, &wanted])),
            None => (),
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
        match replay.assists.without(terms.assists) {
            Assists::NONE => Ok(()),
            others => Err(Error::new("error.assigned_assists", &[&others.names().join(", ")])),
        }
    }
}
