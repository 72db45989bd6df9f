//! A player of Hex who errs as people do. It overlooks places, judges a comb only by how it looks, and now and then
//! lets a piece slip. It looks ahead only when every piece is on show, and then by trying a few lines in its head.

use clearing::internal::bots::hex::{Comb, Weights};
use clearing::internal::rules::hex::{Hex, ModeId, Move};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};

use crate::plan::pick;

/// In percent, of the places where a piece fits.
const NOTICED: u32 = 65;
/// The same in its head, where it is either hasty or tries what does not look best.
const NOTICED_IN_THOUGHT: [u32; 2] = [50, 12];
/// In percent, of its moves.
const SLIPS: u32 = 2;
/// Before each move of a comb to empty, and of a stage's last three.
const LINES_TRIED: usize = 48;
const ENDINGS_TRIED: usize = 4;

/// How many placements its win takes. `None` if it loses.
pub fn play(start: &Hex, seed: u64) -> Option<usize> {
    let (mut hex, mut random) = (start.clone(), Random::new(seed));
    // What is left of a win that it has found, last move first.
    let mut plan = Vec::new();
    while hex.status() == Status::Playing {
        let comb = Comb::of(&hex);
        if plan.is_empty() && hex.undealt() == Some(0) {
            let tries = if hex.has_luck() { ENDINGS_TRIED } else { LINES_TRIED };
            plan = (0..tries).find_map(|_| imagine(comb, &mut random)).unwrap_or_default();
        }
        let chosen = if random.below(100) < SLIPS {
            plan.clear();
            *pick(&hex.legal_moves(), &mut random)?
        } else if let Some(next) = plan.pop() {
            next
        } else {
            glance(comb, NOTICED, &mut random)?.0
        };
        hex.play(&chosen, &mut Events::ignored()).ok()?;
    }
    (hex.status() == Status::Won).then(|| hex.turns())
}

/// A line to the last piece, if it wins. Its last move comes first.
fn imagine(mut comb: Comb, random: &mut Random) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    while !comb.is_won() {
        let noticed = NOTICED_IN_THOUGHT[random.below(2) as usize];
        let (chosen, next) = glance(comb, noticed, random)?;
        line.insert(0, chosen);
        comb = next;
        comb.refill(None);
    }
    Some(line)
}

/// The best-looking of the placements that it notices. It looks on until it has found one, and with its last piece it
/// tries every place.
fn glance<'a>(comb: Comb<'a>, noticed: u32, random: &mut Random) -> Option<(Move, Comb<'a>)> {
    let is_last = comb.tray.iter().flatten().count() == 1;
    let mut best: Option<(i64, Move, Comb)> = None;
    let mut fits = true;
    while best.is_none() && fits {
        fits = false;
        for (slot, piece) in comb.tray.iter().enumerate() {
            for placement in piece.iter().flat_map(|piece| piece.fitting(comb.filled)) {
                fits = true;
                if !is_last && random.below(100) >= noticed {
                    continue;
                }
                let next = comb.after(slot, placement.cells);
                let appeal = if is_last { i64::from(next.is_won()) } else { appeal(&next) };
                if best.is_none_or(|(most, ..)| appeal > most) {
                    best = Some((appeal, Move { slot: slot as i32, at: placement.at }, next));
                }
            }
        }
    }
    best.map(|(_, chosen, next)| (chosen, next))
}

fn appeal(comb: &Comb) -> i64 {
    if comb.is_won() {
        return i64::MAX;
    }
    // A comb that is to be emptied has no use for room.
    if comb.goals.are_set() { comb.value(Weights::of(ModeId::Puzzle)) } else { comb.progress() }
}
