//! How often each animal of `versus` beats the one below it.
//!
//! `cargo run --release --example ladder -- MATCHES`
//!
//! The two change seats from one match to the next, since only the player's piece falls by itself.

mod common;

use clearing::internal::bots::blocks::{Character, play_match, slow_turn_to};
use clearing::internal::rules::blocks::{Blocks, Move, Opponent};
use clearing::internal::rules::{Rules, Status};
use common::{Outcome, deal_with, in_parallel, median};

/// Tuning uses none of these.
const FIRST_SEED: u64 = 1000;
const MOST_TURNS: usize = 20_000;

fn play(player: Opponent, opponent: Opponent, seed: u64) -> Blocks {
    let mut blocks: Blocks = deal_with("versus", seed, opponent.options().as_deref());
    let own_turn = |blocks: &Blocks| {
        let place = Character::of(player).choose(blocks);
        place.and_then(|place| slow_turn_to(blocks, place, player.time_for_piece(blocks.turns()))).unwrap_or_default()
    };
    play_match(&mut blocks, MOST_TURNS, own_turn, |side| Character::of(opponent).choose(side).map(Move::Opponent));
    blocks
}

fn main() -> Outcome<()> {
    let matches: usize = std::env::args().nth(1).ok_or("give the number of matches for each pair")?.parse()?;
    for pair in Opponent::LADDER.windows(2) {
        let (lower, higher) = (pair[0], pair[1]);
        let results = in_parallel(matches, |index| {
            let seed = FIRST_SEED + index as u64;
            let (end, wanted) = match index % 2 {
                0 => (play(higher, lower, seed), Status::Won),
                _ => (play(lower, higher, seed), Status::Lost),
            };
            (end.status() == wanted, end.elapsed_ms as f64 / 60_000.0)
        });
        let wins = results.iter().filter(|(is_won, _)| *is_won).count();
        let minutes = median(&Vec::from_iter(results.iter().map(|(_, minutes)| *minutes)));
        println!("{} beats {} in {wins} of {matches}, in a median {minutes:.1} minutes", higher.name(), lower.name());
    }
    Ok(())
}
