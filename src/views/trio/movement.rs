//! Where each tile is, and how it looks. Each goes to wherever the rules now have it, so no tap waits for another.

use std::mem::discriminant;

use super::cover::Cover;
use super::heap_shape::HeapShape;
use super::layout::Layout;
use super::marks::{LONGEST_CHANGE, MarkChange};
use super::tile::TileFace;
use crate::rules::trio::{Id, Mark, Trio};
use crate::scene::Rect;
use crate::scene::tween::{Ease, Glide, span};
use crate::views::common::LONG_AGO;

/// Seconds that a tile takes to fly between the heap, the tray and the shelf.
pub const FLIGHT: f32 = 0.24;
/// Seconds that it takes to make room for another.
const SLIDE: f32 = 0.6 * FLIGHT;
/// Seconds that a matched tile takes to go.
const POP: f32 = 0.2;
/// Seconds that a tile takes to turn over, or to change its shade.
const FLIP: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum TileLocation {
    Heap,
    Tray(usize),
    Shelf(usize),
    Gone,
}

/// The last time that a tile changed its face. `None` is face down.
#[derive(Clone, Copy)]
pub struct Flip {
    pub from: Option<TileFace>,
    pub to: Option<TileFace>,
    since: f64,
}

impl Flip {
    pub fn progress(&self, now: f64) -> f32 {
        span((now - self.since) as f32, 0.0, FLIP)
    }
}

/// What one tile is doing.
pub struct TileAnimation {
    /// Where it is, or is going.
    location: TileLocation,
    /// Where and when it set out.
    from: Rect,
    moving_since: f64,
    /// Whether that move is a flight and not a slide.
    is_flight: bool,
    /// How far it has got, from 0 to 1, and its upper side. Both are as of the latest picture.
    progress: f32,
    pub bounds: Rect,
    pub flip: Flip,
    pub mark: MarkChange,
    pub shade: Glide,
    pub shaken_at: f64,
    pub cover: Cover,
}

impl TileAnimation {
    pub fn is_gone(&self) -> bool {
        self.location == TileLocation::Gone
    }

    pub fn is_in_heap(&self) -> bool {
        self.location == TileLocation::Heap
    }

    pub fn is_on_its_way(&self) -> bool {
        self.progress < 1.0
    }

    pub fn is_flying(&self) -> bool {
        self.is_flight && self.is_on_its_way()
    }

    fn send_to(&mut self, location: TileLocation, now: f64) {
        if location == self.location {
            return;
        }
        let needs_flight = discriminant(&self.location) != discriminant(&location);
        let is_in_the_air = self.is_flight && now - self.moving_since <= FLIGHT.into();
        // One that is still in the air only changes its aim.
        if needs_flight || !is_in_the_air {
            self.from = self.bounds;
            self.moving_since = now;
            self.is_flight = needs_flight;
        }
        self.location = location;
    }

    fn move_toward(&mut self, target: Rect, now: f64) {
        let seconds = if self.is_flight { FLIGHT } else { SLIDE };
        self.progress = span((now - self.moving_since) as f32, 0.0, seconds);
        self.bounds = target;
        if self.is_on_its_way() {
            let swell = if self.is_flight { 0.7 * self.progress * (1.0 - self.progress) } else { 0.0 };
            self.bounds = self.from.lerp(target, Ease::IN_OUT.at(self.progress)).scaled(1.0 + swell);
        }
    }
}

#[derive(Clone, Copy)]
struct TrayTile {
    id: Id,
    /// When it begins to pop, if it has been matched.
    pops_at: Option<f64>,
}

impl TrayTile {
    fn has_popped(&self, now: f64) -> bool {
        self.pops_at.is_some_and(|pops_at| now >= pops_at + f64::from(POP))
    }
}

pub struct TileAnimations {
    /// In the order of their ids.
    pub tiles: Vec<TileAnimation>,
    /// The tray as shown. A tile that has been matched stays until it has popped.
    tray: Vec<TrayTile>,
    at_rest_from: f64,
}

impl TileAnimations {
    pub fn new(trio: &Trio, shape: &HeapShape) -> Self {
        let mut animations = Self { tiles: Vec::new(), tray: Vec::new(), at_rest_from: LONG_AGO };
        animations.reset_tray(trio);
        for (id, cover) in (0..).zip(Cover::of_tiles(trio)) {
            let face = face_of(id, cover, trio, shape);
            animations.tiles.push(TileAnimation {
                location: location_of(id, &animations.tray, trio),
                from: Rect::default(),
                moving_since: LONG_AGO,
                is_flight: false,
                progress: 1.0,
                bounds: Rect::default(),
                flip: Flip { from: face, to: face, since: LONG_AGO },
                mark: MarkChange::resting_at(trio.mark(id)),
                shade: Glide::resting_at(cover.shade()),
                shaken_at: LONG_AGO,
                cover,
            });
        }
        animations
    }

    pub fn tile(&self, id: Id) -> &TileAnimation {
        &self.tiles[usize::from(id)]
    }

