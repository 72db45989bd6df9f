//! Draws a picture for the player to save or send, apart from the one on the screen.

use super::Core;
use crate::app::{Caption, PICTURE_POINTS};
use crate::scene::StateBuffer;

/// Pixels a point, which makes 1080 by 1350.
const SCALE: f32 = 3.0;

pub struct SharedPicture {
    pub caption: Caption,
    /// Its patches overwrite the screen's glyphs, so it must be rendered before those are taken.
    pub buffer: StateBuffer,
}

impl Core {
    /// The picture that the player asked for in the last tick, if any.
    pub fn take_shared_picture(&mut self) -> Option<SharedPicture> {
        self.shared_picture.take()
    }

    pub(super) fn draw_shared_picture(&mut self, caption: Caption) {
        let canvas = &mut self.ui.canvas;
        let screen = std::mem::take(&mut canvas.buffer);
        canvas.forget_glyphs();
        canvas.text_boost = 0.0;
        canvas.begin((PICTURE_POINTS * SCALE).as_uvec2(), SCALE);
        self.stack.draw_shared_picture(&mut self.ui);
        let buffer = std::mem::replace(&mut self.ui.canvas.buffer, screen);
        self.shared_picture = Some(SharedPicture { caption, buffer });
        self.ui.canvas.forget_glyphs();
        self.draw();
    }
}
