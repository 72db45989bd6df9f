//! Takes the place of a screen that cannot be made until a game's levels have come.

use super::screen::Screen;
use crate::app::{Actions, App, Place};
use crate::scene::Music;
use crate::ui::Ui;

pub struct StandIn {
    pub place: Place,
    pub game: &'static str,
}

impl Screen for StandIn {
    fn place(&self, _: &App) -> Place {
        self.place.clone()
    }

    /// The game's track is what asks for its pack, and has the picture held back.
    fn draw(&mut self, _: &App, ui: &mut Ui, _: &mut Actions) {
        ui.canvas.buffer.music = Music { track: self.game, tension: 0.0 };
    }
}
