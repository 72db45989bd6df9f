//! `clearing tbp`: the Blocks bot, playing for attack, for any program that speaks the bot protocol TBP.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{LONGEST_MESSAGE, Move};
use crate::bots::Effort;
use crate::bots::blocks::{self, Aim, Placement, Situation, Weights};
use crate::cli::Outcome;
use crate::cli::input::Input;
use crate::platform::native::log;
use crate::play::record::trimmed;
use crate::rules::blocks::{COLUMNS, PREVIEWS, ROWS, Shape, Streaks, Well, read_shape};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Rules {},
    Start(Start),
    Stop {},
    Suggest {},
    Play {
        #[serde(rename = "move")]
        chosen: Move,
    },
    NewPiece {
        piece: char,
    },
    Quit {},
    /// The protocol has these ignored.
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
struct Start {
    hold: Option<char>,
    queue: Vec<char>,
    #[serde(default)]
    combo: u16,
    #[serde(default)]
    back_to_back: bool,
    board: Vec<[Option<Value>; COLUMNS]>,
}

struct Game {
    well: Well,
    /// A bit for each row that has rubble.
    garbage: u64,
    hold: Option<Shape>,
    /// The first is the falling piece.
    queue: VecDeque<Shape>,
    streaks: Streaks,
}

pub fn run() -> Outcome {
    let (mut input, mut output) = (Input::new(None).open()?, io::stdout().lock());
    let (name, version) = ("Clearing", env!("CARGO_PKG_VERSION"));
    writeln!(output, "{}", json!({"type": "info", "name": name, "version": version, "author": name, "features": []}))?;
    let (mut game, mut line, mut code) = (None, Vec::new(), ExitCode::SUCCESS);
    for number in 1.. {
        line.clear();
        match input.by_ref().take(LONGEST_MESSAGE).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LONGEST_MESSAGE => return Err(format!("line {number}: a message is over the limit of 1 MB").into()),
            _ if trimmed(&line).is_empty() => continue,
            _ => {}
        }
        let message =
            serde_json::from_slice(trimmed(&line)).map_err(|error| error.to_string().chars().take(200).collect());
        if matches!(message, Ok(Message::Quit {})) {
            break;
        }
        match message.and_then(|message| answer(message, &mut game)) {
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Ok(None) => {}
            Err(cause) => {
                log(&format!("line {number}: {cause}"));
                // The two sides may now disagree about the game, so it forfeits rather than guess.
                (game, code) = (None, ExitCode::FAILURE);
            }
        }
    }
    Ok(code)
}

fn answer(message: Message, game: &mut Option<Game>) -> Result<Option<Value>, String> {
    match (message, game.as_mut()) {
        (Message::Rules {}, _) => return Ok(Some(json!({"type": "ready"}))),
        (Message::Suggest {}, game) => {
            let moves = Vec::from_iter(game.and_then(|game| game.suggest()));
            return Ok(Some(json!({"type": "suggestion", "moves": moves})));
        }
        (Message::Start(start), _) => *game = Some(Game::new(start)?),
        (Message::Stop {}, _) => *game = None,
        (Message::Play { chosen }, Some(game)) => game.play(chosen.placement()?)?,
        (Message::NewPiece { piece }, Some(game)) => game.queue.push_back(read_shape(piece)?),
        _ => {}
    }
    Ok(None)
}

impl Game {
    fn new(Start { hold, queue, combo, back_to_back, board }: Start) -> Result<Self, String> {
        if board.len() > ROWS {
            return Err(format!("the board has {} rows, and at most {ROWS} fit", board.len()));
        }
        let column = |x: usize| (0..board.len()).filter(|y| board[*y][x].is_some()).map(|y| 1 << y).sum();
        let well = Well(std::array::from_fn(column));
        if well.full_rows() != 0 {
            return Err("the board has a full row".into());
        }
        let is_rubble = |row: &[Option<Value>; COLUMNS]| row.iter().flatten().any(|cell| cell == "G");
        Ok(Self {
            well,
            garbage: (0..board.len()).filter(|y| is_rubble(&board[*y])).map(|y| 1 << y).sum(),
            hold: hold.map(read_shape).transpose()?,
            queue: queue.into_iter().map(read_shape).collect::<Result<_, _>>()?,
            streaks: Streaks { combo: combo.into(), last_clear_was_hard: back_to_back },
        })
    }

    fn suggest(&self) -> Option<Move> {
        let mut queue = self.queue.iter().copied();
        let falling = self.well.enter(queue.next()?)?;
        let situation = Situation {
            aim: Aim::Attack,
            well: self.well,
            garbage: self.garbage,
            is_garbage_waiting: false,
            incoming: 0,
            streaks: self.streaks,
            falling,
            spare: self.hold.or_else(|| queue.next()),
            is_box_empty: self.hold.is_none(),
            can_hold: true,
            queue: queue.take(PREVIEWS).collect(),
            is_modern: true,
            lines_left: u32::MAX,
            pieces_left: usize::MAX,
        };
        Some(Move::of(blocks::choose(&situation, Weights::of(Aim::Attack), Effort::FULL)))
    }

    /// A piece that is not the falling one has come by a hold.
    fn play(&mut self, Placement { piece, spin }: Placement) -> Result<(), String> {
        let mut falling = self.queue.pop_front();
        if falling != Some(piece.shape) {
            falling = std::mem::replace(&mut self.hold, falling).or_else(|| self.queue.pop_front());
        }
        if falling != Some(piece.shape) || !self.well.fits(piece) {
            return Err(format!("the {} that was played is not in hand, or does not fit", piece.shape.letter()));
        }
        let full = self.well.lock(piece);
        self.garbage = blocks::without_rows(self.garbage, full).0;
        self.streaks.judge(full.count_ones(), spin, false);
        Ok(())
    }
}
