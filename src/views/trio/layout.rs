//! Where the heap, the tray, the shelf and the tools' buttons are.

use glam::{Vec2, vec2};

use super::basket::SIDE_HEIGHT;
use super::heap_shape::HeapShape;
use super::tile::THICKNESS;
use crate::rules::trio::{Id, LIFTED, TRAY, Trio};
use crate::scene::{Canvas, Rect};
use crate::ui::{Proportions, Regions, Ui};

/// In cells.
const WIDTH: f32 = 8.2;
/// The least and the most that the heap is given.
const HEAP_HEIGHT: [f32; 2] = [6.0, 8.6];
const GAP: f32 = 0.22;
/// An order's stall. The row of them is taken from the heap's room.
const STALL: Vec2 = vec2(2.62, 1.42);
const TRAY_HEIGHT: f32 = 1.6 + SIDE_HEIGHT;
/// From one of the tray's slots to the next.
const SLOT_PITCH: f32 = 1.07;
/// Cells left free round a board that has no panel, for the tray's shadow.
const MARGIN: f32 = 0.25;
/// A small heap is drawn with tiles up to this much larger than the tray's.
const LARGEST_TILE: f32 = 1.8;

/// In points.
const PANEL_HEIGHT: f32 = 56.0;
const PANEL_GROWTH: f32 = 110.0;
const PANEL_GAP: f32 = 7.0;
const TALLEST_TOOLS: f32 = 80.0;
const GARLAND_HEIGHT: f32 = 36.0;
const SCORE_WIDTH: f32 = 74.0;

/// A tile's rectangle is its upper side, without the edge that shows below it.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub board: Rect,
    /// The side of a tile in the tray.
    pub cell: f32,
    pub heap: Rect,
    pub tray: Rect,
    pub panel: PanelLayout,
    /// The side of a tile in the heap.
    heap_tile: f32,
}

#[derive(Clone, Copy, Default)]
pub struct PanelLayout {
    pub shelf: Rect,
    pub lift_button: Rect,
    pub shuffle_button: Rect,
    /// Where there is room for it.
    pub garland: Option<Rect>,
    /// Where the scoreboard has no room for it.
    pub score: Option<Rect>,
}

impl Layout {
    pub fn proportions(trio: &Trio, ui: &Ui) -> Proportions {
        let extent = extent(trio, ui);
        Proportions { aspect: extent.x / extent.y, panel_height: PANEL_HEIGHT, panel_growth: PANEL_GROWTH }
    }

    pub fn new(trio: &Trio, shape: &HeapShape, regions: &Regions, ui: &Ui) -> Self {
        let (board, cell) = snapped_board(extent(trio, ui), regions, &ui.canvas);
        let mut room = board;
        let tray = room.cut_bottom(TRAY_HEIGHT * cell).inset_by(0.05 * cell, 0.0);
        room.cut_bottom(GAP * cell);
        room.cut_top(orders_height(trio) * cell);
        let heap_tile = ((room.size() - vec2(0.2 * cell, 0.0)) / shape.size).min_element().min(LARGEST_TILE * cell);
        let heap = Rect::around(room.center(), shape.size * heap_tile);
        Self { board, cell, heap, tray, panel: PanelLayout::new(tray, regions, ui), heap_tile }
    }

    pub fn in_heap(&self, id: Id, shape: &HeapShape) -> Rect {
        let min = self.heap.min + shape.corner_of(id) * self.heap_tile;
        Rect { min, max: min + self.heap_tile }
    }

    pub fn stall(&self, index: usize, count: usize) -> Rect {
        let across = (index as f32 - (count - 1) as f32 / 2.0) * (STALL.x + 0.1);
        Rect::around(self.board.at(0.5, 0.0) + vec2(across, STALL.y / 2.0 + 0.05) * self.cell, STALL * self.cell)
    }

    /// The tray as far as its rim.
    pub fn tray_opening(&self) -> Rect {
        Rect { max: self.tray.max - vec2(0.0, SIDE_HEIGHT * self.cell), ..self.tray }
    }

    /// While a triple is leaving there can be more tiles than slots, and they overlap.
    pub fn in_tray(&self, slot: usize, count: usize) -> Rect {
        let across = slot as f32 / (count.max(TRAY) - 1) as f32 - 0.5;
        let offset = vec2(SLOT_PITCH * (TRAY - 1) as f32 * across, -THICKNESS / 2.0);
        Rect::square(self.tray_opening().center() + offset * self.cell, self.cell)
    }

    /// Centred on a tile in that slot together with its edge.
    pub fn tray_slot(&self, slot: usize) -> Rect {
        self.in_tray(slot, TRAY).moved(0.0, THICKNESS / 2.0 * self.cell)
    }

