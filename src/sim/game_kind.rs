//! Every game is a Rust type of its own. These wrap any of them in one type, so that a list can hold them all.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use crate::engine::keep::keep;
use crate::engine::mods::{Content, Table};
use crate::engine::served;
use crate::engine::text::{Language, Text};
use crate::engine::tuning::Values;
use crate::engine::{
    Checkpoint, Checksum, Choice, Controls, Cues, Error, Game, Hands, Input, Look, Mission, Observation,
    Prompt, Scene, Sound, Sprite, Start, Thing, Tunable, Tuning, Vec2,
};

/// The name and the properties file of each.
type Presets = &'static [(&'static str, &'static str)];

/// What is known of a game before it runs, and the means to start it.
#[derive(Clone, Copy)]
pub(crate) struct GameKind {
    pub name: &'static str,
    /// The version of the rules that it plays by, and the highest that there is.
    pub rules: u32,
    pub newest_rules: u32,
    /// Those of these rules.
    pub presets: Presets,
    newest_presets: Presets,
    earlier_presets: &'static [Presets],
    pub text: &'static [(&'static str, &'static str)],
    pub cover: Option<&'static Sprite>,
    pub sounds: &'static [&'static Sound],
    pub keeps_tune: bool,
    pub missions: &'static [Mission],
    pub looks: &'static [Look],
    pub checkpoints: &'static [Checkpoint],
    pub tutorial: &'static [Prompt],
    pub has_ghost: bool,
    pub upright_width: Option<f64>,
    pub tunables: &'static [Tunable],
    tables: fn() -> Vec<Table>,
    content: &'static [&'static str],
    pub field: fn(&Values) -> Vec2,
    pub choice: fn(&Values) -> Option<Choice>,
    pub start: fn(&Values, Start) -> Box<dyn AnyGame>,
}

impl GameKind {
    pub fn of<G: Game>() -> &'static GameKind {
        const {
            &GameKind {
                name: G::NAME,
                rules: G::RULES,
                newest_rules: G::RULES,
                presets: G::PRESETS,
                newest_presets: G::PRESETS,
                earlier_presets: G::EARLIER_PRESETS,
                text: G::TEXT,
                cover: G::COVER,
                sounds: G::SOUNDS,
                keeps_tune: G::KEEPS_TUNE,
                missions: G::MISSIONS,
                looks: G::LOOKS,
                checkpoints: G::CHECKPOINTS,
                tutorial: G::TUTORIAL,
                has_ghost: G::GHOST.is_some(),
                upright_width: G::UPRIGHT_WIDTH,
                tunables: G::Tuning::TUNABLES,
                tables: G::Tuning::tables,
                content: G::CONTENT,
                field: |values| G::field(&values.typed()),
                choice: |values| G::choice(&values.typed()),
                start: |values, start| {
                    let tuning = values.typed();
                    Box::new(Tuned { game: G::new(&tuning, start), tuning })
                },
            }
        }
    }

    /// The same game under a version of its rules.
    pub fn with_rules(&self, rules: u32) -> Result<&'static GameKind, Error> {
        if !(1..=self.newest_rules).contains(&rules) {
            return Err(Error::new("error.rules", &[&rules, &self.name, &self.newest_rules]));
        }
        let presets = self.earlier_presets.get(rules as usize - 1).unwrap_or(&self.newest_presets);
        Ok(keep(&self.identity(rules), || GameKind { rules, presets, ..*self }))
    }

    /// The same game with one more version of its rules.
    #[cfg(test)]
    pub fn in_a_later_release(&self) -> &'static GameKind {
        let rules = self.newest_rules + 1;
        Box::leak(Box::new(GameKind { rules, newest_rules: rules, ..*self }))
    }

    /// Its words, and after them the arcade's.
    pub fn text_in(&self, language: &Language) -> Text {
        Text::new(language, &[self.text, &served::text_of(self.name)].concat())
    }

    /// Its built-in content, as a mod.
    pub fn content_text(&self) -> &'static str {
        self.content.iter().take(self.rules as usize).next_back().unwrap_or(&"")
    }

    /// Every key at its default, and the built-in content, which is read only once.
    pub fn defaults(&self) -> Values {
        thread_local!(static READ: RefCell<Vec<(Vec<u8>, Arc<Content>)>> = const { RefCell::new(Vec::new()) });
        let identity = self.identity(self.rules);
        let content = READ.with_borrow_mut(|read| {
            let index = read.iter().position(|(other, _)| *other == identity).unwrap_or_else(|| {
                let content = Content::built_in((self.tables)(), self.content_text());
                let content =
                    content.unwrap_or_else(|error| panic!("{} has bad content: {error}", self.name));
                read.push((identity, Arc::new(content)));
                read.len() - 1
            });
            read[index].1.clone()
        });
        Values::defaults(self.tunables, content)
    }

    /// The name is not enough: a student's copy of a game may have the same.
    fn identity(&self, rules: u32) -> Vec<u8> {
        [self.start as usize, self.newest_rules as usize, rules as usize].map(usize::to_le_bytes).concat()
    }

    /// The presets that are levels of difficulty, from the easiest. The first preset is the normal one.
    pub fn levels(&self) -> Vec<&'static str> {
        let names = self.preset_names();
        ["easy", names[0], "hard"].into_iter().filter(|level| names.contains(level)).collect()
    }

    pub fn preset_names(&self) -> Vec<&'static str> {
        self.presets.iter().map(|&(name, _)| name).collect()
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &GameKind) -> bool {
        self.name == other.name
    }
}

