//! The fade from one screen to the next, or of a sheet that has closed.

use crate::scene::tween::Ease;
use crate::scene::{Sprite, StateBuffer};
use crate::ui::Ui;

const FADE_OUT: f32 = 0.1;
const FADE_IN: f32 = 0.18;

/// It holds the last picture of what has closed.
pub struct Transition {
    since: f64,
    sprites: Vec<Sprite>,
    /// Empty if only a sheet closed.
    backdrop: Vec<Sprite>,
}

impl Transition {
    pub fn from_screen(ui: &Ui) -> Self {
        let StateBuffer { sprites, backdrop, .. } = &ui.canvas.buffer;
        Self { since: ui.clock.now, sprites: sprites.clone(), backdrop: backdrop.clone() }
    }

    /// The sheet's sprites are those of the last picture from `first_sprite` on.
    pub fn from_sheet(first_sprite: usize, ui: &Ui) -> Self {
        let sprites = ui.canvas.buffer.sprites.iter().skip(first_sprite).copied().collect();
        Self { since: ui.clock.now, sprites, backdrop: Vec::new() }
    }

    /// Launching straight into a game leaves nothing to fade from.
    pub fn is_over(&self, ui: &Ui) -> bool {
        self.sprites.is_empty() || ui.clock.now - self.since >= (FADE_OUT + FADE_IN).into()
    }

    /// Draws the old screen going dark, and returns false once it has.
    pub fn draw_old_screen(&self, ui: &mut Ui) -> bool {
        let age = self.age(ui);
        if self.backdrop.is_empty() || age >= FADE_OUT {
            return false;
        }
        ui.canvas.buffer.backdrop.clone_from(&self.backdrop);
        ui.canvas.buffer.sprites.clone_from(&self.sprites);
        ui.canvas.fill(ui.canvas.screen(), ui.theme().shade.faded(age / FADE_OUT));
        ui.canvas.animate();
        true
    }

    pub fn draw_over_new_screen(&self, ui: &mut Ui) {
        let age = self.age(ui);
        if self.backdrop.is_empty() {
            ui.canvas.draw_faded(&self.sprites, 1.0 - age / FADE_OUT);
        } else {
            let darkness = 1.0 - Ease::OUT.at((age - FADE_OUT) / FADE_IN);
            ui.canvas.fill(ui.canvas.screen(), ui.theme().shade.faded(darkness));
        }
        ui.canvas.animate();
    }

    fn age(&self, ui: &Ui) -> f32 {
        (ui.clock.now - self.since) as f32
    }
}
