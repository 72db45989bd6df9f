//! How gems fall, and what stands at the ends of a column: portals, dispensers and exits.

use std::iter::successors;

use arrayvec::ArrayVec;

use super::board::Board;
use super::cells::{Cells, Grid, LONGEST_SIDE, Spot};
use super::gem::Gem;

const SIDE: usize = LONGEST_SIDE as usize;

pub type Columns = [Column; SIDE];
/// How many rows the gem now in each cell has dropped. New ones start above the top, and a portal is one row.
pub type Drops = Grid<i16>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Column {
    /// The column whose portal leads to the top of this one.
    pub fed_by: Option<i8>,
    /// The column that the portal under this one leads to.
    pub leads_to: Option<i8>,
    /// Fossils leave at its foot.
    pub has_exit: bool,
    pub dispenser: Option<Dispenser>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dispenser {
    /// A special takes the colour of the gem that it replaces.
    pub gives: Gem,
    /// The swaps from one gift until it is ready again, and how many of those are still to be made.
    pub every: u8,
    pub wait: u8,
    pub left: u8,
}

impl Dispenser {
    pub fn is_ready(&self) -> bool {
        self.wait == 0 && self.left > 0
    }

    fn replace(&mut self, new: Gem) -> Gem {
        if !self.is_ready() {
            return new;
        }
        self.wait = self.every;
        self.left -= 1;
        match (self.gives, new) {
            (Gem::Colored(_, power), Gem::Colored(color, _)) => Gem::Colored(color, power),
            (gift, _) => gift,
        }
    }
}

impl Board {
    pub fn column(&self, x: i8) -> &Column {
        &self.columns[x as usize]
    }

    /// From the bottom up, without holes.
    pub fn cells_in_column(&self, x: i8) -> impl DoubleEndedIterator<Item = Spot> + use<> {
        let open = self.open;
        (0..self.height).map(move |y| Spot::new(x, y)).filter(move |spot| open.has(*spot))
    }

    pub fn top(&self, x: i8) -> Option<Spot> {
        self.cells_in_column(x).next_back()
    }

    pub fn foot(&self, x: i8) -> Option<Spot> {
        self.cells_in_column(x).next()
    }

    /// The cells that a gem would pass on its way down from `start`, through any portals.
    pub fn cells_downstream(&self, start: Spot) -> impl Iterator<Item = Spot> {
        let columns = successors(Some(start.x), |x| self.column(*x).leads_to);
        let cells = columns.flat_map(|x| self.cells_in_column(x).rev());
        cells.filter(move |spot| spot.x != start.x || spot.y < start.y)
    }

    /// Only a board with fossils, or with fossils to come, has any.
    pub fn has_exits(&self) -> bool {
        self.columns.iter().any(|column| column.has_exit)
    }

    pub fn has_portals(&self) -> bool {
        self.columns.iter().any(|column| column.leads_to.is_some())
    }

    pub fn fossils_at_exits(&self) -> Cells {
        let exits = (0..self.width).filter(|x| self.column(*x).has_exit).filter_map(|x| self.foot(x));
        exits.filter(|spot| self.gems[*spot] == Some(Gem::Fossil)).collect()
    }

    /// Each with its column.
    pub fn dispensers(&self) -> impl Iterator<Item = (i8, Dispenser)> {
        (0..self.width).filter_map(|x| Some((x, self.column(x).dispenser?)))
    }

    pub fn count_in_dispensers(&self, wanted: Gem) -> u32 {
        self.dispensers().filter(|(_, each)| each.gives == wanted).map(|(_, each)| u32::from(each.left)).sum()
    }

    /// A swap has been made. Returns whether any was waiting for one.
    pub fn advance_dispensers(&mut self) -> bool {
        let mut has_changed = false;
        for dispenser in self.columns.iter_mut().filter_map(|column| column.dispenser.as_mut()) {
            has_changed |= dispenser.wait > 0;
            dispenser.wait = dispenser.wait.saturating_sub(1);
        }
        has_changed
    }

    /// Lets gems fall, past holes and whatever is fixed, and fills up from `supply`.
    pub fn fall(&mut self, mut supply: impl FnMut() -> Gem) -> Drops {
        let mut drops = Drops::default();
        for x in 0..self.width {
            if self.column(x).leads_to.is_none() {
                self.fall_towards(x, &mut supply, &mut drops);
            }
        }
        drops
    }

    /// Columns that portals join fall as one, of which `lowest` is the end.
    fn fall_towards(&mut self, lowest: i8, supply: &mut impl FnMut() -> Gem, drops: &mut Drops) {
        // Each cell that gems can come to, and how many rows it is from the end.
        let mut places = ArrayVec::<(Spot, i16), { SIDE * SIDE }>::new();
        let mut rows = 0;
        let mut highest = lowest;
        for x in successors(Some(lowest), |x| self.column(*x).fed_by) {
            let (Some(foot), Some(top)) = (self.foot(x), self.top(x)) else { return };
            let loose = self.cells_in_column(x).filter(|spot| !self.is_fixed(*spot));
            places.extend(loose.map(|spot| (spot, rows + i16::from(spot.y - foot.y))));
            rows += i16::from(top.y - foot.y) + 1;
            highest = x;
        }
        let mut filled = 0;
        for &(from, from_row) in &places {
            if let Some(gem) = self.gems[from] {
                let (to, to_row) = places[filled];
                (self.gems[to], drops[to]) = (Some(gem), from_row - to_row);
                filled += 1;
            }
        }
        for (from_row, &(to, to_row)) in (rows..).zip(&places[filled..]) {
            let new = supply();
            let dispenser = self.columns[highest as usize].dispenser.as_mut();
            self.gems[to] = Some(dispenser.map_or(new, |dispenser| dispenser.replace(new)));
            drops[to] = from_row - to_row;
        }
    }
}