/// [`Game`] again, in a form that fits in a `Box`. It carries its own tuning.
pub(crate) trait AnyGame: Any {
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
    fn retune(&mut self, values: &Values);
    fn field(&self) -> Vec2;
    fn tick(&mut self, input: Input, cues: &mut Cues);
    fn draw(&self, scene: &mut Scene);
    fn draw_foreground(&self, scene: &mut Scene);
    fn draw_hud(&self, scene: &mut Scene);
    fn draw_ghost(&self, scene: &mut Scene);
    fn draw_ahead(&self, scene: &mut Scene);
    fn travelled(&self) -> Vec2;
    fn score(&self) -> i64;
    fn is_over(&self) -> bool;
    fn has_won(&self) -> bool;
    fn player(&self) -> Thing;
    fn entities(&self) -> Vec<Thing>;
    fn controls(&self) -> &'static Controls;
    fn bot(&self, hands: &Hands) -> Input;
    fn observe(&self, observation: &mut Observation);
    fn music(&self) -> Option<&'static Sound>;
    fn award(&self) -> Option<(&'static Sprite, &'static str)>;
    fn checksum(&self, sum: &mut Checksum);
}

#[derive(Clone)]
pub(super) struct Tuned<G: Game> {
    pub game: G,
    tuning: G::Tuning,
}

impl<G: Game> AnyGame for Tuned<G> {
    fn boxed_clone(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
    fn retune(&mut self, values: &Values) {
        self.tuning = values.typed();
    }
    fn field(&self) -> Vec2 {
        G::field(&self.tuning)
    }
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.game.tick(input, &self.tuning, cues);
    }
    fn draw(&self, scene: &mut Scene) {
        self.game.draw(&self.tuning, scene);
    }
    fn draw_foreground(&self, scene: &mut Scene) {
        self.game.draw_foreground(&self.tuning, scene);
    }
    fn draw_hud(&self, scene: &mut Scene) {
        self.game.draw_hud(&self.tuning, scene);
    }
    fn draw_ghost(&self, scene: &mut Scene) {
        if let Some(draw) = G::GHOST {
            draw(&self.game, &self.tuning, scene);
        }
    }
    fn draw_ahead(&self, scene: &mut Scene) {
        G::draw_ahead(&self.tuning, scene);
    }
    fn travelled(&self) -> Vec2 {
        self.game.travelled()
    }
    fn score(&self) -> i64 {
        self.game.score()
    }
    fn is_over(&self) -> bool {
        self.game.is_over()
    }
    fn has_won(&self) -> bool {
        self.game.has_won()
    }
    fn player(&self) -> Thing {
        self.game.player(&self.tuning)
    }
    fn entities(&self) -> Vec<Thing> {
        self.game.entities(&self.tuning)
    }
    fn controls(&self) -> &'static Controls {
        G::controls(&self.tuning)
    }
    fn bot(&self, hands: &Hands) -> Input {
        let input = hands.reach_for(self.game.bot(&self.tuning, hands));
        self.game.bot_aim(&self.tuning).map_or(input, |at| input.with_aim(at))
    }
    fn observe(&self, observation: &mut Observation) {
        self.game.observe(&self.tuning, observation);
    }
    fn music(&self) -> Option<&'static Sound> {
        self.game.music()
    }
    fn award(&self) -> Option<(&'static Sprite, &'static str)> {
        self.game.award(&self.tuning)
    }
    fn checksum(&self, sum: &mut Checksum) {
        self.game.checksum(&self.tuning, sum);
    }
}

/// Finds a game by the name that a user typed.
pub(crate) fn find_game(games: &[&'static GameKind], name: &str) -> Result<&'static GameKind, Error> {
    games.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known: Vec<&str> = games.iter().map(|game| game.name).collect();
        Error::new("error.game", &[&name, &known.join(", ")])
    })
}

/// Applies a version of the rules as a user typed it. Without one, the game has its newest.
pub(crate) fn under_rules(game: &GameKind, written: Option<&str>) -> Result<&'static GameKind, Error> {
    let Some(written) = written else { return game.with_rules(game.newest_rules) };
    let not_a_number = |_| Error::new("error.rules", &[&written, &game.name, &game.newest_rules]);
    game.with_rules(written.trim().parse().map_err(not_a_number)?)
}
