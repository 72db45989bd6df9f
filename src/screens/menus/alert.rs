//! A notice that waits to be read.

use crate::app::{Actions, App, Go, Notice, Place};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Ui};

pub struct AlertSheet(pub Notice);

impl Screen for AlertSheet {
    fn place(&self, _: &App) -> Place {
        Place::Alert
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("notice");
        let words = text::notice(&self.0, ui);
        let closed = ui.sheet(&title, 316.0, |column, ui| {
            column.paragraph(&words, ui.theme().text_style(17.0), 10.0, ui);
            column.gap(14.0);
            if ui.button(column.row(BUTTON), Button::new("ok").primary(true)) {
                actions.go(Go::Back);
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
