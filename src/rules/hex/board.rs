//! The hexagon's cells and lines, as bits.

use std::sync::LazyLock;

use super::piece::NEIGHBOURS;

pub const RADII: std::ops::RangeInclusive<i32> = 2..=6;

/// A bit for each cell, row by row from the top.
pub type Cells = u128;

#[derive(Debug, PartialEq)]
pub struct Hexagon {
    pub radius: i32,
    /// The [q, r] of each bit.
    pub spots: Vec<[i32; 2]>,
    /// From edge to edge.
    pub lines: Vec<Cells>,
    /// Those of each cell.
    pub neighbours: Vec<Cells>,
}

impl Hexagon {
    /// `None` for a radius that cannot be played.
    pub fn of_radius(radius: i32) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Hexagon>> = LazyLock::new(|| RADII.map(Hexagon::new).collect());
        ALL.iter().find(|hexagon| hexagon.radius == radius)
    }

    fn new(radius: i32) -> Self {
        let across = -radius..=radius;
        let square = across.clone().flat_map(|r| across.clone().map(move |q| [q, r]));
        let spots: Vec<_> = square.filter(|[q, r]| (q + r).abs() <= radius).collect();
        let line = |axis: usize, value: i32| {
            let on_it = spots.iter().enumerate().filter(|(_, [q, r])| [*q, *r, q + r][axis] == value);
            on_it.map(|(index, _)| 1 << index).sum()
        };
        let lines = across.flat_map(|value| [0, 1, 2].map(|axis| line(axis, value))).collect();
        let mut hexagon = Self { radius, spots, lines, neighbours: Vec::new() };
        let around = |&[q, r]: &[i32; 2]| NEIGHBOURS.iter().filter_map(|[dq, dr]| hexagon.bit([q + dq, r + dr])).sum();
        let neighbours = hexagon.spots.iter().map(around).collect();
        hexagon.neighbours = neighbours;
        hexagon
    }

    /// How many steps a cell is from the middle.
    pub fn ring_of([q, r]: [i32; 2]) -> i32 {
        q.abs().max(r.abs()).max((q + r).abs())
    }

    /// `None` off the board.
    pub fn bit(&self, [q, r]: [i32; 2]) -> Option<Cells> {
        self.spots.binary_search_by_key(&[r, q], |[q, r]| [*r, *q]).ok().map(|index| 1 << index)
    }

    pub fn all(&self) -> Cells {
        (1 << self.spots.len()) - 1
    }

    /// Each of `cells` alone, with its neighbours.
    pub fn rings(&self, mut cells: Cells) -> impl Iterator<Item = (Cells, Cells)> {
        std::iter::from_fn(move || {
            let index = cells.checked_ilog2()?;
            cells ^= 1 << index;
            Some((1 << index, self.neighbours[index as usize]))
        })
    }

    /// The index and the place of each of `cells`.
    pub fn each(&self, cells: Cells) -> impl Iterator<Item = (usize, [i32; 2])> + Clone {
        self.spots.iter().copied().enumerate().filter(move |(index, _)| cells >> index & 1 == 1)
    }
}
