//! What a game provides so that the player can make positions of their own.

use serde_json::Value;

use crate::scene::Rect;
use crate::ui::{Input, Proportions, Regions, Ui};

#[derive(Clone, Copy)]
pub struct EditorDefinition {
    /// The names in the settings of the player's own draft, and of their copy of another board.
    pub draft_name: &'static str,
    pub copy_name: &'static str,
    /// Opens a position, as a record or `sim` writes it. What it cannot read of one, it starts afresh.
    pub open: fn(&Value) -> Box<dyn Editor>,
}

/// The message that says why a change was not made.
pub type Refusal = &'static str;

/// In a game's `editor.rs`. The screen adds the buttons that go back, undo, redo, clear, share and play.
pub trait Editor {
    /// The draft, as a record's position.
    fn position(&self) -> Value;

    /// Goes to another position, as after an undo. That does not count as a change.
    fn show(&mut self, position: &Value);

    fn is_empty(&self) -> bool;

    fn clear(&mut self);

    /// Whether the draft has changed since this was last asked.
    fn take_changed(&mut self) -> bool;

    fn advance(&mut self, seconds: f32);

    /// `None` if the input is not for the editor.
    fn input(&mut self, input: &Input, ui: &mut Ui) -> Option<Result<(), Refusal>>;

    fn proportions(&self) -> Proportions;

    /// Lays the board out, and draws the scenery and the frame.
    fn draw_backdrop(&mut self, regions: &Regions, ui: &mut Ui);

    /// Draws the pieces, and the tools in the panel.
    fn draw(&mut self, regions: &Regions, ui: &mut Ui);

    /// Draws the position's other settings, beside the button that plays it.
    fn draw_options(&mut self, place: Rect, ui: &mut Ui);
}
