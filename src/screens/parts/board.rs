//! A screen's main board, in its game's scenery.

use crate::games::{BOARD, Board};
use crate::ui::{Command, Regions, Ui};

/// Gives the board the whole screen, less a footer of this height.
pub fn prepare(board: &mut dyn Board, footer_height: f32, ui: &mut Ui) -> Regions {
    let regions = Regions::new(board.proportions(ui), footer_height, ui);
    board.prepare(&regions, ui);
    regions
}

/// Returns the command of a pressed button of the board's panel.
pub fn draw(board: &dyn Board, regions: &Regions, ui: &mut Ui) -> Option<Command> {
    ui.canvas.buffer.music = board.music();
    ui.canvas.use_backdrop(true);
    board.draw_scenery(regions, ui);
    board.draw_frame(regions, ui);
    ui.canvas.use_backdrop(false);
    board.draw(BOARD, regions, ui)
}
