//! Puts arguments into Fluent messages. It knows variables, strings, other messages, and choices by name or number.
//!
//! `fluent-bundle` knows the rest of Fluent too, but brings the page every language's plurals and a parser of
//! fractions. A test holds this to its results.

use std::collections::HashMap;
use std::fmt::Write;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode;

/// What can be put into a message.
#[derive(Clone, Copy, Hash)]
pub enum Argument<'a> {
    /// A number that the grammar may depend on.
    Count(u64),
    Text(&'a str),
}

pub type Arguments<'a> = [(&'static str, Argument<'a>)];

pub struct Bundle {
    patterns: HashMap<&'static str, Pattern<&'static str>>,
    /// Whether the language has the plural form `one`.
    has_singular: bool,
}

impl Bundle {
    pub fn new(has_singular: bool) -> Self {
        Self { patterns: HashMap::new(), has_singular }
    }

    pub fn add(&mut self, source: &'static str) {
        for entry in parse_runtime(source).unwrap_or_else(|(readable, _)| readable).body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                self.patterns.insert(message.id.name, pattern);
            }
        }
    }

    /// `None` if there is no such message.
    pub fn format(&self, key: &str, arguments: &Arguments) -> Option<String> {
        let mut text = String::new();
        self.write(self.patterns.get(key)?, arguments, &mut text);
        Some(text)
    }

    fn write(&self, pattern: &Pattern<&str>, arguments: &Arguments, text: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable { expression } => {
                    let written = self.write_expression(expression, arguments, text);
                    debug_assert!(written.is_some(), "{expression:?} is unknown, or lacks an argument");
                }
            }
        }
    }

    fn write_expression(&self, expression: &Expression<&str>, arguments: &Arguments, text: &mut String) -> Option<()> {
        let argument = |name: &str| arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| *value);
        match expression {
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                self.write(&self.choose(variants, argument(id.name)?)?.value, arguments, text);
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => match argument(id.name)? {
                Argument::Count(count) => write!(text, "{count}").ok()?,
                Argument::Text(value) => text.push_str(value),
            },
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.write(self.patterns.get(id.name)?, arguments, text);
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => unescape_unicode(text, value).ok()?,
            _ => return None,
        }
        Some(())
    }

    fn choose<'a, 's>(&self, variants: &'a [Variant<&'s str>], by: Argument) -> Option<&'a Variant<&'s str>> {
        let fits = |variant: &&Variant<&str>| match (&variant.key, by) {
            (VariantKey::Identifier { name }, Argument::Text(text)) => *name == text,
            (VariantKey::Identifier { name }, Argument::Count(1)) if self.has_singular => *name == "one",
            (VariantKey::Identifier { name }, Argument::Count(_)) => *name == "other",
            (VariantKey::NumberLiteral { value }, Argument::Count(count)) => value.parse() == Ok(count),
            (VariantKey::NumberLiteral { .. }, Argument::Text(_)) => false,
        };
        variants.iter().find(fits).or_else(|| variants.iter().find(|variant| variant.default))
    }
}
