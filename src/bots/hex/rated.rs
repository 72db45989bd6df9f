//! Hex's rated puzzles: lines are filled and pieces lifted out of them, from the last turn back to the first.

use serde_json::json;

use super::HexBot;
use crate::bots::puzzle_maker::{Draft, Recipe, any_of, start_of};
use crate::rules::hex::{Cells, Hex, Hexagon, SLOTS};
use crate::rules::random::Random;
use crate::rules::{Events, Rules};

pub const RECIPE: Recipe<HexBot> = Recipe { draft, most_turns: 5, points_a_doubling: 55, limit: None };

fn draft(turns: usize, random: &mut Random) -> Option<Draft<HexBot>> {
    let hexagon = Hexagon::of_radius(if turns > 2 + random.below(2) as usize { 3 } else { 2 })?;
    let mut filled = 0;
    let mut places = Vec::new();
    for _ in 0..turns {
        let (before, place) = (0..40).find_map(|_| turn_before(filled, hexagon, random))?;
        filled = before;
        places.insert(0, place);
    }
    let offsets = |place: &Cells| {
        let spots: Vec<_> = hexagon.each(*place).map(|(_, spot)| spot).collect();
        let [q, r] = spots[spots.len() / 2];
        Vec::from_iter(spots.iter().map(|spot| [spot[0] - q, spot[1] - r]))
    };
    let mut tray: Vec<_> = places.iter().map(offsets).collect();
    let queue = tray.split_off(SLOTS.min(turns));
    random.shuffle(&mut tray);
    let mark = |spot: &[i32; 2]| if hexagon.bit(*spot).is_some_and(|bit| bit & filled != 0) { '#' } else { '.' };
    let rows = hexagon.spots.chunk_by(|first, second| first[1] == second[1]);
    let board = Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(mark))));
    let position = json!({"board": board, "tray": tray, "queue": queue});

    let mut hex: Hex = start_of(&position)?;
    let mut win = Vec::new();
    for place in places {
        let covers_it = |chosen: &_| hex.state.covered_by(*chosen).is_some_and(|(_, cells)| cells == place);
        let chosen = hex.legal_moves().into_iter().find(covers_it)?;
        hex.play(&chosen, &mut Events::ignored()).ok()?;
        win.push(chosen);
    }
    Some(Draft { position, win })
}

/// A board from which one piece leads to `after`, and the cells of that piece.
fn turn_before(after: Cells, hexagon: &Hexagon, random: &mut Random) -> Option<(Cells, Cells)> {
    let mut filled = after;
    for _ in 0..random.below(3) + u32::from(after == 0) {
        filled |= any_of(hexagon.lines.iter().filter(|line| *line & after == 0), random)?;
    }
    let mut place = 0;
    let mut within_reach = filled;
    for _ in 0..3 + random.below(2) {
        let (cell, neighbours) = any_of(hexagon.rings(within_reach & filled & !place), random)?;
        within_reach = if place == 0 { neighbours } else { within_reach | neighbours };
        place |= cell;
    }
    let before = filled & !place;
    let is_full = |cells: Cells, line: &Cells| cells & line == *line;
    let cleared = hexagon.lines.iter().filter(|line| is_full(filled, line)).fold(0, |all, line| all | line);
    let is_sound = before != 0 && filled & !cleared == after && !hexagon.lines.iter().any(|line| is_full(before, line));
    is_sound.then_some((before, place))
}