    /// More than three tiles overlap.
    pub fn on_shelf(&self, index: usize, count: usize) -> Rect {
        let shelf = self.panel.shelf;
        if shelf.width() <= 0.0 {
            return shelf;
        }
        let side = ((shelf.width() - 20.0) / LIFTED as f32).min((shelf.height() - 10.0) / (1.0 + THICKNESS));
        let reach = (shelf.width() - side - 16.0).min(2.25 * side);
        let across = index as f32 / (count.max(LIFTED) - 1) as f32 - 0.5;
        let offset = vec2(across * reach, -THICKNESS / 2.0 * side);
        Rect::square(shelf.center() + offset, side)
    }

    /// In cells from the board's top left, as effects take it.
    pub fn for_effects(&self, point: Vec2) -> Vec2 {
        (point - self.board.min) / self.cell.max(1.0)
    }
}

impl PanelLayout {
    fn new(tray: Rect, regions: &Regions, ui: &Ui) -> Self {
        if !regions.has_panel() {
            // Lifted tiles then shrink into the tray's upper edge.
            let point = Rect::square(tray.at(0.5, 0.0), 0.0);
            return Self { shelf: point, lift_button: point, shuffle_button: point, ..Self::default() };
        }
        if regions.wide { Self::in_column(regions.panel) } else { Self::in_rows(regions, ui) }
    }

    fn in_column(mut room: Rect) -> Self {
        let height = ((room.height() - GARLAND_HEIGHT) / 2.0 - PANEL_GAP).clamp(PANEL_HEIGHT, TALLEST_TOOLS);
        let shelf = room.cut_top(height);
        room.cut_top(PANEL_GAP);
        let [lift_button, shuffle_button] = room.cut_top(height).columns(PANEL_GAP);
        room.cut_top(PANEL_GAP);
        let garland = (room.height() >= GARLAND_HEIGHT - 1.0).then(|| room.cut_top(GARLAND_HEIGHT));
        Self { shelf, lift_button, shuffle_button, garland, score: None }
    }

    fn in_rows(regions: &Regions, ui: &Ui) -> Self {
        let mut room = regions.panel;
        let has_garland = room.height() >= PANEL_HEIGHT + PANEL_GAP + GARLAND_HEIGHT;
        let garland = has_garland.then(|| room.cut_top(GARLAND_HEIGHT + PANEL_GAP).cut_top(GARLAND_HEIGHT));
        let mut row = room.cut_top(room.height().min(TALLEST_TOOLS));
        let mut cut = |width: f32| ui.handed(row.cut_left(width + PANEL_GAP).cut_left(width), regions.panel);
        let score = regions.is_compact.then(|| cut(SCORE_WIDTH));
        let shelf = cut(regions.panel.width() * if regions.is_compact { 0.4 } else { 0.48 });
        let [lift_button, shuffle_button] = ui.handed(row, regions.panel).columns(PANEL_GAP);
        Self { shelf, lift_button, shuffle_button, garland, score }
    }
}

fn orders_height(trio: &Trio) -> f32 {
    if trio.orders.is_empty() { 0.0 } else { STALL.y + GAP }
}

/// The board's size in cells. A low heap has a low board, which can be drawn larger, unless there is height to spare.
fn extent(trio: &Trio, ui: &Ui) -> Vec2 {
    let corners = trio.heap.places.iter().map(|place| vec2(place.x as f32, place.y as f32) / 2.0);
    let reach = corners.clone().fold(Vec2::ZERO, Vec2::max) - corners.fold(Vec2::INFINITY, Vec2::min);
    // Its layers rise a little above its rows.
    let size = reach.max(Vec2::ZERO) + vec2(1.0, 1.5);
    let [least, most] = HEAP_HEIGHT;
    let is_screen_tall = ui.safe.height() > 2.0 * ui.safe.width();
    let wanted = size.y * (WIDTH / size.x).min(LARGEST_TILE) + orders_height(trio);
    let height = if is_screen_tall { most } else { wanted.clamp(least, most) };
    vec2(WIDTH, height + GAP + TRAY_HEIGHT)
}

/// The board, and the side of a cell.
fn snapped_board(extent: Vec2, regions: &Regions, canvas: &Canvas) -> (Rect, f32) {
    if regions.has_panel() {
        return regions.snapped_board(extent, canvas);
    }
    let padded = extent + 2.0 * MARGIN;
    let regions = Regions { board: regions.bounds.fit(padded.x / padded.y), ..*regions };
    let (outer, cell) = regions.snapped_board(padded, canvas);
    (outer.inset(MARGIN * cell), cell)
}
