//! The ways to share a game of Blocks: as a link, or in the notation that its players trade.

use crate::app::{Action, Actions, App, GameCode, Go, HostRequest, Place};
use crate::play::fumen;
use crate::play::record::{ReadError, Record};
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Ui};

pub struct ShareSheet {
    code: GameCode,
    record: Record,
    turn: usize,
}

impl ShareSheet {
    pub fn new(code: GameCode, turn: usize) -> Result<Self, ReadError> {
        Ok(Self { record: code.open()?.0, code, turn })
    }
}

impl Screen for ShareSheet {
    fn place(&self, _: &App) -> Place {
        Place::Share { game: self.code.clone(), turn: self.turn }
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("share");
        let copy = |text: Result<String, ReadError>| {
            text.map_or_else(Action::CannotOpen, |text| Action::AskHost(HostRequest::Copy(text)))
        };
        let mut chosen = None;
        let closed = ui.sheet(&title, 300.0, |column, ui| {
            let mut grid = column.grid(1, BUTTON + 4.0, [8.0; 2]);
            if ui.button(grid.next_cell(), Button::new("share-link").with(art::ICONS_SHARE).primary(true)) {
                chosen = Some(Action::ShareLink(self.record.clone()));
            }
            if ui.button(grid.next_cell(), Button::new("fumen-position").with(art::ICONS_PASTE)) {
                chosen = Some(copy(fumen::write_position(self.record.clone(), self.turn)));
            }
            if ui.button(grid.next_cell(), Button::new("fumen-game").with(art::ICONS_PASTE)) {
                chosen = Some(copy(fumen::write_game(self.record.clone())));
            }
        });
        if closed || chosen.is_some() {
            actions.go(Go::Back);
        }
        chosen.into_iter().for_each(|action| actions.push(action));
    }
}
