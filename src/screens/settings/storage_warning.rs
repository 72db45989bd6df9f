//! Tells the player that storage is full or that the browser may clear it, and offers installing and exporting.

use crate::app::{Action, Actions, App, Go, HostRequest, Install, Persistence, Place, StorageTrouble};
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
        let trouble = app.storage.trouble();
        let state = trouble.map_or(state, StorageTrouble::message);
        let advice = trouble.map_or(advice, StorageTrouble::advice);
        let can_install = trouble.is_none() && app.system.persistence == Persistence::AtRisk(Install::ByButton);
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
            let has_files = app.system.info.has_files;
            let export = Button::new(if has_files { "export-file" } else { "copy-code" }).with(art::ICONS_EXPORT);
            if ui.button(grid.next_cell(), export.primary(!can_install)) {
                actions.push(if has_files { Action::ExportProfile } else { Action::CopyProfile });
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
