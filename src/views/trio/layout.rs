//! Where the heap, the tray, the shelf and the tools' buttons are.

use glam::{Vec2, vec2};

use super::heap_shape::HeapShape;
use super::tile::THICKNESS;
use crate::rules::trio::{Id, TRAY};
use crate::scene::{Canvas, Rect};
use crate::ui::{Proportions, Regions, Ui};

/// In cells.
const HEAP_HEIGHT: f32 = 8.7;
const GAP: f32 = 0.35;
const TRAY_HEIGHT: f32 = 1.45;
const EXTENT: Vec2 = vec2(8.2, HEAP_HEIGHT + GAP + TRAY_HEIGHT);
/// Cells left free round a board that has no panel, for the tray's shadow.
const MARGIN: f32 = 0.25;
/// A small heap is drawn with tiles up to this much larger than the tray's.
const LARGEST_TILE: f32 = 1.45;
const PANEL_HEIGHT: f32 = 60.0;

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
}

impl Layout {
    pub fn proportions() -> Proportions {
        Proportions { aspect: EXTENT.x / EXTENT.y, panel_height: PANEL_HEIGHT, panel_growth: 0.0 }
    }

    pub fn new(shape: &HeapShape, regions: &Regions, ui: &Ui) -> Self {
        let (board, cell) = snapped_board(regions, &ui.canvas);
        let mut room = board;
        let tray = room.cut_bottom(TRAY_HEIGHT * cell).at_most((TRAY as f32 + 0.6) * cell, f32::MAX);
        room.cut_bottom(GAP * cell);
        let heap_tile = ((room.size() - vec2(0.2 * cell, 0.0)) / shape.size).min_element().min(LARGEST_TILE * cell);
        let heap = Rect::around(room.center(), shape.size * heap_tile);
        Self { board, cell, heap, tray, panel: PanelLayout::new(tray, regions, ui), heap_tile }
    }

    pub fn in_heap(&self, id: Id, shape: &HeapShape) -> Rect {
        let min = self.heap.min + shape.corner_of(id) * self.heap_tile;
        Rect { min, max: min + self.heap_tile }
    }

    /// While a triple is leaving there can be more tiles than slots, and they overlap.
    pub fn in_tray(&self, slot: usize, count: usize) -> Rect {
        let across = slot as f32 / (count.max(TRAY) - 1) as f32 - 0.5;
        let offset = vec2(1.03 * (TRAY - 1) as f32 * across, -THICKNESS / 2.0);
        Rect::square(self.tray.center() + offset * self.cell, self.cell)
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
        let side = (shelf.width() / 3.0 - 4.0).min(44.0);
        let across = index as f32 / (count.max(3) - 1) as f32 - 0.5;
        let offset = vec2(across * (shelf.width() - side - 10.0), -THICKNESS / 2.0 * side);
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
            return Self { shelf: point, lift_button: point, shuffle_button: point };
        }
        let mut room = regions.panel;
        if regions.wide {
            let shelf = room.cut_top(PANEL_HEIGHT + 22.0).cut_top(PANEL_HEIGHT + 10.0);
            let [lift_button, shuffle_button] = room.cut_top(PANEL_HEIGHT + 4.0).columns(8.0);
            Self { shelf, lift_button, shuffle_button }
        } else {
            let shelf = ui.handed(room.cut_left(168.0).cut_left(160.0), regions.panel);
            let [lift_button, shuffle_button] = ui.handed(room, regions.panel).columns(8.0);
            Self { shelf, lift_button, shuffle_button }
        }
    }
}

/// The board, and the side of a cell.
fn snapped_board(regions: &Regions, canvas: &Canvas) -> (Rect, f32) {
    if regions.has_panel() {
        return regions.snapped_board(EXTENT, canvas);
    }
    let padded = EXTENT + 2.0 * MARGIN;
    let regions = Regions { board: regions.bounds.fit(padded.x / padded.y), ..*regions };
    let (outer, cell) = regions.snapped_board(padded, canvas);
    (outer.inset(MARGIN * cell), cell)
}
