//! The pieces to come, and the garbage that `dig` pushes up.

use std::sync::Arc;

use super::piece::Shape;
use super::well::COLUMNS;
use crate::rules::random::Random;

pub const PREVIEWS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Queue {
    pub on_show: [Shape; PREVIEWS],
    /// Shared, since a long script would make copying a game slow.
    script: Arc<[Shape]>,
    dealt: usize,
    /// `None` draws each piece by itself.
    bag: Option<[Shape; 7]>,
    random: Random,
}

impl Queue {
    pub fn new(script: Vec<Shape>, seed: u64, bags: bool) -> Self {
        let (on_show, bag) = ([Shape::I; PREVIEWS], bags.then_some(Shape::ALL));
        let mut queue = Self { on_show, script: script.into(), dealt: 0, bag, random: Random::new(seed) };
        queue.on_show = [(); PREVIEWS].map(|()| queue.draw());
        queue
    }

    pub fn take(&mut self) -> Shape {
        let drawn = self.draw();
        self.on_show.rotate_left(1);
        std::mem::replace(&mut self.on_show[PREVIEWS - 1], drawn)
    }

    /// The written pieces that have yet to be taken.
    pub fn rest_of_script(&self) -> &[Shape] {
        self.script.get(self.dealt - PREVIEWS..).unwrap_or_default()
    }

    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// The pieces that the next one to be drawn can be, as a player who counts them would know.
    pub fn left_in_bag(&self) -> impl Iterator<Item = Shape> + use<> {
        let drawn = self.dealt.saturating_sub(self.script.len()) % 7;
        let bag = self.bag;
        Shape::ALL.into_iter().filter(move |shape| bag.is_none_or(|bag| bag[drawn..].contains(shape)))
    }

    fn draw(&mut self) -> Shape {
        self.dealt += 1;
        let Some(generated) = (self.dealt - 1).checked_sub(self.script.len()) else {
            return self.script[self.dealt - 1];
        };
        let Some(bag) = &mut self.bag else { return Shape::ALL[self.random.below(7) as usize] };
        if generated % 7 == 0 {
            self.random.shuffle(bag);
        }
        bag[generated % 7]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Garbage {
    /// Rows that have yet to come up.
    pub waiting: u32,
    last_hole: u32,
    random: Random,
}

impl Garbage {
    pub fn new(rows: u32, seed: u64) -> Self {
        // A stream of its own, so that the pieces do not depend on how fast the player digs.
        let mut random = Random::new(!seed);
        Self { waiting: rows, last_hole: random.below(COLUMNS as u32), random }
    }

    /// The next row's hole, which is never under the last one.
    pub fn next_hole(&mut self) -> Option<usize> {
        self.waiting = self.waiting.checked_sub(1)?;
        self.last_hole = (self.last_hole + 1 + self.random.below(COLUMNS as u32 - 1)) % COLUMNS as u32;
        Some(self.last_hole as usize)
    }
}
