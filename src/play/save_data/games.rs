//! Saving games, and keeping those that others displace.

use std::cmp::Reverse;

use super::pending::Urgency;
use super::{SaveData, Stored, names};
use crate::play::record::{ReadError, Record};
use crate::play::save::{Displaced, Save, SaveInfo};
use crate::play::slot::Slot;
use crate::rules::Status;

/// In each mode, this many displaced games stay playable.
pub const MOST_UNFINISHED: usize = 20;

impl<Settings: Stored> SaveData<Settings> {
    pub fn save_in(&self, game: &str, slot: Slot, level: Option<&str>) -> Option<&Save> {
        self.saves.values().find(|save| save.is_of(game, slot) && save.info.origin.level() == level)
    }

    /// Of a mode with levels, there can be one for each level.
    pub fn latest_save_in(&self, game: &str, slot: Slot) -> Option<&Save> {
        let saves = self.saves.values().filter(|save| save.is_of(game, slot));
        saves.max_by_key(|save| (save.can_be_continued(), save.info.played))
    }

    /// The game that Continue leads to.
    pub fn latest_to_continue(&self) -> Option<&Save> {
        self.saves.values().filter(|save| save.can_be_continued()).max_by_key(|save| save.info.played)
    }

    /// A mode's displaced games, in no order.
    pub fn unfinished<'a>(&'a self, game: &'a str, slot: Slot) -> impl Iterator<Item = &'a Save> {
        self.displaced.values().filter(move |save| save.is_of(game, slot) && save.status == Status::Playing)
    }

    /// Stores a game that has just been started or taken up. Returns the game in progress that it displaced.
    pub fn begin(&mut self, save: Save) -> Option<Save> {
        let name = names::of_save(&save);
        let old = self.saves.remove(&name).filter(|old| old.status != Status::Playing || !save.has_passed(old));
        let displaced = old.and_then(|old| self.displace(old));
        let game = save.header.game.clone();
        let slot = save.slot;
        self.remove_finished_levels(&game, slot);
        self.keep(save);
        self.tidy(&game, slot);
        displaced
    }

    /// Stores the open game after a change.
    pub fn keep(&mut self, save: Save) {
        let name = names::of_save(&save);
        let id = save.info.id;
        if save.status != Status::Playing {
            self.add_result(&save);
        }
        self.pending.add_as(&name, Urgency::GameInHand);
        if let Some(old) = self.saves.insert(name, save)
            && (old.status != Status::Playing || old.info.id != id)
        {
            self.displace(old);
        }
    }

    /// Adds the result of a save that has been opened by hand, if it has one.
    pub fn recover_result(&mut self, record: &Record, info: &SaveInfo) -> Result<(), ReadError> {
        let save = Save::of(&*(self.catalog.open)(record.clone())?, info);
        if save.status != Status::Playing {
            self.add_result(&save);
        }
        Ok(())
    }

    /// The player wants it no longer. It still counts as a game that was played.
    pub fn drop_unfinished(&mut self, save: &Save) {
        let is_it = |other: &Save| other.info == save.info && other.turns == save.turns;
        if let Some(name) = self.displaced.iter().find(|(_, other)| is_it(other)).map(|(name, _)| name.clone()) {
            self.give_up(&name, Urgency::First);
        }
    }

    /// Returns whether the result is new.
    pub(super) fn add_result(&mut self, save: &Save) -> bool {
        let Some((game, slot)) = (self.catalog.find_slot)(&save.header.game, save.slot.name()) else { return false };
        self.add_entry(game, slot, save.entry()).is_new
    }

    /// Takes care of a game whose file is about to be written over. Returns it if it is kept as unfinished.
    pub(super) fn displace(&mut self, old: Save) -> Option<Save> {
        if old.is_in_progress() {
            return Some(self.put_aside(old, self.now, Urgency::Displaced));
        }
        // Until the history has been written, this file is all that holds the result.
        if old.status != Status::Playing && self.pending.contains(&names::history(&old.header.game, old.slot)) {
            self.put_aside(old, self.now, Urgency::Displaced);
        }
        None
    }

