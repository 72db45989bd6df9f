//! Draws the board's cells, the ghost of the held piece, and pieces on their way.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, VANISH, wave_delay};
use super::layout::{Layout, cell_around};
use super::palette::palette;
use super::{HexView, material, piece, scenery};
use crate::rules::Step;
use crate::rules::hex::{Cells, Change, Hex, Move, Placement};
use crate::scene::atlas::Picture;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, NodeId, Rect, Theme, atlas as art};
use crate::ui::{Command, Cursor, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::animation_queue::Animation;
use crate::views::common::callout::Celebration;
use crate::views::common::markers;
use crate::views::common::material::Material;

/// How a filled cell looks at this moment.
struct CellLook {
    picture: Picture,
    scale: f32,
    whiteness: f32,
}

impl Draw for HexView {
    fn proportions(hex: &Hex, _: bool, _: &Ui) -> Proportions {
        Layout::proportions(hex)
    }

    fn material(theme: &'static Theme) -> Material {
        material::material(theme)
    }

    fn prepare(&mut self, hex: &Hex, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(hex, regions, ui);
        self.shown_at_rest = !self.animations.is_busy();
    }

    fn draw_scenery(&self, _: &Hex, regions: &Regions, ui: &mut Ui) {
        let change = self.stage_change(ui);
        scenery::draw_change(self.stage.from, self.stage.to, change, &mut ui.canvas);
        // Under a board, the tray would hide all but their edges.
        if regions.wide {
            let (stage, open) = scenery::blooming(self.stage.from, self.stage.to, change);
            scenery::draw_flower_beds(stage, open, &mut ui.canvas);
        }
    }

    fn draw_frame(&self, hex: &Hex, _: &Regions, ui: &mut Ui) {
        scenery::draw_frame(&hex.state.ground, &self.layout, &mut ui.canvas);
    }

    fn draw_board(&self, _: &Hex, regions: &Regions, ui: &mut Ui) {
        if self.animations.is_busy() {
            ui.canvas.animate();
        }
        if regions.has_panel() {
            self.draw_rays(ui);
            self.draw_flowers(ui);
        }
        self.draw_glowing_comb(ui);
        let state = &self.animations.shown;
        let ghost = self.ghost();
        let lit = ghost.map_or(0, |placement| state.sweep(placement.cells).reached);
        for (_, spot) in state.hexagon.each(lit) {
            ui.canvas.shape(art::HONEYCOMB_CELL, self.layout.cell_at(spot, 1.14), palette(ui.theme()).lit_line);
        }
        self.draw_carpet(ui);
        self.draw_cradles(ui);
        self.draw_cells(lit, ui);
        self.draw_wind_up(ui);
        self.draw_beams(ui);
        if let (Some(placement), Some(held)) = (ghost, self.input.held_piece(state)) {
            for (_, spot) in state.hexagon.each(placement.cells) {
                let center = self.layout.center_of(spot);
                piece::draw_cell(&mut ui.canvas, held.color(), center, 0.95 * self.layout.cell, 0.55);
                ui.canvas.shape(art::HONEYCOMB_RING, self.layout.cell_at(spot, 1.0), ui.theme().light);
            }
        }
        self.draw_honey(lit, ui);
        self.draw_queen(lit, ui);
    }

    fn draw_panel(&self, hex: &Hex, _: &Regions, ui: &mut Ui) -> Option<Command> {
        self.draw_tray(hex, ui);
        self.draw_meter(hex, ui);
        None
    }

    fn draw_overlay(&self, _: &Hex, regions: &Regions, ui: &mut Ui) {
        if regions.has_panel() {
            self.draw_swarm(ui);
        }
        self.draw_bee(regions.has_panel(), ui);
        self.draw_carried_piece(ui);
        self.draw_landing_piece(ui);
        self.effects.draw(self.layout.board, self.layout.cell, regions, ui);
        self.draw_flights(ui);
    }

    fn mark_turn(&self, hex: &Hex, turn: &[Step<Move>], color: Color, _: &Regions, ui: &mut Ui) -> Option<[Vec2; 2]> {
        let chosen = *Step::first_move(turn)?;
        let (piece, cells) = hex.state.covered_by(chosen)?;
        for (_, spot) in hex.state.hexagon.each(cells) {
            let place = self.layout.cell_at(spot, 1.0);
            ui.canvas.shape(art::HONEYCOMB_CELL, place.scaled(0.9), color.faded(0.45));
            ui.canvas.shape(art::HONEYCOMB_RING, place, color);
        }
        let slot = self.layout.slots[chosen.slot as usize];
        if slot.width() > 0.0 {
            markers::ring(slot.inset(7.0), color, ui);
        }
        Some([slot.center(), self.layout.pose_on_board(piece, chosen.at).center])
    }

    fn bounds_of_turn(&self, hex: &Hex, turn: &[Step<Move>]) -> Option<Rect> {
        let (_, cells) = hex.state.covered_by(*Step::first_move(turn)?)?;
        hex.state.hexagon.each(cells).map(|(_, spot)| self.layout.cell_at(spot, 0.8)).reduce(Rect::joined)
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, hex: &Hex, board: NodeId, ui: &mut Ui) {
        self.describe_cells(hex, board, ui);
        self.describe_tray(hex, board, ui);
    }
}

impl HexView {
    /// Where the held piece would land.
    pub(super) fn ghost(&self) -> Option<Placement> {
        self.input.snapped(&self.animations.shown, &self.layout).filter(|_| !self.animations.is_busy())
    }

    /// How far the scene has turned to its stage, from 0 to 1.
    fn stage_change(&self, ui: &mut Ui) -> f32 {
        ui.progress(self.effects.now() - self.stage.since, 0.8)
    }

    /// The stage's flowers, at the comb's feet. A clear makes them swell, and a great one spins them.
    fn draw_flowers(&self, ui: &mut Ui) {
        let change = self.stage_change(ui);
        let (stage, open) = scenery::blooming(self.stage.from, self.stage.to, change);
        let age = self.feat_age(Celebration::Plain, ui).unwrap_or(0.0);
        let strength = self.feat.celebration.strength();
        let swell = (0.12 + 0.35 * strength) * Track::PULSE.at(age / (0.4 + strength));
        let turns = f32::from(self.feat.celebration as u8) * Ease::OUT.at(age / 1.5);
        for (across, way) in [(0.0, 1.0), (1.0, -1.0)] {
            let place = self.layout.corner(across, 1.0);
            ui.canvas.picture(art::HEX_LEAVES, place.scaled(1.05)).turned(way * 0.75);
            let head = place.scaled(0.82 * open * (1.0 + swell));
            ui.canvas.picture(scenery::FLOWERS[stage], head).turned(way * TAU * turns);
        }
    }

    /// The comb darkens, and the full lines swell and whiten.
    fn draw_wind_up(&self, ui: &mut Ui) {
        let Some((Animation { kind: AnimationKind::WindUp, after, .. }, progress)) = self.animations.playing() else {
            return;
        };
        let palette = palette(ui.theme());
        let full = after.sweep(0).reached;
        for (_, spot) in after.hexagon.each(!(full | after.ground.gaps)) {
            ui.canvas.shape(
                art::HONEYCOMB_CELL,
                self.layout.cell_at(spot, 1.0),
                palette.well_edge.faded(0.6 * progress),
            );
        }
        for (_, spot) in after.hexagon.each(full) {
            ui.canvas.shape(art::HONEYCOMB_CELL, self.layout.cell_at(spot, 1.0 + 0.25 * progress), palette.glow);
        }
        let charge = ui.motion() * progress;
        for (index, spot) in after.hexagon.each(full) {
            let tremble = Vec2::from_angle(40.0 * progress + 2.4 * index as f32) * 0.045 * charge * self.layout.cell;
            let center = self.layout.center_of(spot) + tremble;
            ui.canvas
                .picture(piece::picture_at(after, index), cell_around(center, self.layout.cell))
                .whitened(0.45 * charge);
        }
    }

    fn draw_cells(&self, lit: Cells, ui: &mut Ui) {
        let before = &self.animations.shown;
        let after = self.animations.current();
        let ripple_age = self.feat_age(Celebration::Great, ui);
        let is_clearing = matches!(
            self.animations.playing(),
            Some((Animation { kind: AnimationKind::Change(Change::Cleared { .. }), .. }, _))
        );
        let reached = if is_clearing { before.sweep(0).reached } else { 0 };
        for (index, spot) in before.hexagon.each((before.filled | after.filled) & !before.ground.gaps) {
            let Some(look) = self.look_of(index, spot, lit, reached, ui) else { continue };
            let width = look.scale * self.layout.cell;
            let lift = ripple_age.map_or(0.0, |age| 0.28 * self.ripple(spot, age, 0.4));
            let center = self.layout.center_of(spot) - vec2(0.0, lift * self.layout.cell);
            ui.canvas.picture(look.picture, cell_around(center, width)).whitened(look.whiteness);
        }
    }

    /// `None` for a cell whose piece is still on its way. `reached` is what the clear under way goes over.
    fn look_of(&self, index: usize, spot: [i32; 2], lit: Cells, reached: Cells, ui: &Ui) -> Option<CellLook> {
        let (before, after) = (&self.animations.shown, self.animations.current());
        let was_filled = before.filled >> index & 1 == 1;
        let is_filled = after.filled >> index & 1 == 1;
        let picture = piece::picture_at(if is_filled { after } else { before }, index);
        match self.animations.playing() {
            Some((animation, progress)) if was_filled != is_filled || reached >> index & 1 == 1 => match animation.kind
            {
                AnimationKind::Change(Change::Cleared { from, .. }) => {
                    let age = progress * animation.seconds - wave_delay(before.hexagon, from, spot);
                    let gone = span(age, 0.0, VANISH);
                    if is_filled {
                        // Wax cracks as the wave comes, and whatever stays gives a start.
                        let start = ui.motion() * Track::PULSE.at(gone);
                        let picture = if gone > 0.0 { picture } else { piece::picture_at(before, index) };
                        return Some(CellLook { picture, scale: 1.0 + 0.16 * start, whiteness: 0.4 * start });
                    }
                    Some(CellLook {
                        picture,
                        scale: Track::POP.at(gone),
                        whiteness: ui.motion() * (0.3 + 2.0 * gone).min(0.85),
                    })
                }
                AnimationKind::Jump => {
                    let grown = if is_filled { progress } else { 1.0 - progress };
                    Some(CellLook { picture, scale: Ease::OUT.at(grown), whiteness: 0.0 })
                }
                AnimationKind::Change(_) | AnimationKind::WindUp => None,
            },
            _ if lit >> index & 1 == 1 => Some(CellLook { picture, scale: 0.95, whiteness: 0.25 }),
            _ => Some(CellLook { picture, scale: 1.0, whiteness: 0.0 }),
        }
    }

    fn draw_carried_piece(&self, ui: &mut Ui) {
        let state = self.animations.current();
        let Some(pose) = self.input.carried(state, &self.layout, self.effects.now()) else { return };
        let Some(held) = self.input.held_piece(state) else { return };
        ui.frame.cursor = Cursor::Grabbing;
        ui.canvas.animate();
        piece::draw(&mut ui.canvas, held, pose.scaled(0.94), 0.2);
    }

    /// The piece on its way to its cells, from where it was let go or, in a replay, from the tray.
    fn draw_landing_piece(&self, ui: &mut Ui) {
        let Some((animation, progress)) = self.animations.playing() else { return };
        let AnimationKind::Change(Change::Placed { slot, cells }) = animation.kind else { return };
        let Some(landing) = self.animations.shown.tray[slot].as_deref() else { return };
        let Some(placement) = landing.placements().iter().find(|placement| placement.cells == cells) else { return };
        let from = self.released_at.unwrap_or(self.layout.pose_in_slot(landing, slot));
        let pose = from.lerp(self.layout.pose_on_board(landing, placement.at), Ease::OUT.at(progress));
        piece::draw(&mut ui.canvas, landing, pose, 0.2 * (1.0 - progress));
    }
}
