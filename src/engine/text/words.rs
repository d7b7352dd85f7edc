//! Looks up the words that players read.

use super::{ENGLISH, Language, properties};

/// The words of one language, by key.
#[derive(Default)]
pub(crate) struct Text {
    /// The first entry with a key wins.
    entries: Vec<properties::Entry>,
}

impl Text {
    pub fn english() -> Text {
        Text::new(ENGLISH, &[])
    }

    /// The arcade's words and, ahead of them, those of one game: its [`Game::TEXT`](crate::Game::TEXT).
    pub fn new(language: &Language, game_text: &[(&str, &'static str)]) -> Text {
        let mut entries = Vec::new();
        let for_the_gaps = (language.tag != ENGLISH.tag).then_some(ENGLISH);
        for language in std::iter::once(language).chain(for_the_gaps) {
            let of_game = game_text.iter().filter(|(tag, _)| *tag == language.tag);
            for file in of_game.map(|(_, file)| file).chain(language.files) {
                entries.extend(properties::read(file).unwrap_or_default());
            }
        }
        // A game that has no English speaks its own first language.
        if game_text.iter().all(|(tag, _)| *tag != ENGLISH.tag) {
            let own = game_text.iter().find(|(tag, _)| *tag == language.tag).or(game_text.first());
            entries.splice(
                ..0,
                own.into_iter().flat_map(|(_, file)| properties::read(file).unwrap_or_default()),
            );
        }
        Text { entries }
    }

    /// What its speakers call a language.
    pub fn name_of(language: &Language) -> String {
        let mut entries = language.files.iter().flat_map(|file| properties::read(file).unwrap_or_default());
        entries
            .find(|entry| entry.key == "language.name")
            .map_or(language.tag.to_owned(), |entry| entry.value)
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| entry.value.as_str())
    }

    /// A missing key shows as itself, so a game can do without text files.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// Puts the arguments in place of `{0}`, `{1}` and so on. Braces in an argument stay as they are.
    pub fn fill(&self, key: &str, arguments: &[String]) -> String {
        let mut filled = String::new();
        self.fill_into(&mut filled, key, &|index| arguments.get(index).map(String::as_str));
        filled
    }

    /// [`Text::fill`] for a frame, which must not allocate.
    pub fn fill_into<'a>(&self, out: &mut String, key: &str, argument: &dyn Fn(usize) -> Option<&'a str>) {
        let mut pieces = self.get(key).split('{');
        out.push_str(pieces.next().unwrap_or_default());
        for piece in pieces {
            let slot =
                piece.split_once('}').and_then(|(index, rest)| Some([argument(index.parse().ok()?)?, rest]));
            out.extend(slot.unwrap_or(["{", piece]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::LANGUAGES;
    use crate::testing::all_games;

    /// Each key with the placeholders that its text uses.
    fn outline(files: &[&str]) -> Vec<(String, Vec<bool>)> {
        let entries = files.iter().flat_map(|file| properties::read(file).unwrap());
        let mut outline: Vec<_> = entries
            .filter(|entry| !entry.key.starts_with("tuning."))
            .map(|entry| (entry.key, (0..5).map(|n| entry.value.contains(&format!("{{{n}}}"))).collect()))
            .collect();
        outline.sort();
        outline
    }

    #[test]
    fn every_language_has_every_key_and_describes_every_tunable() {
        for language in &LANGUAGES[1..] {
            assert_eq!(outline(language.files), outline(ENGLISH.files));
            for game in all_games() {
                let file = |tag| game.text.iter().find(|(of, _)| *of == tag).unwrap().1;
                assert_eq!(outline(&[file(language.tag)]), outline(&[file("en")]), "{}", game.name);
                let text = Text::new(language, game.text);
                for tunable in game.tunables {
                    assert!(text.find(&format!("tuning.{}", tunable.name)).is_some(), "{}", tunable.name);
                }
            }
        }
    }

    #[test]
    fn no_game_replaces_a_word_of_the_arcade_by_accident() {
        let meant_to_be_replaced = ["button.", "hint.", "mission.", "preset."];
        for game in all_games() {
            for (key, _) in game.text.iter().flat_map(|(_, file)| outline(&[file])) {
                let is_meant = meant_to_be_replaced.iter().any(|start| key.starts_with(start));
                assert!(is_meant || Text::english().find(&key).is_none(), "{}: {key}", game.name);
            }
        }
    }

    #[test]
    fn english_fills_the_gaps_of_a_language_that_is_half_done() {
        let french = Language { tag: "fr", files: &["play=Jouer"] };
        let text = Text::new(&french, &[("en", "title=Bird\nabout=Flap"), ("fr", "title=Oiseau")]);
        assert_eq!(
            ["play", "pause", "title", "about"].map(|key| text.get(key)),
            ["Jouer", "Pause", "Oiseau", "Flap"]
        );
        assert_eq!([&french, ENGLISH].map(Text::name_of), ["fr", "English"]);
    }

    #[test]
    fn a_game_without_english_shows_its_own_words_and_not_their_keys() {
        let files = [("fr", "title=Oiseau\nhint.touch=Touchez"), ("zh-CN", "title=小鸟")];
        let text = Text::new(ENGLISH, &files);
        assert_eq!(["title", "hint.touch", "play"].map(|key| text.get(key)), ["Oiseau", "Touchez", "Play"]);
        assert_eq!(Text::new(Language::matching("zh-CN").unwrap(), &files).get("title"), "小鸟");
    }

    #[test]
    fn braces_in_an_argument_are_not_filled_again() {
        assert_eq!(Text::english().fill("{0} {1} {x}", &["{1}".into(), "b".into()]), "{1} b {x}");
    }
}
