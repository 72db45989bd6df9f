//! `clearing bot`: a bot plays seed after seed.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::guest_match::{self, Terms};
use super::{Outcome, WrongArguments, in_order};
use crate::bots::Strength;
use crate::games::{self, GameSlot};
use crate::platform::native::log;
use crate::play::record::Record;
use crate::play::session::AnySession;
use crate::rules::blocks::Opponent;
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
    /// In `versus`, the animal to play against
    #[arg(long, value_parser = PossibleValuesParser::new(Opponent::LADDER.map(Opponent::name)))]
    animal: Option<String>,
    /// In `versus`, a program that speaks TBP to play against
    #[arg(long, value_name = "COMMAND", conflicts_with = "animal")]
    opponent: Option<String>,
    /// The milliseconds after which that program has hung
    #[arg(long, value_name = "MS", default_value_t = 10_000, requires = "opponent")]
    timeout: u32,
}

fn strength(name: String) -> Strength {
    if name == "weak" { Strength::Weak } else { Strength::Strong }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { game, seed, games, .. } = arguments;
    check(arguments)?;
    let show_progress = io::stderr().is_terminal() && !io::stdout().is_terminal();
    let mut scores = Vec::new();
    let mut turns = Vec::new();
    let mut won = 0;
    // Another program needs a core of its own, and games side by side would take time from it.
    let threads = if arguments.opponent.is_some() { 1 } else { in_order::cores() };
    let work = |index| play(seed + index, arguments);
    in_order::for_each(*games, threads, work, |played| -> Result<(), Box<dyn std::error::Error>> {
        let session = played?;
        let record = Record { status: Some(session.status()), score: Some(session.score()), ..session.record() };
        writeln!(io::stdout(), "{}", record.to_json())?;
        scores.push(session.score());
        turns.push(session.moves_made() as u64);
        won += u64::from(session.status() == Status::Won);
        if show_progress {
            _ = write!(io::stderr(), "{} of {games}\r", scores.len());
        }
        Ok(())
    })?;
    let score = median(&mut scores);
    let turns = median(&mut turns);
    // Whoever was reading may have gone by now.
    _ = writeln!(io::stderr(), "{game}: {games} played, {won} won, median score {score}, median turns {turns}");
    Ok(ExitCode::SUCCESS)
}

fn check(Arguments { game, mode, seed, games, animal, opponent, .. }: &Arguments) -> Result<(), WrongArguments> {
    if seed + games - 1 > MAX_NUMBER {
        return Err(WrongArguments(format!("the last seed would be over the limit of {MAX_NUMBER}")));
    }
    let has_opponent = GameSlot::named(game, mode.as_deref()).is_ok_and(|slot| slot.mode().has_opponent);
    if !has_opponent && (animal.is_some() || opponent.is_some()) {
        return Err(WrongArguments::new("only Blocks' mode versus has an opponent"));
    }
    Ok(())
}

/// All that can be wrong has come from the arguments.
fn play(seed: u64, arguments: &Arguments) -> Result<Box<dyn AnySession>, WrongArguments> {
    let Arguments { game, mode, strength, max_moves, animal, opponent, timeout, .. } = arguments;
    let options = animal.as_deref().and_then(|name| Opponent::named(name).ok()?.options());
    let start = Record { options, ..Record::dealt(game, mode.as_deref(), seed) };
    let Some(command) = opponent else {
        return games::autoplay(start, *strength, *max_moves).map_err(WrongArguments::new);
    };
    let patience = Duration::from_millis((*timeout).into());
    let terms = Terms { command, patience, strength: *strength, most_turns: *max_moves };
    let (record, fault) = guest_match::play(start, &terms).map_err(WrongArguments::new)?;
    if let Some(cause) = fault {
        log(&format!("seed {seed}: the opponent forfeits: {cause}"));
    }
    games::open(record).map_err(WrongArguments::new)
}

fn median(values: &mut [u64]) -> u64 {
    *values.select_nth_unstable(values.len() / 2).1
}
