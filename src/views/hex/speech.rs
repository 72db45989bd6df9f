//! The places for the tray's pieces, and what came of one, in words.

use std::rc::Rc;

use super::HexView;
use super::describe::row_and_column;
use crate::rules::Rules;
use crate::rules::hex::{Hex, Move, Piece};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};
use crate::views::speech::translate_counts;
use crate::views::{Choice, Speak};

impl Speak for HexView {
    /// A piece is placed by its first cell in reading order.
    fn choices(&self, hex: &Hex, ui: &mut Ui) -> Vec<Choice<Move>> {
        let choice_of = |chosen: Move| {
            let [q, r] = *cells_in_order(hex.state.tray[chosen.slot as usize].as_ref()?).first()?;
            let first = [chosen.at[0] + q, chosen.at[1] + r];
            let [row, column] = row_and_column(first, hex.state.hexagon.radius).map(|number| number as u64 + 1);
            let words = translate_counts(
                "hex-say-place",
                [("count", chosen.slot as u64 + 1), ("row", row), ("column", column)],
                ui,
            );
            let from = vec![NodeId::new("slot").nth(chosen.slot as usize)];
            let choice = Choice { from, to: vec![NodeId::new("cell").at(first)], ..Choice::new(words, [chosen]) };
            let cleared = choice.played_in(hex).state.lines - hex.state.lines;
            Some(choice.and("hex-say-clears", cleared, ui))
        };
        hex.legal_moves().into_iter().filter_map(choice_of).collect()
    }

    fn outcome(before: &Hex, after: &Hex, ui: &mut Ui) -> Rc<str> {
        let lines = ui.translate_count("hex-say-lines", after.state.lines - before.state.lines);
        let points = ui.translate_count("say-points", after.score() - before.score());
        ui.translate_with("say-both", &[("first", Argument::Text(&lines)), ("second", Argument::Text(&points))])
    }
}

fn cells_in_order(piece: &Piece) -> Vec<[i32; 2]> {
    let mut cells = piece.offsets.clone();
    cells.sort_unstable_by_key(|&[q, r]| (r, q));
    cells
}

/// Its size, and the steps from its first cell to each of the others: to the right, down to the left or down to the right.
pub fn describe_piece(piece: &Piece, ui: &mut Ui) -> Rc<str> {
    let cells = cells_in_order(piece);
    let mut words = ui.translate_count("hex-piece", cells.len() as u64);
    for &[q, r] in &cells[1..] {
        let (right, down) = (q - cells[0][0], r - cells[0][1]);
        // Each step down goes half a cell to one side.
        let down_left = (-right).clamp(0, down);
        let across = right + down_left;
        let steps = [
            ("down-left", down_left),
            ("down-right", down - down_left),
            (if across < 0 { "left" } else { "right" }, across.abs()),
        ];
        let said = steps.into_iter().filter(|(_, count)| *count > 0).map(|(way, count)| {
            ui.translate_with(
                "hex-say-steps",
                &[("way", Argument::Text(way)), ("count", Argument::Count(count as u64))],
            )
        });
        words = format!("{words}; {}", Vec::from_iter(said).join(" ")).into();
    }
    words
}
