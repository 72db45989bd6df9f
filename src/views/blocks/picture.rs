//! Draws the well's contents, the rails and the live figures.

use glam::vec2;

use super::BlocksView;
use super::shaft::{self, Shaft};
use crate::rules::blocks::{Blocks, Cell, Falling, Goal, LOCK_MS, PREVIEWS, VISIBLE_ROWS};
use crate::rules::{Rules, Status};
use crate::scene::{Color, Rect, TextStyle};
use crate::ui::format::{Short, clock, number, short};
use crate::ui::theme::{DANGER, GOLD, PAPER};
use crate::ui::{Argument, Regions, Ui};
use crate::views::stats;

/// Rows of stack at which the frame turns red.
const DANGEROUS: u32 = 16;

impl BlocksView {
    pub(super) fn draw_well(&self, blocks: &Blocks, ui: &mut Ui) {
        let (shaft, cell) = (&self.shaft, self.shaft.cell);
        if blocks.well.height() >= DANGEROUS {
            let alarm = DANGER.faded(0.5 + 0.5 * ui.pulse(0.9));
            ui.canvas.outline(shaft.grid.inset(-0.24 * cell), 0.47 * cell, 0.2 * cell, alarm);
        }
        let bump = self.aftermath.bump(ui);
        let saved = ui.canvas.shifted(vec2(0.0, bump * cell), 1.0);
        self.aftermath.draw_trail(shaft, ui);
        let tint = if blocks.status() == Status::Lost { Color::hex(0x9a94ad) } else { Color::hex(0xececf4) };
        for (y, row) in (0..VISIBLE_ROWS + 2).zip(&blocks.rows) {
            let height = f32::from(y) + self.aftermath.lag(y, ui);
            for (x, taken) in (0..).zip(row).filter_map(|(x, taken)| Some((x, (*taken)?))) {
                ui.canvas.tinted(shaft::tile(taken), shaft.place(x, height), tint.faded(1.0 + height));
            }
        }
        self.aftermath.draw_lock(shaft, ui);
        ui.canvas.restore(saved);
        if let Some(falling) = &blocks.falling {
            draw_falling(falling, blocks, shaft, ui);
        }
    }
}

fn draw_falling(falling: &Falling, blocks: &Blocks, shaft: &Shaft, ui: &mut Ui) {
    let (piece, cell) = (falling.piece, shaft.cell);
    let ([color], ghost) = (*shaft::color(piece.shape), blocks.well.landing(piece));
    let mut after = blocks.well;
    let full = after.lock(ghost);
    for y in (0..VISIBLE_ROWS).filter(|y| full >> y & 1 == 1) {
        ui.canvas.fill(Rect { max: shaft.place(9, y.into()).max, ..shaft.place(0, y.into()) }, PAPER.faded(0.2));
    }
    for [x, y] in ghost.cells() {
        let place = shaft.place(x, y.into()).inset(0.05 * cell);
        ui.canvas.panel(place, 0.16 * cell, color.faded(0.18));
        ui.canvas.outline(place, 0.16 * cell, 0.09 * cell, color.faded(0.85));
    }
    let spent = falling.lock_timer as f32 / LOCK_MS as f32;
    for [x, y] in piece.cells() {
        ui.canvas.picture(shaft::tile(Cell::Locked(piece.shape)), shaft.place(x, y.into())).whitened(0.45 * spent);
    }
    if blocks.mode.timed && falling.rests(&blocks.well) {
        let half = vec2(0.48 * shaft.grid.width() * (1.0 - spent), 0.0);
        let middle = shaft.grid.at(0.5, 1.0) + vec2(0.0, 0.12 * cell);
        ui.canvas.line(middle - half, middle + half, 0.2 * cell, GOLD);
    }
}

pub fn draw_rails(blocks: &Blocks, shaft: &Shaft, hold_shake: f32, ui: &mut Ui) {
    let cell = shaft.cell;
    let heading = |mut rect: Rect, key: &str, ui: &mut Ui| {
        let words = ui.translate(key);
        ui.canvas.text(
            &words,
            rect.cut_top(1.2 * cell).inset_by(2.0, 0.0),
            TextStyle::new((0.55 * cell).max(11.0), Color::hex(0xb9c6f5)),
        );
        rect.inset_by(0.0, 0.1 * cell)
    };
    if blocks.has_hold() {
        let room = heading(shaft.hold, "blocks-hold", ui);
        let tint = if blocks.can_hold() { Color::WHITE } else { Color::hex(0x6d6a85) };
        blocks.hold.into_iter().for_each(|shape| {
            shaft::draw_loose(&mut ui.canvas, shape, room.at(0.5 + 0.05 * hold_shake, 0.42), 0.68 * cell, tint)
        });
    }
    let room = heading(shaft.previews, "blocks-next", ui);
    for (index, shape) in blocks.coming().iter().copied().enumerate() {
        let size = if index == 0 { 0.7 } else { 0.6 } * cell;
        shaft::draw_loose(
            &mut ui.canvas,
            shape,
            room.cell(index, [1, PREVIEWS], 0.0).at(0.5, 0.42),
            size,
            Color::WHITE,
        );
    }
}

pub fn pace(blocks: &Blocks) -> Short {
    let hundredths = 100_000 * blocks.turns() as u64 / blocks.elapsed_ms.max(1000);
    short(format_args!("{}.{:02}", hundredths / 100, hundredths % 100))
}

pub fn draw_figures(blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
    if let Some(left) = blocks.pieces_left {
        let goal = match blocks.goal {
            Goal::Spin(rows) => ui.translate_with("blocks-goal-spin", &[("count", Argument::Count(rows.into()))]),
            _ => ui.translate("blocks-goal-empty"),
        };
        return stats::draw(
            &[("goal", short(format_args!("{goal}"))), ("pieces-left", number(left as u64))],
            regions,
            ui,
        );
    }
    let time = if let Goal::Score(limit) = blocks.goal { limit - blocks.elapsed_ms } else { blocks.elapsed_ms };
    let lines = match blocks.goal {
        Goal::Lines(goal) => ("blocks-lines", short(format_args!("{} / {goal}", number(blocks.lines)))),
        Goal::Dig => ("blocks-garbage", number(blocks.garbage_left().into())),
        _ => ("blocks-lines", number(blocks.lines)),
    };
    let level = ("level", number(blocks.level));
    let timed = [("time", clock(time, 1)), lines, level, ("blocks-pace", pace(blocks))];
    let untimed = [lines, level, ("blocks-pieces", number(blocks.turns() as u64))];
    stats::draw(if blocks.mode.timed { &timed } else { &untimed }, regions, ui);
}
