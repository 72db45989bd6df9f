//! What a fresh start finds in storage.

use clearing::internal::app::Settings;
use clearing::internal::games::{self, GameSlot};
use clearing::internal::platform::store::{CheckedStore, Store};
use clearing::internal::play::history::History;
use clearing::internal::play::save::Save;
use clearing::internal::play::save_data::SaveData;
use clearing::internal::rules::random::Random;

use super::memory::Memory;

/// The stored data and its storage, with no screens.
pub struct Storage<S> {
    pub data: SaveData<Settings>,
    store: CheckedStore<S>,
}

impl<S: Store> Storage<S> {
    pub fn open(store: S) -> Self {
        let mut storage = Self { data: SaveData::new(games::CATALOG), store: CheckedStore::new(store) };
        storage.data.refresh();
        storage.flush();
        storage
    }

    /// Does every job that is due.
    pub fn flush(&mut self) {
        while let Some(job) = self.data.next_job() {
            self.data.take_answer(self.store.run(&job));
        }
    }

    pub fn history(&self, game: &str, mode: &str) -> &History {
        self.data.history(game, GameSlot::named(game, Some(mode)).unwrap().slot)
    }

    /// A mode's game in progress, if any, and then the displaced ones.
    pub fn playable<'a>(&'a self, game: &'a str, mode: &str) -> Vec<&'a Save> {
        let slot = GameSlot::named(game, Some(mode)).unwrap().slot;
        let current = self.data.latest_save_in(game, slot).filter(|save| save.is_in_progress());
        current.into_iter().chain(self.data.unfinished(game, slot)).collect()
    }

    pub fn can_play_on_from(&self, game: &str, mode: &str, moves: &[String]) -> bool {
        self.playable(game, mode).iter().any(|save| save.moves.to_vec() == moves)
    }
}

/// It leaves the disk as it is.
pub fn stored(disk: &Memory) -> Storage<Memory> {
    Storage::open(disk.copy())
}

/// A profile as the first release wrote it, of this many games in three modes, with random ids, times and scores.
pub fn first_release_profile(games: usize) -> String {
    let mut random = Random::new(games as u64);
    let mut played = 1_600_000_000_u64;
    let mut entries = Vec::new();
    for _ in 0..games {
        let id = (u64::from(random.below(1 << 27)) << 26) | u64::from(random.below(1 << 26));
        let (game, mode) = [("hex", "classic"), ("herd", "classic"), ("gems", "moves")][random.below(3) as usize];
        played += u64::from(30 + random.below(900));
        let rank = 10 * random.below(3000);
        let turns = 10 + random.below(200);
        entries.push(format!(
            r#"{{"id":{id},"game":"{game}","mode":"{mode}","played":{played},"status":"lost","rank":{rank},"turns":{turns}}}"#
        ));
    }
    format!(r#"{{"version":1,"history":[{}]}}"#, entries.join(","))
}
