//! Starting a game against a ghost.

use super::{App, CurrentGame};
use crate::games::{self, GameSlot, Splits};
use crate::play::ghost::{Ghost, Racer};
use crate::play::origin::Origin;
use crate::play::record::Record;
use crate::play::save::SaveInfo;
use crate::play::share;

impl App {
    /// The result to beat comes from playing the ghost's moves, so it cannot be claimed.
    pub fn race(&mut self, racer: Racer, record: Record) {
        let session = match games::open(record) {
            Ok(session) => session,
            Err(error) => return self.cannot_open(&error),
        };
        let start = Record { assisted: false, ..session.header().clone() };
        let origin = Origin { rival: session.rank(), ..Origin::default() };
        // A match has its other well already.
        let ghost = (!session.mode().has_opponent).then(|| Ghost::new(racer, &session.record()));
        self.start_as(start, SaveInfo { origin, ghost, ..SaveInfo::default() });
        if matches!(racer, Racer::Bot(_)) {
            self.note_solution_seen(session.header());
        }
    }

    /// The best game without help that can still be watched, other than the one with this id.
    pub fn best_replay(&self, slot: GameSlot, except: Option<u64>) -> Option<Record> {
        let history = self.history(slot);
        let bests = history.standing().best.iter().map(|index| &history.entries()[*index]);
        let code = bests.filter(|entry| Some(entry.id) != except).find_map(|entry| entry.replay.as_deref())?;
        share::read_game_code(code).ok()
    }

    /// For a race against the clock: against its ghost, or else against the player's best.
    pub fn splits_of(&self, current: &CurrentGame) -> Option<Splits> {
        current.session().progress()?;
        let other = match &current.info.ghost {
            Some(ghost) => ghost.record().ok()?,
            None => self.best_replay(current.slot(), Some(current.info.id))?,
        };
        let mut splits = Splits::against(&*games::open(other).ok()?);
        splits.follow(current.session());
        Some(splits)
    }
}
