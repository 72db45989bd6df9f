//! One pass through a puzzle, a piece at a time, that keeps only the stages which look nearest to a win.

use super::puzzle::{Puzzle, Stage};
use crate::rules::blocks::Piece;

/// The work of weighing a stage, beside that of making it.
const WEIGHING: usize = 3;

pub struct Win {
    pub places: Vec<Piece>,
    /// As in [`Stage`].
    pub points: u64,
}

#[derive(Clone, Copy)]
struct Branch {
    stage: Stage,
    distance: i32,
    key: u64,
    /// The last placement, and where the one before it is in the trail.
    last: Option<(Piece, usize)>,
}

pub struct Sweep {
    width: usize,
    /// It looks for no win that takes more pieces.
    most_pieces: usize,
    /// Whether two ways to one position are both kept if they score differently.
    minds_points: bool,
    /// Every branch that was kept, layer by layer.
    trail: Vec<Branch>,
    extended: usize,
    next_layer: Vec<Branch>,
    /// No branch this far from a win can be among the next.
    cutoff: i32,
    /// The fewest pieces in which a branch that was left out might have won.
    pub fewest_left_out: usize,
    /// The first that was found for each length and score, the shortest first.
    pub wins: Vec<Win>,
}

impl Sweep {
    pub fn new(puzzle: &Puzzle, width: usize, most_pieces: usize) -> Self {
        Self {
            width,
            most_pieces,
            minds_points: false,
            trail: vec![Branch { stage: puzzle.start, distance: 0, key: 0, last: None }],
            extended: 0,
            next_layer: Vec::new(),
            cutoff: i32::MAX,
            fewest_left_out: usize::MAX,
            wins: Vec::new(),
        }
    }

    /// Tries every placement from one more branch. Returns the work that it took, or `None` once no branch is left.
    pub fn extend(&mut self, puzzle: &Puzzle) -> Option<usize> {
        if self.extended == self.trail.len() {
            self.trim(puzzle);
            self.trail.append(&mut self.next_layer);
            self.cutoff = i32::MAX;
        }
        let (index, from) = (self.extended, self.trail.get(self.extended)?.stage);
        self.extended += 1;
        let mut work = 1;
        puzzle.each_placement(&from, |piece, stage| {
            work += 1;
            let fewest = puzzle.fewest(&stage);
            if stage.is_won {
                self.add_win(&stage, piece, index);
            } else if fewest <= self.most_pieces {
                work += WEIGHING;
                let distance = puzzle.distance(&stage);
                if distance >= self.cutoff {
                    self.fewest_left_out = self.fewest_left_out.min(fewest);
                    return;
                }
                let key = stage.key() ^ if self.minds_points { stage.points } else { 0 };
                self.next_layer.push(Branch { stage, distance, key, last: Some((piece, index)) });
            }
        });
        if self.next_layer.len() >= 2 * self.width {
            self.trim(puzzle);
        }
        Some(work)
    }

    fn add_win(&mut self, stage: &Stage, piece: Piece, mut index: usize) {
        if self.wins.iter().any(|win| win.places.len() == stage.placed && win.points == stage.points) {
            return;
        }
        let mut places = vec![piece];
        while let Some((piece, before)) = self.trail[index].last {
            places.insert(0, piece);
            index = before;
        }
        self.wins.push(Win { places, points: stage.points });
    }

    fn trim(&mut self, puzzle: &Puzzle) {
        self.next_layer.sort_by_cached_key(|branch| (branch.distance, branch.key));
        self.next_layer.dedup_by_key(|branch| branch.key);
        if self.next_layer.len() > self.width {
            self.cutoff = self.next_layer[self.width].distance;
            for branch in self.next_layer.drain(self.width..) {
                self.fewest_left_out = self.fewest_left_out.min(puzzle.fewest(&branch.stage));
            }
        }
    }
}

/// A win of each length and score that a sweep of this width comes upon, the shortest first.
pub fn survey(puzzle: &Puzzle, width: usize) -> Vec<Win> {
    let mut sweep = Sweep { minds_points: true, ..Sweep::new(puzzle, width, puzzle.piece_count()) };
    while sweep.extend(puzzle).is_some() {}
    sweep.wins
}
