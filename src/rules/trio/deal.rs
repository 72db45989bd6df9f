//! Heaps, and kinds laid along a legal order of removal so that every deal can be won.

use super::heap::{Heap, Id, Place, Tiles};
use super::{Kind, TRAY};
use crate::rules::random::Random;

/// How hard a deal is made.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub kinds: u16,
    /// The percentage of the order's steps that go to a tile just uncovered, which buries a triple under itself.
    pub digging: u32,
    /// The most tiles that the winning line keeps in the tray, from 2 to 6.
    pub load: usize,
}

pub const CLASSIC: Recipe = Recipe { kinds: 18, digging: 60, load: 6 };
pub const PEAK: Recipe = Recipe { kinds: 18, digging: 15, load: 6 };
/// A shuffle is a tool, so it is kind.
pub const SHUFFLE_LOAD: usize = 4;

pub fn classic_places(random: &mut Random) -> Vec<Place> {
    let mut places = Vec::new();
    for (layer, empty) in (0..).zip([12, 10, 8, 6, 4]) {
        let side = 8 - layer;
        let at = |index| Place { layer, x: layer + 2 * (index % side), y: layer + 2 * (index / side) };
        let mut square: Vec<_> = (0..side * side).map(at).collect();
        random.shuffle(&mut square);
        places.extend(square.split_off(empty));
    }
    places
}

/// Twenty mirrored layers that narrow upward, and a pile at each end of the row in front.
pub fn peak_places(random: &mut Random) -> Vec<Place> {
    const PAIRS: [usize; 20] = [9, 8, 7, 7, 6, 6, 6, 6, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4];
    const PILE: i32 = 18;
    let mut places: Vec<_> = (0..PILE).flat_map(|layer| [0, 14].map(|x| Place { layer, x, y: 15 })).collect();
    for (layer, pairs) in (0..).zip(PAIRS) {
        let (margin, shift) = (2 * (layer / 14), layer % 2);
        let rows = (margin + shift..=12 - margin).step_by(2);
        let mut half: Vec<_> = rows.flat_map(|y| (margin / 2 + shift..=6).step_by(2).map(move |x| (x, y))).collect();
        random.shuffle(&mut half);
        places.extend(half.into_iter().take(pairs).flat_map(|(x, y)| [x, 14 - x].map(|x| Place { layer, x, y })));
    }
    places
}

/// The kind of each of a heap's tiles, and the order that wins.
pub fn deal(heap: &Heap, recipe: Recipe, random: &mut Random) -> (Vec<Kind>, Vec<Id>) {
    let mut stock = vec![0; recipe.kinds.into()];
    (0..heap.places.len() / 3).for_each(|triple| stock[triple % usize::from(recipe.kinds)] += 3);
    let order = removal_order(heap, heap.all(), recipe.digging, random);
    let run = winning_run(vec![0; stock.len()], stock, recipe.load, random).unwrap_or_default();
    let mut kinds = vec![0; order.len()];
    order.iter().zip(run).for_each(|(id, kind)| kinds[usize::from(*id)] = kind);
    (kinds, order)
}

pub fn removal_order(heap: &Heap, mut left: Tiles, digging: u32, random: &mut Random) -> Vec<Id> {
    let (mut free, mut order, mut just_freed): (Vec<_>, _, _) = (heap.free(&left).collect(), Vec::new(), 0);
    while !free.is_empty() {
        let among = if just_freed > 0 && random.below(100) < digging { just_freed } else { free.len() };
        let taken = free.swap_remove(free.len() - 1 - random.below(among as u32) as usize);
        left.remove(taken);
        order.push(taken);
        let before = free.len();
        free.extend(heap.freed_by(taken, &left));
        just_freed = free.len() - before;
    }
    order
}

/// Whether a winning line may add to a kind of which the tray holds `held`, when it has `filled` tiles in all.
pub(super) fn has_room(held: u32, filled: usize, has_pair: bool, load: usize) -> bool {
    // A tray at its limit must hold a pair, or the next tile would overflow it.
    match held {
        0 => filled + usize::from(!has_pair) < load,
        1 => filled < load || (!has_pair && filled < TRAY - 1),
        _ => filled < TRAY,
    }
}

/// An order in which to put all of `stock` into a tray that holds `held`, both counted by kind, without filling it.
/// `None` if the tray is already past saving.
pub fn winning_run(mut held: Vec<u32>, mut stock: Vec<u32>, load: usize, random: &mut Random) -> Option<Vec<Kind>> {
    let mut run = Vec::new();
    while stock.iter().any(|count| *count > 0) {
        let (filled, has_pair) = (held.iter().sum::<u32>() as usize, held.contains(&2));
        let weight = |(held, stock): (&u32, &u32)| if has_room(*held, filled, has_pair, load) { *stock } else { 0 };
        let weights: Vec<_> = held.iter().zip(&stock).map(weight).collect();
        let kind = weights.iter().any(|weight| *weight > 0).then(|| random.weighted(&weights))?;
        (held[kind], stock[kind]) = ((held[kind] + 1) % 3, stock[kind] - 1);
        run.push(kind as Kind);
    }
    Some(run)
}
