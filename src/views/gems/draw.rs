//! Draws the ice, the gems, the marks of the swap being chosen, and the clock's bar.

use glam::{Vec2, vec2};

use super::animation::AnimationKind;
use super::gem::{self, GemLook};
use super::input::LOW_TIME_MS;
use super::layout::Layout;
use super::movement::{self, PlacedGem};
use super::palette::palette;
use super::{GemsView, blasts, material, scenery};
use crate::rules::gems::{Board, Cells, Gem, Gems, Spot, Swap, TIME_MS};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::Track;
use crate::scene::{Color, NodeId, Rect, Theme, atlas as art};
use crate::ui::{Command, Cursor, Device, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::markers;
use crate::views::common::material::Material;

/// Seconds that the player is idle before a swap glints.
const GLINT_AFTER: f64 = 5.0;
const GLINT_SECONDS: f32 = 1.4;
const GLINT_COUNT: f32 = 3.0;

/// The swap being aimed, and what its first round would clear.
#[derive(Clone, Copy)]
pub struct SwapPreview {
    pair: [Spot; 2],
    cleared: Cells,
}

/// The gems of a swap that is suggested to an idle player.
#[derive(Default)]
struct Glint {
    cells: Cells,
    brightness: f32,
}

impl Draw for GemsView {
    fn proportions(gems: &Gems, _: bool, _: &Ui) -> Proportions {
        Layout::proportions(&gems.state.board)
    }

    fn material(theme: &'static Theme) -> Material {
        material::crystal(theme)
    }

    fn prepare(&mut self, _: &Gems, regions: &Regions, ui: &mut Ui) {
        let state = &self.animations.shown;
        let board = &state.board;
        self.layout = Layout::new(board, regions, &ui.canvas);
        if !self.animations.is_busy() && !self.shown_at_rest {
            self.shown_at_rest = true;
            self.at_rest_since = ui.clock.now;
            self.input.drop_changed_gem(board);
        }
        // Working out a round allocates, so it is done only when the aim changes.
        let aimed = self.input.aimed_swap(board).filter(|_| self.shown_at_rest);
        if aimed != self.preview.map(|preview| preview.pair) {
            self.preview = aimed.map(|pair| SwapPreview { pair, cleared: state.first_round(pair).cleared });
        }
    }

    fn draw_scenery(&self, _: &Gems, _: &Regions, ui: &mut Ui) {
        scenery::draw(self.mood.stage_on_show(self.effects.now()), &mut ui.canvas);
    }

    fn draw_frame(&self, _: &Gems, _: &Regions, ui: &mut Ui) {
        let stage = self.mood.stage_on_show(self.effects.now());
        scenery::draw_frame(&self.animations.shown.board, stage, &self.layout, &mut ui.canvas);
    }

    fn draw_board(&self, gems: &Gems, regions: &Regions, ui: &mut Ui) {
        if self.animations.is_busy() {
            ui.canvas.animate();
        }
        let is_playable = self.shown_at_rest && ui.is_interactive() && gems.status() == Status::Playing;
        let glint = if is_playable { self.glint(ui) } else { Glint::default() };
        self.draw_glow(gems, regions, ui);
        let saved = ui.canvas.shifted(blasts::board_shake(&self.animations) * self.layout.cell * ui.motion(), 1.0);
        self.draw_ice(ui);
        if is_playable {
            self.draw_preview(ui);
            self.draw_selection(ui);
        }
        blasts::draw_wind_up(&self.animations, &self.layout, ui);
        self.draw_gems(is_playable, &glint, ui);
        self.draw_fittings(ui);
        self.mood.debris.draw(self.effects.now(), &self.layout, ui);
        for spot in glint.cells.spots() {
            let star = Rect::square(self.layout.cell_at(spot).at(0.3, 0.28), 0.7 * glint.brightness * self.layout.cell);
            ui.canvas.shape(art::ICONS_SPARKLE, star, Color::WHITE);
        }
        blasts::draw(&self.animations, &self.layout, ui);
        ui.canvas.restore(saved);
        if let Some(left) = gems.time_left_ms {
            self.draw_time_bar(left, ui);
        }
    }

    fn draw_panel(&self, _: &Gems, regions: &Regions, ui: &mut Ui) -> Option<Command> {
        self.draw_geode(regions, ui);
        None
    }

    fn draw_overlay(&self, gems: &Gems, regions: &Regions, ui: &mut Ui) {
        self.effects.draw(self.layout.board, self.layout.cell, regions, ui);
        if self.countdown.has_clock() && gems.status() == Status::Playing && ui.is_interactive() {
            self.countdown.draw(self.layout.board, ui);
            ui.canvas.animate();
        }
    }

    fn mark_turn(&self, _: &Gems, turn: &[Step<Swap>], color: Color, _: &Regions, ui: &mut Ui) -> Option<[Vec2; 2]> {
        let [from, to] = Step::first_move(turn)?.spots().map(|spot| self.layout.cell_at(spot));
        markers::ring(from.joined(to).inset(1.0), color, ui);
        let [start, end] = [from, to].map(Rect::center);
        markers::arrow(start.lerp(end, 0.25), start.lerp(end, 0.75), color, ui);
        Some([start, end])
    }

    fn bounds_of_turn(&self, _: &Gems, turn: &[Step<Swap>]) -> Option<Rect> {
        let [from, to] = Step::first_move(turn)?.spots().map(|spot| self.layout.cell_at(spot));
        Some(from.joined(to))
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, gems: &Gems, board: NodeId, ui: &mut Ui) {
        self.describe_cells(gems, board, ui);
        self.describe_goals(gems, ui);
    }
}

impl GemsView {
    fn draw_ice(&self, ui: &mut Ui) {
        for spot in self.animations.shown.board.open.spots() {
            let picture = match self.board_at(spot).ice[spot] {
                0 => continue,
                1 => art::GEMS_ICE_1,
                _ => art::GEMS_ICE_2,
            };
            ui.canvas.picture(picture, self.layout.cell_at(spot));
        }
    }

    /// The board as one cell shows it. Ice and chains break when their own cell is hit, and not as the round begins.
    fn board_at(&self, spot: Spot) -> &Board {
        if let Some((animation, progress)) = self.animations.playing()
            && let AnimationKind::Clear(timing) = &animation.kind
            && progress * animation.seconds < timing.hit_at[spot]
        {
            return &self.animations.shown.board;
        }
        &self.animations.current().board
    }

    fn draw_preview(&self, ui: &mut Ui) {
        let Some(preview) = self.preview else { return };
        let theme = ui.theme();
        let cell = self.layout.cell;
        for spot in preview.cleared.spots() {
            let square = self.layout.cell_at(spot).inset(0.02 * cell);
            ui.canvas.panel(square, 0.16 * cell, palette(theme).previewed_cell.faded(0.55));
            ui.canvas.outline(square, 0.16 * cell, 0.04 * cell, theme.light);
        }
    }

    /// The cell under the mouse, and the chosen cell or the keyboard's cursor.
    fn draw_selection(&self, ui: &mut Ui) {
        let theme = ui.theme();
        let board = &self.animations.shown.board;
        let radius = 0.16 * self.layout.cell;
        let line_width = 0.07 * self.layout.cell;
        if let Some(spot) = self.input.hovered
            && ui.device() == Device::Mouse
            && board.is_movable(spot)
        {
            ui.canvas.panel(self.layout.cell_at(spot), radius, theme.light.faded(0.14));
            ui.frame.cursor = Cursor::Grab;
        }
        if let Some(spot) = self.input.chosen {
            ui.canvas.panel(self.layout.cell_at(spot), radius, theme.light.faded(0.25));
            ui.canvas.outline(self.layout.cell_at(spot), radius, line_width, theme.highlight);
        } else if ui.device() == Device::Keyboard
            && let Some(spot) = self.input.cursor(board)
        {
            ui.canvas.outline(self.layout.cell_at(spot), radius, line_width, theme.light);
        }
    }

    fn draw_gems(&self, is_playable: bool, glint: &Glint, ui: &mut Ui) {
        let board = &self.animations.shown.board;
        let pulse = if board.holding(Gem::is_special).is_empty() { 1.0 } else { ui.pulse(1.1) };
        let dragged = self.input.dragged_swap(board).filter(|_| is_playable);
        let held = self.input.held().filter(|_| is_playable);
        let in_front = self.moving_gems().unwrap_or_else(|| Cells::from_iter(held));
        // Gems fall behind what is fixed.
        let fixed = board.open.keeping(|spot| board.is_fixed(spot)) - in_front;
        for spot in [board.open - fixed - in_front, fixed, in_front].into_iter().flat_map(Cells::spots) {
            let gems = match dragged {
                Some(swap) => [movement::during_swap(spot, swap, board), None],
                None => movement::gems_of(spot, &self.animations, ui.motion()),
            };
            for PlacedGem { gem, center, mut look } in gems.into_iter().flatten() {
                if held == Some(spot) {
                    look.scale = look.scale.max(1.1);
                } else if glint.cells.has(spot) {
                    look = GemLook { scale: 1.0 + 0.1 * glint.brightness, whiteness: 0.45 * glint.brightness, ..look };
                }
                // Gems that swell at the edge of a board that shares the screen must not spill out of its place.
                let center =
                    if in_front.has(spot) { self.layout.kept_in_bounds(center, 0.6 * look.scale) } else { center };
                let shove = blasts::shove(center, &self.animations) * ui.motion();
                let center = self.layout.point(center + shove + vec2(0.08 * self.shake_of(spot, ui), 0.0));
                // A crate or moss would fill its cell, and hide the ice beneath.
                let is_on_ice = matches!(gem, Gem::Crate(_) | Gem::Moss) && self.board_at(spot).ice[spot] > 0;
                let place = Rect::square(center, if is_on_ice { 0.78 } else { 1.0 } * self.layout.cell);
                gem::draw(&mut ui.canvas, gem, place, look, pulse);
                if self.board_at(spot).chained.has(spot) {
                    ui.canvas.tinted(art::GEMS_CHAIN, place, Color::WHITE.faded(look.opacity));
                }
            }
        }
    }

    /// The gem that the player moved, while a swap is animating, or both of a combination, or moss as it spreads.
    fn moving_gems(&self) -> Option<Cells> {
        let (animation, _) = self.animations.playing()?;
        match &animation.kind {
            AnimationKind::Swap(swap) | AnimationKind::RefusedSwap(swap) => Some(Cells::from_iter([swap.pair[0]])),
            AnimationKind::Spread([_, to]) => Some(Cells::from_iter([*to])),
            AnimationKind::WindUp(combination) => Some(Cells::from_iter(combination.pair)),
            _ => None,
        }
    }

    fn shake_of(&self, spot: Spot, ui: &mut Ui) -> f32 {
        match self.input.refused {
            Some(refused) if refused.spot == spot => ui.shake(ui.clock.now - refused.since),
            _ => 0.0,
        }
    }

    /// It is any legal swap and not the best, so it does not count as assistance.
    fn glint(&self, ui: &mut Ui) -> Glint {
        if !ui.preferences.glints || self.input.held().is_some() {
            return Glint::default();
        }
        let age = ui.clock.now - ui.clock.last_input.max(self.at_rest_since) - GLINT_AFTER;
        if age < 0.0 {
            ui.canvas.wake_in(-age);
            return Glint::default();
        }
        let progress = ui.progress(age, GLINT_COUNT * GLINT_SECONDS);
        let Some(pair) = self.animations.shown.board.swaps().next() else { return Glint::default() };
        Glint { cells: Cells::from_iter(pair), brightness: Track::PULSE.at((GLINT_COUNT * progress).fract()) }
    }

    /// It lies along the lower rim, and shrinks from both ends.
    fn draw_time_bar(&self, left_ms: u32, ui: &mut Ui) {
        let Layout { board, cell, .. } = self.layout;
        let half = vec2(0.48 * board.width() * left_ms as f32 / TIME_MS as f32, 0.0);
        let middle = board.at(0.5, 1.0) + vec2(0.0, 0.09 * cell);
        let color = if left_ms <= LOW_TIME_MS { ui.theme().danger } else { ui.theme().highlight };
        ui.canvas.line(middle - half, middle + half, 0.13 * cell, color);
    }
}
