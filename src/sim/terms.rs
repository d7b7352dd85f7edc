//! The `assignment.` keys of a mod: what a class is to play, and how that is marked.

use super::replay::LONGEST_RUN;
use super::{Assists, GameKind, Setup, find_game, parse_seed, under_rules};
use crate::engine::text::properties::{self, Entry};
use crate::engine::text::{Faults, nearest};
use crate::engine::tuning::key_of_assignment;
use crate::engine::{Checksum, Error, Tunable};

const KEYS: [&str; 13] = [
    "format",
    "game",
    "preset",
    "rules",
    "seed",
    "personal",
    "ticks",
    "full_marks",
    "pass_mark",
    "assists",
    "hand_in",
    "title",
    "instructions",
];
const NEWEST_FORMAT: u32 = 1;
const LONGEST_TITLE: usize = 80;
const LONGEST_INSTRUCTIONS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandIn {
    Run,
    Program,
}

/// What is `None` was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub game: Option<String>,
    pub preset: Option<String>,
    pub rules: Option<String>,
    pub seed: Option<u32>,
    /// Whether each student's seed is made from their name.
    pub is_personal: bool,
    /// The time limit.
    pub ticks: Option<u32>,
    /// The score that earns a grade of 100.
    pub full_marks: Option<u32>,
    /// The least grade that passes.
    pub pass_mark: u32,
    /// Those that are allowed.
    pub assists: Assists,
    pub hand_in: Option<HandIn>,
    pub title: String,
    pub instructions: String,
}

