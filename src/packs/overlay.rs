//! What the player sees in place of a picture whose pack is on its way, or has failed to come.

use std::f32::consts::TAU;

use glam::vec2;

use super::Fallback;
use crate::scene::tween::span;
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::{BUTTON, Button, Command, Ui};
use crate::views::common::landscape::Light;

/// Screens change through darkness, and a pack from the cache arrives before that lifts, so that nothing flashes.
const DARK_SECONDS: f32 = 0.15;
const SHOWN_SECONDS: f32 = 0.45;
const HOP_SECONDS: f32 = 1.2;
const PADDING: f32 = 20.0;

pub enum OverlayChoice {
    TryAgain,
    Leave,
}

pub struct Overlay<'a> {
    /// Seconds since it appeared.
    pub age: f32,
    pub has_failed: bool,
    pub fallback: &'a Fallback,
}

impl Overlay<'_> {
    pub fn draw(&self, ui: &mut Ui) -> Option<OverlayChoice> {
        let screen = ui.canvas.screen();
        // The screen's own scenery may not have arrived.
        if ui.canvas.buffer.backdrop.is_empty() {
            ui.canvas.use_backdrop(true);
            ui.canvas.fill(screen, Light::of_home(ui.theme()).sky());
            ui.canvas.use_backdrop(false);
        }
        let presence = span(self.age, DARK_SECONDS, SHOWN_SECONDS);
        ui.canvas.fill(screen, ui.theme().shade.faded(1.0 - 0.7 * presence));
        let saved = ui.canvas.zoomed(screen.center(), 1.0, presence);
        let choice = if self.has_failed { self.draw_failure(ui) } else { self.draw_loading(ui) };
        ui.canvas.restore(saved);
        if !self.has_failed || choice.is_some() {
            ui.canvas.animate();
        }
        choice
    }

    fn draw_loading(&self, ui: &mut Ui) -> Option<OverlayChoice> {
        let mut room = draw_card(240.0, 200.0, ui);
        self.draw_hopping_tiles(room.cut_top(56.0), ui);
        let title = ui.translate("pack-loading");
        ui.canvas.text(&title, room.cut_top(44.0), ui.theme().text_style(22.0));
        self.leave_button(room.cut_bottom(BUTTON), ui).then_some(OverlayChoice::Leave)
    }

    fn draw_failure(&self, ui: &mut Ui) -> Option<OverlayChoice> {
        let mut room = draw_card(320.0, 314.0, ui);
        let badge = room.cut_top(56.0).center();
        ui.canvas.disc(badge, 28.0, ui.theme().inset);
        ui.canvas.shape(art::ICONS_WARNING, Rect::square(badge - vec2(0.0, 2.0), 34.0), ui.theme().icon);
        let title = ui.translate("pack-failed");
        ui.canvas.text(&title, room.cut_top(44.0), ui.theme().text_style(22.0));
        let leave = room.cut_bottom(BUTTON);
        room.cut_bottom(8.0);
        let retry = room.cut_bottom(BUTTON + 4.0);
        room.cut_bottom(14.0);
        let advice = ui.translate("pack-failed-advice");
        ui.canvas.paragraph(&advice, room, ui.theme().soft_style(16.0));

        let tries_again = ui.button(retry, Button::new("pack-try-again").with(art::ICONS_RESTART).primary(true));
        let leaves = self.leave_button(leave, ui);
        if tries_again {
            return Some(OverlayChoice::TryAgain);
        }
        leaves.then_some(OverlayChoice::Leave)
    }

    fn draw_hopping_tiles(&self, room: Rect, ui: &mut Ui) {
        for (index, color) in [ui.theme().accent, ui.theme().highlight, ui.theme().positive].into_iter().enumerate() {
            let phase = self.age / HOP_SECONDS - 0.15 * index as f32;
            let lift = if ui.preferences.reduced_motion { 0.0 } else { 12.0 * (TAU * phase).sin().max(0.0) };
            let tile = Rect::square(room.at(0.5, 0.6) + vec2(38.0 * (index as f32 - 1.0), -lift), 30.0);
            ui.canvas.panel(tile.moved(0.0, 3.0), 9.0, color.mix(ui.theme().shade, 0.3));
            ui.canvas.panel(tile, 9.0, color.mix(Color::WHITE, 0.3).to(color));
        }
    }

    /// Its keys are its own, because the hidden screen would take a press of any button that it also has.
    fn leave_button(&self, rect: Rect, ui: &mut Ui) -> bool {
        let button = match self.fallback {
            Fallback::Home => Button::new("pack-go-home").with(art::ICONS_HOME),
            Fallback::English => Button::new("pack-use-english"),
        };
        ui.button(rect, button.shortcut(Command::Back))
    }
}

/// Returns the room inside.
fn draw_card(width: f32, height: f32, ui: &mut Ui) -> Rect {
    let card = ui.safe.inset(8.0).at_most(width, height);
    ui.card(card);
    card.inset(PADDING)
}
