//! The list of languages, each under its own name.

use crate::app::{Action, Actions, App, Go, Place};
use crate::screens::screen::Screen;
use crate::ui::{Button, Language, Ui};

pub struct LanguagesSheet;

impl Screen for LanguagesSheet {
    fn place(&self, _: &App) -> Place {
        Place::Languages
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("language");
        let closed = ui.sheet(&title, 316.0, |column, ui| {
            let mut grid = column.grid(2, 52.0, [7.0; 2]);
            for language in Language::all() {
                let button = Button::new("language").named(language.code()).labelled(language.name());
                if ui.button(grid.next_cell(), button.selected(language == ui.messages.language())) {
                    actions.push(Action::ChooseLanguage(language));
                    actions.go(Go::Back);
                }
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
