//! Packs rectangles onto square pages.

use std::cmp::Reverse;

use anyhow::{Result, ensure};

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub page: u32,
    pub at: [u32; 2],
}

/// The tallest first, each on the first shelf with room for it. Those whose index `leads` go before all the others.
pub fn shelves(sizes: &[[u32; 2]], side: u32, leads: impl Fn(usize) -> bool) -> Result<Vec<Place>> {
    let mut order: Vec<_> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| Reverse((leads(index), sizes[index][1], sizes[index][0])));
    let mut places = vec![Place::default(); sizes.len()];
    // The next free place on each, and its height.
    let mut shelves: Vec<(Place, u32)> = Vec::new();
    let mut rows_used: Vec<u32> = Vec::new();
    for index in order {
        let [width, height] = sizes[index];
        ensure!(width <= side && height <= side, "a sheet of {width}x{height} is larger than a page");
        let shelf = shelves
            .iter()
            .position(|(free, room)| free.at[0] + width <= side && height <= *room)
            .unwrap_or_else(|| {
                let page = rows_used.iter().position(|used| used + height <= side).unwrap_or_else(|| {
                    rows_used.push(0);
                    rows_used.len() - 1
                });
                shelves.push((Place { page: page as u32, at: [0, rows_used[page]] }, height));
                rows_used[page] += height;
                shelves.len() - 1
            });
        places[index] = shelves[shelf].0;
        shelves[shelf].0.at[0] += width;
    }
    Ok(places)
}
