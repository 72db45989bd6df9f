//! Tells the player that the browser may clear their saves, and offers installing and exporting.

use crate::app::{Action, Actions, App, Go, HostRequest, Install, Persistence, Place};
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Ui};

pub struct StorageWarningSheet;

impl Screen for StorageWarningSheet {
    fn place(&self, _: &App) -> Place {
        Place::StorageWarning
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        // Installing can change the browser's answer while this is open.
        let (state, advice) = match app.system.persistence {
            Persistence::Kept => ("saves-kept", "saves-advice-file"),
            Persistence::AtRisk(Install::ByButton) => ("about-saves-at-risk", "saves-advice-install"),
            Persistence::AtRisk(Install::ByMenu) => ("about-saves-at-risk", "saves-advice-menu"),
            Persistence::AtRisk(Install::AlreadyDone) => ("about-saves-at-risk", "saves-advice-file"),
        };
        let can_install = app.system.persistence == Persistence::AtRisk(Install::ByButton);
        let title = ui.translate("your-saves");
        let closed = ui.sheet(&title, if ui.is_low() { 540.0 } else { 316.0 }, |column, ui| {
            column.paragraph(&ui.translate(state), ui.theme().text_style(17.0), 0.0, ui);
            column.gap(12.0);
            column.paragraph(&ui.translate(advice), ui.theme().soft_style(15.0), 0.0, ui);
            column.gap(16.0);
            let mut grid = column.grid(if can_install { 2 } else { 1 }, BUTTON, [8.0, 8.0]);
            if can_install && ui.button(grid.next_cell(), Button::new("install").with(art::ICONS_PLUS).primary(true)) {
                actions.push(Action::AskHost(HostRequest::Install));
            }
            if ui.button(grid.next_cell(), Button::new("export-file").with(art::ICONS_EXPORT).primary(!can_install)) {
                actions.push(Action::ExportProfile);
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
