//! A screen's main board, in its game's scenery.

use super::scoreboard::{Aim, Scoreboard};
use crate::games::{BOARD, Board};
use crate::scene::Rect;
use crate::ui::{Command, Regions, Ui};

/// Gives the board the whole screen, less a footer of this height and room for a scoreboard with this aim.
pub fn prepare(board: &mut dyn Board, aim: &Aim, footer_height: f32, ui: &mut Ui) -> Regions {
    let scoreboard_height = Scoreboard::height_in_column(&board.headline(), aim);
    let regions = Regions::new(board.proportions(ui), scoreboard_height, footer_height, ui);
    prepare_in(board, regions, ui)
}

/// The same, with no footer. Also returns the place for a ghost.
pub fn prepare_beside_ghost(board: &mut dyn Board, aim: &Aim, ui: &mut Ui) -> (Regions, Rect) {
    let scoreboard_height = Scoreboard::height_in_column(&board.headline(), aim);
    let (regions, ghost) = Regions::with_ghost(board.proportions(ui), scoreboard_height, ui);
    (prepare_in(board, regions, ui), ghost)
}

fn prepare_in(board: &mut dyn Board, regions: Regions, ui: &mut Ui) -> Regions {
    ui.frame.message_area = Some(regions.message);
    board.prepare(&regions, ui);
    // A view moves the message area if it has put buttons there.
    Regions { message: ui.frame.message_area.unwrap_or(regions.message), ..regions }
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
