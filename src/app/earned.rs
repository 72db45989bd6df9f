//! All that the player has earned, added up. It is read from the history, and again whenever that grows.

use std::collections::BTreeMap;

use super::App;
use super::achievements::{self, Achievement};
use super::growth::{THINGS, Thing};
use super::styles::{STYLES, Style};
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::play::rating::Rating;

#[derive(Clone, Default)]
pub struct Earned {
    pub stars: u32,
    /// Each counts with those below it.
    pub medals: u32,
    /// Their names.
    achievements: Vec<&'static str>,
    ratings: BTreeMap<&'static str, Rating>,
    history_size: usize,
}

/// What it takes to unlock something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    Stars(u32),
    Medals(u32),
    Achievements(u32),
}

/// Something that has just been earned.
#[derive(Clone, Copy)]
pub enum News {
    Achievement(Achievement),
    Style(&'static Style),
    Thing(&'static Thing),
}

impl Earned {
    pub fn has(&self, achievement: Achievement) -> bool {
        self.achievements.contains(&achievement.name)
    }

    pub fn achievement_count(&self) -> u32 {
        self.achievements.len() as u32
    }

    pub fn rating(&self, game: &GameDefinition) -> Rating {
        self.ratings.get(game.name).copied().unwrap_or_default()
    }

    /// How many the player has of what is needed, and how many it takes.
    pub fn towards(&self, need: Need) -> [u32; 2] {
        match need {
            Need::Nothing => [0, 0],
            Need::Stars(least) => [self.stars, least],
            Need::Medals(least) => [self.medals, least],
            Need::Achievements(least) => [self.achievement_count(), least],
        }
    }

    pub fn meets(&self, need: Need) -> bool {
        let [held, least] = self.towards(need);
        held >= least
    }

    /// The weightiest first.
    fn news_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = News> + 'a {
        let is_new = |need| self.meets(need) && !before.meets(need);
        let achievements = achievements::all().filter(|one| self.has(*one) && !before.has(*one)).map(News::Achievement);
        let styles = STYLES.iter().filter(move |style| is_new(style.need)).map(News::Style);
        achievements.chain(styles).chain(THINGS.iter().filter(move |thing| is_new(thing.need)).map(News::Thing))
    }
}

impl App {
    pub fn update_earned(&mut self) {
        let history_size = self.save_data.history_size();
        if history_size == self.earned.history_size {
            return;
        }
        let rating_of = |slot: GameSlot| (slot.game.name, Rating::of(self.history(slot).entries()));
        let mut earned = Earned {
            stars: GAMES.iter().map(|game| self.stars_won(game) as u32).sum(),
            medals: self.medals_won() as u32,
            achievements: Vec::new(),
            ratings: GAMES.iter().filter_map(GameSlot::rated).map(rating_of).collect(),
            history_size,
        };
        earned.achievements =
            achievements::all().filter(|one| one.is_done(self, &earned)).map(|one| one.name).collect();
        if self.current.is_some() {
            self.news.extend(earned.news_since(&self.earned));
        }
        self.earned = earned;
    }
}
