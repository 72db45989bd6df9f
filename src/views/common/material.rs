//! What a game's panels are made of.

use crate::scene::{Color, Rect, TextStyle, Theme};
use crate::ui::Ui;

/// The three colours have a contrast of 4.5:1 or more on the panel.
#[derive(Clone, Copy)]
pub struct Material {
    /// Draws an empty panel of any size. Its content keeps [`PADDING`] from the edges.
    pub draw: fn(Rect, &mut Ui),
    pub text: Color,
    pub soft_text: Color,
    /// For a figure that is about to run out.
    pub urgent: Color,
}

pub const PADDING: f32 = 8.0;

impl Material {
    /// This, or a bare panel in a theme that is plain.
    pub fn in_theme(self, theme: &Theme) -> Self {
        let draw = |rect: Rect, ui: &mut Ui| {
            ui.canvas.panel(rect, 10.0, ui.theme().surface);
            ui.canvas.outline(rect, 10.0, 2.0, ui.theme().text);
        };
        if theme.is_plain() {
            Self { draw, text: theme.text, soft_text: theme.soft_text, urgent: theme.icon }
        } else {
            self
        }
    }

    /// A small caption over a figure, in the middle of `rect`.
    pub fn figure(&self, rect: Rect, caption: &str, value: &str, size: f32, ui: &mut Ui) {
        let mut lines = rect.at_most(rect.width() - PADDING, size + 18.0);
        ui.canvas.text(caption, lines.cut_top(16.0), TextStyle::new(13.0, self.soft_text));
        ui.canvas.text(value, lines, TextStyle::new(size, self.text));
    }
}
