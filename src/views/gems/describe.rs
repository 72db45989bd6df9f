//! The cells, for the semantic tree.

use std::rc::Rc;

use super::{GemsView, fittings};
use crate::rules::gems::{Board, COLORS, Gem, Gems, Goal, Power, Spot};
use crate::scene::{NewNode, NodeId, NodeState, Role};
use crate::ui::format::number;
use crate::ui::{Argument, Ui};
use crate::views::Draw;
use crate::views::common::cells::Cell;

const COLOR_MESSAGES: [&str; COLORS] =
    ["gems-red", "gems-orange", "gems-yellow", "gems-green", "gems-blue", "gems-purple", "gems-white"];

impl GemsView {
    /// Holes in the board are left out.
    pub(super) fn describe_cells(&self, gems: &Gems, parent: NodeId, ui: &mut Ui) {
        let board = &gems.state.board;
        let cursor = self.input.cursor(board);
        for spot in board.open.spots() {
            let row = (board.height - 1 - spot.y) as usize;
            let place = [spot.x.into(), spot.y.into()];
            let mut cell = Cell::of_grid(place, row, spot.x as usize, self.layout.cell_at(spot), ui);
            cell.content = board.at(spot).map(|gem| describe_content(gem, spot, board, ui));
            cell.state = NodeState {
                disabled: !board.is_movable(spot),
                selected: self.input.held() == Some(spot),
                focused: cursor == Some(spot),
            };
            cell.add_to(parent, ui);
        }
    }

    /// The scoreboard tells the wanted colours apart only by their pictures.
    pub(super) fn describe_goals(&self, gems: &Gems, ui: &mut Ui) {
        for (goal, left) in gems.state.goals_left() {
            if let Goal::Color(color) = goal {
                let (name, value) = (name_of(Gem::Colored(color, Power::Plain), ui), number(left));
                let node =
                    NewNode::new(NodeId::new("gems-wanted").nth(color.into()), Role::Figure, self.board_bounds());
                ui.canvas.add_node(node.name(&name).value(&value));
            }
        }
    }
}

/// What stands on the rim is told with the cell beside it.
fn describe_content(gem: Gem, spot: Spot, board: &Board, ui: &mut Ui) -> Rc<str> {
    let column = board.column(spot.x);
    let (is_top, is_foot) = (board.top(spot.x) == Some(spot), board.foot(spot.x) == Some(spot));
    let portal = |from: Option<i8>| from.map_or(0, |from| fittings::portal_number(board, from) as u64);
    let details = [
        (board.chained.has(spot), "gems-chained", 0),
        (board.ice[spot] == 1, "gems-on-ice", 0),
        (board.ice[spot] > 1, "gems-on-thick-ice", 0),
        (is_foot && column.has_exit, "gems-over-exit", 0),
        (is_foot && column.leads_to.is_some(), "gems-over-portal", portal(Some(spot.x))),
        (is_top && column.fed_by.is_some(), "gems-under-portal", portal(column.fed_by)),
        (fittings::perch(board) == Some(spot), "gems-under-moth", 0),
    ];
    let mut words = name_of(gem, ui);
    for (_, message, count) in details.into_iter().filter(|(holds, ..)| *holds) {
        words = ui.translate_with(message, &[("gem", Argument::Text(&words)), ("count", Argument::Count(count))]);
    }
    let Some(dispenser) = column.dispenser.filter(|dispenser| is_top && dispenser.left > 0) else { return words };
    let gift = match dispenser.gives.power() {
        Some(power) => name_with_color("gems-any-color", power, ui),
        None => name_of(dispenser.gives, ui),
    };
    let arguments = [
        ("gem", Argument::Text(&words)),
        ("gift", Argument::Text(&gift)),
        ("count", Argument::Count(dispenser.left.into())),
        ("wait", Argument::Count(dispenser.wait.into())),
    ];
    ui.translate_with("gems-under-dispenser", &arguments)
}

pub fn name_of(gem: Gem, ui: &mut Ui) -> Rc<str> {
    match gem {
        Gem::Prism => ui.translate("gems-prism"),
        Gem::Stone => ui.translate("gems-stone"),
        Gem::Crate(hits) => ui.translate_count("gems-crate", hits.into()),
        Gem::Moss => ui.translate("gems-goal-moss"),
        Gem::Fossil => ui.translate("gems-fossil"),
        Gem::Colored(color, power) => name_with_color(COLOR_MESSAGES[usize::from(color)], power, ui),
    }
}

fn name_with_color(color_message: &str, power: Power, ui: &mut Ui) -> Rc<str> {
    let color = ui.translate(color_message);
    let message = match power {
        Power::Plain => "gems-gem",
        Power::Row => "gems-row-blaster",
        Power::Column => "gems-column-blaster",
        Power::Bomb => "gems-bomb",
        Power::Moth => "gems-moth",
    };
    ui.translate_with(message, &[("color", Argument::Text(&color))])
}
