//! Hands out rectangles of an area, in rows.

pub struct Shelves {
    /// It may be made larger at any time.
    pub size: [u16; 2],
    shelves: Vec<Shelf>,
}

#[derive(Clone, Copy)]
struct Shelf {
    top: u16,
    height: u16,
    width_taken: u16,
}

impl Shelves {
    pub fn new(size: [u16; 2]) -> Self {
        Self { size, shelves: Vec::with_capacity(64) }
    }

    pub fn clear(&mut self) {
        self.shelves.clear();
    }

    /// The top left corner of a free rectangle of this size.
    pub fn reserve(&mut self, [width, height]: [u16; 2]) -> Option<[u16; 2]> {
        let height = height.next_multiple_of(8);
        let has_room = |shelf: &&mut Shelf| shelf.height >= height && shelf.width_taken + width <= self.size[0];
        let top = self.shelves.last().map_or(0, |last| last.top + last.height);
        let can_add = top + height <= self.size[1] && width <= self.size[0];
        match self.shelves.iter_mut().filter(has_room).min_by_key(|shelf| shelf.height) {
            // A much taller shelf would be wasted on it.
            Some(shelf) if !can_add || shelf.height <= height + height / 2 => {
                shelf.width_taken += width;
                Some([shelf.width_taken - width, shelf.top])
            }
            _ if can_add => {
                self.shelves.push(Shelf { top, height, width_taken: width });
                Some([0, top])
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;

    #[test]
    fn rectangles_stay_inside_and_apart_until_it_is_full() {
        let (mut shelves, mut random) = (Shelves::new([256, 256]), Random::new(7));
        let mut is_taken = [[false; 256]; 256];
        for _ in 0..1000 {
            let size = [0; 2].map(|_| 1 + random.below(60) as u16);
            let Some([left, top]) = shelves.reserve(size) else { continue };
            for row in &mut is_taken[top.into()..(top + size[1]).into()] {
                let cells = &mut row[left.into()..(left + size[0]).into()];
                assert!(!cells.contains(&true));
                cells.fill(true);
            }
        }
        let taken = is_taken.as_flattened().iter().filter(|is_taken| **is_taken).count();
        assert!(taken > 256 * 256 / 2, "only {taken} texels were used");
        assert_eq!(shelves.reserve([60, 60]), None);
    }
}
