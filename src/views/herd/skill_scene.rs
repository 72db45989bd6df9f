//! A skill takes the stage: the pen darkens, its animal appears large and winds up, and then it acts.

use glam::{FloatExt, Vec2, vec2};

use super::animal::art_of;
use super::animation::{AnimationKind, Animations};
use super::layout::Layout;
use super::palette::palette;
use super::skill_acts::Act;
use crate::rules::herd::{Change, Kind};
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::scatter;

/// In cells.
const STAR_HEIGHT: f32 = 4.5;

pub struct SkillScene {
    skill: Kind,
    /// Each runs from 0 to 1, the second after the first.
    winding: f32,
    acting: f32,
}

impl SkillScene {
    pub fn playing(animations: &Animations) -> Option<Self> {
        let (animation, progress) = animations.queue.playing()?;
        match animation.kind {
            AnimationKind::Before(Change::UsedSkill(skill)) => Some(Self { skill, winding: progress, acting: 0.0 }),
            AnimationKind::Change(Change::UsedSkill(skill)) => Some(Self { skill, winding: 1.0, acting: progress }),
            _ => None,
        }
    }

    /// Whether animals of this kind only look on.
    pub fn leaves_out(&self, kind: Kind) -> bool {
        kind != self.skill && !matches!((self.skill, kind), (Kind::Ostrich, Kind::Egg) | (Kind::Bear, Kind::Buffalo))
    }

    /// From 0 to 1 and back.
    pub fn presence(&self) -> f32 {
        span(self.winding, 0.0, 0.25) * span(self.acting, 1.0, 0.8)
    }

    /// `open` is the part of the pen that is above the herd, and `bounds` all the room that the game has.
    pub fn draw_behind_herd(&self, layout: &Layout, open: Rect, bounds: Rect, ui: &mut Ui) {
        let presence = self.presence();
        let color = palette(ui.theme()).spotlight(self.skill);
        ui.canvas.fill(layout.board, palette(ui.theme()).gloom.faded(0.86 * presence));
        let center = star_place(layout, open, bounds).center();
        let room = (center - bounds.min).min(bounds.max - center).min_element();
        let rays = Rect::square(center, (2.0 * room).min(9.0 * layout.cell) * Ease::OUT.at(2.0 * self.winding));
        let turn = 0.5 * ui.motion() * (self.winding + self.acting);
        ui.canvas.blur(rays.scaled(0.4), rays.width(), 0.15 * rays.width(), color.faded(0.8 * presence));
        ui.canvas.tinted(art::PEN_RAYS, rays, color.faded(presence)).turned(turn);
    }

    pub fn draw_over_herd(&self, layout: &Layout, open: Rect, bounds: Rect, ui: &mut Ui) {
        let star = star_place(layout, open, bounds);
        let picture = art_of(self.skill).star;
        let saved = ui.canvas.shifted(Vec2::ZERO, self.presence());
        if ui.preferences.reduced_motion {
            ui.canvas.picture(picture.frame(1), star);
        } else if self.acting > 0.0 {
            Act { picture, star, pen: layout.board, cell: layout.cell, progress: self.acting }.draw(self.skill, ui);
        } else {
            self.draw_gathering_light(star, ui);
            let growth = Ease::OVERSHOOT.at(span(self.winding, 0.0, 0.45));
            let crouch = Ease::IN_OUT.at(span(self.winding, 0.45, 1.0));
            let tremble = 0.05 * layout.cell * crouch * (50.0 * self.winding).sin();
            let size = star.size() * growth * vec2(1.0 + 0.08 * crouch, 1.0 - 0.16 * crouch);
            let foot = star.at(0.5, 0.5 + 0.5 * growth) + vec2(tremble, 0.0);
            ui.canvas.picture(picture, Rect::standing(foot, size)).whitened(0.3 * crouch);
        }
        ui.canvas.restore(saved);
    }

    fn draw_gathering_light(&self, star: Rect, ui: &mut Ui) {
        for [angle, delay, size] in (0..16).map(scatter) {
            let progress = span(self.winding, 0.45 * delay, 0.55 + 0.45 * delay);
            let reach = Vec2::from_angle(std::f32::consts::TAU * angle) * star.size() * vec2(0.7, 0.5);
            let place = star.center() + reach * 1.0.lerp(0.2, Ease::IN.at(progress));
            let spark = Rect::square(place, (0.08 + 0.1 * size) * star.height());
            ui.canvas.shape(art::ICONS_SPARKLE, spark, Color::WHITE.faded(3.0 * progress));
        }
    }
}

/// As clear of the herd as the pen allows, so that what the skill does can be seen.
fn star_place(layout: &Layout, open: Rect, bounds: Rect) -> Rect {
    let height = (STAR_HEIGHT * layout.cell).min(0.75 * layout.board.height());
    // Its effects reach further than it does.
    let highest = (layout.sky().min.y + 0.6 * height).max(bounds.min.y + 0.75 * height);
    let middle = open.center().y.min(open.max.y - 0.5 * height).max(highest);
    Rect::around(vec2(open.center().x, middle), vec2(art::LION_STAR.aspect(), 1.0) * height)
}
