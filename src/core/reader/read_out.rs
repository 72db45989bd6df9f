//! What the number keys read out.

use std::rc::Rc;

use super::cursor::{moves_of, rows_of};
use super::outline::{loose_words, sentences};
use crate::scene::{Node, Tree};
use crate::ui::{Argument, Messages};

/// `None` for any other key.
pub fn for_key(code: &str, cell: Option<&Node>, tree: &Tree, messages: &mut Messages) -> Option<Rc<str>> {
    let rows = rows_of(tree);
    let parts: Vec<String> = match code {
        "Digit1" => {
            let is_wanted = |row: &&Vec<&Node>| cell.is_some_and(|cell| cell.id.row() == row[0].id.row());
            rows.iter().filter(is_wanted).map(|row| row_in_words(row, messages)).collect()
        }
        "Digit2" => rows.iter().filter(|row| !row[0].id.is_placed()).map(|row| row_in_words(row, messages)).collect(),
        "Digit3" => loose_words(tree).into_iter().map(|(_, words)| words).collect(),
        "Digit4" => {
            let count = messages.get("turn-count", &[("count", Argument::Count(moves_of(tree).count() as u64))]);
            [count.to_string()].into_iter().chain(moves_of(tree).map(|node| node.name.clone())).collect()
        }
        _ => return None,
    };
    Some(if parts.is_empty() { messages.get("say-nothing", &[]) } else { sentences(parts).into() })
}

/// Where it begins, and then what it holds, with cells that are alike counted together.
fn row_in_words(row: &[&Node], messages: &mut Messages) -> String {
    let runs = row.chunk_by(|first, second| first.value == second.value).map(|run| match run.len() {
        1 => run[0].value.clone(),
        count => messages
            .get("say-run", &[("cell", Argument::Text(&run[0].value)), ("count", Argument::Count(count as u64))])
            .to_string(),
    });
    format!("{}: {}", row[0].name, Vec::from_iter(runs).join("; "))
}
