//! How a bot's results grow with its work.
//!
//! `cargo run --release --example strength -- GAME MODE GAMES MOST_TURNS [EFFORT...]`
//!
//! An effort is `weak`, or how many times the strong bot's usual work is doubled: 0, 1, -1 and so on.

mod common;

use std::time::Instant;

use clearing::internal::bots::{self, Bot, Effort, Strength};
use clearing::internal::rules::{Rules, Status};
use common::{Outcome, deal, in_parallel, mean, median, play_on};

/// Tuning uses none of these.
const FIRST_SEED: u64 = 1000;

fn measure<B: Bot>(mode: &str, games: usize, most_turns: usize, strength: Strength) {
    let results = in_parallel(games, |index| {
        let (mut bot, began) = (B::default(), Instant::now());
        let start = deal(mode, FIRST_SEED + index as u64);
        (play_on::<B::Rules>(start, most_turns, |rules| bot.turn(rules, strength)), began.elapsed())
    });
    let scores: Vec<_> = results.iter().map(|(end, _)| end.score() as f64).collect();
    let turns: Vec<_> = results.iter().map(|(end, _)| end.turns() as f64).collect();
    let seconds: f64 = results.iter().map(|(_, time)| time.as_secs_f64()).sum();
    let count = |status| results.iter().filter(|(end, _)| end.status() == status).count();
    let (mean_score, error) = mean(&scores);
    println!(
        "{strength:?}: {:.2} ms a turn; score median {:.0}, mean {mean_score:.0} ± {error:.0}; \
         turns median {}, mean {:.1}; {} won, {} lost",
        1000.0 * seconds / turns.iter().sum::<f64>(),
        median(&scores),
        median(&turns),
        mean(&turns).0,
        count(Status::Won),
        count(Status::Lost),
    );
}

fn main() -> Outcome<()> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [game, mode, games, most_turns, efforts @ ..] = &words[..] else {
        return Err("give a game, a mode, how many games, and their most turns".into());
    };
    let measure = match game.as_str() {
        "herd" => measure::<bots::herd::HerdBot>,
        "blocks" => measure::<bots::blocks::BlocksBot>,
        "gems" => measure::<bots::gems::GemsBot>,
        "trio" => measure::<bots::trio::TrioBot>,
        "hex" => measure::<bots::hex::HexBot>,
        _ => return Err(format!("{game} is no game").into()),
    };
    for effort in efforts.iter().map(String::as_str).chain(efforts.is_empty().then_some("0")) {
        let strength = if effort == "weak" { Strength::Weak } else { Strength::At(Effort(effort.parse()?)) };
        measure(mode, games.parse()?, most_turns.parse()?, strength);
    }
    Ok(())
}
