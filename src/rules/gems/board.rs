//! A board, and what is in each of its cells.

use super::cells::{Cells, Grid, Spot};
use super::columns::Columns;
use super::gem::{COLORS, Gem};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    pub width: i8,
    pub height: i8,
    /// Every cell that is not a hole.
    pub open: Cells,
    pub gems: Grid<Option<Gem>>,
    /// Layers of ice under each cell.
    pub ice: Grid<u8>,
    pub chained: Cells,
    pub columns: Columns,
    /// Whether four of a colour in a square are a match.
    pub matches_squares: bool,
}

impl Board {
    pub fn empty(width: i8, height: i8) -> Self {
        let open = (0..height).flat_map(|y| (0..width).map(move |x| Spot::new(x, y))).collect();
        Self { width, height, open, ..Self::default() }
    }

    /// `None` off the board too.
    pub fn at(&self, spot: Spot) -> Option<Gem> {
        if self.open.has(spot) { self.gems[spot] } else { None }
    }

    pub fn color_at(&self, spot: Spot) -> Option<u8> {
        self.at(spot)?.color()
    }

    pub fn holding(&self, wanted: impl Fn(Gem) -> bool) -> Cells {
        self.open & self.gems.cells(self.height, |gem| gem.is_some_and(&wanted))
    }

    pub fn cells_of(&self, wanted: Gem) -> Cells {
        self.holding(|gem| gem == wanted)
    }

    pub fn loose_plain_gems(&self) -> Cells {
        self.holding(Gem::is_plain) - self.chained
    }

    /// On the board, and still in its dispensers.
    pub fn count_with_dispensers(&self, wanted: Gem) -> u32 {
        self.cells_of(wanted).count() + self.count_in_dispensers(wanted)
    }

    pub fn ice_layers(&self) -> u32 {
        self.open.spots().map(|spot| u32::from(self.ice[spot])).sum()
    }

    /// Whether it holds something that never falls or moves: a chained gem, a crate or moss.
    pub fn is_fixed(&self, spot: Spot) -> bool {
        self.chained.has(spot) || matches!(self.at(spot), Some(Gem::Crate(_) | Gem::Moss))
    }

    pub fn is_movable(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|gem| !gem.is_obstacle()) && !self.chained.has(spot)
    }

    /// Whether a hit would leave something in it.
    pub fn withstands_hit(&self, spot: Spot) -> bool {
        self.chained.has(spot) || matches!(self.at(spot), Some(Gem::Crate(2..)))
    }

    /// Returns the gem that it removes, if any. A chain, a crate or moss shields the ice beneath.
    pub fn hit(&mut self, spot: Spot) -> Option<Gem> {
        if !self.is_fixed(spot) {
            self.ice[spot] = self.ice[spot].saturating_sub(1);
        }
        match &mut self.gems[spot] {
            _ if self.chained.has(spot) => self.chained.remove(spot),
            Some(Gem::Crate(hits @ 2..)) => *hits -= 1,
            gem => return gem.take(),
        }
        None
    }

    /// The cells of each colour.
    pub fn by_color(&self) -> [Cells; COLORS] {
        let color = |gem: &Option<Gem>| gem.and_then(Gem::color);
        self.gems.cells_by_class(self.height, color).map(|cells| cells & self.open)
    }

    pub fn neighbouring_pairs(&self) -> impl Iterator<Item = [Spot; 2]> {
        let pairs = self.open.spots().flat_map(|spot| [[spot, spot.moved(1, 0)], [spot, spot.moved(0, 1)]]);
        pairs.filter(|[_, to]| self.open.has(*to))
    }

    pub fn swap(&mut self, [from, to]: [Spot; 2]) {
        (self.gems[from], self.gems[to]) = (self.gems[to], self.gems[from]);
    }
}
