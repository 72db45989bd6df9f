//! What the core needs of a screen or a sheet.

use std::time::Duration;

use crate::app::{Actions, App, Place};
use crate::games::Board;
use crate::ui::{Command, Input, Ui};

pub trait Screen {
    /// What would open it again as it is now.
    fn place(&self, app: &App) -> Place;

    /// Draws it. Buttons that say they were pressed add their actions.
    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions);

    /// Comes before each picture, to lay out a board.
    fn prepare(&mut self, _app: &mut App, _ui: &mut Ui) {}

    /// Lets time pass, and takes the answers of its searches. `is_on_top` is false while a sheet covers it.
    fn advance(&mut self, _time: Duration, _is_on_top: bool, _app: &mut App, _ui: &mut Ui) {}

    /// Sees keys before the buttons do, and pointers after. Returns whether it used the input.
    fn input(&mut self, _input: &Input, _app: &mut App, _ui: &mut Ui) -> bool {
        false
    }

    /// Acts on a button of its board's own panel.
    fn press(&mut self, _command: Command, _app: &mut App, _ui: &mut Ui) {}

    /// The window has lost the focus or been hidden.
    fn interrupt(&mut self, _app: &mut App) {}

    /// Fills the canvas with the picture that it has asked to share.
    fn draw_shared_picture(&mut self, _ui: &mut Ui) {}

    /// The board that it shows, if that is not the current game's.
    fn own_board(&self) -> Option<&dyn Board> {
        None
    }
}
