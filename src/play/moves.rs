//! A game's written moves, held so that copying and saving them costs the same however many there are.

use std::sync::Arc;

use super::storage::Piece;

pub const MOVES_A_PIECE: usize = 2048;

#[derive(Clone, Default)]
pub struct Moves {
    /// The earlier moves as JSON, each followed by a comma.
    pub pieces: Vec<Arc<Piece>>,
    /// The rest. It is empty only if there are no pieces either.
    pub latest: Vec<String>,
}

impl Moves {
    /// How many pieces a game of this many moves has.
    pub fn piece_count(moves: usize) -> usize {
        moves.saturating_sub(1) / MOVES_A_PIECE
    }

    pub fn piece_of(moves: &[String]) -> Arc<Piece> {
        let list = serde_json::to_string(moves).expect("strings can be written");
        Arc::new(Piece::new(format!("{},", &list[1..list.len() - 1])))
    }

    pub fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    pub fn to_vec(&self) -> Vec<String> {
        let mut moves = Vec::new();
        for piece in &self.pieces {
            let list = format!("[{}]", piece.text.trim_end_matches(','));
            moves.extend(serde_json::from_str::<Vec<String>>(&list).expect("a piece was written from strings"));
        }
        moves.extend_from_slice(&self.latest);
        moves
    }
}

impl From<Vec<String>> for Moves {
    fn from(mut moves: Vec<String>) -> Self {
        let latest = moves.split_off(Self::piece_count(moves.len()) * MOVES_A_PIECE);
        Self { pieces: moves.chunks(MOVES_A_PIECE).map(Self::piece_of).collect(), latest }
    }
}
