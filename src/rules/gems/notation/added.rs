//! The keys that version 2 added to a position.

use serde::Deserialize;
use serde_json::{Value, json};

use super::super::board::Board;
use super::super::columns::Dispenser;
use super::super::gem::{Gem, Power};
use super::super::goals::Goals;
use crate::rules::quoted;

const GIFTS: [(&str, Gem); 7] = [
    ("#", Gem::Stone),
    ("@", Gem::Fossil),
    ("*", Gem::Prism),
    ("-", Gem::Colored(0, Power::Row)),
    ("|", Gem::Colored(0, Power::Column)),
    ("+", Gem::Colored(0, Power::Bomb)),
    ("~", Gem::Colored(0, Power::Moth)),
];
const MOST_GIFTS: u8 = 99;
const LONGEST_WAIT: u8 = 9;

/// Those of [`Added`].
pub const ADDED_KEYS: &[&str] = &[
    "position.squares",
    "position.portals",
    "position.dispensers",
    "position.exits",
    "position.goals.chains",
    "position.goals.crates",
    "position.goals.moss",
    "position.goals.fossils",
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Added {
    squares: bool,
    portals: Vec<[u8; 2]>,
    dispensers: Vec<WrittenDispenser>,
    exits: Option<Vec<u8>>,
    goals: AddedGoals,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct AddedGoals {
    chains: bool,
    crates: bool,
    moss: bool,
    fossils: bool,
}

#[derive(Deserialize)]
struct WrittenDispenser {
    x: u8,
    gives: String,
    count: u8,
    every: u8,
    #[serde(default)]
    wait: u8,
}

impl Added {
    pub fn apply(self, board: &mut Board, goals: &mut Goals) -> Result<(), String> {
        let AddedGoals { chains, crates, moss, fossils } = self.goals;
        *goals = Goals { chains, crates, moss, fossils, ..*goals };
        board.matches_squares = self.squares;
        for portal in self.portals {
            add_portal(portal, board)?;
        }
        for dispenser in self.dispensers {
            add_dispenser(dispenser, board)?;
        }
        if board.count_with_dispensers(Gem::Fossil) > 0 {
            add_exits(self.exits, board)?;
        }
        Ok(())
    }
}

fn read_column(x: u8, what: &str, board: &Board) -> Result<i8, String> {
    let column = i8::try_from(x).ok().filter(|x| board.foot(*x).is_some());
    column.ok_or_else(|| format!("{what} is at column {x}, where the board has no cell"))
}

fn add_portal([from, to]: [u8; 2], board: &mut Board) -> Result<(), String> {
    let (from, to) = (read_column(from, "a portal", board)?, read_column(to, "a portal", board)?);
    if board.column(from).leads_to.is_some() || board.column(to).fed_by.is_some() {
        return Err(format!("the portal from {from} to {to} shares an end with another"));
    }
    if std::iter::successors(Some(to), |x| board.column(*x).leads_to).any(|x| x == from) {
        return Err(format!("the portal from {from} to {to} makes a loop"));
    }
    board.columns[from as usize].leads_to = Some(to);
    board.columns[to as usize].fed_by = Some(from);
    Ok(())
}

fn add_dispenser(written: WrittenDispenser, board: &mut Board) -> Result<(), String> {
    let WrittenDispenser { x, gives, count, every, wait } = written;
    let x = read_column(x, "a dispenser", board)?;
    let Some((_, gives)) = GIFTS.into_iter().find(|(mark, _)| *mark == gives) else {
        return Err(format!("a dispenser cannot give {}: it gives one of # @ * - | + ~", quoted(&gives)));
    };
    if count > MOST_GIFTS || !(1..=LONGEST_WAIT).contains(&every) || wait > every {
        return Err(format!(
            "a dispenser's count is at most {MOST_GIFTS}, its every 1 to {LONGEST_WAIT}, and its wait at most that"
        ));
    }
    let column = &mut board.columns[x as usize];
    if column.dispenser.is_some() || column.fed_by.is_some() {
        return Err(format!("column {x} already has a dispenser or a portal above it"));
    }
    column.dispenser = Some(Dispenser { gives, every, wait, left: count });
    Ok(())
}

fn add_exits(written: Option<Vec<u8>>, board: &mut Board) -> Result<(), String> {
    let ends = (0..board.width).filter(|x| board.foot(*x).is_some() && board.column(*x).leads_to.is_none());
    for x in written.unwrap_or_else(|| ends.map(|x| x as u8).collect()) {
        let column = &mut board.columns[read_column(x, "an exit", board)? as usize];
        if column.leads_to.is_some() {
            return Err(format!("column {x} has both an exit and a portal under it"));
        }
        column.has_exit = true;
    }
    if !board.has_exits() {
        Err("the fossils have no exit".into())
    } else if !board.fossils_at_exits().is_empty() {
        Err("a fossil is already at an exit".into())
    } else {
        Ok(())
    }
}

pub fn write_dispensers(board: &Board) -> Vec<Value> {
    let write = |(x, Dispenser { gives, every, wait, left })| {
        let mark = GIFTS.into_iter().find(|(_, gem)| *gem == gives).map(|(mark, _)| mark);
        json!({"x": x, "gives": mark, "count": left, "every": every, "wait": wait})
    };
    board.dispensers().map(write).collect()
}
