//! The ideas of Herd, counted for one turn.

use super::pen::{Pen, Row};
use crate::bots::{Fact, rehearse};
use crate::rules::herd::{Animal, Board, Change, Event, Herd, Kind, Move};
use crate::rules::{Rules, Status, Step};

pub fn of(herd: &Herd, turn: &[Step<Move>]) -> Vec<Fact> {
    let (next, events) = rehearse(&herd.without_future(), turn);
    // An empty pen brings a second rise, of a row that is not on show.
    let mut rises = events.iter().enumerate().filter(|(_, event)| event.change == Change::Rose).map(|(at, _)| at);
    let (first_rise, second_rise) = (rises.next().unwrap_or(events.len()), rises.next().unwrap_or(events.len()));
    let seen = &events[..second_rise];
    let state = seen.last().map_or(herd.state(), |event| &event.after);
    let board = &state.board;
    let buffalo = board.animals.iter().filter(|animal| animal.kind == Kind::Buffalo);
    let long_animals = board.animals.iter().filter(|animal| animal.kind != Kind::Buffalo && animal.length >= 3);
    let is_high = herd.state().rows_free() <= 3;
    let is_level_over = state.goals.is_some() && next.status() != Status::Playing;
    let taken = |kind: Kind| match (herd.state().goals, state.goals) {
        (Some(before), Some(after)) => before.left(kind) - after.left(kind),
        _ => 0,
    };
    let rounded_up = Kind::ALL.into_iter().filter(|kind| *kind != Kind::Buffalo).map(taken).sum::<u16>();
    vec![
        Fact::new("herd-loses", seen.iter().any(|event| event.change == Change::Lost), -5000),
        Fact::new("herd-rows", rows_cleared(&seen[..first_rise]), 330),
        Fact::new("herd-rows-on-rise", rows_cleared(&seen[first_rise..]), 330),
        Fact::new("herd-room", state.rows_free(), if is_high { 300 } else { 200 }),
        Fact::new("herd-buffalo", buffalo.map(|animal| animal.length).sum::<u8>(), -450),
        Fact::new("herd-long", long_animals.count(), -130),
        Fact::new("herd-ways", if is_level_over { 0 } else { ways_to_clear(Pen::of(state)) }, 130),
        Fact::new("herd-drops", seen.get(1).map_or(0, |event| fallen(&herd.state().board, event)), 70),
        Fact::new("herd-skills", state.meter.charges(), if state.goals.is_some() { 400 } else { 2000 }),
        Fact::new("herd-freeze", state.freeze, 400),
        Fact::new("herd-wins", next.state().are_goals_met(), 20_000),
        Fact::new("herd-wanted", rounded_up, 700),
        Fact::new("herd-frees", taken(Kind::Buffalo), 1500),
    ]
}

fn rows_cleared(events: &[Event]) -> u32 {
    let rows = |event: &Event| if let Change::Cleared { rows, .. } = event.change { rows.count_ones() } else { 0 };
    events.iter().map(rows).sum()
}

/// The slides that would score before the next row rises.
fn ways_to_clear(mut pen: Pen) -> usize {
    pen.freeze = 1;
    pen.slides().into_iter().filter(|slide| pen.after(*slide, Row::default()).score > pen.score).count()
}

fn fallen(before: &Board, event: &Event) -> usize {
    let has_fallen = |was: &&Animal| event.after.board.get(was.id).is_some_and(|now| now.y < was.y);
    if event.change == Change::Fell { before.animals.iter().filter(has_fallen).count() } else { 0 }
}
