//! Plans every piece on show, with hold: at each depth only the most promising stacks are kept.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};

use super::placements::Reach;
use super::situation::{Aim, Placement, Situation};
use super::stack;
use super::weights::Weights;
use crate::rules::blocks::{Feat, MOST_RISING, Piece, Shape, Spin, Streaks, VISIBLE_ROWS, Well};

/// A plan remembers this many of its placements.
const REMEMBERED: usize = 3;
const TOPPED_OUT: i32 = -30_000;
/// What ending a race one piece sooner is worth, or topping out one piece later.
pub const PIECE_VALUE: i32 = 1000;
/// Each piece deeper takes one part in this many off a reward, so that none is put off for ever.
const IMPATIENCE: i32 = 64;

#[derive(Clone)]
pub struct Plan {
    pub placements: ArrayVec<Placement, REMEMBERED>,
    pub value: i32,
    pub tops_out_at_once: bool,
    well: Well,
    garbage: u64,
    meter: Meter,
    streaks: Streaks,
    spare: Option<Shape>,
    lines: u32,
    earned: i32,
    is_over: bool,
    /// Plans that have come to the same position by different ways have the same key.
    key: u64,
}

/// The rows that were sent to the well. Where their holes will be is not known, so a plan's well leaves them out.
#[derive(Clone, Copy)]
struct Meter {
    waiting: u32,
    risen: u32,
}

impl Meter {
    fn after(self, feat: &Feat) -> Self {
        if self.waiting == 0 {
            self
        } else if feat.rows > 0 {
            Self { waiting: self.waiting.saturating_sub(feat.attack()), ..self }
        } else {
            let rising = self.waiting.min(MOST_RISING);
            Self { waiting: self.waiting - rising, risen: self.risen + rising }
        }
    }
}

pub struct Beam {
    situation: Situation,
    weights: Weights,
    width: usize,
    /// How many pieces each of `plans` has placed.
    depth: usize,
    plans: Vec<Plan>,
    extended: usize,
    next_plans: Vec<Plan>,
    /// No plan of this value or less can be among the next.
    cutoff: i32,
    /// The sum of the best value at each depth.
    best_values: i32,
}

impl Beam {
    /// With `first`, it plans only what follows that placement.
    pub fn new(situation: &Situation, weights: &Weights, width: usize, first: Option<Placement>) -> Self {
        let mut beam = Self {
            situation: situation.clone(),
            weights: *weights,
            width,
            depth: 0,
            plans: Vec::new(),
            extended: 0,
            next_plans: Vec::new(),
            cutoff: i32::MIN,
            best_values: 0,
        };
        let root = Plan {
            placements: ArrayVec::new(),
            value: 0,
            tops_out_at_once: false,
            well: situation.well,
            garbage: situation.garbage,
            meter: Meter { waiting: situation.incoming, risen: 0 },
            streaks: situation.streaks,
            spare: situation.spare,
            lines: 0,
            earned: 0,
            is_over: false,
            key: 0,
        };
        match first {
            Some(first) if first.piece.shape == situation.falling.shape => beam.place(&root, first, situation.spare),
            Some(first) => beam.place(&root, first, Some(situation.falling.shape)),
            None => situation.starts().for_each(|(start, spare)| beam.place_everywhere(&root, start, spare)),
        }
        beam.descend();
        beam
    }

    /// The best first.
    pub fn plans(&self) -> &[Plan] {
        &self.plans
    }

    /// The best value, averaged over the depths so far.
    pub fn mean_value(&self) -> i32 {
        self.best_values / self.depth as i32
    }

    /// Extends up to `most` plans. Returns the best once all the pieces are placed.
    pub fn work(&mut self, most: usize) -> Option<&Plan> {
        for _ in 0..most {
            if self.depth >= self.situation.depth() {
                return self.plans.first();
            }
            let plan = self.plans[self.extended].clone();
            self.extend(plan);
            self.extended += 1;
            if self.extended == self.plans.len() {
                self.descend();
            }
        }
        None
    }

    fn extend(&mut self, plan: Plan) {
        if plan.is_over {
            return self.keep(plan);
        }
        let next = self.situation.queue[self.depth - 1];
        // Rows that have risen can hide a top-out from the plan before.
        if plan.well.enter(next).is_none() {
            return self.keep(Plan { value: plan.earned + TOPPED_OUT, is_over: true, ..plan });
        }
        let swapped = plan.spare.filter(|spare| *spare != next).map(|spare| (spare, Some(next)));
        for (shape, spare) in [(next, plan.spare)].into_iter().chain(swapped) {
            if let Some(start) = plan.well.enter(shape) {
                self.place_everywhere(&plan, start, spare);
            }
        }
    }

    /// Nearly all of a search is in here. What it calls is inlined, to have the processor's instructions for counting bits.
    fn place_everywhere(&mut self, plan: &Plan, start: Piece, spare: Option<Shape>) {
        dispatch!(Level::new(), simd => self.place_everywhere_using(simd, plan, start, spare));
    }

    #[inline(always)]
    fn place_everywhere_using(&mut self, simd: impl Simd, plan: &Plan, start: Piece, spare: Option<Shape>) {
        let is_modern = self.situation.is_modern;
        let reach = Reach::using(simd, &plan.well, start, is_modern);
        for piece in reach.placements().iter() {
            let spin = if is_modern { reach.spin(&plan.well, piece) } else { None };
            self.place(plan, Placement { piece, spin }, spare);
        }
    }

