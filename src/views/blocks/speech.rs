//! The places for the falling piece, and what came of one, in words.

use std::rc::Rc;

use super::BlocksView;
use super::describe::translate_shape;
use super::layout::DRAWN_ROWS;
use crate::rules::Rules;
use crate::rules::blocks::{Blocks, COLUMNS, Move, Piece, Well};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};
use crate::views::{Choice, Speak};

impl Speak for BlocksView {
    fn choices(&self, blocks: &Blocks, ui: &mut Ui) -> Vec<Choice<Move>> {
        let Some(falling) = blocks.falling else { return Vec::new() };
        let mut choices = Vec::new();
        for place in resting_places(&blocks.well, falling.piece) {
            let Some(moves) = blocks.moves_to(place) else { continue };
            let mut well = blocks.well;
            let cleared = well.lock(place).count_ones().into();
            let covered = gaps_in(&well).saturating_sub(gaps_in(&blocks.well));
            let choice = Choice::new(describe_place(place, ui), moves);
            choices.push(choice.and("say-clears-rows", cleared, ui).and("blocks-say-covers", covered, ui));
        }
        if blocks.can_hold() {
            choices.push(Choice {
                from: vec![NodeId::new("hold")],
                ..Choice::new(ui.translate("tuning-hold"), [Move::Hold])
            });
        }
        choices
    }

    fn outcome(before: &Blocks, after: &Blocks, ui: &mut Ui) -> Rc<str> {
        let cleared = ui.translate_count("say-rows-cleared", after.lines.saturating_sub(before.lines));
        let Some(falling) = after.falling else { return cleared };
        let next = translate_shape("blocks-say-next", falling.piece.shape, ui);
        match after.turns() == before.turns() {
            true if after.can_hold() == before.can_hold() => {
                describe_place(after.well.landing(falling.piece).canonical(), ui)
            }
            true => translate_shape("blocks-cell-falling", falling.piece.shape, ui),
            false => {
                ui.translate_with("say-both", &[("first", Argument::Text(&cleared)), ("second", Argument::Text(&next))])
            }
        }
    }
}

/// From left to right. Some may be out of reach.
fn resting_places(well: &Well, piece: Piece) -> Vec<Piece> {
    let mut places = Vec::new();
    for x in 0..COLUMNS as i8 {
        for state in 0..piece.shape.distinct_states() {
            let column = (0..DRAWN_ROWS).rev().map(|y| Piece { state, x, y, ..piece });
            places.extend(column.filter(|place| well.fits(*place) && !well.fits(place.moved(0, -1))));
        }
    }
    places
}

/// The empty cells that have a block over them.
fn gaps_in(well: &Well) -> u64 {
    well.0.iter().map(|column| u64::from(column.count_zeros() - column.leading_zeros())).sum()
}

/// Its row is that of its lowest cell, counted from the top as the cells' names are.
fn describe_place(piece: Piece, ui: &mut Ui) -> Rc<str> {
    let name = translate_shape("blocks-piece", piece.shape, ui);
    let arguments = [
        ("piece", Argument::Text(&name)),
        ("state", Argument::Count(piece.state as u64)),
        ("column", Argument::Count(piece.x as u64 + 1)),
        ("row", Argument::Count((DRAWN_ROWS - piece.y).max(0) as u64)),
    ];
    ui.translate_with("blocks-say-place", &arguments)
}
