//! The pause sheet.

use super::next_game::{NextGame, draw_home_and_more};
use crate::app::{Actions, App, Go, Place};
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{Button, Command, Ui};

const GAP: f32 = 8.0;

pub struct PauseSheet;

impl Screen for PauseSheet {
    fn place(&self, _: &App) -> Place {
        Place::Pause
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = &app.current else { return };
        let title = ui.translate("paused");
        let closed = ui.sheet(&title, 300.0, |column, ui| {
            let resume = Button::new("resume").with(art::ICONS_PLAY).primary(true).shortcut(Command::Pause);
            if ui.button(column.row(60.0), resume) {
                actions.go(Go::Back);
            }
            column.gap(12.0);
            let [next, home, more] = column.row(66.0).columns(GAP);
            NextGame::likeliest(current, app).draw(next, false, current, ui, actions);
            draw_home_and_more([home, more], ui, actions);
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
