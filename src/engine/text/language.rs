//! The languages: one for each folder in `assets/text/`.

use super::Error;

/// A language that the arcade speaks.
#[derive(Debug)]
pub(crate) struct Language {
    /// The name of its folder, which is also what the `lang` attribute takes, such as `en`.
    pub tag: &'static str,
    /// The text of the menus, the errors and the lab.
    pub files: &'static [&'static str],
}

/// English comes first. `build.rs` writes the list.
pub(crate) static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It fills any gap in the other languages.
pub(crate) static ENGLISH: &Language = &LANGUAGES[0];

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag == other.tag
    }
}

impl Language {
    /// The language for a tag such as `zh`, `zh-Hans` or `en_GB`.
    pub fn matching(tag: &str) -> Option<&'static Language> {
        let without_region = |tag: &str| tag.trim().split(['-', '_']).next().map(str::to_ascii_lowercase);
        let exact = LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag));
        exact
            .or_else(|| LANGUAGES.iter().find(|language| without_region(language.tag) == without_region(tag)))
    }

    /// Like [`Language::matching`], with an error that lists the languages.
    pub fn named(tag: &str) -> Result<&'static Language, Error> {
        let known: Vec<&str> = LANGUAGES.iter().map(|language| language.tag).collect();
        Language::matching(tag).ok_or_else(|| Error::new("error.language", &[&tag, &known.join(", ")]))
    }

    /// The one that the language button switches to.
    pub fn next(&self) -> &'static Language {
        let mut from_this_one = LANGUAGES.iter().skip_while(|language| language.tag != self.tag);
        from_this_one.nth(1).unwrap_or(ENGLISH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_language_finds_its_nearest() {
        let tags =
            ["zh", "zh-TW", "ZH_cn", "en-GB", "xx"].map(|tag| Language::matching(tag).map(|found| found.tag));
        assert_eq!(tags, [Some("zh-CN"), Some("zh-CN"), Some("zh-CN"), Some("en"), None]);
    }

    #[test]
    fn the_language_button_goes_through_every_folder_and_back_to_english() {
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).unwrap();
        let folders = folders.map(Result::unwrap).filter(|entry| entry.path().is_dir());
        let mut folders: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
        let mut language = ENGLISH;
        for _ in 0..folders.len() {
            language = language.next();
            folders.retain(|folder| folder != language.tag);
        }
        assert_eq!((language.tag, folders), ("en", vec![]));
    }
}
