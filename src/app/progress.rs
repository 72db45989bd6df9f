//! What the player has done and has begun, as the screens ask for it.

use super::App;
use crate::games::levels::{self, Level};
use crate::games::{GameDefinition, GameSlot};
use crate::play::daily;
use crate::play::profile::{Entry, Progress, Standing};
use crate::play::save::Save;
use crate::rules::Status;

const FAILURES_BEFORE_SOLUTION: u32 = 3;

impl App {
    pub fn standing(&self, slot: GameSlot) -> &Standing {
        self.save_data.profile().standing(slot.game.name, slot.slot)
    }

    /// The best game without undo or hints.
    pub fn best(&self, slot: GameSlot) -> Option<&Entry> {
        self.save_data.profile().best(slot.game.name, slot.slot)
    }

    pub fn best_rank(&self, slot: GameSlot) -> Option<i64> {
        self.best(slot)?.rank
    }

    /// Days in a row on which a game's daily deal has been played.
    pub fn streak(&self, game: &'static GameDefinition) -> u64 {
        daily::streak(&self.standing(GameSlot::daily(game)).days, self.today())
    }

    pub fn level_progress(&self, game: &'static GameDefinition, level: &Level) -> Progress {
        self.standing(GameSlot::levels(game)).levels.get(level.id).copied().unwrap_or_default()
    }

    pub fn stars_won(&self, game: &'static GameDefinition) -> u64 {
        levels::of(game.name).iter().map(|level| u64::from(self.level_progress(game, level).stars)).sum()
    }

    /// The level being played, once it has been failed often enough for its solution to be offered.
    pub fn stuck_on(&self) -> Option<&'static Level> {
        let current = self.current.as_ref()?;
        current.level().filter(|level| self.level_progress(current.game, level).failures >= FAILURES_BEFORE_SOLUTION)
    }

    /// The save that choosing a slot would go back to.
    pub fn resumable(&self, slot: GameSlot) -> Option<&Save> {
        let save = self.save_data.save_in(slot.game.name, slot.slot)?;
        let is_current = match save.info.daily {
            Some(day) => day == self.today(),
            None => save.status == Status::Playing,
        };
        is_current.then_some(save)
    }
}
