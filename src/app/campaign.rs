//! How far the player has come through a game's levels, and so which are open.

use super::App;
use crate::games::levels::{self, CHAPTER_LENGTH, Level};
use crate::games::{GameDefinition, GameSlot};

/// This many levels are open past the furthest that has been won, so that a hard one never bars the way.
const OPEN_AHEAD: usize = 3;
/// How many levels each game had before there were chapters. They were played in the order of their numbers.
const FIRST_RELEASE: [(&str, usize); 5] = [("blocks", 30), ("gems", 60), ("herd", 30), ("hex", 30), ("trio", 40)];

pub struct Campaign<'a> {
    app: &'a App,
    game: &'static GameDefinition,
    levels: &'static [Level],
    /// The index after the furthest win.
    pub frontier: usize,
    /// The same, of the wins from before there were chapters.
    early_frontier: usize,
    /// The highest number that was open then, and the highest that there was.
    last_open_early: usize,
    last_released: usize,
}

impl<'a> Campaign<'a> {
    pub fn of(game: &'static GameDefinition, app: &'a App) -> Self {
        let levels = levels::of(game.name);
        let last_released = FIRST_RELEASE.iter().find(|(name, _)| *name == game.name).map_or(0, |(_, count)| *count);
        let mut campaign =
            Self { app, game, levels, frontier: 0, early_frontier: 0, last_open_early: 0, last_released };
        let standing = app.standing(GameSlot::levels(game));
        for (index, level) in levels.iter().enumerate() {
            let Some(progress) = standing.levels.get(level.id) else { continue };
            if progress.stars > 0 {
                campaign.frontier = index + 1;
            }
            let Some(early_stars) = progress.stars_before_chapters else { continue };
            let mut passed = 0;
            if early_stars > 0 && level.number <= last_released {
                campaign.early_frontier = index + 1;
                passed = level.number;
            }
            campaign.last_open_early = campaign.last_open_early.max(passed + OPEN_AHEAD).min(last_released);
        }
        campaign
    }

    pub fn stars(&self, index: usize) -> u8 {
        self.app.stars_of(self.game, &self.levels[index])
    }

    pub fn is_in_progress(&self, index: usize) -> bool {
        self.app.level_in_progress(self.game, &self.levels[index]).is_some()
    }

    pub fn is_open(&self, index: usize) -> bool {
        // A link or a file can begin a level that lies further on.
        index < self.frontier + OPEN_AHEAD
            || self.levels[index].number <= self.last_open_early
            || self.is_in_progress(index)
    }

    /// Whether it was put in behind the player, who has yet to win it.
    pub fn is_new(&self, index: usize) -> bool {
        index < self.early_frontier && self.levels[index].number > self.last_released && self.stars(index) == 0
    }

    /// The level after the furthest win; or after the last level, the first that was passed by.
    pub fn next(&self) -> Option<usize> {
        (self.frontier..self.levels.len()).chain(0..self.frontier).find(|index| self.stars(*index) == 0)
    }

    /// The indexes of a chapter's levels.
    pub fn chapter(&self, chapter: usize) -> std::ops::Range<usize> {
        chapter * CHAPTER_LENGTH..self.levels.len().min((chapter + 1) * CHAPTER_LENGTH)
    }

    pub fn is_complete(&self, chapter: usize) -> bool {
        self.chapter(chapter).all(|index| self.stars(index) > 0)
    }
}

/// Whether the level at this place in the order of play is its chapter's hard one.
pub fn is_hard(index: usize) -> bool {
    (index + 1).is_multiple_of(CHAPTER_LENGTH)
}

impl App {
    /// The chapter that the open game has completed, by being the first win of the last level that it lacked.
    pub fn completed_chapter(&self) -> Option<usize> {
        let current = self.current.as_ref()?;
        let level = current.level()?;
        let chapter = current.level_index? / CHAPTER_LENGTH;
        let entries = self.history(current.slot()).entries().iter();
        let mut wins = entries.filter(|entry| entry.origin.level() == Some(level.id) && entry.stars() > 0);
        let is_first_win = current.origin().attempt()?.stars > 0 && wins.all(|entry| entry.id == current.info.id);
        (is_first_win && Campaign::of(current.game, self).is_complete(chapter)).then_some(chapter)
    }
}
