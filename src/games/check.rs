//! Plays a record that has come from outside, and finds what its reader should be told.

use std::fmt;

use super::GameDefinition;
use crate::play::record::{ReadError, Record};
use crate::play::session::AnySession;
use crate::play::slips::{GOALS, Keys, Slip};
use crate::rules::{JsonError, JsonFault, Status, quoted};

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Slip(Slip),
    Rejected { count: usize, moves: usize },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slip(slip) => write!(f, "the key {} is ignored: {}", quoted(&slip.key), slip.remedy),
            Self::Rejected { count: 1, moves } => write!(f, "1 of {moves} moves was rejected"),
            Self::Rejected { count, moves } => write!(f, "{count} of {moves} moves were rejected"),
        }
    }
}

pub struct Checked {
    pub session: Box<dyn AnySession>,
    /// The indexes of the moves that the rules forbade.
    pub rejected: Vec<usize>,
    pub warnings: Vec<Warning>,
}

/// For a link or a save, which must go on opening whatever it holds.
pub fn check_stored(record: Record) -> Result<Checked, ReadError> {
    let game = GameDefinition::named(&record.game)?;
    let slips = Keys::of(&record, game.position_keys, game.added_keys).slips();
    play(record, &slips)
}

/// For a file, which may have been written by hand. It is refused if a slip has taken away its level or its goal.
pub fn check_file(record: Record) -> Result<Checked, ReadError> {
    if record.save.is_some() {
        return check_stored(record);
    }
    let game = GameDefinition::named(&record.game)?;
    let keys = Keys::of(&record, game.position_keys, game.added_keys);
    let slips = keys.slips();
    let is_level = game.slot_named(record.mode.as_deref()).is_ok_and(|slot| game.mode_of(slot).has_levels());
    if record.position.is_none() && (is_level || record.level.is_some()) {
        refuse_slip_in("position", &slips)?;
    }
    // In a version that has no goals, `goals` is an unknown key like any other.
    if keys.could_have_goals() && !keys.has_a_goal() {
        refuse_slip_in(GOALS, &slips)?;
    }
    let level = record.level.clone();
    let checked = play(record, &slips).or_else(|error| {
        if matches!(
            error,
            ReadError::ImpossiblePosition(_) | ReadError::Json(JsonError { kind: JsonFault::MissingKey(_), .. })
        ) {
            refuse_slip_in("position", &slips)?;
        }
        Err(error)
    })?;
    let session = &checked.session;
    if session.status() != Status::Playing && session.turn() == 0 {
        refuse_slip_in("position", &slips)?;
    }
    if let Some(name) = level.filter(|_| session.header().position.is_none()) {
        let advice = format!("the mode {} has no levels, and no position is written", session.mode().name);
        return Err(ReadError::UnknownLevel { name, advice });
    }
    Ok(checked)
}

fn play(record: Record, slips: &[Slip]) -> Result<Checked, ReadError> {
    let moves = record.moves.len();
    let (session, rejected) = super::play(record)?;
    let mut warnings: Vec<_> = slips.iter().cloned().map(Warning::Slip).collect();
    if !rejected.is_empty() {
        warnings.push(Warning::Rejected { count: rejected.len(), moves });
    }
    Ok(Checked { session, rejected, warnings })
}

/// Fails on the first slip that was meant as `object`, or as a key within it.
fn refuse_slip_in(object: &str, slips: &[Slip]) -> Result<(), ReadError> {
    slips.iter().find(|slip| slip.is_in(object)).map_or(Ok(()), |slip| Err(ReadError::Slip(slip.clone())))
}
