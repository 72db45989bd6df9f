//! The daily challenges, and the one streak that any of them keeps.

use super::{AfterLesson, App, CurrentGame, Go, Place};
use crate::games::{DayChallenge, GAMES, GameDefinition, GameSlot};
use crate::play::daily::{self, Day};
use crate::play::history::DayResult;
use crate::play::origin::Origin;
use crate::play::save::Save;
use crate::rules::Status;

/// How a challenge stands, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayMark {
    Open,
    Won,
    /// Par or better, without help.
    Par,
}

impl CurrentGame {
    /// The day's challenge that it is a game of.
    pub fn challenge(&self) -> Option<DayChallenge> {
        Some(self.game.challenge_of(Day::of_challenge(self.session().header())?))
    }
}

impl App {
    /// Days in a row on which a challenge was won, or a deal of the slot `daily` was finished.
    pub fn streak(&self) -> u64 {
        daily::streak(|day| self.has_kept_streak_on(*day), self.today())
    }

    pub fn has_kept_streak_on(&self, day: Day) -> bool {
        let mut slots = GAMES.iter().flat_map(|game| [GameSlot::today(game), GameSlot::daily(game)]);
        slots.any(|slot| self.standing(slot).days.contains(&day))
    }

    pub fn result_on(&self, game: &'static GameDefinition, day: Day) -> Option<DayResult> {
        self.standing(GameSlot::today(game)).results_by_day.get(&day).copied()
    }

    pub fn mark_on(&self, game: &'static GameDefinition, day: Day) -> DayMark {
        match self.result_on(game, day) {
            None => DayMark::Open,
            Some(result) if result.is_unaided && result.rank >= game.challenge_of(day).par => DayMark::Par,
            Some(_) => DayMark::Won,
        }
    }

    /// The first game after this one whose challenge is still to win.
    pub fn next_challenge(&self, after: &GameDefinition, day: Day) -> Option<&'static GameDefinition> {
        let others = GAMES.iter().cycle().skip_while(|game| *game != after).skip(1).take(GAMES.len() - 1);
        others.into_iter().find(|game| self.result_on(game, day).is_none())
    }

    /// Taking up another day's game displaces this one's.
    pub fn save_of_day(&self, slot: GameSlot, day: Day) -> Option<&Save> {
        let latest = self.save_data.latest_save_in(slot.game.name, slot.slot);
        let mut saves = latest.into_iter().chain(self.save_data.unfinished(slot.game.name, slot.slot));
        saves.find(|save| save.info.origin.daily() == Some(day))
    }

    pub(super) fn choose_challenge(&mut self, game: &'static GameDefinition, day: Day) {
        if self.has_seen(game.name) {
            self.play_challenge(game, day);
        } else {
            self.go(Go::Open(Place::Lesson { game, turns_done: 0, then: AfterLesson::Challenge(day) }));
        }
    }

    /// One that has been won shows its result, and one that was lost begins again.
    pub(super) fn play_challenge(&mut self, game: &'static GameDefinition, day: Day) {
        let slot = GameSlot::today(game);
        // A game that was begun ahead of its day could not count now.
        let is_usable = |save: &&Save| save.status != Status::Lost && !(save.info.late && day == self.today());
        match self.save_of_day(slot, day).filter(is_usable).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.start(slot.deal(day.number()), Origin::default()),
        }
    }
}
