//! The medals that the player holds. They are read from the bests, so past play counts and devices agree.

use super::{App, CurrentGame};
use crate::games::medals::{Ladder, Medal};
use crate::games::{GAMES, GameSlot};

impl App {
    /// The highest that is held in a mode.
    pub fn medal(&self, slot: GameSlot) -> Option<Medal> {
        Ladder::of(slot)?.earned_by(self.best_rank(slot)?)
    }

    /// Every mode that has medals, with the highest that is held there.
    pub fn medals(&self) -> impl Iterator<Item = (GameSlot, Option<Medal>)> {
        let slots = GAMES.iter().flat_map(|game| game.slots().map(move |slot| GameSlot { game, slot }));
        slots.filter(|slot| Ladder::of(*slot).is_some()).map(|slot| (slot, self.medal(slot)))
    }

    /// Each medal counts with those below it.
    pub fn medals_won(&self) -> u64 {
        self.medals().filter_map(|(_, held)| held).map(|medal| medal as u64 + 1).sum()
    }

    /// The medal that a finished game has earned, if no other game has earned it.
    pub fn new_medal(&self, current: &CurrentGame) -> Option<Medal> {
        let ladder = current.ladder().filter(|_| !current.origin().is_helped())?;
        let earned = ladder.earned_by(current.session().rank()?)?;
        let history = self.history(current.slot());
        let mut bests = history.standing().best.iter().map(|index| &history.entries()[*index]);
        let other = bests.find(|entry| entry.id != current.info.id).and_then(|entry| ladder.earned_by(entry.rank?));
        (Some(earned) > other).then_some(earned)
    }
}

impl CurrentGame {
    /// The medals of its mode, if it is a game that the history will rank.
    pub fn ladder(&self) -> Option<Ladder> {
        Ladder::of(self.slot()).filter(|_| self.session().header().position.is_none() && !self.is_only_looked_at())
    }
}
