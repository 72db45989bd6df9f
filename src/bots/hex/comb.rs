//! The comb as the search plays it, and how promising it is. `examples/tune` finds the weights by self-play.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, dispatch};

use super::room::Neighbours;
use crate::rules::hex::{Cells, Goal, Goals, Ground, Hex, LONGEST_STREAK, Marks, ModeId, Piece, SLOTS};

pub const LOST: i64 = -30_000;
/// What a win adds to an empty comb, and what each placement on the way to it takes off.
const WON: i64 = 14_000;
const PLACEMENT: i64 = 2_500;
/// In a stage, room only serves the goals. This is the percentage of its usual value that it keeps.
const ROOM_IN_A_STAGE: i64 = 35;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub hundred_points: i32,
    pub empty_cell: i32,
    pub shared_side: i32,
    /// An empty cell with no empty neighbour, and one with one.
    pub cramped: [i32; 2],
    /// For each shape of a family that has a place, and again if it has two.
    pub lines: [i32; 2],
    pub clusters: [i32; 2],
    pub arcs: [i32; 2],
    /// A line that lacks one to five cells.
    pub line_lacking: [i32; 5],
    /// A piece left in the tray that has no place, or only one.
    pub tight_piece: [i32; 2],
    /// A piece left in the tray: one cell, a line, a cluster or an arc.
    pub kept_piece: [i32; 4],
    pub streak: i32,
}

impl Weights {
    pub fn of(mode: ModeId) -> &'static Self {
        if mode == ModeId::Wide { &WIDE } else { &CLASSIC }
    }
}

const CLASSIC: Weights = Weights {
    hundred_points: 45,
    empty_cell: 91,
    shared_side: 89,
    cramped: [-184, -55],
    lines: [97, 25],
    clusters: [37, 20],
    arcs: [275, 88],
    line_lacking: [406, 158, 30, 20, 2],
    tight_piece: [-984, -266],
    kept_piece: [3050, 627, 35, -7],
    streak: 0,
};

const WIDE: Weights = Weights {
    hundred_points: 84,
    empty_cell: 38,
    shared_side: 95,
    cramped: [-253, -102],
    lines: [169, 56],
    clusters: [60, 19],
    arcs: [247, 145],
    line_lacking: [756, 455, 184, 109, 27],
    tight_piece: [-2121, -439],
    kept_piece: [2410, 333, 55, -96],
    streak: 390,
};

#[derive(Clone, Copy)]
pub struct Comb<'a> {
    pub ground: &'a Ground,
    mode: ModeId,
    pub filled: Cells,
    pub marks: Marks,
    pub goals: Goals,
    pub tray: [Option<&'a Piece>; SLOTS],
    /// The pieces to come that are on show, and how many follow that are not.
    supply: &'a [Arc<Piece>],
    undealt: usize,
    streak: u32,
    points: u64,
    placed: u32,
}

impl<'a> Comb<'a> {
    pub fn of(hex: &'a Hex) -> Self {
        let state = &hex.state;
        Self {
            ground: &state.ground,
            mode: hex.mode_id,
            filled: state.filled,
            marks: state.marks,
            goals: state.goals,
            tray: state.tray.each_ref().map(Option::as_deref),
            supply: hex.supply(),
            undealt: hex.undealt().unwrap_or(usize::MAX),
            streak: state.streak,
            points: 0,
            placed: 0,
        }
    }

    /// The slot is left empty, and no new honey comes, since where it will is not known.
    pub fn after(mut self, slot: usize, cells: Cells) -> Self {
        self.filled |= cells;
        self.tray[slot] = None;
        self.placed += 1;
        let sweep = self.ground.sweep(self.filled, &self.marks);
        self.marks.queen += 1;
        if sweep.reached == 0 {
            return Self { streak: 0, ..self };
        }
        self.points += self.mode.points_for(self.ground.full_lines(self.filled), self.streak).0;
        self.marks.take(&sweep);
        self.goals.pay(sweep.gains);
        let streak = if sweep.gains[Goal::Lines as usize] > 0 { self.streak + 1 } else { 0 };
        Self { filled: self.filled & !sweep.emptied, streak, ..self }
    }

