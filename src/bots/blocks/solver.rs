//! Solves a puzzle by ever wider sweeps, each of which looks only for a shorter win than the last found.

use super::moves_to;
use super::puzzle::Puzzle;
use super::sweep::Sweep;
use crate::bots::{Solver, Verdict, rehearse};
use crate::rules::blocks::{Blocks, Move};
use crate::rules::{Rules, Status, Step};

const WIDTHS: [usize; 4] = [16, 96, 384, 2048];
const WORK_A_SLICE: usize = 10_000;
/// After this many slices, any win will do.
const SLICES_FOR_A_SHORTER_WIN: usize = 16;
/// After this many it gives up, so that a review of a long puzzle with no win comes to an end.
const MOST_SLICES: usize = 250;

pub struct PuzzleSolver {
    blocks: Blocks,
    puzzle: Puzzle,
    sweep: Sweep,
    sweeps_ended: usize,
    slices: usize,
    win: Option<Vec<Move>>,
    /// The pieces that a win must take fewer than, to be worth finding.
    to_beat: usize,
    /// No win takes fewer pieces.
    fewest: usize,
}

impl PuzzleSolver {
    pub fn new(blocks: &Blocks) -> Option<Self> {
        let puzzle = Puzzle::of(blocks)?;
        let mut solver = Self {
            blocks: blocks.clone(),
            sweep: Sweep::new(&puzzle, WIDTHS[0], puzzle.piece_count()),
            sweeps_ended: 0,
            slices: 0,
            win: None,
            to_beat: puzzle.piece_count() + 1,
            fewest: puzzle.fewest(&puzzle.start),
            puzzle,
        };
        // A sweep would miss a spin that the player has already made, if it cannot be made again.
        solver.take_if_it_wins(vec![Move::Drop], 1);
        Some(solver)
    }

    /// The rules have the last word, since a sweep does not know which piece a high stack would block.
    fn take_if_it_wins(&mut self, moves: Vec<Move>, pieces: usize) {
        let steps: Vec<_> = moves.iter().copied().map(Step::Move).collect();
        if rehearse(&self.blocks, &steps).0.status() == Status::Won {
            self.win = Some(moves);
            self.to_beat = pieces;
        }
    }

    fn end_sweep(&mut self) {
        let places = self.sweep.wins.pop().map(|win| win.places);
        let found = places.as_ref().map_or(self.to_beat, Vec::len);
        self.fewest = self.fewest.max(found.min(self.sweep.fewest_left_out));
        if let Some(moves) = places.and_then(|places| moves_to(&self.blocks, &places)) {
            self.take_if_it_wins(moves, found);
        }
        self.sweeps_ended += 1;
        if let Some(width) = WIDTHS.get(self.sweeps_ended) {
            self.sweep = Sweep::new(&self.puzzle, *width, self.to_beat - 1);
        }
    }

    fn is_done(&self) -> bool {
        let has_enough = self.slices > if self.win.is_some() { SLICES_FOR_A_SHORTER_WIN } else { MOST_SLICES };
        has_enough || self.fewest >= self.to_beat || self.sweeps_ended == WIDTHS.len()
    }
}

impl Solver<Move> for PuzzleSolver {
    fn finds_shortest(&self) -> bool {
        self.fewest >= self.to_beat && (self.win.is_some() || self.puzzle.is_whole)
    }

    fn work(&mut self) -> Option<Verdict<Move>> {
        self.slices += 1;
        let mut spent = 0;
        while !self.is_done() {
            if spent >= WORK_A_SLICE {
                return None;
            }
            match self.sweep.extend(&self.puzzle) {
                Some(work) if self.sweep.wins.is_empty() => spent += work,
                _ => self.end_sweep(),
            }
        }
        Some(self.win.clone().map_or(Verdict::Unknown, Verdict::Winnable))
    }
}
