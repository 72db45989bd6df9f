//! What the keys of this device's keyboard type, as far as their presses have shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Key, KeyPhase, Keystroke};

/// What an English keyboard has on the keys that are neither letters nor digits.
const PUNCTUATION: [(&str, char); 12] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("IntlBackslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

/// Where QWERTZ and AZERTY have their letters. One such key gives the others away before they are pressed.
const FAMILIES: [&[(&str, char)]; 2] = [
    &[("KeyY", 'z'), ("KeyZ", 'y')],
    &[("KeyQ", 'a'), ("KeyA", 'q'), ("KeyW", 'z'), ("KeyZ", 'w'), ("Semicolon", 'm'), ("KeyM", ',')],
];

/// The key of each character that is not where an English keyboard has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyboardLayout(BTreeMap<String, Key>);

impl KeyboardLayout {
    pub fn is_english(&self) -> bool {
        self.0.is_empty()
    }

    /// In lower case. `None` for a key that types nothing.
    pub fn character_of(&self, key: Key) -> Option<char> {
        self.learnt(key).or_else(|| english_character(key))
    }

    /// Whether a press shows something that is not known yet.
    pub fn is_news(&self, stroke: &Keystroke) -> bool {
        plain_character(stroke).is_some_and(|typed| Some(typed) != self.character_of(stroke.key))
    }

    pub fn learn(&mut self, stroke: &Keystroke) {
        let Some(typed) = plain_character(stroke).filter(|_| self.is_news(stroke)) else { return };
        // A key that has changed means that the whole layout has.
        if self.learnt(stroke.key).is_some() {
            self.0.clear();
        }
        let seen = [(stroke.key.code(), typed)];
        let family = FAMILIES.into_iter().find(|family| family.contains(&seen[0]));
        for &(code, character) in family.unwrap_or(&seen) {
            let key = Key::named(code);
            self.0.retain(|_, known| *known != key);
            if english_character(key) != Some(character) {
                self.0.insert(character.into(), key);
            }
        }
    }

    fn learnt(&self, key: Key) -> Option<char> {
        let (text, _) = self.0.iter().find(|(_, known)| **known == key)?;
        text.chars().next().filter(can_be_shown)
    }
}

/// What a key of the main block typed with no modifier.
fn plain_character(stroke: &Keystroke) -> Option<char> {
    english_character(stroke.key)?;
    stroke.letter.filter(can_be_shown).filter(|_| stroke.phase == KeyPhase::Down && !stroke.shift && !stroke.control)
}

/// The font has Latin-1. Keyboards for other scripts print the English letters too.
fn can_be_shown(character: &char) -> bool {
    matches!(character, '!'..='~' | '¡'..='ÿ')
}

/// Only Latin-1 has its case changed, so that the page need not fetch Unicode's tables. ß, ÿ and µ have no capital there.
pub fn capital(character: char) -> char {
    match character {
        'à'..='ö' | 'ø'..='þ' => char::from(character as u8 - b' '),
        _ => character.to_ascii_uppercase(),
    }
}

/// The reverse of [`capital`].
pub fn lower_case(character: char) -> char {
    match character {
        'À'..='Ö' | 'Ø'..='Þ' => char::from(character as u8 + b' '),
        _ => character.to_ascii_lowercase(),
    }
}

fn english_character(key: Key) -> Option<char> {
    let code = key.code();
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")).map(str::as_bytes) {
        Some(&[character]) => Some(char::from(character).to_ascii_lowercase()),
        _ => PUNCTUATION.iter().find(|(known, _)| *known == code).map(|(_, character)| *character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_changes_as_in_unicode_within_latin_1() {
        for character in '!'..='ÿ' {
            assert!(character.to_lowercase().eq([lower_case(character)]));
            assert!(character.to_uppercase().eq([capital(character)]) || "ßÿµ".contains(capital(character)));
        }
    }
}
