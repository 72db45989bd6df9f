//! Starting rated puzzles, and passing them by.

use serde_json::Value;
use serde_json::value::to_raw_value;

use super::{App, Go, Place, Preparation};
use crate::games::GameSlot;
use crate::play::origin::{Deal, Origin};
use crate::play::record::Record;
use crate::play::save::{Save, SaveInfo};

impl App {
    pub(super) fn resume_or_make_puzzle(&mut self, slot: GameSlot) {
        match self.resumable(slot).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.make_puzzle(slot),
        }
    }

    pub(super) fn make_puzzle(&mut self, slot: GameSlot) {
        self.leave_rated_puzzle();
        self.go(Go::Open(Place::Preparing(Preparation::RatedPuzzle(slot))));
    }

    /// A puzzle that is given up is a miss, or the hard ones could all be skipped.
    pub(super) fn leave_rated_puzzle(&mut self) {
        self.interrupt_game();
        if let Some(current) =
            self.current.as_ref().filter(|current| current.origin().rating().is_some() && !current.is_over())
        {
            let info = SaveInfo { played: self.system.date.unix_timestamp(), ..current.info.clone() };
            self.save_data.count_as_left(&Save::of(current.session(), &info));
        }
        self.update_earned();
    }

    pub fn start_puzzle(&mut self, slot: GameSlot, position: &Value, solution: Vec<String>, rating: u32) {
        let record = Record { position: to_raw_value(position).ok(), ..slot.deal(0) };
        let origin = Origin { deal: Deal::Rated(rating), ..Origin::default() };
        self.start_as(record, SaveInfo { origin, solution, ..SaveInfo::default() });
    }
}
