//! Hex's puzzles, made by playing backwards from an empty board.

use clearing::internal::bots::hex::{HexBot, fingerprint};
use clearing::internal::play::record::Record;
use clearing::internal::rules::hex::{Cells, Hex, Hexagon, Piece, SLOTS, piece, write_board};
use clearing::internal::rules::random::Random;
use serde_json::json;

use crate::Designer;
use crate::grade::RARITY_SCALE;
use crate::grade::{Puzzles, solve, start, with_line, written};
use crate::plan::{Plan, pick};

pub const DESIGNER: Designer = Designer { game: "hex", find, grade: HexBot::grade, scale: RARITY_SCALE };

impl Puzzles for HexBot {
    fn fingerprint(hex: &Hex) -> u64 {
        fingerprint(hex)
    }
}

/// The board before `piece` went down and cleared this many lines to leave `filled`.
fn unplay(hexagon: &Hexagon, filled: Cells, piece: &Piece, lines: usize, random: &mut Random) -> Option<Cells> {
    (0..200).find_map(|_| {
        let cells = pick(piece.placements(), random)?.cells;
        let mut crossed: Vec<_> =
            hexagon.lines.iter().filter(|line| *line & cells != 0 && *line & filled == 0).collect();
        random.shuffle(&mut crossed);
        let full = crossed.into_iter().take(lines).fold(filled, |all, line| all | line);
        let is_whole = cells & !full == 0 && hexagon.full_lines(full).count() == lines;
        (is_whole && hexagon.cleared(full & !cells) == 0).then_some(full & !cells)
    })
}

fn find(plan: &Plan) -> Option<Record> {
    let hexagon = Hexagon::of_radius(plan.count("radius") as i32)?;
    let clears: Vec<usize> = plan.word("lines")?.split(',').filter_map(|word| word.parse().ok()).collect();
    let draw = |random: &mut Random| match plan.word("family") {
        Some(_) => pick(&piece::families(hexagon)[plan.count("family")], random).cloned(),
        None => Some(piece::draw(hexagon, random)),
    };
    HexBot::choose(plan, [3.0, 16.0], |random| {
        let (mut filled, mut pieces) = (0, Vec::new());
        for lines in clears.iter().rev() {
            let piece = draw(random)?;
            filled = unplay(hexagon, filled, &piece, *lines, random)?;
            pieces.insert(0, piece.offsets.clone());
        }
        pieces.extend((0..plan.count("spare")).filter_map(|_| Some(draw(random)?.offsets.clone())));
        let queue = pieces.split_off(pieces.len().min(SLOTS));
        random.shuffle(&mut pieces);
        let record =
            written("hex", "puzzle", &json!({"board": write_board(hexagon, filled), "tray": pieces, "queue": queue}));
        let line = solve::<HexBot>(&start(&record).filter(|_| filled.count_ones() >= 2)?)?;
        (line.len() == clears.len()).then(|| with_line(record, &line))
    })
}
