//! A board in an editor, with the changes that undo and redo go through. It is stored with the settings.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Undo goes back this many changes.
const MOST_CHANGES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// As a record has it.
    pub position: Value,
    /// Deals what comes after the position. It stays, so that Share and Play give the same game.
    pub seed: u64,
    /// The positions that undo and redo lead to, the nearest last.
    earlier: Vec<Value>,
    undone: Vec<Value>,
}

pub enum DraftChange {
    To(Value),
    Undo,
    Redo,
}

impl Draft {
    pub fn new(position: Value, seed: u64) -> Self {
        Self { position, seed, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn change(&mut self, change: DraftChange) {
        match change {
            DraftChange::To(position) if position == self.position => {}
            DraftChange::To(position) => {
                self.earlier.push(std::mem::replace(&mut self.position, position));
                self.earlier.drain(..self.earlier.len().saturating_sub(MOST_CHANGES));
                self.undone.clear();
            }
            DraftChange::Undo => {
                if let Some(position) = self.earlier.pop() {
                    self.undone.push(std::mem::replace(&mut self.position, position));
                }
            }
            DraftChange::Redo => {
                if let Some(position) = self.undone.pop() {
                    self.earlier.push(std::mem::replace(&mut self.position, position));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_changes_are_forgotten() {
        let mut draft = Draft::new(0.into(), 7);
        for number in 1..=MOST_CHANGES + 20 {
            draft.change(DraftChange::To(number.into()));
        }
        while draft.can_undo() {
            draft.change(DraftChange::Undo);
        }
        assert_eq!(draft.position, 20);
    }
}
