//! Herd's puzzles: about as many animals as fill some rows, thrown in at random until the plan's idea shows.

use clearing::internal::bots::herd::{HerdBot, fingerprint};
use clearing::internal::bots::rehearse;
use clearing::internal::play::record::Record;
use clearing::internal::rules::Step;
use clearing::internal::rules::herd::{Board, Change, HEIGHT, Herd, Kind, Move, SKILLED, WIDTH, write_board};
use clearing::internal::rules::random::Random;
use serde_json::json;

use crate::Designer;
use crate::grade::RARITY_SCALE;
use crate::grade::{Puzzles, solve, start, with_line, written};
use crate::plan::{Plan, pick};

pub const DESIGNER: Designer = Designer { game: "herd", find, grade: HerdBot::grade, scale: RARITY_SCALE };

/// Beyond the shortest win. Each one used costs a star.
const SPARE_MOVES: usize = 2;

impl Puzzles for HerdBot {
    fn fingerprint(herd: &Herd) -> u64 {
        fingerprint(herd)
    }
}

fn scatter(plan: &Plan, skills: &[Kind], random: &mut Random) -> Option<Board> {
    let (buffalo, longest) =
        (plan.count("buffalo") as u8, plan.word("longest").map_or(4, |_| plan.count("longest") as u8));
    let mut animals: Vec<_> = skills
        .iter()
        .map(|kind| (*kind, kind.dealt_length()))
        .chain((buffalo > 0).then_some((Kind::Buffalo, buffalo)))
        .collect();
    let stays = if skills.contains(&Kind::Bear) { 1 } else { i32::from(buffalo) };
    // A buffalo is in several of the rows, a skill makes or takes some cells, and the rest must add up.
    let made = skills.iter().map(|kind| match kind {
        Kind::Elephant => -2,
        Kind::Zebra | Kind::Ostrich | Kind::Lion => 1 + random.below(4) as i32,
        _ => 0,
    });
    let mut missing = i32::from(WIDTH) * plan.count("rows") as i32 - stays * (stays + 1) / 2 - made.sum::<i32>();
    missing -= skills.iter().map(|kind| i32::from(kind.dealt_length())).sum::<i32>();
    while missing > 0 {
        let kind = *pick(&SKILLED, random)?;
        if kind.dealt_length() <= longest.min(missing as u8) {
            animals.push((kind, kind.dealt_length()));
            missing -= i32::from(kind.dealt_length());
        }
    }
    random.shuffle(&mut animals);
    let mut board = Board::default();
    for (kind, length) in animals {
        let dropped = |x| {
            let mut next = board.clone();
            next.add(kind, x, board.height().min(HEIGHT - 1), length);
            next.fall();
            next
        };
        // Of a few places the lowest, so that rows come out nearly full.
        let places = (0..5)
            .map(|_| dropped(random.below((WIDTH - length + 1).into()) as u8))
            .filter(|next| next.full_rows() == 0);
        board = places.min_by_key(|next| next.animals.iter().map(|animal| u32::from(animal.y)).sum::<u32>())?;
    }
    Some(board)
}

fn find(plan: &Plan) -> Option<Record> {
    let skills: Vec<_> = ["skill", "then"]
        .iter()
        .filter_map(|key| SKILLED.into_iter().find(|kind| plan.word(key) == Some(kind.name())))
        .collect();
    let shortest = plan.count("moves");
    HerdBot::choose(plan, [2.0, 15.0], |random| {
        let board = write_board(&scatter(plan, &skills, random)?);
        let puzzle =
            |moves, granted| written("herd", "puzzle", &json!({"board": board, "moves": moves, "granted": granted}));
        let herd = start(&puzzle(shortest, skills.len()))?;
        let line = solve::<HerdBot>(&herd).filter(|line| line.len() == shortest)?;
        let (_, events) = rehearse(&herd, &line.iter().copied().map(Step::Move).collect::<Vec<_>>());
        let chain = events
            .iter()
            .filter_map(|event| if let Change::Cleared { combo, .. } = event.change { Some(combo) } else { None })
            .max()?;
        let shows_idea =
            chain as usize >= plan.count("chain") && skills.iter().all(|kind| line.contains(&Move::Skill(Some(*kind))));
        let needs_skills = || {
            skills.is_empty()
                || start(&puzzle(shortest + 1, skills.len() - 1)).and_then(|herd| solve::<HerdBot>(&herd)).is_none()
        };
        (shows_idea && needs_skills()).then(|| with_line(puzzle(shortest + SPARE_MOVES, skills.len()), &line))
    })
}
