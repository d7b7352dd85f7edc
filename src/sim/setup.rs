//! All that decides a run, apart from its inputs.

use crate::engine::tuning::Values;
use crate::engine::{Choice, Error, Game, Vec2};
use crate::sim::{Assists, GameKind, Run, Timeline};

/// A game, a preset, tuning and a seed: the way to play a game in a test.
///
/// ```
/// # fn survives<MyGame: stepcade::Game>() -> Result<(), stepcade::Error> {
/// let mut run = stepcade::Setup::new::<MyGame>("arcade")?.tuned("gravity=0.4")?.start(7);
/// while run.ticks() < 600 && !run.is_over() {
///     run.tick(run.bot_input());
/// }
/// assert!(run.score() > 0);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Setup {
    pub(crate) game: &'static GameKind,
    pub(crate) preset: String,
    pub(crate) values: Values,
    pub(crate) seed: u32,
}

impl Setup {
    /// One of the game's presets.
    pub fn new<G: Game>(preset: &str) -> Result<Setup, Error> {
        Setup::of(GameKind::of::<G>(), Some(preset))
    }

    /// Applies a list such as `gravity=0.4;pipe_gap=180`.
    pub fn tuned(self, list: &str) -> Result<Setup, Error> {
        Ok(Setup { values: self.values.with_list(list)?, ..self })
    }

    /// Applies a mod, or any tuning file. The error has a line for each of its faults.
    ///
    /// ```
    /// let setup = stepcade::Arcade::new().setup("flappy", "classic")?.modded("pipe.1.y = 300")?;
    /// let mut run = setup.start(7);
    /// while !run.is_over() {
    ///     run.tick(run.bot_input());
    /// }
    /// assert!(run.has_won());
    /// # Ok::<(), stepcade::Error>(())
    /// ```
    pub fn modded(self, file: impl AsRef<[u8]>) -> Result<Setup, Error> {
        Ok(Setup { values: self.values.with_file(file.as_ref())?, ..self })
    }

    /// The same preset as it is in a version of the game's rules. Call it before `tuned` or `modded`, which it undoes.
    pub fn with_rules(self, rules: u32) -> Result<Setup, Error> {
        Setup::of(self.game.with_rules(rules)?, Some(&self.preset))
    }

    /// A run at tick 0.
    pub fn start(&self, seed: u32) -> Run {
        Run::new(self, seed)
    }

    /// A run at tick 0 that is recorded, for rewinding and for a replay. Since a program plays it, the replay
    /// has the assist `bot`.
    pub fn record(&self, seed: u32) -> Timeline {
        let mut timeline = Timeline::new(Setup { seed, ..self.clone() });
        timeline.add_assist(Assists::BOT);
        timeline
    }

    /// The named preset, or the game's first.
    pub(crate) fn of(game: &'static GameKind, preset: Option<&str>) -> Result<Setup, Error> {
        let is_wanted = |name: &str| preset.is_none_or(|wanted| wanted.trim().eq_ignore_ascii_case(name));
        let Some(&(name, file)) = game.presets.iter().find(|(name, _)| is_wanted(name)) else {
            let known = game.preset_names();
            return Err(Error::new(
                "error.preset",
                &[&preset.unwrap_or_default(), &game.name, &known.join(", ")],
            ));
        };
        let values = game.defaults().with_file(file.as_bytes()).map_err(|error| error.in_source(&name))?;
        Ok(Setup { game, preset: name.to_owned(), values, seed: 0 })
    }

    /// The size of the field.
    pub(crate) fn field(&self) -> Vec2 {
        (self.game.field)(&self.values)
    }

    /// What the player picks before a run, such as a craft.
    pub(crate) fn choice(&self) -> Option<Choice> {
        (self.game.choice)(&self.values)
    }

    /// The values that are not the preset's, as [`Setup::tuned`] takes them.
    pub(crate) fn tuning_list(&self) -> String {
        self.values.as_list(&self.values_of_preset())
    }

    /// Whether a mod changes how it plays.
    pub(crate) fn is_modded(&self) -> bool {
        !self.values.content().plays_as(self.values_of_preset().content())
    }

    /// A replay may name a preset that this release lacks.
    fn values_of_preset(&self) -> Values {
        Setup::of(self.game, Some(&self.preset)).map_or_else(|_| self.game.defaults(), |preset| preset.values)
    }

    /// The same setup with the craft, or whatever else the player picks, of another of the same game.
    pub(crate) fn with_choice_of(self, other: &Setup) -> Setup {
        let key = self.choice().map(|choice| choice.key);
        Setup {
            values: self.values.with_keys_of(&other.values, &|tunable| Some(tunable.name) == key),
            ..self
        }
    }

    /// Whether the values depart from the preset's. The player's choice of craft does not count.
    pub(crate) fn is_tuned(&self) -> bool {
        let Ok(preset) = Setup::of(self.game, Some(&self.preset)) else { return true };
        !self.values.plays_as(&preset.with_choice_of(self).values)
    }
}

/// Reads a seed as a user typed it.
pub(crate) fn parse_seed(written: &str) -> Result<u32, Error> {
    written.trim().parse().map_err(|_| Error::new("error.seed", &[&written]))
}
