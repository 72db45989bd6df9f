//! Where the dealt shapes could go, for all cells at once. Each lies within one cell and its six neighbours.

use std::sync::LazyLock;

use crate::rules::hex::piece::NEIGHBOURS;
use crate::rules::hex::{Cells, Hexagon, RADII};

/// For one direction: each set of cells whose neighbours there lie the same number of bits away.
type Shifts = Vec<(Cells, u32)>;

pub struct Neighbours {
    all: Cells,
    /// For the first three directions, which lead to later cells. The others are these reversed.
    shifts: [Shifts; 3],
}

impl Neighbours {
    pub fn of(hexagon: &Hexagon) -> &'static Self {
        static ALL: LazyLock<Vec<Neighbours>> =
            LazyLock::new(|| RADII.filter_map(Hexagon::of_radius).map(Neighbours::new).collect());
        &ALL[(hexagon.radius - RADII.start()) as usize]
    }

    fn new(hexagon: &Hexagon) -> Self {
        let shifts = [NEIGHBOURS[0], NEIGHBOURS[1], NEIGHBOURS[2]].map(|[dq, dr]| {
            let mut shifts = Shifts::new();
            for (index, [q, r]) in hexagon.spots.iter().enumerate() {
                let Some(neighbour) = hexagon.bit([q + dq, r + dr]) else { continue };
                let distance = neighbour.ilog2() - index as u32;
                match shifts.iter_mut().find(|(_, known)| *known == distance) {
                    Some((cells, _)) => *cells |= 1 << index,
                    None => shifts.push((1 << index, distance)),
                }
            }
            shifts
        });
        Self { all: hexagon.all(), shifts }
    }

    #[inline(always)]
    pub fn room(&self, filled: Cells) -> Room {
        let empty = self.all & !filled;
        let mut empty_beside = [0; 6];
        for (direction, shifts) in self.shifts.iter().enumerate() {
            for &(cells, distance) in shifts {
                empty_beside[direction] |= empty >> distance & cells;
                empty_beside[direction + 3] |= (empty & cells) << distance;
            }
        }
        Room { empty, empty_beside }
    }
}

pub struct Room {
    pub empty: Cells,
    /// For each direction, the cells whose neighbour there is empty.
    pub empty_beside: [Cells; 6],
}

impl Room {
    /// The places, by their middle cell, of each line of three.
    #[inline(always)]
    pub fn lines(&self) -> [Cells; 3] {
        [0, 1, 2].map(|turn| self.empty & self.empty_beside[turn] & self.empty_beside[turn + 3])
    }

    #[inline(always)]
    pub fn arcs(&self) -> [Cells; 6] {
        std::array::from_fn(|turn| (0..4).fold(Cells::MAX, |all, next| all & self.empty_beside[(turn + next) % 6]))
    }

    /// Of each cell with three of its neighbours.
    #[inline(always)]
    pub fn clusters(&self) -> [Cells; 20] {
        let (mut clusters, mut count) = ([0; 20], 0);
        for first in 0..6 {
            for second in 0..first {
                for third in 0..second {
                    clusters[count] =
                        self.empty & self.empty_beside[first] & self.empty_beside[second] & self.empty_beside[third];
                    count += 1;
                }
            }
        }
        clusters
    }

    /// The empty cells with no empty neighbour, and those with one.
    #[inline(always)]
    pub fn cramped(&self) -> [Cells; 2] {
        let (mut once, mut twice) = (0, 0);
        for beside in self.empty_beside {
            (once, twice) = (once | beside, twice | once & beside);
        }
        [self.empty & !once, self.empty & once & !twice]
    }

    /// How many sides empty cells share with each other.
    #[inline(always)]
    pub fn shared_sides(&self) -> u32 {
        self.empty_beside[..3].iter().map(|beside| (beside & self.empty).count_ones()).sum()
    }
}
