//! Tells the player that the browser may clear their saves, and offers installing and exporting.

use glam::vec2;

use super::app::App;
use super::{Go, HostRequest, Install, Persistence, Request, Screen};
use crate::scene::atlas as art;
use crate::ui::{BUTTON, Button, Ui, theme};

const GAP: f32 = 12.0;

pub struct StorageWarning;

impl Screen for StorageWarning {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        // Installing can change the browser's answer while this is open.
        let (state, advice) = match app.persistence {
            Persistence::Kept => ("saves-kept", "saves-advice-file"),
            Persistence::AtRisk(Install::ByButton) => ("about-saves-at-risk", "saves-advice-install"),
            Persistence::AtRisk(Install::ByMenu) => ("about-saves-at-risk", "saves-advice-menu"),
            Persistence::AtRisk(Install::AlreadyDone) => ("about-saves-at-risk", "saves-advice-file"),
        };
        let width = if ui.is_low() { 540.0 } else { 316.0 };
        let paragraphs = [(ui.translate(state), theme::ink(17.0)), (ui.translate(advice), theme::soft(15.0))];
        let text_height: f32 = paragraphs.iter().map(|(text, style)| style.height_of(text, width) + GAP).sum();
        let title = ui.translate("your-saves");
        let (mut room, closed) = ui.sheet(vec2(width, text_height + BUTTON + 4.0), &title);
        let buttons = room.cut_bottom(BUTTON);
        for (text, style) in paragraphs {
            ui.canvas.paragraph(&text, room.cut_top(style.height_of(&text, width)), style);
            room.cut_top(GAP);
        }

        let can_install = app.persistence == Persistence::AtRisk(Install::ByButton);
        let [install, export] = if can_install { buttons.columns(8.0) } else { [buttons; 2] };
        if can_install && ui.button(install, Button::new("install").with(art::ICONS_PLUS).primary(true)) {
            app.requests.push(Request::Host(HostRequest::Install));
        }
        if ui.button(export, Button::new("export-file").with(art::ICONS_EXPORT).primary(!can_install)) {
            app.export();
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
