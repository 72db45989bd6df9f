//! Draws the board's cells, the ghost and the tray, and the wave in which lines clear.

use glam::{Vec2, vec2};

use super::comb::{self, PIGMENTS, Pose, cell_at, draw_cell, middle};
use super::{HexView, Motion};
use crate::rules::hex::{Cells, Change, Hexagon, Piece, State};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Color, Paint, Rect, Sound, atlas as art};
use crate::ui::theme::{self, DANGER, EDGE, GOLD, PAPER};
use crate::ui::{Argument, Cursor, Device, Ui};
use crate::views::animation_queue::Moment;
use crate::views::effects::{Effects, SPARKLES, STARS};

pub const VANISH: f32 = 0.2;
/// Seconds that the wave takes from one cell to the next.
const WAVE: f32 = 0.03;
const SETTLING: f32 = 0.2;
const DROPS: Burst = Burst { shape: art::COMB_CELL, size: 0.3, ..STARS };

/// When the wave from the piece at `from` reaches a cell.
pub fn arrival(hexagon: &Hexagon, from: Cells, spot: [i32; 2]) -> f32 {
    WAVE * hexagon.each(from).map(|(_, start)| middle(start).distance(middle(spot))).fold(f32::MAX, f32::min)
}

/// The cells that are in more than one full line.
fn crossings(state: &State) -> Cells {
    state.hexagon.full_lines(state.filled).fold((0, 0), |(once, twice), line| (once | line, twice | once & line)).1
}

pub fn accompany(moment: &Moment<Motion, State>, comb: &comb::Comb, effects: &mut Effects, ui: &mut Ui) {
    let (before, after, hexagon) = (moment.before, &moment.beat.after, moment.before.hexagon);
    let center_of = |cells: Cells| {
        hexagon.each(cells).map(|(_, spot)| comb.for_effects(spot)).sum::<Vec2>() / cells.count_ones() as f32
    };
    match moment.beat.motion {
        Motion::Change(Change::Placed { .. }) if moment.ends() => ui.canvas.play(Sound::Land, 2),
        Motion::Change(Change::Cleared { from, lines, multiplier }) => {
            if moment.begins() {
                effects.score(after.score - before.score, center_of(from));
                effects.combo(lines, ui);
                if multiplier > 1 {
                    effects
                        .aside(ui.translate_with("hex-multiplier", &[("count", Argument::Count(multiplier.into()))]));
                }
                ui.canvas.play(Sound::Clear, (2 * lines + after.streak).min(12) as i8 - 3);
            }
            let reached = |(_, spot): &(usize, [i32; 2])| moment.passes(arrival(hexagon, from, *spot) + 0.3 * VANISH);
            for (index, spot) in hexagon.each(before.filled & !after.filled).filter(reached) {
                let (area, colors) = (
                    Rect::square(comb.for_effects(spot), 0.5),
                    std::slice::from_ref(&PIGMENTS[usize::from(before.colors[index])]),
                );
                effects.burst(&Burst { colors, ..DROPS }, area, ui);
                if crossings(before) >> index & 1 == 1 {
                    effects.burst(&Burst { count: 12, speed: 5.5, ..STARS }, area, ui);
                    effects.burst(&Burst { size: 2.2, count: 1, speed: 0.0, ..SPARKLES }, area.inset(0.25), ui);
                    ui.canvas.play(Sound::Magic, 2);
                }
            }
        }
        Motion::Change(Change::NoRoom) if moment.begins() => {
            effects.banner(
                ui.translate(if after.pieces().count() == 0 { "out-of-pieces" } else { "hex-nothing-fits" }),
                0.7,
            );
            ui.canvas.play(Sound::Refuse, -2);
        }
        _ => {}
    }
}

impl HexView {
    pub(super) fn draw_board(&self, ui: &mut Ui) {
        let (before, after, comb) = (&self.reel.shown, self.reel.current(), &self.comb);
        let (hexagon, beat) = (before.hexagon, self.reel.beat());
        let held = self.hand.slot().and_then(|slot| before.tray[slot].as_deref());
        let ghost = held.zip(self.hand.snapped(before, comb)).filter(|_| beat.is_none());
        let lit = ghost.map_or(0, |(_, placement)| hexagon.cleared(before.filled | placement.cells));
        for (_, spot) in hexagon.each(lit) {
            ui.canvas.shape(art::COMB_CELL, cell_at(comb.point(spot), 1.14 * comb.cell), Color::hex(0xfffbe0));
        }
        for (index, spot) in hexagon.each(before.filled | after.filled) {
            let (was, is) = (before.filled >> index & 1 == 1, after.filled >> index & 1 == 1);
            let (size, whiteness) = match beat.map(|(beat, progress)| (beat.motion, progress, beat.seconds)) {
                Some((Motion::Change(Change::Placed { .. }), ..)) if !was => continue,
                Some((Motion::Change(Change::Cleared { from, .. }), progress, seconds)) if !is => {
                    let gone = span(progress * seconds - arrival(hexagon, from, spot), 0.0, VANISH);
                    (Track::POP.at(gone), ui.motion() * (0.3 + 2.0 * gone).min(0.85))
                }
                Some((Motion::Jump, progress, _)) if was != is => {
                    (Ease::OUT.at(if is { progress } else { 1.0 - progress }), 0.0)
                }
                _ if lit >> index & 1 == 1 => (0.95, 0.25),
                _ => (1.0, 0.0),
            };
            let color = if is { after } else { before }.colors[index];
            draw_cell(&mut ui.canvas, color, comb.point(spot), size * comb.cell, Color::WHITE).whitened(whiteness);
        }
        if let Some((piece, placement)) = ghost {
            for (_, spot) in hexagon.each(placement.cells) {
                draw_cell(&mut ui.canvas, piece.color(), comb.point(spot), 0.95 * comb.cell, Color::WHITE.faded(0.55));
                ui.canvas.shape(art::COMB_RING, cell_at(comb.point(spot), comb.cell), PAPER);
            }
        }
    }

