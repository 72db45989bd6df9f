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
use crate::play::session::{AnySession, Session, find_mode};
use crate::play::slot::Slot;
use crate::rules::{Events, Mode, Rules, Status, quoted};
use crate::scene::Music;
use crate::views::{MenuArt, View, blocks::BlocksView, gems::GemsView, herd::HerdView, hex::HexView, trio::TrioView};

pub static GAMES: &[GameDefinition] = &[
    GameDefinition::of::<HerdView, HerdBot>(include_str!("../../assets/lessons/herd.json")),
    GameDefinition::of::<BlocksView, BlocksBot>(include_str!("../../assets/lessons/blocks.json")),
    GameDefinition::of::<GemsView, GemsBot>(include_str!("../../assets/lessons/gems.json")),
    GameDefinition::of::<TrioView, TrioBot>(include_str!("../../assets/lessons/trio.json")),
    GameDefinition::of::<HexView, HexBot>(include_str!("../../assets/lessons/hex.json")),
];

/// A session, and the indexes of the record's moves that were rejected.
type Played = (Box<dyn AnySession>, Vec<usize>);

type Opened = Result<Box<dyn AnySession>, ReadError>;

pub struct GameDefinition {
    pub name: &'static str,
    /// Its modes, by index.
    mode: fn(usize) -> Option<&'static Mode>,
    find_mode: fn(Option<&str>) -> Result<&'static Mode, String>,
    daily_mode: usize,
    pub has_tuning: bool,
    pub menu_art: MenuArt,
    /// A record of a few turns.
    pub lesson: &'static str,
    play: fn(Record) -> Result<Played, ReadError>,
    open_board: fn(Record) -> Result<Box<dyn Table>, ReadError>,
    /// Lets a bot play on from a record until the game ends or has this many turns.
    pub autoplay: fn(Record, Strength, usize) -> Opened,
}

impl GameDefinition {
    const fn of<V: View, B: Bot<Rules = V::Rules>>(lesson: &'static str) -> Self {
        Self {
            name: V::Rules::NAME,
            mode: |index| V::Rules::MODES.get(index).map(|(_, mode)| mode),
            find_mode: |name| find_mode::<V::Rules>(name).map(|(_, mode)| mode),
            daily_mode: V::Rules::DAILY_MODE,
            has_tuning: V::HAS_TUNING,
            menu_art: V::MENU_ART,
            lesson,
            play: |record| {
                open_session::<V::Rules>(record).map(|(session, rejected)| (Box::new(session) as _, rejected))
            },
            open_board: |record| Ok(Box::new(table::Live::<V, B>::new(open_session(record)?.0))),

            autoplay: autoplay::<B>,
        }
    }

    pub fn named(name: &str) -> Result<&'static Self, ReadError> {
        GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
            let known: Vec<_> = GAMES.iter().map(|game| game.name).collect();
            ReadError::Invalid(format!("unknown game {}: there is {}", quoted(name), known.join(", ")))
        })
    }

    /// The first is the default.
    pub fn modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        (0..).map_while(self.mode)
    }

    pub fn first_mode(&self) -> &'static Mode {
        (self.mode)(0).expect("every game has a mode")
    }

    /// The mode that its levels are played in.
    pub fn level_mode(&self) -> &'static Mode {
        self.modes().find(|mode| mode.has_levels()).unwrap_or(self.first_mode())
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        self.modes().map(Slot::Mode).chain([Slot::Daily])
    }

    /// The slot of this name, or with none the first.
    pub fn slot_named(&self, name: Option<&str>) -> Result<Slot, ReadError> {
        if name == Some(Slot::Daily.name()) {
            return Ok(Slot::Daily);
        }
        (self.find_mode)(name).map(Slot::Mode).map_err(ReadError::Invalid)
    }

    /// The mode that a slot's games are played in.
    pub fn mode_of(&self, slot: Slot) -> &'static Mode {
        match slot {
            Slot::Mode(mode) => mode,
            Slot::Daily => (self.mode)(self.daily_mode).unwrap_or(self.first_mode()),
        }
    }
}

fn open_session<R: Rules>(record: Record) -> Result<(Session<R>, Vec<usize>), ReadError> {
    let names_a_level = R::MODES.iter().any(|(_, mode)| mode.has_levels() && record.mode.as_deref() == Some(mode.name));
    Session::open(if names_a_level && record.position.is_none() { levels::fill_in(record)? } else { record })
}

fn music_for<V: View>(rules: &V::Rules) -> Music {
    Music { track: V::Rules::NAME, tension: if rules.status() == Status::Playing { V::tension(rules) } else { 0.0 } }
}

pub fn play(record: Record) -> Result<Played, ReadError> {
    (GameDefinition::named(&record.game)?.play)(record)
}

pub fn open(record: Record) -> Result<Box<dyn AnySession>, ReadError> {
    play(record).map(|(session, _)| session)
}

pub fn open_board(record: Record) -> Result<Box<dyn Table>, ReadError> {
    (GameDefinition::named(&record.game)?.open_board)(record)
}

fn autoplay<B: Bot>(record: Record, strength: Strength, most_turns: usize) -> Result<Box<dyn AnySession>, ReadError> {
    let (mut session, mut bot) = (open_session::<B::Rules>(record)?.0, B::default());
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
