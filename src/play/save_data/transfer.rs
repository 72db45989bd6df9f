//! Exporting a profile, and merging another device's.

use std::collections::BTreeSet;

use super::pending::Urgency;
use super::{SaveData, Stored, names};
use crate::play::history::Entry;
use crate::play::history::archive::{self, ENTRIES_A_BLOCK};
use crate::play::profile::{Damage, NamedEntry, Profile};
use crate::play::record::Record;
use crate::play::save::{Save, SaveInfo};
use crate::play::share;
use crate::play::slot::Slot;
use crate::rules::Status;

/// An export of more games than this packs those that have no replay.
pub(super) const MOST_PLAIN_ENTRIES: usize = 2000;

pub struct Imported {
    /// How many games are new or further on.
    pub games: u64,
    pub has_changed_deck: bool,
    pub damage: Damage,
}

impl<Settings: Stored> SaveData<Settings> {
    pub fn export(&mut self) -> Profile {
        // Each line remembers this copy, so that it is known for an old one if it comes back.
        for (name, save) in self.saves.iter_mut().chain(&mut self.displaced) {
            // A save may have noted this copy as it was loaded, and not been written since.
            if save.is_in_progress() && (save.note_copy() || !names::is_displaced(name)) {
                self.pending.add(name);
            }
        }
        let mut profile = self.histories_and_unfinished();
        profile.saves = self.saves.values().filter(|save| save.can_be_continued()).map(Save::stored).collect();
        profile.practice = self.deck.cards().cloned().collect();
        profile
    }

    pub(super) fn histories_and_unfinished(&self) -> Profile {
        let mut profile = Profile::empty();
        let is_large =
            self.histories.iter().map(|mode| mode.history.entries().len()).sum::<usize>() > MOST_PLAIN_ENTRIES;
        for mode in &self.histories {
            let (plain, packed): (Vec<_>, Vec<_>) =
                mode.history.entries().iter().partition(|entry| entry.replay.is_some() || !is_large);
            for entry in plain {
                profile.history.push(NamedEntry::new(mode.game, mode.slot.name(), entry.clone()));
            }
            for block in packed.chunks(ENTRIES_A_BLOCK) {
                profile.add_block(mode.game, mode.slot.name(), archive::pack(block.iter().copied()));
            }
        }
        profile.history.sort_by_key(|named| (named.entry.played, named.entry.identity()));
        let unfinished = self.displaced.values().filter(|save| save.status == Status::Playing);
        profile.unfinished = Some(unfinished.map(Save::stored).collect());
        profile
    }

    /// A game in progress there takes its place here, unless that would displace one. Then it is kept as unfinished.
    pub fn import(&mut self, mut profile: Profile) -> Imported {
        let mut damage = std::mem::take(&mut profile.damage);
        if profile.is_from_first_release() {
            profile.unfinished = Some(self.upgrade(&mut profile.history));
        }
        let mut ids = self.import_entries(profile.history, &mut damage);
        self.remove_ended_saves();
        let has_changed_deck = self.merge_cards(profile.practice);

        let lines_before = self.lines();
        for (records, is_displaced) in [(profile.saves, false), (profile.unfinished.unwrap_or_default(), true)] {
            for record in records {
                match Save::read(record.clone(), self.catalog) {
                    Ok(save) if save.status == Status::Playing => self.take_line(save, is_displaced),
                    Ok(save) => ids.extend(self.add_result(&save).then_some(save.info.id)),
                    Err(_) => damage.add_save(&record),
                }
            }
        }
        self.tidy_everything();
        ids.extend(self.lines().difference(&lines_before).map(|(id, _)| id));
        Imported { games: ids.len() as u64, has_changed_deck, damage }
    }

