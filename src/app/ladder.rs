//! How far the player has climbed a ladder of opponents. It is read from the history, so it merges as that does.

use super::{App, CurrentGame, Go, Place, ReplayKind};
use crate::games::{self, GameSlot};
use crate::play::origin::Origin;
use crate::play::record::Record;
use crate::play::save::SaveInfo;
use crate::views::{MatchScore, Opponents};

/// The player's victories over one opponent.
#[derive(Clone, Copy, Default)]
pub struct Victories {
    /// The best of those without help.
    pub best: Option<MatchScore>,
    pub has_assisted: bool,
}

pub struct Climb {
    /// From rung 1 up.
    rungs: Vec<Victories>,
}

impl Climb {
    pub fn on(&self, rung: usize) -> Victories {
        self.rungs[rung - 1]
    }

    /// 0 if nobody has been beaten.
    pub fn highest(&self) -> usize {
        self.rungs.iter().rposition(|victories| victories.best.is_some()).map_or(0, |index| index + 1)
    }

    /// The one above the highest beaten, or from the top, the lowest that was passed over.
    pub fn next(&self) -> Option<usize> {
        let passed_over = || self.rungs.iter().position(|victories| victories.best.is_none()).map(|index| index + 1);
        Some(self.highest() + 1).filter(|rung| *rung <= self.rungs.len()).or_else(passed_over)
    }
}

impl CurrentGame {
    /// That of its opponent, if it has one.
    pub fn rung(&self) -> Option<usize> {
        let session = self.session();
        (games::opponents_of(session.mode())?.rung_of_options)(session.header().options.as_deref())
    }
}

impl App {
    pub fn climb(&self, slot: GameSlot, opponents: &Opponents) -> Climb {
        let mut rungs = vec![Victories::default(); opponents.top_rung];
        for entry in self.history(slot).entries() {
            let Some(victory) = entry.rank.and_then(opponents.victory_of_rank) else { continue };
            let victories = &mut rungs[victory.rung - 1];
            if entry.origin.is_helped() {
                victories.has_assisted = true;
            } else if victories.best.is_none_or(|best| victory.losses < best.losses) {
                victories.best = Some(victory);
            }
        }
        Climb { rungs }
    }

    /// The rung of the match that is in progress.
    pub fn rung_in_progress(&self, slot: GameSlot, opponents: &Opponents) -> Option<usize> {
        let save = self.resumable(slot).filter(|save| save.can_be_continued())?;
        (opponents.rung_of_options)(save.header.options.as_deref())
    }

    /// Resumes the match against this opponent if it is in progress, or starts one.
    pub(super) fn play_opponent(&mut self, slot: GameSlot, rung: usize) {
        let Some(opponents) = games::opponents_of(slot.mode()) else { return };
        match self.resumable(slot).filter(|_| self.rung_in_progress(slot, opponents) == Some(rung)).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.deal_match(slot, rung),
        }
    }

    pub(super) fn deal_match(&mut self, slot: GameSlot, rung: usize) {
        let record = self.new_match(slot, rung);
        self.start(record, Origin::default());
    }

    pub(super) fn watch_bot_against(&mut self, slot: GameSlot, rung: usize) {
        let record = self.new_match(slot, rung);
        self.go(Go::Open(Place::replay(record, &SaveInfo::default(), ReplayKind::Bot)));
    }

    fn new_match(&mut self, slot: GameSlot, rung: usize) -> Record {
        let options = games::opponents_of(slot.mode()).and_then(|opponents| (opponents.options)(rung));
        Record { options, ..slot.deal(self.new_seed()) }
    }
}
