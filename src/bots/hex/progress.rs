//! How far a comb is from what its puzzle asks for.

use super::comb::Comb;
use crate::rules::hex::{Cells, Goal};

/// One more towards each goal. For wax it is one layer.
const WORTH: [i64; Goal::ALL.len()] = [2000, 3000, 3000, 8000, 8000];
/// A cell of a comb that is to be emptied.
const CELL: i64 = 500;
/// The percentage of a cell's worth that is in hand when a line through it lacks at most one cell, two, and so on.
/// Each adds to those after it.
const NEARNESS: [i64; 7] = [4, 7, 10, 10, 10, 8, 7];
/// The same for a bee, by how many of the cells round it are empty. These do not add up.
const WARMTH: [i64; 7] = [100, 58, 52, 42, 28, 14, 0];

/// For each step of [`NEARNESS`], the cells that are on such a line.
struct Nearness([Cells; NEARNESS.len()]);

impl Nearness {
    fn of(comb: &Comb) -> Self {
        let mut near = [0; NEARNESS.len()];
        for line in &comb.ground.lines {
            if let Some(cells) = near.get_mut((line & !comb.filled).count_ones() as usize - 1) {
                *cells |= line;
            }
        }
        for step in 1..near.len() {
            near[step] |= near[step - 1];
        }
        Self(near)
    }

    /// The sum of these cells' percentages.
    fn share(&self, cells: Cells) -> i64 {
        self.0.iter().zip(NEARNESS).map(|(near, share)| share * i64::from((near & cells).count_ones())).sum()
    }
}

impl Comb<'_> {
    /// Below zero by what is still to do, less what nearly full lines and rings promise.
    pub fn progress(&self) -> i64 {
        let (near, marks) = (Nearness::of(self), &self.marks);
        if !self.goals.are_set() {
            let loose = self.filled & !self.ground.fixed();
            // Here a line that is begun is most of the work.
            return CELL * (near.share(loose) * 3 / 2 - 100 * i64::from(loose.count_ones())) / 100;
        }
        let mut progress = 0;
        for goal in Goal::ALL {
            let mut owed = i64::from(self.goals.owed(goal));
            let promised = match goal {
                _ if owed == 0 => continue,
                Goal::Lines => near.0.iter().zip(NEARNESS).map(|(cells, share)| share * i64::from(*cells != 0)).sum(),
                Goal::Honey => near.share(marks.honey),
                Goal::Wax => {
                    let cracked = i64::from((marks.wax & !marks.whole_wax).count_ones());
                    owed += (owed - cracked).max(0);
                    near.share(marks.wax)
                }
                Goal::Bees => {
                    let rings = self.ground.hexagon.rings(marks.bees);
                    rings.map(|(_, ring)| WARMTH[(ring & !self.filled).count_ones() as usize]).sum()
                }
                // One piece can finish a line under her now, or two where she will be next.
                Goal::Queen => {
                    let [now, next] = [0, 1].map(|steps| self.ground.walk_at(marks.queen + steps));
                    (2 * near.share(now) + near.share(next)) / 3
                }
            };
            // The comb may hold more than is wanted.
            progress += WORTH[goal as usize] * (promised.min(60 * owed) - 100 * owed) / 100;
        }
        progress
    }
}
