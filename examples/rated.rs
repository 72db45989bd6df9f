//! Grades the rated puzzles: how near each comes to the rating asked for, how long it takes to make, and how often a bot
//! that looks no further than one turn solves it.
//!
//! `cargo run --release --example rated -- PUZZLES`

mod common;

use std::time::Instant;

use clearing::internal::bots::puzzle_maker::{PuzzleMaker, start_of};
use clearing::internal::bots::{self, Bot};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status};
use common::{Outcome, in_parallel, mean, play_on};

const RATINGS: [u32; 6] = [450, 700, 1000, 1300, 1600, 1900];
const TRIES: u64 = 40;

/// It makes the greedy turn half of the time, and otherwise any that the game's bot would weigh.
fn is_solved<B: Bot>(start: &B::Rules, seed: u64) -> bool {
    let mut random = Random::new(seed);
    let choose = |rules: &B::Rules| {
        let mut turns = if random.below(2) == 0 { B::options(rules) } else { Vec::new() };
        random.shuffle(&mut turns);
        turns.pop().unwrap_or_else(|| B::greedy(rules))
    };
    play_on(start.clone(), usize::MAX, choose).status() == Status::Won
}

fn grade<B: Bot>(puzzles: usize) {
    for wanted in RATINGS {
        let results = in_parallel(puzzles, |seed| {
            let began = Instant::now();
            let mut maker = PuzzleMaker::<B>::new(wanted, seed as u64).expect("the game has rated puzzles");
            let puzzle = std::iter::repeat_with(|| maker.work()).flatten().next().expect("it works until it has one");
            let milliseconds = 1000.0 * began.elapsed().as_secs_f64();
            let start = start_of(&puzzle.position).expect("a puzzle can be played");
            let solved = (0..TRIES).filter(|seed| is_solved::<B>(&start, *seed)).count();
            [puzzle.rating.into(), milliseconds, 100.0 * solved as f64 / TRIES as f64]
        });
        let [rating, milliseconds, solved] =
            [0, 1, 2].map(|which| mean(&Vec::from_iter(results.iter().map(|result| result[which]))).0);
        println!(
            "{:6} {wanted:4}: rated {rating:4.0}, made in {milliseconds:3.0} ms, solved {solved:4.1}%",
            B::Rules::NAME
        );
    }
}

fn main() -> Outcome<()> {
    let puzzles = std::env::args().nth(1).ok_or("give the number of puzzles for each rating")?.parse()?;
    grade::<bots::herd::HerdBot>(puzzles);
    grade::<bots::blocks::BlocksBot>(puzzles);
    grade::<bots::hex::HexBot>(puzzles);
    Ok(())
}
