//! How a marked turn gets its piece into place. A spin or a tuck is shown step by step.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::layout::Layout;
use crate::rules::blocks::{Blocks, Move, Piece};
use crate::rules::{Events, Rules, Step};
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::markers;

/// A longer way in is shown by its end.
const MOST_STEPS: usize = 4;
const STEP_SECONDS: f64 = 0.8;

pub struct Way {
    pub landing: Piece,
    /// Each position from which it is steered once it has reached the stack, and the move. Empty if a drop gets it there.
    entry: ArrayVec<(Piece, Move), MOST_STEPS>,
}

impl Way {
    pub fn of(turn: &[Step<Move>], blocks: &Blocks) -> Option<Self> {
        let (mut steered, mut last_seen, mut entry) = (blocks.clone(), blocks.falling?.piece, ArrayVec::new());
        for step in turn {
            let before = steered.falling;
            _ = steered.step(step, &mut Events::ignored());
            let Some(falling) = steered.falling.filter(|_| steered.turns() == blocks.turns()) else { break };
            last_seen = falling.piece;
            match (step, before) {
                (Step::Move(Move::Hold), _) => entry.clear(),
                (Step::Move(Move::Down | Move::Opponent(_) | Move::Forfeit) | Step::Wait(_), _) | (_, None) => {}
                (Step::Move(chosen), Some(before)) if before.piece.y <= blocks.well.height() as i8 => {
                    if entry.is_full() {
                        entry.remove(0);
                    }
                    entry.push((before.piece, *chosen));
                }
                _ => {}
            }
        }
        // A drop or a wait locks the piece below where it was last seen.
        let landing = blocks.well.landing(last_seen);
        let is_roofed = landing.cells().iter().any(|&[x, y]| blocks.well.0[x as usize] >> y != 0);
        if !is_roofed {
            entry.clear();
        }
        Some(Self { landing, entry })
    }

    pub fn is_a_drop(&self) -> bool {
        self.entry.is_empty()
    }

    /// The piece where it waits to go in, with the next move beside it. Several steps take turns.
    pub fn draw_entry(&self, layout: &Layout, color: Color, ui: &mut Ui) {
        let is_cycling = self.entry.len() > 1 && ui.idle_motion() > 0.0;
        let index = if is_cycling { (ui.clock.now / STEP_SECONDS) as usize % self.entry.len() } else { 0 };
        let Some(&(piece, chosen)) = self.entry.get(index) else { return };
        if is_cycling {
            ui.canvas.animate();
        }
        let cells = piece.cells().map(|spot| layout.cell_at(spot));
        for cell in cells {
            ui.canvas.panel(cell.inset(0.08 * layout.cell), 0.16 * layout.cell, color.faded(0.55));
        }
        let bounds = cells.into_iter().fold(cells[0], Rect::joined);
        let top = bounds.at(0.5, 0.0);
        markers::arrow(top - Vec2::Y * (3.0 * layout.cell + 26.0), top - Vec2::Y * 34.0, color, ui);
        let icon = match chosen {
            Move::Left => art::ICONS_BACK,
            Move::Right => art::ICONS_NEXT,
            Move::Anticlockwise => art::ICONS_UNDO,
            _ => art::ICONS_REDO,
        };
        let badge = top - Vec2::Y * 16.0;
        ui.canvas.disc(badge, 14.0, ui.theme().shade);
        ui.canvas.disc(badge, 12.0, color);
        ui.canvas.shape(icon, Rect::square(badge, 17.0), ui.theme().shade);
    }
}
