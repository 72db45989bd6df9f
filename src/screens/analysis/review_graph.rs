//! How a game stood turn by turn, with its costliest turns marked.

use glam::{Vec2, vec2};

use crate::bots::Fate;
use crate::games::Review;
use crate::scene::Rect;
use crate::ui::Ui;

/// The graph has at most this many points, each the lowest of its turns.
const MOST_POINTS: usize = 72;
/// The range is worked out from at most about this many turns.
const MOST_SAMPLES: usize = 400;

/// The standings at the bottom and the top.
#[derive(Clone, Copy)]
pub struct Graph {
    low: i64,
    high: i64,
}

impl Graph {
    pub fn fitting(review: &Review) -> Self {
        let has_solver = review.notes.first().is_some_and(|note| note.fate.is_some());
        if has_solver || review.notes.is_empty() {
            return Self { low: Fate::Hopeless as i64, high: Fate::Winnable as i64 };
        }
        let samples = review.notes.iter().rev().step_by(1 + review.notes.len() / MOST_SAMPLES);
        let mut standings: Vec<_> = samples.map(|note| note.standing).collect();
        standings.sort_unstable();
        // A lost position is worth so little that it would flatten the rest.
        Self { low: standings[standings.len() / 8], high: standings[standings.len() - 1] }
    }

    pub fn draw(self, card: Rect, review: &Review, turn_shown: usize, ui: &mut Ui) {
        let theme = ui.theme();
        let plot = card.inset_by(16.0, 9.0);
        ui.card(card);
        ui.canvas.line(plot.at(0.0, 1.0), plot.max, 1.5, theme.border);
        let stride = review.turns.div_ceil(MOST_POINTS).max(1);
        let mut previous = None;
        for (index, group) in review.notes.chunks(stride).enumerate() {
            let lowest = group.iter().map(|note| note.standing).min().unwrap_or(0);
            let point = self.point(plot, review, index * stride, lowest);
            if let Some(previous) = previous.replace(point) {
                ui.canvas.line(previous, point, 2.5, theme.soft_text);
            }
        }
        let x = self.point(plot, review, turn_shown.min(review.turns), 0).x;
        ui.canvas.line(vec2(x, card.min.y + 6.0), vec2(x, card.max.y - 6.0), 4.0, theme.accent);
        for &turn in &review.marked {
            let at = self.point(plot, review, turn, review.notes[turn].standing);
            ui.canvas.disc(at, 7.5, theme.surface);
            ui.canvas.disc(at, 6.0, theme.text);
            ui.canvas.disc(at, 4.5, theme.worse_move);
        }
    }

    fn point(self, plot: Rect, review: &Review, turn: usize, standing: i64) -> Vec2 {
        let across = turn as f32 / review.turns.max(1) as f32;
        let height = (standing - self.low) as f32 / (self.high - self.low).max(1) as f32;
        plot.at(across, 1.0 - height.clamp(0.0, 1.0))
    }
}
