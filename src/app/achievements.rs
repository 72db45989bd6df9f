//! The achievements: each game's feats, and some that reach across games. None asks for time spent.

use super::{App, DayMark, Earned};
use crate::games::levels::{self, CHAPTER_LENGTH};
use crate::games::medals::Medal;
use crate::games::{self, GAMES, GameDefinition, GameSlot};
use crate::play::daily::Day;

#[derive(Clone, Copy)]
pub struct Achievement {
    /// Its messages are `achievement-NAME` and `achievement-NAME-how`.
    pub name: &'static str,
    test: Test,
}

#[derive(Clone, Copy)]
enum Test {
    /// One of a game's feats, by its index.
    Feat(&'static GameDefinition, usize),
    Rung(usize),
    Rating(u32),
    Medal(Medal),
    MedalInEveryGame,
    PerfectChapter,
    UnderPar,
    PerfectDay,
    RivalBeaten,
}

const OTHERS: [(&str, Test); 11] = [
    ("under-par", Test::UnderPar),
    ("perfect-day", Test::PerfectDay),
    ("photo-finish", Test::RivalBeaten),
    ("perfect-chapter", Test::PerfectChapter),
    ("all-rounder", Test::MedalInEveryGame),
    ("golden", Test::Medal(Medal::Gold)),
    ("flawless", Test::Medal(Medal::Diamond)),
    ("contender", Test::Rung(5)),
    ("champion", Test::Rung(10)),
    ("puzzler", Test::Rating(1000)),
    ("mastermind", Test::Rating(1400)),
];

pub fn all() -> impl Iterator<Item = Achievement> {
    GAMES.iter().map(Some).chain([None]).flat_map(of)
}

/// A game's feats, or with none the others.
pub fn of(game: Option<&'static GameDefinition>) -> impl Iterator<Item = Achievement> {
    let feats = game
        .into_iter()
        .flat_map(|game| game.feats.iter().enumerate().map(move |(index, feat)| (feat.name, Test::Feat(game, index))));
    feats.chain(OTHERS.into_iter().filter(move |_| game.is_none())).map(|(name, test)| Achievement { name, test })
}

impl Achievement {
    pub(super) fn is_done(self, app: &App, earned: &Earned) -> bool {
        let mut slots = GAMES.iter().flat_map(|game| app.slots_in_records(game));
        let days_won = |game| app.standing(GameSlot::today(game)).results_by_day.iter();
        match self.test {
            Test::Feat(game, index) => {
                app.slots_in_records(game).any(|slot| app.standing(slot).feats >> index & 1 == 1)
            }
            Test::Rung(rung) => slots.any(|slot| {
                games::opponents_of(slot.mode()).is_some_and(|opponents| app.climb(slot, opponents).highest() >= rung)
            }),
            Test::Rating(least) => GAMES.iter().any(|game| earned.rating(game).highest >= least),
            Test::Medal(least) => app.medals().any(|(_, held)| held >= Some(least)),
            Test::MedalInEveryGame => {
                GAMES.iter().all(|game| app.medals().any(|(slot, held)| slot.game == game && held.is_some()))
            }
            Test::PerfectChapter => GAMES.iter().any(|game| {
                let mut chapters = levels::of(game.name).chunks(CHAPTER_LENGTH);
                chapters.any(|chapter| chapter.iter().all(|level| app.stars_of(game, level) == 3))
            }),
            Test::UnderPar => GAMES.iter().any(|game| {
                days_won(game).any(|(day, result)| result.is_unaided && result.rank > game.challenge_of(*day).par)
            }),
            Test::PerfectDay => {
                let is_perfect = |day: Day| GAMES.iter().all(|game| app.mark_on(game, day) == DayMark::Par);
                days_won(&GAMES[0]).any(|(day, _)| is_perfect(*day))
            }
            Test::RivalBeaten => slots.any(|slot| app.standing(slot).has_beaten_a_rival),
        }
    }
}
