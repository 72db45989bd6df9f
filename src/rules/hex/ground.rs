//! What never changes in a game: the comb's shape and lines, its thorns and the queen's walk. And what a clear does.

use super::board::{Cells, Hexagon};
use super::goals::{Counts, Goal};

/// A shorter run of cells between gaps is no line.
pub const SHORTEST_LINE: u32 = 3;

#[derive(Debug, PartialEq)]
pub struct Ground {
    pub hexagon: &'static Hexagon,
    /// The parts of the hexagon that are not comb.
    pub gaps: Cells,
    pub thorns: Cells,
    pub lines: Vec<Cells>,
    /// The cells that the queen stands on in turn. Empty if there is no queen.
    pub walk: Vec<Cells>,
}

/// What is in the cells besides pieces, and can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Marks {
    /// A pot does not fill its cell.
    pub honey: Cells,
    pub wax: Cells,
    /// The wax that has yet to crack.
    pub whole_wax: Cells,
    pub bees: Cells,
    /// Her place in her walk.
    pub queen: usize,
}

/// What the full lines and the full rings round bees do, all at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sweep {
    /// Every cell of those lines and rings, and each bee in a full ring.
    pub reached: Cells,
    pub emptied: Cells,
    pub freed: Cells,
    /// What it does for each goal.
    pub gains: Counts,
}

impl Ground {
    pub fn new(hexagon: &'static Hexagon, gaps: Cells, thorns: Cells, walk: Vec<Cells>) -> Self {
        let mut lines = Vec::with_capacity(hexagon.lines.len());
        for line in &hexagon.lines {
            let mut rest = line & !gaps;
            while rest != 0 {
                // Along a line the bits only rise, so a run is what lies below the next gap.
                let later_gaps = line & gaps & Cells::MAX << rest.trailing_zeros();
                let run = if later_gaps == 0 { rest } else { rest & ((1 << later_gaps.trailing_zeros()) - 1) };
                if run.count_ones() >= SHORTEST_LINE {
                    lines.push(run);
                }
                rest &= !run;
            }
        }
        Self { hexagon, gaps, thorns, lines, walk }
    }

    /// The cells that are filled for good.
    pub fn fixed(&self) -> Cells {
        self.gaps | self.thorns
    }

    /// Whether a cell is comb, and has the edge or a gap beside it.
    pub fn is_rim(&self, index: usize) -> bool {
        self.gaps >> index & 1 == 0 && (self.hexagon.neighbours[index] & !self.gaps).count_ones() < 6
    }

    /// The cell at this place of the queen's walk, which goes round and round. None if there is no queen.
    pub fn walk_at(&self, place: usize) -> Cells {
        place.checked_rem(self.walk.len()).map_or(0, |place| self.walk[place])
    }

    pub fn full_lines(&self, filled: Cells) -> impl Iterator<Item = Cells> + Clone {
        self.lines.iter().copied().filter(move |line| line & !filled == 0)
    }

    pub fn sweep(&self, filled: Cells, marks: &Marks) -> Sweep {
        let mut sweep = Sweep::default();
        for line in self.full_lines(filled) {
            sweep.reached |= line;
            sweep.gains[Goal::Lines as usize] += 1;
        }
        for (bee, ring) in self.hexagon.rings(marks.bees) {
            if ring & !filled == 0 {
                sweep.freed |= bee;
                sweep.reached |= (bee | ring) & !self.gaps;
            }
        }
        if sweep.reached != 0 {
            sweep.emptied = sweep.reached & !(self.thorns | marks.whole_wax | marks.bees) | sweep.freed;
            sweep.gains[Goal::Honey as usize] = (sweep.reached & marks.honey).count_ones();
            sweep.gains[Goal::Wax as usize] = (sweep.emptied & marks.wax).count_ones();
            sweep.gains[Goal::Bees as usize] = sweep.freed.count_ones();
            sweep.gains[Goal::Queen as usize] = u32::from(sweep.reached & self.walk_at(marks.queen) != 0);
        }
        sweep
    }
}

impl Marks {
    pub fn take(&mut self, sweep: &Sweep) {
        self.honey &= !sweep.reached;
        self.wax &= !sweep.emptied;
        self.whole_wax &= !sweep.reached;
        self.bees &= !sweep.freed;
    }
}
