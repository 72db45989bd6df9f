//! Puts the picture together, and draws the tiles.

use glam::{Vec2, vec2};

use super::cover::Cover;
use super::layout::Layout;
use super::movement::TileAnimation;
use super::palette::palette;
use super::scenery::Meadow;
use super::tile::{self, TileLook};
use super::{TrioView, basket, material, panel};
use crate::rules::trio::{Id, Mark, Move, Trio};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::{Track, span};
use crate::scene::{Color, NodeId, Rect, Theme, atlas as art};
use crate::ui::{Command, Cursor, Device, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::markers;
use crate::views::common::material::Material;

/// The tiles that the player is pointing at.
#[derive(Default)]
struct PointedTiles {
    /// Has the keyboard's ring round it.
    focused: Option<Id>,
    /// Is drawn larger, and in front of the others.
    raised: Option<Id>,
}

impl Draw for TrioView {
    fn proportions(trio: &Trio, _: bool, ui: &Ui) -> Proportions {
        Layout::proportions(trio, ui)
    }

    fn material(theme: &'static Theme) -> Material {
        material::birch(theme)
    }

    fn prepare(&mut self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(trio, &self.heap_shape, regions, ui);
        if regions.has_panel() && self.has_shuffle.is_none() {
            self.has_shuffle = Some(trio.can_shuffle() && (trio.is_plain() || trio.offered_shuffle().is_some()));
        }
        self.animations.lay_out(trio, &self.layout, &self.heap_shape, self.effects.now());
    }

    fn draw_scenery(&self, _: &Trio, regions: &Regions, ui: &mut Ui) {
        // With reduced motion, the meadow is at once as it will be.
        let time = if ui.preferences.reduced_motion { f64::MAX } else { self.effects.now() };
        Meadow::new(regions, &ui.canvas).draw(self.stage.at(time), &mut ui.canvas);
    }

    fn draw_frame(&self, _: &Trio, _: &Regions, ui: &mut Ui) {
        basket::draw(&self.layout, &mut ui.canvas);
    }

    fn draw_board(&self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        let now = self.effects.now();
        let is_celebrating = !self.triple_effects.is_empty() || self.stage.is_moving(now);
        if self.animations.is_moving(now) || is_celebrating || self.input.is_guarding(now) {
            ui.canvas.animate();
        }
        if regions.has_panel() {
            let meadow = Meadow::new(regions, &ui.canvas);
            for effect in &self.triple_effects {
                effect.draw_flowers(&meadow, &self.layout, now, &mut ui.canvas);
            }
            // The shelf is part of the panel, but must be drawn before the tiles that lie on it.
            self.draw_shelf(ui);
            self.draw_garland(ui);
            self.draw_score(trio, ui);
        }
        basket::draw_warning(&self.layout, trio.tray.len(), ui);
        self.draw_tray_light(ui);
        self.draw_orders(ui);
        let is_playable = ui.is_interactive() && trio.status() == Status::Playing;
        let pointed = if is_playable { self.pointed_tiles(ui) } else { PointedTiles::default() };
        self.draw_tiles(pointed.raised, ui);
        self.draw_leaving_marks(ui);
        if let Some(id) = pointed.focused {
            let ring = self.place_of(id).scaled(1.12);
            ui.focus_ring(ring, 0.18 * ring.width());
        }
    }

    fn draw_panel(&self, trio: &Trio, _: &Regions, ui: &mut Ui) -> Option<Command> {
        self.draw_tools(trio, ui)
    }

    fn draw_overlay(&self, trio: &Trio, regions: &Regions, ui: &mut Ui) {
        // A board by itself has no room round it for these.
        for effect in self.triple_effects.iter().filter(|_| regions.has_panel()) {
            effect.draw(&self.layout, self.effects.now(), &mut ui.canvas);
        }
        let mut regions = *regions;
        if trio.status() == Status::Playing && trio.tray.is_full() && regions.has_message() {
            panel::draw_full_tray_notice(&regions, ui);
            regions = regions.without_message();
        }
        self.effects.draw(self.layout.board, self.layout.cell, &regions, ui);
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

    fn bounds_of_turn(&self, trio: &Trio, turn: &[Step<Move>]) -> Option<Rect> {
        let id = trio.taken_by(Step::first_move(turn)?).filter(|id| trio.left.has(*id))?;
        Some(self.place_of(id))
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, _: &Trio, board: NodeId, ui: &mut Ui) {
        self.describe_heap(board, ui);
        self.describe_shelf(board, ui);
        self.describe_tray(board, ui);
        self.describe_orders(board, ui);
    }
}

impl TrioView {
    /// The rim shines after a feat, and sunbeams gather behind a triple that is winding up.
    fn draw_tray_light(&self, ui: &mut Ui) {
        let now = self.effects.now();
        let sunlight = palette(ui.theme()).sunlight;
        if let Some(effect) = self.triple_effects.last() {
            let shine = (2.0 * effect.celebration.strength()).min(1.0) * span(effect.age(now), 0.7, 0.2);
            basket::draw_glow(&self.layout, sunlight.faded(shine), &mut ui.canvas);
        }
        for triple in &self.pending_triples {
            let wind_up = triple.wind_up(now) * ui.motion();
            if wind_up > 0.0 {
                let rays = self.animations.tile(triple.tiles[1]).bounds.scaled(6.0 * wind_up);
                ui.canvas.tinted(art::MEADOW_RAYS, rays, sunlight).turned(-2.0 * wind_up);
                basket::draw_glow(&self.layout, sunlight.faded(wind_up), &mut ui.canvas);
            }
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
                if !in_front && !animation.cover.hides_tile {
                    self.draw_links(id, ui);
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
        let wind_up = self.pending_triples.iter().find(|triple| triple.tiles.contains(&id));
        let wind_up = ui.motion() * wind_up.map_or(0.0, |triple| triple.wind_up(now));
        let wave = self.wave_under(animation);
        let tremble = 0.5 * wind_up * (40.0 * wind_up + f32::from(id)).sin();
        let offset = vec2(0.1 * (shake + tremble), -0.3 * wind_up - 0.2 * wave) * size.y;
        size *= 1.0 + 0.12 * wind_up;
        size.x *= (2.0 * flipped - 1.0).abs().max(0.06);
        let look = TileLook {
            face: if flipped < 0.5 { animation.flip.from } else { animation.flip.to },
            is_misty: !self.heap_shape.is_in_pile(id),
            shade: animation.shade.at(now),
            whiteness: ui.motion() * popped.min(0.7) + 0.35 * wind_up + 0.3 * wave,
            is_face_hidden: cover.hides_face || animation.mark.to == Some(Mark::Cloud),
        };
        let top = Rect::around(animation.bounds.center() + offset, size);
        if (animation.is_in_heap() || animation.is_flying()) && look.face.is_some() && !cover.hides_face {
            // Fainter with depth, or the shadows of a steep heap would add up to black.
            tile::draw_shadow(&mut ui.canvas, top, 0.3 * (1.0 - look.shade).powi(2));
        }
        tile::draw(&mut ui.canvas, top, look);
        if look.face.is_some() && !look.is_face_hidden {
            self.draw_order_tag(id, top, ui);
        }
        self.draw_mark(animation, top, look.shade, ui);
    }

    /// How high the triples' waves have lifted a tile, from 0 to 1.
    fn wave_under(&self, animation: &TileAnimation) -> f32 {
        let effects = self.triple_effects.iter().filter(|_| animation.is_in_heap());
        let now = self.effects.now();
        effects.map(|effect| effect.wave_at(animation.bounds.center(), &self.layout, now)).fold(0.0, f32::max)
    }
}