    pub fn reset_tray(&mut self, trio: &Trio) {
        self.tray = trio.tray.iter().map(|&id| TrayTile { id, pops_at: None }).collect();
    }

    /// Puts a tile after the last of its kind that is staying.
    pub fn add_to_tray(&mut self, id: Id, trio: &Trio) {
        let last = self.tray.iter().rposition(|held| held.pops_at.is_none() && trio.kind(held.id) == trio.kind(id));
        let slot = last.map_or(self.tray.len(), |last| last + 1);
        self.tray.insert(slot, TrayTile { id, pops_at: None });
    }

    /// Slides the wild tiles of a triple up to its first tile.
    pub fn gather(&mut self, tiles: [Id; 3]) {
        for pair in tiles.windows(2).filter(|pair| pair[0] != pair[1]) {
            let slot_of = |id: Id, tray: &[TrayTile]| tray.iter().position(|held| held.id == id);
            let Some(from) = slot_of(pair[1], &self.tray) else { continue };
            let moved = self.tray.remove(from);
            self.tray.insert(slot_of(pair[0], &self.tray).map_or(from, |slot| slot + 1), moved);
        }
    }

    pub fn pop_at(&mut self, tiles: [Id; 3], time: f64) {
        for held in &mut self.tray {
            if tiles.contains(&held.id) {
                held.pops_at = Some(time);
            }
        }
    }

    pub fn shake(&mut self, id: Id, now: f64) {
        self.tiles[usize::from(id)].shaken_at = now;
    }

    /// Sends each tile to where the rules have it, with the face and the shade that it has there.
    pub fn follow(&mut self, trio: &Trio, shape: &HeapShape, now: f64) {
        for (id, cover) in (0..).zip(Cover::of_tiles(trio)) {
            let face = face_of(id, cover, trio, shape);
            let tile = &mut self.tiles[usize::from(id)];
            tile.cover = cover;
            if tile.mark.send(trio.mark(id), now) {
                self.at_rest_from = now + f64::from(LONGEST_CHANGE);
            }
            tile.shade.send(cover.shade(), now, FLIP);
            if tile.flip.to != face {
                tile.flip = Flip { from: tile.flip.to, to: face, since: now };
            }
        }
        self.update_locations(trio, now);
    }

    /// Closes the gap that a triple leaves in the tray, once it has popped.
    pub fn remove_popped_tiles(&mut self, trio: &Trio, now: f64) {
        if self.tray.iter().any(|held| held.has_popped(now)) {
            self.update_locations(trio, now);
        }
    }

    /// Works out where each tile is in the coming picture.
    pub fn lay_out(&mut self, trio: &Trio, layout: &Layout, shape: &HeapShape, now: f64) {
        for (id, tile) in (0..).zip(&mut self.tiles) {
            match tile.location {
                TileLocation::Heap => tile.move_toward(layout.in_heap(id, shape), now),
                TileLocation::Tray(slot) => tile.move_toward(layout.in_tray(slot, self.tray.len()), now),
                TileLocation::Shelf(index) => tile.move_toward(layout.on_shelf(index, trio.shelf.len()), now),
                // An undo brings it back from here.
                TileLocation::Gone => tile.bounds = Rect::square(layout.tray.center(), 0.0),
            }
        }
    }

    /// From 0 to 1, and 0 for a tile that has not been matched.
    pub fn pop_progress(&self, tile: &TileAnimation, now: f64) -> f32 {
        let TileLocation::Tray(slot) = tile.location else { return 0.0 };
        self.tray[slot].pops_at.map_or(0.0, |pops_at| span((now - pops_at) as f32, 0.0, POP))
    }

    pub fn is_popping(&self) -> bool {
        self.tray.iter().any(|held| held.pops_at.is_some())
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.at_rest_from || self.is_popping()
    }

    fn update_locations(&mut self, trio: &Trio, now: f64) {
        self.tray.retain(|held| match held.pops_at {
            Some(_) => !held.has_popped(now),
            None => trio.tray.contains(&held.id),
        });
        for (id, tile) in (0..).zip(&mut self.tiles) {
            tile.send_to(location_of(id, &self.tray, trio), now);
        }
        // Nothing else that a tile does takes longer than a flip.
        self.at_rest_from = self.at_rest_from.max(now + f64::from(FLIP));
    }
}

/// The tiles of a spread pile lie face down until they are free.
fn face_of(id: Id, cover: Cover, trio: &Trio, shape: &HeapShape) -> Option<TileFace> {
    let is_face_down = trio.mark(id) == Some(Mark::FaceDown) || (cover.is_covered() && shape.is_in_pile(id));
    (!is_face_down).then(|| TileFace::of(trio.kind(id), trio))
}

fn location_of(id: Id, tray: &[TrayTile], trio: &Trio) -> TileLocation {
    if trio.left.has(id) {
        TileLocation::Heap
    } else if let Some(slot) = tray.iter().position(|held| held.id == id) {
        TileLocation::Tray(slot)
    } else if let Some(index) = trio.shelf.iter().position(|shelved| *shelved == id) {
        TileLocation::Shelf(index)
    } else {
        TileLocation::Gone
    }
}
