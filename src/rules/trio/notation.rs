//! Positions as records write them.

use serde::Deserialize;

use super::additions::Additions;
use super::heap::{Heap, Id, MOST_TILES, Place};
use super::{Kind, TRAY, Trio};

const LARGEST_NUMBER: u32 = 1_000_000_000;

/// Those of [`Position`].
pub const KEYS: &[&str] = &["position.tiles", "position.tray", "position.shelf", "position.lifts", "position.shuffles"];

#[derive(Deserialize)]
#[serde(default)]
pub struct Position {
    tiles: Vec<[u32; 4]>,
    tray: Vec<u32>,
    shelf: Vec<u32>,
    lifts: u32,
    shuffles: u32,
}

impl Default for Position {
    fn default() -> Self {
        Self { tiles: Vec::new(), tray: Vec::new(), shelf: Vec::new(), lifts: 1, shuffles: 0 }
    }
}

impl Position {
    pub fn check(mut self, seed: u64, additions: &Additions) -> Result<Trio, String> {
        if self.tiles.len().max(self.shelf.len()) > MOST_TILES {
            return Err(format!("it is over the limit of {MOST_TILES} tiles"));
        } else if self.tray.len() > TRAY {
            return Err(format!("the tray holds at most {TRAY} tiles"));
        } else if self
            .tiles
            .iter()
            .flatten()
            .chain(&self.tray)
            .chain(&self.shelf)
            .any(|number| *number > LARGEST_NUMBER)
        {
            return Err(format!("a tile has a number over the limit of {LARGEST_NUMBER}"));
        }
        self.tiles.sort_by_key(|[x, y, layer, _]| (*layer, *y, *x));
        let places: Vec<_> = self
            .tiles
            .iter()
            .map(|[x, y, layer, _]| Place { x: *x as i32, y: *y as i32, layer: *layer as i32 })
            .collect();
        for (index, Place { x, y, layer }) in places.iter().enumerate() {
            if places[..index].iter().any(|other| other.layer == *layer && other.overlaps(places[index])) {
                return Err(format!("the tile at {x}, {y} overlaps another in layer {layer}"));
            }
        }
        let written: Vec<_> =
            self.tiles.iter().map(|tile| &tile[3]).chain(&self.tray).chain(&self.shelf).copied().collect();
        let mut names = written.clone();
        names.sort_unstable();
        for alike in names.chunk_by(u32::eq) {
            if alike.len() % 3 != 0 && additions.wild.is_none() {
                return Err(format!("there are {} of kind {}, which is no multiple of 3", alike.len(), alike[0]));
            } else if self.tray.iter().filter(|name| **name == alike[0]).count() > 2 {
                return Err(format!("the tray holds three of kind {}", alike[0]));
            }
        }
        names.extend(additions.wild);
        names.sort_unstable();
        names.dedup();
        let kinds = written.iter().map(|name| names.partition_point(|other| other < name) as Kind).collect();
        let mut ids = places.len() as Id..written.len() as Id;
        let (tray, lifts, shuffles) = (ids.by_ref().take(self.tray.len()).collect(), self.lifts, self.shuffles);
        let mut trio =
            Trio { tray, shelf: ids.collect(), lifts, shuffles, ..Trio::on(Heap::new(places), kinds, names, seed) };
        additions.add_to(&mut trio)?;
        Ok(trio)
    }
}
