//! How often random play, the weak bot and the strong bot at its quickest do each feat.
//!
//! `cargo run --release --example feats -- GAME MODE GAMES MOST_TURNS`
//!
//! It ends with a record for each feat that was done: the one that did it soonest, up to that turn.

use clearing::internal::bots::{self, Bot, Strength};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, FeatTally, Rules, Start, Status, Step};
use serde_json::{Value, json};

/// Returns the tally, and for each feat the moves that led to it if it was done.
fn play<B: Bot>(mode: &str, seed: u64, most_turns: usize, by: Option<Strength>) -> (FeatTally, Vec<Vec<String>>) {
    let (mode_id, mode) = B::Rules::MODES.iter().find(|(_, known)| known.name == mode).expect("there is no such mode");
    let start = Start { mode_id: *mode_id, mode, version: 1, seed, position: None, options: None };
    let mut rules = B::Rules::start(&start).expect("every seed deals");
    let (mut bot, mut random) = (B::default(), Random::new(seed));
    let (mut tally, mut moves) = (FeatTally::default(), Vec::new());
    let mut lines = vec![Vec::new(); B::Rules::FEATS.len()];
    while rules.status() == Status::Playing && rules.turns() < most_turns {
        let turn = match by {
            Some(strength) => bot.turn(&rules, strength),
            None => {
                let mut legal = rules.legal_moves();
                vec![Step::Move(legal.swap_remove(random.below(legal.len() as u32) as usize))]
            }
        };
        for step in turn {
            let mut events = Vec::new();
            if rules.step(&step, &mut Events::collected_in(&mut events)).is_ok() {
                rules.count_feats(&events, &mut tally);
                moves.push(step.to_string());
            }
            for (feat, line) in lines.iter_mut().enumerate() {
                if line.is_empty() && tally.done(B::Rules::FEATS) >> feat & 1 == 1 {
                    line.clone_from(&moves);
                }
            }
        }
    }
    (tally, lines)
}

fn measure<B: Bot>(mode: &str, games: u64, most_turns: usize) {
    let mut soonest: Vec<Option<(usize, Value)>> = vec![None; B::Rules::FEATS.len()];
    for (player, by) in [("random", None), ("weak", Some(Strength::Weak)), ("strong", Some(Strength::QUICK))] {
        let results: Vec<_> = (0..games).map(|seed| play::<B>(mode, seed, most_turns, by)).collect();
        for (feat, rule) in B::Rules::FEATS.iter().enumerate() {
            let mut counts: Vec<_> = results.iter().map(|(tally, _)| tally.highest(feat)).collect();
            counts.sort_unstable();
            let done = counts.iter().filter(|count| **count >= rule.least).count();
            let [median, ninth, most] = [5, 9, 10].map(|tenths| counts[(counts.len() - 1) * tenths / 10]);
            println!("{player} {}: {done} of {games}; median {median}, ninth decile {ninth}, most {most}", rule.name);
            for (seed, (_, lines)) in results.iter().enumerate() {
                let moves = &lines[feat];
                if !moves.is_empty() && soonest[feat].as_ref().is_none_or(|(length, _)| moves.len() < *length) {
                    let record = json!({"game": B::Rules::NAME, "mode": mode, "seed": seed, "moves": moves});
                    soonest[feat] = Some((moves.len(), json!({"feat": rule.name, "record": record})));
                }
            }
        }
    }
    for (_, line) in soonest.into_iter().flatten() {
        println!("{line}");
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [game, mode, games, most_turns] = &words[..] else {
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
    measure(mode, games.parse::<u64>()?.max(1), most_turns.parse()?);
    Ok(())
}
