//! Moves and their shorthand, as numbers.

use std::fmt;

use super::coder::{Context, Reader, Writer};
use crate::play::record::ReadError;

/// Later arguments share this one's context.
const LAST_INDEX: usize = 3;
const LONGEST_VERB: usize = 32;

/// A move, or shorthand for some.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// All the words before the integers, as in `skill bear`.
    pub verb: String,
    pub arguments: Vec<i32>,
}

impl Line {
    pub fn new(verb: &str, arguments: &[i32]) -> Self {
        Self { verb: verb.into(), arguments: arguments.into() }
    }

    pub fn of_move(written: &str) -> Self {
        let words: Vec<_> = written.split(' ').collect();
        let mut arguments: Vec<i32> = words[1..].iter().rev().map_while(|word| word.parse().ok()).collect();
        arguments.reverse();
        Self { verb: words[..words.len() - arguments.len()].join(" "), arguments }
    }

    /// For matching on.
    pub fn parts(&self) -> (&str, &[i32]) {
        (&self.verb, &self.arguments)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.verb)?;
        for argument in &self.arguments {
            write!(f, " {argument}")?;
        }
        Ok(())
    }
}

/// A verb is spelled out where it first comes, and numbered from then on.
pub fn write(lines: &[Line], writer: &mut Writer) {
    let mut verbs: Vec<&str> = Vec::new();
    let mut after = None;
    writer.number(Context::LineCount, lines.len() as u64);
    for line in lines {
        let verb = verbs.iter().position(|known| *known == line.verb).unwrap_or(verbs.len());
        writer.number(Context::Verb { after }, verb as u64);
        if verb == verbs.len() {
            writer.text(&line.verb);
            verbs.push(&line.verb);
        }
        writer.number(Context::ArgumentCount { verb }, line.arguments.len() as u64);
        for (index, argument) in line.arguments.iter().enumerate() {
            writer.signed(Context::Argument { verb, index: index.min(LAST_INDEX) }, (*argument).into());
        }
        after = Some(verb);
    }
}

pub fn read(reader: &mut Reader) -> Result<Vec<Line>, ReadError> {
    let mut verbs = Vec::new();
    let mut after = None;
    let mut lines = Vec::new();
    for _ in 0..reader.number(Context::LineCount)? {
        let verb = usize::try_from(reader.number(Context::Verb { after })?).map_err(|_| ReadError::Damaged)?;
        if verb == verbs.len() {
            verbs.push(reader.text()?);
        }
        let name = verbs.get(verb).filter(|name| name.len() <= LONGEST_VERB).ok_or(ReadError::Damaged)?;
        let mut arguments = Vec::new();
        for _ in 0..reader.number(Context::ArgumentCount { verb })? {
            let argument = reader.signed(Context::Argument { verb, index: arguments.len().min(LAST_INDEX) })?;
            arguments.push(argument.try_into().map_err(|_| ReadError::Damaged)?);
        }
        lines.push(Line { verb: name.clone(), arguments });
        after = Some(verb);
    }
    Ok(lines)
}
