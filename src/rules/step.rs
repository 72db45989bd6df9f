//! A move as a record writes it: a verb and its words.

use std::fmt;
use std::num::IntErrorKind;
use std::str::SplitWhitespace;

use super::{Rules, quoted};

const MAX_WAIT: u32 = 3_600_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Step<M> {
    Wait(u32),
    Move(M),
}

impl<M> Step<M> {
    pub fn parse<R: Rules<Move = M>>(text: &str) -> Result<Self, String> {
        let mut words = MoveWords(text.split_whitespace());
        let step = match words.0.next().ok_or("it is empty")? {
            "wait" => {
                let milliseconds = u32::try_from(words.integer()?).ok().filter(|wait| *wait <= MAX_WAIT);
                Self::Wait(milliseconds.ok_or_else(|| format!("a wait is 0 to {MAX_WAIT} milliseconds"))?)
            }
            verb => Self::Move(R::parse_move(verb, &mut words)?),
        };
        words.0.next().map_or(Ok(step), |extra| Err(format!("{} is one word too many", quoted(extra))))
    }

    /// The first move among some steps.
    pub fn first_move(steps: &[Self]) -> Option<&M> {
        steps.iter().find_map(|step| if let Self::Move(chosen) = step { Some(chosen) } else { None })
    }

    /// Adds `next` to this step if both are waits that can be written as one.
    pub fn absorb(&mut self, next: &Self) -> bool {
        match (self, next) {
            (Self::Wait(first), Self::Wait(second)) if *first + second <= MAX_WAIT => {
                *first += second;
                true
            }
            _ => false,
        }
    }
}

impl<M: fmt::Display> fmt::Display for Step<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wait(milliseconds) => write!(f, "wait {milliseconds}"),
            Self::Move(chosen) => chosen.fmt(f),
        }
    }
}

/// The words after a verb.
pub struct MoveWords<'a>(SplitWhitespace<'a>);

impl<'a> MoveWords<'a> {
    pub fn word(&mut self) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| "a word is missing".into())
    }

    /// The words that remain, which must be from one to `most` integers.
    pub fn integers(&mut self, most: usize) -> Result<Vec<i32>, String> {
        (0..self.0.clone().take(most).count().max(1)).map(|_| self.integer()).collect()
    }

    /// A huge integer is still an integer: it saturates, and the rules reject it as off the board.
    pub fn integer(&mut self) -> Result<i32, String> {
        let word = self.word()?;
        word.parse().or_else(|error: std::num::ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow if word[1..].bytes().all(|byte| byte.is_ascii_digit()) => Ok(i32::MAX),
            IntErrorKind::NegOverflow if word[1..].bytes().all(|byte| byte.is_ascii_digit()) => Ok(i32::MIN),
            _ => Err(format!("{} is not an integer", quoted(word))),
        })
    }
}
