//! The languages. Each is a file in `assets/text`, which the build lists.

use super::format::NumberStyle;

/// What a language's file says of itself.
struct Description {
    code: &'static str,
    path: &'static str,
    name: &'static str,
    /// The beginnings of the tags that it serves, with spaces between.
    tags: &'static str,
    numbers: NumberStyle,
}

/// English is the first.
const DESCRIPTIONS: &[Description] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..DESCRIPTIONS.len()).map(Self)
    }

    /// The one that serves the longest beginning of a tag such as `zh-Hant-HK`, if any does.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let mut beginnings = std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        beginnings.find_map(|beginning| Self::all().find(|language| language.serves(beginning)))
    }

    fn serves(self, tag: &str) -> bool {
        DESCRIPTIONS[self.0].tags.split(' ').any(|served| served.eq_ignore_ascii_case(tag))
    }

    pub fn code(self) -> &'static str {
        DESCRIPTIONS[self.0].code
    }

    /// In its own words.
    pub fn name(self) -> &'static str {
        DESCRIPTIONS[self.0].name
    }

    pub fn number_style(self) -> NumberStyle {
        DESCRIPTIONS[self.0].numbers
    }

    /// The whole file, for tests. The game must read the packs instead, or the page would have to fetch this too.
    pub fn source(self) -> &'static str {
        include!(concat!(env!("OUT_DIR"), "/language_sources.rs"))[self.0]
    }

    /// That of each pack's share of the messages.
    pub(super) fn path(self) -> &'static str {
        DESCRIPTIONS[self.0].path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_name_their_language() {
        let tags = ["zh-Hans-HK", "zh-CN", "zh_TW", "zh-Hant-CN", "zh-HK", "EN", "de-AT", "es-419", "fr", "dev", ""];
        let found = tags.map(|tag| Language::of_tag(tag).map_or("-", Language::code));
        assert_eq!(found, ["zh", "zh", "zh-TW", "zh-TW", "zh-TW", "en", "de", "es", "-", "-", "-"]);
    }

    #[test]
    fn each_serves_its_own_code() {
        assert!(Language::all().all(|language| Language::of_tag(language.code()) == Some(language)));
    }
}
