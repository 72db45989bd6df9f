//! Another program as the opponent in `versus`.

use std::thread;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Move;
use super::program::Program;
use crate::rules::blocks::{Blocks, Cell, Piece, Shape};
use crate::rules::{Events, Rules, quoted};

/// A program that has only just been started may have nothing to suggest, so it is asked again after these pauses.
const PAUSES_MS: [u64; 4] = [0, 5, 20, 100];

pub struct Guest {
    program: Program,
    /// Its last move, and the game as it takes that to have left it.
    last: Option<(Value, Blocks)>,
    /// The turn that it is thinking about.
    thinks_about: Option<usize>,
    /// How many pieces it had been dealt by then.
    dealt: usize,
}

impl Guest {
    pub fn start(command: &str, patience: Duration) -> Result<Self, String> {
        Ok(Self { program: Program::start(command, patience)?, last: None, thinks_about: None, dealt: 0 })
    }

    pub fn agree_on_rules(&self) -> Result<(), String> {
        self.program.receive("info")?;
        self.program.send(json!({"type": "rules", "randomizer": "seven_bag"}));
        self.program.receive("ready").map(drop)
    }

    /// Sets it thinking about the next piece of `side`, unless it already is.
    pub fn show(&mut self, side: &Blocks) {
        let was_thinking = self.thinks_about.replace(side.turns());
        if was_thinking == Some(side.turns()) {
            return;
        }
        let queue = letters(side);
        let drawn = side.pieces_dealt().wrapping_sub(std::mem::replace(&mut self.dealt, side.pieces_dealt()));
        // The protocol has no word for rows that rise, so it is then started afresh.
        match self.last.take().filter(|(_, expected)| expected.well == side.well && letters(expected) == queue) {
            Some((chosen, _)) if drawn <= queue.len() => {
                self.program.send(json!({"type": "play", "move": chosen}));
                for letter in &queue[queue.len() - drawn..] {
                    self.program.send(json!({"type": "new_piece", "piece": letter}));
                }
            }
            _ => {
                if was_thinking.is_some() {
                    self.program.send(json!({"type": "stop"}));
                }
                self.program.send(start_message(side));
            }
        }
    }

    /// The first legal move that it suggests. One that sees no way on has its piece dropped where it is.
    pub fn choose(&mut self, side: &Blocks) -> Result<Piece, String> {
        self.show(side);
        let suggestions = self.suggestions()?;
        let Some(first) = suggestions.first() else {
            return side.falling.map(|falling| side.well.landing(falling.piece)).ok_or("its game is over".into());
        };
        for chosen in &suggestions {
            let Some(piece) = piece_of(chosen) else { continue };
            let Some(moves) = side.moves_to(piece) else { continue };
            let mut expected = side.without_incoming();
            moves.iter().for_each(|step| _ = expected.play(step, &mut Events::ignored()));
            self.last = Some((chosen.clone(), expected));
            return Ok(piece);
        }
        Err(match piece_of(first).map(|piece| (piece.shape.letter(), piece.centre())) {
            Some((letter, [x, y])) => format!("its move is illegal: it has no {letter} that can lock at {x}, {y}"),
            None => format!("it suggested {}, which is no move", quoted(&first.to_string())),
        })
    }

    fn suggestions(&self) -> Result<Vec<Value>, String> {
        for pause in PAUSES_MS {
            thread::sleep(Duration::from_millis(pause));
            self.program.send(json!({"type": "suggest"}));
            match self.program.receive("suggestion")?["moves"].take() {
                Value::Array(moves) if moves.is_empty() => {}
                Value::Array(moves) => return Ok(moves),
                _ => return Err("its suggestion has no list of moves".into()),
            }
        }
        Ok(Vec::new())
    }
}

fn piece_of(suggested: &Value) -> Option<Piece> {
    Some(Move::deserialize(suggested).ok()?.placement().ok()?.piece)
}

/// The falling piece and the previews.
fn letters(side: &Blocks) -> Vec<char> {
    side.falling.map(|falling| falling.piece.shape).into_iter().chain(side.previews()).map(Shape::letter).collect()
}

fn start_message(side: &Blocks) -> Value {
    let letter = |cell: Cell| if let Cell::Locked(shape) = cell { shape.letter() } else { 'G' };
    json!({
        "type": "start",
        "hold": side.hold.map(Shape::letter),
        "queue": letters(side),
        "combo": side.streaks.combo,
        "back_to_back": side.streaks.last_clear_was_hard,
        "board": Vec::from_iter(side.rows.map(|row| row.map(|cell| cell.map(letter)))),
        "randomizer": {"type": "seven_bag", "bag_state": Vec::from_iter(side.left_in_bag().map(Shape::letter))},
    })
}
