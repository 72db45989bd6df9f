//! Blocks' puzzles, made by lifting pieces out of full rows, or out of a finished slot for a spin.

use clearing::internal::bots::blocks::{BlocksBot, Placements, fingerprint};
use clearing::internal::play::record::Record;
use clearing::internal::rules::blocks::{Blocks, COLUMNS, Move, Piece, Shape, Well};
use clearing::internal::rules::random::Random;
use serde_json::json;

use crate::Designer;
use crate::grade::RARITY_SCALE;
use crate::grade::{Puzzles, solve, start, with_line, written};
use crate::plan::{Plan, pick};

pub const DESIGNER: Designer = Designer { game: "blocks", find, grade: BlocksBot::grade, scale: RARITY_SCALE };

/// For a spin of one, two and three rows, from the bottom up. What is beside each runs on to the walls.
const SLOTS: [&[&str]; 3] =
    [&["##.##", "#...#", "##..."], &["##.##", "#...#", "##..."], &["#.###", "#..##", "#.###", "#....", "##..."]];

impl Puzzles for BlocksBot {
    fn fingerprint(blocks: &Blocks) -> u64 {
        fingerprint(blocks)
    }

    fn breadth(blocks: &Blocks) -> usize {
        blocks.falling.map_or(0, |falling| Placements::of(&blocks.well, falling.piece, true).count() as usize)
    }
}

fn slot(rows: usize, random: &mut Random) -> Well {
    let (left, is_mirrored) = (random.below(6) as usize, random.below(2) == 0);
    let column = |x: usize| {
        (0..)
            .zip(SLOTS[rows - 1])
            .map(|(y, row)| u64::from(row.as_bytes()[x.saturating_sub(left).min(4)] == b'#') << y)
            .sum()
    };
    let mut well = Well(std::array::from_fn(column));
    if rows == 1 {
        // A gap in the upper row keeps it from clearing.
        well.0[COLUMNS - 1] &= 1;
    }
    if is_mirrored {
        well.0.reverse();
    }
    well
}

/// Takes out a piece that could have been the last to go in.
fn lift_out(well: &mut Well, shape: Shape, random: &mut Random) -> Option<()> {
    let height = well.height();
    (0..300).find_map(|_| {
        let [state, x, y] = [4, COLUMNS as u32, height.max(1)].map(|count| random.below(count));
        let (piece, mut rest) = (Piece { shape, state: state as usize, x: x as i8, y: y as i8 }, *well);
        for [x, y] in piece.cells() {
            *rest.0.get_mut(x as usize).filter(|column| **column >> y & 1 == 1)? ^= 1 << y;
        }
        let is_reached =
            Placements::of(&rest, rest.enter(shape)?, true).iter().any(|found| found.canonical() == piece.canonical());
        is_reached.then(|| *well = rest)
    })
}

/// Whether every cell is joined to the floor.
fn is_grounded(well: &Well) -> bool {
    let mut joined = well.0.map(|column| column & 1);
    for _ in 0..4 * COLUMNS {
        let beside = |x: usize| joined.get(x).copied().unwrap_or(0);
        joined = std::array::from_fn(|x| {
            well.0[x] & (joined[x] | joined[x] << 1 | joined[x] >> 1 | beside(x.wrapping_sub(1)) | beside(x + 1))
        });
    }
    joined == well.0
}

fn find(plan: &Plan) -> Option<Record> {
    let (spin, count) = (plan.count("spin"), plan.count("pieces"));
    let shapes: Vec<_> = plan.word("only").unwrap_or("IJLOSTZ").chars().filter_map(Shape::of_letter).collect();
    BlocksBot::choose(plan, [4.0, 19.0], |random| {
        let (mut well, mut queue) = if spin > 0 {
            (slot(spin, random), String::from("T"))
        } else {
            (Well([(1 << plan.count("rows")) - 1; COLUMNS]), String::new())
        };
        while queue.len() < count {
            let shape = *pick(&shapes, random)?;
            lift_out(&mut well, shape, random)?;
            queue.insert(0, shape.letter());
        }
        let row = |y| well.0.iter().map(|column| if column >> y & 1 == 1 { 'G' } else { '.' }).collect::<String>();
        let mut position = json!({"board": (0..well.height()).rev().map(row).collect::<Vec<_>>(), "queue": queue});
        if spin > 0 {
            position["spin"] = spin.into();
        }
        let record = written("blocks", "puzzle", &position);
        let line = solve::<BlocksBot>(&start(&record).filter(|_| is_grounded(&well))?)?;
        // What a piece does after it has been lowered.
        let endings = line
            .split_inclusive(|chosen| *chosen == Move::Drop)
            .map(|turn| turn.iter().skip_while(|chosen| **chosen != Move::Down));
        let turns = |chosen: &Move| matches!(chosen, Move::Clockwise | Move::Anticlockwise);
        let twists = endings.clone().filter(|ending| ending.clone().any(turns)).count();
        let tucks = endings.clone().filter(|ending| !ending.clone().any(turns) && ending.clone().count() > 0).count();
        let shows_idea = spin > 0 || [tucks, twists] == [plan.count("tuck"), plan.count("twist")];
        (shows_idea && endings.count() == count).then(|| with_line(record, &line))
    })
}
