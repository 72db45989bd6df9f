//! The built-in levels, and the stars that a win earns.
//!
//! The program lists them, and their files are in their game's pack. Until a page has that, it opens no map and no game
//! of a level, so whatever those show may read any of the files.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;

use super::GameSlot;
use crate::assets::Pack;
use crate::play::record::{ReadError, Record};
use crate::play::session::AnySession;
use crate::rules::{Source, Status, parse_part};

/// By game, and then in the order of play.
static ALL: &[Level] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
/// The last of each chapter is its hard one.
pub const CHAPTER_LENGTH: usize = 10;
/// The percentages of the best known score that earn a second star and a third.
const SHARES: [u64; 2] = [55, 80];

#[derive(PartialEq)]
pub struct Level {
    pub game: &'static str,
    pub chapter: &'static str,
    pub id: &'static str,
    /// What a record's option `level` calls it, for good. The number on show is its place in the order of play.
    pub number: usize,
    /// Where its file is in its game's pack.
    place: Range<usize>,
}

pub fn of(game: &str) -> &'static [Level] {
    &ALL[ALL.partition_point(|level| level.game < game)..ALL.partition_point(|level| level.game <= game)]
}

/// Whether playing a record would read a level's file: to take its position, or to see if it is that level.
pub fn are_read_for(record: &Record) -> bool {
    let slot = GameSlot::named(&record.game, record.mode.as_deref());
    let is_left_to_level = record.position.is_none() && slot.is_ok_and(|slot| slot.mode().has_levels());
    is_left_to_level || of(&record.game).iter().any(|level| record.level.as_deref() == Some(level.id))
}

/// The index of the level that `record` is a game of. A file that only borrows a level's id is none.
pub fn find(record: &Record) -> Option<usize> {
    let start = |record: &Record| {
        let position = serde_json::from_str::<Value>(record.position.as_ref()?.get()).ok();
        Some((record.version(), record.mode.clone(), record.seed, position))
    };
    let is_it = |level: &Level| record.level.as_deref() == Some(level.id) && start(&level.solution()) == start(record);
    of(&record.game).iter().position(is_it)
}

/// Gives a record that has no position that of the level that it names.
pub fn fill_in(record: Record) -> Result<Record, ReadError> {
    let named = named_by(&record)?;
    named.text().ok_or(ReadError::AwaitsLevels(named.game))?;
    let Record { version, mode, level, position, seed, .. } = named.solution();
    let seed = if record.seed == 0 { seed } else { record.seed };
    Ok(Record { version, mode, level, position, seed, options: None, ..record })
}

/// By its id, or else by the number in its options, from 1.
fn named_by(record: &Record) -> Result<&'static Level, ReadError> {
    #[derive(Deserialize)]
    struct Options {
        level: Option<usize>,
    }
    let levels = of(&record.game);
    if let Some(id) = &record.level {
        return levels.iter().find(|level| level.id == id).ok_or_else(|| {
            let advice = format!("{} has no level with that id, and no position is written", record.game);
            ReadError::UnknownLevel { name: id.clone(), advice }
        });
    }
    let options = record.options.as_deref().map(|text| parse_part::<Options>("options", text)).transpose()?;
    let number = options.and_then(|options| options.level).unwrap_or(1);
    levels.iter().find(|level| level.number == number).ok_or_else(|| ReadError::UnknownLevel {
        name: number.to_string(),
        advice: format!("the levels are 1 to {}", levels.len()),
    })
}

/// The key `stars` of a level's file: what a second star needs, and a third.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StatedStars {
    Turns([usize; 2]),
    Score([u64; 2]),
}

impl Level {
    fn file(&self) -> Record {
        Record::parse(self.text().expect("its pack has come")).expect("a test opens every level")
    }

    /// The level with its best known line.
    pub fn solution(&self) -> Record {
        Record { stars: None, ..self.file() }
    }

    pub fn start(&self) -> Record {
        Record { moves: Vec::new(), ..self.solution() }
    }

    /// What a win needs for a second star and for a third: what the level states, or else to nearly match the best
    /// known line.
    pub fn targets(&self) -> [Target; 2] {
        targets_of(self.file())
    }

    /// What the result would earn without help.
    pub fn stars(&self, game: &dyn AnySession) -> u8 {
        if game.status() != Status::Won {
            return 0;
        }
        let is_met = |target: &&Target| match **target {
            Target::Turns(most) => game.turn() <= most,
            Target::Score(least) => game.score() >= least,
        };
        1 + self.targets().iter().filter(is_met).count() as u8
    }

    fn text(&self) -> Option<&'static [u8]> {
        Pack::named(self.game)?.bytes()?.get(self.place.clone())
    }
}

fn targets_of(file: Record) -> [Target; 2] {
    if let Some(stated) = &file.stars {
        return match parse_part("stars", stated).expect("a test finds every level's stars") {
            StatedStars::Turns(most) => most.map(Target::Turns),
            StatedStars::Score(least) => least.map(Target::Score),
        };
    }
    let best = super::open(file).expect("a test opens every level");
    match best.mode().source {
        // A turn to spare is not promised where there is no piece to play it with.
        Source::Puzzle => {
            [(best.turn() + 1).min(best.most_turns().unwrap_or(usize::MAX)), best.turn()].map(Target::Turns)
        }
        _ => SHARES.map(|share| Target::Score(best.score() * share / 100)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// At most this many.
    Turns(usize),
    /// At least this much.
    Score(u64),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stated_stars_replace_the_derived_ones_and_stay_out_of_the_game() {
        for (stated, targets) in [
            ("null", [Target::Turns(1); 2]),
            (r#"{"turns": [3, 2]}"#, [Target::Turns(3), Target::Turns(2)]),
            (r#"{"score": [100, 150]}"#, [Target::Score(100), Target::Score(150)]),
        ] {
            let position = r###"{"board": ["##.", "....", ".....", "....", "..."], "tray": [[[0, 0]]]}"###;
            let start = format!(r#""game": "hex", "mode": "puzzle", "position": {position}"#);
            let text = format!(r#"{{{start}, "stars": {stated}, "moves": ["place 0 2 -2"]}}"#);
            let file = Record::parse(text.as_bytes()).unwrap();
            assert!(!crate::games::open(file.clone()).unwrap().record().to_json().contains("stars"));
            assert_eq!(targets_of(file), targets, "{stated}");
        }
        assert!(ALL.iter().all(|level| level.start().stars.is_none()));
    }
}