    #[inline(always)]
    fn place(&mut self, plan: &Plan, placement: Placement, spare: Option<Shape>) {
        let (situation, weights) = (&self.situation, &self.weights);
        let (mut well, mut streaks) = (plan.well, plan.streaks);
        let full = well.lock(placement.piece);
        let rows = if full == 0 { 0 } else { full.count_ones() };
        let feat = streaks.judge(rows, placement.spin, rows > 0 && well.height() == 0);
        let (garbage, dug) = without_rows(plan.garbage, full);
        let meter = plan.meter.after(&feat);
        let reward = situation.aim.reward(&feat) + lock_value(&feat, placement.piece.shape, weights);
        let earned = plan.earned + reward - reward * self.depth as i32 / IMPATIENCE + dug * weights.garbage_row;

        let lines = plan.lines + rows;
        let is_dug_out = situation.aim == Aim::Dig && garbage == 0 && !situation.is_garbage_waiting;
        let has_won = lines >= situation.lines_left || is_dug_out;
        let is_last = self.depth + 1 == situation.pieces_left;
        let tops_out = !has_won && self.tops_out(&well, meter.risen, placement.piece, rows, spare);
        let pieces_saved = (situation.depth() - self.depth) as i32;
        let outlook = if has_won && situation.aim != Aim::Score {
            PIECE_VALUE * pieces_saved
        } else if tops_out {
            TOPPED_OUT - PIECE_VALUE * pieces_saved
        } else if has_won || is_last {
            0
        } else {
            let lift = (meter.waiting + meter.risen).min(VISIBLE_ROWS as u32);
            stack::value(&well, garbage, lift, spare, weights)
                + weights.incoming_row * lift as i32
                + in_hand_value(streaks, spare, weights)
        };
        let value = earned + outlook;
        if value <= self.cutoff {
            return;
        }
        let mut placements = plan.placements.clone();
        _ = placements.try_push(placement);
        let tops_out_at_once = tops_out && self.depth == 0;
        let (is_over, key) = (has_won || tops_out, key_of(&well, spare));
        self.keep(Plan {
            placements,
            value,
            tops_out_at_once,
            well,
            garbage,
            meter,
            streaks,
            spare,
            lines,
            earned,
            is_over,
            key,
        });
    }

    fn tops_out(&self, well: &Well, risen: u32, piece: Piece, rows: u32, spare: Option<Shape>) -> bool {
        if well.height() + risen <= VISIBLE_ROWS as u32 {
            return false;
        }
        let risen = risen.min(VISIBLE_ROWS as u32 + 1);
        let well = Well(well.0.map(|column| ((column + 1) << risen) - 1));
        let is_blocked = |shape: Shape| well.enter(shape).is_none();
        let is_next_blocked = match self.situation.queue.get(self.depth) {
            // While the box is empty, the spare may be the piece that enters next.
            Some(next) => is_blocked(*next) || spare.filter(|_| self.situation.is_box_empty).is_some_and(is_blocked),
            None => Shape::ALL.into_iter().any(is_blocked),
        };
        (rows == 0 && piece.y >= VISIBLE_ROWS) || (is_next_blocked && self.depth + 1 < self.situation.pieces_left)
    }

    fn keep(&mut self, plan: Plan) {
        self.next_plans.push(plan);
        if self.next_plans.len() >= 2 * self.width {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.next_plans.sort_by_cached_key(|plan| (Reverse(plan.value), plan.key));
        self.next_plans.dedup_by_key(|plan| plan.key);
        self.next_plans.truncate(self.width);
        if let Some(last) = self.next_plans.get(self.width - 1) {
            self.cutoff = last.value;
        }
    }

    fn descend(&mut self) {
        self.trim();
        std::mem::swap(&mut self.plans, &mut self.next_plans);
        self.next_plans.clear();
        self.best_values += self.plans[0].value;
        (self.depth, self.extended, self.cutoff) = (self.depth + 1, 0, i32::MIN);
    }
}

fn lock_value(feat: &Feat, shape: Shape, weights: &Weights) -> i32 {
    let rows = feat.rows as usize;
    let plain = rows.checked_sub(1).map_or(0, |index| weights.clear[index]);
    match feat.spin {
        Some(Spin::Full) => weights.spin[rows],
        Some(Spin::Mini) => plain + weights.mini_spin,
        None if shape == Shape::T => plain + weights.t_without_spin,
        None => plain,
    }
}

fn in_hand_value(streaks: Streaks, spare: Option<Shape>, weights: &Weights) -> i32 {
    let spare = match spare {
        Some(Shape::T) => weights.spare_t,
        Some(Shape::I) => weights.spare_i,
        _ => 0,
    };
    spare
        + weights.combo * streaks.combo.min(4) as i32
        + if streaks.last_clear_was_hard { weights.back_to_back } else { 0 }
}

/// Marked rows as they stand once the `full` ones have gone, and how many of them went.
pub fn without_rows(mut marked: u64, mut full: u64) -> (u64, i32) {
    let mut gone = 0;
    while marked != 0 && full != 0 {
        let row = 1 << full.ilog2();
        gone += i32::from(marked & row != 0);
        marked = (marked & (row - 1)) | (marked >> 1 & !(row - 1));
        full ^= row;
    }
    (marked, gone)
}

pub fn key_of(well: &Well, spare: Option<Shape>) -> u64 {
    let mix = |key: u64, column: &u64| (key.rotate_left(23) ^ column).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    well.0.iter().fold(spare.map_or(0, |shape| (shape as u64 + 1) << 48), mix)
}
