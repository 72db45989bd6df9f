//! The cut crystal that panels are made of.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::vec2;

use super::palette::palette;
use crate::scene::{Canvas, Color, Paint, Rect, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::material::Material;

pub fn crystal(theme: &Theme) -> Material {
    let slab = &palette(theme).slab;
    Material { draw: draw_slab, text: slab.text, soft_text: slab.soft_text, urgent: slab.urgent }.in_theme(theme)
}

fn draw_slab(rect: Rect, ui: &mut Ui) {
    let slab = &palette(ui.theme()).slab;
    let canvas = &mut ui.canvas;
    let cut = (0.24 * rect.height()).min(13.0);
    canvas.blur(rect.moved(0.0, 3.0), cut, 6.0, slab.edge.faded(0.6));
    // Each layer's cut is smaller by as much as keeps its slanted sides as wide as its straight ones.
    for (inset, paint) in [(-1.5, slab.edge.into()), (0.0, slab.bevel), (2.5, slab.groove), (4.0, slab.face)] {
        draw_cut_corners(rect.inset(inset), cut - (2.0 - SQRT_2) * inset, paint, canvas);
    }
    let face = rect.inset_by(0.6 * cut + 2.0, 4.0);
    let grid = [(face.width() / face.height() / 2.0).round().max(1.0) as usize, 1];
    for index in 0..grid[0] {
        let shine = slab.facets.to(slab.facets.faded(0.25));
        canvas.tinted(art::GEMS_FACETS, face.cell(index, grid, 0.0), shine).flipped(index % 2 == 1);
    }
    for (corner, size) in [(rect.min + 0.55 * cut, 1.5), (rect.max - 0.55 * cut, 0.9)] {
        canvas.shape(art::ICONS_SPARKLE, Rect::square(corner, size * cut), Color::WHITE);
    }
}

/// A rectangle less a triangle at each corner: a diamond in each, and bands that cover their inner halves.
fn draw_cut_corners(rect: Rect, cut: f32, paint: Paint, canvas: &mut Canvas) {
    let core = rect.inset(cut);
    for (down, color) in [(0.0, paint.top), (1.0, paint.bottom)] {
        for across in [0.0, 1.0] {
            canvas.panel(Rect::square(core.at(across, down), SQRT_2 * cut), 0.0, color).turned(FRAC_PI_4);
        }
        canvas.panel(Rect::around(core.at(0.5, down), vec2(core.width(), 2.0 * cut)), 0.0, color);
    }
    canvas.panel(rect.inset_by(0.0, cut), 0.0, paint);
}
