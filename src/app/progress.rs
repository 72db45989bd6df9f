//! What the player has done and has begun, as the screens ask for it.

use std::cmp::Reverse;

use super::App;
use crate::games::levels::{self, Level};
use crate::games::{GameDefinition, GameSlot};
use crate::play::history::{Entry, History, Standing};
use crate::play::save::Save;
use crate::play::slot::Slot;
use crate::rules::{Source, Status};

const FAILURES_BEFORE_SOLUTION: usize = 3;

impl App {
    pub fn history(&self, slot: GameSlot) -> &History {
        self.save_data.history(slot.game.name, slot.slot)
    }

    pub fn standing(&self, slot: GameSlot) -> &Standing {
        self.history(slot).standing()
    }

    /// The best game without help.
    pub fn best(&self, slot: GameSlot) -> Option<&Entry> {
        self.history(slot).best()
    }

    pub fn best_rank(&self, slot: GameSlot) -> Option<i64> {
        self.best(slot)?.rank
    }

    /// The games that others have displaced, the latest first.
    pub fn unfinished(&self, slot: GameSlot) -> Vec<&Save> {
        let mut saves: Vec<_> = self.save_data.unfinished(slot.game.name, slot.slot).collect();
        saves.sort_by_key(|save| Reverse(save.info.displaced.map(|displaced| displaced.at)));
        saves
    }

    /// The displaced games that are not in the history's totals.
    pub fn uncounted(&self, slot: GameSlot) -> impl Iterator<Item = &Save> {
        self.save_data.unfinished(slot.game.name, slot.slot).filter(|save| save.info.earlier_entries == 0)
    }

    pub fn stars_of(&self, game: &'static GameDefinition, level: &Level) -> u8 {
        self.standing(GameSlot::levels(game)).levels.get(level.id).map_or(0, |progress| progress.stars)
    }

    pub fn stars_won(&self, game: &'static GameDefinition) -> u64 {
        levels::of(game.name).iter().map(|level| u64::from(self.stars_of(game, level))).sum()
    }

    pub fn level_in_progress(&self, game: &'static GameDefinition, level: &Level) -> Option<&Save> {
        let save = self.save_data.save_in(game.name, GameSlot::levels(game).slot, Some(level.id));
        save.filter(|save| save.can_be_continued())
    }

    /// The level being played, once it has been lost or given up often enough for its solution to be offered.
    pub fn stuck_on(&self) -> Option<&'static Level> {
        let current = self.current.as_ref()?;
        let level = current.level()?;
        let slot = GameSlot::levels(current.game);
        let lost = self.standing(slot).levels.get(level.id).map_or(0, |progress| progress.failures as usize);
        let given_up = self.uncounted(slot).filter(|save| save.info.origin.level() == Some(level.id)).count();
        (lost + given_up >= FAILURES_BEFORE_SOLUTION).then_some(level)
    }

    /// The save that choosing a slot would go back to.
    pub fn resumable(&self, slot: GameSlot) -> Option<&Save> {
        if slot.slot == Slot::Daily || slot.mode().source == Source::Today {
            return self.save_of_day(slot, self.today());
        }
        self.save_data.latest_save_in(slot.game.name, slot.slot).filter(|save| save.status == Status::Playing)
    }

    /// The slots that Records has a page for. `daily` is no longer on offer, and has one only if it has been played.
    pub fn slots_in_records(&self, game: &'static GameDefinition) -> impl Iterator<Item = GameSlot> {
        let slots = game.slots().map(move |slot| GameSlot { game, slot });
        slots.filter(|slot| {
            slot.slot != Slot::Daily || self.standing(*slot).games > 0 || !self.unfinished(*slot).is_empty()
        })
    }
}