    /// Gives an empty slot the next piece on show, or `guess` if the next is left to luck.
    pub fn refill(&mut self, guess: Option<&'a Piece>) {
        let Some(slot) = self.tray.iter_mut().find(|slot| slot.is_none()) else { return };
        if let [next, rest @ ..] = self.supply {
            *slot = Some(next);
            self.supply = rest;
        } else if self.undealt > 0 {
            *slot = guess;
            self.undealt -= 1;
        }
    }

    pub fn is_won(&self) -> bool {
        let is_solved = if self.goals.are_set() { self.goals.are_met() } else { self.filled == self.ground.fixed() };
        self.mode == ModeId::Puzzle && self.placed > 0 && is_solved
    }

    /// The comb after the placement that looks best, and its value.
    pub fn best_placement(&self, weights: &Weights) -> Option<(Self, i64)> {
        let mut best: Option<(Self, i64)> = None;
        for (slot, piece) in self.tray.iter().enumerate() {
            for placement in piece.iter().flat_map(|piece| piece.fitting(self.filled)) {
                let next = self.after(slot, placement.cells);
                let value = next.value(weights);
                if best.as_ref().is_none_or(|(_, most)| value > *most) {
                    best = Some((next, value));
                }
            }
        }
        best
    }

    fn earned(&self, weights: &Weights) -> i64 {
        self.points as i64 * i64::from(weights.hundred_points) / 100
    }

    pub fn value(&self, weights: &Weights) -> i64 {
        if self.mode != ModeId::Puzzle {
            return self.earned(weights) + self.room_value(weights);
        }
        if self.is_won() {
            let empty = Self { filled: self.ground.fixed(), tray: [None; SLOTS], ..*self };
            return empty.room_value(weights) * ROOM_IN_A_STAGE / 100 + WON - PLACEMENT * i64::from(self.placed);
        }
        self.room_value(weights) * ROOM_IN_A_STAGE / 100 + self.progress()
    }

    /// How well it would take the pieces to come. Most of a search is in here, so it has the processor's instructions
    /// for counting bits.
    fn room_value(&self, weights: &Weights) -> i64 {
        dispatch!(Level::new(), _simd => self.count_room(weights))
    }

    #[inline(always)]
    fn count_room(&self, weights: &Weights) -> i64 {
        let room = Neighbours::of(self.ground.hexagon).room(self.filled);
        let [lone, cramped] = room.cramped();
        let mut value = weights.empty_cell * room.empty.count_ones() as i32
            + weights.shared_side * room.shared_sides() as i32
            + weights.cramped[0] * lone.count_ones() as i32
            + weights.cramped[1] * cramped.count_ones() as i32
            + places_value(&room.lines(), weights.lines)
            + places_value(&room.clusters(), weights.clusters)
            + places_value(&room.arcs(), weights.arcs)
            + weights.streak * self.streak.min(LONGEST_STREAK - 1) as i32;
        for line in &self.ground.lines {
            value += weights.line_lacking.get((line & room.empty).count_ones() as usize - 1).unwrap_or(&0);
        }
        for piece in self.tray.into_iter().flatten() {
            value += weights.tight_piece.get(piece.fitting(self.filled).take(2).count()).unwrap_or(&0);
            value += weights.kept_piece[family(piece)];
        }
        i64::from(value)
    }
}

#[inline(always)]
fn places_value(shapes: &[Cells], [first, second]: [i32; 2]) -> i32 {
    let value =
        |places: &Cells| i32::from(*places != 0) * first + i32::from(places & places.wrapping_sub(1) != 0) * second;
    shapes.iter().map(value).sum()
}

/// A written piece goes with the family that it is most like.
fn family(piece: &Piece) -> usize {
    match piece.offsets.len() {
        1 => 0,
        2 | 3 => 1,
        _ if piece.offsets.contains(&[0, 0]) => 2,
        _ => 3,
    }
}
