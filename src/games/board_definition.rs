//! One game's rules and view, behind `dyn`.

use super::definition::Opened;
use super::live_board::{LiveBoard, LiveGame};
use super::replay_board::{ReplayBoard, ReplayedGame};
use super::{BOARDS, GameDefinition, levels};
use crate::bots::Bot;
use crate::play::record::{ReadError, Record};
use crate::play::session::{AnySession, Session};
use crate::rules::Rules;
use crate::rules::daily_challenge::DailyChallenges;
use crate::views::{EditorDefinition, Opponents, View};

/// A session, and the indexes of the record's moves that were rejected.
pub type Played = (Box<dyn AnySession>, Vec<usize>);

pub struct BoardDefinition {
    game: &'static str,
    pub(super) editor: Option<EditorDefinition>,
    pub(super) opponents: Option<&'static Opponents>,
    pub(super) daily_challenges: &'static DailyChallenges,
    pub(super) play: fn(Record) -> Result<Played, ReadError>,
    pub(super) open_board: fn(Record, &[String]) -> Opened<dyn LiveBoard>,
    pub(super) open_replay: fn(Record) -> Opened<dyn ReplayBoard>,
}

impl BoardDefinition {
    pub(super) const fn of<V: View, B: Bot<Rules = V::Rules>>() -> Self {
        Self {
            game: V::Rules::NAME,
            editor: V::EDITOR,
            opponents: V::OPPONENTS,
            daily_challenges: V::Rules::DAILY_CHALLENGES,
            play: |record| {
                let (session, rejected) = Session::<V::Rules>::open(with_level::<V::Rules>(record)?)?;
                Ok((Box::new(session), rejected))
            },
            open_board: |record, undone| Ok(Box::new(LiveGame::<V, B>::new(open_session(record)?, undone))),
            open_replay: |record| Ok(Box::new(ReplayedGame::<V>::new(open_session(record)?))),
        }
    }

    pub(super) fn of_game(name: &str) -> Result<&'static Self, ReadError> {
        let game = GameDefinition::named(name)?;
        BOARDS.iter().find(|board| board.game == game.name).ok_or(ReadError::Foreign)
    }
}

/// Gives a record that only names a level, by its id or its number, that level's position.
fn with_level<R: Rules>(record: Record) -> Result<Record, ReadError> {
    let is_level = match &record.mode {
        Some(name) => R::MODES.iter().any(|(_, mode)| mode.has_levels() && mode.name == name),
        None => record.level.is_some(),
    };
    if is_level && record.position.is_none() { levels::fill_in(record) } else { Ok(record) }
}

fn open_session<R: Rules>(record: Record) -> Result<Session<R>, ReadError> {
    let (session, _rejected) = Session::open(with_level::<R>(record)?)?;
    Ok(session)
}
