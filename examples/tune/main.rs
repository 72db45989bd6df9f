//! Tunes a bot's weights by self-play, from those that it has, and prints them as Rust.
//!
//! `cargo run --release --example tune -- SUBJECT [GENERATIONS [GAMES]]`
//!
//! `tune -- scales [GAMES]` then measures what Herd's and Hex's values are worth in points.

#[path = "../common/mod.rs"]
mod common;
mod evolution;
mod scale;

use clearing::internal::bots::blocks::{self, Aim, Situation};
use clearing::internal::bots::{Effort, gems, herd, hex};
use clearing::internal::rules::blocks::Blocks;
use clearing::internal::rules::gems::Gems;
use clearing::internal::rules::herd::Herd;
use clearing::internal::rules::hex::{Hex, ModeId};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status};
use common::{Outcome, deal, make, play_on};
use evolution::{Run, evolve};

const SUBJECTS: &str = "blocks-score, blocks-attack, blocks-lines, blocks-dig, herd, gems, hex-classic or hex-wide";

fn play_blocks(mode: &str, weights: &blocks::Weights, seed: u64) -> Blocks {
    play_on(deal(mode, seed), 400, |game: &Blocks| {
        let chosen = Situation::of(game).map(|situation| blocks::choose(&situation, weights, Effort(-6)));
        chosen.and_then(|placement| blocks::turn_to(game, placement.piece)).unwrap_or_default()
    })
}

/// The rows that one side of `versus` sends before it tops out, under about as many as a strong opponent would send.
fn rows_sent_under_attack(weights: &blocks::Weights, seed: u64) -> f64 {
    let mut side = deal::<Blocks>("versus", seed).versus.expect("the mode has an opponent").side;
    let mut random = Random::new(seed);
    while let Some(situation) = Situation::of(&side).filter(|_| side.turns() < 300) {
        let chosen = blocks::choose(&situation, weights, Effort(-5));
        let turn = blocks::turn_to(&side, chosen.piece).expect("a placement can be reached");
        make(&mut side, &turn);
        if random.below(7) == 0 {
            side.incoming.add([1, 2, 3, 4, 5, 5, 5, 7, 10][random.below(9) as usize]);
        }
    }
    side.sent.into()
}

fn pieces_saved(game: &Blocks) -> f64 {
    if game.status() == Status::Won { -(game.turns() as f64) } else { -400.0 }
}

/// Games that end by chance differ by multiples, so they are compared by their logarithms.
fn log_score(game: &impl Rules) -> f64 {
    100.0 * (1.0 + game.score() as f64).ln()
}

fn main() -> Outcome<()> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize, default| words.get(index).map_or(Ok(default), |word| word.parse());
    if words.first().is_some_and(|word| word == "scales") {
        scale::measure_all(number(1, 200)?);
        return Ok(());
    }
    let run = &Run { generations: number(1, 40)?, games: number(2, 4)? };
    let for_blocks = |aim, play: fn(&blocks::Weights, u64) -> f64| evolve(blocks::Weights::of(aim), run, play);
    let for_hex = |mode_id, mode, turns| {
        evolve(hex::Weights::of(mode_id), run, |weights, seed| {
            log_score(&play_on(deal(mode, seed), turns, |game: &Hex| hex::promising(game, 1, weights).concat()))
        })
    };
    let tuned: &dyn std::fmt::Debug = match words.first().map_or("", String::as_str) {
        "blocks-score" => &for_blocks(Aim::Score, |weights, seed| play_blocks("ultra", weights, seed).score() as f64),
        "blocks-attack" => &for_blocks(Aim::Attack, rows_sent_under_attack),
        "blocks-lines" => &for_blocks(Aim::Lines, |weights, seed| pieces_saved(&play_blocks("sprint", weights, seed))),
        "blocks-dig" => &for_blocks(Aim::Dig, |weights, seed| pieces_saved(&play_blocks("dig", weights, seed))),
        "herd" => &evolve(&herd::WEIGHTS, run, |weights, seed| {
            log_score(&play_on(deal("classic", seed), 2000, |game: &Herd| herd::promising(game, 1, weights).concat()))
        }),
        "gems" => &evolve(&gems::WEIGHTS, run, |weights, seed| {
            play_on(deal("moves", seed), 30, |game: &Gems| gems::promising(game, 1, weights).concat()).score() as f64
        }),
        "hex-classic" => &for_hex(ModeId::Classic, "classic", 2000),
        "hex-wide" => &for_hex(ModeId::Wide, "wide", 300),
        _ => return Err(format!("the subject is {SUBJECTS}").into()),
    };
    println!("{tuned:?}");
    Ok(())
}