    /// Keeps a line of play from elsewhere, unless it is here already.
    pub(super) fn take_line(&mut self, mut theirs: Save, is_displaced: bool) {
        if !theirs.can_be_continued() || self.is_superseded(&theirs, None) {
            return;
        }
        // With no replay to compare it with, it is neither offered again nor thrown away.
        let may_have_ended = self
            .history(&theirs.header.game, theirs.slot)
            .of_game(theirs.info.id)
            .any(|entry| theirs.may_have_ended_in(entry));
        theirs.note_copy();
        let name = names::of_save(&theirs);
        let ours = self.saves.get(&name);
        let continues_ours = ours.is_some_and(|ours| ours.status == Status::Playing && theirs.has_passed(ours));
        if !continues_ours && (is_displaced || may_have_ended || ours.is_some_and(|ours| !gives_way(ours, &theirs))) {
            if theirs.is_in_progress() {
                let time = if is_displaced { theirs.info.played } else { self.now };
                self.put_aside(theirs, time, Urgency::Ordinary);
            }
            return;
        }
        theirs.info.displaced = None;
        self.pending.add(&name);
        if let Some(old) = self.saves.insert(name, theirs).filter(|_| !continues_ours) {
            self.displace(old);
        }
    }

    pub(super) fn tidy_everything(&mut self) {
        let mut slots = Vec::new();
        for save in self.displaced.values() {
            if !slots.iter().any(|(game, slot): &(String, Slot)| save.is_of(game, *slot)) {
                slots.push((save.header.game.clone(), save.slot));
            }
        }
        for (game, slot) in slots {
            self.tidy(&game, slot);
        }
    }

    /// Returns the ids of those that are new.
    fn import_entries(&mut self, entries: Vec<NamedEntry>, damage: &mut Damage) -> BTreeSet<u64> {
        let mut new = BTreeSet::new();
        for named in entries {
            let id = named.entry.id;
            match (self.catalog.find_slot)(&named.game, &named.mode) {
                Some((game, slot)) => new.extend(self.add_entry(game, slot, named.entry).is_new.then_some(id)),
                None => damage.entries += 1,
            }
        }
        new
    }

    /// Removes the games in progress that have been played to their end elsewhere.
    pub(super) fn remove_ended_saves(&mut self) {
        let has_ended = |(_, save): &(&String, &Save)| save.status == Status::Playing && self.has_ended(save);
        let ended: Vec<_> = self.saves.iter().filter(has_ended).map(|(name, _)| name.clone()).collect();
        for name in ended {
            self.saves.remove(&name);
            self.pending.move_to(&name, Urgency::Last);
        }
    }

    /// The id and fingerprint of every game that can be played on.
    fn lines(&self) -> BTreeSet<(u64, u32)> {
        let saves = self.saves.values().chain(self.displaced.values()).filter(|save| save.can_be_continued());
        saves.map(|save| (save.info.id, save.fingerprint())).collect()
    }

    /// Brings the first release's entries up to date, and takes out the displaced games that it kept among them.
    fn upgrade(&self, history: &mut Vec<NamedEntry>) -> Vec<Record> {
        let is_own_result = |entry: &&Entry| !entry.origin.is_helped() && entry.status != Status::Playing;
        let ended_unhelped: BTreeSet<_> =
            history.iter().map(|named| &named.entry).filter(is_own_result).map(|entry| entry.id).collect();
        let mut unfinished = Vec::new();
        history.retain_mut(|NamedEntry { game, mode, entry, .. }| {
            if entry.origin.is_helped() && ended_unhelped.contains(&entry.id) {
                entry.earlier_entries = 1;
            }
            if entry.status != Status::Playing {
                return true;
            }
            if let Some(record) = entry.replay.as_deref().and_then(|code| share::read_game_code(code).ok()) {
                let Entry { id, played, earlier_entries, .. } = *entry;
                let info =
                    SaveInfo { id, played, earlier_entries, origin: entry.origin.clone(), ..SaveInfo::default() };
                unfinished.push(Record { save: serde_json::value::to_raw_value(&info).ok(), ..record });
                return false;
            }
            if !(self.catalog.find_slot)(game, mode).is_some_and(|(_, slot)| slot.is_endless()) {
                entry.rank = None;
            }
            true
        });
        unfinished
    }
}

/// Whether a game that arrives takes the place of the one that is here. Of two daily deals, the later day's does.
fn gives_way(ours: &Save, theirs: &Save) -> bool {
    match (ours.info.origin.daily(), theirs.info.origin.daily()) {
        (Some(our_day), Some(their_day)) if our_day != their_day => our_day < their_day,
        (Some(_), Some(_)) if ours.status != Status::Playing => false,
        _ => !ours.can_be_continued(),
    }
}
