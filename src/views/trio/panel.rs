//! Draws the shelf, and the buttons of the two tools.

use glam::vec2;

use super::TrioView;
use super::input::{LIFT, SHUFFLE};
use crate::rules::trio::Trio;
use crate::rules::{Rules, Status};
use crate::scene::{Rect, atlas as art};
use crate::ui::format::number;
use crate::ui::{Button, Command, Regions, Ui};
use crate::views::common::material::Material;
use crate::views::common::stats;

impl TrioView {
    /// While it is empty, it shows how many tiles are left.
    pub(super) fn draw_shelf(&self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        let shelf = self.layout.panel.shelf;
        ui.card(shelf);
        if trio.shelf.is_empty() {
            stats::write(
                shelf,
                &("trio-left", number(trio.left.count() as u64)),
                &Material::paper(ui.theme()),
                regions,
                ui,
            );
        }
    }

    pub(super) fn draw_tools(&self, trio: &Trio, ui: &mut Ui) -> Option<Command> {
        let is_playing = trio.status() == Status::Playing;
        let lift = Button::new("trio-lift")
            .with(art::TRIO_ICONS_LIFT)
            .shortcut(LIFT)
            .enabled(is_playing && trio.can_lift())
            .primary(trio.tray.is_full());
        let shuffle = Button::new("trio-shuffle")
            .with(art::TRIO_ICONS_SHUFFLE)
            .shortcut(SHUFFLE)
            .enabled(is_playing && trio.can_shuffle());
        let mut pressed = None;
        if ui.button(self.layout.panel.lift_button, lift) {
            pressed = Some(LIFT);
        }
        if ui.button(self.layout.panel.shuffle_button, shuffle) {
            pressed = Some(SHUFFLE);
        }
        pressed
    }

    /// Stands over the tray, and says that a lift can still save the game.
    pub(super) fn draw_full_tray_notice(&self, ui: &mut Ui) {
        let text = ui.translate("trio-full");
        let style = ui.theme().text_style(16.0);
        let width = (style.width_of(&text) + 28.0).min(self.layout.board.width());
        let card = Rect::around(self.layout.tray.at(0.5, 0.0) - vec2(0.0, 26.0), vec2(width, 36.0));
        ui.card(card);
        ui.canvas.text(&text, card.inset_by(8.0, 0.0), style);
    }
}
