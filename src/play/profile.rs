//! The player's history: one entry a game. Bests, totals and streaks are all read from it, so that two histories
//! merge by taking their union, in any order and any number of times.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::record::{ReadError, Record, VERSION, parse_versioned};
use super::slot::Slot;
use crate::rules::Status;

/// In each mode, this many games keep their replay for being recent, and this many for being best.
pub const RECENT: usize = 12;
pub const BEST: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub game: String,
    /// A mode, or `daily`.
    pub mode: String,
    pub played: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
    /// `playing` for a game that another replaced.
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

/// A try at a built-in level, which goes by its id so that levels can be reordered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    pub level: String,
    /// 0 unless it was won.
    pub stars: u8,
}

impl Entry {
    /// Of two entries for one game, the greater stands.
    fn merit(&self) -> impl Ord + '_ {
        (&self.attempt, self.rank, self.status != Status::Playing, self.turns, Reverse(self.played), &self.replay)
    }
}

/// The profile as a file. An exported one also carries the games in progress.
#[derive(Serialize, Deserialize)]
pub struct ProfileFile {
    version: Option<u64>,
    pub history: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<Record>,
}

impl ProfileFile {
    pub fn parse(json: &[u8]) -> Result<Self, ReadError> {
        parse_versioned(json, |file: &Self| file.version)
    }
}

/// What the screens show of one mode. The lists index [`Profile::history`].
#[derive(Default)]
pub struct Standing {
    pub games: u64,
    pub turns: u64,
    pub best: Vec<usize>,
    pub best_assisted: Vec<usize>,
    /// Newest first.
    pub recent: Vec<usize>,
    pub days: BTreeSet<Day>,
    pub levels: BTreeMap<String, Progress>,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub stars: u8,
    /// Tries that were lost or given up.
    pub failures: u32,
}

#[derive(Default)]
pub struct Profile {
    /// Oldest first.
    history: Vec<Entry>,
    standings: Vec<(String, String, Standing)>,
}

impl Profile {
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn standing(&self, game: &str, slot: Slot) -> &Standing {
        static NONE: Standing = Standing {
            games: 0,
            turns: 0,
            best: Vec::new(),
            best_assisted: Vec::new(),
            recent: Vec::new(),
            days: BTreeSet::new(),
            levels: BTreeMap::new(),
        };
        let found = self.standings.iter().find(|(its_game, its_mode, _)| its_game == game && its_mode == slot.name());
        found.map_or(&NONE, |(.., standing)| standing)
    }

    /// The best result without undo or hints.
    pub fn best(&self, game: &str, slot: Slot) -> Option<&Entry> {
        self.standing(game, slot).best.first().map(|&index| &self.history[index])
    }

    /// Returns whether anything changed.
    pub fn merge(&mut self, entries: impl IntoIterator<Item = Entry>) -> bool {
        let before = std::mem::take(&mut self.history);
        // A game that ended unassisted keeps that result, whatever is made of it by undoing afterwards.
        let mut games = BTreeMap::<_, Entry>::new();
        for entry in before.iter().cloned().chain(entries) {
            let key = (entry.id, entry.assisted);
            if games.get(&key).is_none_or(|held| entry.merit() > held.merit()) {
                games.insert(key, entry);
            }
        }
        self.history = games.into_values().collect();
        self.history.sort_unstable_by_key(|entry| (entry.played, entry.id, entry.assisted));
        self.rank_and_prune();
        self.history != before
    }

    pub fn to_json(&self, saves: Vec<Record>) -> String {
        let file = ProfileFile { version: Some(VERSION), history: self.history.clone(), saves };
        serde_json::to_string(&file).expect("a profile has only string keys")
    }

    fn rank_and_prune(&mut self) {
        let mut modes = BTreeMap::<_, Vec<usize>>::new();
        for (index, entry) in self.history.iter().enumerate() {
            modes.entry((entry.game.clone(), entry.mode.clone())).or_default().push(index);
        }
        self.standings.clear();
        for ((game, mode), indexes) in modes {
            let standing = self.summarise(&indexes);
            let shown = |index: &usize| {
                [&standing.best, &standing.best_assisted, &standing.recent].iter().any(|list| list.contains(index))
            };
            indexes.iter().filter(|index| !shown(index)).for_each(|&index| self.history[index].replay = None);
            self.standings.push((game, mode, standing));
        }
    }

    fn summarise(&self, indexes: &[usize]) -> Standing {
        let entries = || indexes.iter().map(|&index| (index, &self.history[index]));
        let best = |assisted: bool| {
            let ranked = entries().filter(|(_, entry)| entry.assisted == assisted);
            let mut ranked: Vec<_> = ranked.filter_map(|(index, entry)| Some((Reverse(entry.rank?), index))).collect();
            ranked.sort_unstable();
            ranked.into_iter().take(BEST).map(|(_, index)| index).collect()
        };
        let mut turns_of_each = BTreeMap::new();
        let mut days = BTreeSet::new();
        let mut levels = BTreeMap::<_, Progress>::new();
        for Attempt { level, stars } in entries().filter_map(|(_, entry)| entry.attempt.clone()) {
            let known = levels.entry(level).or_default();
            *known =
                Progress { stars: known.stars.max(stars.min(3)), failures: known.failures + u32::from(stars == 0) };
        }
        for (_, entry) in entries() {
            turns_of_each.insert(entry.id, entry.turns);
            days.extend(entry.daily.filter(|_| entry.status != Status::Playing));
        }
        Standing {
            games: turns_of_each.len() as u64,
            turns: turns_of_each.values().fold(0, |sum, turns| turns.saturating_add(sum)),
            best: best(false),
            best_assisted: best(true),
            recent: indexes.iter().rev().take(RECENT).copied().collect(),
            days,
            levels,
        }
    }
}
