//! Every visible word, from the Fluent files in `assets/text`, which the build deals out among the packs.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Language;
use crate::assets::{Absent, PACKS, Pack};

/// Messages with changing numbers in them would otherwise pile up.
const MOST_REMEMBERED: usize = 512;

/// What can be put into a message.
#[derive(Clone, Copy, Hash)]
pub enum Argument<'a> {
    /// A number that the grammar may depend on.
    Count(u64),
    Text(&'a str),
}

type Arguments<'a> = [(&'static str, Argument<'a>)];

pub struct Messages {
    /// It has a message that was asked for, and has not come.
    pub awaited_pack: Option<&'static str>,
    language: Language,
    absent: Absent,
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
        Self::without(language, Absent::default())
    }

    fn without(language: Language, absent: Absent) -> Self {
        let mut bundle = FluentBundle::new(vec![language.code().parse().expect("our own language codes are valid")]);
        bundle.set_use_isolating(false);
        for pack in PACKS.iter().filter(|pack| !absent.contains(pack.name)) {
            let source = str::from_utf8(pack.file(language.path()).unwrap_or_default()).unwrap_or_default();
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        let remembered = HashMap::with_capacity(MOST_REMEMBERED + 1);
        let mut messages = Self { awaited_pack: None, language, absent, bundle, remembered };
        messages.remember_afresh();
        messages
    }

    fn remember_afresh(&mut self) {
        self.remembered.clear();
        // These come in the busiest frames of all.
        for count in 2..=12 {
            self.find("combo", &[("count", Argument::Count(count))]);
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn switch_to(&mut self, language: Language, absent: Absent) {
        if language != self.language || absent != self.absent {
            *self = Self::without(language, absent);
        }
    }

    /// A message whose pack has not come is empty, and [`Self::awaited_pack`] is set.
    pub fn get(&mut self, key: &str, arguments: &Arguments) -> Rc<str> {
        if self.remembered.len() > MOST_REMEMBERED {
            self.remember_afresh();
        }
        if let Some(text) = self.find(key, arguments) {
            return text;
        }
        let pack = self.absent_pack_for(key);
        debug_assert!(pack.is_some(), "there is no message {key}");
        self.awaited_pack = self.awaited_pack.or(pack);
        if pack.is_some() { Rc::default() } else { key.into() }
    }

    fn find(&mut self, key: &str, arguments: &Arguments) -> Option<Rc<str>> {
        let identity = self.remembered.hasher().hash_one((key, arguments));
        if let Some(text) = self.remembered.get(&identity) {
            return Some(text.clone());
        }
        let text = self.format(key, arguments)?;
        self.remembered.insert(identity, text.clone());
        Some(text)
    }

    fn format(&self, key: &str, arguments: &Arguments) -> Option<Rc<str>> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let value = |argument| match argument {
            Argument::Count(count) => FluentValue::from(count),
            Argument::Text(text) => FluentValue::from(text),
        };
        let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, value(argument))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// The game's that the key names, and otherwise the first that has messages in this language.
    fn absent_pack_for(&self, key: &str) -> Option<&'static str> {
        let may_have_it =
            |pack: &&Pack| self.absent.contains(pack.name) && pack.place_of(self.language.path()).is_some();
        let named = key.split('-').filter_map(Pack::named).find(may_have_it);
        named.or_else(|| PACKS.iter().find(may_have_it)).map(|pack| pack.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(language: Language) -> Vec<&'static str> {
        let starts = language.source().lines().filter(|line| line.starts_with(char::is_alphabetic));
        starts.map(|line| line.split_once(" =").unwrap().0).filter(|key| !key.starts_with("page-")).collect()
    }

    #[test]
    fn every_language_parses_and_has_every_message_and_glyph() {
        for language in Language::all() {
            assert!(FluentResource::try_new(language.source().into()).is_ok());
            assert_eq!(keys(language), keys(Language::ENGLISH));
            let drawn = language.source().lines().filter(|line| !line.starts_with("page-")).flat_map(str::chars);
            let missing: String = drawn.filter(|character| !crate::scene::has_glyph(*character)).collect();
            assert_eq!(missing, "", "run scripts/fonts");
        }
    }

    #[test]
    fn a_translation_uses_no_variable_that_the_english_lacks() {
        let variables = |language: Language| {
            let mut found = std::collections::BTreeSet::new();
            let mut key = "";
            for line in language.source().lines() {
                key =
                    line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)).map_or(key, |(key, _)| key);
                found.extend(line.split('$').skip(1).filter_map(|rest| Some((key, rest.split([' ', '}']).next()?))));
                for (quoted, variable) in
                    [("{ turn-count }", "count"), ("{ day-of-month }", "day"), ("{ day-of-month }", "month")]
                {
                    found.extend(line.contains(quoted).then_some((key, variable)));
                }
            }
            found
        };
        let english = variables(Language::ENGLISH);
        for language in Language::all() {
            assert_eq!(Vec::from_iter(variables(language).difference(&english)), [&("", ""); 0], "{}", language.code());
        }
    }

    /// Every variable of the language, each with this value.
    fn all_set_to(value: Argument<'static>, language: Language) -> Vec<(&'static str, Argument<'static>)> {
        let starts = language.source().split('$').skip(1);
        let mut names: Vec<_> = starts.filter_map(|rest| rest.split([' ', '}', '\n']).next()).collect();
        names.sort_unstable();
        names.dedup();
        names.into_iter().map(|name| (name, value)).collect()
    }

    #[test]
    fn the_packs_say_what_fluent_makes_of_the_whole_file() {
        let counts = (0..=13).chain([21, 101, 1_000_000]).map(Argument::Count);
        let names = ["keys", "pad", "touch", "mouse", "buttons", "NumpadMultiply", "PadUp", "one", "2", "else"];
        for language in Language::all() {
            let mut whole = FluentBundle::new(vec![language.code().parse().unwrap()]);
            whole.set_use_isolating(false);
            whole.add_resource(FluentResource::try_new(language.source().into()).unwrap()).unwrap();
            let (mut messages, keys) = (Messages::new(language), keys(language));
            for value in counts.clone().chain(names.map(Argument::Text)) {
                let arguments = all_set_to(value, language);
                let value = match value {
                    Argument::Count(count) => FluentValue::from(count),
                    Argument::Text(text) => FluentValue::from(text),
                };
                let theirs: FluentArgs = arguments.iter().map(|(name, _)| (*name, value.clone())).collect();
                for key in &keys {
                    let pattern = whole.get_message(key).unwrap().value().unwrap();
                    let expected = whole.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                    assert_eq!(*messages.get(key, &arguments), *expected, "{key}");
                }
            }
        }
    }

    #[test]
    fn a_message_is_whole_once_the_pack_that_it_awaits_has_come() {
        for (language, first) in [(Language::ENGLISH, "home"), (Language::of_tag("zh").unwrap(), "zh")] {
            let arguments = all_set_to(Argument::Count(2), language);
            let with =
                |second: &str| Messages::without(language, Absent::those(|name| name != first && name != second));
            let (mut at_first, mut at_last, mut later) = (with(first), Messages::new(language), HashMap::new());
            for key in keys(language) {
                let mut text = at_first.get(key, &arguments);
                if let Some(pack) = at_first.awaited_pack.take() {
                    assert!(text.is_empty());
                    text = later.entry(pack).or_insert_with(|| with(pack)).get(key, &arguments);
                }
                assert_eq!(text, at_last.get(key, &arguments), "{key}");
            }
        }
    }
}
