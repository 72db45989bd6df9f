//! A puzzle as a search sees it: a known run of pieces, and positions small enough to make by the million.

use super::beam::{key_of, without_rows};
use super::estimate;
use super::placements::Reach;
use crate::rules::blocks::{Blocks, Cell, Goal, Piece, Shape, Spin, Streaks, VISIBLE_ROWS, Well};

/// No search looks more pieces ahead.
const HORIZON: usize = 24;

#[derive(Clone)]
pub struct Puzzle {
    pub goal: Goal,
    pub start: Stage,
    /// The falling piece, any held one, and the queue as far as the horizon.
    pieces: Vec<Shape>,
    /// Whether those are all that there are.
    pub is_whole: bool,
    falling: Piece,
    has_hold: bool,
    can_hold_now: bool,
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub well: Well,
    /// A bit for each row to dig out.
    pub garbage: u64,
    pub streaks: Streaks,
    pub lines: u64,
    /// Since the start, for clears and spins, as at level 1.
    pub points: u64,
    pub placed: usize,
    /// The earliest piece not yet placed. With hold, the choice is between it and the next of the queue.
    in_hand: Shape,
    pub is_won: bool,
}

impl Stage {
    /// The same for two stages, with as many pieces placed, that have the same future.
    pub fn key(&self) -> u64 {
        key_of(&self.well, Some(self.in_hand)) ^ self.garbage.rotate_left(17) ^ u64::from(self.streaks.combo) << 58
    }
}

impl Puzzle {
    /// `None` unless the game is a puzzle that goes on.
    pub fn of(blocks: &Blocks) -> Option<Self> {
        let (falling, queue) = (blocks.falling?.piece, blocks.rest_of_queue()?);
        let mut pieces = vec![falling.shape];
        pieces.extend(blocks.hold.filter(|_| blocks.has_hold()));
        pieces.extend(queue.iter().take(HORIZON - pieces.len()));
        let mut garbage = 0;
        for (y, row) in blocks.rows.iter().enumerate() {
            garbage |= u64::from(blocks.goal == Goal::Dig && row.contains(&Some(Cell::Garbage))) << y;
        }
        let start = Stage {
            well: blocks.well,
            garbage,
            streaks: blocks.streaks,
            lines: blocks.lines,
            points: 0,
            placed: 0,
            in_hand: falling.shape,
            is_won: false,
        };
        Some(Self {
            goal: blocks.goal,
            start,
            is_whole: Some(pieces.len()) == blocks.pieces_left,
            pieces,
            falling,
            has_hold: blocks.has_hold(),
            can_hold_now: blocks.can_hold(),
        })
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Visits every placement that does not top out, and the stage after it.
    pub fn each_placement(&self, stage: &Stage, mut visit: impl FnMut(Piece, Stage)) {
        if stage.placed == self.pieces.len() {
            return;
        }
        let next = self.pieces.get(stage.placed + 1).copied();
        let entered = if stage.placed == 0 { Some(self.falling) } else { stage.well.enter(stage.in_hand) };
        if let Some(start) = entered {
            self.place_everywhere(stage, start, next.unwrap_or(stage.in_hand), &mut visit);
        }
        let can_hold = if stage.placed == 0 { self.can_hold_now } else { self.has_hold };
        if let Some(start) =
            next.filter(|next| can_hold && *next != stage.in_hand).and_then(|next| stage.well.enter(next))
        {
            self.place_everywhere(stage, start, stage.in_hand, &mut visit);
        }
    }

    fn place_everywhere(&self, stage: &Stage, start: Piece, in_hand: Shape, visit: &mut impl FnMut(Piece, Stage)) {
        let reach = Reach::of(&stage.well, start, true);
        for piece in reach.placements().iter() {
            let mut next = Stage { placed: stage.placed + 1, in_hand, ..*stage };
            let full = next.well.lock(piece);
            let feat = next.streaks.judge(full.count_ones(), reach.spin(&stage.well, piece), next.well.height() == 0);
            next.garbage = without_rows(stage.garbage, full).0;
            next.lines += u64::from(feat.rows);
            next.points += feat.points();
            next.is_won = match self.goal {
                Goal::Lines(lines) => next.lines >= lines,
                Goal::Dig => next.garbage == 0,
                Goal::EmptyWell => feat.emptied,
                Goal::Spin(rows) => feat.spin == Some(Spin::Full) && feat.rows >= rows,
                Goal::Combo(combo) => feat.combo >= combo,
                Goal::Endless | Goal::Score(_) => false,
            };
            if next.is_won || full != 0 || piece.y < VISIBLE_ROWS {
                visit(piece, next);
            }
        }
    }

    /// No win through this stage places fewer pieces, counted from the start.
    pub fn fewest(&self, stage: &Stage) -> usize {
        if stage.is_won {
            return stage.placed;
        }
        let fewest = stage.placed + estimate::fewest_pieces(self.goal, stage).max(1);
        if matches!(self.goal, Goal::Spin(_)) { self.first_turn_for_a_t(stage, fewest) } else { fewest }
    }

    /// False for a stage that cannot be part of a win.
    pub fn may_win(&self, stage: &Stage) -> bool {
        !self.is_whole || self.fewest(stage) <= self.pieces.len()
    }

    /// How far a win looks from this stage. Lower is nearer.
    pub fn distance(&self, stage: &Stage) -> i32 {
        estimate::distance(self.goal, stage)
    }

    /// The first turn from `earliest` on, counted from 1, in which a T could be placed.
    fn first_turn_for_a_t(&self, stage: &Stage, earliest: usize) -> usize {
        for index in stage.placed..self.pieces.len() {
            let shape = if index == stage.placed { stage.in_hand } else { self.pieces[index] };
            match shape {
                // A hold brings it one turn sooner, or keeps it for any later one.
                Shape::T if self.has_hold => return index.max(earliest),
                Shape::T if index + 1 >= earliest => return index + 1,
                _ => {}
            }
        }
        estimate::NEVER
    }
}
