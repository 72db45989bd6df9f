//! The bee at the comb's shoulder, which follows the game.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::HexView;
use super::feats::is_won;
use super::summary::is_in_danger;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, Track};
use crate::scene::{Canvas, Rect};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;

/// Seconds that it takes over each step of celebration.
const CHEERING: [f32; 4] = [0.5, 0.8, 1.1, 1.6];
const REFUSING: f32 = 0.6;

/// Lengths are in the bee's own size.
struct Posture {
    face: Picture,
    offset: Vec2,
    turn: f32,
    size: f32,
}

impl Posture {
    fn still(face: Picture) -> Self {
        Self { face, offset: Vec2::ZERO, turn: 0.0, size: 1.0 }
    }
}

impl HexView {
    /// It leaves its corner only if it has room to fly.
    pub(super) fn draw_bee(&self, has_room: bool, ui: &mut Ui) {
        let posture = self.refusing(ui).or_else(|| self.cheering(ui)).unwrap_or_else(|| self.resting(ui));
        let is_grounded = posture.face == art::HEX_KEEPER_SAD;
        let beat = if is_grounded { -1.4 } else { ui.pulse(0.16) };
        let hover = if is_grounded { 0.0 } else { 0.06 * (ui.pulse(1.7) - 1.0) };

        let motion = if has_room { ui.motion() } else { 0.0 };
        let perch = self.layout.corner(1.0, 0.0);
        let center = perch.center() + (posture.offset + vec2(0.0, hover)) * motion * perch.width();
        let side = perch.width() * (1.0 + (posture.size - 1.0) * motion);
        let transform = Affine2::from_angle_translation(posture.turn * motion, center);
        let saved = ui.canvas.transformed(transform, 1.0);
        draw_body(posture.face, side, beat, &mut ui.canvas);
        ui.canvas.restore(saved);
    }

    /// It shakes its head.
    fn refusing(&self, ui: &mut Ui) -> Option<Posture> {
        let progress = ui.progress(self.effects.now() - self.refused_at, REFUSING);
        let turn = 0.3 * Track::SHAKE.at(progress);
        (progress < 1.0).then_some(Posture { turn, ..Posture::still(art::HEX_KEEPER_CROSS) })
    }

    /// A hop, a dance, a loop, and a lap of honour in a crown. It gives way to a loss.
    fn cheering(&self, ui: &mut Ui) -> Option<Posture> {
        let celebration = self.feat.celebration;
        let progress = ui.progress(self.effects.now() - self.feat.at, CHEERING[celebration as usize]);
        if progress >= 1.0 || self.is_lost() {
            return None;
        }
        let arc = (PI * progress).sin();
        let glad = Posture::still(art::HEX_KEEPER_GLAD);
        // It loops inward and down, since its corner is at the edge of the screen.
        let looped = |radius: f32| {
            let angle = TAU * Ease::IN_OUT.at(progress);
            let offset = radius * vec2(-0.5 * angle.sin() - 1.4 * arc, 0.25 * (1.0 - angle.cos()));
            Posture { offset, turn: angle, size: 1.0 + 0.8 * radius * arc, ..glad }
        };
        Some(match celebration {
            // It keeps out of the way of a piece in hand.
            _ if self.input.held_slot().is_some() => glad,
            Celebration::Plain => Posture { offset: vec2(0.0, -0.15 * arc), ..glad },
            Celebration::Good => Posture {
                offset: vec2(-0.12 * arc, 0.0),
                turn: 0.45 * (2.0 * TAU * progress).sin(),
                size: 1.0 + 0.2 * arc,
                ..glad
            },
            Celebration::Great => looped(0.35),
            Celebration::Superb => {
                let turn = 0.25 * (3.0 * TAU * progress).sin();
                Posture { face: art::HEX_KEEPER_CROWNED, turn, ..looped(1.3) }
            }
        })
    }

    fn resting(&self, ui: &mut Ui) -> Posture {
        let state = self.animations.current();
        if is_won(self.mode, state) {
            Posture::still(art::HEX_KEEPER_CROWNED)
        } else if self.is_lost() {
            Posture::still(art::HEX_KEEPER_SAD)
        } else if is_in_danger(self.mode, &self.animations.shown) {
            Posture { offset: vec2(0.025 * (ui.pulse(0.13) - 1.0), 0.0), ..Posture::still(art::HEX_KEEPER_WORRIED) }
        } else {
            Posture::still(art::HEX_KEEPER_CALM)
        }
    }

    /// A board can be full for a moment before its lines clear, and a won puzzle has no pieces.
    fn is_lost(&self) -> bool {
        let state = self.animations.current();
        !is_won(self.mode, state) && !state.has_room() && state.sweep(0).reached == 0
    }
}

/// About the origin. `beat` is 1 with the wings up.
fn draw_body(face: Picture, side: f32, beat: f32, canvas: &mut Canvas) {
    let root = vec2(0.12, 0.04) * side;
    for (lean, length) in [(0.7, 0.46), (1.25, 0.4)] {
        let angle = lean - 0.35 * beat;
        let size = vec2(art::HEX_WING.aspect(), 1.0) * length * side;
        let center = root + Vec2::from_angle(angle).rotate(vec2(0.0, -0.5 * size.y));
        canvas.picture(art::HEX_WING, Rect::around(center, size)).turned(angle);
    }
    canvas.picture(face, Rect::square(Vec2::ZERO, side));
}
