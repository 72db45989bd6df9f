//! One game's bot, behind `dyn`.

use super::BOTS;
use super::definition::Opened;
use super::search::{self, Question, Task};
use crate::bots::{Bot, Effort, Strength, with_own_opponent};
use crate::play::record::{ReadError, Record};
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status};

/// The records that these take have any level's position filled in.
pub struct BotDefinition {
    game: &'static str,
    pub(super) autoplay: fn(Record, Strength, usize) -> Opened<dyn AnySession>,
    pub(super) begin_search: fn(Question, Record, Effort) -> Opened<dyn Task>,
}

impl BotDefinition {
    pub(super) const fn of<B: Bot>() -> Self {
        Self {
            game: B::Rules::NAME,
            autoplay: autoplay::<B>,
            begin_search: |question, record, effort| Ok(search::begin::<B>(question, Session::open(record)?.0, effort)),
        }
    }

    pub(super) fn of_game(name: &str) -> Result<&'static Self, ReadError> {
        BOTS.iter().find(|bot| bot.game == name).ok_or(ReadError::Foreign)
    }
}

fn autoplay<B: Bot>(record: Record, strength: Strength, most_turns: usize) -> Opened<dyn AnySession> {
    let (mut session, _rejected) = Session::<B::Rules>::open(record)?;
    let mut bot = B::default();
    while session.status() == Status::Playing && session.turn() < most_turns {
        let before = session.turn();
        let turn = bot.turn(session.rules(), strength);
        for step in with_own_opponent::<B>(session.rules(), turn) {
            // A clock can end the game in the middle of a turn, and a record can reach its limit.
            _ = session.step(step, &mut Events::ignored());
        }
        if session.turn() == before {
            break;
        }
    }
    Ok(Box::new(session))
}
