//! A whole match of `versus` between two programs.

use super::{BlocksBot, Turn};
use crate::bots::{rehearse, with_opponent};
use crate::rules::blocks::{Blocks, Move, Piece};
use crate::rules::{Events, Rules, Status, Step};

/// Plays on until the match ends or the player has had `most_turns`, and returns the steps. `opponent` is shown its own
/// side.
pub fn play_match(
    blocks: &mut Blocks,
    most_turns: usize,
    mut player: impl FnMut(&Blocks) -> Turn<BlocksBot>,
    mut opponent: impl FnMut(&Blocks) -> Option<Move>,
) -> Vec<Step<Move>> {
    let mut steps = Vec::new();
    while blocks.status() == Status::Playing && blocks.turns() < most_turns {
        let before = blocks.turns();
        let answer = |game: &Blocks| Some(vec![Step::Move(opponent(&game.versus.as_ref()?.side)?)]);
        for step in with_opponent(blocks, player(blocks), answer) {
            if blocks.step(&step, &mut Events::ignored()).is_ok() {
                steps.push(step);
            }
        }
        if blocks.turns() == before {
            break;
        }
    }
    steps
}

/// A turn that takes this long, which may be longer than a piece can rest. So it waits before it goes down.
pub fn slow_turn_to(blocks: &Blocks, target: Piece, milliseconds: u32) -> Option<Turn<BlocksBot>> {
    let steering = blocks.moves_to(target)?.into_iter().take_while(|chosen| !matches!(chosen, Move::Down | Move::Drop));
    let mut turn: Vec<_> = steering.map(Step::Move).chain([Step::Wait(milliseconds)]).collect();
    let (waited, _) = rehearse(blocks, &turn);
    if waited.turns() == blocks.turns() {
        turn.extend(waited.moves_to(target).unwrap_or(vec![Move::Drop]).into_iter().map(Step::Move));
    }
    Some(turn)
}
