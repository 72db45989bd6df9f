//! Every visible word, from the Fluent files in `assets/text`.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// Messages with changing numbers in them would otherwise pile up.
const MOST_REMEMBERED: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn code(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// The language of a tag such as `zh-CN`, if it is one of ours.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(primary))
    }

    /// Empty until the language's pack is here.
    pub fn source(self) -> &'static str {
        crate::assets::read_text(&format!("text/{}.ftl", self.code())).unwrap_or_default()
    }
}

/// What can be put into a message.
#[derive(Clone, Copy, Hash)]
pub enum Argument<'a> {
    /// A number that the grammar may depend on.
    Count(u64),
    Text(&'a str),
}

pub struct Messages {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Formatting allocates, and screens say the same things on every frame.
    remembered: HashMap<u64, Rc<str>>,
}

impl Default for Messages {
    fn default() -> Self {
        Self::new(Language::default())
    }
}

impl Messages {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(vec![language.code().parse().expect("our own language codes are valid")]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        let mut messages = Self { language, bundle, remembered: HashMap::with_capacity(MOST_REMEMBERED + 1) };
        messages.remember_afresh();
        messages
    }

    fn remember_afresh(&mut self) {
        self.remembered.clear();
        // These come in the busiest frames of all.
        for count in 2..=12 {
            self.get("combo", &[("count", Argument::Count(count))]);
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn switch_to(&mut self, language: Language) {
        if language != self.language {
            *self = Self::new(language);
        }
    }

    pub fn get(&mut self, key: &str, arguments: &[(&'static str, Argument)]) -> Rc<str> {
        if self.remembered.len() > MOST_REMEMBERED {
            self.remember_afresh();
        }
        let identity = self.remembered.hasher().hash_one((key, arguments));
        self.remembered.entry(identity).or_insert_with(|| format(&self.bundle, key, arguments)).clone()
    }
}

fn format(bundle: &FluentBundle<FluentResource>, key: &str, arguments: &[(&'static str, Argument)]) -> Rc<str> {
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "there is no message {key}");
    let Some(pattern) = pattern else { return key.into() };
    let value = |argument| match argument {
        Argument::Count(count) => FluentValue::from(count),
        Argument::Text(text) => FluentValue::from(text),
    };
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, value(argument))).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(language: Language) -> Vec<&'static str> {
        let starts = language.source().lines().filter(|line| line.starts_with(char::is_alphabetic));
        starts.map(|line| line.split_once(" =").unwrap().0).collect()
    }

    #[test]
    fn every_language_parses_and_has_every_message_and_glyph() {
        for language in Language::ALL {
            assert!(FluentResource::try_new(language.source().into()).is_ok());
            assert_eq!(keys(language), keys(Language::English));
            let missing: String =
                language.source().chars().filter(|&c| c != '\n' && !crate::scene::has_glyph(c)).collect();
            assert_eq!(missing, "", "run scripts/fonts");
        }
    }

    #[test]
    fn tags_name_their_language() {
        let found = ["zh-Hans-CN", "zh_TW", "EN", "fr", ""].map(Language::of_tag);
        assert_eq!(found, [Some(Language::Chinese), Some(Language::Chinese), Some(Language::English), None, None]);
    }
}
