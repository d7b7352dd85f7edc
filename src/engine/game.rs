//! What a game must say about itself. Everything else in the arcade is built on this trait.

use crate::engine::{
    Buttons, Checkpoint, Checksum, Controls, Cues, Hands, Input, Look, Mission, Observation, Prompt, Random,
    Scene, Sound, Sprite, Thing, Tuning, Vec2, vec2,
};

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game: plain data that can be cloned, a tick that changes it, and a picture of it.
///
/// A run must follow from the tuning, the seed and the inputs alone. So take chance only from
/// [`Start::random`] and angles only from [`Vec2`], and keep no clock, `HashMap` or global.
#[allow(unused_variables)]
pub trait Game: Clone + 'static {
    /// The game's numbers, declared with [`tuning!`](crate::tuning).
    type Tuning: Tuning;

    /// Its name in URLs, commands and replays.
    const NAME: &'static str;

    /// The name and the properties file of each preset. The first is the default. The menus offer presets that are
    /// named `easy` and `hard` as its levels of difficulty.
    const PRESETS: &'static [(&'static str, &'static str)] = &[("arcade", "")];

    /// The presets of earlier versions of its rules, from the first. A version with none here has [`Game::PRESETS`].
    const EARLIER_PRESETS: &'static [&'static [(&'static str, &'static str)]] = &[];

    /// The rows that its [tables](crate::mods) come with, written as a mod: a text for each version of its rules,
    /// from the first. The last serves for all later versions. Replays rely on a released text, so never edit one.
    const CONTENT: &'static [&'static str] = &[""];

    /// A language tag and a properties file for each language. The menus ask for `title`, `about`,
    /// `hint.keys`, `hint.touch`, `preset.NAME.about` and `tuning.KEY`; a preset may have hints of its
    /// own under `preset.NAME.hint.keys`.
    const TEXT: &'static [(&'static str, &'static str)] = &[];

    /// The picture on its card in the menu, in proportions of 8 to 5.
    const COVER: Option<&'static Sprite> = None;

    /// Its sound effects, so that they are ready before they are first played.
    const SOUNDS: &'static [&'static Sound] = &[];

    /// Whether its tune plays on through the result and into the next run, as suits a game of short runs.
    const KEEPS_TUNE: bool = false;

    /// From the easiest. A player has the first three that are not done yet.
    const MISSIONS: &'static [Mission] = &[];

    /// What the missions' stars unlock, from the cheapest.
    const LOOKS: &'static [Look] = &[];

    /// The stages and bosses that can be practised.
    const CHECKPOINTS: &'static [Checkpoint] = &[];

    /// What a new player is asked to do, one thing after another, while playing the first preset.
    const TUTORIAL: &'static [Prompt] = &[];

    /// Draws the player alone. With it, players can race the ghost of their best run, or of a friend's.
    #[allow(clippy::type_complexity)]
    const GHOST: Option<fn(&Self, &Self::Tuning, &mut Scene)> = None;

    /// How much of a wide field's width is enough to play by. On an upright touch screen the picture is then
    /// about that wide, and higher than the field: [`Scene::field`] gives its size, and [`Game::draw`] chooses
    /// what to show. The rules and the replay stay the same.
    const UPRIGHT_WIDTH: Option<f64> = None;

    /// Raise this when a change of code changes how released replays come out, and keep the old
    /// behaviour for a lower [`Start::rules`].
    const RULES: u32 = 1;

    /// The state at tick 0.
    fn new(tuning: &Self::Tuning, start: Start) -> Self;

    /// The size of the field. Make the keys that it depends on `fixed`.
    fn field(tuning: &Self::Tuning) -> Vec2;

    /// Advances the game by a sixtieth of a second. Nothing else may change it.
    fn tick(&mut self, input: Input, tuning: &Self::Tuning, cues: &mut Cues);

    /// Draws the world.
    fn draw(&self, tuning: &Self::Tuning, scene: &mut Scene);

    /// The score so far.
    fn score(&self) -> i64;

    /// Whether the run has ended.
    fn is_over(&self) -> bool;

    /// The player, for bots and the lab.
    fn player(&self, tuning: &Self::Tuning) -> Thing;

    /// Everything else that takes part in play.
    fn entities(&self, tuning: &Self::Tuning) -> Vec<Thing> {
        Vec::new()
    }

    /// Whether the run has ended in a win. [`Game::is_over`] must then be true too.
    fn has_won(&self) -> bool {
        false
    }

    /// Draws the part of the world that no explosion or pop-up may hide, such as bullets.
    fn draw_foreground(&self, tuning: &Self::Tuning, scene: &mut Scene) {}

    /// Draws what is fixed to the screen, over the world and its effects. The pause button takes the
    /// top right corner. The demo behind the menus goes without it.
    fn draw_hud(&self, tuning: &Self::Tuning, scene: &mut Scene) {
        scene.number(self.score(), vec2(scene.field().x / 2.0, 44.0), 42.0);
    }

    /// Draws the large pictures that a run may come to, such as bosses, in their right sizes and at any place.
    /// Nothing shows. The canvas rasterises them early in the run, so that it need not when they first appear.
    fn draw_ahead(tuning: &Self::Tuning, scene: &mut Scene) {}

    /// How far the player has travelled, in a game that moves the obstacles instead. The lab draws the
    /// path ahead by it.
    fn travelled(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Which keys and gestures play it.
    fn controls(tuning: &Self::Tuning) -> &'static Controls {
        &Controls::STANDARD
    }

    /// What the player picks before a run, such as a craft.
    fn choice(tuning: &Self::Tuning) -> Option<Choice> {
        None
    }

    /// The buttons that the built-in bot wants down on the coming tick.
    fn bot(&self, tuning: &Self::Tuning, hands: &Hands) -> Buttons {
        Buttons::NONE
    }

    /// Where the built-in bot points on the coming tick. With [`Button::Primary`](crate::Button::Primary), that is a tap.
    fn bot_aim(&self, tuning: &Self::Tuning) -> Option<Vec2> {
        None
    }

    /// Adds the numbers that a learning program plays by. They must be as many on every tick.
    fn observe(&self, tuning: &Self::Tuning, observation: &mut Observation) {}

    /// The tune to loop now. Return another, and the music changes.
    ///
    /// ```
    /// # use stepcade::Sound;
    /// # struct Level { tune: &'static Sound, boss_tune: &'static Sound, has_boss: bool }
    /// # impl Level {
    /// fn music(&self) -> Option<&'static Sound> {
    ///     Some(if self.has_boss { self.boss_tune } else { self.tune })
    /// }
    /// # }
    /// ```
    fn music(&self) -> Option<&'static Sound> {
        None
    }

    /// What the run has earned, for the over screen: a picture and the text key of its name.
    fn award(&self, tuning: &Self::Tuning) -> Option<(&'static Sprite, &'static str)> {
        None
    }

    /// Adds the fields that decide play, in an order that never changes: stored replays end in this sum.
    /// The tick and the score are in it already.
    fn checksum(&self, tuning: &Self::Tuning, sum: &mut Checksum) {
        for thing in self.entities(tuning).iter().chain([&self.player(tuning)]) {
            sum.rect(thing.bounds).point(thing.velocity);
        }
    }
}

/// What a run starts from, besides its tuning.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub(crate) seed: u32,
    pub(crate) rules: u32,
}

impl Start {
    /// The run's source of chance. Keep it in the game's state.
    pub fn random(self) -> Random {
        Random::new(self.seed)
    }

    /// The version of the rules to play by: [`Game::RULES`], or less for an old replay.
    pub fn rules(self) -> u32 {
        self.rules
    }
}

/// A tuning key that the player picks on the choice screen. Picking is not a change of tuning.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub(crate) key: &'static str,
    pub(crate) pictures: &'static [&'static Sprite],
}

impl Choice {
    /// `key` is a `fixed` whole number, with a picture for each of its values from the lowest up. The
    /// text keys are `KEY` for the heading, and `KEY.VALUE` and `KEY.VALUE.about` for each option.
    pub const fn new(key: &'static str, pictures: &'static [&'static Sprite]) -> Choice {
        Choice { key, pictures }
    }
}
