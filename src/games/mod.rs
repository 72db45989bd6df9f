//! The one list of games, which ties each one's rules, bot and view together: generics inside, `dyn` outside.

mod hint;
pub mod levels;
mod replay;
mod rescue;
mod review;
mod table;

pub use replay::Replay;
pub use rescue::{Rescue, Way};
pub use review::{Note, Review};
pub use table::Table;

use crate::bots::{Bot, Strength, blocks::BlocksBot, gems::GemsBot, herd::HerdBot, hex::HexBot, trio::TrioBot};
use crate::play::record::{ReadError, Record};
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Mode, Rules, Status, quoted};
use crate::scene::Music;
use crate::views::{Showcase, View, blocks::BlocksView, gems::GemsView, herd::HerdView, hex::HexView, trio::TrioView};

pub static GAMES: &[Game] = &[
    Game::of::<HerdView, HerdBot>(include_str!("../../assets/lessons/herd.json")),
    Game::of::<BlocksView, BlocksBot>(include_str!("../../assets/lessons/blocks.json")),
    Game::of::<GemsView, GemsBot>(include_str!("../../assets/lessons/gems.json")),
    Game::of::<TrioView, TrioBot>(include_str!("../../assets/lessons/trio.json")),
    Game::of::<HexView, HexBot>(include_str!("../../assets/lessons/hex.json")),
];

/// A session, and the indexes of the record's moves that were rejected.
type Played = (Box<dyn AnySession>, Vec<usize>);

type Opened = Result<Box<dyn AnySession>, ReadError>;

pub struct Game {
    pub name: &'static str,
    pub modes: &'static [Mode],
    daily_mode: usize,
    pub has_tuning: bool,
    pub showcase: Showcase,
    /// A record of a few turns.
    pub lesson: &'static str,
    play: fn(Record) -> Result<Played, ReadError>,
    lay_table: fn(Record) -> Result<Box<dyn Table>, ReadError>,
    /// Lets a bot play on from a record until the game ends or has this many turns.
    pub autoplay: fn(Record, Strength, usize) -> Opened,
}

impl Game {
    const fn of<V: View, B: Bot<Rules = V::Rules>>(lesson: &'static str) -> Self {
        Self {
            name: V::Rules::NAME,
            modes: V::Rules::MODES,
            daily_mode: V::Rules::DAILY_MODE,
            has_tuning: V::HAS_TUNING,
            showcase: V::SHOWCASE,
            lesson,
            play: |record| sit::<V::Rules>(record).map(|(session, rejected)| (Box::new(session) as _, rejected)),
            lay_table: |record| Ok(Box::new(table::Live::<V, B>::new(sit(record)?.0))),

            autoplay: autoplay::<B>,
        }
    }

    pub fn named(name: &str) -> Result<&'static Self, ReadError> {
        GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
            let known: Vec<_> = GAMES.iter().map(|game| game.name).collect();
            ReadError::Invalid(format!("unknown game {}: there is {}", quoted(name), known.join(", ")))
        })
    }

    /// The mode that its levels are played in.
    pub fn level_slot(&self) -> &'static str {
        self.modes.iter().find(|mode| mode.has_levels()).unwrap_or(&self.modes[0]).name
    }

    /// The mode that a save's slot is played in, the daily deal's included.
    pub fn mode_of(&self, slot: &str) -> &'static Mode {
        self.modes.iter().find(|mode| mode.name == slot).unwrap_or(&self.modes[self.daily_mode])
    }
}

fn sit<R: Rules>(record: Record) -> Result<(Session<R>, Vec<usize>), ReadError> {
    let names_a_level = R::MODES.iter().any(|mode| mode.has_levels() && record.mode.as_deref() == Some(mode.name));
    Session::open(if names_a_level && record.position.is_none() { levels::fill_in(record)? } else { record })
}

fn music_for<V: View>(rules: &V::Rules) -> Music {
    Music { track: V::Rules::NAME, tension: if rules.status() == Status::Playing { V::tension(rules) } else { 0.0 } }
}

pub fn play(record: Record) -> Result<Played, ReadError> {
    (Game::named(&record.game)?.play)(record)
}

pub fn open(record: Record) -> Result<Box<dyn AnySession>, ReadError> {
    play(record).map(|(session, _)| session)
}

pub fn lay_table(record: Record) -> Result<Box<dyn Table>, ReadError> {
    (Game::named(&record.game)?.lay_table)(record)
}

fn autoplay<B: Bot>(record: Record, strength: Strength, most_turns: usize) -> Result<Box<dyn AnySession>, ReadError> {
    let (mut session, mut bot) = (sit::<B::Rules>(record)?.0, B::default());
    while session.status() == Status::Playing && session.turn() < most_turns {
        let before = session.turn();
        for step in bot.turn(session.rules(), strength) {
            // A clock can end the game in the middle of a turn, and a record can reach its limit.
            _ = session.step(step, &mut Events::ignored());
        }
        if session.turn() == before {
            break;
        }
    }
    Ok(Box::new(session))
}
