//! The position that a bot is thinking about, and how a move from it is played out.

use super::pen::{Pen, Row, Slide};
use super::value::{WEIGHTS, Weights};
use super::{HORIZON, goals};
use crate::bots::{after, best};
use crate::rules::herd::{Herd, Move, SKILLED};
use crate::rules::{Rules, Status};

/// It holds only what is on show.
#[derive(Clone, Copy)]
pub struct Start {
    pub pen: Pen,
    pub(super) next_row: Row,
    moves_left: Option<u32>,
}

impl Start {
    pub fn of(herd: &Herd) -> Self {
        // Only points gained count, so that a huge written score cannot overflow their sums.
        let mut pen = Pen::of(herd.state());
        pen.score = 0;
        // Nothing rises in a puzzle.
        pen.freeze += if herd.is_puzzle() { HORIZON as u64 } else { 0 };
        let moves_left = herd.state().moves_left.filter(|_| !herd.is_puzzle());
        Self { pen, next_row: Row::of(&herd.state().next_row, 0), moves_left }
    }

    pub fn moves(&self, herd: &Herd) -> impl Iterator<Item = Move> {
        self.pen.slides().into_iter().map(Slide::to_move).chain(skills(herd))
    }

    pub fn after(&self, herd: &Herd, chosen: &Move) -> Pen {
        if let Some(slide) = Slide::of(chosen, &self.pen) {
            return self.pen.after(slide, self.next_row);
        }
        let next = after(&herd.without_future(), chosen);
        let mut pen = Self::of(&next).pen;
        pen.score = next.score() - herd.score();
        pen.moves = 1;
        pen
    }

    /// How good a move looks, without a search.
    pub(super) fn glance(&self, herd: &Herd, chosen: &Move, weights: &Weights) -> i64 {
        self.value(&self.after(herd, chosen), skills_in(chosen), weights)
    }

    /// The value of a move if these rows come. `herd` must be without its future.
    pub(super) fn play_out(&self, herd: &Herd, chosen: &Move, rows: &[Row]) -> i64 {
        let (mut pen, mut skills_used) = (self.after(herd, chosen), skills_in(chosen));
        if let Some(better) = self.with_a_skill_next(herd, chosen, &pen) {
            pen = better;
            skills_used += 1;
        }
        // Each playout has as many rises, or in a race as many moves.
        let made = if pen.goals.is_some_and(goals::is_race) { pen.moves } else { pen.moves - skills_used };
        self.value(&self.play_on(pen, rows, HORIZON - made as usize), skills_used, &WEIGHTS)
    }

    /// Levels often ask for a skill to be prepared, and a playout by itself would never see the point of that.
    fn with_a_skill_next(&self, herd: &Herd, chosen: &Move, pen: &Pen) -> Option<Pen> {
        if pen.goals.is_none() || herd.state().meter.charges() == 0 {
            return None;
        }
        let next = Some(after(herd, chosen)).filter(|next| next.status() == Status::Playing)?;
        let pens = skills(&next).map(|skill| {
            let mut later = Self::of(&next).after(&next, &skill);
            later.score += pen.score;
            later.moves += pen.moves;
            later.rises = pen.rises;
            later
        });
        let value = |later: &Pen| self.value(later, 1, &WEIGHTS);
        best(pens, value).filter(|later| value(later) > self.value(pen, 0, &WEIGHTS))
    }

    fn value(&self, pen: &Pen, skills_used: u32, weights: &Weights) -> i64 {
        let price = match pen.goals {
            None => weights.skill_used.into(),
            Some(_) if skills_used == 0 || self.is_over(pen) => 0,
            Some(_) => goals::SKILL_USED,
        };
        price * i64::from(skills_used) + goals::value_with_goals(pen, self.moves_left, weights)
    }

    fn is_over(&self, pen: &Pen) -> bool {
        pen.has_overflowed || pen.are_goals_met() || self.moves_left.is_some_and(|left| pen.moves >= left)
    }

    /// Makes the slides that look best, each knowing only the row that would then be on show.
    fn play_on(&self, mut pen: Pen, rows: &[Row], slides: usize) -> Pen {
        for _ in 0..slides {
            let Some(&next) = rows.get(pen.rises).filter(|_| !self.is_over(&pen)) else { break };
            // A pen is large, so each is weighed where it is made, and only the best is made again.
            let after = |slide| {
                let mut later = pen;
                later.slide(slide, next);
                self.value(&later, 0, &WEIGHTS)
            };
            match best(pen.slides(), |slide| after(*slide)) {
                Some(chosen) => pen.slide(chosen, next),
                None => pen.rise(next),
            }
        }
        pen
    }
}

fn skills(herd: &Herd) -> impl Iterator<Item = Move> {
    let useful = SKILLED.into_iter().filter(|kind| herd.can_use_skill() && herd.skill_effect(*kind).is_some());
    useful.map(|kind| Move::Skill(Some(kind)))
}

fn skills_in(chosen: &Move) -> u32 {
    matches!(chosen, Move::Skill(_)).into()
}
