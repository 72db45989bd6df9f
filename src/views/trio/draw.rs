//! Draws the tiles, and the warning of a crowded tray.

use glam::{Vec2, vec2};

use super::cover::Cover;
use super::layout::Layout;
use super::movement::TileAnimation;
use super::summary::CROWDED_TRAY;
use super::tile::{self, TileLook};
use super::{TrioView, scenery};
use crate::rules::trio::{Id, Move, TRAY, Trio};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::Track;
use crate::scene::{Color, NodeId, Rect, atlas as art};
use crate::ui::{Command, Cursor, Device, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::markers;

/// The tiles that the player is pointing at.
#[derive(Default)]
struct PointedTiles {
    /// Has the keyboard's ring round it.
    focused: Option<Id>,
    /// Is drawn larger, and in front of the others.
    raised: Option<Id>,
}

impl Draw for TrioView {
    fn proportions(_: &Trio, _: bool, _: &Ui) -> Proportions {
        Layout::proportions()
    }

    fn prepare(&mut self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(&self.heap_shape, regions, ui);
        self.animations.lay_out(trio, &self.layout, &self.heap_shape, self.effects.now());
    }

    fn draw_scenery(&self, _: &Trio, _: &Regions, ui: &mut Ui) {
        scenery::draw(&mut ui.canvas);
    }

    fn draw_frame(&self, _: &Trio, _: &Regions, ui: &mut Ui) {
        scenery::draw_frame(&self.layout, &mut ui.canvas);
    }

    fn draw_board(&self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        if self.animations.is_moving(self.effects.now()) {
            ui.canvas.animate();
        }
        self.draw_tray_warning(trio.tray.len(), ui);
        // The shelf is part of the panel, but must be drawn before the tiles that lie on it.
        if regions.has_panel() {
            self.draw_shelf(trio, regions, ui);
        }
        let is_playable = ui.is_interactive() && trio.status() == Status::Playing;
        let pointed = if is_playable { self.pointed_tiles(ui) } else { PointedTiles::default() };
        self.draw_tiles(pointed.raised, ui);
        if let Some(id) = pointed.focused {
            let ring = self.place_of(id).scaled(1.12);
            ui.focus_ring(ring, 0.18 * ring.width());
        }
    }

    fn draw_panel(&self, trio: &Trio, _: &Regions, ui: &mut Ui) -> Option<Command> {
        let pressed = self.draw_tools(trio, ui);
        if trio.status() == Status::Playing && trio.tray.is_full() {
            self.draw_full_tray_notice(ui);
        }
        pressed
    }

    fn draw_overlay(&self, _: &Trio, regions: &Regions, ui: &mut Ui) {
        self.effects.draw(self.layout.board, self.layout.cell, regions, ui);
    }

    fn mark_turn(&self, trio: &Trio, turn: &[Step<Move>], color: Color, _: &Regions, ui: &mut Ui) -> Option<[Vec2; 2]> {
        let chosen = Step::first_move(turn)?;
        let place = match trio.taken_by(chosen) {
            Some(id) => self.place_of(id),
            None if *chosen == Move::Lift => self.layout.panel.lift_button,
            None => self.layout.panel.shuffle_button,
        };
        if place.width() > 0.0 {
            markers::ring(place, color, ui);
        }
        Some([place.at(0.6, 0.65); 2])
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, _: &Trio, board: NodeId, ui: &mut Ui) {
        self.describe_heap(board, ui);
        self.describe_shelf(board, ui);
        self.describe_tray(board, ui);
    }
}

impl TrioView {
    /// The rim and the last free slots light up when the tray is crowded, and turn red with one tile more.
    fn draw_tray_warning(&self, held: usize, ui: &mut Ui) {
        let color = match held {
            ..CROWDED_TRAY => return,
            CROWDED_TRAY => ui.theme().highlight,
            _ => ui.theme().danger.faded(0.65 + 0.35 * ui.pulse(0.8)),
        };
        let Layout { tray, cell, .. } = self.layout;
        ui.canvas.outline(tray.inset(-0.07 * cell), 0.41 * cell, 0.15 * cell, color);
        for slot in held..TRAY {
            ui.canvas.shape(art::ICONS_WARNING, self.layout.tray_slot(slot).scaled(0.55), color);
        }
    }

    /// Also sets the mouse's cursor, over a tile that can be taken.
    fn pointed_tiles(&self, ui: &mut Ui) -> PointedTiles {
        let focused = if ui.device() == Device::Keyboard { self.focused_tile() } else { None };
        let hovered = if ui.device() == Device::Mouse { self.hovered_tile() } else { None };
        let can_be_taken = |id: &Id| self.trio.is_free(*id) || self.trio.shelf.contains(id);
        let raised = focused.or(self.input.pressed).or(hovered).filter(can_be_taken);
        if raised.is_some() && raised == hovered {
            ui.frame.cursor = Cursor::Pointing;
        }
        PointedTiles { focused, raised }
    }

    fn draw_tiles(&self, raised: Option<Id>, ui: &mut Ui) {
        for in_front in [false, true] {
            for (id, animation) in (0..).zip(&self.animations.tiles) {
                let is_raised = raised == Some(id);
                if !animation.is_gone() && in_front == (animation.is_flying() || is_raised) {
                    self.draw_tile(id, animation, is_raised, ui);
                }
            }
        }
    }

    fn draw_tile(&self, id: Id, animation: &TileAnimation, is_raised: bool, ui: &mut Ui) {
        let now = self.effects.now();
        let shake = ui.shake(now - animation.shaken_at);
        // A tile that is moving, or in a spread pile, is not under the tiles that cover it in the rules.
        let is_displaced = animation.is_on_its_way() || self.heap_shape.is_in_pile(id);
        let cover = if is_displaced { Cover::default() } else { animation.cover };
        if cover.hides_tile {
            return;
        }
        let popped = self.animations.pop_progress(animation, now);
        let flipped = animation.flip.progress(now);
        let mut size = animation.bounds.size() * Track::POP.at(popped);
        if is_raised {
            size *= 1.1;
        }
        size.x *= (2.0 * flipped - 1.0).abs().max(0.06);
        let center = animation.bounds.center() + vec2(0.1 * size.y * shake, 0.0);
        let look = TileLook {
            face: if flipped < 0.5 { animation.flip.from } else { animation.flip.to },
            shade: animation.shade.at(now),
            whiteness: ui.motion() * popped.min(0.7),
            is_face_hidden: cover.hides_face,
        };
        tile::draw(&mut ui.canvas, Rect::around(center, size), look);
    }
}
