//! `clearing bot`: a bot plays seed after seed.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::{Outcome, WrongArguments};
use crate::bots::Strength;
use crate::play::record::Record;
use crate::rules::{MAX_NUMBER, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = super::game_names())]
    game: String,
    /// The game's first mode if left out
    #[arg(long)]
    mode: Option<String>,
    /// The first game's seed; each later game takes the next
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_NUMBER))]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=MAX_NUMBER))]
    games: u64,
    /// `weak` is greedy for one move
    #[arg(long, default_value = "weak", value_parser = PossibleValuesParser::new(["weak", "strong"]).map(strength))]
    strength: Strength,
    /// Stop a game after this many turns
    #[arg(long, default_value_t = 2000)]
    max_moves: usize,
}

fn strength(name: String) -> Strength {
    if name == "weak" { Strength::Weak } else { Strength::Strong }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { game, mode, seed, games, strength, max_moves } = arguments;
    if seed + games - 1 > MAX_NUMBER {
        return Err(WrongArguments(format!("the last seed would be over the limit of {MAX_NUMBER}")).into());
    }
    let show_progress = io::stderr().is_terminal() && !io::stdout().is_terminal();
    let mut scores = Vec::new();
    let mut turns = Vec::new();
    let mut won = 0;
    for seed in *seed..seed + games {
        // All that can be wrong with this record has come from the arguments.
        let record = Record::dealt(game, mode.as_deref(), seed);
        let session = crate::games::autoplay(record, *strength, *max_moves).map_err(WrongArguments::new)?;
        let record = Record { status: Some(session.status()), score: Some(session.score()), ..session.record() };
        writeln!(io::stdout(), "{}", record.to_json())?;
        scores.push(session.score());
        turns.push(session.moves_made() as u64);
        won += u64::from(session.status() == Status::Won);
        if show_progress {
            _ = write!(io::stderr(), "{} of {games}\r", scores.len());
        }
    }
    let score = median(&mut scores);
    let turns = median(&mut turns);
    // Whoever was reading may have gone by now.
    _ = writeln!(io::stderr(), "{game}: {games} played, {won} won, median score {score}, median turns {turns}");
    Ok(ExitCode::SUCCESS)
}

fn median(values: &mut [u64]) -> u64 {
    *values.select_nth_unstable(values.len() / 2).1
}
