//! What the screens show of one mode. Each entry brings it up to date in the same time, however many came before.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Entry;
use crate::play::daily::Day;
use crate::play::origin::ChallengeResult;
use crate::rules::{Feats, Status};

/// In each mode, this many games keep their replay for being recent, and this many for being best.
pub const RECENT: usize = 12;
pub const BEST: usize = 6;

/// The lists hold indexes of entries.
pub struct Standing {
    pub games: u64,
    pub turns: u64,
    pub best: Vec<usize>,
    pub best_assisted: Vec<usize>,
    /// Newest first.
    pub recent: Vec<usize>,
    /// The days whose deal was finished in time.
    pub days: BTreeSet<Day>,
    /// The best at each day's, whenever it was played.
    pub results_by_day: BTreeMap<Day, DayResult>,
    pub levels: BTreeMap<String, LevelProgress>,
    pub feats: Feats,
    pub has_beaten_a_rival: bool,
}

/// Any result without help is better than any with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayResult {
    pub is_unaided: bool,
    pub rank: i64,
}

#[derive(Clone, Copy, Default)]
pub struct LevelProgress {
    pub stars: u8,
    /// Tries that were lost or given up.
    pub failures: u32,
    /// The most that a release without chapters knew of, if it knew of any try.
    pub stars_before_chapters: Option<u8>,
}

impl Standing {
    pub const EMPTY: Self = Self {
        games: 0,
        turns: 0,
        best: Vec::new(),
        best_assisted: Vec::new(),
        recent: Vec::new(),
        days: BTreeSet::new(),
        results_by_day: BTreeMap::new(),
        levels: BTreeMap::new(),
        feats: 0,
        has_beaten_a_rival: false,
    };

    pub fn listed(&self) -> impl Iterator<Item = usize> {
        self.best.iter().chain(&self.best_assisted).chain(&self.recent).copied()
    }

    pub(super) fn note_feats(&mut self, entry: &Entry) {
        self.feats |= entry.feats.filter(|_| !entry.origin.is_helped()).unwrap_or(0);
    }

    pub(super) fn note_if_before_chapters(&mut self, entry: &Entry) {
        if let Some(progress) = entry.origin.level().and_then(|level| self.levels.get_mut(level))
            && entry.is_before_chapters()
        {
            progress.stars_before_chapters = progress.stars_before_chapters.max(Some(entry.stars()));
        }
    }

    /// Takes in the last of `entries`. `same_game` are the others that have its id.
    pub(super) fn add(&mut self, entries: &[Entry], same_game: &[usize]) {
        let index = entries.len() - 1;
        let entry = &entries[index];
        let others = same_game.iter().map(|other| &entries[*other]);
        let before = Totals::of(others.clone());
        let after = Totals::of(others.chain([entry]));
        self.games += after.games - before.games;
        self.turns = self.turns.saturating_add(after.turns - before.turns);

        // A challenge has a rank only once it is won.
        if let Some((day, rank)) = entry.origin.day_to_tick().zip(entry.rank)
            && entry.status != Status::Playing
        {
            self.days.extend((!entry.late).then_some(day));
            let result = DayResult { is_unaided: !entry.origin.is_helped(), rank };
            self.results_by_day.entry(day).and_modify(|best| *best = result.max(*best)).or_insert(result);
        }
        self.note_feats(entry);
        self.has_beaten_a_rival |= entry.origin.challenge_result(entry.rank) == Some(ChallengeResult::Won);
        if let Some(level) = entry.origin.level() {
            let progress = self.levels.entry(level.into()).or_default();
            progress.stars = progress.stars.max(entry.stars());
            progress.failures = (progress.failures + after.failures).saturating_sub(before.failures);
        }
        self.note_if_before_chapters(entry);
        if entry.is_result() {
            let newest_first = |entry: &Entry| Reverse((entry.played, entry.identity()));
            insert(&mut self.recent, RECENT, entries, newest_first);
        }
        if entry.rank.is_some() {
            let list = if entry.origin.is_helped() { &mut self.best_assisted } else { &mut self.best };
            insert(list, BEST, entries, |entry| (Reverse(entry.rank), entry.played, entry.identity()));
        }
    }
}

/// What the entries that share one id count for.
#[derive(Default)]
struct Totals {
    games: u64,
    turns: u64,
    /// Games that won no star.
    failures: u32,
}

impl Totals {
    /// Each first result is a line of its own. A game that was dropped can be taken back, so it counts only if none is.
    fn of<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let Some(longest) = entries.clone().map(|entry| entry.turns).max() else { return Self::default() };
        let mut totals = Self::default();
        for entry in entries.clone().filter(|entry| entry.is_first() && entry.is_result()) {
            totals.games += 1;
            totals.turns = totals.turns.saturating_add(entry.turns);
            totals.failures += u32::from(entry.stars() == 0);
        }
        if totals.games == 0 {
            totals.games = 1;
            totals.failures = u32::from(entries.into_iter().all(|entry| entry.stars() == 0));
        }
        totals.turns = totals.turns.max(longest);
        totals
    }
}

/// Puts the last of `entries` into a sorted list. A game that is ended again and again takes only one place.
fn insert<K: Ord>(list: &mut Vec<usize>, most: usize, entries: &[Entry], order: impl Fn(&Entry) -> K) {
    let index = entries.len() - 1;
    let new = &entries[index];
    let is_repeat = |other: &Entry| {
        let is_same_kind = other.id == new.id && other.origin.is_helped() == new.origin.is_helped();
        is_same_kind && !(other.is_first() && new.is_first())
    };
    let place = list.partition_point(|other| order(&entries[*other]) <= order(new));
    if list[..place].iter().any(|other| is_repeat(&entries[*other])) {
        return;
    }
    list.retain(|other| !is_repeat(&entries[*other]));
    list.insert(place, index);
    list.truncate(most);
}
