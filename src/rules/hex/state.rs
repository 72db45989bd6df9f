//! A position, as far as it is on show.

use std::sync::Arc;

use super::{Cells, Goals, Ground, Hexagon, MOST_CELLS, Marks, Move, Piece, SLOTS, Sweep};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub hexagon: &'static Hexagon,
    pub ground: Arc<Ground>,
    /// Where no piece can go: gaps, thorns, wax and bees too.
    pub filled: Cells,
    pub marks: Marks,
    pub goals: Goals,
    /// The colour of the piece that last lay on each cell.
    pub colors: [u8; MOST_CELLS],
    pub tray: [Option<Arc<Piece>>; SLOTS],
    pub score: u64,
    pub lines: u64,
    /// How many moves in a row have cleared a line.
    pub streak: u32,
}

impl State {
    pub(super) fn empty(ground: Ground) -> Self {
        let hexagon = ground.hexagon;
        // A written board has no colours of its own, so it gets rings.
        let ring = |spot: &[i32; 2]| [1, 5, 0, 3, 4, 2, 1][Hexagon::ring_of(*spot) as usize];
        let colors = std::array::from_fn(|index| hexagon.spots.get(index).map_or(0, ring));
        Self {
            hexagon,
            filled: ground.fixed(),
            ground: Arc::new(ground),
            marks: Marks::default(),
            goals: Goals::default(),
            colors,
            tray: Default::default(),
            score: 0,
            lines: 0,
            streak: 0,
        }
    }

    /// The filled cells that could be emptied.
    pub fn loose(&self) -> Cells {
        self.filled & !self.ground.fixed()
    }

    /// Whether it is what a puzzle asks for.
    pub fn is_solved(&self) -> bool {
        if self.goals.are_set() { self.goals.are_met() } else { self.loose() == 0 }
    }

    /// What would clear if these cells were filled as well.
    pub fn sweep(&self, placed: Cells) -> Sweep {
        self.ground.sweep(self.filled | placed, &self.marks)
    }

    /// The cell that she stands on, if there is a queen.
    pub fn queen(&self) -> Cells {
        self.ground.walk_at(self.marks.queen)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (usize, &Piece)> + Clone {
        self.tray.iter().enumerate().filter_map(|(slot, piece)| Some((slot, piece.as_deref()?)))
    }

    pub fn has_room(&self) -> bool {
        self.pieces().any(|(_, piece)| piece.fits(self.filled))
    }

    /// The piece that a move puts down and the cells that it covers, if it is legal.
    pub fn covered_by(&self, Move { slot, at }: Move) -> Option<(&Piece, Cells)> {
        let piece = self.tray.get(usize::try_from(slot).ok()?)?.as_deref()?;
        Some((piece, piece.fitting(self.filled).find(|placement| placement.at == at)?.cells))
    }
}
