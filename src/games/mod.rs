//! The one list of games, and what works on any of them: boards, levels and searches.

mod board;
mod board_definition;
mod bot_definition;
pub mod challenge_links;
mod check;
mod definition;
mod game_slot;
mod hint;
pub mod levels;
mod live_board;
pub mod medals;
mod opponent;
mod race;
mod replay_board;
mod review;
pub mod search;
mod spoken_play;

pub use board::{BOARD, Board, draw_board_in};
pub use check::{Checked, Warning, check_file, check_stored};
pub use definition::{DayChallenge, GameDefinition};
pub use game_slot::GameSlot;
pub use hint::HintStage;
pub use live_board::LiveBoard;
pub use race::{Lead, Race, Splits};
pub use replay_board::{Mark, ReplayBoard};
pub use review::Review;

use board_definition::BoardDefinition;
use bot_definition::BotDefinition;

use crate::bots::{Strength, blocks::BlocksBot, gems::GemsBot, herd::HerdBot, hex::HexBot, trio::TrioBot};
use crate::play::record::{ReadError, Record};
use crate::play::save::Catalog;
use crate::play::session::AnySession;
use crate::rules::Mode;
use crate::views::Opponents;
use crate::views::{blocks::BlocksView, gems::GemsView, herd::HerdView, hex::HexView, trio::TrioView};

/// The boards and the bots get tables of their own, so that the page loads each apart from Home.
macro_rules! list_games {
    ($(($view:ty, $bot:ty, $lesson:literal)),* $(,)?) => {
        pub static GAMES: &[GameDefinition] = &[$(GameDefinition::of::<$view>(include_str!($lesson))),*];
        static BOARDS: &[BoardDefinition] = &[$(BoardDefinition::of::<$view, $bot>()),*];
        static BOTS: &[BotDefinition] = &[$(BotDefinition::of::<$bot>()),*];
    };
}

list_games![
    (HerdView, HerdBot, "../../assets/lessons/herd.json"),
    (BlocksView, BlocksBot, "../../assets/lessons/blocks.json"),
    (GemsView, GemsBot, "../../assets/lessons/gems.json"),
    (TrioView, TrioBot, "../../assets/lessons/trio.json"),
    (HexView, HexBot, "../../assets/lessons/hex.json"),
];

pub const CATALOG: Catalog = Catalog {
    open,
    is_game: |name| GameDefinition::named(name).is_ok(),
    find_slot: |game, slot| GameSlot::named(game, Some(slot)).ok().map(|found| (found.game.name, found.slot)),
};

/// For a page that has yet to fetch the rules. It reads no game until it has.
pub const CATALOG_WITHOUT_RULES: Catalog = Catalog { open: |_| Err(ReadError::Foreign), ..CATALOG };

/// Those that a mode is played against, if it has any.
pub fn opponents_of(mode: &Mode) -> Option<&'static Opponents> {
    let game = GAMES.iter().find(|game| mode.has_opponent && game.modes().any(|known| known == mode))?;
    BoardDefinition::of_game(game.name).ok()?.opponents
}

/// Plays a record to its end. Also returns the indexes of the moves that were rejected.
pub fn play(record: Record) -> Result<board_definition::Played, ReadError> {
    (BoardDefinition::of_game(&record.game)?.play)(record)
}

pub fn open(record: Record) -> Result<Box<dyn AnySession>, ReadError> {
    play(record).map(|(session, _)| session)
}

/// Lets a bot play on from a record until the game ends or has this many turns.
pub fn autoplay(record: Record, strength: Strength, most_turns: usize) -> Result<Box<dyn AnySession>, ReadError> {
    let record = open(record)?.record();
    (BotDefinition::of_game(&record.game)?.autoplay)(record, strength, most_turns)
}

/// A board to play on from the record's end. Redo will make the `undone` moves.
pub fn open_board(record: Record, undone: &[String]) -> Result<Box<dyn LiveBoard>, ReadError> {
    (BoardDefinition::of_game(&record.game)?.open_board)(record, undone)
}

/// A board to watch from the record's start.
pub fn open_replay(record: Record) -> Result<Box<dyn ReplayBoard>, ReadError> {
    (BoardDefinition::of_game(&record.game)?.open_replay)(record)
}
