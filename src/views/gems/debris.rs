//! The links and planks that fly from a chain or a crate when it is hit.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::layout::Layout;
use crate::scene::atlas::Picture;
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Rect};
use crate::ui::Ui;

const SECONDS: f32 = 0.55;
/// In cells and seconds.
const VELOCITIES: [Vec2; 4] = [vec2(-1.7, -3.0), vec2(1.4, -3.4), vec2(-1.1, -1.2), vec2(1.9, -1.5)];
const GRAVITY: f32 = 14.0;

struct Break {
    picture: Picture,
    /// In cells from the board's top left.
    at: Vec2,
    born: f64,
}

#[derive(Default)]
pub struct Debris(ArrayVec<Break, 24>);

impl Debris {
    pub fn add(&mut self, picture: Picture, at: Vec2, now: f64) {
        self.0.retain(|each| now - each.born < SECONDS.into());
        _ = self.0.try_push(Break { picture, at, born: now });
    }

    pub fn draw(&self, now: f64, layout: &Layout, ui: &mut Ui) {
        for each in &self.0 {
            let age = (now - each.born) as f32;
            if age >= SECONDS || ui.preferences.reduced_motion {
                continue;
            }
            ui.canvas.animate();
            let tint = Color::WHITE.faded(1.0 - Ease::IN.at(span(age, 0.5 * SECONDS, SECONDS)));
            for velocity in VELOCITIES {
                let at = each.at + velocity * (age + 0.06) + vec2(0.0, GRAVITY * age * age / 2.0);
                let place = Rect::square(layout.point(layout.kept_in_bounds(at, 0.3)), 0.4 * layout.cell);
                ui.canvas.tinted(each.picture, place, tint).turned(velocity.x * (1.0 + 5.0 * age));
            }
        }
    }
}