    pub(super) fn draw_tray(&self, filled: Cells, ui: &mut Ui) {
        let (state, comb, now) = (self.reel.current(), &self.comb, self.effects.now());
        let at_controls = !ui.controls.inert;
        let carried = self.hand.carried(state, comb, now);
        for (slot, place) in comb.slots.iter().enumerate() {
            let is_chosen = self.hand.slot() == Some(slot);
            let saved = ui.canvas.shifted(Vec2::ZERO, if state.tray[slot].is_some() { 1.0 } else { 0.35 });
            ui.canvas.panel(place.moved(0.0, 3.0), 17.0, Color::hex(0xc98a35));
            ui.canvas.panel(
                *place,
                17.0,
                if is_chosen { Color::hex(0xffe9a8).to(GOLD) } else { Paint::hex(0xfffdf5, 0xfff0cf) },
            );
            ui.canvas.restore(saved);
            if at_controls && ui.device == Device::Keyboard && self.hand.cursor == slot {
                ui.focus_ring(place.inset(2.0), 15.0);
            }
        }
        for (slot, piece) in state.pieces().filter(|(slot, _)| carried.is_none() || self.hand.slot() != Some(*slot)) {
            let (from, since) = self.settling[slot];
            let (home, way) = (comb.in_slot(piece, slot), ui.progress(now - since, SETTLING));
            let mut pose =
                if way < 1.0 { from.unwrap_or(Pose { cell: 0.0, ..home }).lerp(home, Ease::OUT.at(way)) } else { home };
            pose.center.x += 6.0 * ui.shake(now - self.shaken[slot]);
            if piece.fits(filled) {
                let is_hovered =
                    at_controls && ui.device == Device::Mouse && self.hand.hovered_slot(comb) == Some(slot);
                ui.cursor = if is_hovered { Cursor::Grab } else { ui.cursor };
                Pose { cell: pose.cell * if is_hovered { 1.08 } else { 1.0 }, ..pose }.draw(
                    piece,
                    0.08,
                    &mut ui.canvas,
                );
                continue;
            }
            for center in pose.cells(piece) {
                ui.canvas.shape(art::COMB_CELL, cell_at(center, 0.96 * pose.cell), EDGE.mix(Color::hex(0xa8a2a8), 0.7));
            }
            let badge = comb.slots[slot].at(1.0, 0.0) + vec2(-16.0, 16.0);
            ui.canvas.disc(badge, 10.0, DANGER);
            ui.canvas.shape(art::ICONS_CLOSE, Rect::square(badge, 13.0), PAPER);
        }
        if let Some((pose, piece)) = carried.zip(self.hand.slot().and_then(|slot| state.tray[slot].as_deref())) {
            ui.cursor = Cursor::Grabbing;
            ui.canvas.animate();
            Pose { cell: 0.94 * pose.cell, ..pose }.draw(piece, 0.2, &mut ui.canvas);
        }
        self.draw_landing(ui);
    }

    /// The piece on its way from the hand, or from the tray in a replay, to its cells.
    fn draw_landing(&self, ui: &mut Ui) {
        let Some((beat, progress)) = self.reel.beat() else { return };
        let Motion::Change(Change::Placed { slot, cells }) = beat.motion else { return };
        let Some(piece) = self.reel.shown.tray[slot].as_deref() else { return };
        if let Some(placement) = piece.placements().iter().find(|placement| placement.cells == cells) {
            let from = self.released.unwrap_or(self.comb.in_slot(piece, slot));
            from.lerp(self.comb.placed(piece, placement.at), Ease::OUT.at(progress)).draw(
                piece,
                0.2 * (1.0 - progress),
                &mut ui.canvas,
            );
        }
    }
}

/// A puzzle's goal, and the pieces that are still to come.
pub fn draw_supply(pieces: &[std::sync::Arc<Piece>], mut room: Rect, ui: &mut Ui) {
    const SIDE: f32 = 42.0;
    ui.card(room);
    let (words, shown) =
        (ui.translate(if pieces.is_empty() { "hex-goal" } else { "hex-then" }), (room.width() / SIDE - 1.6) as usize);
    room = room.inset_by(6.0, 2.0);
    for piece in pieces.iter().take(shown).rev() {
        let place = room.cut_right(SIDE).inset(2.0);
        let cell = (place.size() / comb::bounds(piece).size().max(Vec2::splat(3.0))).min_element();
        Pose { center: place.center(), cell }.draw(piece, 0.0, &mut ui.canvas);
    }
    ui.canvas.text(&words, room, theme::soft(15.0));
}
