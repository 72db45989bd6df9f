//! Draws the well's contents: the stack, the falling piece and its ghost, and what a drop and a lock leave behind.

use glam::{Vec2, vec2};

use super::animation::PlayingLock;
use super::layout::{DRAWN_ROWS, Layout};
use super::palette::palette;
use super::piece::picture_of;
use super::way::Way;
use super::{BlocksView, bindings, feat_effects, material, scenery, sky};
use crate::rules::blocks::{Blocks, Cell, Falling, LOCK_MS, Move, Piece, VISIBLE_ROWS, Well};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, NodeId, Rect, Theme};
use crate::ui::{Command, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::markers;
use crate::views::common::material::Material;

/// Rows of stack at which the frame turns red.
const DANGEROUS_HEIGHT: u32 = 16;

impl Draw for BlocksView {
    fn proportions(blocks: &Blocks, has_controls: bool, ui: &Ui) -> Proportions {
        Layout::proportions(blocks, has_controls, ui)
    }

    fn material(theme: &'static Theme) -> Material {
        material::material(theme)
    }

    fn prepare(&mut self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(blocks, regions, ui);
        self.prepare_match();
        self.can_hold = blocks.can_hold();
        if regions.has_panel() && regions.footer.height() == 0.0 {
            ui.frame.control_scheme = Some(&bindings::CONTROLS);
        }
        if !self.layout.buttons.is_empty() {
            ui.frame.message_area = Some(self.layout.message);
        }
    }

    fn draw_scenery(&self, blocks: &Blocks, _: &Regions, ui: &mut Ui) {
        sky::draw(sky::stage_of(blocks), &mut ui.canvas);
    }

    fn draw_frame(&self, blocks: &Blocks, _: &Regions, ui: &mut Ui) {
        scenery::draw_frame(sky::stage_of(blocks), &self.layout, &mut ui.canvas);
        self.draw_match_frame(blocks, ui);
    }

    fn draw_board(&self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
        self.draw_match(blocks, ui);
        let has_lost = self.has_lost(blocks);
        let blocks = self.shown(blocks);
        self.draw_warning(blocks, ui);
        self.draw_stack(blocks, has_lost, ui);
        // They reach beyond the bounds of a board by itself.
        if regions.has_panel() {
            self.draw_feat_effects(ui);
        }
        self.draw_hold(blocks, ui);
        self.draw_previews(blocks, ui);
    }

    fn draw_panel(&self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) -> Option<Command> {
        self.draw_figures(blocks, regions, ui);
        self.draw_streaks(blocks, ui);
        self.draw_goal_marks(blocks, ui);
        self.draw_touch_buttons(blocks, ui);
        None
    }

    fn draw_overlay(&self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
        self.effects.draw(self.layout.board, self.layout.cell, regions, ui);
        // It comes last, so that no celebration hides it.
        self.draw_match_overlay(blocks, ui);
        if self.is_between_rounds() {
            return;
        }
        if let Some(falling) = &blocks.falling {
            if !ui.frame.hides_guides {
                self.draw_ghost(falling.piece, &blocks.well, ui);
            }
            self.draw_falling_piece(falling, blocks, ui);
        }
        if ui.is_interactive() && blocks.status() == Status::Playing {
            // On a small board the digit shrinks to this width, which leaves room for its outline.
            self.countdown.draw(self.layout.board.inset_by(1.5 * self.layout.cell, 0.0), ui);
            if self.countdown.has_clock() || self.input.keys.is_any_held() {
                ui.canvas.animate();
            }
        }
    }

    fn mark_turn(
        &self,
        blocks: &Blocks,
        turn: &[Step<Move>],
        color: Color,
        _: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]> {
        let way = Way::of(turn, blocks)?;
        way.draw_entry(&self.layout, color, ui);
        let places = way.landing.cells().map(|spot| self.layout.cell_at(spot));
        let margin = (self.layout.cell / 2.0).min(3.0);
        for place in places {
            markers::ring(place.inset(margin), color, ui);
        }
        // Gestures are off while there are buttons, so no hand shows one.
        if !self.layout.buttons.is_empty() {
            for button in self.layout.buttons.iter().filter(|button| turn.contains(&Step::Move(button.action))) {
                markers::ring(button.bounds.inset(2.0), color, ui);
            }
            return None;
        }
        if let Some(hold) = self.layout.hold.filter(|_| self.can_hold && turn.contains(&Step::Move(Move::Hold))) {
            markers::ring(hold, color, ui);
            return Some([hold.at(0.5, 0.75); 2]);
        }
        let end = places.into_iter().map(Rect::center).sum::<Vec2>() / 4.0;
        // A hand would hide the way in.
        way.is_a_drop().then_some([vec2(self.layout.board.center().x, end.y), end])
    }

    fn bounds_of_turn(&self, blocks: &Blocks, turn: &[Step<Move>]) -> Option<Rect> {
        let cells = Way::of(turn, blocks)?.landing.cells();
        cells.map(|spot| self.layout.cell_at(spot)).into_iter().reduce(Rect::joined)
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, blocks: &Blocks, board: NodeId, ui: &mut Ui) {
        self.describe_match(blocks, ui);
        let blocks = self.shown(blocks);
        self.describe_cells(blocks, board, ui);
        self.describe_hold(blocks, board, ui);
        self.describe_previews(blocks, board, ui);
    }
}

impl BlocksView {
    pub(super) fn draw_warning(&self, blocks: &Blocks, ui: &mut Ui) {
        if blocks.well.height() + blocks.incoming.rows() < DANGEROUS_HEIGHT {
            return;
        }
        let cell = self.layout.cell;
        let color = ui.theme().danger.faded(0.5 + 0.5 * ui.pulse(0.9));
        ui.canvas.outline(self.layout.board.inset(-0.24 * cell), 0.47 * cell, 0.2 * cell, color);
    }

    fn draw_feat_effects(&self, ui: &mut Ui) {
        let now = self.effects.now();
        if let Some(since) = self.animations.new_sky {
            feat_effects::draw_new_sky(self.stage, now - since, ui);
        }
        if let Some((lock, since)) = &self.animations.feat {
            feat_effects::draw(lock, now - since, &self.layout, ui);
        }
    }

    /// Everything that a lock knocks downwards.
    pub(super) fn draw_stack(&self, blocks: &Blocks, has_lost: bool, ui: &mut Ui) {
        let playing = self.animations.playing_lock(self.effects.now(), ui);
        let bump = playing.map_or(0.0, |playing| playing.bump(ui));
        let saved = ui.canvas.shifted(vec2(0.0, bump * self.layout.cell), 1.0);
        self.draw_trail(ui);
        self.draw_locked_cells(blocks, has_lost, playing, ui);
        match playing {
            Some(playing) if playing.lock.cleared.is_empty() => self.draw_flash(playing, ui),
            Some(playing) => self.draw_cleared_rows(playing, ui),
            None => {}
        }
        ui.canvas.restore(saved);
    }

    fn draw_trail(&self, ui: &mut Ui) {
        let Some(trail) = &self.animations.trail else { return };
        let strength = trail.strength(self.effects.now(), ui);
        if strength <= 0.0 {
            return;
        }
        let color = palette(ui.theme()).pieces[trail.to.shape as usize];
        let length = f32::from(trail.from.y - trail.to.y) * strength.sqrt();
        let cells = trail.to.cells();
        let top_cells = cells.into_iter().filter(|&[x, y]| !cells.contains(&[x, y + 1]));
        for [x, y] in top_cells {
            let top = self.layout.cell_at_height(x, f32::from(y) + length);
            let streak = Rect { min: top.min, max: self.layout.cell_at([x, y]).at(1.0, 0.3) };
            ui.canvas.fill(streak, color.faded(0.0).to(color.faded(0.5 * strength)));
        }
    }

    fn draw_locked_cells(&self, blocks: &Blocks, has_lost: bool, playing: Option<PlayingLock>, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let tint = if has_lost { palette.lost_stack_tint } else { palette.stack_tint };
        let rows = if self.layout.is_cut_at_top { VISIBLE_ROWS } else { DRAWN_ROWS };
        for (y, row) in (0..rows).zip(&blocks.rows) {
            let height = f32::from(y) + playing.map_or(0.0, |playing| playing.row_offset(y));
            // Garbage fades in as it comes up through the floor.
            let tint = tint.faded(1.0 + height);
            for (x, cell) in (0..).zip(row) {
                if let Some(cell) = *cell {
                    ui.canvas.tinted(picture_of(cell), self.layout.cell_at_height(x, height), tint);
                }
            }
        }
    }

    fn draw_flash(&self, playing: PlayingLock, ui: &mut Ui) {
        let color = palette(ui.theme()).lock_flash.faded(0.6 * (1.0 - playing.progress) * ui.motion());
        for spot in playing.lock.piece.cells() {
            ui.canvas.panel(self.layout.cell_at(spot), 0.16 * self.layout.cell, color);
        }
    }

    /// Their cells shrink in a wave that spreads from the piece. A spin whirls them into itself.
    fn draw_cleared_rows(&self, playing: PlayingLock, ui: &mut Ui) {
        let whiteness = 0.75 * ui.motion();
        let piece = playing.lock.piece;
        let pull = if playing.lock.feat.spin.is_some() { ui.motion() * playing.progress } else { 0.0 };
        let eye = self.layout.cell_at([piece.x + 1, piece.y]);
        for (y, row) in &playing.lock.cleared {
            for (x, cell) in (0..).zip(row.iter().flatten()) {
                let delay = 0.035 * f32::from(x - piece.x - 1).abs();
                let scale = 1.0 - Ease::IN.at(span(playing.progress, delay, delay + 0.55));
                let place = self.layout.cell_at([x, *y]).lerp(eye, pull).scaled(scale);
                ui.canvas.picture(picture_of(*cell), place).whitened(whiteness).turned(-4.0 * pull);
            }
        }
    }

    /// Where the piece would land, and the rows that it would clear.
    fn draw_ghost(&self, piece: Piece, well: &Well, ui: &mut Ui) {
        let theme = ui.theme();
        let cell = self.layout.cell;
        let ghost = well.landing(piece);
        let mut after = *well;
        let full_rows = after.lock(ghost);
        for y in (0..VISIBLE_ROWS).filter(|y| full_rows >> y & 1 == 1) {
            ui.canvas.fill(self.layout.row_at(y), theme.light.faded(0.2));
        }
        let color = palette(theme).pieces[piece.shape as usize];
        for spot in ghost.cells() {
            let place = self.layout.cell_at(spot).inset(0.05 * cell);
            ui.canvas.panel(place, 0.16 * cell, color.faded(0.18));
            ui.canvas.outline(place, 0.16 * cell, 0.09 * cell, color.faded(0.85));
        }
    }

    /// It whitens, and a bar under the well shortens, as its time to lock runs out.
    fn draw_falling_piece(&self, falling: &Falling, blocks: &Blocks, ui: &mut Ui) {
        let layout = &self.layout;
        let spent = falling.lock_timer as f32 / LOCK_MS as f32;
        let picture = picture_of(Cell::Locked(falling.piece.shape));
        for spot in falling.piece.cells() {
            ui.canvas.picture(picture, layout.cell_at(spot)).whitened(0.45 * spent);
        }
        if blocks.mode.timed && falling.rests(&blocks.well) {
            let half = vec2(0.48 * layout.board.width() * (1.0 - spent), 0.0);
            let middle = layout.board.at(0.5, 1.0) + vec2(0.0, 0.12 * layout.cell);
            ui.canvas.line(middle - half, middle + half, 0.2 * layout.cell, ui.theme().highlight);
        }
    }
}
