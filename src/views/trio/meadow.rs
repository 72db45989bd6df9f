//! Where the heap, the tray and the shelf lie on the screen.

use glam::{Vec2, vec2};

use super::tile::THICKNESS;
use crate::rules::trio::{Heap, Id, TRAY};
use crate::scene::{Color, Paint, Rect};
use crate::ui::theme::{DANGER, GOLD, INK};
use crate::ui::{Regions, Ui};
use crate::views::landscape::{self, Light};

/// In the tray's tiles.
const BOARD_WIDTH: f32 = 8.2;
const TRAY_HEIGHT: f32 = 1.45;
const GAP: f32 = 0.35;
/// A small heap is drawn with tiles up to this much larger than the tray's.
const LARGEST_TILE: f32 = 1.45;
/// A lone pile of this many is spread out, face down.
const PILE: usize = 4;
const PILE_SPREAD: f32 = 2.0;

/// The heap's own shape, which never changes in a game.
pub struct Relief {
    /// The top left of each tile's upper side, in tiles.
    corners: Vec<Vec2>,
    pub face_down: Vec<bool>,
    size: Vec2,
}

impl Relief {
    pub fn new(heap: &Heap) -> Self {
        let least = |axis: fn(&crate::rules::trio::Place) -> i32| heap.places.iter().map(axis).min().unwrap_or(0);
        let (left, top) = (least(|place| place.x), least(|place| place.y));
        let mut corners: Vec<_> =
            heap.places.iter().map(|place| vec2((place.x - left) as f32, (place.y - top) as f32) / 2.0).collect();
        let middle = corners.iter().map(|corner| corner.x).fold(0.0, f32::max) / 2.0;
        let mut levels = vec![0.0_f32; corners.len()];
        for (id, under) in heap.under.iter().enumerate() {
            levels[id] = under.iter().map(|low| levels[usize::from(*low)] + 1.0).fold(0.0, f32::max);
        }
        let mut face_down = vec![false; corners.len()];
        for base in (0..corners.len()).filter(|id| heap.under[*id].is_empty()) {
            let (start, way) = (corners[base], (middle - corners[base].x).signum());
            let swept = Rect::around(start + vec2(way * PILE_SPREAD / 2.0, 0.0), vec2(PILE_SPREAD + 1.9, 1.9));
            let pile: Vec<_> = (0..corners.len()).filter(|id| swept.contains(corners[*id])).collect();
            if pile.len() >= PILE
                && (middle - start.x).abs() >= PILE_SPREAD + 1.0
                && pile.iter().all(|id| corners[*id] == start)
            {
                for id in pile.iter().copied() {
                    corners[id].x += way * PILE_SPREAD * std::mem::take(&mut levels[id]) / pile.len() as f32;
                    face_down[id] = true;
                }
            }
        }
        let rise = (0.5 / levels.iter().copied().fold(0.0, f32::max)).min(THICKNESS);
        corners.iter_mut().zip(levels).for_each(|(corner, level)| corner.y -= rise * level);
        let highest = corners.iter().map(|corner| corner.y).fold(0.0, f32::min);
        corners.iter_mut().for_each(|corner| corner.y -= highest);
        let size = corners.iter().copied().fold(Vec2::ZERO, Vec2::max) + vec2(1.0, 1.0 + THICKNESS);
        Self { corners, face_down, size }
    }
}

pub const EXTENT: Vec2 = vec2(BOARD_WIDTH, 8.7 + GAP + TRAY_HEIGHT);

#[derive(Clone, Copy, Default)]
pub struct Meadow {
    pub board: Rect,
    /// The side of a tile in the tray.
    pub cell: f32,
    pub heap: Rect,
    pub tray: Rect,
    pub shelf: Rect,
    heap_tile: f32,
}

impl Meadow {
    pub fn new(relief: &Relief, regions: &Regions, shelf: Rect, ui: &Ui) -> Self {
        let (board, cell) = regions.snapped_board(EXTENT, &ui.canvas);
        let mut room = board;
        let tray = room.cut_bottom(TRAY_HEIGHT * cell).at_most((TRAY as f32 + 0.6) * cell, f32::MAX);
        room.cut_bottom(GAP * cell);
        let heap_tile = ((room.size() - vec2(0.2 * cell, 0.0)) / relief.size).min_element().min(LARGEST_TILE * cell);
        Self { board, cell, heap: Rect::around(room.center(), relief.size * heap_tile), tray, shelf, heap_tile }
    }

    pub fn in_heap(&self, id: Id, relief: &Relief) -> Rect {
        let min = self.heap.min + relief.corners[usize::from(id)] * self.heap_tile;
        Rect { min, max: min + self.heap_tile }
    }

    /// While a triple is leaving there can be more tiles than slots, and they close up.
    pub fn in_tray(&self, slot: usize, count: usize) -> Rect {
        let across = slot as f32 / (count.max(TRAY) - 1) as f32 - 0.5;
        Rect::square(
            self.tray.center() + vec2(1.03 * (TRAY - 1) as f32 * across, -THICKNESS / 2.0) * self.cell,
            self.cell,
        )
    }

    pub fn on_shelf(&self, index: usize, count: usize) -> Rect {
        let (side, steps) = ((self.shelf.width() / 3.0 - 4.0).min(44.0), count.max(3) - 1);
        let across = (index as f32 / steps as f32 - 0.5) * (self.shelf.width() - side - 10.0);
        Rect::square(self.shelf.center() + vec2(across, -THICKNESS / 2.0 * side), side)
    }

    pub fn draw_scenery(&self, ui: &mut Ui) {
        let (canvas, cell) = (&mut ui.canvas, self.cell);
        canvas.use_backdrop(true);
        landscape::draw(canvas, &Light::MORNING, landscape::natural_horizon(canvas.screen()));
        canvas.blur(self.tray.moved(0.0, 0.1 * cell), 0.34 * cell, 0.12 * cell, INK.faded(0.3));
        canvas.panel(self.tray, 0.34 * cell, Color::hex(0x6e4526));
        canvas.panel(self.tray.inset(0.04 * cell), 0.3 * cell, Paint::hex(0xd9a05e, 0xb67a41));
        for slot in 0..TRAY {
            let hollow =
                self.in_tray(slot, TRAY).inset_by(0.03 * cell, -0.03 * cell).moved(0.0, THICKNESS / 2.0 * cell);
            canvas.panel(hollow, 0.18 * cell, Paint::hex(0x6e4526, 0x8a5a32));
        }
        canvas.use_backdrop(false);
    }

    /// The rim and the last free slots light up at five tiles, and turn red at six.
    pub fn draw_warning(&self, held: usize, ui: &mut Ui) {
        let color = match held {
            ..5 => return,
            5 => GOLD,
            _ => DANGER.faded(0.65 + 0.35 * ui.pulse(0.8)),
        };
        ui.canvas.outline(self.tray.inset(-0.07 * self.cell), 0.41 * self.cell, 0.15 * self.cell, color);
        for slot in held..TRAY {
            let mark = self.in_tray(slot, TRAY).moved(0.0, THICKNESS / 2.0 * self.cell).scaled(0.55);
            ui.canvas.shape(crate::scene::atlas::ICONS_WARNING, mark, color);
        }
    }
}
