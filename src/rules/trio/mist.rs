//! How to play round face-down tiles without a guess.
//!
//! A wary line turns them all up before it takes one, and takes them all before any tile that waits for one. However
//! their faces lie, it can then be followed face for face, and the tray holds the same at every step.

use super::{Id, Mark, Tiles, Trio};

#[derive(Clone, Copy)]
pub struct Mist {
    pub face_down: Tiles,
    /// The tiles that lie under one of those, or are chained to one.
    waiting: Tiles,
}

impl Mist {
    /// `None` where no line could be sure: with clouds, or with ice or a face-down tile right under a face-down one.
    pub fn of(trio: &Trio) -> Option<Self> {
        let mut mist = Self { face_down: trio.veiled(), waiting: Tiles::default() };
        for id in mist.face_down.ids() {
            if trio.mark(id) == Some(Mark::Cloud) {
                return None;
            }
            for &low in &trio.heap.under[usize::from(id)] {
                if matches!(trio.mark(low), Some(Mark::Ice(_) | Mark::FaceDown)) {
                    return None;
                }
                mist.waiting.add(low);
            }
            for neighbour in trio.heap.beside(id).into_iter().flatten() {
                if trio.mark(neighbour) == Some(Mark::Chain) {
                    mist.waiting.add(neighbour);
                }
            }
        }
        Some(mist)
    }

    /// Whether a wary line may take a tile, from a later position of the same game.
    pub fn allows(&self, id: Id, trio: &Trio) -> bool {
        if self.face_down.has(id) {
            !self.face_down.ids().any(|other| trio.is_veiled(other))
        } else {
            !self.waiting.has(id) || !self.face_down.ids().any(|other| trio.left.has(other))
        }
    }
}
