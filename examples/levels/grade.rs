//! What the games share in making and grading a level.

use clearing::internal::bots::{self, Bot, HINT_PATIENCE, Verdict};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::Rules;
use serde_json::Value;

pub struct Grade {
    /// The share of games that the casual bot loses.
    pub height: f64,
    pub figures: String,
}

pub fn written(game: &str, mode: &str, position: &Value) -> Record {
    Record { position: serde_json::value::to_raw_value(position).ok(), ..Record::dealt(game, Some(mode), 0) }
}

pub fn start<R: Rules>(record: &Record) -> Option<R> {
    Some(Session::<R>::open(Record { moves: Vec::new(), ..record.clone() }).ok()?.0.rules().clone())
}

/// A win that a hint would find in time.
pub fn solve<B: Bot>(rules: &B::Rules) -> Option<Vec<bots::MoveOf<B>>> {
    let mut solver = B::solver(rules)?;
    if let Verdict::Winnable(line) = (1..HINT_PATIENCE).find_map(|_| solver.work())? { Some(line) } else { None }
}

pub fn with_line(record: Record, line: &[impl ToString]) -> Record {
    Record { moves: line.iter().map(ToString::to_string).collect(), ..record }
}
