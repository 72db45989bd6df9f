//! What each kind of animal does when its skill is used.

use super::board::{Animal, Board, Id, Kind};

pub const SKILLED: [Kind; 6] = [Kind::Ostrich, Kind::Zebra, Kind::Deer, Kind::Elephant, Kind::Lion, Kind::Bear];

/// Lets every animal of `kind` act, without settling the board. Returns the moves of freeze gained.
/// Lions leave alone the kinds in the set `spared`.
pub fn act(board: &mut Board, kind: Kind, spared: u8) -> u64 {
    let actors: Vec<Id> = board.animals.iter().filter(|animal| animal.kind == kind).map(|animal| animal.id).collect();
    for &id in &actors {
        let Some(&actor) = board.get(id) else { continue };
        let (x, length) = match kind {
            Kind::Bear => tame_buffalo(board, actor),
            Kind::Elephant if actor.length == 3 => (actor.x + 1, 1),
            Kind::Deer if actor.length == 2 => split(board, actor),
            Kind::Zebra => stretch(board, actor),
            Kind::Lion => hunt(board, actor, spared | Kind::Lion.bit()),
            Kind::Ostrich => run_and_lay(board, actor),
            _ => continue,
        };
        if let Some(actor) = board.get_mut(id) {
            (actor.x, actor.length) = (x, length);
        }
    }
    board.sort();
    if kind == Kind::Bear { actors.len() as u64 } else { 0 }
}

/// An actor's left end and length once it has acted.
type Span = (u8, u8);

fn tame_buffalo(board: &mut Board, bear: Animal) -> Span {
    for buffalo in board.animals.iter_mut().filter(|animal| animal.kind == Kind::Buffalo) {
        buffalo.length = 1;
    }
    (bear.x, bear.length)
}

fn split(board: &mut Board, deer: Animal) -> Span {
    board.add(Kind::Deer, deer.x + 1, deer.y, 1);
    (deer.x, 1)
}

fn stretch(board: &Board, zebra: Animal) -> Span {
    let (first, last) = board.reach(&zebra).into_inner();
    (first, last - first + zebra.length)
}

fn hunt(board: &mut Board, lion: Animal, spared: u8) -> Span {
    let (left, right) = board.neighbours(&lion);
    let gaps = [left.map(|prey| (lion.x - prey.end(), prey)), right.map(|prey| (prey.x - lion.end(), prey))];
    let nearest =
        gaps.into_iter().flatten().filter(|(_, prey)| prey.kind.bit() & spared == 0).min_by_key(|(gap, _)| *gap);
    let Some((_, prey)) = nearest else { return (lion.x, lion.length) };
    board.animals.retain(|animal| animal.id != prey.id);
    let x = lion.x.min(prey.x);
    (x, lion.end().max(prey.end()) - x)
}

fn run_and_lay(board: &mut Board, ostrich: Animal) -> Span {
    let (first, last) = board.reach(&ostrich).into_inner();
    let (x, vacated) =
        if last > ostrich.x { (last, ostrich.x..last) } else { (first, first + ostrich.length..ostrich.end()) };
    for egg in vacated {
        board.add(Kind::Egg, egg, ostrich.y, 1);
    }
    (x, ostrich.length)
}
