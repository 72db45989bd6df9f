//! Moving progress between devices.

use crate::app::{Action, Actions, App, Go, HostRequest, Place};
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Ui};

const GAP: f32 = 8.0;

pub struct TransferSheet;

impl Screen for TransferSheet {
    fn place(&self, _: &App) -> Place {
        Place::Transfer
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("transfer");
        let about = ui.translate("about-transfer");
        let has_files = app.system.info.has_files;
        let closed = ui.sheet(&title, 316.0, |column, ui| {
            column.paragraph(&about, ui.theme().soft_style(15.0), 3.0, ui);
            column.gap(10.0);
            let mut grid = column.grid(if has_files { 2 } else { 1 }, BUTTON, [GAP, GAP]);
            if has_files && ui.button(grid.next_cell(), Button::new("export-file").with(art::ICONS_EXPORT)) {
                actions.push(Action::ExportProfile);
            }
            if ui.button(grid.next_cell(), Button::new("copy-code").with(art::ICONS_SHARE)) {
                actions.push(Action::CopyProfile);
            }
            if has_files && ui.button(grid.next_cell(), Button::new("import-file").with(art::ICONS_IMPORT)) {
                actions.push(Action::AskHost(HostRequest::PickFile));
            }
            if ui.button(grid.next_cell(), Button::new("paste-code").with(art::ICONS_PASTE)) {
                actions.push(Action::AskHost(HostRequest::Paste));
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}
