//! Draws one picture.

use glam::vec2;

use super::Core;
use crate::app::{Appearance, Go, Viewport};
use crate::packs::Fallback;
use crate::scene::{Rect, THEMES, Theme};
use crate::ui::{FrameState, Language, format, zoom_for};

/// A sheet measures itself in one pass, and may gain an optional row in the next.
const MOST_PASSES: usize = 3;

impl Core {
    pub(super) fn draw(&mut self) {
        if self.viewport.size.min_element() == 0 {
            return;
        }
        self.apply_settings();
        for _ in 0..MOST_PASSES {
            self.draw_once();
            if !self.ui.frame.is_out_of_date && !self.ui.canvas.is_out_of_glyph_room() {
                break;
            }
        }
    }

    fn draw_once(&mut self) {
        let Viewport { size, pixel_ratio, insets: [top, right, bottom, left] } = self.viewport;
        let safe = Rect { min: vec2(left, top), max: size.as_vec2() - vec2(right, bottom) };
        let zoom = zoom_for(size.as_vec2() / pixel_ratio, safe.size() / pixel_ratio, self.app.settings().larger_text);
        let scale = pixel_ratio * zoom;
        let needs_code = self.is_waiting_for_rest();
        let ui = &mut self.ui;
        ui.safe = Rect { min: safe.min / scale, max: safe.max / scale };
        ui.frame = FrameState::default();
        ui.canvas.begin(size, scale);
        ui.controls.begin_picture();
        ui.messages.awaited_pack = None;
        self.stack.draw(&mut self.app, ui, &mut self.actions);
        match self.packs.hold_back_picture(self.app.language(), needs_code, ui) {
            Some(Fallback::Home) => self.actions.go(Go::Home),
            Some(Fallback::English) => self.app.overrides.language = Some(Language::ENGLISH),
            None => {}
        }
        if ui.controls.end_picture(&ui.canvas.tree) {
            ui.canvas.animate();
        }
        if let Some(bounds) = self.node_at_cursor().map(|node| node.bounds) {
            self.ui.focus_ring(bounds.inset(4.0), 6.0);
        }
    }

    fn apply_settings(&mut self) {
        let settings = self.app.settings();
        self.ui.messages.switch_to(self.packs.or_english(self.app.language()), self.app.system.absent_packs);
        let language = self.ui.messages.language();
        format::set_number_style(language.number_style());
        self.ui.canvas.set_language(language.code());
        let [day, night, contrast] = THEMES;
        self.ui.canvas.theme =
            settings.theme.as_deref().and_then(Theme::named).unwrap_or(match self.app.system.info.appearance {
                Appearance { has_high_contrast: true, .. } => contrast,
                Appearance { is_dark: true, .. } => night,
                _ => day,
            });
        self.ui.canvas.text_boost = if settings.larger_text { 2.0 } else { 0.0 };
        self.ui.canvas.substitutes.clear();
        self.ui.canvas.substitutes.extend(self.app.substitutes());
        let preferences = &mut self.ui.preferences;
        preferences.reduced_motion = settings.reduced_motion.unwrap_or(self.app.system.info.reduced_motion);
        preferences.glints = settings.glints;
        preferences.left_handed = settings.left_handed;
        // Copying them would allocate.
        if preferences.controls != settings.controls {
            preferences.controls = settings.controls.clone();
        }
    }
}
