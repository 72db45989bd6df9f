//! A bot's turn in a game that has an opponent.

use super::{Bot, Turn};
use crate::rules::{Events, Rules, Step};

/// As [`with_opponent`], against the one that the game names.
pub fn with_own_opponent<B: Bot>(rules: &B::Rules, turn: Turn<B>) -> Turn<B> {
    with_opponent(rules, turn, |rules| B::opponent_search(rules).map(|mut search| search.finish().best.concat()))
}

/// The steps of `turn`, with the opponent's own put in where they fall due. `answer` gives those.
///
/// The turn is cut short if the opponent ends it, as by topping out.
pub fn with_opponent<R: Rules>(
    rules: &R,
    turn: Vec<Step<R::Move>>,
    mut answer: impl FnMut(&R) -> Option<Vec<Step<R::Move>>>,
) -> Vec<Step<R::Move>> {
    if rules.opponent_turn().is_none() {
        return turn;
    }
    let mut game = rules.clone();
    let mut steps = Vec::new();
    let mut make = |step: Step<R::Move>, game: &mut R| {
        if game.turns() == rules.turns() && step != Step::Wait(0) && game.step(&step, &mut Events::ignored()).is_ok() {
            steps.push(step);
        }
    };
    for step in turn {
        let Step::Wait(mut left) = step else {
            make(step, &mut game);
            continue;
        };
        while let Some(next) = game.opponent_turn().filter(|next| next.due_in_ms <= left.into()) {
            let until_due = next.due_in_ms.max(0) as u32;
            make(Step::Wait(until_due), &mut game);
            left -= until_due;
            if game.turns() == rules.turns() {
                for reply in answer(&game).unwrap_or_default() {
                    make(reply, &mut game);
                }
            }
            if game.opponent_turn().is_some_and(|after| after.number == next.number) {
                break;
            }
        }
        make(Step::Wait(left), &mut game);
    }
    steps
}
