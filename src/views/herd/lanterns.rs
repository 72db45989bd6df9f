//! A string of lanterns over the fence. Each rise that a level asks for lights one.

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, Animations};
use super::layout::{COLUMNS, FRAME, Layout};
use super::palette::palette;
use crate::rules::herd::{Change, State, Tally};
use crate::scene::tween::Track;
use crate::scene::{NewNode, NodeId, Rect, Role, atlas as art};
use crate::ui::Ui;
use crate::ui::format::short;

/// No more can be told apart. Where more rises are asked for, each lantern stands for several.
const MOST: u32 = 24;
/// In cells above the board: the ends of the string, and the feet of its poles.
const STRING_HEIGHT: f32 = 1.36;
const POLE_FOOT: f32 = 0.26;
const SAG: f32 = 0.16;

#[derive(Clone, Copy)]
pub struct Lanterns {
    count: u32,
    pub lit: u32,
}

impl Lanterns {
    pub fn of(state: &State) -> Option<Self> {
        let Tally { asked, left } = state.goals?.rises;
        let count = u32::from(asked).min(MOST);
        let lit = (u32::from(asked - left) * count).checked_div(asked.into())?;
        Some(Self { count, lit })
    }

    /// Steps up the scale, so that the last lantern has the highest note.
    pub fn note(self) -> i8 {
        (5 * self.lit / self.count) as i8
    }

    /// In cells from the top left of the board, as effects take it.
    pub fn place(self, index: u32) -> Rect {
        // In a crowd, every other one hangs lower.
        let is_crowded = self.count > 12;
        let height = if is_crowded { 0.58 } else { 0.8 };
        let drop = if is_crowded && index % 2 == 1 { 0.36 } else { 0.0 };
        Rect::standing(self.hook(index) + vec2(0.0, drop + height), vec2(art::DRIVE_LANTERN.aspect(), 1.0) * height)
    }

    fn hook(self, index: u32) -> Vec2 {
        on_string((index as f32 + 0.9) / (self.count as f32 + 0.8))
    }
}

/// The point that is this far along it, from 0 to 1.
fn on_string(along: f32) -> Vec2 {
    vec2(along * (COLUMNS + FRAME) - FRAME / 2.0, 4.0 * SAG * along * (1.0 - along) - STRING_HEIGHT)
}

pub fn draw(animations: &Animations, layout: &Layout, ui: &mut Ui) {
    let Some(lanterns) = Lanterns::of(animations.queue.current()) else { return };
    let lit_before = Lanterns::of(&animations.queue.shown).map_or(0, |before| before.lit);
    let flare = match animations.queue.playing() {
        Some((animation, progress)) if animation.kind == AnimationKind::Change(Change::Rose) => {
            ui.motion() * Track::PULSE.at(progress)
        }
        _ => 0.0,
    };
    draw_string(layout, ui);
    for index in 0..lanterns.count {
        let place = lanterns.place(index);
        let mut rect = Rect { min: layout.point(place.min), max: layout.point(place.max) };
        let cord = palette(ui.theme()).wood_edge;
        ui.canvas.line(layout.point(lanterns.hook(index)), rect.at(0.5, 0.05), 0.035 * layout.cell, cord);
        if index >= lanterns.lit {
            ui.canvas.picture(art::DRIVE_LANTERN, rect);
            continue;
        }
        if index >= lit_before {
            rect = rect.scaled(1.0 + 0.5 * flare);
        }
        let glow = ui.theme().highlight.faded(0.5 + 0.25 * ui.pulse(1.3 + 0.17 * f64::from(index % 4)));
        ui.canvas.blur(rect.scaled(0.9), rect.width(), 0.25 * rect.width(), glow);
        ui.canvas.picture(art::DRIVE_LANTERN_LIT, rect);
    }
}

fn draw_string(layout: &Layout, ui: &mut Ui) {
    const PIECES: u8 = 12;
    let palette = palette(ui.theme());
    let point = |piece: u8| layout.point(on_string(f32::from(piece) / f32::from(PIECES)));
    for piece in 0..PIECES {
        ui.canvas.line(point(piece), point(piece + 1), 0.045 * layout.cell, palette.wood_edge);
    }
    for top in [point(0), point(PIECES)] {
        let foot = top + vec2(0.0, (STRING_HEIGHT - POLE_FOOT) * layout.cell);
        ui.canvas.line(top, foot, 0.14 * layout.cell, palette.wood_edge);
        ui.canvas.line(top, foot, 0.07 * layout.cell, palette.wood_rim.top);
    }
}

pub fn describe(state: &State, layout: &Layout, ui: &mut Ui) {
    let Some(Lanterns { count, lit }) = Lanterns::of(state) else { return };
    let (name, value) = (ui.translate("herd-lanterns"), short(format_args!("{lit} / {count}")));
    ui.canvas
        .add_node(NewNode::new(NodeId::new("herd-lanterns"), Role::Figure, layout.sky()).name(&name).value(&value));
}
