//! Moving progress between devices.

use glam::vec2;

use super::app::App;
use super::{Go, HostRequest, Request, Screen};
use crate::play::share;
use crate::scene::atlas as art;
use crate::ui::{BUTTON, Button, Ui, theme};

pub struct Transfer;

impl Screen for Transfer {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (title, about) = (ui.translate("transfer"), ui.translate("about-transfer"));
        let has_files = app.platform_info.has_files;
        let (mut room, closed) = ui.sheet(vec2(316.0, 88.0 + 2.0 * BUTTON + 8.0), &title);
        ui.canvas.paragraph(&about, room.cut_top(88.0).cut_top(78.0), theme::soft(15.0));
        let [[export, copy], [import, paste]] = room.rows(8.0).map(|row| row.columns(8.0));
        let [copy, paste] = if has_files { [copy, paste] } else { room.rows(8.0) };
        if has_files && ui.button(export, Button::new("export-file").with(art::ICONS_EXPORT)) {
            app.export();
        }
        if ui.button(copy, Button::new("copy-code").with(art::ICONS_SHARE)) {
            app.requests.push(Request::Host(HostRequest::Copy(share::profile_code(&app.save_data.export()))));
        }
        if has_files && ui.button(import, Button::new("import-file").with(art::ICONS_IMPORT)) {
            app.requests.push(Request::Host(HostRequest::PickFile));
        }
        if ui.button(paste, Button::new("paste-code").with(art::ICONS_PASTE)) {
            app.requests.push(Request::Host(HostRequest::Paste));
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