    /// Stores a game among the displaced, unless it has been there, as having been displaced at this time.
    pub(super) fn put_aside(&mut self, mut save: Save, time: i64, urgency: Urgency) -> Save {
        if save.info.displaced.is_none() && save.status == Status::Playing && save.slot.is_endless() {
            save.note_copy();
            self.add_result(&save);
            save.info.earlier_entries = save.info.earlier_entries.saturating_add(1);
        }
        // Those that are displaced here keep their order, whatever the clock does.
        let times = self.unfinished(&save.header.game, save.slot).filter_map(displaced_at);
        let after_the_rest =
            times.max().filter(|_| time == self.now).map_or(time, |last| time.max(last.saturating_add(1)));
        let at = displaced_at(&save).unwrap_or(after_the_rest);
        save.info.displaced = Some(Displaced { at, status: save.status, rank: save.rank, turns: save.turns });
        let name = names::displaced(&save);
        self.pending.add_as(&name, urgency);
        self.displaced.insert(name, save.clone());
        save
    }

    /// Whether some game or result that is already kept has passed through this line.
    pub(super) fn is_superseded(&self, line: &Save, except: Option<&str>) -> bool {
        let mut others = self.saves.iter().chain(&self.displaced).filter(|(name, _)| Some(name.as_str()) != except);
        let has_passed = |other: &Save| other.status == Status::Playing && other.has_passed(line);
        others.any(|(_, other)| other.is_of(&line.header.game, line.slot) && has_passed(other)) || self.has_ended(line)
    }

    pub(super) fn has_ended(&self, line: &Save) -> bool {
        self.history(&line.header.game, line.slot).of_game(line.info.id).any(|entry| line.has_ended_in(entry))
    }

    /// Removes a mode's displaced games that have been superseded, and then all but the newest.
    pub(super) fn tidy(&mut self, game: &str, slot: Slot) {
        let is_here = |(_, save): &(&String, &Save)| save.is_of(game, slot) && save.status == Status::Playing;
        let mut newest_first: Vec<_> = self
            .displaced
            .iter()
            .filter(is_here)
            .map(|(name, save)| (Reverse(displaced_at(save)), name.clone()))
            .collect();
        newest_first.sort();
        // A game goes only once those that push it out have been stored.
        let urgency = if self.pending.has_displaced_for_later() { Urgency::Last } else { Urgency::GameInHand };
        let mut kept = 0;
        for (_, name) in newest_first {
            if self.is_superseded(&self.displaced[&name], Some(&name)) {
                self.displaced.remove(&name);
                self.pending.move_to(&name, Urgency::Last);
            } else if kept == MOST_UNFINISHED {
                self.give_up(&name, urgency);
            } else {
                kept += 1;
            }
        }
    }

    fn give_up(&mut self, name: &str, urgency: Urgency) {
        let Some(save) = self.displaced.remove(name) else { return };
        self.pending.move_to(name, urgency);
        self.count_as_left(&save);
    }

    /// Enters a game in the history as one that was left, unless it has an entry.
    pub fn count_as_left(&mut self, save: &Save) {
        if save.info.earlier_entries == 0
            && let Some((game, slot)) = (self.catalog.find_slot)(&save.header.game, save.slot.name())
        {
            self.add_entry(game, slot, save.entry_without_replay());
        }
    }

    /// A finished level's file is wanted only while its result is on show.
    fn remove_finished_levels(&mut self, game: &str, slot: Slot) {
        let is_finished = |_: &String, save: &mut Save| save.is_of(game, slot) && save.status != Status::Playing;
        let finished: Vec<_> = self.saves.extract_if(.., is_finished).collect();
        for (name, save) in finished {
            self.displace(save);
            self.pending.move_to(&name, Urgency::Last);
        }
    }
}

fn displaced_at(save: &Save) -> Option<i64> {
    Some(save.info.displaced?.at)
}
