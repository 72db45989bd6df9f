//! The one list of games, and what works on any of them: boards, levels and searches.

mod board;
mod check;
mod definition;
mod game_slot;
mod hint;
pub mod levels;
mod live_board;
mod replay_board;
mod review;
pub mod search;

pub use board::{BOARD, Board, draw_board_in};
pub use check::{Checked, Warning, check_file, check_stored};
pub use definition::GameDefinition;
pub use game_slot::GameSlot;
pub use live_board::LiveBoard;
pub use replay_board::ReplayBoard;
pub use review::Review;

use crate::bots::{blocks::BlocksBot, gems::GemsBot, herd::HerdBot, hex::HexBot, trio::TrioBot};
use crate::play::record::{ReadError, Record};
use crate::play::save::Catalog;
use crate::play::session::AnySession;
use crate::views::{blocks::BlocksView, gems::GemsView, herd::HerdView, hex::HexView, trio::TrioView};

pub static GAMES: &[GameDefinition] = &[
    GameDefinition::of::<HerdView, HerdBot>(include_str!("../../assets/lessons/herd.json")),
    GameDefinition::of::<BlocksView, BlocksBot>(include_str!("../../assets/lessons/blocks.json")),
    GameDefinition::of::<GemsView, GemsBot>(include_str!("../../assets/lessons/gems.json")),
    GameDefinition::of::<TrioView, TrioBot>(include_str!("../../assets/lessons/trio.json")),
    GameDefinition::of::<HexView, HexBot>(include_str!("../../assets/lessons/hex.json")),
];

pub const CATALOG: Catalog = Catalog {
    open,
    find_slot: |game, slot| GameSlot::named(game, Some(slot)).ok().map(|found| (found.game.name, found.slot)),
};

/// Plays a record to its end. Also returns the indexes of the moves that were rejected.
pub fn play(record: Record) -> Result<definition::Played, ReadError> {
    (GameDefinition::named(&record.game)?.play)(record)
}

pub fn open(record: Record) -> Result<Box<dyn AnySession>, ReadError> {
    play(record).map(|(session, _)| session)
}

/// A board to play on from the record's end. Redo will make the `undone` moves.
pub fn open_board(record: Record, undone: &[String]) -> Result<Box<dyn LiveBoard>, ReadError> {
    (GameDefinition::named(&record.game)?.open_board)(record, undone)
}

/// A board to watch from the record's start.
pub fn open_replay(record: Record) -> Result<Box<dyn ReplayBoard>, ReadError> {
    (GameDefinition::named(&record.game)?.open_replay)(record)
}
