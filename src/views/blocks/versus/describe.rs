//! The opponent, its well, both meters and the rounds won, for the semantic tree.

use super::Side;
use crate::rules::blocks::{Blocks, COLUMNS, VISIBLE_ROWS};
use crate::scene::{NewNode, NodeId, Rect, Role};
use crate::ui::format::number;
use crate::ui::{Argument, Ui};
use crate::views::blocks::BlocksView;
use crate::views::blocks::describe::translate_locked;
use crate::views::common::cells::Cell;

const OPPONENT_BOARD: NodeId = NodeId::new("opponent-board");

impl BlocksView {
    pub(in crate::views::blocks) fn describe_match(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(shown) = self.shown_match(blocks) else { return };
        let name = ui.translate_name("opponent", shown.versus.opponent.name());
        let named = [("name", Argument::Text(&name))];
        let mood = ui.translate_name("blocks-mood", shown.mood().name());
        ui.canvas
            .add_node(NewNode::new(NodeId::new("opponent"), Role::Figure, shown.places.face).name(&name).value(&mood));

        let mut add_figure = |id: NodeId, key: &str, value: u32, bounds: Rect| {
            let caption = ui.translate_with(key, &named);
            ui.canvas.add_node(NewNode::new(id, Role::Figure, bounds).name(&caption).value(&number(value.into())));
        };
        for (side, [meter, rounds], won, plate) in [
            (Side::Player, ["blocks-own-meter", "blocks-own-rounds"], shown.versus.wins, shown.places.player_plate),
            (
                Side::Opponent,
                ["blocks-its-meter", "blocks-its-rounds"],
                shown.versus.losses,
                shown.places.opponent_plate,
            ),
        ] {
            let waiting = shown.wells[side as usize].incoming.rows();
            add_figure(NodeId::new("meter").named(side.name()), meter, waiting, shown.layouts[side as usize].meter());
            add_figure(NodeId::new("rounds").named(side.name()), rounds, won.into(), plate);
        }

        let (well, layout) = (shown.wells[1], shown.layouts[1]);
        let caption = ui.translate_with("blocks-its-well", &named);
        let height = ui.translate_count("blocks-stack-height", well.well.height().into());
        ui.canvas.add_node(NewNode::new(OPPONENT_BOARD, Role::Board, layout.board).name(&caption).value(&height));
        for (row, y) in (0..VISIBLE_ROWS).rev().enumerate() {
            for (column, x) in (0..COLUMNS as i8).enumerate() {
                let place = [x.into(), y.into()];
                let mut cell = Cell::of_grid(place, row, column, layout.cell_at([x, y]), ui);
                cell.id = NodeId::new("opponent-cell").at(place);
                cell.content = well.rows[y as usize][column].map(|locked| translate_locked(locked, ui));
                cell.add_to(OPPONENT_BOARD, ui);
            }
        }
    }
}
