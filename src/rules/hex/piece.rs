//! Pieces, where each can go, and the odds of the dealt ones.

use std::sync::{Arc, OnceLock};

use super::board::{Cells, Hexagon, RADII};
use crate::rules::random::Random;

pub const COLORS: u8 = 6;
/// Clockwise from the right.
pub const NEIGHBOURS: [[i32; 2]; 6] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
pub const USUAL_ODDS: Odds = [10, 18, 36, 36];
/// The parts of a percent that [`chances`] counts in. Every family divides it.
pub const PERCENT: u32 = 60;

/// In percent: one cell, lines, clusters and arcs.
pub type Odds = [u32; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub at: [i32; 2],
    pub cells: Cells,
}

#[derive(Debug)]
pub struct Piece {
    pub offsets: Vec<[i32; 2]>,
    hexagon: &'static Hexagon,
    /// Found when first needed, since a written queue can be very long.
    placements: OnceLock<Vec<Placement>>,
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.offsets == other.offsets
    }
}

impl Piece {
    pub fn new(offsets: Vec<[i32; 2]>, hexagon: &'static Hexagon) -> Arc<Self> {
        Arc::new(Self { offsets, hexagon, placements: OnceLock::new() })
    }

    /// Every place where it lies on an empty board.
    pub fn placements(&self) -> &[Placement] {
        self.placements.get_or_init(|| {
            let [first_q, first_r] = self.offsets[0];
            let place = |[q, r]: &[i32; 2]| {
                let at = [q - first_q, r - first_r];
                let cells =
                    self.offsets.iter().map(|[q, r]| self.hexagon.bit([at[0] + q, at[1] + r])).sum::<Option<_>>()?;
                Some(Placement { at, cells })
            };
            self.hexagon.spots.iter().filter_map(place).collect()
        })
    }

    pub fn fitting(&self, filled: Cells) -> impl Iterator<Item = Placement> + Clone {
        self.placements().iter().copied().filter(move |placement| placement.cells & filled == 0)
    }

    pub fn fits(&self, filled: Cells) -> bool {
        self.fitting(filled).next().is_some()
    }

    /// Goes by how many of its cells touch and how far it spreads, so that a shape turned keeps its colour.
    pub fn color(&self) -> u8 {
        let pairs =
            self.offsets.iter().flat_map(|from| self.offsets.iter().map(move |to| [to[0] - from[0], to[1] - from[1]]));
        let touching = pairs.clone().filter(|step| NEIGHBOURS.contains(step)).count() / 2;
        let is_hollow = !self.offsets.contains(&[0, 0]);
        match (self.offsets.len(), touching) {
            (1, _) => 0,
            (4, 3) if is_hollow => 2,
            (4, 3) => 5,
            (4, 4) => 4,
            (4, 5) => 1,
            (3, 2) => 3,
            (cells, _) => ((cells + touching) % usize::from(COLORS)) as u8,
        }
    }
}

/// The choices of each family, which are equally likely within it.
pub fn families(hexagon: &'static Hexagon) -> &'static [Vec<Arc<Piece>>; 4] {
    static BY_RADIUS: [OnceLock<[Vec<Arc<Piece>>; 4]>; *RADII.end() as usize + 1] = [const { OnceLock::new() }; _];
    BY_RADIUS[hexagon.radius as usize].get_or_init(|| {
        let around = |turns: &[usize]| turns.iter().map(|turn| NEIGHBOURS[turn % 6]).collect::<Vec<_>>();
        let with_center = |turns: &[usize]| [vec![[0, 0]], around(turns)].concat();
        let triples = (0..6).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
        let shapes: [Vec<_>; 4] = [
            vec![with_center(&[])],
            (0..3).map(|turn| with_center(&[turn, turn + 3])).collect(),
            triples.map(|turns| with_center(&turns)).collect(),
            (0..6).map(|turn| around(&[turn, turn + 1, turn + 2, turn + 3])).collect(),
        ];
        shapes.map(|family| family.into_iter().map(|offsets| Piece::new(offsets, hexagon)).collect())
    })
}

/// Each choice with its chance.
pub fn chances(hexagon: &'static Hexagon, odds: Odds) -> impl Iterator<Item = (&'static Piece, u32)> {
    let weighted = families(hexagon).iter().zip(odds);
    weighted.flat_map(|(family, odds)| family.iter().map(move |piece| (&**piece, PERCENT * odds / family.len() as u32)))
}

pub fn draw(hexagon: &'static Hexagon, odds: Odds, random: &mut Random) -> Arc<Piece> {
    let family = &families(hexagon)[random.weighted(&odds)];
    family[random.below(family.len() as u32) as usize].clone()
}
