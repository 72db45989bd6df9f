//! Sets the medals of each mode from the results of the four bots in `src/bots/medal_bots.rs`.
//!
//! `cargo run --release --example medals -- GAMES [GAME [MODE]]`
//!
//! It prints each bot's results, and then the mode's row of the table in `src/games/medals.rs`.

mod common;

use clearing::internal::bots::medal_bots::{MedalBot, SKILLS, Skill};
use clearing::internal::bots::{self, Bot};
use clearing::internal::rules::Rules;
use common::{Outcome, deal, in_parallel};

/// Tuning uses none of these.
const FIRST_SEED: u64 = 1000;
/// Which of its bot's results each medal takes. Bronze is for anyone who has learnt the game, and diamond for very few.
const PERCENTILES: [usize; 4] = [50, 75, 75, 90];

fn main() -> Outcome<()> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [games, wanted @ ..] = &words[..] else { return Err("give the number of games for each bot".into()) };
    for (game, mode, _) in SKILLS {
        if wanted.iter().zip([game, mode]).all(|(wanted, name)| wanted == name) {
            measure(game, mode, games.parse::<usize>()?.max(1))?;
        }
    }
    Ok(())
}

fn rank_of_game<B: Bot>(skill: Skill, mode: &str, seed: u64) -> Option<i64> {
    let mut bot = MedalBot::<B>::new(skill, deal(mode, seed), seed);
    while bot.play_turn() {}
    bot.rules.rank()
}

fn measure(game: &str, mode: &str, games: usize) -> Outcome<()> {
    let play = match game {
        "herd" => rank_of_game::<bots::herd::HerdBot>,
        "blocks" => rank_of_game::<bots::blocks::BlocksBot>,
        "gems" => rank_of_game::<bots::gems::GemsBot>,
        "trio" => rank_of_game::<bots::trio::TrioBot>,
        "hex" => rank_of_game::<bots::hex::HexBot>,
        _ => return Err(format!("{game} is no game").into()),
    };
    let mut needs = Vec::new();
    let mut results_below: Vec<Option<i64>> = Vec::new();
    for (medal, skill) in (0..).map_while(|medal| Skill::of(game, mode, medal)).enumerate() {
        let mut results = in_parallel(games, |index| play(skill, mode, FIRST_SEED + index as u64));
        results.sort();
        let good_game = results[games * PERCENTILES[medal] / 100].ok_or("a bot must finish more of its races")?;
        let needed = rounded_down(good_game);
        let reached_from_below = results_below.iter().filter(|result| **result >= Some(needed)).count();
        let [median, best] = [results[games / 2], results[games - 1]];
        println!(
            "  median {median:?}, good game {good_game}, best {best:?}; the bot below reaches it in {reached_from_below}"
        );
        needs.push(needed);
        results_below = results;
    }
    println!("({game:?}, {mode:?}, {needs:?}),");
    Ok(())
}

/// A score to two figures, and a race's rank to a whole second.
fn rounded_down(rank: i64) -> i64 {
    let unit = if rank < 0 { 1000 } else { 10_i64.pow(rank.max(10).ilog10() - 1) };
    rank.div_euclid(unit) * unit
}
