//! Trio's shorthand: `free N` takes the Nth uncovered tile, in order of layer, then y, then x.

use super::line::Line;
use crate::rules::trio::{Move, Place, Trio};
use crate::rules::{Events, Rules, Step};

/// `None` unless every move is legal.
pub fn shorten(mut game: Trio, moves: &[String]) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    for written in moves {
        let step = Step::parse::<Trio>(written).ok()?;
        lines.push(match step {
            Step::Move(Move::Take(place)) => {
                Line::new("free", &[uncovered(&game).position(|free| free == place)? as i32])
            }
            _ => Line::of_move(written),
        });
        game.step(&step, &mut Events::ignored()).ok()?;
    }
    Some(lines)
}

pub fn expand(mut game: Trio, lines: &[Line]) -> Option<Vec<String>> {
    let mut moves = Vec::new();
    for line in lines {
        let step = match line.parts() {
            ("free", &[index]) => Step::Move(Move::Take(uncovered(&game).nth(index.try_into().ok()?)?)),
            _ => Step::parse::<Trio>(&line.to_string()).ok()?,
        };
        game.step(&step, &mut Events::ignored()).ok()?;
        moves.push(step.to_string());
    }
    Some(moves)
}

/// The order is that of a `shuffle`'s kinds, which records already fix.
fn uncovered(game: &Trio) -> impl Iterator<Item = Place> {
    game.heap.free(&game.left).map(|id| game.heap.places[usize::from(id)])
}
