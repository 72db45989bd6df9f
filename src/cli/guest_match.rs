//! A match of `versus` between the Blocks bot and another program.

use std::cell::RefCell;
use std::time::Duration;

use super::tbp::Guest;
use crate::bots::blocks::{BlocksBot, play_match};
use crate::bots::{Bot, Strength};
use crate::play::record::Record;
use crate::play::session::Session;
use crate::rules::blocks::{Blocks, Move, Opponent};

pub struct Terms<'a> {
    pub command: &'a str,
    pub patience: Duration,
    pub strength: Strength,
    pub most_turns: usize,
}

/// Returns the record, and why the program forfeited if it did. It thinks while the bot does, so both have the same time.
pub fn play(start: Record, terms: &Terms) -> Result<(Record, Option<String>), Box<dyn std::error::Error>> {
    let start = Record { options: Opponent::Guest.options(), ..start };
    let mut blocks = Session::<Blocks>::open(start.clone())?.0.rules().clone();
    let guest = Guest::start(terms.command, terms.patience)?;
    let mut fault = guest.agree_on_rules().err();
    let guest = RefCell::new(guest);
    let own_turn = |blocks: &Blocks| {
        if let Some(versus) = &blocks.versus {
            guest.borrow_mut().show(&versus.side);
        }
        BlocksBot.turn(blocks, terms.strength)
    };
    let its_move = |side: &Blocks| {
        let chosen = fault.take().map_or_else(|| guest.borrow_mut().choose(side), Err);
        fault = chosen.as_ref().err().cloned();
        Some(chosen.map_or(Move::Forfeit, Move::Opponent))
    };
    let steps = play_match(&mut blocks, terms.most_turns, own_turn, its_move);
    Ok((Record { moves: steps.iter().map(ToString::to_string).collect(), ..start }, fault))
}
