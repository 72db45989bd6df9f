//! Why one turn is better than another: the idea of the game in which it gains the most.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A written position can score more, and that could not be weighed without overflow.
const LARGEST_COUNT: u64 = 1 << 40;

/// Something that can be counted about a turn, by the rules alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// It names the messages `why-IDEA`, `versus-IDEA` and `habit-IDEA`.
    pub idea: &'static str,
    pub count: u64,
    /// How much one more matters. It is negative where fewer is better, and 0 where the count cannot be known.
    pub weight: i64,
    /// What it is about, in the game's own numbering, such as a kind of tile.
    pub subject: Option<u32>,
}

impl Fact {
    pub fn new(idea: &'static str, count: impl TryInto<u64>, weight: i64) -> Self {
        Self { idea, count: count.try_into().unwrap_or(0).min(LARGEST_COUNT), weight, subject: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub idea: Cow<'static, str>,
    /// The number for the turn that it speaks for.
    pub count: u64,
    /// The same for the turn that was played instead.
    pub played_count: Option<u64>,
    pub subject: Option<u32>,
}

impl Reason {
    /// For when the gain lies too deep for any one fact.
    pub const OUTLOOK: Self = Self::plain("outlook", 0);
    /// Nothing helps, so there is no turn to point at.
    pub const HOPELESS: Self = Self::plain("hopeless", 0);
    /// In a puzzle, a turn that is not known to win is no help either.
    pub const NO_WIN_FOUND: Self = Self::plain("no-win-found", 0);

    pub const fn plain(idea: &'static str, count: u64) -> Self {
        Self { idea: Cow::Borrowed(idea), count, played_count: None, subject: None }
    }

    /// The fact in which a turn stands furthest above the mean of its rivals, and by how much.
    pub fn against_rivals(facts: &[Fact], rivals: &[Vec<Fact>]) -> (Self, i64) {
        let lead = |index: usize| {
            let gains = rivals.iter().map(|rival| facts[index].count as i64 - rival[index].count as i64);
            facts[index].weight * gains.sum::<i64>() / rivals.len().max(1) as i64
        };
        match super::best(0..facts.len(), |index| lead(*index)).filter(|index| lead(*index) > 0) {
            Some(index) => (Self::of(facts[index]), lead(index)),
            None => (Self::OUTLOOK, 0),
        }
    }

    /// The fact in which the better turn gains the most over the played one.
    pub fn against_played(better: &[Fact], played: &[Fact]) -> Self {
        let gain = |(better, played): &(&Fact, &Fact)| better.weight * (better.count as i64 - played.count as i64);
        match super::best(better.iter().zip(played).filter(|(_, played)| played.weight != 0), gain)
            .filter(|pair| gain(pair) > 0)
        {
            Some((better, played)) => Self { played_count: Some(played.count), ..Self::of(*better) },
            None => Self::OUTLOOK,
        }
    }

    fn of(fact: Fact) -> Self {
        Self { subject: fact.subject, ..Self::plain(fact.idea, fact.count) }
    }
}