impl Terms {
    /// It gives `None` for a file with no such key. What is wrong with its other keys is not looked at here.
    pub fn read(file: &[u8], games: &[&'static GameKind]) -> Result<Option<Terms>, Error> {
        let mut entries = properties::read_bytes(file).unwrap_or_default();
        entries.retain(|entry| key_of_assignment(&entry.key).is_some());
        let (mut terms, mut faults) = (Terms { pass_mark: 50, ..Terms::default() }, Faults::default());
        for entry in &entries {
            faults.note(entry.line, terms.set(entry));
        }
        if let Some(game) = &terms.game {
            let game = find_game(games, game).and_then(|game| under_rules(game, terms.rules.as_deref()));
            faults.note(0, game.and_then(|game| Setup::of(game, terms.preset.as_deref())));
        }
        faults.into_result().map(|()| (!entries.is_empty()).then_some(terms))
    }

    fn set(&mut self, entry: &Entry) -> Result<(), Error> {
        let (name, value) = (entry.key.trim(), entry.value.trim());
        let key = key_of_assignment(name).unwrap_or_default().to_ascii_lowercase();
        let whole =
            |least, most| Ok(Tunable::u32("", "", least, least, most, "").parse_as(name, value)? as u32);
        let words = |most: usize| match value.chars().nth(most) {
            Some(_) => Err(Error::new("error.mod_words", &[&name, &value, &most])),
            None => Ok(value.to_owned()),
        };
        match key.as_str() {
            "format" if whole(1, u32::MAX)? > NEWEST_FORMAT => {
                return Err(Error::new("error.terms_newer", &[]));
            }
            "format" => (),
            "game" => self.game = Some(value.to_owned()),
            "preset" => self.preset = Some(value.to_owned()),
            "rules" => self.rules = Some(value.to_owned()),
            "seed" => self.seed = Some(parse_seed(value)?),
            "personal" => self.is_personal = Tunable::bool("", "", false).parse_as(name, value)? == 1.0,
            "ticks" => self.ticks = Some(whole(1, LONGEST_RUN)?),
            "full_marks" => self.full_marks = Some(whole(1, 1_000_000_000)?),
            "pass_mark" => self.pass_mark = whole(0, 100)?,
            "assists" => {
                let choices = ["bot", "step", "rewind", "slow", "none"];
                self.assists = Assists::NONE;
                for word in value.split([',', ' ', '，', '、']).filter(|word| !word.is_empty()) {
                    let each = [Assists::BOT, Assists::STEP, Assists::REWIND, Assists::SLOW, Assists::NONE];
                    self.assists.add(each[one_of(&choices, name, word)?]);
                }
            }
            "hand_in" => {
                self.hand_in = Some([HandIn::Run, HandIn::Program][one_of(&["run", "program"], name, value)?])
            }
            "title" => self.title = words(LONGEST_TITLE)?,
            "instructions" => self.instructions = words(LONGEST_INSTRUCTIONS)?,
            _ => {
                let nearest = format!("assignment.{}", nearest(&key, &mut KEYS.into_iter()));
                return Err(Error::new("error.key", &[&name, &nearest]));
            }
        }
        Ok(())
    }

    pub fn asks_for_program(&self) -> bool {
        self.hand_in == Some(HandIn::Program)
    }

    /// The seed that a student of this name must play, if any. Blanks and capitals in the name make no difference.
    pub fn seed_for(&self, student: &str) -> Option<u32> {
        if !self.is_personal {
            return self.seed;
        }
        // Handed-in runs depend on this sum, so it can never change.
        let mut sum = Checksum::new();
        sum.number(self.seed.unwrap_or_default());
        for sign in student.chars().filter(|sign| !sign.is_whitespace()) {
            sum.number(u32::from(sign.to_ascii_lowercase()));
        }
        Some((sum.finish() >> 16) as u32)
    }

    /// From 0 to 100, rounded down, so that only full marks earn 100.
    pub fn grade(&self, score: f64) -> Option<u32> {
        Some((100.0 * score / f64::from(self.full_marks?)).clamp(0.0, 100.0) as u32)
    }

    /// The least score that passes.
    pub fn score_to_pass(&self) -> Option<u64> {
        Some((u64::from(self.full_marks?) * u64::from(self.pass_mark)).div_ceil(100))
    }
}

fn one_of(choices: &[&'static str], key: &str, word: &str) -> Result<usize, Error> {
    choices.iter().position(|choice| choice.eq_ignore_ascii_case(word)).ok_or_else(|| {
        let nearest = nearest(word, &mut choices.iter().copied());
        Error::new("error.mod_choice", &[&key, &word, &nearest, &choices.join(", ")])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::all_games;

    fn read(text: &str) -> Result<Option<Terms>, Error> {
        Terms::read(text.as_bytes(), all_games())
    }

    #[test]
    fn an_assignment_of_format_1_opens_whole_and_gives_the_same_seeds() {
        let terms = read(include_str!("../../tests/cases/hand-ins/format-1.properties")).unwrap().unwrap();
        let expected = Terms {
            game: Some("flappy".into()),
            preset: Some("classic".into()),
            rules: Some("1".into()),
            seed: Some(7),
            is_personal: true,
            ticks: Some(7200),
            full_marks: Some(20),
            pass_mark: 62,
            assists: Assists::SLOW,
            hand_in: Some(HandIn::Run),
            title: "第三周".into(),
            instructions: "Fly.\nThen hand in.".into(),
        };
        assert_eq!(terms, expected);
        let seeds = ["Ann Lee", " annLEE", "王小明"].map(|name| terms.seed_for(name).unwrap());
        assert_eq!(seeds, [1869649617, 1869649617, 3696133729]);
        assert_eq!([-3.0, 12.0, 19.99, 33.0].map(|score| terms.grade(score).unwrap()), [0, 60, 99, 100]);
        assert_eq!(terms.score_to_pass(), Some(13));
    }

    #[test]
    fn a_plain_mod_has_no_terms_and_every_fault_is_named() {
        assert_eq!(read("pipe_gap = 180"), Ok(None));
        for (text, cause) in [
            ("Assignment.fullmarks=20", "the nearest is \"assignment.full_marks\""),
            ("\nassignment.full_marks=0", "line 2: assignment.full_marks is 0, which is out of range"),
            ("assignment.pass_mark=50%", "no unit"),
            ("assignment.ticks=1,200", "no comma"),
            ("assignment.assists=slow, rewnd", "the nearest is \"rewind\""),
            ("assignment.hand_in=replay", "Choose from run, program"),
            ("assignment.format=2", "newer release"),
            ("assignment.game=pong", "no game \"pong\""),
            ("assignment.game=planes\nassignment.preset=remix", "no preset \"remix\""),
            (&format!("assignment.title={}", "x".repeat(81)), "80 characters"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
