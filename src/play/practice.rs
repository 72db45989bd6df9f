//! The player's own mistakes, which come back at growing intervals until they are got right.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::Duration;

use super::daily::Day;
use super::record::{ReadError, Record, parse_versioned};
use super::{share, stable_hash};
use crate::rules::MAX_NUMBER;

const VERSION: u64 = 1;
/// The days until a card comes back, by the right answers in a row so far. One more, and it is learnt.
const INTERVALS: [i64; 4] = [1, 2, 5, 14];
pub const MOST_CARDS_A_GAME: usize = 20;
/// Learnt cards are remembered, so that a review or another device does not bring them back.
const MOST_LEARNT: usize = 300;
/// In characters. It keeps the deck small, and holds some thousand turns.
const LONGEST_CODE: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: u64,
    pub game: String,
    /// The game up to and with the mistake. It is empty once the card is learnt.
    pub code: String,
    /// Right answers in a row.
    pub streak: u8,
    pub due: Day,
    /// Seconds since 1970, as is `answered`.
    pub added: i64,
    /// 0 until it has been tried.
    pub answered: i64,
}

impl Card {
    /// For the last turn of a record. `None` if the game is too long.
    pub fn new(record: &Record, today: Day, now: i64) -> Option<Self> {
        let record = Record { assisted: false, save: None, ..record.clone() };
        let id = stable_hash(record.to_json().as_bytes()) & MAX_NUMBER;
        let code = Some(share::shortest_game_code(&record)).filter(|code| code.len() <= LONGEST_CODE)?;
        Some(Self { id, game: record.game, code, streak: 0, due: today, added: now, answered: 0 })
    }

    pub fn is_learnt(&self) -> bool {
        self.code.is_empty()
    }

    /// As it is after an answer.
    pub fn answered(&self, is_right: bool, today: Day, now: i64) -> Self {
        let streak = if is_right { self.streak.saturating_add(1) } else { 0 };
        let interval = INTERVALS.get(usize::from(streak));
        Self {
            code: if interval.is_some() { self.code.clone() } else { String::new() },
            streak,
            due: Day(today.0.saturating_add(Duration::days(*interval.unwrap_or(&0)))),
            // A clock that has been set back must not make this answer look older than the last.
            answered: now.max(self.answered.saturating_add(1)),
            ..self.clone()
        }
    }

    pub fn given_up(&self, now: i64) -> Self {
        Self { code: String::new(), answered: now.max(self.answered.saturating_add(1)), ..self.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck(BTreeMap<u64, Card>);

#[derive(Serialize, Deserialize)]
struct DeckFile {
    version: Option<u64>,
    cards: Vec<Card>,
}

impl Deck {
    pub fn parse(json: &[u8]) -> Result<Vec<Card>, ReadError> {
        Ok(parse_versioned(json, VERSION, |file: &DeckFile| file.version)?.cards)
    }

    pub fn to_json(&self) -> String {
        let file = DeckFile { version: Some(VERSION), cards: self.cards().cloned().collect() };
        serde_json::to_string(&file).expect("a deck has only string keys")
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.0.values()
    }

    pub fn card(&self, id: u64) -> Option<&Card> {
        self.0.get(&id)
    }

    pub fn to_learn<'a>(&'a self, game: &str) -> impl Iterator<Item = &'a Card> {
        self.cards().filter(move |card| card.game == game && !card.is_learnt())
    }

    pub fn due<'a>(&'a self, game: &str, today: Day) -> impl Iterator<Item = &'a Card> {
        self.to_learn(game).filter(move |card| card.due <= today)
    }

    /// Of two copies of a card, the one that was answered later is kept. Returns whether anything changed.
    pub fn merge(&mut self, cards: impl IntoIterator<Item = Card>) -> bool {
        let before = self.clone();
        for card in cards.into_iter().filter(|card| card.code.len() <= LONGEST_CODE && card.game.len() <= 64) {
            let is_newer =
                |known: &Card| (card.answered, card.streak, known.added) > (known.answered, known.streak, card.added);
            if self.0.get(&card.id).is_none_or(is_newer) {
                self.0.insert(card.id, card);
            }
        }
        self.drop_the_oldest();
        *self != before
    }

    fn drop_the_oldest(&mut self) {
        let mut newest_first: Vec<_> = std::mem::take(&mut self.0).into_values().collect();
        newest_first.sort_by_key(|card| std::cmp::Reverse((card.added, card.id)));
        let (mut learnt, mut to_learn) = (0, BTreeMap::<String, usize>::new());
        for card in newest_first {
            let (count, most) = match card.is_learnt() {
                true => (&mut learnt, MOST_LEARNT),
                false => (to_learn.entry(card.game.clone()).or_default(), MOST_CARDS_A_GAME),
            };
            *count += 1;
            if *count <= most {
                self.0.insert(card.id, card);
            }
        }
    }
}
