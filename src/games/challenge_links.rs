//! Between a game and the challenge that stands for it.

use super::{GameSlot, levels};
use crate::play::challenge_link::ChallengeLink;
use crate::play::record::{ReadError, Record};
use crate::play::session::AnySession;
use crate::rules::{Source, Status};

/// To do better than this game has done so far.
pub fn of_game(session: &dyn AnySession, is_aided: bool) -> ChallengeLink {
    let header = session.header();
    let start = match levels::find(header) {
        Some(_) => Record { level: header.level.clone(), ..Record::dealt(&header.game, header.mode.as_deref(), 0) },
        None => Record { assisted: false, ..header.clone() },
    };
    // The points of a level that was not won are nothing to beat.
    let has_result =
        if session.mode().sets_tasks() { session.status() == Status::Won } else { session.moves_made() > 0 };
    ChallengeLink { start, claim: session.rank().filter(|_| has_result), is_aided }
}

/// Refuses a game or mode that is unknown, and a result of a kind that the mode does not have.
pub fn check(challenge: &ChallengeLink) -> Result<(), ReadError> {
    let mode = GameSlot::named(&challenge.start.game, challenge.start.mode.as_deref())?.mode();
    match challenge.claim {
        Some(rank) if mode.source == Source::Deal && mode.race != (rank < 0) => Err(ReadError::Damaged),
        _ => Ok(()),
    }
}
